"""The pictures that a column of a table names, beside the table or in a folder there."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from pnp.core.file_names import from_disk
from pnp.core.picture_formats import PICTURE_SUFFIXES
from pnp.source.folder import Folder

# How far below the table a folder of pictures may lie, and how many folders are tried.
_DEPTH = 2
_FOLDERS = 200
_LONGEST_NAME = 200
_ADDRESS = re.compile(r"https?://\S+")


class Pictures(NamedTuple):
    # For each file of the new game, the file that it is a copy of.
    files: dict[str, str]
    # Gives an item's picture.
    template: str


class _Found(NamedTuple):
    """What goes before and after a cell to make its file's name, and how the disk spells that name."""

    prefix: str
    suffix: str
    on_disk: str


def names_files(cells: list[str]) -> bool:
    """Whether the cells are mostly the names or addresses of pictures, which are no words for a card."""
    names = sum(_has_suffix(cell) or bool(re.fullmatch(r"[^\s/\\]*[a-z]{3}[/\\]\S+\.\w{3,4}", cell)) for cell in cells)
    return 2 * names > len(cells)


def are_addresses(cells: list[str]) -> bool:
    return all(map(_ADDRESS.fullmatch, cells))


def find_pictures(folder: Folder, table: str, cells: list[str], expression: str) -> Pictures | None:
    """None unless the cells name pictures. If some are missing, the game's check names them."""
    names = list(dict.fromkeys(cells))
    if len(max(names, key=len)) > _LONGEST_NAME or any(map(_ADDRESS.fullmatch, names)):
        return None
    # A picture that lies in the workbook comes with it.
    loose = [name for name in names if not name.startswith(f"{table}#")]
    has_suffixes = 2 * sum(map(_has_suffix, names)) > len(names)
    found = _search(folder, loose, has_suffixes)
    if not has_suffixes and len(found) < len(names):
        return None
    files = {_normal(way.prefix + _file_of(name + way.suffix)): way.on_disk for name, way in found.items()}
    return Pictures(files, _template(found, expression))


def _search(folder: Folder, names: list[str], has_suffixes: bool) -> dict[str, _Found]:
    listing = cache(_listing)
    found: dict[str, _Found] = {}

    def spelling(file: str) -> str:
        """Windows and Macs find a file whatever its case, so tables often have it wrong."""
        steps: list[str] = []
        for step in _normal(file).split("/"):
            entries = listing(folder.root.joinpath(*steps))
            step = entries.get(step) or entries.get(step.lower(), "")
            if not step:
                return ""
            steps.append(step)
        path = folder.root.joinpath(*steps)
        return from_disk("/".join(steps)) if path.is_file() and path.resolve().is_relative_to(folder.root) else ""

    for prefix in _prefixes(folder):
        here = {}
        for name in (name for name in names if name not in found):
            for suffix in ("",) if has_suffixes else PICTURE_SUFFIXES:
                if on_disk := spelling(prefix + _file_of(name + suffix)):
                    here[name] = _Found(prefix, suffix, on_disk)
                    break
            if name not in here and not has_suffixes:
                break
        # Words with no suffix are pictures only if one folder has them all.
        if has_suffixes or len(here) == len(names):
            found |= here
        if len(found) == len(names):
            break
    return found


def _listing(folder: Path) -> dict[str, str]:
    """Each entry by its name, and by that in lower case."""
    try:
        names = {unicodedata.normalize("NFC", from_disk(path.name)): path.name for path in sorted(folder.iterdir())}
    except OSError:
        return {}
    return {name.lower(): entry for name, entry in names.items()} | names


def _template(found: dict[str, _Found], expression: str) -> str:
    ways = [(way.prefix, way.suffix) for way in found.values()]
    prefix, suffix = max(dict.fromkeys(ways), key=ways.count, default=("", ""))
    path = " ~ ".join(filter(None, [prefix and repr(prefix), expression, suffix and repr(suffix)]))
    others = {
        name: way.prefix + name + way.suffix
        for name, way in found.items()
        if (way.prefix, way.suffix) != (prefix, suffix)
    }
    if others:
        path = f"{others!r}.get({expression} ~ '', {path})"
    return f"{{{{ {path} }}}}" if path == expression else f"{{{{ {path} if {expression} != '' else '' }}}}"


def _normal(file: str) -> str:
    return posixpath.normpath(file.replace("\\", "/"))


def _has_suffix(name: str) -> bool:
    return _file_of(name).lower().endswith(PICTURE_SUFFIXES)


def _file_of(name: str) -> str:
    """The file's name, without the sprite or page after #."""
    return name if name.lower().endswith(PICTURE_SUFFIXES) else name.rpartition("#")[0] or name


def _prefixes(folder: Folder) -> Iterator[str]:
    yield ""
    level = [""]
    for _ in range(_DEPTH):
        level = [f"{prefix}{name}/" for prefix in level for name in _folders_in(folder, prefix)][:_FOLDERS]
        yield from level


def _folders_in(folder: Folder, prefix: str) -> list[str]:
    try:
        paths = [path for path in (folder.root / prefix).iterdir() if path.is_dir() and not path.is_symlink()]
    except OSError:
        return []
    return sorted(path.name for path in paths if not path.name.startswith(".") and path.name != "build")
