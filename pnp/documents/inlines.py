"""The inside of a Markdown paragraph, heading or cell, as lines of type and pictures."""

from collections.abc import Iterator, Sequence

from pnp.core.findings import Problem
from pnp.core.records import Record, replace
from pnp.documents.blocks import TextToken
from pnp.documents.gallery import PICTURE_MARK, Illustration
from pnp.documents.hiding import revealed
from pnp.documents.inline_runs import Embedded, Emphasis, MarkupReader, address_of
from pnp.documents.links import LinkMarks, Target, link_target, quoted_heading
from pnp.documents.manuscript import Manuscript
from pnp.documents.references import PageReferences
from pnp.documents.strips import Heading
from pnp.documents.style import DocumentStyle
from pnp.graphics.geometry import Box, Size, chain, scaling, translation
from pnp.graphics.nodes import Group, Node
from pnp.layout.fragment import Pieces
from pnp.layout.rich_text import LetterStyle
from pnp.model.looks import PLAIN
from pnp.text.breaking import Hyphens, Line, break_lines
from pnp.text.families import REGULAR
from pnp.text.finishing import finished
from pnp.text.lines import line_nodes, share_on_left
from pnp.text.markup import Marked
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


class DrawnLine(Record):
    """A line that is drawn from its own top left."""

    nodes: list[Node]
    height: float
    baseline: float
    # Of its ink.
    width: float


class CaptionedPicture(Record):
    """A picture with its caption, drawn from its own top left. `picture_height` leaves the caption out."""

    node: Node
    size: Size
    picture_height: float


