import pytest

from tests.app.conftest import app  # noqa: F401 (a fixture)
from tests.languages import made_up
from ui.writing import catalogues


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    made = tmp_path_factory.mktemp("locale")
    made_up.install(made, made_up.CODE, "it", "ja", "pt_BR")
    return made


@pytest.fixture
def offered(folder, monkeypatch):
    """Made-up catalogues in place of the real ones, under codes that none of those has."""
    monkeypatch.setattr(catalogues, "FOLDER", folder)
    catalogues.offered.cache_clear()
    yield
    catalogues.offered.cache_clear()
