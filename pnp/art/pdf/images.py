"""Reads a PDF's pictures as bitmaps."""

import io
from typing import Any

import pikepdf
from PIL import Image, ImageChops

from pnp.art.pdf.colors import Colors, is_process
from pnp.art.pdf.probing import rendered, scrap_page
from pnp.art.picture_files import read_picture
from pnp.art.pictures import bitmap_of, tinted
from pnp.core import limits
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color


def read_image(image: Any, stencil_color: Color, colors: Colors, pdf: pikepdf.Pdf) -> Bitmap:
    """Returns the picture with its mask applied. A stencil has no colour of its own, and gets `stencil_color`."""
    parts = [part for part in (image, image.get("/SMask"), image.get("/Mask")) if isinstance(part, pikepdf.Stream)]
    width = max(int(part["/Width"]) for part in parts)
    height = max(int(part["/Height"]) for part in parts)
    if width * height > limits.PICTURE_PIXELS:
        raise limits.exceeded("the number of pixels in a picture", limits.PICTURE_PIXELS, "Scale the picture down.")
    is_altered = any(key in image for key in ("/SMask", "/Mask", "/Decode"))
    if _is_jpeg(image) and not is_altered and colors.is_direct(image.ColorSpace):
        bitmap = read_picture(image.read_raw_bytes(), "the embedded picture")
        if bitmap.original and bitmap.original.is_plain_jpeg:
            return bitmap
    picture = rendered(scrap_page(f"{width} 0 0 {height} 0 0 cm /R Do", {"XObject": image}, width, height, pdf))
    bitmap = bitmap_of(picture, _inks(image, picture.size))
    return tinted(bitmap, stencil_color) if image.get("/ImageMask") else bitmap


def _is_jpeg(image: Any) -> bool:
    return image.get("/Filter") in ("/DCTDecode", ["/DCTDecode"])


def _inks(image: Any, size: tuple[int, int]) -> Image.Image | None:
    """Returns the inks of a CMYK picture. Returns None for any other, and for one that only PDFium can decode."""
    space = image.get("/ColorSpace")
    is_indexed = isinstance(space, pikepdf.Array) and space[0] == "/Indexed"
    if not is_process(space[1] if is_indexed else space):
        return None
    try:
        inks = pikepdf.PdfImage(image).as_pil_image() if is_indexed else _stored_inks(image)
    except (pikepdf.PdfError, OSError, ValueError, NotImplementedError, pikepdf.UnsupportedImageTypeError):
        return None
    if inks is None or inks.mode != "CMYK":
        return None
    # /Decode gives, for each plate, the ink that its lowest and its highest level stand for.
    ends = [float(end) for end in image.get("/Decode", ())]
    if len(ends) == 8:
        ranges = zip(ends[::2], ends[1::2], strict=True)
        inks = inks.point([round(255 * low + (high - low) * level) for low, high in ranges for level in range(256)])
    return inks.resize(size, Image.Resampling.BILINEAR)


def _stored_inks(image: Any) -> Image.Image | None:
    if _is_jpeg(image):
        # Pillow takes every CMYK JPEG as inverted, where a PDF says so in /Decode.
        return ImageChops.invert(Image.open(io.BytesIO(image.read_raw_bytes()), formats=["JPEG"]))
    bits = image.get("/BitsPerComponent")
    if bits not in (8, 16):
        return None
    high_bytes = image.read_bytes(pikepdf.StreamDecodeLevel.all)[:: bits // 8]
    return Image.frombytes("CMYK", (int(image.Width), int(image.Height)), high_bytes)
