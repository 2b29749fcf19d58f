"""Markdown's blocks as strips of a given width."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from itertools import zip_longest

from markdown_it.tree import SyntaxTreeNode

from pnp.core.findings import Place, Problem
from pnp.documents.footnotes import attach_notes
from pnp.documents.headings import Headings
from pnp.documents.inline_runs import Emphasis
from pnp.documents.inlines import DrawnLine, Inlines, has_picture, inline_tokens
from pnp.documents.manuscript import PAGE_BREAK, Manuscript
from pnp.documents.parsing import NOTE, parse
from pnp.documents.strips import Panel, Strip, note_rule, under_rule
from pnp.documents.style import DocumentStyle
from pnp.documents.tables import table_strips
from pnp.graphics.changing import moved
from pnp.graphics.geometry import Box, ellipse, rectangle, translation
from pnp.graphics.nodes import Group, Node, Path
from pnp.layout.fragment import Pieces
from pnp.text.breaking import Hyphens
from pnp.text.direction import follows_language, is_mostly_right_to_left, is_right_to_left_language
from pnp.text.faces import MissingGlyph
from pnp.text.families import BOLD
from pnp.text.markup import Marked

_LINK_TARGET = re.compile(r"\]\([^)\n]*\)")
_SPAN_END = re.compile(r"(?<!\\)\]\{[^{}]*\}")
# A paragraph with a picture and no more letters than this is a row of pictures.
_LETTERS_AMONG_PICTURES = 12
# In mm: a quotation that is shorter than this stays on one page.
_SHORT_PANEL = 110
_NOTE_SIZE = 0.84
_LEADING = 1.34
_NOTE_LEADING = 1.25


class Flow:
    """Sets a manuscript's blocks. `tallest` is the most mm that a picture or a table's row may take."""

    def __init__(
        self,
        manuscript: Manuscript,
        piece_set: Pieces,
        style: DocumentStyle,
        tallest: float,
        has_cover: bool = False,
        is_in_box: bool = False,
    ) -> None:
        self.manuscript = manuscript
        self.piece_set = piece_set
        self.style = style
        self.is_rtl = _is_mirrored(manuscript, piece_set.edition.language) if style.is_rtl is None else style.is_rtl
        self.inlines = Inlines(piece_set, manuscript, tallest, is_in_box)
        self.inlines.is_rtl = style.is_rtl
        self._is_in_box = is_in_box
        self._headings = Headings(self.inlines, piece_set, style, has_cover, self.is_rtl)
        # These change while notes or a list are set.
        self.body = style.body
        self._leading = style.leading or _LEADING
        self._align = style.align
        self._is_in_mirrored_list = False

    def strips(self, measure: float, room_for_notes: float = 0) -> list[Strip]:
        """Sets the whole manuscript. Notes go with the strips that refer to them if there is room, else at the end."""
        blocks = parse(self.manuscript, self.piece_set)
        self._ask_about_misspelt_styles(blocks.body)
        body = self._blocks(blocks.body, measure)
        notes = self._notes(blocks.notes, measure)
        if not notes or attach_notes(body, notes, self.inlines.note_marks, room_for_notes):
            return body
        end_notes = [strip for note in notes.values() for strip in note]
        return body + under_rule(end_notes, self.note_rule(measure))

    def _ask_about_misspelt_styles(self, blocks: list[SyntaxTreeNode]) -> None:
        if self.manuscript.is_stock or "]{" not in self.manuscript.markdown:
            return
        for block in blocks:
            for node in block.walk():
                if node.type == "inline":
                    self._ask_about_spans_in(node)

    def _ask_about_spans_in(self, inline: SyntaxTreeNode) -> None:
        words = "".join(child.content for child in inline.walk() if child.type == "text")
        for index in _lines_of(inline):
            # The end of a span that is not among the words is in code.
            span_ends = "".join(end for end in _SPAN_END.findall(self.manuscript.lines[index]) if end in words)
            typed = self.manuscript.typed_line(index)
            for problem in self.inlines.rich_text.misspelt_styles(span_ends, typed, self.manuscript.places[index]):
                self.piece_set.findings.add(problem)

    def note_rule(self, measure: float) -> Node:
        return note_rule(measure, self.style.ink, self.is_rtl)

    def _notes(self, notes: dict[int, SyntaxTreeNode], measure: float) -> dict[int, list[Strip]]:
        """Sets each note in smaller type."""
        usual_body = self.body
        usual_leading = self._leading
        self.body = usual_body._replace(size=usual_body.size * _NOTE_SIZE)
        self._leading = _NOTE_LEADING
        strips = {}
        for number, note in notes.items():
            place = self.manuscript.places[_lines_of(note).start]
            strips[number] = self._entry(note, number, self._indent_for(number), measure, place, self.is_rtl)
        self.body = usual_body
        self._leading = usual_leading
        return strips

    def _indent_for(self, number: int) -> float:
        return self.body.em * (1.1 + 0.55 * len(str(number)))

    def credits(self, measure: float) -> list[Strip]:
        """Sets the credits for the icon sets that the game has used so far."""
        label = self.piece_set.scope["words"]["icons"]
        credits = [f"{label}: {credit}" for credit in self.piece_set.assets.icons.credits()]
        if not credits:
            return []
        letters = self.body._replace(size=max(7, self.body.size * 0.8))
        text = self.inlines.plain("\n".join(credits), letters)
        strips = _line_strips(self.inlines.lines(text, letters, _LEADING, measure), self.manuscript.places[-1])
        strips[0].before = self.body.em * 1.5
        return strips

    def _blocks(self, blocks: list[SyntaxTreeNode], measure: float) -> list[Strip]:
        """Sets the blocks one after another, with the space that each needs above it."""
        strips: list[Strip] = []
        starts_page = False
        for block in blocks:
            if block.type == NOTE:
                continue
            if block.type == "paragraph" and block.children[0].content == PAGE_BREAK:
                starts_page = True
                continue
            added = self._block_or_nothing(block, measure)
            if not added:
                continue
            first = added[0]
            if starts_page:
                first.starts_page = True
                starts_page = False
            follows_heading = strips and strips[-1].bookmark
            if follows_heading:
                first.before = self.body.em * 0.35
            elif not first.before:
                first.before = self.body.em * self.style.paragraph_gap
            strips += added
        return strips

    def _block_or_nothing(self, block: SyntaxTreeNode, measure: float) -> list[Strip]:
        """Sets a block. A faulty one on a page is reported, and gives no strips."""
        lines = _lines_of(block)
        place = self.manuscript.places[lines.start]
        self.inlines.block_lines = lines
        with self._catching(place):
            try:
                return self._block(block, measure, place)
            except MissingGlyph as problem:
                with_character = (index for index in lines if problem.character in self.manuscript.lines[index])
                raise problem.at(self.manuscript.places[next(with_character, lines.start)]) from None
        return []

    @contextmanager
    def _catching(self, place: Place) -> Iterator[None]:
        """Reports a Problem on a page. In a box it is raised, so that its item is named."""
        catcher = nullcontext() if self._is_in_box else self.piece_set.findings.catching(place)
        with catcher:
            try:
                yield
            except Problem as problem:
                raise problem.at(place) from None

    def _block(self, block: SyntaxTreeNode, measure: float, place: Place) -> list[Strip]:
        if measure < self.body.em * 3:
            raise Problem("overflow", "there is no room left for this text", "Nest it less deeply, or widen its box.")
        if block.type == "heading":
            return self._headings.strips(block, measure, place, self._align)
        if block.type == "paragraph":
            return self._paragraph(block, measure, place)
        if block.type in ("bullet_list", "ordered_list"):
            return self._list(block, measure, place)
        if block.type == "table":
            return table_strips(block, self.inlines, self.style, measure, self._runs_leftwards(block))
        if block.type == "blockquote":
            return self._panel(block, measure)
        if block.type == "hr":
            return [Strip([Path(rectangle(Box(0, 1, measure, 0.3)), self.style.accent)], 2.3, place)]
        return self._code(block, measure, place)

    def _code(self, block: SyntaxTreeNode, measure: float, place: Place) -> list[Strip]:
        letters = self.body._replace(font="mono", size=self.style.size * 0.9)
        # Spaces in a row would be set as one.
        code = block.content.rstrip("\n").replace("  ", "\u00a0\u00a0")
        text = self.inlines.plain(code, letters)
        return _line_strips(self.inlines.lines(text, letters, self._leading, measure, hyphens="never"), place)

    def _runs_leftwards(self, block: SyntaxTreeNode) -> bool:
        """Says which way a list or table runs: by the language or most of its letters, or else as the document."""
        if self.style.is_rtl is not None:
            return self.style.is_rtl
        words = "".join(node.content for node in block.walk() if node.type == "inline")
        if follows_language(words, self.inlines.rich_text.language):
            return True
        by_letters = is_mostly_right_to_left(words)
        return self.is_rtl if by_letters is None else by_letters

    def _paragraph(self, block: SyntaxTreeNode, measure: float, place: Place) -> list[Strip]:
        tokens = inline_tokens(block)
        text = self.inlines.read(tokens, self.body, measure, self._is_in_mirrored_list)
        plain_words = "".join(part.typed for part in self.inlines.marked(tokens) if _is_unemphasized(part))
        letter_count = sum(map(str.isalpha, plain_words))
        if has_picture(text) and letter_count <= _LETTERS_AMONG_PICTURES:
            if self.is_rtl and not letter_count:
                # Pictures have no direction of their own, so they follow the document's.
                text = self.inlines.read(tokens, self.body, measure, is_rtl=True)
            lines = self.inlines.lines(text, self.body, self._leading, measure, "center")
            return [Strip(line.nodes, line.height, place) for line in lines]
        lines = self.inlines.lines(text, self.body, self._leading, measure, self._align, self._hyphens())
        strips = _line_strips(lines, place)
        # A line that ends in a colon belongs with what it announces.
        strips[-1].keeps_next = plain_words.rstrip().endswith(":")
        return strips

    def _hyphens(self) -> Hyphens:
        if self.style.hyphenate is False:
            return "never"
        return "tight" if self._align == "justify" else "ragged"

    def _list(self, block: SyntaxTreeNode, measure: float, place: Place) -> list[Strip]:
        numbers = self._numbers(block) if block.type == "ordered_list" else []
        indent = self._indent_for(max(numbers)) if numbers else self.body.em * 1.3
        is_rtl = self._runs_leftwards(block)
        usual_align = self._align
        was_in_mirrored_list = self._is_in_mirrored_list
        # Each entry starts at its mark, whichever way its own first word runs.
        if self._align != "justify":
            self._align = "right" if is_rtl else "left"
        self._is_in_mirrored_list = is_rtl
        strips = []
        for entry, number in zip_longest(block.children, numbers):
            strips += self._entry(entry, number, indent, measure, place, is_rtl)
        self._align = usual_align
        self._is_in_mirrored_list = was_in_mirrored_list
        return strips

    def _numbers(self, block: SyntaxTreeNode) -> list[int]:
        """Numbers a list on from its first. But a field's own numbers may be a die's, so they are kept."""
        typed = [int(entry.info) for entry in block.children]
        if not self.manuscript.is_file and len(set(typed)) > 1:
            return typed
        return list(range(typed[0], typed[0] + len(typed)))

    def _entry(
        self, entry: SyntaxTreeNode, number: int | None, indent: float, measure: float, place: Place, is_rtl: bool
    ) -> list[Strip]:
        """Sets an entry of a list, or a note: indented, after its number or a bullet."""
        em = self.body.em
        strips = self._blocks(entry.children, measure - indent)
        if not strips:
            strips = [Strip([], em * self._leading, place, baseline=em)]
        left = 0 if is_rtl else indent
        for strip in strips:
            strip.nodes = [Group(tuple(strip.nodes), translation(left, 0))]
            strip.panels = [panel.moved(left, 0) for panel in strip.panels]
            strip.before = min(strip.before, em * 0.3)
        baseline = strips[0].baseline or em
        strips[0].nodes.insert(0, self._entry_mark(number, baseline, measure, is_rtl))
        return strips

    def _entry_mark(self, number: int | None, baseline: float, measure: float, is_rtl: bool) -> Node:
        """Draws an entry's number, or a bullet if it has none."""
        em = self.body.em
        if number is None:
            left = measure - em * 0.59 if is_rtl else em * 0.25
            return Path(ellipse(Box(left, baseline - em * 0.45, em * 0.34, em * 0.34)), self.style.accent)
        letters = self.body._replace(color=self.style.accent, weight=BOLD, may_thicken=False)
        text = self.inlines.plain(f"{number}.", letters, is_rtl)
        line = self.inlines.lines(text, letters, self._leading, measure)[0]
        return Group(tuple(line.nodes), translation(0, baseline - line.baseline))

    def _panel(self, block: SyntaxTreeNode, measure: float) -> list[Strip]:
        """Sets a quotation on a tint, as examples and asides are."""
        side_padding = self.body.em * 0.9
        end_padding = side_padding * 0.7
        inner = self._blocks(block.children, measure - 2 * side_padding)
        is_short = sum(strip.height + strip.before for strip in inner) < _SHORT_PANEL
        strips = []
        for strip in inner:
            is_last = strip is inner[-1]
            above = end_padding if strip is inner[0] else strip.before
            below = end_padding if is_last else 0
            height = above + strip.height + below
            nodes: list[Node] = [moved(Group(tuple(strip.nodes)), side_padding, above)]
            strip.panels = [panel.moved(side_padding, above) for panel in strip.panels]
            if self.style.tint.alpha < 1:
                strip.panels.append(Panel(block, Box(0, 0, measure, height), self.style.tint))
            else:
                # A hair of overlap, or viewers show a seam between two strips.
                overlap = 0 if is_last else 0.2
                nodes.insert(0, Path(rectangle(Box(0, 0, measure, height + overlap)), self.style.tint))
            keeps_next = not is_last and (is_short or strip.keeps_next)
            strips.append(
                replace(strip, nodes=nodes, height=height, before=0, keeps_next=keeps_next, bookmark=None, head=None)
            )
        return strips


def _lines_of(node: SyntaxTreeNode) -> range:
    """Returns the indexes of the manuscript's lines that a block came from."""
    return range(*node.map) if node.map else range(1)


def _is_unemphasized(part: Marked) -> bool:
    return part.tag == Emphasis() and not part.bold and not part.italic


def _line_strips(lines: list[DrawnLine], place: Place) -> list[Strip]:
    """Makes a strip of each line of a paragraph. No page ends on its first line or starts with its last."""
    last = len(lines) - 1
    strips = []
    for index, line in enumerate(lines):
        keeps_next = index < last and index in (0, last - 1)
        strips.append(Strip(line.nodes, line.height, place, baseline=line.baseline, keeps_next=keeps_next))
    return strips


def _is_mirrored(manuscript: Manuscript, language: str) -> bool:
    """Says whether a document runs right to left: by most of its printed letters, or with none by its language."""
    by_letters = is_mostly_right_to_left(_LINK_TARGET.sub("", manuscript.markdown))
    return is_right_to_left_language(language) if by_letters is None else by_letters
