"""Bitmaps in a PDF. A JPEG or PNG that needs no change goes in as it is, and any other is packed without loss."""

from functools import partial
from typing import TYPE_CHECKING, Any

import deflate

from pnp.core.disk_cache import DiskCache
from pnp.graphics.bitmaps import Bitmap, Original
from pnp.graphics.geometry import IDENTITY, Matrix
from pnp.graphics.picture_bytes import bare_profile, png_rows
from pnp.output.pdf_objects import PdfObjects

if TYPE_CHECKING:
    import PIL.Image

_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
# PNG's mark for a row that is stored as its difference from the row above.
_FROM_ABOVE = 2
# Higher levels take several times as long, and gain little on a photograph.
_LEVEL = 1


class PdfPictures:
    def __init__(self, objects: PdfObjects, cache: DiskCache, is_for_pdfium: bool) -> None:
        """A file that is only rendered and dropped needs no packing, and PDFium follows profiles coarsely."""
        self._objects, self._cache, self._is_for_pdfium = objects, cache, is_for_pdfium
        self.profiles: dict[bytes, Any] = {}

    def _original(self, bitmap: Bitmap) -> Original | None:
        return None if self._is_for_pdfium and bitmap.original and bitmap.original.profile else bitmap.original

    def upright(self, bitmap: Bitmap) -> Matrix:
        """What turns the stored picture upright, in a square with y down."""
        return original.upright if (original := self._original(bitmap)) else IDENTITY

    def add(self, bitmap: Bitmap) -> Any:
        size, original = (bitmap.width, bitmap.height), self._original(bitmap)
        if original and original.is_jpeg:
            entries = _entries(original.stored_size(*size), bitmap.channels) | {"Filter": "/DCTDecode"}
            reference = self._objects.add(entries | self._color_space(original.profile))
            self._objects.slow_streams([reference], lambda: [original.read()])
        elif original:
            reference = self._objects.add(_entries(size, bitmap.channels) | _packing(size, bitmap.channels))
            self._objects.slow_streams([reference], lambda: [png_rows(original.read())])
        else:
            masks = [self._objects.add(self._own_entries(size, 1))] if bitmap.has_alpha else []
            reference = self._objects.add(
                self._own_entries(size, bitmap.channels) | dict(zip(["SMask"], masks, strict=False))
            )
            self._objects.slow_streams([reference, *masks], partial(self._streams, bitmap))
        return reference

    def _own_entries(self, size: tuple[int, int], channels: int) -> dict[str, Any]:
        return _entries(size, channels) | ({} if self._is_for_pdfium else _packing(size, channels))

    def _color_space(self, profile: bytes) -> dict[str, Any]:
        if profile and profile not in self.profiles:
            self.profiles[profile] = self._objects.stream(bare_profile(profile), {"N": 3, "Alternate": "/DeviceRGB"})
        return {"ColorSpace": ["/ICCBased", self.profiles[profile]]} if profile else {}

    def _streams(self, bitmap: Bitmap) -> list[bytes]:
        """Its colours, and any alpha."""
        if self._is_for_pdfium:
            return [plane.tobytes() for plane in _planes(bitmap)]
        keys = [f"{plane} {bitmap.digest}" for plane in ("colours", "alpha")[: 1 + bitmap.has_alpha]]
        if len(streams := [data for key in keys if (data := self._cache.get(key))]) < len(keys):
            streams = [_packed(plane) for plane in _planes(bitmap)]
            for key, data in zip(keys, streams, strict=True):
                self._cache.put(key, data)
        return streams


def _entries(size: tuple[int, int], channels: int) -> dict[str, Any]:
    kind = {"Type": "/XObject", "Subtype": "/Image"}
    return kind | {"Width": size[0], "Height": size[1], "BitsPerComponent": 8, "ColorSpace": _SPACES[channels]}


def _packing(size: tuple[int, int], channels: int) -> dict[str, Any]:
    """As a PNG's rows are packed."""
    return {"Filter": "/FlateDecode", "DecodeParms": {"Predictor": 15, "Colors": channels, "Columns": size[0]}}


def _planes(bitmap: Bitmap) -> "list[PIL.Image.Image]":
    picture = bitmap.picture()
    return [picture.convert(picture.mode[:-1]), picture.getchannel("A")] if bitmap.has_alpha else [picture]


def _packed(picture: "PIL.Image.Image") -> bytes:
    from PIL import Image, ImageChops

    row, strip = picture.width * len(picture.mode), max(1, 1_000_000 // picture.width)
    rows = bytearray()
    # In strips, so that a large picture is not held four times over. Above the first row lie zeros.
    for top in range(0, picture.height, strip):
        bottom = min(picture.height, top + strip)
        own, above = (picture.crop((0, top - up, picture.width, bottom - up)) for up in (0, 1))
        marked = Image.new("L", (1 + row, own.height), _FROM_ABOVE)
        marked.paste(Image.frombytes("L", (row, own.height), ImageChops.subtract_modulo(own, above).tobytes()), (1, 0))
        rows += marked.tobytes()
    return bytes(deflate.zlib_compress(rows, _LEVEL))
