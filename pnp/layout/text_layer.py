"""Measures and lays out a `text` layer."""

import math
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import cast

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Problem
from pnp.core.records import Record, replace
from pnp.elements.element import Element
from pnp.elements.text import DEFAULT_SIZE, Sized, TextLayer
from pnp.graphics.color import BLACK
from pnp.graphics.geometry import Box, Outline, flattened, outline_box, polyline, transformed, translation
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import Group, Node, Path
from pnp.layout.cut_text import cut_text
from pnp.layout.fragment import Content, Context, Extent
from pnp.layout.rich_text import LetterStyle, RichText
from pnp.model.looks import Looks
from pnp.source.values import Stretch, Styled, text
from pnp.text import scripts
from pnp.text.blocks import WIDTH_SLACK, BlockStyle, block_at, block_nodes, fitted_block, ways_to_break
from pnp.text.breaking import unbroken
from pnp.text.faces import Face, MissingGlyph
from pnp.text.lines import share_on_left
from pnp.text.markup import Marked, escaped_runs, read_runs
from pnp.text.paragraph import LINE_ENDS, Inline, Paragraph, Span, paragraphs
from pnp.text.typography import typeset

# A draft makes a faulty text's box endlessly tall, and then widens it until the text fits.
_ENDLESS = 1e6
_MOST_WIDENINGS = 20
_USUAL_LETTERS = LetterStyle("serif", DEFAULT_SIZE, BLACK)


class _Setting(Record):
    """All of a text layer but its text."""

    letters: LetterStyle
    block: BlockStyle
    face: Face


def _setting(element: TextLayer, context: Context) -> _Setting:
    rich_text = context.pieces.rich_text
    key = (element.layer, context.shrink)
    setting: _Setting | None = rich_text.of_layers.get(key)
    if setting:
        return setting
    letters = layer_letters(element, _USUAL_LETTERS, context)
    size, min_size = element.sizes(DEFAULT_SIZE, context.shrink)
    block = BlockStyle(
        size=size,
        min_size=min_size,
        color=letters.color,
        align=element.align,
        valign=element.valign,
        leading=element.leading,
        hyphenate=element.hyphenate,
        paragraph_gap=(element.paragraph_gap or 0) / letters.em,
        columns=element.columns,
        column_gap=element.column_gap,
    )
    setting = _Setting(letters, block, rich_text.face(letters, letters))
    # Where only the text differs from item to item, all share one setting.
    if element.layer.varying in ((), ("text",)):
        rich_text.of_layers[key] = setting
    return setting


def layer_letters(element: Sized, usual: LetterStyle, context: Context) -> LetterStyle:
    """Returns `usual` as the layer's keys change it. Raises a Problem at its `font` if that can't be opened."""
    letters = usual.of_layer(element)
    try:
        font = text(letters.font, element.layer.places.get("font", element.place))
        context.pieces.rich_text.face(replace(letters, font=font), letters)
    except Problem as problem:
        raise problem.at(element.origin("font")) from None
    return letters


def check_length(words: str) -> None:
    if len(words) > limits.LAYER_CHARACTERS:
        hint = "Long text belongs in a booklet."
        raise limits.exceeded("the length of a layer's text", limits.LAYER_CHARACTERS, hint)


def _parts(element: TextLayer, context: Context) -> list[Marked]:
    """Reads the layer's markup. Each part is tagged with the looks that its cell gives it."""
    stretches = element.text.stretches if isinstance(element.text, Styled) else (Stretch(element.text),)
    if element.along:
        stretches = tuple(Stretch(LINE_ENDS.sub(" ", words), looks) for words, looks in stretches)
    if not element.markup:
        return [Marked(words, False, False, tag=looks) for words, looks in stretches]
    vocabulary = context.pieces.rich_text.vocabulary
    runs = [run for words, looks in stretches for run in escaped_runs(words, vocabulary, looks)]
    return read_runs(runs, False, False, vocabulary)


