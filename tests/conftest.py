import pytest

from tests import servers
from tests.languages import made_up
from ui.writing import catalogues


@pytest.fixture(scope="module")
def server():
    """Fresh for each file, so that each file's first request is a server's first."""
    with servers.ours() as started:
        yield started


@pytest.fixture(autouse=True)
def _no_work_ahead(monkeypatch):
    """In this process, it would still be running during the next test."""
    monkeypatch.setattr("ui.shell.preparing.QUICK_CELLS", 0)


@pytest.fixture(scope="session")
def made_up_catalogues(tmp_path_factory):
    made = tmp_path_factory.mktemp("locale")
    made_up.install(made, made_up.CODE, "it", "ja", "pt_BR")
    return made


@pytest.fixture
def offered(made_up_catalogues, monkeypatch):
    """Made-up catalogues in place of the real ones, under codes that none of those has."""
    monkeypatch.setattr(catalogues, "FOLDER", made_up_catalogues)
    catalogues.offered.cache_clear()
    yield
    catalogues.offered.cache_clear()
