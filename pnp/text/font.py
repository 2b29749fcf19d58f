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
from pnp.graphics.digests import bulk_digest, digest_of
from pnp.graphics.geometry import Outline, scaling, transformed
from pnp.graphics.nodes import Glyph, Group, Node, Shaped
from pnp.graphics.pen import OutlinePen
from pnp.text.scripts import FIRST_COMPLEX, has

# Ligatures spoil letter-spacing, and some fonts turn -> or 1/2 into signs that nobody typed.
_WITHOUT_LIGATURES = {"liga": False, "clig": False, "calt": False}
_WITH_LIGATURES = {"calt": False}
# A line's room above and below its baseline where no font states it, in ems. Capitals come out in its middle.
USUAL_EXTENT = 0.9, 0.2
_OUTLINE_TABLES = {"glyf", "CFF ", "CFF2"}
_COLOR_TABLES = {"COLR", "CBDT", "sbix", "SVG "}
LIGHTEST_BOLD = 600
# For a bold or italic that the font lacks: the ems added to a stem, and how far a letter leans for its height.
_THICKENING = 0.035
_SLANT = 0.2
# A symbol font, such as one of dice, keeps the sign for each key this far above the key's own code.
_SYMBOL_OFFSET = 0xF000
# HarfBuzz looks at no more neighbours than this.
_CONTEXT = 5
# These need no thought of script, direction or hyphens.
_SIMPLE_CHARACTERS = frozenset(map(chr, range(ord(FIRST_COMPLEX)))) - {"\u00ad"}
_CLUSTER = attrgetter("cluster")
_NUMBER = attrgetter("codepoint")
_POSITION = attrgetter("position")
_ADVANCE = attrgetter("advance")
# OpenType features, each with its value.
Features = tuple[tuple[str, int], ...]
# Draws a glyph of a HarfBuzz colour font, in text of that colour. None if the glyph is a plain outline.
PaintGlyph = Callable[[Any, int, Color], Node | None]


_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")
# A font in a PDF is already shaped, and its colour glyphs are drawn as pictures.
_UNEMBEDDED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"STAT", b"COLR", b"CPAL", b"CBDT", b"CBLC", b"sbix", b"SVG ")


class _Glyphs(dict[tuple[int, tuple[int, ...], str], Glyph]):
    """Makes each glyph once for its number, position and text. A few hundred kerned glyphs make up every word."""

    def __init__(self, scale: float) -> None:
        self._scale = scale

    def __missing__(self, key: tuple[int, tuple[int, ...], str]) -> Glyph:
        number, (dx, dy, advance, _), text = key
        self[key] = Glyph(number, advance * self._scale, dx * self._scale, dy * self._scale, text)
        return self[key]


