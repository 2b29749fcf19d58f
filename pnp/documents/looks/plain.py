"""The default look: ruled headings, flat tints, and the title at the foot. The other looks change parts of it."""

from pnp.core.records import Record, replace
from pnp.documents.strips import Drawn
from pnp.documents.style import DocumentStyle
from pnp.graphics.color import WHITE, Color, tint
from pnp.graphics.geometry import Box, Point, ellipse, rectangle
from pnp.graphics.nodes import Node, Path, Stroke
from pnp.layout.fragment import Pieces
from pnp.layout.labels import label
from pnp.layout.rich_text import LetterStyle
from pnp.text.families import BOLD

# In mm.
_PAGE_NUMBER_WIDTH = 15
# White letters can't be read on a colour that is lighter than this.
_LIGHT = 0.6


class Foot(Record):
    """What a page's foot may say, and the box that it has."""

    title: str
    section: str
    number: int
    box: Box
    is_rtl: bool

    @property
    def is_number_on_left(self) -> bool:
        """Whether the page's outer edge is its left one."""
        return self.number % 2 == 0


class PlainLook:
    """Chooses the letters of a document's headings, boxes and foot, and draws its ornaments. Measures are in mm."""

    align = "start"
    leading = 1.34
    # In ems.
    under_heading = 0.35
    under_box_title = 0.2
    has_box_icons = True
    # If empty, a title starts where the lines do.
    box_title_align = ""

    def __init__(self, style: DocumentStyle, piece_set: Pieces) -> None:
        self.style = style
        self.em = style.body.em
        self.on_accent = WHITE if style.accent.lightness < _LIGHT else style.ink
        self._piece_set = piece_set

    def title_letters(self) -> LetterStyle:
        return replace(self.style.heading(3.3, tracking=0), font=self.style.title_font)

    def facts_letters(self) -> LetterStyle:
        return replace(self.style.heading(1.25, tracking=0.03), color=self.style.accent)

    def heading_letters(self, level: int) -> LetterStyle:
        style = self.style
        if level == 1:
            return replace(style.heading(2.1, tracking=0), font=style.title_font)
        if level == 2:
            return replace(style.heading(1.6), color=style.accent)
        return style.heading(1.22 if level == 3 else 1.05)

    def heading_align(self, level: int) -> str:
        """Returns how a heading is aligned, or "" if it starts where the lines do."""
        return ""

    def heading_inset(self, level: int) -> float:
        """Returns the room that a heading's ornament needs on each side of its words."""
        return 0

    def heading(self, words: Drawn, level: int, measure: float, is_rtl: bool) -> Drawn:
        """Adds a heading's ornament to its words."""
        if level > 2:
            return words
        weight = 0.8 if level == 1 else 0.25
        extra_space = 1.5 if level == 1 else 0
        rule = Path(rectangle(Box(0, words.height + 0.6, measure, weight)), self.style.ink)
        return Drawn([*words.nodes, rule], words.height + 1.2 + weight + extra_space)

    def rule(self, measure: float) -> Drawn:
        return Drawn([Path(rectangle(Box(0, 1, measure, 0.3)), self.style.accent)], 2.3)

    def column_rule(self, top: Point, height: float) -> list[Node]:
        return []

    def bullet(self, box: Box) -> Node:
        return Path(ellipse(box), self.style.accent)

    def number_indent(self, highest: int, em: float) -> float:
        """Returns the indent of a list whose numbers go that high."""
        return em * (1.1 + 0.55 * len(str(highest)))

    def number_badge(self, number: int, box: Box) -> Node | None:
        """Draws a step's number on a shape, or returns None if the look sets it as text."""
        return None

    def table_head_letters(self, share: float) -> LetterStyle:
        return self.style.heading(share)

    def table_head(self, box: Box) -> list[Node]:
        return [Path(rectangle(box), self.style.tint)]

    def quotation(self, box: Box, is_rtl: bool) -> list[Node]:
        return [Path(rectangle(box), self.style.tint)]

    def box_title_letters(self, kind: str) -> LetterStyle:
        color = self.style.ink if kind == "note" else self.style.accent
        return replace(self.style.heading(1.02, tracking=0.06), color=color, case="upper")

    def box_title_backing(self, box: Box, kind: str) -> list[Node]:
        """Draws what lies behind a box's title alone."""
        return []

    def box(self, box: Box, kind: str, is_rtl: bool) -> list[Node]:
        """Draws the background of an example, a note or a warning."""
        if kind == "example":
            return [Path(rectangle(box), self.style.tint)]
        if kind == "note":
            return [frame(box, self.style.ink, 0.25)]
        return [frame(box, self.style.accent, 0.8)]

    def foot(self, foot: Foot) -> list[Node]:
        """Draws the document's title where a line starts, and the page's number where it ends."""
        start, end = ("right", "left") if foot.is_rtl else ("left", "right")
        title_box = foot.box._replace(width=foot.box.width - _PAGE_NUMBER_WIDTH)
        if foot.is_rtl:
            title_box = title_box.moved(_PAGE_NUMBER_WIDTH, 0)
        return [
            self.label(foot.title, title_box, 8.5, tint(self.style.ink, 0.6), start),
            self.label(str(foot.number), foot.box, 10, self.style.accent, end),
        ]

    def label(self, words: str, box: Box, size: float, color: Color, align: str, is_bold: bool = False) -> Node:
        """Draws one line in the headings' font. `size` is in pt."""
        letters = LetterStyle(self.style.heading_font, size, color, tracking=0.04, may_thicken=False)
        if is_bold:
            letters = replace(letters, weight=BOLD, tracking=0)
        return label(words, self._piece_set.rich_text.face(letters, letters), box, size, color, align)


def frame(box: Box, color: Color, weight: float, radius: float = 0) -> Node:
    """Draws a line just inside the box."""
    return Path(rectangle(box.grown(-weight / 2), radius), None, Stroke(color, weight))


def at_start(box: Box, width: float, is_rtl: bool) -> Box:
    """Returns that much of the box, on the side where its lines start."""
    return box._replace(x=box.right - width if is_rtl else box.x, width=width)


def beside(box: Box, width: float, is_rtl: bool) -> Box:
    """Returns the box without that much of the side where its lines start."""
    return at_start(box, box.width - width, not is_rtl)
