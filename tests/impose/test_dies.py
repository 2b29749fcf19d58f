"""A die's back page, which a shop lays behind its front."""

import io

import pikepdf
import pytest

import pnp
from pnp.core.runtime import PLAIN
from pnp.core.units import PT
from pnp.graphics.drawing import Die
from pnp.graphics.geometry import Box, apply, polyline, rectangle
from pnp.output.pdf import PdfFile
from pnp.output.pdfx import Condition, write_pdfx
from pnp.pipeline.press_choice import separator_for
from pnp.press.finishing import from_behind


def points_by_ink(page):
    """Reads the points of each spot colour's lines, in mm from the page's top left."""
    points = {}
    for operands, operator in pikepdf.parse_content_stream(page):
        if str(operator) == "cm":
            matrix = tuple(map(float, operands))
        elif str(operator) == "CS":
            ink = points.setdefault(str(page.Resources.ColorSpace[operands[0]][1]), [])
        elif str(operator) in ("m", "l"):
            x, y = apply(matrix, tuple(map(float, operands)))
            ink.append(pytest.approx((x * PT, (float(page.MediaBox[3]) - y) * PT), abs=0.01))
    return points


def test_creases_are_mirrored_with_the_cuts_on_a_back():
    front = Die(100, 60, rectangle(Box(10, 5, 30, 20)), polyline([(15, 5), (20, 25)]))
    separator = separator_for(pnp.Options())
    condition = Condition("Test", separator.inks, separator.bitmap, separator.ramp)
    out = io.BytesIO()
    write_pdfx(PdfFile(out, PLAIN), [front, from_behind(front)], 0, "Die", "en", condition)
    with pikepdf.open(out) as pdf:
        on_front, on_back = map(points_by_ink, pdf.pages)
    assert on_front == {"/CutContour": [(10, 5), (40, 5), (40, 25), (10, 25)], "/Crease": [(15, 5), (20, 25)]}
    assert on_back == {"/CutContour": [(90, 5), (60, 5), (60, 25), (90, 25)], "/Crease": [(85, 5), (80, 25)]}
