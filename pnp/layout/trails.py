"""The `trail` layer, a stack whose children are spread along a path."""

from pnp.core.findings import Problem
from pnp.core.records import replace
from pnp.core.units import short
from pnp.elements.containers import Carrier, Trail
from pnp.elements.element import Element
from pnp.graphics.geometry import Box, Matrix, Size, chain, inverse, rotation, transformed, translation
from pnp.graphics.routes import Route, only_route
from pnp.layout.boxes import fitting_width, height_bounds, width_bounds
from pnp.layout.flexing import SLACK
from pnp.layout.fragment import Content, Context, Fragment


def lay_out(trail: Trail, box: Box, context: Context) -> Content:
    """Cuts the path into equal shares, and centres a child on each. A child with a box of its own keeps that."""
    route = _route(trail, context)
    count = len(trail.flowing_children)
    share = route.length / max(1, count)
    middles = (share * (index + 0.5) for index in range(count))
    context = replace(context, shrink=1.0, is_in_flow=False)
    fragments = []
    widest = 0.0
    for child in trail.children:
        if not child.flows:
            fragments.append(context.lay_out(child, None, context))
            continue
        size = _size(child, share, context)
        widest = max(widest, size.width)
        fragments.append(_carried(child, size, _placing(route, next(middles), size, trail.turn), context))
    overflow = _overflow(trail, widest, share) if widest > share + SLACK else None
    return Content(children=tuple(fragments), overflow=overflow)


def _route(trail: Trail, context: Context) -> Route:
    frame = context.frame
    try:
        if not isinstance(trail.along, str):
            return only_route(trail.along)
        # A drawing lies over the whole piece, wherever the trail does.
        on_piece = context.pieces.assets.path(trail.along, frame.piece_size)
        return only_route(transformed(on_piece, inverse(frame.onto_piece)))
    except Problem as problem:
        raise problem.at(trail.origin("along")) from None


def _size(child: Element, share: float, context: Context) -> Size:
    """Returns a child's size. One that asks for no width fills its share, and one with no height is square."""
    widths = width_bounds(child, share)
    heights = height_bounds(child, context.frame.box.height)
    width = widths.stated
    if width is None:
        width = fitting_width(child, heights.stated, share, context) or share
    width = widths.clamped(width)
    height = heights.stated
    if height is None:
        height = context.measure(child, width, None, context).height or width
    return Size(width, heights.clamped(height))


def _placing(route: Route, distance: float, size: Size, is_turned: bool) -> Matrix:
    """Returns the transform that centres a box of that size on the route."""
    angle = route.heading(distance, max(size.width, SLACK)) if is_turned else 0
    centring = translation(-size.width / 2, -size.height / 2)
    return chain(centring, rotation(angle), translation(*route.point(distance)))


def _carried(child: Element, size: Size, placing: Matrix, context: Context) -> Fragment:
    """Lays the child out in a frame of its own, and returns a fragment that takes it to its place."""
    inner = replace(context, frame=context.frame.inner(size, placing))
    fragment = context.lay_out(child, size.box, inner)
    carrier = Carrier({"layer": child.layer, "scope": {}, "children": (child,)})
    content = Content(children=(fragment,), shift=placing)
    return Fragment(carrier, context.frame.box, content, fragment.faults, blends=fragment.blends)


def _overflow(trail: Trail, width: float, share: float) -> Problem:
    count = len(trail.flowing_children)
    need = f"a layer is {short(width, 1)} mm wide, and each of the {count} has {short(share, 1)}"
    hint = f"Lengthen the path, or put fewer or narrower layers on the trail at {trail.place}."
    return Problem("overflow", f"the content doesn't fit its trail: {need}", hint, trail.origin("along"))
