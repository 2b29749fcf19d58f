"""resvg rounds the tile of an `feTile` up to whole pixels, so its copies drift unless the scale suits it."""

import math
from collections.abc import Iterator

from pnp.art.svg.canvas import Canvas
from pnp.art.svg.direct.values import Uncommon, transform
from pnp.art.svg.document import Element, References, length, named, tag_of
from pnp.graphics.geometry import chain

# A tile is made this share of its pixels, or a rounding error would add one more.
_JUST_UNDER = 1 - 1e-5
# The drift, as a share of the distance, that nobody sees.
_UNSEEN = 2e-4
_MOST_ENLARGED = 1.5
_MOST_CANDIDATES = 200


def scale_for_tiles(canvas: Canvas, scale: float) -> float:
    """Returns a scale near that one, and no lower, at which tiles are as nearly whole pixels as they can be."""
    sides = set(_tile_sides(canvas)) if named(canvas.root, "feTile") else set()
    if not sides:
        return scale

    def drift(candidate: float) -> float:
        return max(_UNSEEN, *(math.ceil(side * candidate) / (side * candidate) - 1 for side in sides))

    # Each candidate gives the shortest side a whole number of pixels.
    shortest = min(sides)
    fewest_pixels = math.ceil(shortest * scale * _JUST_UNDER)
    most_pixels = min(fewest_pixels + _MOST_CANDIDATES - 1, int(shortest * scale * _MOST_ENLARGED))
    candidates = [pixels / shortest * _JUST_UNDER for pixels in range(fewest_pixels, most_pixels + 1)]
    return min([*candidates, scale], key=drift)


def _tile_sides(canvas: Canvas) -> Iterator[float]:
    """Yields each width and height that may be a tile's, in the page's units."""
    references = References(canvas.root)
    for element in canvas.root.xpath("//*[@filter]"):
        steps = references.in_value(element.get("filter"))
        if steps is None or not named(steps, "feTile") or steps.get("primitiveUnits") == "objectBoundingBox":
            continue
        try:
            transforms = [transform(holder.get("transform", "")) for holder in (element, *element.iterancestors())]
        except Uncommon:
            continue
        a, b, c, d, _, _ = chain(*transforms, canvas.fit)
        for step in _before_last_tile(steps):
            width = (length(step.get("width", "")) or 0) * (abs(a) + abs(c))
            height = (length(step.get("height", "")) or 0) * (abs(b) + abs(d))
            yield from (side for side in (width, height) if 1e-3 < side < 1e6)


def _before_last_tile(steps: Element) -> list[Element]:
    """Returns the steps of a filter whose result may be tiled."""
    last = max((index for index, step in enumerate(steps) if tag_of(step) == "feTile"), default=0)
    return [step for step in steps[:last] if tag_of(step) != "feTile"]
