"""Bitmaps in a PDF. A JPEG or PNG that needs no change goes in as it is, and any other is packed without loss."""

from functools import partial
from typing import TYPE_CHECKING, Any

import deflate

from pnp.core.disk_cache import DiskCache
from pnp.graphics.bitmaps import Bitmap, Original
from pnp.graphics.geometry import IDENTITY, Matrix
from pnp.graphics.picture_bytes import bare_profile, png_rows
from pnp.output.pdf_objects import PdfObjects, Reference

if TYPE_CHECKING:
    import PIL.Image

_SPACES = {1: "/DeviceGray", 3: "/DeviceRGB", 4: "/DeviceCMYK"}
# PNG's mark for a row that is stored as its difference from the row above.
_FROM_ABOVE = 2
# Higher levels take several times as long, and gain little on a photograph.
_COMPRESSION_LEVEL = 1
_PIXELS_IN_STRIP = 1_000_000


class PdfPictures:
    """The pictures of one file."""

    def __init__(self, objects: PdfObjects, cache: DiskCache, is_for_pdfium: bool) -> None:
        """A file that `is_for_pdfium` is only rendered and dropped, so its pictures need no packing."""
        self._objects = objects
        self._cache = cache
        self._is_for_pdfium = is_for_pdfium
        # The reference to each colour profile in the file.
        self.profiles: dict[bytes, Reference] = {}

    def _original(self, bitmap: Bitmap) -> Original | None:
        """Returns the picture's own file, if that can go in as it is."""
        # PDFium follows profiles coarsely, so it gets pixels to which the profile has been applied.
        if self._is_for_pdfium and bitmap.original and bitmap.original.profile:
            return None
        return bitmap.original

    def upright(self, bitmap: Bitmap) -> Matrix:
        """Returns the transform that turns the stored picture upright, in a square with y down."""
        original = self._original(bitmap)
        return original.upright if original else IDENTITY

    def add(self, bitmap: Bitmap) -> Reference:
        """Adds the picture, and returns a reference to it. Its data is read only as the file ends."""
        original = self._original(bitmap)
        if original is None:
            return self._add_pixels(bitmap)
        if original.is_jpeg:
            return self._add_jpeg(bitmap, original)
        return self._add_png(bitmap, original)

    def _add_jpeg(self, bitmap: Bitmap, original: Original) -> Reference:
        width, height = original.stored_size(bitmap.width, bitmap.height)
        entries = _image_entries(width, height, bitmap.channels) | {"Filter": "/DCTDecode"}
        if original.profile:
            entries["ColorSpace"] = ["/ICCBased", self._profile(original.profile)]
        reference = self._objects.add(entries)
        self._objects.late_streams([reference], lambda: [original.read()])
        return reference

    def _add_png(self, bitmap: Bitmap, original: Original) -> Reference:
        entries = _image_entries(bitmap.width, bitmap.height, bitmap.channels)
        reference = self._objects.add(entries | _png_filter(bitmap.width, bitmap.channels))
        self._objects.late_streams([reference], lambda: [png_rows(original.read())])
        return reference

    def _add_pixels(self, bitmap: Bitmap) -> Reference:
        entries = self._plane_entries(bitmap, bitmap.channels)
        masks = []
        if bitmap.has_alpha:
            entries["SMask"] = self._objects.add(self._plane_entries(bitmap, channels=1))
            masks.append(entries["SMask"])
        reference = self._objects.add(entries)
        self._objects.late_streams([reference, *masks], partial(self._plane_streams, bitmap))
        return reference

    def _plane_entries(self, bitmap: Bitmap, channels: int) -> dict[str, Any]:
        entries = _image_entries(bitmap.width, bitmap.height, channels)
        return entries if self._is_for_pdfium else entries | _png_filter(bitmap.width, channels)

    def _profile(self, profile: bytes) -> Reference:
        if profile not in self.profiles:
            self.profiles[profile] = self._objects.stream(bare_profile(profile), {"N": 3, "Alternate": "/DeviceRGB"})
        return self.profiles[profile]

    def _plane_streams(self, bitmap: Bitmap) -> list[bytes]:
        """Returns the data of the picture's colours, and of its alpha if it has one."""
        if self._is_for_pdfium:
            return [plane.tobytes() for plane in _planes(bitmap)]
        keys = [f"colours {bitmap.digest}"]
        if bitmap.has_alpha:
            keys.append(f"alpha {bitmap.digest}")
        cached = [data for data in map(self._cache.get, keys) if data]
        if len(cached) == len(keys):
            return cached
        streams = [_packed(plane) for plane in _planes(bitmap)]
        for key, data in zip(keys, streams, strict=True):
            self._cache.put(key, data)
        return streams


def _image_entries(width: int, height: int, channels: int) -> dict[str, Any]:
    return {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": width,
        "Height": height,
        "BitsPerComponent": 8,
        "ColorSpace": _SPACES[channels],
    }


def _png_filter(width: int, channels: int) -> dict[str, Any]:
    """Returns the entries which say that the rows are packed as a PNG's are."""
    return {"Filter": "/FlateDecode", "DecodeParms": {"Predictor": 15, "Colors": channels, "Columns": width}}


def _planes(bitmap: Bitmap) -> "list[PIL.Image.Image]":
    """Returns the picture's colours, and its alpha if it has one."""
    picture = bitmap.picture()
    if not bitmap.has_alpha:
        return [picture]
    return [picture.convert(picture.mode.removesuffix("A")), picture.getchannel("A")]


def _packed(picture: "PIL.Image.Image") -> bytes:
    """Packs the pixels as a PNG would, with each row stored as its difference from the one above."""
    from PIL import Image, ImageChops

    row_bytes = picture.width * len(picture.mode)
    # It is done in strips, so that a large picture is not held four times over.
    strip_height = max(1, _PIXELS_IN_STRIP // picture.width)
    rows = bytearray()
    for top in range(0, picture.height, strip_height):
        bottom = min(picture.height, top + strip_height)
        strip = picture.crop((0, top, picture.width, bottom))
        # Above the first row lie zeros.
        above = picture.crop((0, top - 1, picture.width, bottom - 1))
        differences = ImageChops.subtract_modulo(strip, above).tobytes()
        marked = Image.new("L", (1 + row_bytes, strip.height), _FROM_ABOVE)
        marked.paste(Image.frombytes("L", (row_bytes, strip.height), differences), (1, 0))
        rows += marked.tobytes()
    return bytes(deflate.zlib_compress(rows, _COMPRESSION_LEVEL))
