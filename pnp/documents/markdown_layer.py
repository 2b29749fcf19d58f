"""The markdown layer: a document, from a file or a field, flowed into a box on a piece."""

from contextlib import suppress
from typing import TYPE_CHECKING

from pnp.core.findings import Problem
from pnp.core.records import Record, replace
from pnp.core.units import short
from pnp.documents.strips import Strip, height_of, stacked
from pnp.documents.style import DocumentStyle, document_style
from pnp.elements.text import Markdown
from pnp.graphics.geometry import Box
from pnp.graphics.nodes import Group
from pnp.layout.cut_text import cut_text
from pnp.layout.flexing import SLACK
from pnp.layout.fragment import Content, Context, Extent, Kind
from pnp.layout.text_layer import check_length, layer_letters
from pnp.model.looks import marked_markdown
from pnp.text.blocks import OVERFLOW_HINT, VALIGNS, column_width, sizes_down

if TYPE_CHECKING:
    from pnp.documents.manuscript import Manuscript

# How much of the text's colour shows behind a table's head or a quotation.
_TINT = 0.12


def _names_a_file(element: Markdown, context: Context) -> bool:
    value = element.markdown
    if "\n" in value:
        return False
    # One word that the layout itself states can only be meant as a file's name.
    is_fixed_word = "markdown" not in element.layer.varying and " " not in value
    if is_fixed_word or value.lower().endswith(".md"):
        return True
    with suppress(Problem, OSError):
        return context.pieces.assets.folder.has(value)
    return False


def _manuscript(element: Markdown, context: Context) -> "Manuscript":
    """Reads the layer's file, which is a template, or its text, which is not."""
    from pnp.documents.manuscript import Manuscript, read_manuscript

    pieces = context.pieces
    if _names_a_file(element, context):
        source = pieces.assets.folder.read_text(element.markdown, findings=pieces.findings)
        pieces.note_markdown_file(element.markdown, element.layer)
        scope = {**element.scope, **(element.given or {})}
        return read_manuscript(source, element.markdown, pieces, scope)
    check_length(element.markdown)
    markdown = marked_markdown(element.markdown).replace("\r\n", "\n").replace("\r", "\n")
    places = [element.origin("markdown")] * (markdown.count("\n") + 1)
    return Manuscript(markdown, [], places)


def _style(element: Markdown, context: Context) -> DocumentStyle:
    """Returns the rulebook's style, as the layer's keys change it."""
    style = document_style(context.pieces.assets)
    letters = layer_letters(element, style.body, context)
    style = replace(
        style,
        letters=letters,
        font=letters.font,
        leading=element.leading,
        align=element.align,
        hyphenate=element.hyphenate,
        is_rtl=element.is_rtl,
        has_quotes=element.quotes,
    )
    if element.font:
        style = replace(style, title_font=element.font, heading_font=element.font)
    if element.color:
        # See-through, since light text must lie on something dark.
        context.pieces.assets.palette.has_alpha = True
        style = replace(style, ink=letters.color, accent=letters.color, tint=letters.color._replace(alpha=_TINT))
        # The other looks need more than one colour.
        style = replace(style, look="plain")
    if element.paragraph_gap is not None:
        style = replace(style, paragraph_gap=element.paragraph_gap / letters.em)
    return style


class _Flowed(Record):
    """The layer's text at one size. Its columns are in the order in which they are read."""

    columns: list[list[Strip]]
    height: float
    is_rtl: bool


def _flowed(element: Markdown, width: float, size: float, tallest: float, context: Context) -> _Flowed:
    from pnp.documents.columns import shortest_columns
    from pnp.documents.flow import Flow, TextArea

    key = (element, "manuscript")
    if key not in context.measured:
        context.measured[key] = (_manuscript(element, context), _style(element, context))
    manuscript, style = context.measured[key]
    measure = column_width(width, element.columns, element.column_gap)
    area = TextArea(measure, measure, tallest, is_page=False)
    flow = Flow(manuscript, context.pieces, replace(style, size=size), area)
    columns = shortest_columns(flow.strips(), element.columns)
    return _Flowed(columns, max(map(height_of, columns), default=0), flow.is_rtl)


def _sizes(element: Markdown, context: Context) -> tuple[float, float]:
    """Returns the size that the text starts at, and its least."""
    return element.sizes(document_style(context.pieces.assets).size, context.shrink)


def _largest(element: Markdown, width: float, height: float | None, context: Context) -> _Flowed:
    """Sets the text at the largest size that fits, or else at the least. With no height, only the width must fit."""
    first_size, least_size = _sizes(element, context)
    tallest = context.frame.box.height if height is None else height
    for size in sizes_down(first_size, least_size):
        try:
            flowed = _flowed(element, width, size, tallest, context)
        except Problem as problem:
            if problem.code != "overflow" or size == least_size:
                raise
            continue
        if height is None or flowed.height <= height + SLACK:
            break
    return flowed


def measure(element: Markdown, width: float | None, height: float | None, context: Context) -> Extent:
    """Measures a document, which takes all the width that it is offered."""
    if element.markdown == "":
        return Extent()
    if width is None:
        width = context.frame.box.width
    flowed = _largest(element, width, None, context)
    # A strip that has no line of text has a baseline of 0.
    baseline = flowed.columns[0][0].baseline if flowed.columns else 0
    return Extent(width, flowed.height, 0, flowed.height, baseline or None)


def lay_out(element: Markdown, box: Box, context: Context) -> Content:
    if element.markdown == "":
        return Content()
    flowed = _largest(element, box.width, box.height, context)
    ink = _drawn(element, flowed, box)
    if flowed.height > box.height + SLACK:
        return Content(ink, overflow=_overflow(element, flowed, box, context))
    if context.frame.is_safe(box):
        return Content(ink)
    return Content(ink, overflow=cut_text(element, ink, context))


def _drawn(element: Markdown, flowed: _Flowed, box: Box) -> Group:
    top = box.y + max(0, box.height - flowed.height) * VALIGNS[element.valign]
    step = column_width(box.width, element.columns, element.column_gap) + element.column_gap
    lefts = [box.x + number * step for number in range(element.columns)]
    if flowed.is_rtl:
        lefts.reverse()
    groups = []
    for strips, left in zip(flowed.columns, lefts, strict=False):
        groups += [placed.group for placed in stacked(strips, left, top)]
    return Group(tuple(groups))


def _overflow(element: Markdown, flowed: _Flowed, box: Box, context: Context) -> Problem:
    if _names_a_file(element, context):
        subject = f"'{element.markdown}'"
        place = element.place
    else:
        subject = "the text"
        place = element.origin("markdown")
    _, least_size = _sizes(element, context)
    need = f"it needs {short(flowed.height, 1)} mm of height and has {short(box.height, 1)}"
    return Problem("overflow", f"{subject} doesn't fit its box at {short(least_size)} pt: {need}", OVERFLOW_HINT, place)


MARKDOWN = Kind(measure, lay_out)
