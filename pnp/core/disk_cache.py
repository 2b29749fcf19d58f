"""Slow results kept between builds. It is only ever a shortcut: whatever goes wrong with it counts as a miss."""

import os
import sys
import threading
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from deflate import crc32

from pnp.core.findings import UsageError

if TYPE_CHECKING:
    from pnp.core.byte_store import ByteStore

_USUAL_MEGABYTES = 2000
_LIBRARIES = ("PIL", "deflate", "pikepdf", "pypdfium2", "uharfbuzz")
_SEAL_BYTES = 4


class DiskCache:
    """Bytes by key. A key must name all the content that its bytes depend on. With no folder, nothing is kept."""

    def __init__(self, folder: Path | None = None, most_bytes: int = 0) -> None:
        self._folder = folder
        self._most_bytes = most_bytes
        self._lock = threading.Lock()
        self._store: ByteStore | None = None
        # The size of each entry that this build has read or stored, and their sum.
        self._used_sizes: dict[str, int] = {}
        self._used_bytes = 0

    @classmethod
    def of_user(cls) -> "DiskCache":
        """Returns the cache that PNP_CACHE_DIR and PNP_CACHE_MB describe."""
        megabytes = os.environ.get("PNP_CACHE_MB", "").strip() or str(_USUAL_MEGABYTES)
        if not (megabytes.isascii() and megabytes.isdecimal()):
            raise UsageError(f"PNP_CACHE_MB is '{megabytes}'. Give a whole number of megabytes, or 0 for no cache.")
        if int(megabytes) == 0:
            return cls()
        return cls(_users_folder(), int(megabytes) * 1_000_000)

    def made(self, key: str, make: Callable[[], bytes]) -> bytes:
        """Returns the key's bytes, which are made and stored if they are missing."""
        data = self.get(key)
        if data is None:
            data = make()
            self.put(key, data)
        return data

    def get(self, key: str) -> bytes | None:
        store = self._opened_store()
        if store is None:
            return None
        name = _entry_name(key)
        entry = store.get(name)
        if entry is None:
            return None
        data = entry[_SEAL_BYTES:]
        if entry[:_SEAL_BYTES] != _seal(name, data):
            return None
        self._reserve(name, len(data))
        return data

    def put(self, key: str, data: bytes) -> None:
        store = self._opened_store()
        if store is None:
            return
        name = _entry_name(key)
        if self._reserve(name, len(data)):
            store.put(name, _seal(name, data) + data)

    def close(self) -> None:
        """Brings the cache back within its size, by dropping what was longest unused."""
        with self._lock:
            if self._store:
                self._store.close()
            self._store = None

    def _reserve(self, name: str, size: int) -> bool:
        """Counts an entry as this build's, if there is room.

        A build stores no more than the cache holds. Otherwise the last entries of a large deck would push out its
        first, and the next build would find none when it needs them.
        """
        with self._lock:
            total = self._used_bytes - self._used_sizes.get(name, 0) + size
            if total > self._most_bytes:
                return False
            self._used_sizes[name] = size
            self._used_bytes = total
            return True

    def _opened_store(self) -> "ByteStore | None":
        """Opens the store on first use, since a build of plain text never needs its library."""
        with self._lock:
            if self._store is None and self._folder is not None:
                from pnp.core.byte_store import ByteStore

                self._store = ByteStore(self._folder, self._most_bytes)
            return self._store


def _users_folder() -> Path | None:
    stated = os.environ.get("PNP_CACHE_DIR")
    if stated:
        return Path(stated).absolute()
    from platformdirs import user_cache_path

    folder = user_cache_path("pnp", appauthor=False)
    # With no home folder, it is a relative path.
    return folder if folder.is_absolute() else None


def _entry_name(key: str) -> str:
    return sha256(_program() + key.encode("utf-8", "surrogatepass")).hexdigest()[:40]


def _seal(name: str, data: bytes) -> bytes:
    """Returns the checksum that an entry starts with. An entry that is damaged, or another key's, doesn't match it."""
    checksum: int = crc32(data, crc32(name.encode()))
    return checksum.to_bytes(_SEAL_BYTES)


def _source_files() -> list[Path]:
    """Returns the paths of pnp's own Python files, in order. `Path.rglob` would take longer than reading them."""
    files: list[Path] = []
    for folder, subfolders, names in os.walk(Path(__file__).parents[1]):
        subfolders[:] = sorted(set(subfolders) - {"__pycache__", "data"})
        parent = Path(folder)
        files += [parent / name for name in sorted(names) if name.endswith(".py")]
    return files


@cache
def _program() -> bytes:
    """Returns a hash of pnp's code and the libraries' versions, since any change to them may change a result."""
    digest = sha256(sys.version.encode())
    for file in _source_files():
        digest.update(file.read_bytes())
    site_folders = set()
    for library in _LIBRARIES:
        spec = find_spec(library)
        if spec and spec.origin:
            site_folders.add(Path(spec.origin).parents[1])
    versions = sorted(record.name for folder in site_folders for record in folder.glob("*-info"))
    digest.update(repr(versions).encode())
    return digest.digest()
