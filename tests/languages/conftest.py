from tests.app.conftest import app  # noqa: F401 (a fixture)
