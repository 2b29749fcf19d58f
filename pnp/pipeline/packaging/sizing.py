"""The least box that holds a game, and whether a box of a stated size does.

Small things stand in piles, in rows on the floor. Flat things lie on top of them.
"""

import math
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from pnp.core.findings import Problem
from pnp.core.units import short
from pnp.graphics.geometry import Size
from pnp.layout.open_box import BoxSize
from pnp.pipeline.packaging.contents import Posture, Thing

# All in mm. What is added to the floor each way for fingers, and to the depth.
_FINGER_ROOM = 6
_HEADROOM = 2
_SMALLEST_FLOOR = Size(40, 60)
_SHALLOWEST = 15
# Piles may be this tall, or half the floor's shorter side. Past that the floor grows instead, a step at a time.
_TALL_PILE = 40
_GROWTH_STEP = 5


def least_box(things: Sequence[Thing]) -> BoxSize:
    """Returns the inside of the smallest upright box that holds the things, in whole mm."""
    footprints = [_SMALLEST_FLOOR, *(thing.postures[-1].footprint for thing in things)]
    floor = Size(max(size.shorter for size in footprints), max(size.longer for size in footprints))
    piled = [thing for thing in things if not thing.is_flat]
    while not _piles_fit(piled, floor, _tallest_pile(piled, floor)):
        wider = floor.width + _GROWTH_STEP
        floor = Size(wider, max(wider, floor.height))
    heights = range(_tallest_pile(piled, floor) + 1)
    pile_height = bisect_left(heights, True, key=lambda height: _piles_fit(piled, floor, height))

    depth: float = pile_height + _HEADROOM
    for thing in things:
        if thing.is_flat:
            depth += thing.number * (thing.posture_on(floor) or thing.postures[-1]).thickness
    width = math.ceil(floor.width + _FINGER_ROOM)
    height = math.ceil(floor.height + _FINGER_ROOM)
    return BoxSize(width, height, max(_SHALLOWEST, math.ceil(depth)))


def _tallest_pile(things: Sequence[Thing], floor: Size) -> int:
    thicknesses = [thing.postures[-1].thickness for thing in things]
    return math.ceil(max(_TALL_PILE, floor.shorter / 2, *thicknesses))


def _piles_fit(things: Sequence[Thing], floor: Size, height: int) -> bool:
    """Says whether the things, in piles of that height, stand in rows across the floor or along it."""
    piles = []
    for thing in things:
        posture = thing.postures[-1]
        per_pile = int(height / posture.thickness)
        if per_pile == 0:
            return False
        piles.append((posture.footprint, math.ceil(thing.number / per_pile)))
    return _rows_fit(piles, floor) or _rows_fit(piles, floor.turned)


def _rows_fit(piles: list[tuple[Size, int]], floor: Size) -> bool:
    """Sets out so many piles of each footprint, upright and the largest first, and says whether the floor has room."""
    used_height = 0.0
    free_in_row = 0.0
    for footprint, count in sorted(piles, key=lambda pile: pile[0].longer, reverse=True):
        in_last_row = min(count, int(free_in_row / footprint.shorter))
        free_in_row -= in_last_row * footprint.shorter
        left_over = count - in_last_row
        if left_over:
            per_row = int(floor.width / footprint.shorter)
            rows = math.ceil(left_over / per_row)
            used_height += rows * footprint.longer
            free_in_row = floor.width - (left_over - (rows - 1) * per_row) * footprint.shorter
    return used_height <= floor.height


def misfits(things: Sequence[Thing], inside: BoxSize) -> Iterator[Problem]:
    """Yields a problem for each thing that can't lie in the box."""
    for thing in things:
        posture = thing.posture_on(inside.floor)
        if posture is None or posture.thickness > inside.depth:
            smallest = posture or thing.postures[-1]
            needed = _measures(BoxSize(*smallest.footprint, smallest.thickness), " × ")
            message = f"'{thing.name}' can't lie in the box, even folded: it needs {needed} mm"
            yield Problem("overflow", f"{message}, and the box has {_measures(inside, ' × ')}", _hint(things))


def overfilling(things: Sequence[Thing], inside: BoxSize) -> Problem | None:
    """Returns a problem if the things take more room than the box has, however they are packed."""
    volume = sum(thing.number * _volume(thing.postures[0]) for thing in things)
    if volume <= math.prod(inside):
        return None
    return Problem("overflow", "the pieces together take more room than the box has", _hint(things))


def _volume(posture: Posture) -> float:
    return posture.footprint.width * posture.footprint.height * posture.thickness


def _hint(things: Sequence[Thing]) -> str:
    return f"Leave the box's `size` out, or enlarge it: {_measures(least_box(things), 'x')}mm holds everything."


def _measures(size: BoxSize, between: str) -> str:
    return between.join(short(length, 1) for length in size)
