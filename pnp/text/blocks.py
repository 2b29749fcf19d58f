"""Paragraphs as a block of lines: measured at one size, shrunk to fit a box, and drawn."""

import math
from collections.abc import Sequence

from pnp.core.findings import Problem
from pnp.core.records import Record, replace
from pnp.core.units import PT, short
from pnp.graphics.color import Color
from pnp.graphics.geometry import Box, Size
from pnp.graphics.nodes import Node
from pnp.text.breaking import Hyphens, Line, break_lines
from pnp.text.faces import Word
from pnp.text.finishing import finished
from pnp.text.font import USUAL_EXTENT, Font
from pnp.text.lines import line_nodes
from pnp.text.paragraph import Paragraph
from pnp.text.stacking import TALL_LEADING, StackedLine, font_extent, ink_extent, stack_lines

VALIGNS = {"top": 0.0, "middle": 0.5, "bottom": 1.0}
# In pt. Text shrinks by this much at a time, or by more where that would take too many steps.
_SHRINK_STEP = 0.25
_MOST_SHRINK_STEPS = 60
_USUAL_LEADING = 1.2
# In mm: less than this is rounding, not overflow.
WIDTH_SLACK = 1e-4
_HEIGHT_SLACK = 1e-6
OVERFLOW_HINT = "Shorten the text, enlarge the box, or lower `min_size`."


class BlockStyle(Record):
    """How a block is set. Sizes are in pt, `leading` and `paragraph_gap` in ems, and `column_gap` in mm."""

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
        """Returns the width of each column of a block that is this wide."""
        if self.columns == 1 and width >= 0:
            return width
        return column_width(width, self.columns, self.column_gap)

    def whole_width(self, column: float) -> float:
        """Returns the width of a block whose columns are each this wide."""
        return column * self.columns + self.column_gap * (self.columns - 1)


def column_width(whole: float, columns: int, gap: float) -> float:
    return max(0, whole - gap * (columns - 1)) / columns


class TextBlock(Record):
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


def block_at(text: Sequence[Paragraph], width: float, size: float, style: BlockStyle, hyphens: Hyphens) -> TextBlock:
    """Sets the paragraphs at one size, however tall that makes them."""
    em = size * PT
    measure = style.column_width(width) / em
    lines: list[Line] = []
    usual_leading = _USUAL_LEADING
    is_mixed = False
    for paragraph in text:
        lines += break_lines(paragraph, measure, hyphens)
        if paragraph.is_tall:
            usual_leading = TALL_LEADING
        if paragraph.is_mixed:
            is_mixed = True

    font = _main_font(text)
    ascent, descent = (font.ascent, font.descent) if font else USUAL_EXTENT
    middle = (ascent - descent) / 2
    lines_in_a_column = math.ceil(len(lines) / style.columns)
    columns = []
    last_drop = 0.0
    for start in range(0, len(lines), lines_in_a_column):
        column_lines = lines[start : start + lines_in_a_column]
        column = stack_lines(column_lines, style.leading or usual_leading, middle, style.paragraph_gap)
        columns.append(column)
        last_drop = max(last_drop, column[-1].drop)
        ascent = font_extent(column_lines[0], ascent, 0)[0]
        descent = font_extent(column_lines[-1], 0, descent)[1]

    height = (ascent + descent + last_drop) * em
    widest_line = max([line.width for line in lines]) * em
    return TextBlock(columns, em, ascent, height, widest_line, is_mixed)


def _main_font(text: Sequence[Paragraph]) -> Font | None:
    """Returns the font of the first word, or None if there are only pictures."""
    for paragraph in text:
        for chunk in paragraph:
            for atom in chunk.atoms:
                if isinstance(atom, Word):
                    return atom.face.font
    return None


def fitted_block(text: Sequence[Paragraph], room: Size, style: BlockStyle) -> TextBlock:
    """Sets the paragraphs at the largest size that fits. Raises an overflow Problem if none does."""
    widest_allowed = style.column_width(room.width) + WIDTH_SLACK
    only_too_tall = []
    for hyphens in ways_to_break(style):
        for size in sizes_down(style.size, style.min_size):
            block = block_at(text, room.width, size, style, hyphens)
            if block.height <= room.height + _HEIGHT_SLACK and block.widest_line <= widest_allowed:
                return block
        if block.widest_line <= widest_allowed:
            only_too_tall.append(block)
    for block in only_too_tall:
        if trimmed := _trimmed(block, room.height, VALIGNS[style.valign]):
            return trimmed
    raise _overflow(block, room, style)


def _overflow(block: TextBlock, room: Size, style: BlockStyle) -> Problem:
    if block.height > room.height + _HEIGHT_SLACK:
        need = f"it needs {short(block.height, 1)} mm of height and has {short(room.height, 1)}"
    else:
        measure = style.column_width(room.width)
        need = f"a word needs {short(block.widest_line, 1)} mm of width and has {short(measure, 1)}"
    return Problem("overflow", f"the text doesn't fit its box at {short(style.min_size)} pt: {need}", OVERFLOW_HINT)


def _trimmed(block: TextBlock, height: float, share_above: float) -> TextBlock | None:
    """Gives up the fonts' spare ascent and descent to reach that height. Returns None if the ink itself is taller."""
    ink_above = max(ink_extent(column[0].line).above for column in block.columns)
    ink_below = max(column[-1].drop + ink_extent(column[-1].line).below for column in block.columns)
    room = height / block.em
    if ink_above + ink_below > room + _HEIGHT_SLACK:
        return None
    aligned_ascent = block.ascent + (height - block.height) / block.em * share_above
    ascent = min(max(aligned_ascent, ink_above), room - ink_below)
    return replace(block, ascent=ascent, height=height)


def block_nodes(block: TextBlock, box: Box, style: BlockStyle) -> list[Node]:
    """Draws the block, aligned in the box."""
    em = block.em
    width = style.column_width(box.width)
    top = box.y + (box.height - block.height) * VALIGNS[style.valign]
    first_baseline = top + block.ascent * em
    is_rtl = block.columns[0][0].line.paragraph.is_rtl
    nodes: list[Node] = []
    for number, column in enumerate(block.columns):
        columns_to_the_left = style.columns - 1 - number if is_rtl else number
        left = box.x + columns_to_the_left * (width + style.column_gap)
        for stacked in column:
            baseline = first_baseline + stacked.drop * em
            nodes += line_nodes(stacked.line, left, width, baseline, em, style.color, style.align)
    return finished(nodes) if block.is_mixed else nodes


def sizes_down(size: float, least: float) -> list[float]:
    """Returns the sizes that shrinking text tries, largest first."""
    if size == least:
        return [size]
    step = max(_SHRINK_STEP, (size - least) / _MOST_SHRINK_STEPS)
    steps = math.ceil((size - least) / step - 1e-9)
    return [size - count * step for count in range(steps)] + [least]


def ways_to_break(style: BlockStyle) -> tuple[Hyphens, ...]:
    """Returns the rules for hyphens that the style allows, in the order in which they are tried."""
    if style.hyphenate is False:
        return ("never",)
    if style.align == "justify":
        return ("tight",)
    if style.hyphenate or style.align in ("left", "start"):
        return ("ragged", "tight")
    # Centred lines look wrong with hyphens, so they shrink first.
    return ("never", "needed", "tight")
