"""The inside of a Markdown paragraph, heading or cell, as lines of type and pictures."""

from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from pnp.core.findings import Problem
from pnp.documents.inline_runs import Embedded, Emphasis, inline_runs
from pnp.documents.manuscript import Illustration, Manuscript, revealed
from pnp.documents.parsing import parse_inline
from pnp.documents.picture_files import STATED_WIDTH, picture_file, picture_scale
from pnp.graphics.geometry import Size, scaling, translation
from pnp.graphics.nodes import Group, Node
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

# A caption's type, as a multiple of the text's.
_CAPTION_SHARE = 0.84
# In mm: the least width of a caption, and the space round a picture.
_CAPTION_WIDTH = 30
_PICTURE_GAP = 1.2
# In ems: a note's number and its rise, and the height of a line's middle above its baseline.
_MARK_SIZE = 0.68
_MARK_RISE = 0.36
_MIDDLE = 0.33


class DrawnLine(NamedTuple):
    """A line that is drawn from its own top left."""

    nodes: list[Node]
    height: float
    baseline: float


class Inlines:
    """Turns Markdown's inline tokens into paragraphs, and those into drawn lines."""

    def __init__(self, pieces: Pieces, manuscript: Manuscript, tallest: float, is_in_box: bool) -> None:
        self.assets = pieces.assets
        self.rich_text = pieces.rich_text
        self.manuscript = manuscript
        self.tallest = tallest
        self._vocabulary = NO_VOCABULARY if manuscript.is_stock else self.rich_text.vocabulary
        # In a box, text shrinks to fit a very long word. On a page, the word is cut.
        self._cuts_words = not is_in_box
        # The indexes of the manuscript's lines that are being set.
        self.block_lines = range(1)
        # The direction of every paragraph, if one is stated.
        self.is_rtl: bool | None = None
        # The number of the note that each mark in the text refers to.
        self.note_marks: dict[Node, int] = {}

    def marked(self, tokens: list[Token]) -> list[Marked]:
        """Reads the markup that cards have too: stars, icons, spans, keywords and symbols."""
        runs = list(inline_runs(tokens, self.manuscript.keeps_line_breaks))
        return read_runs(runs, False, False, self._vocabulary)

    def read(
        self,
        tokens: list[Token],
        style: LetterStyle,
        measure: float,
        is_mirrored: bool = False,
        is_rtl: bool | None = None,
    ) -> list[Paragraph]:
        """Shapes the tokens. In a mirrored list or table, text that has any right-to-left letter runs that way."""
        content = list(self._content(tokens, style, measure))
        if not is_rtl:
            is_rtl = self.is_rtl
        if is_rtl is None and is_mirrored and any(has("right-to-left", token.content) for token in tokens):
            is_rtl = True
        return paragraphs(content, self.rich_text.language, is_rtl)

    def plain(self, text: str, style: LetterStyle, is_rtl: bool | None = None) -> list[Paragraph]:
        """Shapes text that has no markup."""
        return paragraphs([self.rich_text.span(revealed(text), style, style)], self.rich_text.language, is_rtl)

    def lines(
        self,
        text: list[Paragraph],
        style: LetterStyle,
        leading: float,
        measure: float,
        align: str = "start",
        hyphens: Hyphens = "ragged",
    ) -> list[DrawnLine]:
        """Breaks and draws the paragraphs. Raises an overflow Problem if a word is wider than `measure` mm."""
        em = style.em
        lines = []
        for paragraph in text:
            lines += break_lines(paragraph, measure / em, hyphens, self._cuts_words)
            if paragraph.is_tall:
                leading = max(leading, TALL_LEADING)
        if any(line.width * em > measure + 0.01 for line in lines):
            raise Problem("overflow", "a word here is wider than its column", "Break the word, or use fewer columns.")
        drawn = []
        for stacked in stack_lines(lines, leading, _MIDDLE):
            baseline = stacked.above * em
            nodes = finished(line_nodes(stacked.line, 0, measure, baseline, em, style.color, align))
            drawn.append(DrawnLine(nodes, baseline + stacked.below * em, baseline))
        return drawn

    def _content(self, tokens: list[Token], style: LetterStyle, measure: float) -> Iterator[Span | Inline]:
        parts = self.marked(tokens)
        if len(parts) == 1 and parts[0].bold:
            # A table measures a cell of one span with a space to spare, and a bold cell without.
            yield self.rich_text.span("", style, style)
        follows_note = False
        for part in parts:
            tag = part.tag
            if isinstance(tag, Emphasis):
                yield self._words(part, tag, style)
                follows_note = False
            elif isinstance(tag, Embedded):
                if tag.kind == "note":
                    yield self._note_mark(tag.number, style, follows_note)
                elif tag.kind == "image":
                    yield self._inline_picture(self._image(tokens[tag.number], measure), style, measure)
                elif tag.number < len(self.manuscript.pictures):
                    yield self._inline_picture(self.manuscript.pictures[tag.number], style, measure)
                follows_note = tag.kind == "note"

    def _words(self, part: Marked, emphasis: Emphasis, base: LetterStyle) -> Span | Inline:
        part = part._replace(text=revealed(part.text))
        style = self.rich_text.style_of(part, base, emphasis.looks)
        if emphasis.is_code:
            style = style._replace(font="mono", italic=False)
        return self.rich_text.content(part, style, base)

    def _note_mark(self, number: int, style: LetterStyle, follows_another: bool) -> Inline:
        """Draws a note's raised number, and remembers which note it refers to."""
        face = self.rich_text.face(style._replace(gradient=None, outline=None), style)
        word = face.word(f",{number}" if follows_another else str(number))
        line = Line([word], word.width, is_last=True)
        mark = Group(tuple(line_nodes(line, 0, 0, -_MARK_RISE, _MARK_SIZE, style.color, "left")))
        self.note_marks[mark] = number
        return Inline(mark, word.width * _MARK_SIZE)

    def _image(self, token: Token, measure: float) -> Illustration:
        """Reads the file of a Markdown or HTML image. Its title is its caption, unless that is a width."""
        name = revealed(unquote(str(token.attrs["src"])))
        if self.manuscript.is_file:
            name = self._image_file(name)
        art = self.assets.art(name)
        size = Size(art.width, art.height)
        scale = picture_scale(token.attrs, size, measure)
        title = str(token.attrs.get("title", ""))
        caption = "" if STATED_WIDTH.fullmatch(title) else title
        return Illustration(Group((art.node,), scaling(scale, scale)), size.scaled(scale), caption)

    def _image_file(self, name: str) -> str:
        """Returns the file that the document means by that name, and asks if it could mean two."""
        with_name = (index for index in self.block_lines if name in self.manuscript.lines[index])
        place = self.manuscript.places[next(with_name, self.block_lines.start)]
        file, question = picture_file(name, place.file, self.assets.folder)
        if question:
            self.assets.findings.add(question.at(place))
        return file

    def _inline_picture(self, illustration: Illustration, style: LetterStyle, measure: float) -> Inline:
        """Centres a picture on the text's own middle, so that an arrow between two points from one to the other."""
        em = style.em
        widest = measure - 2 * _PICTURE_GAP
        scale = min(1, widest / illustration.size.width, self.tallest / illustration.size.height)
        size = illustration.size.scaled(scale)
        width = max(size.width, _CAPTION_WIDTH) if illustration.caption else size.width
        width = min(width, widest)
        left = _PICTURE_GAP + (width - size.width) / 2
        top = -size.height / 2 - _MIDDLE * em
        nodes: list[Node] = [Group((illustration.node,), (scale, 0, 0, scale, left, top))]
        bottom = top + size.height + _PICTURE_GAP

        if illustration.caption:
            letters = style._replace(size=style.size * _CAPTION_SHARE, weight=REGULAR)
            caption = self.read(parse_inline(illustration.caption), letters, width)
            for line in self.lines(caption, letters, 1.2, width, "center", "needed"):
                nodes.append(Group(tuple(line.nodes), translation(_PICTURE_GAP, bottom)))
                bottom += line.height
            bottom += _PICTURE_GAP

        return Inline(
            Group(tuple(nodes), scaling(1 / em, 1 / em)),
            width=(width + 2 * _PICTURE_GAP) / em,
            ascent=(_PICTURE_GAP - top) / em,
            descent=bottom / em,
            is_picture=True,
        )


def inline_tokens(block: SyntaxTreeNode) -> list[Token]:
    """Returns the tokens inside a paragraph, heading or cell."""
    return block.children[0].to_tokens()[0].children or []


def has_picture(text: list[Paragraph]) -> bool:
    for paragraph in text:
        for chunk in paragraph:
            if any(isinstance(atom, Inline) and atom.is_picture for atom in chunk.atoms):
                return True
    return False
