"""Placed pieces, marks and a label as one Drawing of the page."""

from collections import Counter
from collections.abc import Iterable

from pnp.graphics.drawing import Drawing
from pnp.graphics.folds import crease_marks
from pnp.graphics.geometry import Box, Matrix, Outline, chain, ellipse, rectangle, rotation, translation, widened
from pnp.graphics.nodes import Group, Node
from pnp.impose.marks import cut_line
from pnp.impose.sheets import Placed, Printer, SheetPage


def bleed_outline(drawing: Drawing, bleed: float) -> Outline:
    """Returns the cut, widened evenly."""
    if drawing.outline is None:
        return rectangle(drawing.box.grown(bleed))
    if drawing.outline == ellipse(drawing.box):
        return ellipse(drawing.box.grown(bleed))
    return widened(drawing.outline, bleed) if bleed else drawing.outline


class Composer:
    """Draws the pages of one file. A side that appears more than once is stored once."""

    def __init__(self, pages: Iterable[SheetPage], printer: Printer, marks_creases: bool = True) -> None:
        """A press makes its creases with a die, so its sheets go without their marks."""
        self.printer = printer
        self._marks_creases = marks_creases
        self._uses = Counter(placed.side.drawing.look for page in pages for placed in page.placed)
        self._bodies: dict[str, Group] = {}
        self._windows: dict[tuple[Box, str], Outline] = {}

    def drawing(self, page: SheetPage, label: Node | None) -> Drawing:
        # A sheet's back drifts, so dots there would lie beside the crease.
        marks_creases = self._marks_creases and not page.is_back
        nodes = [self._piece(placed, marks_creases) for placed in page.placed]
        nodes += page.marks
        if label and page.label:
            nodes.append(Group((label,), _onto_strip(page.label)))
        return Drawing(*self.printer.paper, Group(tuple(nodes)))

    def _piece(self, placed: Placed, marks_creases: bool) -> Node:
        drawing = placed.side.drawing
        parts: list[Node] = [self._body(drawing)]
        if marks_creases:
            parts += crease_marks(drawing.creases)
        if placed.tile and drawing.outline:
            parts += cut_line(drawing.outline)
        in_place = Group(tuple(parts), placed.transform, placed.territory)
        return Group((in_place,), clip=self._window(placed))

    def _body(self, drawing: Drawing) -> Group:
        """Returns the side's art. A shaped piece's is clipped to its bleed."""
        look = drawing.look
        if look not in self._bodies:
            clip = bleed_outline(drawing, self.printer.outer_bleed) if drawing.outline else None
            self._bodies[look] = Group((drawing.root,), clip=clip, shared=self._uses[look] > 1)
        return self._bodies[look]

    def _window(self, placed: Placed) -> Outline:
        """Returns the part of the page that the side may ink."""
        key = placed.inked, placed.side.side
        window = self._windows.get(key)
        if window is None:
            printable = self.printer.printable
            if placed.side.is_back:
                # A shifted back takes its printable area along: the printer is what drifts.
                printable = printable.moved(*self.printer.back_offset)
            window = rectangle(placed.inked.overlap(printable) or Box(0, 0, 0, 0))
            self._windows[key] = window
        return window


def _onto_strip(strip: Box) -> Matrix:
    """Returns the transform that lays a label in its strip. A tall strip is read from the bottom up."""
    if strip.width > strip.height:
        return translation(strip.x, strip.y)
    return chain(rotation(-90), translation(strip.x, strip.bottom))
