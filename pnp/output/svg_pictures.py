"""Bitmaps as the elements of an SVG file. Only the last few are remembered, since each is as large as its file."""

import base64
import io
import threading

from pnp.core.disk_cache import DiskCache
from pnp.graphics.bitmaps import Bitmap, Original
from pnp.graphics.geometry import IDENTITY, chain, scaling

_MOST_BYTES = 16_000_000


class SvgPictures:
    """Encodes pictures, on any thread."""

    def __init__(self, cache: DiskCache) -> None:
        self._cache = cache
        self._lock = threading.Lock()
        # The one used longest ago comes first.
        self._recent: dict[str, bytes] = {}

    def element(self, bitmap: Bitmap, name: str) -> bytes:
        """Returns the picture's `image` element, which is as many units wide and high as the bitmap has pixels."""
        element = self._recent.get(name) or self._made(bitmap, name)
        with self._lock:
            self._recent.pop(name, None)
            while self._recent and sum(map(len, self._recent.values())) > _MOST_BYTES:
                del self._recent[next(iter(self._recent))]
            self._recent[name] = element
        return element

    def _made(self, bitmap: Bitmap, name: str) -> bytes:
        original = bitmap.original
        geometry = f'width="{bitmap.width}" height="{bitmap.height}"'
        kind = "png"
        # Few programs besides browsers follow a profile, so it is applied here.
        if not original or original.profile:
            data = self._cache.made(f"png file {bitmap.digest}", lambda: _as_png(bitmap))
        else:
            data = original.read()
            if original.is_jpeg:
                kind = "jpeg"
                geometry = _jpeg_geometry(bitmap, original)
        start = f'<image id="{name}" {geometry} xlink:href="data:image/{kind};base64,'
        return b'%b%b"/>' % (start.encode(), base64.b64encode(data))


def _jpeg_geometry(bitmap: Bitmap, original: Original) -> str:
    """Returns the attributes for the size at which a JPEG is stored, and for the turn that sets it upright."""
    width, height = original.stored_size(bitmap.width, bitmap.height)
    size = f'width="{width}" height="{height}"'
    if original.upright == IDENTITY:
        return size
    matrix = chain(scaling(1 / width, 1 / height), original.upright, scaling(bitmap.width, bitmap.height))
    numbers = " ".join(str(round(number)) for number in matrix)
    return f'{size} transform="matrix({numbers})"'


def _as_png(bitmap: Bitmap) -> bytes:
    file = io.BytesIO()
    bitmap.picture().save(file, "PNG", compress_level=3)
    return file.getvalue()
