"""Where font files are, and their bytes: the catalogue's, a game's own, and installed ones."""

from collections.abc import Mapping
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

from pnp.core.findings import Findings, Problem
from pnp.core.font_formats import collection_member
from pnp.core.records import Record
from pnp.core.shipped import ROOT
from pnp.source.folder import Folder
from pnp.source.yaml_file import parse_yaml

# Each name that a file may have in a family, with its weight and whether it is italic.
STYLES = {"regular": (400, False), "bold": (700, False), "italic": (400, True), "bold_italic": (700, True)} | {
    f"{weight}{suffix}": (weight, is_italic)
    for weight in (100, 200, 300, 500, 600, 800, 900)
    for suffix, is_italic in (("", False), ("_italic", True))
}


class FontAddress(Record):
    """A font file: a path in the game's folder, in a Python package's files, in pnp's fonts/, or on this machine."""

    kind: Literal["game", "package", "shipped", "installed"]
    path: str
    package: str = ""
    # Which font of a collection.
    number: int = 0

    @property
    def name(self) -> str:
        if self.kind == "installed":
            return f"{Path(self.path).name}#{self.number}"
        return f"{self.path}#{self.number}" if self.number else self.path


# By style.
FamilyFiles = Mapping[str, FontAddress]


@cache
def _listed() -> Any:
    return parse_yaml(Folder(ROOT / "fonts").read_text("catalogue.yaml"), "catalogue.yaml", Findings())


def catalogue() -> tuple[dict[str, FamilyFiles], list[FamilyFiles]]:
    """Returns the families by role, and the fallbacks in order."""
    roles = {role: _packaged(entry) for role, entry in _listed()["roles"].items()}
    return roles, [_packaged(entry) for entry in _listed()["fallbacks"]]


def stock_family(name: str) -> FamilyFiles:
    """Returns the catalogue's family with that real name, such as PT Serif. It is empty if there is none."""
    entries = [*reversed(_listed()["roles"].values()), *_listed()["fallbacks"]]
    return next((_packaged(entry) for entry in entries if entry["family"].casefold() == name.casefold()), {})


def sign_fonts() -> list[FontAddress]:
    """Returns the fonts for symbols and emoji, in the order in which they are tried."""
    return [FontAddress("shipped", entry["file"]) for entry in _listed()["signs"]]


def _packaged(entry: Mapping[str, str]) -> FamilyFiles:
    return {style: FontAddress("package", entry[style], entry["package"]) for style in STYLES if style in entry}


def read_font(font: FontAddress, folder: Folder) -> bytes:
    if font.kind == "package":
        return read_packaged_font(font)
    if font.kind == "shipped":
        return _read_shipped(font)
    data = folder.read_bytes(font.path) if font.kind == "game" else Path(font.path).read_bytes()
    return collection_member(data, font.number, font.path) if font.number else data


def read_packaged_font(font: FontAddress) -> bytes:
    spec = find_spec(font.package)
    if spec is None or spec.origin is None:
        raise Problem("missing-file", f"the font package {font.package} is not installed", "Install pnp-press again.")
    return (Path(spec.origin).parent / "files" / font.path).read_bytes()


def _read_shipped(font: FontAddress) -> bytes:
    file = ROOT / "fonts" / font.path
    if not file.is_file():
        raise Problem("missing-file", f"pnp's own font {font.path} is not installed", "Install pnp-press again.")
    return file.read_bytes()