class Font:
    """One font at one weight. Unless a method says otherwise, its measures are in thousandths of an em."""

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
        """Opens a font. `weight` sets the axis of a variable font, and means nothing to a static one.

        With `thickens` and `slants`, a font that is not bold or italic itself is made so.
        """
        data = unpacked_font(data, file)
        self._face = hb.Face(data)
        tables = set(self._face.table_tags) if data.startswith(_SIGNATURES) else set()
        has_glyphs = tables & {*_OUTLINE_TABLES, "CBDT", "sbix"} and self._face.glyph_count
        if not has_glyphs or not self._face.unicodes:
            raise Problem("bad-font", f"'{file}' is not a font that can be read", BAD_FONT_HINT)
        self._font = hb.Font(self._face)
        self._is_cff = "glyf" not in tables
        self._scale = 1000 / self._face.upem
        self._paint_glyph = paint_glyph
        self.has_color = bool(tables & _COLOR_TABLES)

        self._weight = self._set_weight(weight)
        self._made_style = "" if self.has_color else self._make_style(thickens, slants)
        self.name = self._postscript_name()
        self.digest = digest_of(f"{bulk_digest(data)} {self._weight}{self._made_style}")
        self.ascent, self.descent = self._line_extent()
        self.characters = _characters(self._font)
        self.simple_characters = self.characters & _SIMPLE_CHARACTERS

        self._glyphs = _Glyphs(self._scale)
        self._outlines: dict[int, Outline] = {}
        self._pictures: dict[tuple[int, Color], Node | None] = {}
        self._small_caps: dict[str, bool] = {}

    def _set_weight(self, wanted: float) -> float:
        """Sets a variable font's weight as near as it goes, and returns that. Returns 0 for a static font."""
        for axis in self._face.axis_infos:
            if axis.tag == "wght":
                weight: float = min(max(wanted, axis.min_value), axis.max_value)
                self._font.set_variations({"wght": weight})
                return weight
        return 0.0

    def _postscript_name(self) -> str:
        stated = self._face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or ""
        name = re.sub(r"[^A-Za-z0-9-]", "", stated) or "Font"
        if self._weight:
            name += f"-{self._weight:.0f}"
        return name + self._made_style

    def _line_extent(self) -> tuple[float, float]:
        """Returns a line's room above and below its baseline, in ems."""
        extents = self._font.get_font_extents("ltr")
        if extents.ascender <= 0:
            return USUAL_EXTENT
        return extents.ascender / self._face.upem, -extents.descender / self._face.upem

    def _make_style(self, thickens: bool, slants: bool) -> str:
        """Makes a bold or italic that the file lacks, and returns the ending that the font's name gets for it."""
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
            usual = self.shape(letter, "und", features=(("smcp", 0),))
            small = self.shape(letter, "und", features=(("smcp", 1),))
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
        """Returns the glyphs from left to right. `context` is the text before and after, which letters may join."""
        buffer = hb.Buffer()
        settings: Mapping[str, int] = _WITHOUT_LIGATURES if is_spaced else _WITH_LIGATURES
        before = ""
        if context:
            before = context[0][-_CONTEXT:]
            after = context[1][:_CONTEXT]
            buffer.add_codepoints(list(map(ord, before + text + after)), len(before), len(text))
            buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
            buffer.direction = "rtl" if is_rtl else "ltr"
            # Other scripts, and emoji, are misspelt without their ligatures and contextual forms.
            if self.has_color or has("joined", text) or has("tall", text):
                settings = {}
        else:
            buffer.add_str(text)
        if features:
            settings = {**settings, **dict(features)}
        buffer.language = language
        buffer.guess_segment_properties()
        hb.shape(self._font, buffer, settings)
        return self._shaped(buffer, text, len(before), is_rtl)

    def _shaped(self, buffer: Any, text: str, first_cluster: int, is_rtl: bool) -> Shaped:
        """Reads the glyphs out of HarfBuzz's buffer."""
        infos = buffer.glyph_infos
        if not infos:
            return Shaped(self, text, (), 0, is_rtl)
        clusters = list(map(_CLUSTER, infos))
        texts: Iterable[str] = text
        if clusters != list(range(first_cluster, first_cluster + len(text))):
            texts = _cluster_texts(text, [cluster - first_cluster for cluster in clusters])
        # This runs for every letter of a deck, so the loops are left to `map`.
        keys = zip(map(_NUMBER, infos), map(_POSITION, buffer.glyph_positions), texts)  # noqa: B905
        glyphs = tuple(map(self._glyphs.__getitem__, keys))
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
        """Returns the heights of the glyph's top and bottom above the baseline."""
        extents = self._font.get_glyph_extents(glyph)
        if not extents:
            return 0, 0
        return extents.y_bearing * self._scale, (extents.y_bearing + extents.height) * self._scale

    def picture(self, glyph: int, color: Color) -> Node | None:
        """Draws a colour glyph, with y down. Returns None if the glyph is a plain outline."""
        if (glyph, color) not in self._pictures:
            node = self._paint_glyph(self._font, glyph, color)
            if node:
                node = Group((node,), scaling(self._scale, self._scale), shared=True)
            self._pictures[glyph, color] = node
        return self._pictures[glyph, color]

    def metrics(self) -> dict[str, float]:
        """Returns what a PDF must state about the font."""
        extents = self._font.get_font_extents("ltr")
        left, bottom, right, top = struct.unpack(">4h", self._face.reference_table("head").data[36:44])
        cap_height = self._font.get_metric_position_with_fallback(hb.OTMetricsTag.CAP_HEIGHT)
        # In degrees anticlockwise, as a 16.16 number. A font may lack the table.
        angle = int.from_bytes(self._face.reference_table("post").data[4:8], signed=True) / 65536
        return {
            "left": left * self._scale,
            "bottom": bottom * self._scale,
            "right": right * self._scale,
            "top": top * self._scale,
            "ascent": extents.ascender * self._scale,
            "descent": extents.descender * self._scale,
            "cap_height": cap_height * self._scale,
            "italic_angle": round(angle, 2),
        }

    def program(self, glyphs: Iterable[int]) -> tuple[bytes, bool]:
        """Returns a font file with only those glyphs, and whether it is CFF rather than TrueType."""
        if self._made_style:
            from pnp.text.outline_font import outline_font

            return outline_font(self, glyphs), False
        wanted = hb.SubsetInput()
        wanted.glyph_set.update({0, *glyphs})
        flags = hb.SubsetFlags
        wanted.flags = flags.RETAIN_GIDS | flags.NO_LAYOUT_CLOSURE | flags.NO_HINTING | flags.NOTDEF_OUTLINE
        wanted.flags |= flags.DOWNGRADE_CFF2 | flags.CFF_IDENTITY_CHARSET
        wanted.drop_table_tag_set.update({int.from_bytes(tag) for tag in _UNEMBEDDED_TABLES})
        if self._face.has_var_data:
            wanted.pin_all_axes_to_default(self._face)
            if self._weight:
                wanted.pin_axis_location(self._face, "wght", self._weight)
        subset = hb.subset(self._face, wanted)
        file = subset.reference_table("CFF ") if self._is_cff else subset.blob
        return file.data, self._is_cff


def characters_of(data: bytes) -> frozenset[str]:
    """Returns the characters that a font file can set."""
    return _characters(hb.Font(hb.Face(data)))


def _characters(font: Any) -> frozenset[str]:
    codes = list(font.face.unicodes)
    for code in range(0x20, 0x100):
        if font.get_nominal_glyph(code + _SYMBOL_OFFSET) and font.get_nominal_glyph(code):
            codes.append(code)
    return frozenset(map(chr, codes))


def _cluster_texts(text: str, starts: list[int]) -> list[str]:
    """Returns the text that each glyph stands for. Where several make up one letter, the leftmost has it all."""
    edges = sorted(set(starts))
    unclaimed = {start: text[start:end] for start, end in pairwise([*edges, len(text)])}
    # Characters before the first cluster got no glyph, and go with it.
    unclaimed[edges[0]] = text[: edges[0]] + unclaimed[edges[0]]
    return [unclaimed.pop(start, "") for start in starts]