def _with_quotes(parts: list[Marked], element: TextLayer, context: Context) -> list[Marked]:
    """The parts with the language's own quotes and dashes, if the layer asks for them."""
    if not element.quotes:
        return parts
    # An icon stands among the words as one of them.
    texts = typeset(["x" if part.is_icon else part.text for part in parts], context.pieces.rich_text.language)
    return [part if part.is_icon else replace(part, text=text) for part, text in zip(parts, texts, strict=True)]


def shape_ahead(trees: Iterable[tuple[Element, ...]], context: Context) -> None:
    """Shapes the trees' new texts. A text with a mistake is skipped, and is reported when it is laid out."""
    rich_text = context.pieces.rich_text
    rich_text.shaped_ahead = {}
    texts = [element for tree in trees for element in _new_texts(tree, rich_text.seen_ahead)]
    # One layer's texts share a font.
    for element in sorted(texts, key=lambda element: element.place):
        with suppress(Problem, AlreadyReported):
            rich_text.shaped_ahead[element] = _paragraphs(element, _setting(element, context), context)


def _new_texts(elements: tuple[Element, ...], seen: set[Element]) -> Iterator[TextLayer]:
    """Yields the text layers among the elements and their descendants. Items share most of their elements."""
    for element in elements:
        if element in seen:
            continue
        seen.add(element)
        if isinstance(element, TextLayer) and element.text != "":
            yield element
        elif element.children:
            yield from _new_texts(element.children, seen)


def _paragraphs(element: TextLayer, setting: _Setting, context: Context) -> list[Paragraph]:
    """Shapes the layer's text. A mistake is placed at the value that it came from."""
    shaped = context.pieces.rich_text.shaped_ahead.get(element)
    if shaped:
        return shaped
    try:
        check_length(element.text)
        content: list[Span | Inline]
        if element.markup or element.quotes or element.along or element.case or isinstance(element.text, Styled):
            content = _styled_content(element, setting.letters, context)
        else:
            content = [Span(element.text, setting.face)]
        return paragraphs(content, context.pieces.rich_text.language, element.is_rtl)
    except Problem as problem:
        character = problem.character if isinstance(problem, MissingGlyph) else ""
        raise problem.at(element.origin("text", character)) from None


def _styled_content(element: TextLayer, letters: LetterStyle, context: Context) -> list[Span | Inline]:
    rich_text = context.pieces.rich_text
    content = []
    for part in _with_quotes(_parts(element, context), element, context):
        style = rich_text.style_of(part, letters, cast(Looks, part.tag))
        content.append(rich_text.content(part, style, letters))
    if element.markup and "]{" in element.text:
        for line in element.text.split("\n"):
            for problem in rich_text.misspelt_styles(line, line, element.origin("text", "]{")):
                raise problem
    return content


def measure(element: TextLayer, width: float | None, height: float | None, context: Context) -> Extent:
    """Measures the text at the size that the stack's factor gives. Its width is that of its longest line."""
    if element.text == "":
        return Extent()
    if element.along:
        box = outline_box(element.along)
        return Extent(box.right, box.bottom, box.right, box.bottom)
    setting = _setting(element, context)
    key = (element, "paragraphs")
    if key not in context.measured:
        context.measured[key] = _paragraphs(element, setting, context)
    shaped: list[Paragraph] = context.measured[key]

    style = setting.block
    room = math.inf if width is None else width
    ways = ways_to_break(style)
    if style.size > style.min_size:
        # As in a box of its own, text shrinks before it takes hyphens that it would rather not have.
        ways = ways[:1]
    for hyphens in ways:
        block = block_at(shaped, room, style.size, style, hyphens)
        if block.widest_line <= style.column_width(room) + WIDTH_SLACK:
            break
    longest_word = max((chunk.width for paragraph in shaped for chunk in paragraph), default=0) * block.em
    return Extent(
        width=style.whole_width(block.widest_line),
        height=block.height,
        least_width=style.whole_width(longest_word),
        least_height=block.height,
        baseline=block.baseline,
    )