class Inlines:
    """Turns Markdown's inline tokens into paragraphs, and those into drawn lines."""

    def __init__(
        self, pieces: Pieces, manuscript: Manuscript, style: DocumentStyle, tallest: float, is_on_page: bool
    ) -> None:
        self.assets = pieces.assets
        self.edition = pieces.edition
        self.rich_text = pieces.rich_text
        self.words = pieces.scope["words"]
        self.manuscript = manuscript
        # The most mm that a picture or a table's row may take.
        self.tallest = tallest
        self.references = PageReferences()
        self.links = LinkMarks()
        self.markup = MarkupReader(manuscript, self.rich_text, style.has_quotes)
        # In a box, text shrinks to fit a very long word. On a page, the word is cut.
        self._is_on_page = is_on_page
        # The indexes of the manuscript's lines that are being set.
        self.block_lines = range(1)
        # The direction of every paragraph, if one is stated.
        self.is_rtl = style.is_rtl
        # The number of the note that each mark in the text refers to.
        self.note_marks: dict[Node, int] = {}

    def tokens_of(self, markdown: str) -> list[TextToken]:
        """Parses one line, such as a caption."""
        from pnp.documents.parsing import parse_inline

        return parse_inline(markdown)

    def read(
        self,
        tokens: list[TextToken],
        style: LetterStyle,
        measure: float,
        is_mirrored: bool = False,
        is_rtl: bool | None = None,
    ) -> list[Paragraph]:
        return self.shaped(self.markup.marked(tokens), tokens, style, measure, is_mirrored, is_rtl)

    def shaped(
        self,
        parts: list[Marked],
        tokens: list[TextToken],
        style: LetterStyle,
        measure: float,
        is_mirrored: bool = False,
        is_rtl: bool | None = None,
    ) -> list[Paragraph]:
        """Shapes the tokens' parts. In a mirrored list or table, text with any right-to-left letter runs that way."""
        content = list(self._content(parts, tokens, style, measure))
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
        first_measures: Sequence[float] = (),
    ) -> list[DrawnLine]:
        """Breaks and draws the paragraphs, in lines `measure` mm wide after the first few that a float narrows.

        Raises an overflow Problem if a word is wider than its line.
        """
        lines: list[Line] = []
        for paragraph in text:
            narrowed = [width / style.em for width in first_measures[len(lines) :]]
            lines += break_lines(paragraph, measure / style.em, hyphens, self._is_on_page, narrowed)
            if paragraph.is_tall:
                leading = max(leading, TALL_LEADING)
        measures = [*first_measures, *[measure] * len(lines)]
        return self._drawn(lines, style, leading, measures, align)

    def _drawn(
        self, lines: list[Line], style: LetterStyle, leading: float, measures: list[float], align: str
    ) -> list[DrawnLine]:
        """Draws each line in its own measure."""
        em = style.em
        drawn = []
        open_link: Target | None = None
        for index, stacked in enumerate(stack_lines(lines, leading, _MIDDLE)):
            line = stacked.line
            room = measures[index]
            width = line.width * em
            if width > room + 0.01:
                hint = "Break the word, use fewer columns, or put its block in `::: wide`."
                raise Problem("overflow", "a word here is wider than its column", hint)
            baseline = stacked.above * em
            height = baseline + stacked.below * em
            nodes = line_nodes(line, 0, room, baseline, em, style.color, align)
            if line.paragraph.is_mixed:
                if align == "justify" and not line.is_last:
                    width = room
                box = Box((room - width) * share_on_left(align, line.paragraph.is_rtl), 0, width, height)
                nodes, open_link = self.links.in_line(nodes, box, line.paragraph.is_rtl, open_link)
            drawn.append(DrawnLine(finished(nodes), height, baseline, width))
        return drawn

    def _content(
        self, parts: list[Marked], tokens: list[TextToken], style: LetterStyle, measure: float
    ) -> Iterator[Span | Inline]:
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
                elif tag.kind != "picture":
                    yield from self._reference(tag, tokens, self.rich_text.style_of(part, style, PLAIN), style)
                elif tag.number < len(self.manuscript.pictures):
                    yield self._inline_picture(self.manuscript.pictures[tag.number], style, measure)
                follows_note = tag.kind == "note"

    def _words(self, part: Marked, emphasis: Emphasis, base: LetterStyle) -> Span | Inline:
        style = self.rich_text.style_of(part, base, emphasis.looks)
        if emphasis.is_code:
            style = replace(style, font="mono", italic=False)
        return self.rich_text.content(part, style, base)

    def _reference(
        self, tag: Embedded, tokens: list[TextToken], style: LetterStyle, base: LetterStyle
    ) -> Iterator[Span | Inline]:
        """Yields a page's number, or an edge of a link. A link to a heading ends with its page."""
        if tag.kind == "page":
            heading = self._quoted_heading(tag.number)
            yield from (self.links.edge(heading), self._page_number(heading, style, base), self.links.edge(None))
            return
        target = self._target(tokens[tag.number]) if self._is_on_page else None
        if target is None:
            return
        if tag.kind == "link":
            yield self.links.edge(target)
            return
        if isinstance(target, Heading):
            before, _, after = str(self.words["see_page"]).replace(" ", "\u00a0").partition("{number}")
            # A full-width bracket has its own space.
            yield self.rich_text.span(before if before.startswith("（") else f" {before}", style, base)
            yield self._page_number(target, style, base)
            yield self.rich_text.span(after, style, base)
        yield self.links.edge(None)

    def _quoted_heading(self, number: int) -> Heading:
        if not self._is_on_page or number >= len(self.manuscript.quoted_ids):
            raise Problem("bad-value", "only a rulebook or a booklet has numbered pages", "Take `page_of` out.")
        return quoted_heading(self.manuscript.quoted_ids[number], self.references, self.manuscript, self.block_lines)

    def _target(self, link: TextToken) -> Target | None:
        return link_target(address_of(link), self.references, self.manuscript, self.block_lines, self.assets)

    def _page_number(self, heading: Heading, style: LetterStyle, base: LetterStyle) -> Span | Inline:
        span = self.rich_text.span(str(self.references.page_of(heading)), style, base)
        if not self.references.digits:
            return span
        word = span.face.word(span.text)
        width = max(span.face.word(digit).width for digit in "0123456789") * self.references.digits
        line = Line([word], word.width, is_last=True)
        return Inline(Group(tuple(finished(line_nodes(line, 0, width, 0, 1, base.color, "center")))), width)

    def _note_mark(self, number: int, style: LetterStyle, follows_another: bool) -> Inline:
        """Draws a note's raised number, and remembers which note it refers to."""
        face = self.rich_text.face(replace(style, gradient=None, outline=None), style)
        word = face.word(f",{number}" if follows_another else str(number))
        line = Line([word], word.width, is_last=True)
        mark = Group(tuple(line_nodes(line, 0, 0, -_MARK_RISE, _MARK_SIZE, style.color, "left")))
        self.note_marks[mark] = number
        return Inline(mark, word.width * _MARK_SIZE)

    def illustration(self, token: TextToken, measure: float) -> Illustration:
        """Returns the picture of an image's token, or of a text token that is a picture's mark."""
        mark = PICTURE_MARK.fullmatch(token.content) if token.type == "text" else None
        return self.manuscript.pictures[int(mark[1])] if mark else self._image(token, measure)

    def _image(self, token: TextToken, measure: float) -> Illustration:
        from pnp.documents.images import read_image

        return read_image(token, measure, self.manuscript, self.block_lines, self.assets)

    def figure(
        self, illustration: Illustration, style: LetterStyle, widest: float, fills: bool = False
    ) -> CaptionedPicture:
        """Draws a picture above its caption, shrunk if need be. With `fills`, the caption has all of that width."""
        scale = min(1, widest / illustration.size.width, self.tallest / illustration.size.height)
        size = illustration.size.scaled(scale)
        width = size.width
        if fills:
            width = widest
        elif illustration.caption:
            width = min(max(width, _CAPTION_WIDTH), widest)
        nodes: list[Node] = [Group((illustration.node,), (scale, 0, 0, scale, (width - size.width) / 2, 0))]
        bottom = size.height
        if illustration.caption:
            bottom += _PICTURE_GAP
            letters = _caption_letters(style)
            caption = self.read(self.tokens_of(illustration.caption), letters, width)
            for line in self.lines(caption, letters, 1.2, width, "center", "needed"):
                nodes.append(Group(tuple(line.nodes), translation(0, bottom)))
                bottom += line.height
        return CaptionedPicture(Group(tuple(nodes)), Size(width, bottom), size.height)

    def longest_word(self, illustration: Illustration, style: LetterStyle) -> float:
        """Returns the mm that the picture's caption needs if no word is to be broken."""
        letters = _caption_letters(style)
        caption = self.read(self.tokens_of(illustration.caption), letters, illustration.size.width)
        return max((chunk.width for paragraph in caption for chunk in paragraph), default=0) * letters.em

    def _inline_picture(self, illustration: Illustration, style: LetterStyle, measure: float) -> Inline:
        """Centres a picture on the text's own middle, so that an arrow between two points from one to the other."""
        em = style.em
        figure = self.figure(illustration, style, measure)
        # A picture that fills the line does without the space at its sides.
        side_gap = min(_PICTURE_GAP, (measure - figure.size.width) / 2)
        top = -figure.picture_height / 2 - _MIDDLE * em
        return Inline(
            Group((figure.node,), chain(translation(side_gap, top), scaling(1 / em, 1 / em))),
            width=(figure.size.width + 2 * side_gap) / em,
            ascent=(_PICTURE_GAP - top) / em,
            descent=(top + figure.size.height + _PICTURE_GAP) / em,
            is_picture=True,
        )


def _caption_letters(text: LetterStyle) -> LetterStyle:
    return replace(text, size=text.size * _CAPTION_SHARE, weight=REGULAR)


def has_picture(text: list[Paragraph]) -> bool:
    for paragraph in text:
        for chunk in paragraph:
            if any(isinstance(atom, Inline) and atom.is_picture for atom in chunk.atoms):
                return True
    return False
