"""Keeps what a user has put in an output folder, or changed there, when a new build replaces the folder."""

import json
import os
import shutil
from contextlib import suppress
from pathlib import Path

from pnp.core.file_names import on_disk
from pnp.core.findings import UsageError
from pnp.core.records import Record
from pnp.pipeline.stage import MANIFEST, checksum

_MOST_SWEEPS = 5


class _FileStamp(Record):
    """What tells one version of a file from another."""

    inode: int
    size: int
    changed: int


class UsersFiles:
    """The user's files in one output folder.

    `bring` copies them before the folders are swapped, and `sweep` fetches any that were saved meanwhile.
    """

    def __init__(self, folder: Path, staged: Path) -> None:
        self._folder = folder
        self._staged = staged
        self._built = _built_files(folder)
        self._new_names = {_name(path, staged).casefold() for path in staged.rglob("*") if path.is_file()}
        # The old folder's files that need no more care, and the copies made of them.
        self._handled: dict[str, _FileStamp] = {}
        self._copies: dict[str, _FileStamp] = {}
        # Where each built file that the user had changed now is.
        self.edited: dict[str, str] = {}

    def bring(self) -> None:
        """Copies the user's files into the staged folder."""
        for path in sorted(self._folder.rglob("*")):
            # A program's temporary file may be gone by now.
            with suppress(FileNotFoundError):
                self._bring(path, _name(path, self._folder))

    def _bring(self, path: Path, name: str) -> None:
        kept = self._staged / name
        if _is_folder(path):
            if not any(path.iterdir()) and not os.path.lexists(kept):
                kept.mkdir(parents=True)
            return
        self._handled[name] = _stamp(path)
        if name in self._built:
            if name == MANIFEST or self._built[name] in (None, checksum(path)):
                return
            kept = self._place_for_edited(name, self._staged)
        elif name.casefold() in self._new_names or kept.exists():
            if path.is_file() and kept.is_file() and checksum(path) == checksum(kept):
                return
            raise UsageError(
                f"{path} is in the way, and no manifest lists it as pnp's own. Move it, or choose another --out."
            )
        kept.parent.mkdir(parents=True, exist_ok=True)
        try:
            # A link, so that a program that has the file open goes on writing to the one that is kept.
            os.link(path, kept, follow_symlinks=False)
        except (OSError, NotImplementedError):
            shutil.copy2(path, kept, follow_symlinks=False)
        self._copies[name] = _stamp(kept)

    def sweep(self, old: Path) -> None:
        """Empties the replaced folder. Only an empty folder can be removed, so a late file is never deleted unseen."""
        for _ in range(_MOST_SWEEPS):
            if not old.exists():
                return
            for path in [*sorted(old.rglob("*"), reverse=True), old]:
                if _is_folder(path):
                    with suppress(OSError):
                        path.rmdir()
                elif self._handled.get(_name(path, old)) == _stamp(path):
                    with suppress(OSError):
                        path.unlink()
                else:
                    self._rescue(path, _name(path, old))

    def _rescue(self, path: Path, name: str) -> None:
        """Moves a file that was saved during the swap into the new folder, beside any newer one of its name."""
        place = self._folder / name
        if os.path.lexists(place):
            if _stamp(place) == _stamp(path):
                path.unlink()
                return
            if _stamp(place) != self._copies.get(name):
                place = self._place_for_edited(name, self._folder)
        place.parent.mkdir(parents=True, exist_ok=True)
        path.replace(place)

    def _place_for_edited(self, name: str, root: Path) -> Path:
        """Finds a free name for a built file that the user has changed, and records it."""
        file = Path(name)
        free = file.with_stem(f"{file.stem}-edited")
        number = 1
        while os.path.lexists(root / free) or os.path.lexists(self._folder / free):
            number += 1
            free = file.with_stem(f"{file.stem}-edited-{number}")
        self.edited[name] = free.as_posix()
        return root / free


def _built_files(folder: Path) -> dict[str, str | None]:
    """Returns the files that the folder's manifest lists, with their checksums."""
    with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
        manifest = json.loads((folder / MANIFEST).read_bytes())
        checksums = manifest.get("checksums", {})
        return {MANIFEST: None} | {on_disk(file["path"]): checksums.get(file["path"]) for file in manifest["files"]}
    return {}


def _name(path: Path, folder: Path) -> str:
    return path.relative_to(folder).as_posix()


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _stamp(path: Path) -> _FileStamp:
    status = path.lstat()
    return _FileStamp(status.st_ino, status.st_size, status.st_mtime_ns)
