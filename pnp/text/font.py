"""One font file through HarfBuzz: shaping, outlines and subsets."""

import re
import struct
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from operator import attrgetter
from typing import Any

import uharfbuzz as hb

from pnp.core.findings import Problem
from pnp.core.font_formats import BAD_FONT_HINT, unpacked_font
from pnp.graphics.color import Color
from pnp.graphics.drawing import Glyph, Group, Node, Shaped, digest_of
from pnp.graphics.geometry import Outline, scaling, transformed
from pnp.graphics.pen import OutlinePen
from pnp.text.scripts import FIRST_COMPLEX, has

# Ligatures spoil letter-spacing, and some fonts turn -> or 1/2 into signs that nobody typed.
_FEATURES = {"kern": True, "liga": False, "clig": False, "calt": False}
_WITH_LIGATURES = _FEATURES | {"liga": True, "clig": True}
# A line's room above and below its baseline where no font states it, in ems. Capitals come out in its middle.
USUAL_EXTENT = 0.9, 0.2
_OUTLINE_TABLES, _COLOR_TABLES = {"glyf", "CFF ", "CFF2"}, {"COLR", "CBDT", "sbix", "SVG "}
LIGHTEST_BOLD = 600
# For a bold or italic that the font lacks: the ems added to a stem, and how far a letter leans for its height.
_THICKENING = 0.035
_SLANT = 0.2
# A symbol font, such as one of dice, keeps the sign for each key this far above the key's own code.
_SYMBOL_OFFSET = 0xF000
# HarfBuzz looks at no more neighbours than this.
_CONTEXT = 5
# OpenType features, each with its value.
Features = tuple[tuple[str, int], ...]
# Draws a glyph of a HarfBuzz colour font, in text of that colour. None if the glyph is a plain outline.
PaintGlyph = Callable[[Any, int, Color], Node | None]


_CLUSTER, _NUMBER, _POSITION, _ADVANCE = map(attrgetter, ("cluster", "codepoint", "position", "advance"))


class _Glyphs(dict[tuple[int, tuple[int, ...], str], Glyph]):
    """By number, position and text. The same few hundred kerned glyphs make up every word."""

    def __init__(self, scale: float) -> None:
        self._scale = scale

    def __missing__(self, key: tuple[int, tuple[int, ...], str]) -> Glyph:
        number, (dx, dy, advance, _), text = key
        self[key] = Glyph(number, advance * self._scale, dx * self._scale, dy * self._scale, text)
        return self[key]


