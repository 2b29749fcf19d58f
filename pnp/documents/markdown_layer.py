"""The markdown layer: a document, from a file or a field, flowed into a box on a piece."""

from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from pnp.core.findings import Problem
from pnp.core.units import short
from pnp.documents.strips import Strip, height_of, in_columns, stacked
from pnp.documents.style import DocumentStyle, document_style
from pnp.elements.text import Markdown
from pnp.graphics.drawing import Group
from pnp.graphics.geometry import Box
from pnp.layout.cut_text import cut_text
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
    if value.lower().endswith(".md") or ("markdown" not in element.layer.varying and " " not in value):
        return True
    with suppress(Problem, OSError):
        return context.pieces.assets.folder.has(value)
    return False


def _manuscript(element: Markdown, context: Context) -> "Manuscript":
    """Only a file is a template."""
    from pnp.documents.manuscript import Manuscript, read_manuscript

    pieces, value = context.pieces, element.markdown
    if _names_a_file(element, context):
        source = pieces.assets.folder.read_text(value, findings=pieces.findings)
        return read_manuscript(source, value, pieces, {**element.scope, **(element.given or {})})
    check_length(value)
    value = marked_markdown(value).replace("\r\n", "\n").replace("\r", "\n")
    return Manuscript(value, [], [element.origin("markdown")] * (value.count("\n") + 1))


def _style(element: Markdown, context: Context) -> DocumentStyle:
    """The rulebook's style, as the layer's keys change it."""
    style = document_style(context.pieces.assets)
    letters = layer_letters(element, style.body, context)
    style = style._replace(
        letters=letters,
        font=letters.font,
        leading=element.leading,
        align=element.align,
        hyphenate=element.hyphenate,
        is_rtl=element.is_rtl,
    )
    if element.font:
        style = style._replace(title_font=element.font, heading_font=element.font)
    if element.color:
        # See-through, since light text must lie on something dark.
        context.pieces.assets.palette.has_alpha = True
        style = style._replace(ink=letters.color, accent=letters.color, tint=letters.color._replace(alpha=_TINT))
    return style if element.paragraph_gap is None else style._replace(paragraph_gap=element.paragraph_gap / letters.em)


class _Flowed(NamedTuple):
    """Its columns are in the order in which they are read."""

    columns: list[list[Strip]]
    height: float
    is_rtl: bool


def _flowed(element: Markdown, width: float, size: float, tallest: float, context: Context) -> _Flowed:
    from pnp.documents.flow import Flow

    if (key := (element, "manuscript")) not in context.measured:
        context.measured[key] = _manuscript(element, context), _style(element, context)
    manuscript, style = context.measured[key]
    flow = Flow(manuscript, context.pieces, style._replace(size=size), tallest, is_in_box=True)
    columns = in_columns(flow.strips(column_width(width, element.columns, element.column_gap)), element.columns)
    return _Flowed(columns, max(map(height_of, columns), default=0), flow.is_rtl)


def _sizes(element: Markdown, context: Context) -> tuple[float, float]:
    return element.sizes(document_style(context.pieces.assets).size, context.shrink)


def _largest(element: Markdown, width: float, height: float | None, context: Context) -> _Flowed:
    """At the largest size that fits, else at the least. With no height, only the width must fit."""
    size, least = _sizes(element, context)
    for tried in sizes_down(size, least):
        try:
            flowed = _flowed(element, width, tried, context.frame.box.height if height is None else height, context)
        except Problem as problem:
            if problem.code != "overflow" or tried == least:
                raise
            continue
        if height is None or flowed.height <= height + 1e-4:
            break
    return flowed


def measure(element: Markdown, width: float | None, height: float | None, context: Context) -> Extent:
    """A document takes all the width that it is offered."""
    if element.markdown == "":
        return Extent()
    width = context.frame.box.width if width is None else width
    columns, tall, _ = _largest(element, width, None, context)
    return Extent(width, tall, 0, tall, (columns[0][0].baseline or None) if columns else None)


def lay_out(element: Markdown, box: Box, context: Context) -> Content:
    if element.markdown == "":
        return Content()
    columns, height, is_rtl = _largest(element, box.width, box.height, context)
    top = box.y + max(0, box.height - height) * VALIGNS[element.valign]
    step = column_width(box.width, element.columns, element.column_gap) + element.column_gap
    lefts = [box.x + number * step for number in range(element.columns)][:: -1 if is_rtl else 1]
    ink = Group(
        tuple(group for strips, left in zip(columns, lefts, strict=False) for _, group in stacked(strips, left, top))
    )
    if height <= box.height + 1e-4:
        return Content(ink, overflow=None if context.frame.is_safe(box) else cut_text(element, ink, context))
    is_file = _names_a_file(element, context)
    what, place = (f"'{element.markdown}'", element.place) if is_file else ("the text", element.origin("markdown"))
    need = f"it needs {short(height, 1)} mm of height and has {short(box.height, 1)}"
    message = f"{what} doesn't fit its box at {short(_sizes(element, context)[1])} pt: {need}"
    return Content(ink, overflow=Problem("overflow", message, OVERFLOW_HINT, place))


MARKDOWN = Kind(measure, lay_out)
