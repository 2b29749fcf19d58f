"""Tells of each save in a game's folders, and goes on if a folder is deleted and put back."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

import watchfiles

_RETRY_SECONDS = 0.1


def saves(folders: Sequence[Path], stop: threading.Event) -> Iterator[set[Path]]:
    """Yields the paths that each save touched. It also yields an empty set each time that a watch starts, or can't."""
    while not stop.is_set():
        with suppress(OSError):
            yield from _saves_until_replaced(folders, stop)
        yield set()
        while not stop.wait(_RETRY_SECONDS) and _inodes(folders) is None:
            pass


def _saves_until_replaced(folders: Sequence[Path], stop: threading.Event) -> Iterator[set[Path]]:
    """Watches until one of the folders itself is deleted or replaced."""
    inodes = _inodes(folders)
    watch = watchfiles.watch(
        *folders,
        watch_filter=lambda _, path: _is_game_file(Path(path), folders),
        ignore_permission_denied=True,
        step=4,
        stop_event=stop,
        rust_timeout=50,
        yield_on_timeout=True,
    )
    for turn, changes in enumerate(watch):
        touched = {Path(path) for _, path in changes}
        if touched or turn == 0:
            yield touched
        if touched.intersection(folders) or _inodes(folders) != inodes:
            return


def _is_game_file(path: Path, folders: Sequence[Path]) -> bool:
    """Says whether a path is neither in build/, nor hidden, nor an editor's scratch file."""
    for folder in folders:
        if path.is_relative_to(folder):
            parts = path.relative_to(folder).parts
            is_scratch = any(part.startswith((".", "~$")) or part.endswith("~") for part in parts)
            return parts[:1] != ("build",) and not is_scratch
    return True


def _inodes(folders: Sequence[Path]) -> list[int] | None:
    """Returns what tells the folders from new ones of the same names, or None if one is missing."""
    try:
        return [folder.stat().st_ino for folder in folders]
    except OSError:
        return None
