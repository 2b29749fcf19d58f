import os
import shutil
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

from pnp.source.font_files import sign_fonts
from tests.support import page_texts

ROOT = Path(__file__).parents[1]


def test_the_wheel_works_in_a_clean_environment_with_an_ascii_console(tmp_path):
    """The wheel is made from the sdist, so both must be whole."""
    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, ROOT], check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        assert {
            f"pnp/data/templates/web/page/vendor/{name}" for name in ("table.js", "editor.js", "LICENSES.txt")
        } <= set(wheel.namelist())
        assert {f"pnp/data/fonts/{font.path}" for font in sign_fonts()} <= set(wheel.namelist())
    venv.create(tmp_path / "venv")
    programs = tmp_path / "venv" / ("Scripts" if os.name == "nt" else "bin")
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        programs / "python",
        "install",
        "--quiet",
        "--no-compile",
        *tmp_path.glob("*.whl"),
    ]
    subprocess.run(install, check=True, capture_output=True)
    environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
    environment |= {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}

    def pnp(*arguments):
        done = subprocess.run([programs / "pnp", *arguments], cwd=tmp_path, env=environment, capture_output=True)
        assert done.returncode == 0, done.stderr.decode()
        return done.stdout.decode()

    assert "Трибунал" in pnp("list") and len(pnp("list").splitlines()) == 11
    pnp("new", "mine")
    pnp("build", "scouts", "mine", "--jobs", "2")
    pnp("report", "mine")
    assert "Разведчики" in page_texts(tmp_path / "build/scouts/ru/press/scouts-ru-rules.pdf")[0]
    assert "SPARK" in page_texts(tmp_path / "build/mine/en/home/mine-en-cards.pdf")[0]


def test_an_install_stops_if_the_libraries_cannot_be_fetched(tmp_path):
    source, fetched = tmp_path / "source", shutil.ignore_patterns("vendor", "signs", "__pycache__")
    for folder in ("pnp", "templates", "fonts", "cards", "boards"):
        shutil.copytree(ROOT / folder, source / folder, ignore=fetched)
    for file in ("pyproject.toml", "hatch_build.py", "package.json", "package-lock.json", "README.md"):
        shutil.copy(ROOT / file, source)
    # npm may use only its cache, and that is empty.
    environment = os.environ | {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "cache")}
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path / "installed", source]
    done = subprocess.run(install, env=environment, capture_output=True, text=True)
    assert done.returncode != 0 and "pnp was not installed: the studio's libraries" in done.stdout + done.stderr
    assert not (tmp_path / "installed" / "pnp").exists()
