"""The text layer."""

import math
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple, cast

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Problem
from pnp.elements.text import DEFAULT_SIZE, Sized, Text
from pnp.graphics.color import BLACK
from pnp.graphics.drawing import Group, Node, Path, leaves
from pnp.graphics.geometry import Box, flattened, outline_box, polyline, transformed, translation
from pnp.layout.cut_text import cut_text
from pnp.layout.fragment import Content, Context, Extent
from pnp.layout.rich_text import LetterStyle
from pnp.model.looks import Looks
from pnp.source.values import Stretch, Styled, text
from pnp.text import scripts
from pnp.text.blocks import BlockStyle, block_at, block_nodes, fitted_block, ways_to_break
from pnp.text.breaking import unbroken
from pnp.text.faces import Face, MissingGlyph
from pnp.text.lines import share_on_left
from pnp.text.markup import Marked, escaped_runs, read_runs
from pnp.text.paragraph import LINE_ENDS, Inline, Paragraph, Span, paragraphs

_MOST_WIDENINGS, _ENDLESS = 20, 1e6
_USUAL_LETTERS = LetterStyle("serif", DEFAULT_SIZE, BLACK)


class _Keys(NamedTuple):
    """All of a text layer but its text."""

    letters: LetterStyle
    block: BlockStyle
    face: Face


def _keys(element: Text, context: Context) -> _Keys:
    rich, layer = context.pieces.rich_text, element.layer
    if known := rich.of_layers.get((layer, context.shrink)):
        return cast(_Keys, known)
    letters = layer_letters(element, _USUAL_LETTERS, context)
    block = BlockStyle(
        *element.sizes(DEFAULT_SIZE, context.shrink),
        letters.color,
        element.align,
        element.valign,
        element.leading,
        element.hyphenate,
        (element.paragraph_gap or 0) / letters.em,
        element.columns,
        element.column_gap,
    )
    keys = _Keys(letters, block, rich.face(letters, letters))
    if layer.varying in ((), ("text",)):
        rich.of_layers[layer, context.shrink] = keys
    return keys


def layer_letters(element: Sized, usual: LetterStyle, context: Context) -> LetterStyle:
    """Raises a Problem at the layer's `font` if that can't be opened."""
    letters = usual.of_layer(element)
    try:
        font = text(letters.font, element.layer.places.get("font", element.place))
        context.pieces.rich_text.face(letters._replace(font=font), letters)
    except Problem as problem:
        raise problem.at(element.origin("font")) from None
    return letters


def check_length(words: str) -> None:
    if len(words) > limits.LAYER_CHARACTERS:
        raise limits.exceeded(
            "the length of a layer's text", limits.LAYER_CHARACTERS, "Long text belongs in a booklet."
        )


def _parts(element: Text, context: Context) -> list[Marked]:
    """Each is tagged with the looks that its cell gives it."""
    stretches = element.text.stretches if isinstance(element.text, Styled) else (Stretch(element.text),)
    if element.along:
        stretches = tuple(Stretch(LINE_ENDS.sub(" ", words), looks) for words, looks in stretches)
    if not element.markup:
        return [Marked(words, False, False, tag=looks) for words, looks in stretches]
    vocabulary = context.pieces.rich_text.vocabulary
    runs = [run for words, looks in stretches for run in escaped_runs(words, vocabulary, looks)]
    return read_runs(runs, False, False, vocabulary)


def _paragraphs(element: Text, keys: _Keys, context: Context) -> list[Paragraph]:
    rich, content = context.pieces.rich_text, list[Span | Inline]()
    try:
        check_length(element.text)
        if not (element.markup or element.along or element.case or isinstance(element.text, Styled)):
            return paragraphs([Span(element.text, keys.face)], rich.language, element.is_rtl)
        for part in _parts(element, context):
            style = rich.style_of(part, keys.letters, cast(Looks, part.tag))
            content.append(rich.content(part, style, keys.letters))
        if element.markup and "]{" in element.text:
            for line in element.text.split("\n"):
                for problem in rich.misspelt_styles(line, line, element.origin("text", "]{")):
                    raise problem
        return paragraphs(content, rich.language, element.is_rtl)
    except Problem as problem:
        character = problem.character if isinstance(problem, MissingGlyph) else ""
        raise problem.at(element.origin("text", character)) from None


