"""Fonts that are installed on this machine, by name."""

import os
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pnp.source.font_files import FamilyFiles, FontAddress
from pnp.source.font_members import Member, by_style, members_of, named


def installed_family(name: str) -> FamilyFiles:
    """Returns a whole family, or the one style that the name picks. It is empty if there is none."""
    return by_style(named(_installed(tuple(_folders())), name))


def _folders() -> Iterator[Path]:
    """Yields where Windows, macOS and Linux keep fonts. Each system has only its own of these."""
    for variable, fonts in (("LOCALAPPDATA", "Microsoft/Windows/Fonts"), ("WINDIR", "Fonts")):
        if variable in os.environ:
            yield Path(os.environ[variable], fonts)
    yield from (base / "Library/Fonts" for base in (Path.home(), Path("/"), Path("/System")))
    yield Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share", "fonts")
    yield Path.home() / ".fonts"
    shared = os.environ.get("XDG_DATA_DIRS") or "/usr/local/share:/usr/share"
    yield from (Path(base, "fonts") for base in shared.split(":"))


@cache
def _installed(folders: tuple[Path, ...]) -> list[Member]:
    import uharfbuzz as hb

    fonts: list[Member] = []
    files = (file for folder in folders for file in sorted(folder.rglob("*")))
    for file in files:
        is_font = file.suffix.lower() in (".ttf", ".otf", ".ttc", ".otc")
        if is_font and file.is_file() and os.access(file, os.R_OK):
            fonts += members_of(hb.Blob.from_file_path(file), FontAddress("installed", str(file)))
    return fonts
