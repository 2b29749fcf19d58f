"""Where a row or a column puts its children, by the rules of CSS flexbox.

A length runs along the stack, and a breadth across it.
"""

from pnp.core.records import Record
from pnp.elements.containers import Stack
from pnp.elements.element import Element
from pnp.graphics.geometry import Box
from pnp.layout.boxes import fitting_width, height_bounds, width_bounds
from pnp.layout.flexing import SHARE_BEFORE, Flexible, flexed, lines_of, offsets
from pnp.layout.fragment import Context, Extent


class Arrangement(Record):
    """Where the children that flow lie, counted from inside the padding."""

    boxes: list[Box]
    # What the children take up along the stack and across it, whatever room there is.
    along: float
    across: float
    baseline: float | None


def padding_of(element: Element, is_width: bool) -> float:
    """Returns what the padding adds to the element's width or height."""
    if not isinstance(element, Stack):
        return 0
    top, right, bottom, left = element.padding
    return left + right if is_width else top + bottom


class _FlexChild:
    """A child of a stack whose inside has that width and height, either of which may be unsettled."""

    def __init__(
        self, element: Element, stack: Stack, width: float | None, height: float | None, context: Context
    ) -> None:
        self._element = element
        self._is_in_row = stack.is_row
        self._context = context
        widths = width_bounds(element, width)
        heights = height_bounds(element, height)
        self._lengths = widths if stack.is_row else heights
        self._breadths = heights if stack.is_row else widths
        self.stretches = stack.align == "stretch" and self._breadths.stated is None

        # Its breadth is None unless it is settled before its length.
        breadth = self._breadths.stated
        if self.stretches and not stack.wrap:
            breadth = height if stack.is_row else width
        if breadth is None and not stack.is_row:
            breadth = fitting_width(element, self._lengths.stated, width or 0, context)
        self._breadth = None if breadth is None else self.bounded(breadth)

    def bounded(self, breadth: float) -> float:
        """Returns the nearest breadth that its keys and its padding allow."""
        return max(self._breadths.clamped(breadth), padding_of(self._element, not self._is_in_row))

    def _measure(self, width: float | None, height: float | None) -> Extent:
        return self._context.measure(self._element, width, height, self._context)

    def _content_lengths(self) -> tuple[float, float]:
        """Returns the length that its content asks for, and the least that it can do with."""
        if self._is_in_row:
            extent = self._measure(None, self._breadth)
            return extent.width, extent.least_width
        extent = self._measure(self._breadth, None)
        return extent.height, extent.least_height

    def flexible(self, stack_has_length: bool) -> Flexible:
        """Returns how its length may grow and shrink."""
        bounds = self._lengths
        grow = self._element.grow
        padding = padding_of(self._element, self._is_in_row)
        if bounds.stated is not None:
            length = max(bounds.clamped(bounds.stated), padding)
            return Flexible(padding if grow else length, length, bounds.most, grow, give=0)
        natural, least = self._content_lengths()
        if not stack_has_length:
            # A stack that takes its content's size has nothing to squeeze a picture with.
            least = natural
        least = min(least, bounds.most) if bounds.least is None else bounds.least
        base = padding if grow else natural
        return Flexible(base, max(least, padding), bounds.most, grow, give=max(0, base - padding))

    def sized(self, length: float) -> "_SizedChild":
        """Returns its breadth and baseline once it has that length."""
        if not self._is_in_row:
            return _SizedChild(self, length, self._breadth or 0, self._measure(self._breadth, None).baseline)
        extent = self._measure(length, None)
        breadth = self.bounded(extent.height) if self._breadth is None else self._breadth
        return _SizedChild(self, length, breadth, extent.baseline)


class _SizedChild(Record):
    child: _FlexChild
    length: float
    breadth: float
    baseline: float | None

    @property
    def rise(self) -> float:
        """The height above a row's baseline. What has no text stands on that line."""
        return self.breadth if self.baseline is None else self.baseline


