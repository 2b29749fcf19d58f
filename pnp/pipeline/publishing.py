"""Putting finished folders in place, so that whatever happens to a build, the last good output stays whole."""

import ctypes
import os
import shutil
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from pnp.core.findings import UsageError
from pnp.graphics.drawing import digest_of

_WORK = ".pnp-staging"
_SWAPPED_OUT = ".replaced"


@contextmanager
def staging_folder(folder: Path) -> Iterator[Path]:
    """A place to stage a game's output. Another build of it waits, and folders that end up empty are removed."""
    made = [one for one in (folder, *folder.parents) if not one.exists()]
    work = folder / _WORK
    with _locked(folder):
        try:
            _clear(work)
            work.mkdir()
            # A name of its own, since a killed build's workers may write on for a moment.
            yield Path(tempfile.mkdtemp(dir=work))
        finally:
            _clear(work)
            with suppress(OSError):
                for one in made:
                    one.rmdir()


def _clear(work: Path) -> None:
    """Empties the staging folder, after restoring any output that a killed build had moved into it."""
    for old in work.glob(f"*/*/*{_SWAPPED_OUT}"):
        if not (place := work.parent / old.parent.name / old.name.removesuffix(_SWAPPED_OUT)).exists():
            old.rename(place)
    shutil.rmtree(work, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Locks the folder against other builds. The system frees the lock if this process dies."""
    if sys.platform == "win32":
        import msvcrt

        with (Path(tempfile.gettempdir()) / f"pnp-{digest_of(str(folder.resolve()).lower())}.lock").open("wb") as file:
            while True:
                with suppress(PermissionError):
                    msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
                    break
                time.sleep(0.1)
            folder.mkdir(parents=True, exist_ok=True)
            yield
    else:
        import fcntl

        while True:
            folder.mkdir(parents=True, exist_ok=True)
            handle = os.open(folder, os.O_RDONLY)
            try:
                # Some network file systems have no locks; there, builds must not overlap.
                with suppress(OSError):
                    fcntl.flock(handle, fcntl.LOCK_EX)
                # The build before may have failed and removed the folder.
                if folder.exists() and os.path.samestat(os.fstat(handle), folder.stat()):
                    yield
                    return
            finally:
                os.close(handle)


def swap_all_in(moves: Sequence[tuple[Path, Path]]) -> list[Path]:
    """Puts each staged folder in its place, and returns where the old ones now are.

    If one can't be moved, those before it are taken back.
    """
    done: list[tuple[Path, Path, Path]] = []
    made = [folder.parent for _, folder in moves if not folder.parent.exists()]
    try:
        for staged, folder in moves:
            done.append((staged, folder, swap_in(staged, folder)))
    except BaseException as error:
        new = [folder for staged, folder, old in done if not _taken_back(staged, folder.resolve(), old)]
        for parent in made:
            with suppress(OSError):
                parent.rmdir()
        if not new or not isinstance(error, Exception):
            raise
        kept = [folder for _, folder in moves if folder not in new]
        state = f"Now new: {', '.join(map(str, new))}. Still old: {', '.join(map(str, kept))}"
        if isinstance(error, OSError):
            raise OSError(error.errno, f"{error.strerror}. {state}", error.filename) from error
        raise UsageError(f"{error} {state}.") from error
    return [old for _, _, old in done]


def swap_in(staged: Path, folder: Path) -> Path:
    """Gives the place where the old folder now is, if there was one."""
    folder.parent.mkdir(exist_ok=True)
    folder, old = folder.resolve(), staged.with_name(staged.name + _SWAPPED_OUT)
    if folder.is_file():
        raise UsageError(f"{folder} is in the way. Move it, or choose another --out.")
    if folder.exists():
        if _exchanged(staged, folder):
            return staged
        folder.rename(old)
    staged.rename(folder)
    return old


def _taken_back(staged: Path, folder: Path, old: Path) -> bool:
    if old == staged:
        return _exchanged(staged, folder)
    try:
        folder.rename(staged)
    except OSError:
        return False
    # If there was an old folder and this fails, clearing the staging folder tries again.
    with suppress(OSError):
        old.rename(folder)
    return True


def _exchanged(first: Path, second: Path) -> bool:
    """Swaps two folders in one step, where the system can."""
    names, here, exchange = (os.fsencode(first), os.fsencode(second)), -100, 2
    with suppress(OSError, AttributeError, TypeError):
        if sys.platform == "darwin":
            return bool(ctypes.CDLL(None).renamex_np(*names, exchange) == 0)
        return bool(ctypes.CDLL(None).renameat2(here, names[0], here, names[1], exchange) == 0)
    return False
