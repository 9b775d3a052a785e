"""What a wheel holds, how it runs once installed, and the settings that the app relies on."""

import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest
from streamlit import config

from tests import chromium, published, servers
from tests.support import ROOT, TABLE_B, require

SHIPPED = ["app.py", ".streamlit", "datasets", "pages", "pca_core", "ui"]
SETTINGS = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text(encoding="utf-8"))


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a copy, so that the checkout gets no build folder."""
    copy = tmp_path_factory.mktemp("checkout")
    for name in [*SHIPPED, "pyproject.toml", "requirements.txt", "README.md"]:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, copy / name, ignore=shutil.ignore_patterns("__pycache__"))
        else:
            shutil.copy(ROOT / name, copy)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
    subprocess.run(build, cwd=copy, check=True, capture_output=True)
    return next(copy.glob("dist/*.whl"))


@pytest.fixture(scope="module")
def installed(wheel, tmp_path_factory):
    target = tmp_path_factory.mktemp("installed")
    install = ["install", "--no-index", "--no-deps", "--no-compile", "--target", target, wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True, capture_output=True)
    return target


@pytest.fixture
def elsewhere(installed, tmp_path, monkeypatch):
    """A folder from which only the installed copy can be imported."""
    monkeypatch.setenv("PYTHONPATH", str(installed))
    return tmp_path


def run_python(code, folder):
    return subprocess.check_output([sys.executable, "-c", code], cwd=folder, text=True).split()


def test_the_wheel_has_every_file_under_two_top_level_names(wheel):
    copy = wheel.parents[1]
    paths = (path for name in SHIPPED for path in [copy / name, *(copy / name).rglob("*")])
    files = [path.relative_to(copy).as_posix() for path in paths if path.is_file()]
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info" not in name}
    assert packed == {
        name if name.startswith("pca_core") else f"pca_steps/{name}" for name in files
    }


def test_the_installed_reader_claims_no_common_name(elsewhere):
    code = """
import importlib.util
from pca_steps import datasets
print(datasets.load(b"a,b\\n1,2\\n2,1\\n3,5\\n", "t.csv").matrix.sum(), len(datasets.SAMPLES) > 0)
print([name for name in ("app", "datasets", "pages", "ui") if importlib.util.find_spec(name)])
"""
    assert run_python(code, elsewhere) == ["14.0", "True", "[]"]


def test_the_installed_app_loads_every_module_once(elsewhere):
    code = """
import collections, importlib, pkgutil, sys
import pca_steps.ui
for module in pkgutil.walk_packages(pca_steps.ui.__path__, "pca_steps.ui."):
    if not module.name.endswith(".each_run"):  # a script
        importlib.import_module(module.name)
import datasets.errors, ui.visit.visitor, pca_steps.datasets
print(datasets.errors.DataError is pca_steps.datasets.DataError)
files = collections.Counter(vars(module).get("__file__") for module in set(sys.modules.values()))
print([file for file, count in files.items() if count > 1 and "pca_steps" in str(file)])
"""
    assert run_python(code, elsewhere) == ["True", "[]"]


def test_the_installed_command_serves_the_lesson_and_explains_a_bad_file(installed, elsewhere):
    require(any(map(shutil.which, chromium.NAMES)), "Chromium")
    (elsewhere / "marks.csv").write_bytes(TABLE_B)
    (elsewhere / "datasets.py").write_text("raise ImportError('a file of the teacher')")
    port = servers.free_port()
    command = [str(installed / "bin" / "pca-steps"), "marks.csv", f"--port={port}"]
    with servers.running(command, port, elsewhere) as server, chromium.chromium() as browser:
        page = browser.new_page()
        page.set_default_timeout(60_000)
        page.goto(f"{server.url}/covariance?scene=matrix")
        page.wait_for_selector(".main-svg")
        assert "marks.csv" in page.locator(".masthead").inner_text()
        bad = {"name": "words.csv", "mimeType": "text/csv", "buffer": b"a,b\nx,y\nu,v\n"}
        page.locator("input[type=file]").set_input_files(bad)
        page.get_by_role("alert").wait_for()
        assert page.get_by_test_id("stException").count() == 0
        assert page.locator("#join, .standing").count() == 0


def test_the_installed_command_publishes(installed, elsewhere):
    (elsewhere / "marks.csv").write_bytes(TABLE_B.replace(b"a,b", b"algebra,biology"))
    command = [installed / "bin" / "pca-steps", "publish", "marks.csv", "-o", "lesson.html"]
    subprocess.run(command, cwd=elsewhere, check=True, capture_output=True)
    assert "biology" in published.prose((elsewhere / "lesson.html").read_text(encoding="utf-8"))


def test_every_setting_still_exists_in_streamlit():
    for section in SETTINGS.keys() - {"theme"}:
        for name in SETTINGS[section]:
            assert f"{section}.{name}" in config.get_config_options()


def test_the_defaults_are_private():
    assert SETTINGS["server"]["address"] == "127.0.0.1"
    assert SETTINGS["browser"]["gatherUsageStats"] is False