def content_widths(stack: Stack, height: float | None, context: Context) -> tuple[float, float]:
    """Returns two widths inside the padding: the one at which nothing wraps, and the least."""
    widths = [_child_widths(child, stack, height, context) for child in stack.flowing_children]
    if not widths:
        return 0.0, 0.0
    naturals, leasts = zip(*widths, strict=True)
    if not stack.is_row:
        return max(naturals), max(leasts)
    gaps = stack.gap * (len(widths) - 1)
    least = max(leasts) if stack.wrap else sum(leasts) + gaps
    return sum(naturals) + gaps, least


def _child_widths(child: Element, stack: Stack, stack_height: float | None, context: Context) -> tuple[float, float]:
    """Returns the child's natural width and its least."""
    height = height_bounds(child, stack_height).stated
    if height is None and stack.is_row and stack.align == "stretch" and not stack.wrap:
        height = stack_height
    extent = context.measure(child, None, height, context)
    bounds = width_bounds(child, None)
    padding = padding_of(child, is_width=True)
    return max(bounds.stated_or(extent.width), padding), max(bounds.stated_or(extent.least_width), padding)


def arranged(stack: Stack, width: float, height: float | None, context: Context) -> Arrangement:
    """Places the children in that room inside the padding. With no height, the stack takes its content's."""
    children = [_FlexChild(child, stack, width, height, context) for child in stack.flowing_children]
    if not children:
        return Arrangement([], 0, 0, None)
    length = width if stack.is_row else height
    breadth = height if stack.is_row else width
    items = [child.flexible(length is not None) for child in children]
    if length is None:
        length = sum(item.clamped(item.base) for item in items) + stack.gap * (len(items) - 1)
    spans = lines_of(items, length, stack.gap) if stack.wrap else [slice(None)]
    lines = [_FlexLine(stack, children[span], items[span], length) for span in spans]

    needed_breadth = sum(line.breadth for line in lines) + stack.gap * (len(lines) - 1)
    spare = 0 if breadth is None else breadth - needed_breadth
    spare_for_each = max(0, spare) / len(lines) if stack.wrap else spare
    boxes: list[Box] = []
    start = 0.0
    for line in lines:
        line_breadth = line.breadth + spare_for_each
        boxes += line.boxes(start, line_breadth, length)
        start += line_breadth + stack.gap

    first_baseline = lines[0].members[0].baseline
    if first_baseline is None:
        first_baseline = boxes[0].height
    return Arrangement(boxes, max(line.length for line in lines), needed_breadth, boxes[0].y + first_baseline)


class _FlexLine:
    """The children that lie in one line. A stack that doesn't wrap has only one."""

    def __init__(self, stack: Stack, children: list[_FlexChild], items: list[Flexible], room: float) -> None:
        self._stack = stack
        gaps = stack.gap * (len(items) - 1)
        self._lengths = flexed(items, room - gaps)
        self.length = sum(self._lengths) + gaps
        self.members = [child.sized(length) for child, length in zip(children, self._lengths, strict=True)]
        # How far each child is lowered to meet the others' baseline.
        self._drops = [0.0] * len(children)
        if stack.align == "baseline" and stack.is_row:
            highest = max(member.rise for member in self.members)
            self._drops = [highest - member.rise for member in self.members]
        self.breadth = max(drop + member.breadth for drop, member in zip(self._drops, self.members, strict=True))

    def boxes(self, start: float, line_breadth: float, room: float) -> list[Box]:
        """Returns the children's boxes, for a line that begins `start` mm across the stack."""
        stack = self._stack
        share_before = SHARE_BEFORE.get(stack.align, 0)
        starts = offsets(self._lengths, room, stack.gap, stack.justify)
        boxes = []
        for member, along, drop in zip(self.members, starts, self._drops, strict=True):
            breadth = member.child.bounded(line_breadth) if member.child.stretches else member.breadth
            across = start + drop + (line_breadth - breadth) * share_before
            if stack.is_row:
                boxes.append(Box(along, across, member.length, breadth))
            else:
                boxes.append(Box(across, along, breadth, member.length))
        return boxes
