"""A game's folder that remembers what was read from it, and can tell what has changed on disk since."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pnp.core import limits
from pnp.core.findings import Problem
from pnp.core.records import Record, replace
from pnp.source.folder import Folder

# File systems keep time coarsely, so a file this new may change again and keep its stamp.
_UNSETTLED_SECONDS = 2.5
_LARGEST_ALWAYS_COMPARED = 1_000_000
# None if there is no such file.
_Stamp = tuple[int, int, int, int] | None


class _Seen(Record):
    path: Path
    stamp: _Stamp
    # A hash of the bytes, unless the stamp alone is to be trusted.
    content: int | None = None
    is_settled: bool = True
    is_stale: bool = False


def _stamp(path: Path) -> _Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def _is_settled(stamp: _Stamp) -> bool:
    return stamp is None or time.time() - max(stamp[:2]) / 1e9 > _UNSETTLED_SECONDS


class WatchedFolder(Folder):
    def __init__(self, root: Path, granted: Path | None = None) -> None:
        super().__init__(root, granted=granted)
        self._files: dict[str, _Seen] = {}
        self._present: dict[str, bool] = {}
        self._matches: dict[str, list[str]] = {}
        self._recorders: list[set[str]] = []

    @contextmanager
    def recording(self) -> Iterator[set[str]]:
        """Collects the names and patterns that the block asks for."""
        asked = set[str]()
        self._recorders.append(asked)
        try:
            yield asked
        finally:
            self._recorders.pop()

    def _record(self, name: str) -> None:
        for asked in self._recorders:
            asked.add(name)

    def has(self, name: str) -> bool:
        self._record(name)
        found = super().has(name)
        self._present.setdefault(name, found)
        return found

    def glob(self, pattern: str) -> list[str]:
        self._record(pattern)
        found = super().glob(pattern)
        self._matches.setdefault(pattern, found)
        return found

    def read_bytes(self, name: str, limit: int = limits.FILE_BYTES) -> bytes:
        self._record(name)
        path = self.path_of(name)
        stamp = _stamp(path)
        data = None
        try:
            data = super().read_bytes(name, limit)
            return data
        finally:
            self._note(name, path, stamp, data)

    def read_once(self, name: str) -> None:
        """Notes how the file stands, unless it has been read already."""
        if name not in self._files:
            self.read_bytes(name)

    def _note(self, name: str, path: Path, stamp: _Stamp, data: bytes | None) -> None:
        is_settled = _is_settled(stamp)
        is_compared = data is not None and (not is_settled or len(data) <= _LARGEST_ALWAYS_COMPARED)
        now = _Seen(path, stamp, hash(data) if is_compared else None, is_settled or data is None)
        first = self._files.setdefault(name, now)
        has_both_hashes = is_compared and first.content is not None
        has_changed = first.content != now.content if has_both_hashes else first.stamp != stamp
        if has_changed:
            # The caches now hold two versions of the file.
            self._files[name] = replace(first, is_stale=True)

    def note_written(self, path: Path, data: bytes | None) -> set[str]:
        """Takes a file that pnp wrote or removed as read. Returns the names and patterns that it affects."""
        names = {name for name, seen in self._files.items() if seen.path == path}
        for name in names:
            del self._files[name]
        for name in names or {path.relative_to(self.root).as_posix()}:
            self._note(name, path, _stamp(path), data)
        return names | self._changed_listings()

    def has_read(self, path: Path) -> bool:
        return any(seen.path == path for seen in self._files.values())

    def has_changed(self, path: Path) -> bool:
        """Says whether the file was read and is different now, or was found missing and is there now."""
        if path.exists() and any(self.root / name == path for name, found in self._present.items() if not found):
            return True
        return any(self._differs(name) for name, seen in list(self._files.items()) if seen.path == path)

    def take_changes(self) -> set[str]:
        """Returns the names and patterns that would give something else now. They count as unread from here on."""
        changed = {name for name in list(self._files) if self._differs(name)}
        for name in changed:
            del self._files[name]
        return changed | self._changed_listings()

    def _differs(self, name: str) -> bool:
        seen = self._files[name]
        # By its name, since a link may have been pointed elsewhere.
        stamp = _stamp(self.root / name) or _stamp(seen.path)
        if seen.is_stale or (stamp != seen.stamp and seen.content is None):
            return True
        if stamp == seen.stamp and seen.is_settled:
            return False
        is_settled = _is_settled(stamp)
        try:
            if hash(Folder.read_bytes(self, name)) != seen.content:
                return True
        except Problem:
            return True
        self._files[name] = replace(seen, stamp=stamp, is_settled=is_settled)
        return False

    def _changed_listings(self) -> set[str]:
        changed = set()
        for known, ask in ((self._present, super().has), (self._matches, super().glob)):
            for name, before in list(known.items()):
                try:
                    is_same = ask(name) == before
                except Problem:
                    is_same = False
                if not is_same:
                    changed.add(name)
                    del known[name]
        return changed
