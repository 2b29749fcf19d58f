"""Markdown tables as strips: one for each row, unless it is taller than a page."""

from pnp.core.findings import Place, Problem
from pnp.core.records import Record, replace
from pnp.documents.blocks import Block
from pnp.documents.galley import Galley
from pnp.documents.inlines import DrawnLine, has_picture
from pnp.documents.strips import Penalty, Strip
from pnp.graphics.color import tint
from pnp.graphics.geometry import Box, polyline, translation
from pnp.graphics.nodes import Group, Node, Path, Stroke
from pnp.layout.rich_text import LetterStyle
from pnp.text.paragraph import Paragraph

# A table of no more rows than this stays on one page.
_SHORT_TABLE = 6
# A table's type, as a multiple of the body's.
_TYPE_SIZE = 0.94
# In mm: added to a column, so that rounding doesn't break its longest line.
_SPARE_WIDTH = 0.02

# A cell before and after its lines are broken.
_ShapedCell = list[Paragraph]
_DrawnCell = list[DrawnLine]


class _ShapedRow(Record):
    cells: list[_ShapedCell]
    letters: LetterStyle
    place: Place
    is_head: bool

    @property
    def has_picture(self) -> bool:
        return any(map(has_picture, self.cells))


def table_strips(table: Block, galley: Galley) -> list[Strip]:
    """Sets a table. An empty head is left out, so that a table can put text beside a picture."""
    return _TableSetter(table, galley).strips()


class _TableSetter:
    """Shapes a table's cells, chooses its columns' widths, and draws it row by row."""

    def __init__(self, table: Block, galley: Galley) -> None:
        style = galley.style
        measure = galley.measure
        self._inlines = galley.inlines
        self._style = style
        self._look = galley.look
        self._measure = measure
        self._is_rtl = galley.runs_leftwards(table)
        body_letters = replace(style.body, size=style.size * _TYPE_SIZE)
        self._side_padding = body_letters.em * 0.5
        self._end_padding = body_letters.em * 0.32

        head_node, *body_nodes = [row for part in table.children for row in part.children]
        head = self._shaped(head_node, self._look.table_head_letters(_TYPE_SIZE), is_head=True)
        self._rows = [self._shaped(node, body_letters, is_head=False) for node in body_nodes]
        if any(paragraph for cell in head.cells for paragraph in cell):
            self._rows.insert(0, head)

        columns = list(zip(*(row.cells for row in self._rows), strict=True))
        self._widths = _column_widths(columns, body_letters.em, measure - 2 * self._side_padding * len(columns))
        self._aligns = [self._align_of(cell) for cell in head_node.children]

    def _shaped(self, row: Block, letters: LetterStyle, is_head: bool) -> _ShapedRow:
        place = self._inlines.manuscript.places[row.lines.start]
        self._inlines.block_lines = row.lines
        widest_picture = self._measure / 2
        try:
            cells = [self._inlines.read(cell.tokens, letters, widest_picture, self._is_rtl) for cell in row.children]
        except Problem as problem:
            raise problem.at(place) from None
        return _ShapedRow(cells, letters, place, is_head)

    def _align_of(self, head_cell: Block) -> str:
        if head_cell.align:
            return head_cell.align
        return "right" if self._is_rtl else "start"

    def strips(self) -> list[Strip]:
        strips: list[Strip] = []
        for row in self._rows:
            repeated_head = strips[0] if strips and self._rows[0].is_head else None
            bands = _bands(self._drawn_cells(row), self._inlines.tallest)
            for band in bands:
                above = self._end_padding if band is bands[0] else 0
                below = self._end_padding if band is bands[-1] else 0
                strip = self._band_strip(row, band, above, below)
                strips.append(replace(strip, head=repeated_head))
            if len(self._rows) > 1:
                strip.nodes.append(self._rule_under(strip, row.is_head))
            strips[-1] = strips[-1].with_penalty(self._penalty_after(row))
        return strips

    def _penalty_after(self, row: _ShapedRow) -> float:
        if row is self._rows[-1]:
            return 0
        if row.is_head:
            return Penalty.AFTER_HEADING
        if row.has_picture:
            return 0
        is_short = len(self._rows) <= _SHORT_TABLE
        if is_short or row is self._rows[1] or row is self._rows[-2]:
            return Penalty.IN_SHORT_BLOCK
        return Penalty.IN_ENTRY

    def _drawn_cells(self, row: _ShapedRow) -> list[_DrawnCell]:
        leading = 1.2 if row.is_head else 1.26
        try:
            return [
                self._inlines.lines(cell, row.letters, leading, width, align)
                for cell, width, align in zip(row.cells, self._widths, self._aligns, strict=True)
            ]
        except Problem as problem:
            raise problem.at(row.place) from None

    def _band_strip(self, row: _ShapedRow, band: list[_DrawnCell], above: float, below: float) -> Strip:
        """Draws a band with that padding. Beside a picture, each cell is centred in its height."""
        inner_height = max(map(_height, band))
        height = above + inner_height + below
        is_centred = row.has_picture
        nodes: list[Node] = []
        if row.is_head:
            nodes += self._look.table_head(Box(0, 0, self._measure, height))
        start = self._side_padding
        for cell, width in zip(band, self._widths, strict=True):
            x = self._measure - start - width if self._is_rtl else start
            y = above
            if is_centred:
                y += (inner_height - _height(cell)) / 2
            for line in cell:
                nodes.append(Group(tuple(line.nodes), translation(x, y)))
                y += line.height
            start += width + 2 * self._side_padding
        return Strip(nodes, height, row.place)

    def _rule_under(self, strip: Strip, is_head: bool) -> Node:
        stroke = Stroke(self._style.ink, 0.4) if is_head else Stroke(tint(self._style.ink, 0.35), 0.2)
        y = strip.height - stroke.width / 2
        return Path(polyline([(0, y), (self._measure, y)]), None, stroke)


