"""Paragraphs as a block of lines: measured at one size, shrunk to fit a box, and drawn."""

import math
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

from pnp.core.findings import Problem
from pnp.core.units import PT, short
from pnp.graphics.color import Color
from pnp.graphics.drawing import Node
from pnp.graphics.geometry import Box
from pnp.text.breaking import Hyphens, Line, break_lines
from pnp.text.faces import Word
from pnp.text.finishing import finished
from pnp.text.font import USUAL_EXTENT, Font
from pnp.text.lines import line_nodes
from pnp.text.paragraph import Paragraph
from pnp.text.stacking import TALL_LEADING, StackedLine, font_extent, ink_extent, stack_lines

VALIGNS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
_SHRINK_STEP, _USUAL_LEADING = 0.25, 1.2
_WIDTH = attrgetter("width")
OVERFLOW_HINT = "Shorten the text, enlarge the box, or lower `min_size`."


class BlockStyle(NamedTuple):
    """Sizes are in pt, `leading` and `paragraph_gap` in ems, and `column_gap` in mm."""

    size: float
    min_size: float
    color: Color
    align: str = "start"
    valign: str = "top"
    leading: float | None = None
    hyphenate: bool | None = None
    paragraph_gap: float = 0.0
    columns: int = 1
    column_gap: float = 0.0

    def column_width(self, width: float) -> float:
        return column_width(width, self.columns, self.column_gap)

    def whole_width(self, column: float) -> float:
        return column * self.columns + self.column_gap * (self.columns - 1)


def column_width(whole: float, columns: int, gap: float) -> float:
    return max(0, whole - gap * (columns - 1)) / columns


class Block(NamedTuple):
    """Lines at one size. `ascent` is in ems, from the top to the first baseline; the other measures are in mm."""

    columns: list[list[StackedLine]]
    em: float
    ascent: float
    height: float
    widest_line: float
    is_mixed: bool

    @property
    def baseline(self) -> float:
        return self.ascent * self.em


def block_at(text: Sequence[Paragraph], width: float, size: float, style: BlockStyle, hyphens: Hyphens) -> Block:
    em = size * PT
    measure = style.column_width(width) / em
    lines: list[Line] = []
    is_tall = is_mixed = False
    for paragraph in text:
        lines += break_lines(paragraph, measure, hyphens)
        is_tall, is_mixed = is_tall or paragraph.is_tall, is_mixed or paragraph.is_mixed
    font = _main_font(text)
    ascent, descent = (font.ascent, font.descent) if font else USUAL_EXTENT
    leading, middle = style.leading or (TALL_LEADING if is_tall else _USUAL_LEADING), (ascent - descent) / 2
    columns, each, deepest = [], -(-len(lines) // style.columns), 0.0
    for start in range(0, len(lines), each):
        columns.append(column := stack_lines(lines[start : start + each], leading, middle, style.paragraph_gap))
        deepest = max(deepest, column[-1].drop)
        ascent, descent = font_extent(column[0].line, ascent, 0)[0], font_extent(column[-1].line, 0, descent)[1]
    height, widest = (ascent + descent + deepest) * em, max(map(_WIDTH, lines)) * em
    return Block(columns, em, ascent, height, widest, is_mixed)


def _main_font(text: Sequence[Paragraph]) -> Font | None:
    for paragraph in text:
        for chunk in paragraph:
            for atom in chunk.atoms:
                if isinstance(atom, Word):
                    return atom.face.font
    return None


def fitted_block(text: Sequence[Paragraph], width: float, height: float, style: BlockStyle) -> Block:
    """At the largest size that fits. Raises an overflow Problem if none does."""
    room, too_tall = style.column_width(width), []
    for hyphens in ways_to_break(style):
        for size in sizes_down(style.size, style.min_size):
            block = block_at(text, width, size, style, hyphens)
            if block.height <= height + 1e-6 and block.widest_line <= room + 1e-4:
                return block
        if block.widest_line <= room + 1e-4:
            too_tall.append(block)
    for block in too_tall:
        if trimmed := _trimmed(block, height, VALIGNS[style.valign]):
            return trimmed
    if block.height > height + 1e-6:
        need = f"it needs {short(block.height, 1)} mm of height and has {short(height, 1)}"
    else:
        need = f"a word needs {short(block.widest_line, 1)} mm of width and has {short(room, 1)}"
    raise Problem("overflow", f"the text doesn't fit its box at {short(style.min_size)} pt: {need}", OVERFLOW_HINT)


def _trimmed(block: Block, height: float, share_above: float) -> Block | None:
    """The block with only as much of its fonts' ascent and descent as that height allows, if its ink fits."""
    above = max(ink_extent(column[0].line)[0] for column in block.columns)
    below = max(column[-1].drop + ink_extent(column[-1].line)[1] for column in block.columns)
    room = height / block.em
    if above + below > room + 1e-6:
        return None
    ascent = block.ascent + (height - block.height) / block.em * share_above
    return block._replace(ascent=min(max(ascent, above), room - below), height=height)


def block_nodes(block: Block, box: Box, style: BlockStyle) -> list[Node]:
    em, width = block.em, style.column_width(box.width)
    first = box.y + (box.height - block.height) * VALIGNS[style.valign] + block.ascent * em
    is_rtl = block.columns[0][0].line.paragraph.is_rtl
    nodes: list[Node] = []
    for number, column in enumerate(block.columns):
        left = box.x + (style.columns - 1 - number if is_rtl else number) * (width + style.column_gap)
        for line, drop, _, _ in column:
            nodes += line_nodes(line, left, width, first + drop * em, em, style.color, style.align)
    return finished(nodes) if block.is_mixed else nodes


def sizes_down(size: float, least: float) -> list[float]:
    if size == least:
        return [size]
    step = max(_SHRINK_STEP, (size - least) / 60)
    return [size - count * step for count in range(math.ceil((size - least) / step - 1e-9))] + [least]


def ways_to_break(style: BlockStyle) -> tuple[Hyphens, ...]:
    """In the order in which they are tried."""
    if style.hyphenate is False:
        return ("never",)
    if style.align == "justify":
        return ("tight",)
    # Centred lines look wrong with hyphens, so they shrink first.
    return ("ragged", "tight") if style.hyphenate or style.align in ("left", "start") else ("never", "needed", "tight")
