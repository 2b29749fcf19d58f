"""A look of sans-serif type, large plain headings, bars and squares."""

from pnp.core.records import replace
from pnp.documents.looks.plain import Foot, PlainLook, at_start, beside, frame
from pnp.documents.strips import Drawn
from pnp.graphics.changing import moved
from pnp.graphics.color import tint
from pnp.graphics.geometry import Box, rectangle
from pnp.graphics.nodes import Group, Node, Path
from pnp.layout.rich_text import LetterStyle

_BAR = 1.2


class ModernLook(PlainLook):
    leading = 1.38

    def title_letters(self) -> LetterStyle:
        return replace(self.style.heading(4.4, tracking=-0.02), font=self.style.title_font)

    def heading_letters(self, level: int) -> LetterStyle:
        if level == 1:
            return replace(self.style.heading(2.6, tracking=-0.015), font=self.style.title_font)
        if level == 2:
            return self.style.heading(1.8, tracking=-0.01)
        if level == 3:
            return replace(self.style.heading(1.0, tracking=0.08), color=self.style.accent, case="upper")
        return self.style.heading(1.0, tracking=0)

    def heading(self, words: Drawn, level: int, measure: float, is_rtl: bool) -> Drawn:
        """Puts a hairline with a short bar above the words."""
        if level > 2:
            return words
        weight = _BAR * 2 if level == 1 else _BAR
        top = Box(0, 0, measure, weight)
        bar = at_start(top, min(measure, self.em * (9 if level == 1 else 3.5)), is_rtl)
        drop = weight + 1.4
        nodes: list[Node] = [
            Path(rectangle(top._replace(height=0.2)), self.style.ink),
            Path(rectangle(bar), self.style.accent),
            moved(Group(tuple(words.nodes)), 0, drop),
        ]
        return Drawn(nodes, drop + words.height + (3 if level == 1 else 0))

    def rule(self, measure: float) -> Drawn:
        return Drawn([Path(rectangle(Box(0, 1.2, measure, 0.2)), self.style.ink)], 2.6)

    def bullet(self, box: Box) -> Node:
        return Path(rectangle(box), self.style.accent)

    def table_head_letters(self, share: float) -> LetterStyle:
        return replace(self.style.heading(share), color=self.style.accent)

    def table_head(self, box: Box) -> list[Node]:
        return []

    def quotation(self, box: Box, is_rtl: bool) -> list[Node]:
        return [Path(rectangle(at_start(box, 0.5, is_rtl)), self.style.accent)]

    def box_title_letters(self, kind: str) -> LetterStyle:
        color = self.style.ink if kind == "note" else self.style.accent
        return replace(self.style.heading(0.88, tracking=0.1), color=color, case="upper")

    def box(self, box: Box, kind: str, is_rtl: bool) -> list[Node]:
        bar = Path(rectangle(at_start(box, _BAR, is_rtl)), self.style.ink if kind == "note" else self.style.accent)
        if kind == "warning":
            return [frame(box, self.style.accent, 0.3), bar]
        fill = self.style.tint if kind == "example" else tint(self.style.ink, 0.07)
        return [Path(rectangle(box), fill), bar]

    def foot(self, foot: Foot) -> list[Node]:
        """Draws the page's number in a square at the outer edge, with the section beside it."""
        is_on_right = not foot.is_number_on_left
        outer, inner = ("right", "left") if is_on_right else ("left", "right")
        square = at_start(foot.box, 7, is_on_right)
        rest = beside(foot.box, 10, is_on_right)
        half = rest.width / 2
        return [
            self.label(foot.title, beside(rest, half + 2, is_on_right), 8, tint(self.style.ink, 0.6), inner),
            self.label(foot.section, at_start(rest, half, is_on_right), 8.5, self.style.ink, outer, is_bold=True),
            Path(rectangle(square), self.style.accent),
            self.label(str(foot.number), square, 9.5, self.on_accent, "center", is_bold=True),
        ]
