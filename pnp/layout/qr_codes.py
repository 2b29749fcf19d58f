"""The `qr` layer: a QR code as black vectors, on the white margin that a reader needs."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from pnp.core.findings import Problem
from pnp.core.units import short
from pnp.elements.shapes import QrCode
from pnp.graphics.color import BLACK, WHITE
from pnp.graphics.geometry import Box, Segment, Size, rectangle, stretching, transformed
from pnp.graphics.nodes import Group, Path
from pnp.layout.fragment import Content, Context, Extent

# In modules, which are the code's small squares. The standard asks for this margin.
_QUIET_ZONE = 4
_USUAL_SIDE_MM = 25
# Phones read smaller modules poorly, and home printers blur them.
_SMALLEST_MODULE_MM = 0.3


def measure(element: QrCode, width: float | None, height: float | None, context: Context) -> Extent:
    if not element.qr:
        return Extent()
    side = height or min(width or _USUAL_SIDE_MM, _USUAL_SIDE_MM)
    return Extent(side, side, side, side)


def lay_out(element: QrCode, box: Box, context: Context) -> Content:
    """Draws the largest code that the box holds, in its middle. An empty text draws nothing."""
    if not element.qr:
        return Content()
    rows = _modules(element)
    side = box.size.shorter
    square = Box.around(box.center, Size(side, side))
    in_modules = Box(0, 0, len(rows), len(rows))
    dark = transformed(tuple(_dark_runs(rows)), stretching(in_modules, square))
    ink = Group((Path(rectangle(square), WHITE), Path(dark, BLACK)))
    least_side = len(rows) * _SMALLEST_MODULE_MM
    if side >= least_side:
        return Content(ink)
    message = f"this QR code is too fine to scan at {short(side, 1)} mm"
    hint = f"Give it {short(least_side + 0.05, 1)} mm or more, or shorten its text."
    return Content(ink, warnings=(Problem("low-resolution", message, hint, element.origin("qr")),))


def _modules(element: QrCode) -> list[Sequence[int]]:
    """Returns the rows of the code and its margin, with 1 for a dark module."""
    import segno

    try:
        code = segno.make_qr(element.qr, error="M", encoding="utf-8")
    except segno.DataOverflowError:
        message = f"a QR code can't hold these {len(element.qr):,} characters"
        hint = "Put the text on a web page, and give its address."
        raise Problem("overflow", message, hint, element.origin("qr")) from None
    return [tuple(row) for row in code.matrix_iter(border=_QUIET_ZONE)]


def _dark_runs(rows: list[Sequence[int]]) -> Iterator[Segment]:
    """Yields a rectangle for each run of dark modules. They make one path, so that no hairline shows between them."""
    for y, row in enumerate(rows):
        x = 0
        for is_dark, run in groupby(row):
            length = len(list(run))
            if is_dark:
                yield from rectangle(Box(x, y, length, 1))
            x += length
