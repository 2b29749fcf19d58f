"""Bitmaps as the elements of an SVG file. Only the last few are remembered, since each is as large as its file."""

import base64
import io
import threading

from pnp.core.disk_cache import DiskCache
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.geometry import IDENTITY, chain, scaling

_MOST_BYTES = 16_000_000


class SvgPictures:
    def __init__(self, cache: DiskCache) -> None:
        self._cache, self._lock = cache, threading.Lock()
        # The one used longest ago comes first.
        self._recent: dict[str, bytes] = {}

    def element(self, bitmap: Bitmap, name: str) -> bytes:
        """It is as many units wide and high as the bitmap has pixels."""
        element = self._recent.get(name) or self._made(bitmap, name)
        with self._lock:
            self._recent.pop(name, None)
            while self._recent and sum(map(len, self._recent.values())) > _MOST_BYTES:
                del self._recent[next(iter(self._recent))]
            self._recent[name] = element
        return element

    def _made(self, bitmap: Bitmap, name: str) -> bytes:
        original, (width, height), turn = bitmap.original, (bitmap.width, bitmap.height), ""
        # Few programs besides browsers follow a profile.
        if not original or original.profile:
            kind, data = "png", self._cache.made(f"png file {bitmap.digest}", lambda: _as_png(bitmap))
        elif not original.is_jpeg:
            kind, data = "png", original.read()
        else:
            kind, data = "jpeg", original.read()
            width, height = original.stored_size(width, height)
            if original.upright != IDENTITY:
                matrix = chain(scaling(1 / width, 1 / height), original.upright, scaling(bitmap.width, bitmap.height))
                turn = f' transform="matrix({" ".join(str(round(value)) for value in matrix)})"'
        start = f'<image id="{name}" width="{width}" height="{height}"{turn} xlink:href="data:image/{kind};base64,'
        return b'%b%b"/>' % (start.encode(), base64.b64encode(data))


def _as_png(bitmap: Bitmap) -> bytes:
    bitmap.picture().save(file := io.BytesIO(), "PNG", compress_level=3)
    return file.getvalue()
