"""resvg rounds the tile of an `feTile` up to whole pixels, so its copies drift unless the scale suits it."""

import math
from collections.abc import Iterator
from contextlib import suppress

from pnp.art.svg.canvas import Canvas
from pnp.art.svg.direct.values import Uncommon, transform
from pnp.art.svg.document import Element, References, length, named, tag_of
from pnp.graphics.geometry import chain

# A tile is made this share of its pixels, or a rounding error would add one more.
_JUST_UNDER = 1 - 1e-5
# The drift, as a share of the distance, that nobody sees.
_UNSEEN = 2e-4
_MOST_ENLARGED = 1.5


def scale_for_tiles(canvas: Canvas, scale: float) -> float:
    """A scale near that one, and no lower, at which tiles are as nearly whole pixels as they can be."""
    if not named(canvas.root, "feTile") or not (sides := sorted(set(_tile_sides(canvas)))):
        return scale

    def drift(candidate: float) -> float:
        return max(_UNSEEN, *(math.ceil(side * candidate) / (side * candidate) - 1 for side in sides))

    fewest = math.ceil(sides[0] * scale * _JUST_UNDER)
    counts = range(fewest, min(fewest + 200, int(sides[0] * scale * _MOST_ENLARGED) + 1))
    return min([*(count / sides[0] * _JUST_UNDER for count in counts), scale], key=drift)


def _tile_sides(canvas: Canvas) -> Iterator[float]:
    """In the page's units: each width and height that may be a tile's."""
    references = References(canvas.root)
    for element in canvas.root.xpath("//*[@filter]"):
        steps = references.in_value(element.get("filter"))
        if steps is None or not named(steps, "feTile") or steps.get("primitiveUnits") == "objectBoundingBox":
            continue
        with suppress(Uncommon, ValueError):
            transforms = [transform(one.get("transform", "")) for one in (element, *element.iterancestors())]
            a, b, c, d, _, _ = chain(*transforms, canvas.fit)
            for step in _before_last_tile(steps):
                for side, stretch in (("width", abs(a) + abs(c)), ("height", abs(b) + abs(d))):
                    if 1e-3 < (size := (length(step.get(side, "")) or 0) * stretch) < 1e6:
                        yield size


def _before_last_tile(steps: Element) -> list[Element]:
    last = max((index for index, step in enumerate(steps) if tag_of(step) == "feTile"), default=0)
    return [step for step in steps[:last] if tag_of(step) != "feTile"]
