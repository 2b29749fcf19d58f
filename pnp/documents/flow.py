"""Markdown's blocks as strips. It hands each block to the module for its kind, and puts the space between them."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from typing import NamedTuple

from pnp.core.findings import Problem
from pnp.core.patterns import pattern
from pnp.core.records import Record, replace
from pnp.documents.blocks import BOX_KINDS, NOTE, Block, Blocks
from pnp.documents.boxes import box_strips, quotation_strips, space_under_box
from pnp.documents.contents_table import contents_strips
from pnp.documents.floats import floated_text
from pnp.documents.footnotes import under_rule, with_notes
from pnp.documents.galley import Galley
from pnp.documents.headings import heading_strips, with_short_sections_kept
from pnp.documents.inlines import Inlines
from pnp.documents.lists import definition_strips, entry_strips, list_strips
from pnp.documents.looks.stock import look_of
from pnp.documents.manuscript import BREAKS, TABLE_OF_CONTENTS, USUAL_DEPTH, Manuscript
from pnp.documents.paragraphs import code_strips, line_strips, paragraph_strips
from pnp.documents.strips import Heading, Penalty, Start, Strip, height_of, kept_together
from pnp.documents.style import DocumentStyle
from pnp.documents.tables import table_strips
from pnp.layout.fragment import Pieces
from pnp.text.direction import is_mostly_right_to_left, is_right_to_left_language
from pnp.text.faces import MissingGlyph

_LINK_TARGET = pattern(r"\]\([^)\n]*\)")
_SPAN_END = pattern(r"(?<!\\)\]\{[^{}]*\}")
_MOST_HEADINGS_IN_A_ROW = 6
_MOST_BLOCKS_ABOVE_TITLE = 2
_NOTE_SIZE = 0.84
_NOTE_LEADING = 1.25
# The kinds of block that need only a galley to be set.
_SETTERS = {
    "bullet_list": list_strips,
    "ordered_list": list_strips,
    "dl": definition_strips,
    "table": table_strips,
    "blockquote": quotation_strips,
}


class TextArea(Record):
    """The room that a document is set in, in mm."""

    column_width: float
    whole_width: float
    height: float
    # A `markdown` layer's box has no page numbers and no foot for notes.
    is_page: bool


class _SetBlocks(NamedTuple):
    """The strips of a block, or of a float and the blocks beside it, and the page numbers that they quote."""

    strips: list[Strip]
    block_count: int
    quoted: Mapping[Heading, int]


class Flow:
    """Sets a manuscript's blocks. When it is asked again, it sets only those whose page numbers have changed."""

    def __init__(
        self, manuscript: Manuscript, piece_set: Pieces, style: DocumentStyle, area: TextArea, has_title: bool = False
    ) -> None:
        self._manuscript = manuscript
        self._piece_set = piece_set
        self._area = area
        self.is_rtl = _is_mirrored(manuscript, piece_set.edition.language) if style.is_rtl is None else style.is_rtl
        tallest = area.height * 0.85 if area.is_page else area.height
        self.inlines = Inlines(piece_set, manuscript, style, tallest, area.is_page)
        self.references = self.inlines.references
        self.look = look_of(style, piece_set)
        align = self.look.align if area.is_page and not manuscript.is_stock else style.align
        self._galley = Galley(
            self.inlines,
            style,
            self.look,
            self._blocks,
            area.column_width,
            style.body,
            style.leading or self.look.leading,
            align,
            self.is_rtl,
            raises=not area.is_page,
        )
        self._parsed = _blocks_of(manuscript, piece_set)
        self._ask_about_misspelt_styles(self._parsed.body)
        self.references.learn(self._parsed.body, manuscript, self.inlines.markup.heading_words)
        first_levels = (heading for heading in self.references.headings.values() if heading.level == 1)
        self.title = next(first_levels, None) if has_title else None
        # By the first block, and the digits that a page's number takes.
        self._already_set: dict[tuple[Block, int], _SetBlocks] = {}

    def strips(self) -> list[Strip]:
        """Sets the whole manuscript. Notes go with the strips that refer to them if there is room, else at the end."""
        self.references.quoted = {}
        body = with_short_sections_kept(self._blocks(self._parsed.body, self._galley), self._galley)
        if not self._parsed.notes:
            return body
        if self._area.is_page:
            notes = self._notes(self._area.whole_width)
            if annotated := with_notes(body, notes, self.inlines.note_marks, self._area.height / 2):
                return annotated
        measure = self._area.column_width
        end_notes = [strip for note in self._notes(measure).values() for strip in note]
        return body + under_rule(end_notes, measure, self._galley.style.ink, self.is_rtl)

    def credits(self) -> list[Strip]:
        """Sets the credits for the icon sets that the game has used so far."""
        galley = self._galley
        label = self.inlines.words["icons"]
        credits = [f"{label}: {credit}" for credit in self._piece_set.assets.icons.credits()]
        if not credits:
            return []
        letters = replace(galley.body, size=max(7, galley.body.size * 0.8))
        text = self.inlines.plain("\n".join(credits), letters)
        lines = self.inlines.lines(text, letters, galley.leading, self._area.whole_width)
        first, *others = _wide(line_strips(lines, self._manuscript.places[-1]))
        return [replace(first, before=galley.em * 1.5), *others]

    def _ask_about_misspelt_styles(self, blocks: list[Block]) -> None:
        if self._manuscript.is_stock or "]{" not in self._manuscript.markdown:
            return
        for block in blocks:
            for inner in block.walk():
                if inner.tokens:
                    self._ask_about_spans_in(inner)

    def _ask_about_spans_in(self, block: Block) -> None:
        manuscript = self._manuscript
        words = "".join(token.content for token in block.tokens if token.type == "text")
        for index in block.lines:
            # The end of a span that is not among the words is in code.
            span_ends = "".join(end for end in _SPAN_END.findall(manuscript.lines[index]) if end in words)
            typed = manuscript.typed_line(index)
            for problem in self.inlines.rich_text.misspelt_styles(span_ends, typed, manuscript.places[index]):
                self._piece_set.findings.add(problem)

    def _notes(self, measure: float) -> dict[int, list[Strip]]:
        """Sets each note in smaller type."""
        body = self._galley.body
        galley = replace(
            self._galley,
            measure=measure,
            body=replace(body, size=body.size * _NOTE_SIZE),
            leading=_NOTE_LEADING,
            is_in_mirrored_list=self.is_rtl,
        )
        return {
            number: entry_strips(note, number, self.look.number_indent(number, galley.em), galley)
            for number, note in self._parsed.notes.items()
        }

    def _blocks(self, blocks: list[Block], galley: Galley) -> list[Strip]:
        """Sets the blocks one after another, with the space that each needs above it."""
        strips: list[Strip] = []
        start = Start.ANYWHERE
        previous = None
        index = 0
        while index < len(blocks):
            block = blocks[index]
            if command := BREAKS.get(_source_of(block)):
                start = max(start, command)
                index += 1
                continue
            added, block_count, _ = self._set_once(blocks, index, galley)
            index += block_count
            if added:
                first = added[0]
                before = _space_above(first, previous, galley)
                strips += [replace(first, start=max(start, first.start), before=before), *added[1:]]
                start = Start.ANYWHERE
                previous = blocks[index - 1]
        return strips

    def _set_once(self, blocks: list[Block], index: int, galley: Galley) -> _SetBlocks:
        """Sets the block at that index. A top-level block is set again only if its page numbers have changed."""
        references = self.references
        if galley is not self._galley:
            return self._set(blocks, index, galley)
        key = (blocks[index], references.digits)
        quoted_before = references.quoted
        if key not in self._already_set or not references.are_current(self._already_set[key].quoted):
            references.quoted = {}
            if self._is_wide(blocks, index):
                result = self._set(blocks, index, replace(galley, measure=self._area.whole_width))
                result = result._replace(strips=_wide(result.strips))
            else:
                result = self._set(blocks, index, galley)
            self._already_set[key] = result
        quoted_before.update(self._already_set[key].quoted)
        references.quoted = quoted_before
        return self._already_set[key]

    def _is_wide(self, blocks: list[Block], index: int) -> bool:
        """Says whether the block runs across the columns: the title, a wide block, or a heading just above one."""
        if not self._area.is_page:
            return False
        # A banner or a motto may come before the title.
        up_to_title = blocks[index : max(index, _MOST_BLOCKS_ABOVE_TITLE) + 1]
        if self.title and self.title in map(self.references.headings.get, up_to_title):
            return True
        ahead = blocks[index : index + _MOST_HEADINGS_IN_A_ROW + 1]
        block = next((block for block in ahead if block.type != "heading"), ahead[0])
        return block.type == "fenced" and block.meta["name"] == "wide"

    def _set(self, blocks: list[Block], index: int, galley: Galley) -> _SetBlocks:
        """Sets a block. A faulty one on a page is reported, and gives no strips."""
        block = blocks[index]
        strips: list[Strip] = []
        block_count = 1
        self.inlines.block_lines = block.lines
        with self._catching(block, galley):
            # A galley has a narrowing once the float of its first block is set.
            if block.floated and not galley.narrowing:
                strips, block_count = floated_text(blocks[index:], galley)
            else:
                strips = self._block(block, galley)
        return _SetBlocks(strips, block_count, self.references.quoted)

    @contextmanager
    def _catching(self, block: Block, galley: Galley) -> Iterator[None]:
        """Gives a Problem its line, and reports it unless the galley raises."""
        place = galley.place_of(block)
        catcher = nullcontext() if galley.raises else self._piece_set.findings.catching(place)
        with catcher:
            try:
                yield
            except MissingGlyph as problem:
                lines = block.lines
                with_character = (index for index in lines if problem.character in self._manuscript.lines[index])
                raise problem.at(self._manuscript.places[next(with_character, lines.start)]) from None
            except Problem as problem:
                raise problem.at(place) from None

    def _block(self, block: Block, galley: Galley) -> list[Strip]:
        if block.type == NOTE:
            return []
        if galley.measure < galley.em * 3:
            raise Problem("overflow", "there is no room left for this text", "Nest it less deeply, or widen its box.")
        if block.type == "heading":
            heading = self.references.headings[block]
            return heading_strips(block, heading, heading == self.title, galley)
        if block.type == "paragraph":
            depth = self._depth_of_contents(block)
            return self._contents(block, depth, galley) if depth else paragraph_strips(block, galley)
        if block.type == "fenced":
            return self._fenced(block, galley)
        if block.type == "hr":
            return [Strip(*self.look.rule(galley.measure), galley.place_of(block))]
        return _SETTERS.get(block.type, code_strips)(block, galley)

    def _fenced(self, block: Block, galley: Galley) -> list[Strip]:
        name = block.meta["name"]
        if name in BOX_KINDS:
            return box_strips(block, galley)
        # With a copy of the galley, `_set_once` doesn't take its blocks for top-level ones.
        strips = self._blocks(block.children, replace(galley))
        # What no column can hold is broken as any text is.
        if name == "wide" or height_of(strips) > self._area.height:
            return strips
        return kept_together([replace(strip, is_figure=False) for strip in strips], Penalty.IN_KEPT_BLOCK)

    def _depth_of_contents(self, block: Block) -> int:
        """Returns how many levels of headings the paragraph asks for, or 0 if it is no table of contents."""
        source = _source_of(block)
        if source == "[TOC]" and self._area.is_page:
            return USUAL_DEPTH
        mark = TABLE_OF_CONTENTS.fullmatch(source)
        return int(mark[1]) if mark else 0

    def _contents(self, block: Block, depth: int, galley: Galley) -> list[Strip]:
        """Sets a table of contents, which leaves out the title and the table's own heading."""
        own = block.follows
        listed = {
            node: heading
            for node, heading in self.references.headings.items()
            if heading != self.title and node is not own
        }
        if not self._area.is_page:
            raise Problem("bad-value", "only a rulebook or a booklet has numbered pages", "Take `toc` out.")
        return contents_strips(listed, depth, galley.place_of(block), galley)


def _blocks_of(manuscript: Manuscript, piece_set: Pieces) -> Blocks:
    if manuscript.built is not None:
        return Blocks(manuscript.built, {})
    # Imported here, since a game with no Markdown has no use for the parser.
    from pnp.documents.parsing import parse

    return parse(manuscript, piece_set)


def _source_of(block: Block) -> str:
    """Returns a paragraph's Markdown, and "" for any other block."""
    return block.content if block.type == "paragraph" else ""


def _space_above(first: Strip, previous: Block | None, galley: Galley) -> float:
    if previous and previous.type == "heading":
        return galley.em * galley.look.under_heading
    if previous and previous.type == "fenced" and previous.meta["name"] in BOX_KINDS:
        return max(first.before, space_under_box(galley))
    return first.before or galley.em * galley.style.paragraph_gap


def _wide(strips: list[Strip]) -> list[Strip]:
    return [replace(strip, is_wide=True) for strip in strips]


def _is_mirrored(manuscript: Manuscript, language: str) -> bool:
    """Says whether a document runs right to left: by most of its printed letters, or with none by its language."""
    by_letters = is_mostly_right_to_left(_LINK_TARGET.sub("", manuscript.markdown))
    return is_right_to_left_language(language) if by_letters is None else by_letters