class Font:
    is_blank = False

    def __init__(
        self,
        data: bytes,
        file: str,
        weight: float,
        paint_glyph: PaintGlyph,
        thickens: bool = False,
        slants: bool = False,
    ) -> None:
        """`weight` sets the axis of a variable font, and means nothing to a static one.

        With `thickens` and `slants`, a font that is not bold or italic itself is made so.
        """
        data = unpacked_font(data, file)
        self._face = hb.Face(data)
        tags = set(self._face.table_tags) if data[:4] in (b"\0\1\0\0", b"OTTO", b"true", b"ttcf") else set()
        if not tags & {*_OUTLINE_TABLES, "CBDT", "sbix"} or not self._face.glyph_count or not self._face.unicodes:
            raise Problem("bad-font", f"'{file}' is not a font that can be read", BAD_FONT_HINT)
        self._font = hb.Font(self._face)
        self._is_cff = "glyf" not in tags
        self.has_color, self._paint_glyph = bool(tags & _COLOR_TABLES), paint_glyph
        self._scale = 1000 / self._face.upem
        self._weight = 0.0
        for axis in self._face.axis_infos:
            if axis.tag == "wght":
                self._weight = min(max(weight, axis.min_value), axis.max_value)
                self._font.set_variations({"wght": self._weight})
        name = re.sub(r"[^A-Za-z0-9-]", "", self._face.get_name(6) or "") or "Font"
        self.name = f"{name}-{self._weight:.0f}" if self._weight else name
        self._made_style = "" if self.has_color else self._make_style(thickens, slants)
        self.name += self._made_style
        self.digest = digest_of(f"{digest_of(data)} {self._weight}{self._made_style}")
        extents = self._font.get_font_extents("ltr")
        own: tuple[float, float] = extents.ascender / self._face.upem, -extents.descender / self._face.upem
        # A line's room above and below its baseline, in ems.
        self.ascent, self.descent = own if extents.ascender > 0 else USUAL_EXTENT
        self.characters = _characters(self._font)
        # Those that need no thought of script, direction or hyphens.
        self.simple_characters = frozenset([one for one in self.characters if one < FIRST_COMPLEX]) - {"\u00ad"}
        self._glyphs = _Glyphs(self._scale)
        self._outlines: dict[int, Outline] = {}
        self._pictures: dict[tuple[int, Color], Node | None] = {}
        self._small_caps: dict[str, bool] = {}

    def _make_style(self, thickens: bool, slants: bool) -> str:
        """Returns the ending that the font's name gets for what was done."""
        ending = ""
        if thickens and not self._weight and self._font.get_style_value(hb.StyleTag.WEIGHT) < LIGHTEST_BOLD:
            self._font.synthetic_bold = (_THICKENING, _THICKENING / 2, False)
            ending += "-Thickened"
        if slants and not self._font.get_style_value(hb.StyleTag.ITALIC):
            self._font.synthetic_slant = _SLANT
            ending += "-Slanted"
        return ending

    def has_small_caps(self, letter: str) -> bool:
        if letter not in self._small_caps:
            usual, small = (self.shape(letter, "und", features=(("smcp", value),)) for value in (0, 1))
            self._small_caps[letter] = usual.glyphs != small.glyphs
        return self._small_caps[letter]

    def shape(
        self,
        text: str,
        language: str,
        is_spaced: bool = False,
        features: Features = (),
        is_rtl: bool = False,
        context: tuple[str, str] | None = None,
    ) -> Shaped:
        """The glyphs come from left to right. `context` is the text before and after, which letters may join."""
        buffer, skipped = hb.Buffer(), 0
        chosen: Mapping[str, int] = _FEATURES if is_spaced else _WITH_LIGATURES
        if context:
            before, after = context[0][-_CONTEXT:], context[1][:_CONTEXT]
            buffer.add_codepoints(list(map(ord, before + text + after)), skipped := len(before), len(text))
            buffer.flags, buffer.direction = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES, "rtl" if is_rtl else "ltr"
            # Other scripts, and emoji, are misspelt without their ligatures and contextual forms.
            chosen = {} if self.has_color or has("joined", text) or has("tall", text) else chosen
        else:
            buffer.add_codepoints(list(map(ord, text)))
        buffer.language = language
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, {**chosen, **dict(features)} if features else chosen)
        infos, known = buffer.glyph_infos, self._glyphs
        if not infos:
            return Shaped(self, text, (), 0, is_rtl)
        starts = list(map(_CLUSTER, infos))
        texts: Iterable[str] = text
        if starts != list(range(len(text))):
            texts = _cluster_texts(text, [start - skipped for start in starts])
        keys = zip(map(_NUMBER, infos), map(_POSITION, buffer.glyph_positions), texts, strict=True)
        glyphs = tuple(map(known.__getitem__, keys))
        return Shaped(self, text, glyphs, sum(map(_ADVANCE, glyphs)) / 1000, is_rtl)

    def advance(self, glyph: int) -> float:
        return float(self._font.get_glyph_h_advance(glyph) * self._scale)

    def outline(self, glyph: int) -> Outline:
        if glyph not in self._outlines:
            pen = OutlinePen()
            self._font.draw_glyph_with_pen(glyph, pen)
            self._outlines[glyph] = transformed(tuple(pen.segments), scaling(self._scale, self._scale))
        return self._outlines[glyph]

    def glyph_extent(self, glyph: int) -> tuple[float, float]:
        """The heights of its top and its bottom."""
        at = self._font.get_glyph_extents(glyph)
        return (at.y_bearing * self._scale, (at.y_bearing + at.height) * self._scale) if at else (0, 0)

    def picture(self, glyph: int, color: Color) -> Node | None:
        """A colour glyph, in thousandths of an em with y down."""
        if (glyph, color) not in self._pictures:
            node = self._paint_glyph(self._font, glyph, color)
            self._pictures[glyph, color] = node and Group((node,), scaling(self._scale, self._scale), shared=True)
        return self._pictures[glyph, color]

    def metrics(self) -> dict[str, float]:
        extents = self._font.get_font_extents("ltr")
        corners = struct.unpack(">4h", self._face.reference_table("head").data[36:44])
        measures = dict(zip(("left", "bottom", "right", "top"), corners, strict=True))
        measures |= {"ascent": extents.ascender, "descent": extents.descender}
        measures["cap_height"] = self._font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        # In degrees anticlockwise, as a 16.16 number. A font may lack the table.
        angle = int.from_bytes(self._face.reference_table("post").data[4:8], signed=True) / 65536
        return {key: value * self._scale for key, value in measures.items()} | {"italic_angle": round(angle, 2)}

    def program(self, glyphs: Iterable[int]) -> tuple[bytes, bool]:
        if self._made_style:
            from pnp.text.outline_font import outline_font

            return outline_font(self, glyphs), False
        wanted = hb.SubsetInput()
        wanted.glyph_set.update({0, *glyphs})
        flags = hb.SubsetFlags
        wanted.flags = flags.RETAIN_GIDS | flags.NO_LAYOUT_CLOSURE | flags.NO_HINTING | flags.NOTDEF_OUTLINE
        wanted.flags |= flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
        dropped = (b"GSUB", b"GPOS", b"GDEF", b"STAT", b"COLR", b"CPAL", b"CBDT", b"CBLC", b"sbix", b"SVG ")
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in dropped})
        if self._face.has_var_data:
            wanted.pin_all_axes_to_default(self._face)
            if self._weight:
                wanted.pin_axis_location(self._face, "wght", self._weight)
        subset = hb.subset(self._face, wanted)
        return (subset.reference_table("CFF ") if self._is_cff else subset.blob).data, self._is_cff


def characters_of(data: bytes) -> frozenset[str]:
    return _characters(hb.Font(hb.Face(data)))


def _characters(font: Any) -> frozenset[str]:
    keys = [code for code in range(0x20, 0x100) if font.get_nominal_glyph(code + _SYMBOL_OFFSET)]
    return frozenset(map(chr, [*font.face.unicodes, *filter(font.get_nominal_glyph, keys)]))


def _cluster_texts(text: str, starts: list[int]) -> list[str]:
    """The text that each glyph stands for. Where several glyphs make up one letter, the leftmost has it all."""
    edges = sorted(set(starts))
    waiting = {start: text[start if start > edges[0] else 0 : end] for start, end in pairwise([*edges, len(text)])}
    return [waiting.pop(start, "") for start in starts]
