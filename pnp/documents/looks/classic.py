"""A book of the old school: justified serif type, centred capitals, hairlines and lozenges."""

from pnp.core.records import replace
from pnp.documents.looks.plain import Foot, PlainLook, frame
from pnp.documents.strips import Drawn
from pnp.graphics.color import tint
from pnp.graphics.geometry import Box, Point, Size, polygon, rectangle
from pnp.graphics.nodes import Node, Path
from pnp.layout.rich_text import LetterStyle
from pnp.text.families import REGULAR

_HAIRLINE = 0.2


class ClassicLook(PlainLook):
    align = "justify"
    under_heading = 0.45
    has_box_icons = False
    box_title_align = "center"

    def title_letters(self) -> LetterStyle:
        return replace(self._capitals(3.0), font=self.style.title_font, weight=REGULAR)

    def facts_letters(self) -> LetterStyle:
        return replace(self.style.heading(1.1), color=self.style.accent, weight=REGULAR, italic=True)

    def heading_letters(self, level: int) -> LetterStyle:
        if level == 1:
            return replace(self._capitals(1.7), font=self.style.title_font, weight=REGULAR)
        if level == 2:
            return replace(self._capitals(1.2), color=self.style.accent)
        return replace(self.style.heading(1.15 if level == 3 else 1.0, tracking=0), italic=True)

    def heading_align(self, level: int) -> str:
        return "center" if level <= 2 else ""

    def heading(self, words: Drawn, level: int, measure: float, is_rtl: bool) -> Drawn:
        if level > 2:
            return words
        length = measure if level == 1 else min(measure, self.em * 9)
        ornament = self._ornament(Point(measure / 2, words.height + 1.6), length)
        return Drawn([*words.nodes, *ornament], words.height + (4.5 if level == 1 else 2.8))

    def rule(self, measure: float) -> Drawn:
        centers = [Point(measure / 2 + step * self.em * 1.4, 2) for step in (-1, 0, 1)]
        return Drawn([self._lozenge(center, 0.8) for center in centers], 4)

    def column_rule(self, top: Point, height: float) -> list[Node]:
        return [Path(rectangle(Box(top.x - _HAIRLINE / 2, top.y, _HAIRLINE, height)), tint(self.style.ink, 0.4))]

    def bullet(self, box: Box) -> Node:
        return self._lozenge(box.center, box.width * 0.65)

    def table_head_letters(self, share: float) -> LetterStyle:
        return replace(self.style.heading(share, tracking=0), italic=True)

    def table_head(self, box: Box) -> list[Node]:
        return [Path(rectangle(box._replace(height=0.4)), self.style.ink)]

    def quotation(self, box: Box, is_rtl: bool) -> list[Node]:
        edges = (box.y, box.bottom - _HAIRLINE)
        return [Path(rectangle(box._replace(y=y, height=_HAIRLINE)), self.style.accent) for y in edges]

    def box_title_letters(self, kind: str) -> LetterStyle:
        return replace(self._capitals(0.86), color=self.style.ink if kind == "note" else self.style.accent)

    def box(self, box: Box, kind: str, is_rtl: bool) -> list[Node]:
        if kind == "example":
            return [Path(rectangle(box), self.style.tint), frame(box.grown(-0.9), self.style.accent, _HAIRLINE)]
        if kind == "note":
            corners = [self._lozenge(Point(*corner), 0.9) for corner in box.corners]
            return [frame(box, self.style.ink, _HAIRLINE), *corners]
        return [frame(box, self.style.accent, 0.6), frame(box.grown(-1.1), self.style.accent, _HAIRLINE)]

    def foot(self, foot: Foot) -> list[Node]:
        """Draws the page's number between two lozenges, with the title on one side and the section on the other."""
        box = foot.box
        half = box._replace(width=box.width / 2 - 11)
        grey = tint(self.style.ink, 0.7)
        left_words, right_words = (foot.section, foot.title) if foot.is_rtl else (foot.title, foot.section)
        return [
            self.label(left_words, half, 8, grey, "left"),
            self.label(right_words, half._replace(x=box.right - half.width), 8, grey, "right"),
            self.label(str(foot.number), box, 10, self.style.ink, "center"),
            *[self._lozenge(box.center.moved(offset, 0), 0.7) for offset in (-6, 6)],
        ]

    def _capitals(self, share: float) -> LetterStyle:
        return replace(self.style.heading(share, tracking=0.1), case="upper")

    def _lozenge(self, center: Point, reach: float) -> Node:
        steps = ((0, -reach), (reach, 0), (0, reach), (-reach, 0))
        return Path(polygon([center.moved(*step) for step in steps]), self.style.accent)

    def _ornament(self, center: Point, length: float) -> list[Node]:
        """Draws a hairline with a lozenge in its middle."""
        whole = Box.around(center, Size(length, _HAIRLINE))
        arm = whole._replace(width=length / 2 - 2)
        arms = rectangle(arm) + rectangle(arm._replace(x=whole.right - arm.width))
        return [Path(arms, self.style.ink), self._lozenge(center, 0.9)]
