"""Fits a tabletop onto a screen. One scale serves all, so that tokens stay true to a board."""

import math
from collections.abc import Callable, Sequence

from pnp.core.findings import UsageError
from pnp.core.records import Record, replace
from pnp.graphics.geometry import Box, Size, enclosing
from pnp.impose.tabletop import laid_out
from pnp.pipeline.tabletop import Heap, Tabletop

_SMALLEST_SCALE = 0.05
_SCALE_STEP = 0.98
# The shapes that are tried for a component's heaps, as columns to a row.
_SPREADS = (1, 4, 0.25)
# In the screen's units: between two components, and between two heaps of one.
_COMPONENT_GAP = 16
_HEAP_GAP = 6
# Gives the box that a heap needs with its label and buttons.
RoomFor = Callable[[Heap], Box]


class ScreenTable(Record):
    """A tabletop in a screen's units, of which `scale` make a mm."""

    scale: float
    # Where the set-up's own picture lies.
    picture_box: Box
    heaps: list[Heap]


class _Cluster(Record):
    """Heaps that keep their places among each other, and the box round them."""

    box: Box
    heaps: list[Heap]


def fitted_to_screen(
    tabletop: Tabletop, area_at: Callable[[float], Box], largest_scale: float, room_for: RoomFor
) -> ScreenTable:
    """Finds the largest scale at which all fits. `area_at` gives the area at a scale, since a hand takes some of it."""
    scale = largest_scale
    while scale >= _SMALLEST_SCALE:
        for spread in _SPREADS:
            table = _at_scale(tabletop, scale, spread, area_at(scale), room_for)
            if table:
                return table
        scale *= _SCALE_STEP
    raise UsageError("The game has too many components for one table on screen. Pick some with --only.")


def _at_scale(tabletop: Tabletop, scale: float, spread: float, area: Box, room_for: RoomFor) -> ScreenTable | None:
    """Lays everything in the middle of the area, or returns None if it doesn't fit."""
    picture_box = (tabletop.size or Size(0, 0)).scaled(scale).box
    clusters = [_in_rows([_scaled(heap, scale) for heap in heaps], spread, room_for) for heaps in tabletop.beside]
    if tabletop.size:
        placed = [_scaled(heap, scale) for heap in tabletop.placed]
        clusters.insert(0, _Cluster(_around([picture_box, *map(room_for, placed)]), placed))
    if not clusters:
        return ScreenTable(scale, picture_box, [])
    boxes = laid_out([cluster.box.size for cluster in clusters], area, _COMPONENT_GAP)
    if not boxes:
        return None
    used = _around(boxes)
    heaps = []
    for cluster, box in zip(clusters, boxes, strict=True):
        right = box.x - cluster.box.x + area.center.x - used.center.x
        down = box.y - cluster.box.y + area.center.y - used.center.y
        heaps += [replace(heap, box=heap.box.moved(right, down)) for heap in cluster.heaps]
        if cluster is clusters[0]:
            picture_box = picture_box.moved(right, down)
    return ScreenTable(scale, picture_box, heaps)


def _scaled(heap: Heap, scale: float) -> Heap:
    return replace(heap, box=Box(*(length * scale for length in heap.box)))


def _around(boxes: Sequence[Box]) -> Box:
    return enclosing(corner for box in boxes for corner in box.corners)


def _in_rows(heaps: Sequence[Heap], spread: float, room_for: RoomFor) -> _Cluster:
    """Lays heaps of one size side by side, in about `spread` times as many columns as rows."""
    cell = room_for(heaps[0])
    columns = math.ceil(math.sqrt(len(heaps) * spread))
    moved = []
    for index, heap in enumerate(heaps):
        row, column = divmod(index, columns)
        box = heap.box.moved(column * (cell.width + _HEAP_GAP), row * (cell.height + _HEAP_GAP))
        moved.append(replace(heap, box=box))
    return _Cluster(_around([room_for(heap) for heap in moved]), moved)
