"""What a wheel holds, and the settings that the app relies on."""

import shutil
import subprocess
import sys
import tomllib
import zipfile

from streamlit import config

import datasets
from tests.support import ROOT

SHIPPED = ["app.py", ".streamlit", "datasets", "pages", "pca_core", "ui"]
SETTINGS = tomllib.loads((ROOT / ".streamlit" / "config.toml").read_text(encoding="utf-8"))


def test_the_wheel_has_every_file_under_two_top_level_names(tmp_path):
    for name in [*SHIPPED, "pyproject.toml", "requirements.txt", "README.md"]:
        if (ROOT / name).is_dir():
            shutil.copytree(
                ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__")
            )
        else:
            shutil.copy(ROOT / name, tmp_path)
    files = [
        path.relative_to(tmp_path).as_posix()
        for path in tmp_path.rglob("*")
        if path.is_file() and path.relative_to(tmp_path).parts[0] in SHIPPED
    ]
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation"]
    subprocess.run(build, cwd=tmp_path, check=True, capture_output=True)

    with zipfile.ZipFile(next(tmp_path.glob("dist/*.whl"))) as wheel:
        packed = {name for name in wheel.namelist() if ".dist-info" not in name}
    assert packed == {
        name if name.startswith("pca_core") else f"pca_steps/{name}" for name in files
    }


def test_every_setting_still_exists_in_streamlit():
    for section in SETTINGS.keys() - {"theme"}:
        for name in SETTINGS[section]:
            assert f"{section}.{name}" in config.get_config_options()


def test_the_defaults_are_private_and_state_the_readers_limit():
    assert SETTINGS["server"]["address"] == "127.0.0.1"
    assert SETTINGS["browser"]["gatherUsageStats"] is False
    assert SETTINGS["server"]["maxUploadSize"] * 2**20 == datasets.MAX_BYTES
