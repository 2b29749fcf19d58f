"""Layers that hold others, one over another: `group`, `use` and a board's cells."""

from pnp.core.records import replace
from pnp.elements.containers import Cell, Grouped
from pnp.elements.element import Element
from pnp.elements.values import Length
from pnp.graphics.geometry import Box, translation
from pnp.layout.boxes import height_bounds, width_bounds
from pnp.layout.fragment import Content, Context, Extent, Fragment


def measure(element: Element, width: float | None, height: float | None, context: Context) -> Extent:
    """Measures a group as far as its children reach, counting no length that is a percentage."""
    reaches = [_reach(child, width, height, context) for child in element.children]
    if not reaches:
        return Extent()
    return Extent(
        width=max(reach.width for reach in reaches),
        height=max(reach.height for reach in reaches),
        least_width=max(reach.least_width for reach in reaches),
        least_height=max(reach.least_height for reach in reaches),
        baseline=next((reach.baseline for reach in reaches if reach.baseline is not None), None),
    )


def _reach(child: Element, width: float | None, height: float | None, context: Context) -> Extent:
    """Returns the child's extent, counted from the group's corner."""
    widths = width_bounds(child, None)
    heights = height_bounds(child, None)
    x = y = 0.0
    area = child.area
    if area:
        x = _fixed_part(area.x)
        y = _fixed_part(area.y)
        widths = replace(widths, stated=_fixed_part(area.width) if area.width else None)
        heights = replace(heights, stated=_fixed_part(area.height) if area.height else None)
        width = area.width.of(width) if area.width and width else None
        height = None
    if area and area.width and area.height:
        content = Extent()
    else:
        content = context.measure(child, widths.stated or width, heights.stated or height, context)
    return Extent(
        width=x + widths.stated_or(content.width),
        height=y + heights.stated_or(content.height),
        least_width=x + widths.stated_or(content.least_width),
        least_height=y + heights.stated_or(content.least_height),
        baseline=y + content.baseline if content.baseline else content.baseline,
    )


def _fixed_part(length: Length) -> float:
    return 0 if length.percent else length.mm


def lay_out(element: Element, box: Box, context: Context) -> Content:
    """Lays out the children. A group with no box shares its parent's frame, bleed included."""
    is_clipped = isinstance(element, Grouped) and element.clip
    shares_frame = element.area is None and box == context.frame.box
    shift = translation(box.x, box.y)
    frame = context.frame.inner(None if shares_frame else box.size, shift, is_clipped)
    children = _children(element, replace(context, frame=frame, is_in_flow=False))
    return Content(None, children, shift, frame.outline if is_clipped else None)


def cell(element: Cell, box: Box, context: Context) -> Content:
    """Lays out one cell of a board, in a frame of its own."""
    frame = context.frame.cell(element.bounds, element.outline)
    children = _children(element, replace(context, frame=frame))
    return Content(None, children, translation(*element.bounds.origin))


def _children(element: Element, context: Context) -> tuple[Fragment, ...]:
    return tuple([context.lay_out(child, None, context) for child in element.children])
