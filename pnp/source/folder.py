"""A folder of game files. Nothing outside it can be read through it, unless the user grants a second folder."""

import os
import posixpath
import re
import stat
import unicodedata
import zlib
from collections.abc import Collection
from contextlib import suppress
from itertools import accumulate
from pathlib import Path, PurePosixPath, PureWindowsPath

from pnp.core import limits
from pnp.core.file_names import from_disk, on_disk
from pnp.core.findings import Findings, Place, Problem, Question, SettingsPath, suggest
from pnp.core.patterns import pattern
from pnp.source.decoding import decode

PULL_IT = "Run `pnp pull` to download it from its source."
# A picture that lies in a workbook: cards.xlsx#xl/media/image1.png
_IN_WORKBOOK = pattern(r"(?P<workbook>.+\.(?:xlsx|xlsm|ods))#(?P<part>(?:xl|Pictures)/.+)", re.IGNORECASE)
_PLAIN_NAME = pattern(r"(?:[\w-][\w.-]*/)*[\w-][\w.-]*", re.ASCII)


def _is_link(status: os.stat_result) -> bool:
    """Says whether the file is a symbolic link, or a junction on Windows."""
    return stat.S_ISLNK(status.st_mode) or bool(getattr(status, "st_reparse_tag", 0))


def _natural_order(name: str) -> tuple[str, str]:
    padded = re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name)
    return padded, name


def _part_of_workbook(path: Path, part: str, name: str, limit: int) -> bytes:
    import zipfile

    try:
        with zipfile.ZipFile(path) as archive:
            if archive.getinfo(part).file_size > limit:
                raise limits.exceeded(f"the size of '{name}' in bytes", limit, "Use a smaller picture.")
            return archive.read(part)
    except (OSError, KeyError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error) as error:
        raise Problem("bad-picture", f"'{name}' can't be read", "Put the picture into its cell again.") from error


