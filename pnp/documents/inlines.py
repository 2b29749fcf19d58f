"""The inside of a Markdown paragraph, heading or cell, as lines of type and pictures."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from pnp.core.findings import Problem
from pnp.documents.inline_runs import Embedded, Emphasis, inline_runs
from pnp.documents.manuscript import Manuscript, Picture, revealed
from pnp.documents.parsing import MARKDOWN
from pnp.documents.picture_files import STATED_WIDTH, picture_file, picture_scale
from pnp.graphics.drawing import Group, Node
from pnp.layout.fragment import Pieces
from pnp.layout.rich_text import LetterStyle
from pnp.text.breaking import Hyphens, Line, break_lines
from pnp.text.families import REGULAR
from pnp.text.finishing import finished
from pnp.text.lines import line_nodes
from pnp.text.markup import NO_VOCABULARY, Marked, read_runs
from pnp.text.paragraph import Inline, Paragraph, Span, paragraphs
from pnp.text.scripts import has
from pnp.text.stacking import TALL_LEADING, stack_lines

_CAPTION_SHARE, _CAPTION_WIDTH, _PICTURE_GAP = 0.84, 30, 1.2
# In ems: a note's number and its rise, and the height of a line's middle above its baseline.
_MARK_SIZE, _MARK_RISE, _MIDDLE = 0.68, 0.36, 0.33


class DrawnLine(NamedTuple):
    """Drawn from its own top left."""

    nodes: list[Node]
    height: float
    baseline: float


class Inlines:
    def __init__(self, pieces: Pieces, manuscript: Manuscript, tallest: float, is_in_box: bool) -> None:
        self.assets, self.rich, self.manuscript, self.tallest = pieces.assets, pieces.rich_text, manuscript, tallest
        self._vocabulary = NO_VOCABULARY if manuscript.is_stock else self.rich.vocabulary
        # In a box, text shrinks to fit a very long word. On a page, the word is cut.
        self._cuts_words = not is_in_box
        # The indexes of the manuscript's lines that are being set.
        self.block_lines = range(1)
        # The direction of every paragraph, if one is stated.
        self.is_rtl: bool | None = None
        # The number of the note that each mark in the text refers to.
        self.note_marks: dict[Node, int] = {}

    def marked(self, tokens: list[Token]) -> list[Marked]:
        return read_runs(list(inline_runs(tokens, self.manuscript.keeps_line_breaks)), False, False, self._vocabulary)

    def read(
        self,
        tokens: list[Token],
        style: LetterStyle,
        measure: float,
        is_mirrored: bool = False,
        is_rtl: bool | None = None,
    ) -> list[Paragraph]:
        """In a mirrored list or table, text that has any right-to-left letter runs that way."""
        content, is_rtl = list(self._content(tokens, style, measure)), is_rtl or self.is_rtl
        if is_rtl is None and is_mirrored and any(has("right-to-left", token.content) for token in tokens):
            is_rtl = True
        return paragraphs(content, self.rich.language, is_rtl)

    def plain(self, text: str, style: LetterStyle, is_rtl: bool | None = None) -> list[Paragraph]:
        return paragraphs([self.rich.span(revealed(text), style, style)], self.rich.language, is_rtl)

    def lines(
        self,
        text: list[Paragraph],
        style: LetterStyle,
        leading: float,
        measure: float,
        align: str = "start",
        hyphens: Hyphens = "ragged",
    ) -> list[DrawnLine]:
        em = style.em
        lines = [line for paragraph in text for line in break_lines(paragraph, measure / em, hyphens, self._cuts_words)]
        if any(line.width * em > measure + 0.01 for line in lines):
            raise Problem("overflow", "a word here is wider than its column", "Break the word, or use fewer columns.")
        leading = max(leading, TALL_LEADING) if any(paragraph.is_tall for paragraph in text) else leading
        return [
            DrawnLine(
                finished(line_nodes(line, 0, measure, above * em, em, style.color, align)),
                above * em + below * em,
                above * em,
            )
            for line, _, above, below in stack_lines(lines, leading, _MIDDLE)
        ]

    def _content(self, tokens: list[Token], style: LetterStyle, measure: float) -> Iterator[Span | Inline]:
        previous, parts = "", self.marked(tokens)
        if len(parts) == 1 and parts[0].bold:
            # A table measures a cell of one span with a space to spare, and a bold cell without.
            yield self.rich.span("", style, style)
        for part in parts:
            if isinstance(tag := part.tag, Emphasis):
                part = part._replace(text=revealed(part.text))
                own = self.rich.style_of(part, style, tag.looks)
                yield self.rich.content(part, own._replace(font="mono", italic=False) if tag.is_code else own, style)
            elif isinstance(tag, Embedded) and tag.kind == "note":
                yield self._note_mark(tag.number, style, follows_another=previous == "note")
            elif isinstance(tag, Embedded) and tag.kind == "image":
                yield self._picture(self._image(tokens[tag.number], measure), style, measure)
            elif isinstance(tag, Embedded) and tag.number < len(self.manuscript.pictures):
                yield self._picture(self.manuscript.pictures[tag.number], style, measure)
            previous = tag.kind if isinstance(tag, Embedded) else ""

    def _note_mark(self, number: int, style: LetterStyle, follows_another: bool) -> Inline:
        word = self.rich.face(style._replace(gradient=None, outline=None), style).word(
            "," * follows_another + str(number)
        )
        line = Line([word], word.width, True)
        mark = Group(tuple(line_nodes(line, 0, 0, -_MARK_RISE, _MARK_SIZE, style.color, "left")))
        self.note_marks[mark] = number
        return Inline(mark, word.width * _MARK_SIZE)

    def _image(self, token: Token, measure: float) -> Picture:
        name = revealed(unquote(str(token.attrs["src"])))
        if self.manuscript.is_file:
            lines = [index for index in self.block_lines if name in self.manuscript.lines[index]]
            place = self.manuscript.places[lines[0] if lines else self.block_lines.start]
            name, doubt = picture_file(name, place.file, self.assets.folder)
            if doubt:
                self.assets.findings.add(doubt.at(place))
        art = self.assets.art(name)
        scale, title = picture_scale(token.attrs, art.width, art.height, measure), str(token.attrs.get("title", ""))
        if STATED_WIDTH.fullmatch(title):
            title = ""
        return Picture(Group((art.node,), (scale, 0, 0, scale, 0, 0)), art.width * scale, art.height * scale, title)

    def _picture(self, picture: Picture, style: LetterStyle, measure: float) -> Inline:
        """Centred on the text's own middle, so that an arrow between two pictures points from one to the other."""
        scale = min(1, (measure - 2 * _PICTURE_GAP) / picture.width, self.tallest / picture.height)
        width, height, em = picture.width * scale, picture.height * scale, style.em
        cell = min(max(width, _CAPTION_WIDTH) if picture.caption else width, measure - 2 * _PICTURE_GAP)
        top = -height / 2 - _MIDDLE * em
        nodes: list[Node] = [Group((picture.node,), (scale, 0, 0, scale, _PICTURE_GAP + (cell - width) / 2, top))]
        bottom = top + height + _PICTURE_GAP
        if picture.caption:
            small = style._replace(size=style.size * _CAPTION_SHARE, weight=REGULAR)
            caption = self.read(MARKDOWN.parseInline(picture.caption)[0].children or [], small, cell)
            for line in self.lines(caption, small, 1.2, cell, "center", "needed"):
                nodes.append(Group(tuple(line.nodes), (1, 0, 0, 1, _PICTURE_GAP, bottom)))
                bottom += line.height
            bottom += _PICTURE_GAP
        in_ems = Group(tuple(nodes), (1 / em, 0, 0, 1 / em, 0, 0))
        return Inline(in_ems, (cell + 2 * _PICTURE_GAP) / em, (_PICTURE_GAP - top) / em, bottom / em, is_picture=True)


def inline_tokens(block: SyntaxTreeNode) -> list[Token]:
    """The tokens inside a paragraph, heading or cell."""
    return block.children[0].to_tokens()[0].children or []


def has_picture(text: list[Paragraph]) -> bool:
    return any(
        isinstance(atom, Inline) and atom.is_picture
        for paragraph in text
        for chunk in paragraph
        for atom in chunk.atoms
    )
