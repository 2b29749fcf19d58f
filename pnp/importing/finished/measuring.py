"""How large a picture file says that it is."""

import io
import re
import warnings

from PIL import Image

from pnp.core.findings import Problem
from pnp.core.picture_formats import PILLOW_FORMATS, PIXEL_SUFFIXES
from pnp.core.units import PRINT_DPI, parse_length
from pnp.graphics.geometry import Size
from pnp.importing.finished.sizing import Measures
from pnp.source.stock import stock_data

PICTURE_ENDINGS = (*PIXEL_SUFFIXES, ".svg")
_ORIENTATION = 0x0112
_SIDEWAYS = (5, 6, 7, 8)
# Less is a ratio of the pixels' sides, or a mistake.
_LEAST_DPI = 50
_SVG_LENGTH = re.compile(r"0*[1-9]\d{0,4}(\.\d+)?(mm|cm|in|pt|px)?")


def measures_of(data: bytes, name: str) -> Measures:
    """Measures a picture as it stands once it is turned upright."""
    if name.lower().endswith(".svg"):
        return _of_svg(data)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=PILLOW_FORMATS) as picture:
            # A TIFF's size is given upright already.
            is_sideways = picture.format != "TIFF" and picture.getexif().get(_ORIENTATION) in _SIDEWAYS
            pixels = Size(*picture.size)
            across, down = (round(float(dpi)) for dpi in picture.info.get("dpi", (0, 0)))
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, Image.DecompressionBombError) as error:
        hint = "Save it again as PNG or JPEG, or take it out of the folder."
        raise Problem("bad-picture", "is not a picture that can be read", hint) from error
    is_stated = across == down >= _LEAST_DPI and across not in stock_data("pictures")["meaningless_dpi"]
    dpi = across if is_stated else PRINT_DPI
    size = Size(pixels.width * 25.4 / dpi, pixels.height * 25.4 / dpi)
    return Measures(size.turned if is_sideways else size, dpi, is_stated)


def _of_svg(data: bytes) -> Measures:
    """Measures an SVG by its width and height, or else its viewBox. No unit, or px, counts as a picture's pixels do."""
    tag = re.search(r"<svg\b[^>]*>", data.decode("utf-8", "replace"))
    attributes = dict(re.findall(r"""\s(width|height|viewBox)\s*=\s*["']([^"']*)""", tag[0] if tag else ""))
    stated_sides = [attributes.get("width", ""), attributes.get("height", "")]
    view_box_sides = re.split(r"[\s,]+", attributes.get("viewBox", ""))[2:4]
    for sides in (stated_sides, view_box_sides):
        if len(sides) == 2 and all(map(_SVG_LENGTH.fullmatch, sides)):
            width, height = (side + "px" if side[-1].isdigit() else side for side in sides)
            size = Size(parse_length(width), parse_length(height))
            return Measures(size, PRINT_DPI, is_stated=False) if width.endswith("px") else Measures(size)
    raise Problem("bad-picture", "is not an SVG that states its size", "Give it a width and height, or a viewBox.")
