"""Rectangles of any sizes onto a virtual table, unturned."""

from collections.abc import Sequence

from pnp.graphics.geometry import Box, Point, Size


def laid_out(sizes: Sequence[Size], table: Box, gap: float) -> list[Box] | None:
    """Returns a box for each size, or None if they don't fit. The largest go first, each as high and left as it can."""
    boxes: dict[int, Box] = {}
    free_corners = {table.origin}
    largest_first = sorted(range(len(sizes)), key=lambda index: sizes[index].width * sizes[index].height, reverse=True)
    for index in largest_first:
        box = _first_free_box(sizes[index], free_corners, list(boxes.values()), table, gap)
        if box is None:
            return None
        boxes[index] = box
        free_corners.remove(box.origin)
        free_corners.add(Point(box.right + gap, box.y))
        free_corners.add(Point(box.x, box.bottom + gap))
        free_corners.add(Point(table.x, box.bottom + gap))
    return [boxes[index] for index in range(len(sizes))]


def _first_free_box(size: Size, corners: set[Point], taken: list[Box], table: Box, gap: float) -> Box | None:
    for corner in sorted(corners, key=lambda corner: (corner.y, corner.x)):
        box = Box(*corner, *size)
        if box.within(table) and not any(map(box.grown(gap).overlap, taken)):
            return box
    return None