def measure(element: Text, width: float | None, height: float | None, context: Context) -> Extent:
    """At the size that the stack's factor gives. Its width is that of its longest line."""
    if element.text == "":
        return Extent()
    if element.along:
        box = outline_box(element.along)
        return Extent(box.right, box.bottom, box.right, box.bottom)
    keys = _keys(element, context)
    if (found := context.measured.get(key := (element, "paragraphs"))) is None:
        found = context.measured[key] = _paragraphs(element, keys, context)
    style, room = keys.block, math.inf if width is None else width
    # As in a box of its own, text shrinks before it takes hyphens that it would rather not have.
    for hyphens in ways_to_break(style)[: None if style.size <= style.min_size else 1]:
        block = block_at(found, room, style.size, style, hyphens)
        if block.widest_line <= style.column_width(room) + 1e-4:
            break
    longest_word = max((chunk.width for paragraph in found for chunk in paragraph), default=0) * block.em
    widest, narrowest = style.whole_width(block.widest_line), style.whole_width(longest_word)
    return Extent(widest, block.height, narrowest, block.height, block.baseline)


def lay_out(element: Text, box: Box, context: Context) -> Content:
    keys = _keys(element, context)
    if element.text == "":
        return Content()
    found = context.measured.get((element, "paragraphs")) or _paragraphs(element, keys, context)
    try:
        nodes = _nodes(element, found, box, keys.block)
    except Problem as problem:
        raise problem.at(element.origin("text")) from None
    may_stray = element.along or not context.frame.is_safe(box.grown(element.outline.width) if element.outline else box)
    near = context.frame.text_near_cut(list(_edges(nodes)) if element.along else nodes) if may_stray else None
    ink = Group(tuple(nodes))
    if near and (cut := cut_text(element, ink, context)):
        return Content(ink, overflow=cut)
    return Content(ink, warnings=(near,) if near and not element.overhang else ())


def _nodes(element: Text, found: list[Paragraph], box: Box, style: BlockStyle) -> list[Node]:
    if element.along:
        from pnp.text.on_path import set_along

        return set_along(unbroken(found[0]), transformed(element.along, translation(box.x, box.y)), style)
    return block_nodes(fitted_block(found, box.size, style), box, style)


def _edges(nodes: list[Node]) -> Iterator[Node]:
    """Points on the letters' edges, since a box round a curve of letters would stick out of a round piece."""
    for leaf, matrix in leaves(Group(tuple(nodes))):
        if isinstance(leaf, Path):
            points = (point for ring in flattened(leaf.outline, 2) for point in ring)
            yield from (Group((replace(leaf, outline=polyline([point])),), matrix) for point in points)
        else:
            yield Group((leaf,), matrix)


def text_regardless(element: Text, box: Box, context: Context) -> Node:
    """A faulty layer's text for a draft: it may run out of its box, and an unknown icon prints as typed."""
    rich, (letters, style, *_) = context.pieces.rich_text, _keys(element, context)
    content: list[Span | Inline] = []
    for part in _parts(element, context):
        own = rich.style_of(part, letters, cast(Looks, part.tag))
        with suppress(Problem, AlreadyReported):
            if isinstance(icon := rich.content(part, own, letters), Inline):
                content.append(icon)
                continue
        span = rich.span(part.typed, own, letters)
        content.append(span._replace(text=settable(span.text, span.face)))
    found = paragraphs(content, rich.language, element.is_rtl)
    for widening in range(_MOST_WIDENINGS):
        with suppress(Problem):
            return Group(tuple(block_nodes(fitted_block(found, box.size, style), box, style)))
        more = (box.width * 0.2 + 1) * bool(widening)
        box = Box(box.x - more * share_on_left(style.align, found[0].is_rtl), box.y, box.width + more, _ENDLESS)
        style = style._replace(size=style.min_size, valign="top")
    return Group(())


def settable(text: str, face: Face) -> str:
    """The text with a question mark for each letter that can't be set."""

    def shown(letter: str) -> str:
        try:
            face.word(" " if letter.isspace() else letter)
        except Problem:
            return letter[0] + "?" if letter[0].isspace() else "?"
        return letter

    return "".join(map(shown, scripts.letters(text)))
