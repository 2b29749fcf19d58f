"""The `row` and `column` layers, whose texts shrink together until all fits."""

from bisect import bisect_left
from collections.abc import Iterator

from pnp.core.findings import Problem
from pnp.core.records import Record, replace
from pnp.core.units import short
from pnp.elements.containers import Stack
from pnp.elements.element import Element
from pnp.elements.text import DEFAULT_SIZE, Sized
from pnp.graphics.geometry import Box, rounded_corners, translation
from pnp.layout.flexbox import Arrangement, arranged, content_widths, padding_of
from pnp.layout.flexing import SLACK
from pnp.layout.fragment import Content, Context, Extent, Fragment
from pnp.layout.shape_layers import bleeding, shape

_SHRINK_STEP = 0.0125


class _MissingRoom(Record):
    """A `width` or `height` that is too small, in mm."""

    side: str
    needed: float
    available: float


def measure(stack: Stack, width: float | None, height: float | None, context: Context) -> Extent:
    side_padding = padding_of(stack, is_width=True)
    end_padding = padding_of(stack, is_width=False)
    inner_height = None if height is None else max(0, height - end_padding)
    natural_width, least_width = content_widths(stack, inner_height, context)
    if width is None:
        width = natural_width + side_padding
    inner_width = max(0, width - side_padding)

    loose = _arranged(stack, inner_width, None, context)
    natural_height = (loose.across if stack.is_row else loose.along) + end_padding
    least_height = natural_height
    if not stack.is_row and not stack.wrap:
        # A column's pictures give way, as its own would.
        squeezed = _arranged(stack, inner_width, 0, context)
        least_height = min(natural_height, squeezed.along + end_padding)
    baseline = _baseline(stack, loose)
    return Extent(natural_width + side_padding, natural_height, least_width + side_padding, least_height, baseline)


def lay_out(stack: Stack, box: Box, context: Context) -> Content:
    """Places the children, even if they overflow, so that a draft can show them."""
    # Only the outermost stack chooses how far the texts shrink.
    fitting = context if context.is_in_flow else _fitting(stack, box, context)
    arrangement = _arranged_in(stack, box, fitting)
    shift = translation(box.x, box.y)
    frame = context.frame.inner(box.size, shift)
    children = _children(stack, arrangement, replace(context, frame=frame, is_in_flow=False), fitting.shrink)

    overflow = None
    shortfall = _own_shortfall(stack, arrangement, box)
    if shortfall and not any(map(_overflows, children)):
        overflow = _overflow(stack, shortfall)
    background = bleeding(shape(stack, rounded_corners(box, stack.radius), box), None, context)
    return replace(
        background, children=children, shift=shift, baseline=_baseline(stack, arrangement), overflow=overflow
    )


def _children(stack: Stack, arrangement: Arrangement, context: Context, shrink: float) -> tuple[Fragment, ...]:
    """Lays out each child that flows in its arranged box, and each other one in a box of its own."""
    boxes = iter(arrangement.boxes)
    fragments = []
    for child in stack.children:
        if child.flows:
            box = next(boxes).moved(*stack.inner_corner)
            in_flow = replace(context, shrink=shrink, is_in_flow=not _fits_itself(child))
            fragments.append(context.lay_out(child, box, in_flow))
        else:
            fragments.append(context.lay_out(child, None, context))
    return tuple(fragments)


def _baseline(stack: Stack, arrangement: Arrangement) -> float | None:
    return None if arrangement.baseline is None else stack.inner_corner.y + arrangement.baseline


def _arranged(stack: Stack, width: float, height: float | None, context: Context) -> Arrangement:
    key = (stack, "arranged", width, height, context.shrink)
    if key not in context.measured:
        context.measured[key] = arranged(stack, width, height, context)
    arrangement: Arrangement = context.measured[key]
    return arrangement


def _arranged_in(stack: Stack, box: Box, context: Context) -> Arrangement:
    width = max(0, box.width - padding_of(stack, is_width=True))
    height = max(0, box.height - padding_of(stack, is_width=False))
    return _arranged(stack, width, height, context)


def _fitting(stack: Stack, box: Box, context: Context) -> Context:
    """Returns the context with the largest shrink factor at which everything fits, or else the smallest allowed."""

    def fits(tried: Context) -> bool:
        return _fits(stack, box, tried)

    if fits(context):
        return context
    least_factors = [text.min_size / (text.size or DEFAULT_SIZE) for text in _texts(stack) if text.min_size]
    steps = int(max(0, context.shrink - min(least_factors, default=1)) / _SHRINK_STEP) + 1
    factors = [round(max(0, context.shrink - step * _SHRINK_STEP), 4) for step in range(1, steps + 1)]
    contexts = [replace(context, shrink=factor) for factor in factors]
    first_that_fits = bisect_left(contexts, True, key=fits)
    return contexts[min(first_that_fits, steps - 1)]


def _fits(element: Element, box: Box, context: Context) -> bool:
    """Says whether the texts and stacks in the element fit their boxes."""
    if isinstance(element, Sized):
        extent = context.measure(element, box.width, None, context)
        return extent.width <= box.width + SLACK and extent.height <= box.height + SLACK
    if not isinstance(element, Stack):
        return True
    arrangement = _arranged_in(element, box, context)
    if _own_shortfall(element, arrangement, box):
        return False
    placed = zip(element.flowing_children, arrangement.boxes, strict=True)
    return all(_fits_itself(child) or _fits(child, child_box, context) for child, child_box in placed)


def _fits_itself(child: Element) -> bool:
    """Says whether the child has a stated height, so that shrinking its neighbours would gain it no room."""
    return child.height is not None and not child.grow


def _own_shortfall(stack: Stack, arrangement: Arrangement, box: Box) -> _MissingRoom | None:
    """Returns the side on which the children's boxes need more than the stack has, if there is one."""
    height = (arrangement.across if stack.is_row else arrangement.along) + padding_of(stack, is_width=False)
    if height > box.height + SLACK:
        return _MissingRoom("height", height, box.height)
    width = (arrangement.along if stack.is_row else arrangement.across) + padding_of(stack, is_width=True)
    if width > box.width + SLACK:
        return _MissingRoom("width", width, box.width)
    return None


def _texts(element: Element) -> Iterator[Sized]:
    """Yields the texts that flow in the element, at any depth."""
    for child in element.flowing_children:
        if isinstance(child, Sized):
            yield child
        else:
            yield from _texts(child)


def _overflows(fragment: Fragment) -> bool:
    return any(fault.problem and fault.problem.code == "overflow" for fault in fragment.faults)


def _overflow(stack: Stack, shortfall: _MissingRoom) -> Problem:
    """Returns the error, placed at the longest text, which is the likeliest to need shortening."""
    need = f"it needs {short(shortfall.needed, 1)} mm of {shortfall.side} and has {short(shortfall.available, 1)}"
    message = f"the content doesn't fit its {stack.layer.kind}: {need}"
    hint = f"Shorten the text, lower a `min_size`, or give the {stack.layer.kind} at {stack.place} more room."
    longest = max(_texts(stack), key=lambda text: len(getattr(text, text.layer.kind)), default=None)
    place = longest.origin(longest.layer.kind) if longest else stack.place
    return Problem("overflow", message, hint, place)
