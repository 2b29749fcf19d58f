"""A game's picture files in one check or build: checked ahead in threads, and read again rather than held."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import TYPE_CHECKING

from deflate import crc32

from pnp.core.findings import Problem
from pnp.core.picture_formats import PIXEL_SUFFIXES
from pnp.core.runtime import Runtime
from pnp.graphics.bitmaps import Bitmap
from pnp.source.folder import Folder

if TYPE_CHECKING:
    from concurrent.futures import Future

    from pnp.art.picture_files import PictureFacts

_Checksum = tuple[int, int]


class PictureReader:
    """Makes bitmaps that read their file again whenever their pixels are needed."""

    def __init__(self, folder: Folder, runtime: Runtime) -> None:
        # Not the watched folder itself, whose notes are for one thread.
        self._folder = Folder(folder.root, folder.label, folder.granted)
        self._runtime = runtime
        self._ahead: dict[str, Future[tuple[_Checksum, PictureFacts]]] = {}

    @contextmanager
    def checking_ahead(self, names: Iterable[str]) -> Iterator[None]:
        """Checks files that the block will probably ask for, in that order. A mistake is reported only if it does."""
        pictures = dict.fromkeys(name for name in names if name.lower().endswith(PIXEL_SUFFIXES))
        if self._runtime.cores == 1 or len(pictures) < 2:
            yield
            return
        with self._runtime.threads() as queue:
            self._ahead = {name: queue(partial(self._checked, name)) for name in pictures}
            try:
                yield
            finally:
                self._ahead = {}

    def _checked(self, name: str) -> "tuple[_Checksum, PictureFacts]":
        from pnp.art.picture_files import checked

        data = self._folder.read_bytes(name)
        return _checksum(data), checked(data, name, self._runtime.cache)

    def bitmap(self, data: bytes, name: str) -> Bitmap:
        from pnp.art.picture_files import bitmap_from, checked

        checksum = _checksum(data)
        facts = self._checked_ahead(name, checksum) or checked(data, name, self._runtime.cache)
        return bitmap_from(facts, partial(self._read_again, name, checksum), name)

    def _checked_ahead(self, name: str, checksum: _Checksum) -> "PictureFacts | None":
        """Returns what a thread found, if it read the same bytes and they were sound."""
        if name not in self._ahead:
            return None
        try:
            checksum_then, facts = self._ahead.pop(name).result()
        except Problem:
            return None
        return facts if checksum_then == checksum else None

    def _read_again(self, name: str, checksum: _Checksum) -> bytes:
        data = self._folder.read_bytes(name)
        if _checksum(data) != checksum:
            raise Problem("unreadable-file", f"'{name}' was changed during the build", "Build again.")
        return data


def _checksum(data: bytes) -> _Checksum:
    """This is enough to notice that a file has been saved again, and far faster than its digest."""
    return len(data), crc32(data)
