"""How large a picture file says that it is."""

import io
import re
import warnings

from PIL import Image

from pnp.core.findings import Problem
from pnp.core.picture_formats import PILLOW_FORMATS, PIXEL_SUFFIXES
from pnp.core.units import PRINT_DPI, parse_length
from pnp.importing.finished.sizing import Measures
from pnp.source.stock import stock_data

PICTURE_ENDINGS = (*PIXEL_SUFFIXES, ".svg")
_ORIENTATION = 0x0112
_SIDEWAYS = (5, 6, 7, 8)
# Less is a ratio of the pixels' sides, or a mistake.
_LEAST_DPI = 50


def measures_of(data: bytes, name: str) -> Measures:
    """As the picture stands once it is turned upright."""
    if name.lower().endswith(".svg"):
        return _of_svg(data)
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=PILLOW_FORMATS) as picture:
            # A TIFF's size is given upright already.
            is_sideways = picture.format != "TIFF" and picture.getexif().get(_ORIENTATION) in _SIDEWAYS
            width, height = picture.size[::-1] if is_sideways else picture.size
            across, down = (round(float(dpi)) for dpi in picture.info.get("dpi", (0, 0)))
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, Image.DecompressionBombError) as error:
        hint = "Save it again as PNG or JPEG, or take it out of the folder."
        raise Problem("bad-picture", "is not a picture that can be read", hint) from error
    is_stated = across == down >= _LEAST_DPI and across not in stock_data("pictures")["meaningless_dpi"]
    dpi = across if is_stated else PRINT_DPI
    return Measures((width * 25.4 / dpi, height * 25.4 / dpi), dpi, is_stated)


def _of_svg(data: bytes) -> Measures:
    """A size with no unit, or in px, counts as a picture's pixels do."""
    tag = re.search(r"<svg\b[^>]*>", data.decode("utf-8", "replace"))
    stated = dict(re.findall(r"""\s(width|height|viewBox)\s*=\s*["']([^"']*)""", tag[0] if tag else ""))
    for sides in (
        [stated.get("width", ""), stated.get("height", "")],
        re.split(r"[\s,]+", stated.get("viewBox", ""))[2:4],
    ):
        if len(sides) == 2 and all(re.fullmatch(r"0*[1-9]\d{0,4}(\.\d+)?(mm|cm|in|pt|px)?", side) for side in sides):
            sides = [side + "px" if side[-1].isdigit() else side for side in sides]
            size = parse_length(sides[0]), parse_length(sides[1])
            return Measures(size, PRINT_DPI, False) if sides[0].endswith("px") else Measures(size)
    raise Problem("bad-picture", "is not an SVG that states its size", "Give it a width and height, or a viewBox.")
