"""Markdown tables as strips: one for each row, unless it is taller than a page."""

from markdown_it.tree import SyntaxTreeNode

from pnp.core.findings import Problem
from pnp.documents.inlines import DrawnLine, Inlines, has_picture, inline_tokens
from pnp.documents.strips import Strip
from pnp.documents.style import DocumentStyle
from pnp.graphics.color import tint
from pnp.graphics.drawing import Group, Node, Path, Stroke
from pnp.graphics.geometry import Box, polyline, rectangle, translation
from pnp.text.paragraph import Paragraph

_SHORT_TABLE = 6


def table_strips(
    table: SyntaxTreeNode, inlines: Inlines, style: DocumentStyle, measure: float, is_rtl: bool
) -> list[Strip]:
    """An empty head is left out, so a table can put text beside a picture."""
    places = inlines.manuscript.places
    rows = [row for part in table.children for row in part.children]
    body, head = style.body._replace(size=style.size * 0.94), style.heading(0.94)
    pad_x, pad_y = body.em * 0.5, body.em * 0.32
    read = []
    for row in rows:
        letters, place = head if row is rows[0] else body, places[row.map[0] if row.map else 0]
        try:
            texts = [inlines.read(inline_tokens(cell), letters, measure / 2, is_rtl) for cell in row.children]
        except Problem as problem:
            raise problem.at(place) from None
        if row is not rows[0] or any(paragraph for text in texts for paragraph in text):
            read.append((texts, letters, place))
    columns = list(zip(*(texts for texts, _, _ in read), strict=True))
    widths = _column_widths(columns, body.em, measure - 2 * pad_x * len(columns))
    unstated = ":right" if is_rtl else ":start"
    aligns = [str(cell.attrs.get("style", unstated)).partition(":")[2] for cell in rows[0].children]
    strips: list[Strip] = []
    for texts, letters, place in read:
        try:
            cells = [
                inlines.lines(text, letters, 1.2 if letters is head else 1.26, width, align)
                for text, width, align in zip(texts, widths, aligns, strict=True)
            ]
        except Problem as problem:
            raise problem.at(place) from None
        is_head, centred = letters is head, any(map(has_picture, texts))
        repeated = strips[0] if strips and read[0][1] is head else None
        bands = _bands(cells, inlines.tallest)
        for band in bands:
            above, below = pad_y * (band is bands[0]), pad_y * (band is bands[-1])
            inner = max(map(_height, band))
            height, x = above + inner + below, pad_x
            nodes: list[Node] = [Path(rectangle(Box(0, 0, measure, height)), style.tint)] if is_head else []
            for cell, width in zip(band, widths, strict=True):
                y = above + ((inner - _height(cell)) / 2 if centred else 0)
                for line in cell:
                    nodes.append(Group(tuple(line.nodes), translation(measure - x - width if is_rtl else x, y)))
                    y += line.height
                x += width + 2 * pad_x
            strips.append(Strip(nodes, height, place, head=repeated))
        if len(read) > 1:
            rule = Stroke(style.ink, 0.4) if is_head else Stroke(tint(style.ink, 0.35), 0.2)
            nodes.append(Path(polyline([(0, height - rule.width / 2), (measure, height - rule.width / 2)]), None, rule))
        is_last = texts is read[-1][0]
        strips[-1].keeps_next = not is_last and (is_head or (len(read) <= _SHORT_TABLE and not centred))
    return strips


def _height(cell: list[DrawnLine]) -> float:
    return sum(line.height for line in cell)


def _bands(cells: list[list[DrawnLine]], tallest: float) -> list[list[list[DrawnLine]]]:
    """The row whole. If it is too tall for that, each line of its cells apart, so that a page may end in it."""
    if max(map(_height, cells)) <= tallest or max(map(len, cells)) == 1:
        return [cells]
    return [[cell[number : number + 1] for cell in cells] for number in range(max(map(len, cells)))]


def _narrowed(widths: list[float], room: float) -> list[float]:
    """Takes what is too much from the widest columns, so that one long address doesn't squeeze the others."""
    widest = 0.0
    for number, width in enumerate(sorted(widths)):
        widest = room / (len(widths) - number)
        if width > widest:
            break
        room -= width
    return [min(width, widest) for width in widths]


def _column_widths(columns: list[tuple[list[Paragraph], ...]], em: float, room: float) -> list[float]:
    """As in a browser, each column gets the width of its longest word, and those with most text share the rest."""
    least, most = [], []
    for column in columns:
        lines = [paragraph for cell in column for paragraph in cell]
        word = max([chunk.width for line in lines for chunk in line], default=1)
        whole = max(
            word, *(sum(chunk.width + (chunk.space.width if chunk.space else 0) for chunk in line) for line in lines)
        )
        # A short label reads best unbroken.
        least.append((whole if whole * em < room / len(columns) / 2 else word) * em + 0.02)
        most.append(whole * em + 0.02)
    if sum(least) >= room:
        return _narrowed(least, room)
    if sum(most) <= room:
        pictured = [any(map(has_picture, column)) for column in columns]
        stretchy = [0 if fixed and not all(pictured) else width for width, fixed in zip(most, pictured, strict=True)]
        return [width + (room - sum(most)) * share / sum(stretchy) for width, share in zip(most, stretchy, strict=True)]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]
