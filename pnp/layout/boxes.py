"""The size that an element's keys give it, and the box of one that no stack places."""

import math

from pnp.core.records import Record
from pnp.elements.element import Element
from pnp.elements.values import Length, StatedBox, negative_box
from pnp.graphics.geometry import Box
from pnp.layout.fragment import Context


class Bounds(Record):
    """An element's size along one axis, in mm. `stated` and `least` are None where it leaves them to its content."""

    stated: float | None
    least: float | None
    most: float

    def clamped(self, size: float) -> float:
        return max(min(size, self.most), self.least or 0)

    def stated_or(self, size: float) -> float:
        """Returns the stated size, or else the one given, within the bounds."""
        return self.clamped(size if self.stated is None else self.stated)


def width_bounds(element: Element, whole: float | None) -> Bounds:
    return _bounds(element.width, element.min_width, element.max_width, whole)


def height_bounds(element: Element, whole: float | None) -> Bounds:
    return _bounds(element.height, element.min_height, element.max_height, whole)


def _bounds(stated: Length | None, least: Length | None, most: Length | None, whole: float | None) -> Bounds:
    most_in_mm = _in_mm(most, whole)
    return Bounds(_in_mm(stated, whole), _in_mm(least, whole), math.inf if most_in_mm is None else most_in_mm)


def _in_mm(length: Length | None, whole: float | None) -> float | None:
    """Works out a length. A percentage of a size that isn't settled yet counts as left out, as in CSS."""
    if length is None or (length.percent and whole is None):
        return None
    return max(0, length.of(whole or 0))


def fitting_width(element: Element, height: float | None, room: float, context: Context) -> float:
    """Returns CSS's fit-content: the content's own width, kept within the room if it can be."""
    extent = context.measure(element, None, height, context)
    return min(extent.width, max(room, extent.least_width))


def own_box(element: Element, context: Context) -> Box:
    """Returns the element's box in its frame. An `auto` side reaches no further than the frame's edge."""
    area = element.area
    frame = context.frame
    if area is None:
        width = width_bounds(element, frame.box.width).stated_or(frame.box.width)
        height = height_bounds(element, frame.box.height).stated_or(frame.box.height)
        return Box(0, 0, width, height)
    has_limits = element.min_width or element.max_width or element.min_height or element.max_height
    if has_limits or area.width is None or area.height is None:
        return _box_of_area(element, area, context)
    # Such a box depends on nothing but its frame, so every item shares it.
    box = frame.boxes.get(area)
    if box is None:
        box = _box_of_area(element, area, context)
        frame.boxes[area] = box
    return box


def _box_of_area(element: Element, area: StatedBox, context: Context) -> Box:
    whole = context.frame.box
    x = area.x.of(whole.width)
    y = area.y.of(whole.height)
    width = area.width.of(whole.width) if area.width else None
    height = area.height.of(whole.height) if area.height else None
    if any(side is not None and side < 0 for side in (width, height)):
        key = "box" if "box" in element.layer.values else element.layer.kind
        raise negative_box().at(element.origin(key))

    if width is None:
        width = fitting_width(element, height, whole.width - x, context)
    width = width_bounds(element, whole.width).clamped(width)
    if height is None:
        room_below = max(0, whole.height - y)
        height = min(context.measure(element, width, None, context).height, room_below)
    return Box(x, y, width, height_bounds(element, whole.height).clamped(height))
