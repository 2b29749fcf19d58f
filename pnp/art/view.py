"""The area that a stack of clips leaves open."""

from functools import cached_property
from itertools import pairwise

from pnp.core.records import Record, replace
from pnp.graphics.geometry import Box, Outline, outline_box, rectangle
from pnp.graphics.outlines import Area

_EVERYWHERE = Box(0, 0, 0, 0).grown(1e9)
_MOST_COVERS = 8


class _Clip:
    """A clip that is no upright rectangle. Skia is loaded only when something lies in its box."""

    def __init__(self, outline: Outline) -> None:
        self.outline = outline

    @cached_property
    def area(self) -> Area:
        return Area(self.outline)


class View(Record):
    """What lies in the box, and in each of the shapes, and under none of the covers. With no box, nothing shows."""

    box: Box | None = _EVERYWHERE
    shapes: tuple[_Clip, ...] = ()
    covers: tuple[Box, ...] = ()

    @property
    def is_box(self) -> bool:
        """Whether all of its box shows."""
        return not self.shapes and not self.covers

    @property
    def is_open(self) -> bool:
        """Whether it hides nothing."""
        return self.box == _EVERYWHERE and self.is_box

    def narrowed(self, box: Box) -> "View":
        """Returns the part of the view that lies in the box."""
        return View(self.box.overlap(box) if self.box else None, self.shapes, self.covers)

    def clipped(self, clip: Outline) -> "View":
        """Returns the part of the view that lies in the outline."""
        if not clip:
            return self
        view = self.narrowed(outline_box(clip))
        return view if _is_upright_rectangle(clip) else replace(view, shapes=(*view.shapes, _Clip(clip)))

    def covered(self, solid: Outline) -> "View":
        """Returns the view beneath a solid shape. Only the largest few rectangles count."""
        if not _is_upright_rectangle(solid):
            return self
        covers = sorted((*self.covers, outline_box(solid)), key=lambda box: -box.width * box.height)
        return replace(self, covers=tuple(covers[:_MOST_COVERS]))

    def holds(self, box: Box, is_strict: bool) -> bool:
        """Returns whether all of the box shows. Unless it `is_strict`, a hole between its corners is overlooked."""
        if not self.box or not (box.within(self.box) or box.within(self.box.grown(1e-6))):
            return False
        if self.covers and any(cover.overlap(box) for cover in self.covers):
            return False
        if not self.shapes:
            return True
        points = (*box.corners, box.center)
        return not is_strict and all(shape.area.contains(point) for shape in self.shapes for point in points)

    def touches(self, box: Box) -> bool:
        """Returns whether any of the box may show."""
        part = self.box.overlap(box.grown(1e-5)) if self.box else None
        if not part or any(part.within(cover) for cover in self.covers):
            return False
        return all(shape.area.contains(part.center) or shape.area.shared_with(rectangle(part)) for shape in self.shapes)

    def part_of(self, outline: Outline) -> Outline:
        """Returns what shows of the outline's inside, as rings that don't cross each other."""
        near = self.box.overlap(outline_box(outline)) if self.box else None
        if near is None:
            return ()
        if not self.shapes and _is_upright_rectangle(outline):
            return rectangle(near)
        outline = Area(outline).shared_with(rectangle(near))
        for shape in self.shapes:
            if outline:
                outline = shape.area.shared_with(outline)
        return outline


def _is_upright_rectangle(outline: Outline) -> bool:
    if any(verb not in "LZ" for verb, _ in outline[1:]):
        return False
    corners = [point for verb, point in outline if verb != "Z"]
    # The first corner may be repeated at the end.
    if len(corners) not in (4, 5):
        return False
    return all(abs(x0 - x1) < 1e-6 or abs(y0 - y1) < 1e-6 for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]))