def lay_out(element: TextLayer, box: Box, context: Context) -> Content:
    setting = _setting(element, context)
    if element.text == "":
        return Content()
    shaped = context.measured.get((element, "paragraphs"))
    if shaped is None:
        shaped = _paragraphs(element, setting, context)
    try:
        if element.along:
            nodes = _along_path(shaped[0], element.along, box, setting.block)
        else:
            nodes = _in_box(shaped, box, setting.block)
    except Problem as problem:
        raise problem.at(element.origin("text")) from None

    ink = Group(tuple(nodes))
    near_cut = _near_cut(element, ink, box, context)
    if near_cut is None or element.overhang:
        return Content(ink)
    if error := cut_text(element, ink, context):
        return Content(ink, overflow=error)
    return Content(ink, warnings=(near_cut,))


def _in_box(shaped: list[Paragraph], box: Box, style: BlockStyle) -> list[Node]:
    return block_nodes(fitted_block(shaped, box.size, style), box, style)


def _along_path(paragraph: Paragraph, path: Outline, box: Box, style: BlockStyle) -> list[Node]:
    from pnp.text.on_path import set_along

    return set_along(unbroken(paragraph), transformed(path, translation(box.x, box.y)), style)


def _near_cut(element: TextLayer, ink: Group, box: Box, context: Context) -> Problem | None:
    """Returns a warning if the letters come too near the cut."""
    if element.along:
        return context.frame.text_near_cut(list(_edge_points(ink)))
    if element.outline:
        box = box.grown(element.outline.width)
    if context.frame.is_safe(box):
        return None
    return context.frame.text_near_cut(ink.children)


def _edge_points(ink: Group) -> Iterator[Node]:
    """Yields points on the letters' edges, since a box round a curve of letters would stick out of a round piece."""
    for leaf, matrix in leaves(ink):
        if not isinstance(leaf, Path):
            yield Group((leaf,), matrix)
            continue
        for ring in flattened(leaf.outline, 2):
            for point in ring:
                yield Group((replace(leaf, outline=polyline([point])),), matrix)


def text_regardless(element: TextLayer, box: Box, context: Context) -> Node:
    """Sets a faulty layer's text for a draft: it may run out of its box, and an unknown icon prints as typed."""
    rich_text = context.pieces.rich_text
    setting = _setting(element, context)
    content = [_settable_part(part, setting.letters, rich_text) for part in _parts(element, context)]
    shaped = paragraphs(content, rich_text.language, element.is_rtl)
    style = setting.block
    for attempt in range(_MOST_WIDENINGS):
        with suppress(Problem):
            return Group(tuple(_in_box(shaped, box, style)))
        added_width = 0 if attempt == 0 else box.width * 0.2 + 1
        left = box.x - added_width * share_on_left(style.align, shaped[0].is_rtl)
        box = Box(left, box.y, box.width + added_width, _ENDLESS)
        style = replace(style, size=style.min_size, valign="top")
    return Group(())


def _settable_part(part: Marked, letters: LetterStyle, rich_text: RichText) -> Span | Inline:
    style = rich_text.style_of(part, letters, cast(Looks, part.tag))
    with suppress(Problem, AlreadyReported):
        content = rich_text.content(part, style, letters)
        if isinstance(content, Inline):
            return content
    span = rich_text.span(part.typed, style, letters)
    return replace(span, text=settable(span.text, span.face))


def settable(text: str, face: Face) -> str:
    """Returns the text with a question mark for each letter that can't be set."""

    def shown(letter: str) -> str:
        try:
            face.word(" " if letter.isspace() else letter)
        except Problem:
            return letter[0] + "?" if letter[0].isspace() else "?"
        return letter

    return "".join(map(shown, scripts.letters(text)))