def _height(cell: _DrawnCell) -> float:
    return sum(line.height for line in cell)


def _bands(cells: list[_DrawnCell], tallest: float) -> list[list[_DrawnCell]]:
    """Returns a row as one band. If it is too tall for that, each line is a band, so that a page may end in it."""
    line_count = max(map(len, cells))
    if line_count == 1 or max(map(_height, cells)) <= tallest:
        return [cells]
    return [[cell[number : number + 1] for cell in cells] for number in range(line_count)]


def _narrowed(widths: list[float], room: float) -> list[float]:
    """Takes what is too much from the widest columns, so that one long address doesn't squeeze the others."""
    widest_allowed = 0.0
    for number, width in enumerate(sorted(widths)):
        widest_allowed = room / (len(widths) - number)
        if width > widest_allowed:
            break
        room -= width
    return [min(width, widest_allowed) for width in widths]


def _unbroken_width(paragraph: Paragraph) -> float:
    return sum(chunk.width + (chunk.space.width if chunk.space else 0) for chunk in paragraph)


def _column_widths(columns: list[tuple[_ShapedCell, ...]], em: float, room: float) -> list[float]:
    """Gives each column the width of its longest word, as a browser does. Those with most text share the rest."""
    least = []
    most = []
    for column in columns:
        paragraphs = [paragraph for cell in column for paragraph in cell]
        longest_word = max([chunk.width for paragraph in paragraphs for chunk in paragraph], default=1) * em
        longest_line = max(longest_word, max(map(_unbroken_width, paragraphs)) * em)
        # A short label reads best unbroken.
        is_label = longest_line < room / len(columns) / 2
        least.append((longest_line if is_label else longest_word) + _SPARE_WIDTH)
        most.append(longest_line + _SPARE_WIDTH)
    if sum(least) >= room:
        return _narrowed(least, room)
    if sum(most) <= room:
        return _widened(most, [any(map(has_picture, column)) for column in columns], room)
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _widened(widths: list[float], have_pictures: list[bool], room: float) -> list[float]:
    """Shares the spare room among the columns of text, or among all if each has a picture."""
    shares = widths
    if not all(have_pictures):
        shares = [0 if is_fixed else width for width, is_fixed in zip(widths, have_pictures, strict=True)]
    spare = room - sum(widths)
    return [width + spare * share / sum(shares) for width, share in zip(widths, shares, strict=True)]
