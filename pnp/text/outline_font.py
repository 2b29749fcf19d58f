"""A TrueType file made from outlines, for a bold or italic that no font file holds."""

import io
from collections.abc import Iterable

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen

from pnp.graphics.geometry import Outline
from pnp.graphics.nodes import Typeface

_UNITS_IN_AN_EM = 1000
_LARGEST_CURVE_ERROR = 0.5


def outline_font(font: Typeface, glyphs: Iterable[int]) -> bytes:
    """Returns a font file in which each glyph keeps its number, and those not asked for are empty."""
    wanted = {0, *glyphs}
    names = [".notdef", *(f"g{number}" for number in range(1, max(wanted) + 1))]
    builder = FontBuilder(_UNITS_IN_AN_EM)
    # The same input must give the same bytes.
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({})
    builder.setupGlyf(
        {name: _glyph(font.outline(number) if number in wanted else ()) for number, name in enumerate(names)}
    )
    shapes = builder.font["glyf"]
    builder.setupHorizontalMetrics(
        {name: (round(font.advance(number)), getattr(shapes[name], "xMin", 0)) for number, name in enumerate(names)}
    )
    metrics = font.metrics()
    builder.setupHorizontalHeader(ascent=round(metrics["ascent"]), descent=round(metrics["descent"]))
    builder.setupNameTable({"psName": font.name})
    builder.setupPost(keepGlyphNames=False)
    file = io.BytesIO()
    builder.save(file)
    return file.getvalue()


def _glyph(outline: Outline) -> object:
    glyph = TTGlyphPen(None)
    pen = Cu2QuPen(glyph, _LARGEST_CURVE_ERROR)
    draw = {"M": pen.moveTo, "L": pen.lineTo, "C": pen.curveTo, "Z": pen.closePath}
    for verb, numbers in outline:
        draw[verb](*zip(numbers[::2], numbers[1::2], strict=True))
    return glyph.glyph()
