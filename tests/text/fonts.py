"""Fonts for tests: tiny ones made here, and real ones from the development packages."""

import io
import json
from functools import cache
from importlib.resources import files

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import newTable
from fontTools.ttLib.tables.sbixGlyph import Glyph
from fontTools.ttLib.tables.sbixStrike import Strike
from PIL import Image, ImageChops

from tests.support import deck, picture_bytes

PACKAGES = {"he": "heebo", "ar": "noto_sans_arabic", "th": "noto_sans_thai", "hi": "noto_sans_devanagari"}
RED, BLUE = (255, 0, 0), (0, 0, 255)


@cache
def real_font(language):
    (file,) = (files(f"fontpkg_{PACKAGES[language]}") / "files").iterdir()
    return file.read_bytes()


def _box(left, bottom, right, top):
    pen = TTGlyphPen(None)
    pen.moveTo((left, bottom))
    for point in [(left, top), (right, top), (right, bottom)]:
        pen.lineTo(point)
    pen.closePath()
    return pen.glyph()


def _builder(characters, width=800, ascent=800, more=None):
    """Each character is a box 0.8 em high, in an advance of 1 em."""
    names = {ord(character): f"u{ord(character):x}" for character in sorted(set(characters))}
    shapes = {".notdef": TTGlyphPen(None).glyph()} | {name: _box(0, 0, width, 800) for name in names.values()}
    shapes |= more or {}
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(list(shapes))
    builder.setupCharacterMap(names)
    builder.setupGlyf(shapes)
    builder.setupHorizontalMetrics({name: (1000, getattr(shape, "xMin", 0)) for name, shape in shapes.items()})
    builder.setupHorizontalHeader(ascent=ascent, descent=-200)
    builder.setupNameTable({"familyName": "Boxes", "styleName": "Regular", "psName": f"Boxes{width}"})
    builder.setupOS2()
    builder.setupPost()
    return builder


def _saved(builder):
    builder.save(data := io.BytesIO())
    return data.getvalue()


def box_font(characters, **sizes):
    return _saved(_builder(characters, **sizes))


def color_font(kind):
    """Its 🔥 and ♥ are red above and blue below, and 👩, a joiner and 🚀 make one glyph."""
    halves = {"top": _box(0, 400, 800, 800), "bottom": _box(0, 0, 800, 400), "joined": _box(0, 0, 800, 800)}
    builder = _builder("🔥♥👩🚀\u200d", more=halves)
    builder.addOpenTypeFeatures("feature liga { sub u1f469 u200d u1f680 by joined; } liga;")
    font, colored = builder.font, ["u2665", "u1f525"]
    if kind == "svg":
        rectangles = '<path d="M0-800h800v400H0z" fill="red"/><path d="M0-400h800V0H0z" fill="blue"/>'
        font["SVG "] = newTable("SVG ")
        font["SVG "].docList = [
            (f'<svg xmlns="http://www.w3.org/2000/svg"><g id="glyph{number}">{rectangles}</g></svg>', number, number)
            for number in map(font.getGlyphID, colored)
        ]
    elif kind == "sbix":
        picture = Image.new("RGB", (80, 80), RED)
        picture.paste(BLUE, (0, 40, 80, 80))
        font["sbix"], strike = newTable("sbix"), Strike(ppem=100)
        strike.glyphs = {name: Glyph(name, graphicType="png ", imageData=picture_bytes(picture)) for name in colored}
        font["sbix"].strikes = {100: strike}
    else:
        stops = {"ColorStop": [(0.49, 1), (0.51, 0)]}
        ramp = {"Format": 4, "ColorLine": stops, "x0": 0, "y0": 0, "x1": 0, "y1": 800, "x2": 800, "y2": 0}
        paint = [("top", 0), ("bottom", 1)] if kind == "layers" else {"Format": 10, "Glyph": "joined", "Paint": ramp}
        builder.setupCOLR(dict.fromkeys(colored, paint))
        builder.setupCPAL([[(1, 0, 0, 1), (0, 0, 1, 1)]])
    return _saved(builder)


def card(folder, text, keys="", fonts=None, more="", box="[6, 6, 51, 70]", kind="text", language="en", files=None):
    """One card of format 2 that shows the text. Its layer is on line 2, and `more` starts on line 5 of game.yaml."""
    named = ", ".join(f"{name}: {name}.ttf" for name in fonts or ())
    return deck(
        folder,
        f"- id: imp\n  words: {json.dumps(text, ensure_ascii=False)}",
        f'- {{{kind}: "{{{{ words }}}}", box: {box}{keys and ", " + keys.rstrip(", ")}}}',
        more=f"{more}\nlanguages: [{language}]\nfonts: {{{named}}}",
        files={f"{name}.ttf": data for name, data in (fonts or {}).items()} | (files or {}),
    )


def box_of(picture, color, dots=4):
    """Left, top, right and bottom of the pixels near that colour, in mm. None if there are none."""
    red, green, blue = ImageChops.difference(picture, Image.new("RGB", picture.size, color)).split()
    box = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda level: 255 * (level < 60)).getbbox()
    return box and [edge / dots for edge in box]
