"""A look for family games: headings on banners, numbers in discs, round corners and wavy lines."""

from pnp.core.records import replace
from pnp.core.units import PT
from pnp.documents.looks.plain import Foot, PlainLook, at_start, beside, frame
from pnp.documents.strips import Drawn
from pnp.graphics.changing import moved
from pnp.graphics.geometry import Box, Point, Size, ellipse, polyline, rectangle, rounded_corners
from pnp.graphics.nodes import Group, Node, Path, Stroke
from pnp.layout.rich_text import LetterStyle

_RADIUS = 2.6
# The length and the height of one tooth of a zigzag.
_TOOTH = 3.0
_TOOTH_HEIGHT = 1.1


class PlayfulLook(PlainLook):
    leading = 1.38
    under_heading = 0.65
    under_box_title = 0.95

    def title_letters(self) -> LetterStyle:
        letters = self.style.heading(4.4, tracking=0.03)
        return replace(letters, font=self.style.title_font, color=self.style.accent, case="upper")

    def facts_letters(self) -> LetterStyle:
        return self.style.heading(1.35, tracking=0.03)

    def heading_letters(self, level: int) -> LetterStyle:
        if level == 1:
            return replace(self.title_letters(), size=self.style.size * 2.4)
        if level == 2:
            return replace(self.style.heading(1.5, tracking=0.05), color=self.on_accent, case="upper")
        return replace(self.style.heading(1.35 if level == 3 else 1.12), color=self.style.accent)

    def heading_align(self, level: int) -> str:
        return "center" if level <= 2 else ""

    def heading_inset(self, level: int) -> float:
        return self.em * 0.8 if level <= 2 else 0

    def heading(self, words: Drawn, level: int, measure: float, is_rtl: bool) -> Drawn:
        if level > 2:
            return words
        padding = self.em * (0.9 if level == 1 else 0.3)
        banner = Box(0, 0, measure, words.height + 2 * padding)
        color = self.style.tint if level == 1 else self.style.accent
        inside = moved(Group(tuple(words.nodes)), self.heading_inset(level), padding)
        radius = self.em * (1.6 if level == 1 else 1.15)
        return Drawn([Path(rectangle(banner, radius), color), inside], banner.height + (3 if level == 1 else 0))

    def rule(self, measure: float) -> Drawn:
        return Drawn([self._zigzag(Box(0.3, 0, measure - 0.6, 4))], 4)

    def bullet(self, box: Box) -> Node:
        return Path(ellipse(box.grown(0.1)), None, Stroke(self.style.accent, 0.45))

    def number_indent(self, highest: int, em: float) -> float:
        return em * (1.2 + 0.45 * len(str(highest)))

    def number_badge(self, number: int, box: Box) -> Node | None:
        digits = self.label(str(number), box, box.height * 0.76 / PT, self.on_accent, "center", is_bold=True)
        return Group((Path(rectangle(box, box.height / 2), self.style.accent), digits))

    def table_head(self, box: Box) -> list[Node]:
        return [Path(rounded_corners(box, (_RADIUS, _RADIUS, 0, 0)), self.style.tint)]

    def quotation(self, box: Box, is_rtl: bool) -> list[Node]:
        """Draws a speech bubble, with one sharp corner."""
        radii = (_RADIUS, _RADIUS, 0, _RADIUS) if is_rtl else (_RADIUS, _RADIUS, _RADIUS, 0)
        return [Path(rounded_corners(box, radii), self.style.tint)]

    def box_title_letters(self, kind: str) -> LetterStyle:
        color = self.on_accent if kind == "warning" else self.style.accent
        return replace(self.style.heading(1.15, tracking=0.04), color=color)

    def box_title_backing(self, box: Box, kind: str) -> list[Node]:
        band = box._replace(height=box.height + self.em * 0.45)
        if kind == "warning":
            return [Path(rounded_corners(band, (_RADIUS, _RADIUS, 0, 0)), self.style.accent)]
        inset = self.em * 0.9
        return [self._zigzag(Box(inset, band.bottom - 1, band.width - 2 * inset, 2), weight=0.3)]

    def box(self, box: Box, kind: str, is_rtl: bool) -> list[Node]:
        if kind == "example":
            return [Path(rectangle(box, _RADIUS), self.style.tint)]
        if kind == "note":
            dashes = Stroke(self.style.ink, 0.35, cap="round", dash=(1.2, 1.3))
            return [Path(rectangle(box.grown(-0.2), _RADIUS), None, dashes)]
        return [frame(box, self.style.accent, 0.6, _RADIUS - 0.3)]

    def foot(self, foot: Foot) -> list[Node]:
        """Draws a zigzag from the section's name to the page's number, which is in a disc at the outer edge."""
        is_on_right = not foot.is_number_on_left
        center: Point = at_start(foot.box, 7, is_on_right).center
        disc = Box.around(center, Size(7, 7))
        rest = beside(foot.box, 9, is_on_right)
        name_box = at_start(rest, rest.width * 0.3, is_on_right)
        name = foot.section or foot.title
        return [
            self._zigzag(beside(rest, name_box.width + 2, is_on_right), weight=0.35),
            self.label(name, name_box, 10, self.style.accent, "right" if is_on_right else "left"),
            Path(ellipse(disc), self.style.accent),
            self.label(str(foot.number), disc, 11, self.on_accent, "center", is_bold=True),
        ]

    def _zigzag(self, box: Box, weight: float = 0.5) -> Node:
        """Draws a zigzag along the middle of the box."""
        steps = 2 * max(1, round(box.width / _TOOTH))
        points = []
        for step in range(steps + 1):
            rise = _TOOTH_HEIGHT / 2 if step % 2 else -_TOOTH_HEIGHT / 2
            points.append((box.x + box.width * step / steps, box.center.y - rise))
        return Path(polyline(points), None, Stroke(self.style.accent, weight, cap="round", join="round"))