class Folder:
    def __init__(self, root: Path, label: str = "", granted: Path | None = None) -> None:
        self.root = root.resolve()
        # Goes before file names in findings, to tell stock files from a game's own.
        self.label = label
        # What --root opens to the game.
        self.granted = granted.resolve() if granted else None
        # The files that game.yaml has `sources` for.
        self.pullable: Collection[str] = ()
        # What goes before the file names of each game that this one extends, as in ../base/. The nearest is first.
        self.bases: tuple[str, ...] = ()

    def may_read(self, path: Path) -> bool:
        return path.is_relative_to(self.root) or (self.granted is not None and path.is_relative_to(self.granted))

    def path_of(self, name: str) -> Path:
        """Returns the path of a file's name. It raises a Problem if that lies outside what may be read."""
        # Resolving is slow, and a plain name with no link in it needs none.
        if _PLAIN_NAME.fullmatch(name):
            steps = accumulate(name.split("/"), os.path.join, initial=str(self.root))
            with suppress(OSError):
                if not any(_is_link(os.lstat(step)) for step in steps):
                    return self.root / name
        if inside := _IN_WORKBOOK.fullmatch(name):
            return self.path_of(inside["workbook"])
        relative = PurePosixPath(on_disk(name).replace("\\", "/"))
        try:
            path = (self.root / relative).resolve()
            if not path.exists():
                # macOS stores й and é as two characters, and the game's text has them as one.
                decomposed = (self.root / unicodedata.normalize("NFD", str(relative))).resolve()
                path = decomposed if decomposed.exists() else path
        except (OSError, ValueError, RuntimeError) as error:
            raise Problem("missing-file", f"'{name}' can't be a file's name", "Check the name.") from error
        if relative.is_absolute() or PureWindowsPath(name).drive:
            hint = "Name it from the game's folder: copy it there, or write ../FILE and allow that with --root DIR."
            raise Problem("outside-folder", f"'{name}' is outside the game's folder", hint)
        if not self.may_read(path):
            allowed = "the game's folder and --root" if self.granted else "the game's folder"
            hint = "Copy the file into the game's folder, or give --root a folder that holds it."
            raise Problem("outside-folder", f"'{name}' is outside {allowed}", hint)
        return path

    def has(self, name: str) -> bool:
        return self.path_of(name).is_file()

    def in_each_game(self, *names: str) -> list[str]:
        """Returns the names as they are in this game, and then in each of its bases."""
        return [prefix + name for prefix in ("", *self.bases) for name in names]

    def base_of(self, file: str) -> str:
        """Returns the prefix of the base game that the file belongs to, or nothing if it is the game's own."""
        return max((base for base in self.bases if file.startswith(base)), key=len, default="")

    def named_at(self, name: str, place: Place) -> str:
        """Returns the name from this folder of a file that is named at that place, which may be in a base game."""
        base = self.base_of(place.file)
        return posixpath.normpath(posixpath.join(base, name)) if base else name

    def find_art(self, name: str, place: Place) -> str:
        """Looks for a picture in the game that names it, then in that game's bases, and last in its expansions."""
        games = ["", *self.bases]
        start = games.index(self.base_of(place.file))
        for prefix in [*games[start:], *reversed(games[:start])]:
            candidate = posixpath.normpath(posixpath.join(prefix, name))
            with suppress(Problem, OSError):
                if self.has(candidate) or self.has(candidate.rpartition("#")[0] or candidate):
                    return candidate
        return self.named_at(name, place)

    def glob(self, wildcards: str) -> list[str]:
        """Returns the matching files in natural order (2 before 10), without editors' hidden and lock files."""
        self.path_of(re.sub(r"[*?\[\]]", "_", wildcards))
        try:
            found = [path for path in self.root.glob(on_disk(wildcards).replace("\\", "/")) if path.is_file()]
        except (ValueError, OSError) as error:
            raise Problem("bad-value", f"'{wildcards}' is not a pattern", "Write it like cards/*.yaml.") from error
        names = [
            from_disk(path.relative_to(self.root).as_posix()) for path in found if not path.name.startswith((".", "~$"))
        ]
        return sorted(names, key=_natural_order)

    def own_files(self) -> list[str]:
        """Returns the names of all the game's files, except builds and hidden files."""
        names = []
        for parent, folders, files in os.walk(self.root):
            within = Path(parent).relative_to(self.root)
            folders[:] = [name for name in folders if not name.startswith(".") and within / name != Path("build")]
            names += [from_disk((within / name).as_posix()) for name in files if not name.startswith((".", "~$"))]
        return sorted(name for name in names if (self.root / on_disk(name)).is_file())

    def read_bytes(self, name: str, limit: int = limits.FILE_BYTES) -> bytes:
        path = self.path_of(name)
        if not path.is_file():
            raise Problem("missing-file", f"there is no file '{name}'", self._hint_for_missing(name, path))
        if inside := _IN_WORKBOOK.fullmatch(name):
            return _part_of_workbook(path, inside["part"], name, limit)
        if path.stat().st_size > limit:
            raise limits.exceeded(f"the size of '{name}' in bytes", limit, "Split the file or make it smaller.")
        try:
            return path.read_bytes()
        except OSError as error:
            hint = "Check its permissions, and close any program that holds it."
            raise Problem("unreadable-file", f"can't read '{name}': {error.strerror}", hint) from error

    def _hint_for_missing(self, name: str, path: Path) -> str:
        if posixpath.normpath(name) in map(posixpath.normpath, self.pullable):
            return PULL_IT
        beside = sorted(path.parent.glob("*")) if self.may_read(path.parent) else []
        folder = posixpath.dirname(name.replace("\\", "/"))
        near = [posixpath.join(folder, from_disk(file.name)) for file in beside if file.is_file()]
        return suggest(name, near, "Files are named from the game's folder.")

    def read_text(
        self, name: str, encoding: str = "", findings: Findings | None = None, path: SettingsPath = ()
    ) -> str:
        """Returns the file's text.

        With `findings`, a question about its encoding goes there, and the first choice is read.
        """
        data = self.read_bytes(name, limits.TEXT_BYTES)
        try:
            return decode(data, self.label + name, encoding, path)
        except Question as question:
            if findings is None:
                raise
            findings.add(question)
            return decode(data, self.label + name, str(question.choices[0].value))
