# Tells PyInstaller what goes into the app. `make app` runs it.
import re
import tomllib
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

ROOT = Path(SPECPATH).parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
DEPENDENCIES = [re.match(r"[\w-]+", line)[0] for line in PROJECT["project"]["dependencies"]]
FONT_PACKAGES = sorted(set(re.findall(r"package: *(\w+)", (ROOT / "fonts/catalogue.yaml").read_text("utf-8"))))
# pnp finds their files without importing them.
DATA_PACKAGES = [*FONT_PACKAGES, "pyphen"]
# The optional imports of libraries would bring in whatever the developer has installed.
LEFT_OUT = ["tkinter", "numpy", "scipy", "matplotlib", "pytest", "hypothesis", "mypy", "sphinx", "setuptools", "reportlab"]


def own_modules():
    """Lists all of pnp's modules, since it imports commands, targets and looks by name."""
    paths = [file.relative_to(ROOT).with_suffix("") for file in (ROOT / "pnp").rglob("*.py")]
    return [".".join(path.parts).removesuffix(".__init__") for path in paths]


def own_data():
    """Lists the games, templates and fonts, placed as they are in the wheel."""
    files = []
    for source, target in PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"].items():
        for file in (ROOT / source).rglob("*"):
            inner = file.relative_to(ROOT / source)
            if file.is_file() and {"build", "__pycache__"}.isdisjoint(inner.parts):
                files.append((str(file), str(target / inner.parent)))
    return files


data = [*own_data(), (str(ROOT / "LICENSE"), ".")]
for package in DATA_PACKAGES:
    data += collect_data_files(package)
# These hold the licences, and the versions that the cache's keys are made from.
for dependency in DEPENDENCIES:
    data += copy_metadata(dependency, recursive=True)

analysis = Analysis(
    [str(ROOT / "app/start.py")],
    pathex=[str(ROOT)],
    datas=data,
    hiddenimports=[*own_modules(), *DATA_PACKAGES, *collect_submodules("fontTools.ttLib.tables"), *collect_submodules("uharfbuzz")],
    excludes=LEFT_OUT,
    # The cache's keys hold a digest of pnp's source files.
    module_collection_mode={"pnp": "pyz+py"},
)
# Child processes need standard streams, so on Windows there is a console, which is hidden.
program = EXE(PYZ(analysis.pure), analysis.scripts, exclude_binaries=True, name="pnp", hide_console="hide-early")
COLLECT(program, analysis.binaries, analysis.datas, name="pnp")
