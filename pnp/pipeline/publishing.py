"""Putting finished folders in place, so that whatever happens to a build, the last good output stays whole."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock

from pnp.core.findings import UsageError
from pnp.core.records import Record
from pnp.core.writing import writing_to

_STAGING = ".pnp-staging"
_LOCK = ".pnp-lock"
_REPLACED = ".replaced"


class Move(Record):
    """A finished folder, and the place where it belongs."""

    staged: Path
    folder: Path

    @property
    def replaced(self) -> Path:
        """Where the folder that it replaces is put."""
        return self.staged.with_name(self.staged.name + _REPLACED)


@contextmanager
def staging_folder(game_folder: Path) -> Iterator[Path]:
    """Gives a place to stage a game's output. Another build of it waits, and folders that end up empty are removed."""
    staging = game_folder / _STAGING
    with ExitStack() as cleanup:
        with writing_to(game_folder):
            new_folders = [folder for folder in (game_folder, *game_folder.parents) if not folder.exists()]
            cleanup.callback(_remove_if_empty, new_folders)
            cleanup.enter_context(_locked(game_folder))
            cleanup.callback(_clear, staging)
            _clear(staging)
            staging.mkdir()
            # It has a name of its own, since a killed build's workers may write on for a moment.
            private_folder = Path(tempfile.mkdtemp(dir=staging))
        yield private_folder


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Locks the folder against other builds. The system frees the lock if this process dies."""
    with FileLock(folder / _LOCK):
        try:
            yield
        finally:
            # Removed while it is held, so that no other build can be holding the same file.
            with suppress(OSError):
                (folder / _LOCK).unlink()


def _remove_if_empty(folders: Sequence[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()


def _clear(staging: Path) -> None:
    """Empties the staging folder, after restoring any output that a killed build had moved into it."""
    with writing_to(staging):
        for replaced in staging.glob(f"*/*/*{_REPLACED}"):
            language = replaced.parent.name
            folder = staging.parent / language / replaced.name.removesuffix(_REPLACED)
            if not folder.exists():
                replaced.rename(folder.resolve())
    shutil.rmtree(staging, ignore_errors=True)


def swap_all_in(moves: Sequence[Move]) -> None:
    """Puts each staged folder in its place. If one can't be moved, those before it are taken back."""
    done: list[Move] = []
    new_parents = [move.folder.parent for move in moves if not move.folder.parent.exists()]
    try:
        for move in moves:
            _swap_in(move)
            done.append(move)
    except BaseException as error:
        new = [str(move.folder) for move in done if not _take_back(move)]
        _remove_if_empty(new_parents)
        if not new or not isinstance(error, Exception):
            raise
        old = [str(move.folder) for move in moves if str(move.folder) not in new]
        state = f"Now new: {', '.join(new)}. Still old: {', '.join(old)}"
        if isinstance(error, OSError):
            raise OSError(error.errno, f"{error.strerror}. {state}", error.filename) from error
        raise UsageError(f"{error} {state}.") from error


def _swap_in(move: Move) -> None:
    """Takes two renames. If the build ends between them, `_clear` brings the old folder back."""
    move.folder.parent.mkdir(exist_ok=True)
    folder = move.folder.resolve()
    if folder.is_file():
        raise UsageError(f"{folder} is in the way. Move it, or choose another --out.")
    if folder.exists():
        folder.rename(move.replaced)
    move.staged.rename(folder)


def _take_back(move: Move) -> bool:
    """Undoes a move, and returns whether the new folder could be taken out."""
    folder = move.folder.resolve()
    try:
        folder.rename(move.staged)
    except OSError:
        return False
    # If there was an old folder and this fails, clearing the staging folder tries again.
    with suppress(OSError):
        move.replaced.rename(folder)
    return True
