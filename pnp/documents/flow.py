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
from pnp.graphics.drawing import Group, Node, Path, moved
from pnp.graphics.geometry import Box, ellipse, rectangle, translation
from pnp.layout.fragment import Pieces
from pnp.text.breaking import Hyphens
from pnp.text.direction import follows_language, is_mostly_right_to_left, is_right_to_left_language
from pnp.text.faces import MissingGlyph
from pnp.text.families import BOLD

_LINK_TARGET = re.compile(r"\]\([^)\n]*\)")
_SPAN_END = re.compile(r"(?<!\\)\]\{[^{}]*\}")
_WORDS_AMONG_PICTURES = 12
_SHORT_PANEL = 110
_NOTE_SIZE, _LEADING, _NOTE_LEADING = 0.84, 1.34, 1.25


class Flow:
    def __init__(
        self,
        manuscript: Manuscript,
        piece_set: Pieces,
        style: DocumentStyle,
        tallest: float,
        has_cover: bool = False,
        is_in_box: bool = False,
    ) -> None:
        self.manuscript, self.piece_set, self.style = manuscript, piece_set, style
        self.inlines = Inlines(piece_set, manuscript, tallest, is_in_box)
        self.inlines.is_rtl = style.is_rtl
        self.body, self._leading, self._align = style.body, style.leading or _LEADING, style.align
        self.is_rtl = _is_mirrored(manuscript, piece_set.edition.language) if style.is_rtl is None else style.is_rtl
        self._is_in_mirrored_list = False
        self._is_in_box = is_in_box
        self._headings = Headings(self.inlines, piece_set, style, has_cover, self.is_rtl)

    def strips(self, measure: float, room_for_notes: float = 0) -> list[Strip]:
        """Notes go with the strips that refer to them if there is room, and else at the end."""
        blocks = parse(self.manuscript, self.piece_set)
        self._ask_about_misspelt_styles(blocks.body)
        body, usual = self._blocks(blocks.body, measure), (self.body, self._leading)
        self.body, self._leading = self.body._replace(size=self.body.size * _NOTE_SIZE), _NOTE_LEADING
        notes = {number: self._note(number, note, measure) for number, note in blocks.notes.items()}
        self.body, self._leading = usual
        if not notes or attach_notes(body, notes, self.inlines.note_marks, room_for_notes):
            return body
        return body + under_rule([strip for note in notes.values() for strip in note], self.note_rule(measure))

    def _ask_about_misspelt_styles(self, blocks: list[SyntaxTreeNode]) -> None:
        if self.manuscript.is_stock or "]{" not in self.manuscript.markdown:
            return
        for node in (node for block in blocks for node in block.walk() if node.type == "inline"):
            words = "".join(child.content for child in node.walk() if child.type == "text")
            for index in range(*node.map or (0, 1)):
                spans = "".join(span for span in _SPAN_END.findall(self.manuscript.lines[index]) if span in words)
                typed, place = self.manuscript.typed_line(index), self.manuscript.places[index]
                for problem in self.inlines.rich.misspelt_styles(spans, typed, place):
                    self.piece_set.findings.add(problem)

    def note_rule(self, measure: float) -> Node:
        return note_rule(measure, self.style.ink, self.is_rtl)

    def _note(self, number: int, note: SyntaxTreeNode, measure: float) -> list[Strip]:
        place = self.manuscript.places[note.map[0] if note.map else 0]
        return self._entry(note, number, self.body.em * (1.1 + 0.55 * len(str(number))), measure, place, self.is_rtl)

    def credits(self, measure: float) -> list[Strip]:
        """The credits for the icon sets that the game has used so far."""
        letters, place = self.body._replace(size=max(7, self.body.size * 0.8)), self.manuscript.places[-1]
        lines = [
            f"{self.piece_set.scope['words']['icons']}: {credit}" for credit in self.piece_set.assets.icons.credits()
        ]
        strips = (
            _kept(self.inlines.lines(self.inlines.plain("\n".join(lines), letters), letters, _LEADING, measure), place)
            if lines
            else []
        )
        return [replace(strip, before=self.body.em * 1.5 * (strip is strips[0])) for strip in strips]

    def _blocks(self, blocks: list[SyntaxTreeNode], measure: float) -> list[Strip]:
        strips: list[Strip] = []
        starts_page = False
        for block in (block for block in blocks if block.type != NOTE):
            start, end = block.map or (0, 1)
            place = self.manuscript.places[start]
            if block.type == "paragraph" and block.children[0].content == PAGE_BREAK:
                starts_page = True
                continue
            self.inlines.block_lines = range(start, end)
            with self._catching(place):
                try:
                    added = self._block(block, measure, place)
                except MissingGlyph as problem:
                    lines = self.manuscript.lines
                    found = next((number for number in range(start, end) if problem.character in lines[number]), start)
                    raise problem.at(self.manuscript.places[found]) from None
                if added:
                    follows_heading = bool(strips and strips[-1].bookmark)
                    added[0].starts_page, starts_page = starts_page or added[0].starts_page, False
                    added[0].before = (
                        self.body.em * 0.35
                        if follows_heading
                        else added[0].before or self.body.em * self.style.paragraph_gap
                    )
                strips += added
        return strips

    @contextmanager
    def _catching(self, place: Place) -> Iterator[None]:
        """Pages tell of every faulty block. In a box the first is raised, so that its item is named."""
        with nullcontext() if self._is_in_box else self.piece_set.findings.catching(place):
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
        code = self.body._replace(font="mono", size=self.style.size * 0.9)
        text = self.inlines.plain(block.content.rstrip("\n").replace("  ", "\u00a0\u00a0"), code)
        return _kept(self.inlines.lines(text, code, self._leading, measure, hyphens="never"), place)

    def _runs_leftwards(self, block: SyntaxTreeNode) -> bool:
        """A list or table goes by the language or most of its own letters, and with none by the document."""
        own = self.style.is_rtl
        if own is None:
            words = "".join(node.content for node in block.walk() if node.type == "inline")
            own = follows_language(words, self.inlines.rich.language) or is_mostly_right_to_left(words)
        return self.is_rtl if own is None else own

    def _paragraph(self, block: SyntaxTreeNode, measure: float, place: Place) -> list[Strip]:
        tokens = inline_tokens(block)
        text = self.inlines.read(tokens, self.body, measure, self._is_in_mirrored_list)
        parts = self.inlines.marked(tokens)
        words = "".join(part.typed for part in parts if part.tag == Emphasis() and not (part.bold or part.italic))
        if has_picture(text) and sum(map(str.isalpha, words)) <= _WORDS_AMONG_PICTURES:
            if self.is_rtl and not any(map(str.isalpha, words)):
                # Pictures have no direction of their own, so they follow the document's.
                text = self.inlines.read(tokens, self.body, measure, is_rtl=True)
            lines = self.inlines.lines(text, self.body, self._leading, measure, "center")
            return [Strip(line.nodes, line.height, place) for line in lines]
        hyphens: Hyphens = (
            "never" if self.style.hyphenate is False else "tight" if self._align == "justify" else "ragged"
        )
        strips = _kept(self.inlines.lines(text, self.body, self._leading, measure, self._align, hyphens), place)
        # A line that ends in a colon belongs with what it announces.
        strips[-1].keeps_next = words.rstrip().endswith(":")
        return strips

    def _list(self, block: SyntaxTreeNode, measure: float, place: Place) -> list[Strip]:
        em, strips = self.body.em, list[Strip]()
        numbers = self._numbers(block) if block.type == "ordered_list" else []
        indent = em * (1.1 + 0.55 * len(str(max(numbers))) if numbers else 1.3)
        is_rtl, usual = self._runs_leftwards(block), (self._align, self._is_in_mirrored_list)
        # Each entry starts at its mark, whichever way its own first word runs.
        self._align = "justify" if self._align == "justify" else "right" if is_rtl else "left"
        self._is_in_mirrored_list = is_rtl
        for entry, number in zip_longest(block.children, numbers):
            strips += self._entry(entry, number, indent, measure, place, is_rtl)
        self._align, self._is_in_mirrored_list = usual
        return strips

    def _numbers(self, block: SyntaxTreeNode) -> list[int]:
        """Markdown counts on from the first number. But a field's own numbers may be a die's, so they are kept."""
        typed = [int(entry.info) for entry in block.children]
        if not self.manuscript.is_file and len(set(typed)) > 1:
            return typed
        return list(range(typed[0], typed[0] + len(typed)))

    def _entry(
        self, entry: SyntaxTreeNode, number: int | None, indent: float, measure: float, place: Place, is_rtl: bool
    ) -> list[Strip]:
        """An entry of a list, or a note: indented, after its number or a bullet."""
        em, letters = self.body.em, self.body._replace(color=self.style.accent, weight=BOLD, may_thicken=False)
        inner = self._blocks(entry.children, measure - indent) or [Strip([], em * self._leading, place, baseline=em)]
        for strip in inner:
            strip.nodes = [Group(tuple(strip.nodes), translation(0 if is_rtl else indent, 0))]
            strip.panels = [panel.moved(0 if is_rtl else indent, 0) for panel in strip.panels]
            strip.before = min(strip.before, em * 0.3)
        baseline = inner[0].baseline or em
        if number is None:
            left = measure - em * 0.59 if is_rtl else em * 0.25
            mark: Node = Path(ellipse(Box(left, baseline - em * 0.45, em * 0.34, em * 0.34)), self.style.accent)
        else:
            line = self.inlines.lines(
                self.inlines.plain(f"{number}.", letters, is_rtl), letters, self._leading, measure
            )[0]
            mark = Group(tuple(line.nodes), translation(0, baseline - line.baseline))
        inner[0].nodes.insert(0, mark)
        return inner

    def _panel(self, block: SyntaxTreeNode, measure: float) -> list[Strip]:
        """A quotation is set on a tint: for examples and asides."""
        pad = self.body.em * 0.9
        inner = self._blocks(block.children, measure - 2 * pad)
        is_short = sum(strip.height + strip.before for strip in inner) < _SHORT_PANEL
        strips = []
        for strip in inner:
            is_last = strip is inner[-1]
            above = pad * 0.7 if strip is inner[0] else strip.before
            height = above + strip.height + (pad * 0.7 if is_last else 0)
            nodes: list[Node] = [moved(Group(tuple(strip.nodes)), pad, above)]
            strip.panels = [panel.moved(pad, above) for panel in strip.panels]
            if self.style.tint.alpha < 1:
                strip.panels.append(Panel(block, Box(0, 0, measure, height), self.style.tint))
            else:
                # A hair of overlap, or viewers show a seam between two strips.
                nodes.insert(0, Path(rectangle(Box(0, 0, measure, height + (0 if is_last else 0.2))), self.style.tint))
            keeps = not is_last and (is_short or strip.keeps_next)
            strips.append(
                replace(strip, nodes=nodes, height=height, before=0, keeps_next=keeps, bookmark=None, head=None)
            )
        return strips


def _kept(lines: list[DrawnLine], place: Place) -> list[Strip]:
    """No page ends on a paragraph's first line or starts with its last."""
    last = len(lines) - 1
    return [
        Strip(
            line.nodes, line.height, place, baseline=line.baseline, keeps_next=index < last and index in (0, last - 1)
        )
        for index, line in enumerate(lines)
    ]


def _is_mirrored(manuscript: Manuscript, language: str) -> bool:
    """By most of the letters that are printed, and with none by the language."""
    by_letters = is_mostly_right_to_left(_LINK_TARGET.sub("", manuscript.markdown))
    return is_right_to_left_language(language) if by_letters is None else by_letters
