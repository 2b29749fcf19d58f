"""The pictures that a column of a table names, beside the table or in a folder there."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from pnp.core.file_names import from_disk
from pnp.core.picture_formats import PICTURE_SUFFIXES
from pnp.core.records import Record
from pnp.editing.names import normal_name
from pnp.source.folder import Folder

# How far below the table a folder of pictures may lie, and how many folders are tried.
_DEPTH = 2
_FOLDERS = 200
_LONGEST_NAME = 200
_ADDRESS = re.compile(r"https?://\S+")
_PATH_OF_A_FILE = re.compile(r"[^\s/\\]*[a-z]{3}[/\\]\S+\.\w{3,4}")


class Pictures(Record):
    # For each file of the new game, the file that it is a copy of.
    files: dict[str, str]
    # The template that gives an item's picture.
    template: str


class _Location(Record):
    """What goes before and after a cell to make its file's name, and how the disk spells that name."""

    prefix: str
    suffix: str
    on_disk: str


def names_files(cells: list[str]) -> bool:
    """Says whether the cells are mostly the names or addresses of pictures, which are no words for a card."""
    names = [cell for cell in cells if _has_suffix(cell) or _PATH_OF_A_FILE.fullmatch(cell)]
    return len(names) > len(cells) / 2


def are_addresses(cells: list[str]) -> bool:
    return all(map(_ADDRESS.fullmatch, cells))


def find_pictures(folder: Folder, table: str, cells: list[str], expression: str) -> Pictures | None:
    """Finds the pictures that the cells name, or returns None if they name none.

    If only some are missing, the game's check names them.
    """
    names = list(dict.fromkeys(cells))
    if len(max(names, key=len)) > _LONGEST_NAME or any(map(_ADDRESS.fullmatch, names)):
        return None
    # A picture that lies in the workbook comes with it.
    loose = [name for name in names if not name.startswith(f"{table}#")]
    has_suffixes = 2 * sum(map(_has_suffix, names)) > len(names)
    locations = _search(folder, loose, has_suffixes)
    if not has_suffixes and len(locations) < len(names):
        return None
    files = {
        normal_name(location.prefix + _file_of(name + location.suffix)): location.on_disk
        for name, location in locations.items()
    }
    return Pictures(files, _template(locations, expression))


def _search(folder: Folder, names: list[str], has_suffixes: bool) -> dict[str, _Location]:
    """Returns where the picture of each name lies. Folders nearer to the table are tried first."""
    finder = _FileFinder(folder, ("",) if has_suffixes else PICTURE_SUFFIXES)
    locations: dict[str, _Location] = {}
    for prefix in _prefixes(folder):
        missing = [name for name in names if name not in locations]
        here = {}
        for name in missing:
            if location := finder.location(prefix, name):
                here[name] = location
            elif not has_suffixes:
                break
        # Words with no suffix are pictures only if one folder has them all.
        if has_suffixes or len(here) == len(names):
            locations |= here
        if len(locations) == len(names):
            break
    return locations


class _FileFinder:
    """Finds files whatever the case of their names, which tables often have wrong."""

    def __init__(self, folder: Folder, suffixes: tuple[str, ...]) -> None:
        self._root = folder.root
        self._suffixes = suffixes
        self._listing = cache(_listing)

    def location(self, prefix: str, name: str) -> _Location | None:
        """Returns the name's location in one folder, with the first suffix that gives a file."""
        for suffix in self._suffixes:
            if on_disk := self._spelling(prefix + _file_of(name + suffix)):
                return _Location(prefix, suffix, on_disk)
        return None

    def _spelling(self, file: str) -> str:
        """Returns a file's name as the disk has it. It is empty if there is no such file."""
        steps: list[str] = []
        for wanted in normal_name(file).split("/"):
            entries = self._listing(self._root.joinpath(*steps))
            step = entries.get(wanted) or entries.get(wanted.lower())
            if not step:
                return ""
            steps.append(step)
        path = self._root.joinpath(*steps)
        return from_disk("/".join(steps)) if path.is_file() and path.resolve().is_relative_to(self._root) else ""


def _listing(folder: Path) -> dict[str, str]:
    """Returns a folder's entries by their names, and by those in lower case."""
    try:
        names = {unicodedata.normalize("NFC", from_disk(path.name)): path.name for path in sorted(folder.iterdir())}
    except OSError:
        return {}
    return {name.lower(): entry for name, entry in names.items()} | names


def _template(locations: dict[str, _Location], expression: str) -> str:
    """Returns a template that makes a cell its picture's name. Cells that lie elsewhere than most are listed in it."""
    affixes = Counter((location.prefix, location.suffix) for location in locations.values())
    prefix, suffix = max(affixes, key=affixes.__getitem__, default=("", ""))
    path = expression
    if prefix:
        path = f"{prefix!r} ~ {path}"
    if suffix:
        path = f"{path} ~ {suffix!r}"
    exceptions = {
        name: location.prefix + name + location.suffix
        for name, location in locations.items()
        if (location.prefix, location.suffix) != (prefix, suffix)
    }
    if exceptions:
        path = f"{exceptions!r}.get({expression} ~ '', {path})"
    if path != expression:
        path += f" if {expression} != '' else ''"
    return "{{ " + path + " }}"


def _has_suffix(name: str) -> bool:
    return _file_of(name).lower().endswith(PICTURE_SUFFIXES)


def _file_of(name: str) -> str:
    """Returns the file's name, without the sprite or page after #."""
    if name.lower().endswith(PICTURE_SUFFIXES):
        return name
    return name.rpartition("#")[0] or name


def _prefixes(folder: Folder) -> Iterator[str]:
    """Yields the folders that pictures may lie in, the nearest first."""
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
