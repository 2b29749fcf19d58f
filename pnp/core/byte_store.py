"""The cache's storage: diskcache, held to plain bytes, and with its failures turned into misses."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import diskcache

# Nothing else in the cache's folder is ever deleted.
_SUBFOLDER = "pnp-entries"
# This much of the disk is always left for the build itself.
_FREE_BYTES = 1_000_000_000
_LONGEST_WAIT_SECONDS = 2


class _BytesOnly(diskcache.Disk):  # type: ignore[misc]
    """Reads no pickle, since loading one would run whatever code it names."""

    def fetch(self, mode: int, filename: str, value: Any, read: bool) -> Any:
        if mode in (diskcache.core.MODE_RAW, diskcache.core.MODE_BINARY):
            return super().fetch(mode, filename, value, read)
        return None


class ByteStore:
    """Bytes by name, shared by threads and by builds that run side by side."""

    def __init__(self, folder: Path, most_bytes: int) -> None:
        self._folder = folder / _SUBFOLDER
        self._entries: diskcache.Cache | None = None
        self._is_damaged = False
        with self._ignoring_failures():
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            self._entries = diskcache.Cache(
                self._folder,
                timeout=_LONGEST_WAIT_SECONDS,
                disk=_BytesOnly,
                size_limit=most_bytes,
                eviction_policy="least-recently-used",
                # Entries are dropped only at the end, when the build has marked those that it uses.
                cull_limit=0,
                # An entry that a power cut damages is only a miss, so nothing waits for the disk.
                sqlite_synchronous=0,
                sqlite_mmap_size=0,
            )

    def get(self, name: str) -> bytes | None:
        with self._ignoring_failures():
            data = None if self._entries is None else self._entries.get(name)
            if isinstance(data, bytes):
                return data
        return None

    def put(self, name: str, data: bytes) -> None:
        with self._ignoring_failures():
            if self._entries is not None and shutil.disk_usage(self._folder).free > _FREE_BYTES + len(data):
                self._entries.set(name, data)

    def close(self) -> None:
        """Drops the entries that were longest unused until the rest fit, or all of them if their index is damaged."""
        if self._entries is not None:
            with self._ignoring_failures(), self._entries:
                self._entries.cull()
        if self._is_damaged:
            shutil.rmtree(self._folder, ignore_errors=True)

    @contextmanager
    def _ignoring_failures(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.OperationalError, diskcache.Timeout):
            # The disk is full or read-only, or another build holds the index.
            pass
        except sqlite3.DatabaseError:
            self._is_damaged = True
