"""Pictures in inks that stand for see-through art and what lies beneath it. Each is drawn only when it is written."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import PIL.Image
from PIL import ImageChops

from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.changing import with_bitmaps
from pnp.graphics.color import BLACK, Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.fingerprints import Fingerprints
from pnp.graphics.geometry import Box, rectangle, translation
from pnp.graphics.measuring import blends, bounds, leaves
from pnp.graphics.nodes import GlyphRun, Gradient, Group, Image, Node, Path
from pnp.output.raster import pixel_size, rasterised
from pnp.press.plates import printed_inks
from pnp.press.separation import Separator

_DPI = 600
_MOST_PIXELS = 80_000_000


class _Recipe(NamedTuple):
    page: Drawing
    under: tuple[Node, ...]
    over: Node
    # What lies beneath it, already flattened, if the picture must match its inks.
    printed: tuple[Node, ...] | None
    box: Box
    # The box at a whole number of pixels, so that none is half empty.
    whole: Box
    dpi: float


class _PageInks(threading.local):
    """The patches that others on one page lie over. Drawn anew for each, the work would double with every layer."""

    def __init__(self) -> None:
        self.page: Drawing | None = None
        self.inks: dict[str, PIL.Image.Image] = {}


class Patches:
    def __init__(self, separator: Separator) -> None:
        self._separator, self._fingerprints = separator, Fingerprints()
        self._recipes: dict[str, _Recipe] = {}
        self._held = _PageInks()

    def patch(self, page: Drawing, under: tuple[Node, ...], over: Node, box: Box, done: Sequence[Node]) -> Node:
        """`done` is all that lies beneath, already flattened, or nothing if its inks need not be matched."""
        dpi = min(_DPI, 25.4 * (_MOST_PIXELS / box.width / box.height) ** 0.5)
        whole = Box(box.x, box.y, *((int(side / 25.4 * dpi) + 1) * 25.4 / dpi for side in box[2:]))
        printed = None
        if done and any(_has_varying_inks(leaf) for leaf, _ in leaves(Group(under))):
            # The picture's edge must match the gradient or CMYK picture that goes on round it.
            printed = tuple(node for node in done if (ink := bounds(node)) and ink.overlap(box))
        parts = [nodes and [*map(self._fingerprints.of, nodes)] for nodes in (under, (over,), printed)]
        recipe = _Recipe(page, under, over, printed, box, whole, dpi)
        bitmap = self._separator.in_inks(f"{parts} {box}", pixel_size(*whole[2:], dpi), partial(self._written, recipe))
        self._recipes[bitmap.digest] = recipe
        return Group((Image(bitmap, whole),), clip=rectangle(box))

    def _written(self, recipe: _Recipe) -> PIL.Image.Image:
        if self._held.page is not recipe.page:
            self._held.page, self._held.inks = recipe.page, {}
        return self._inks(recipe)

    def _drawn_once(self, bitmap: Bitmap) -> Bitmap:
        def inks() -> PIL.Image.Image:
            if bitmap.digest not in self._held.inks:
                self._held.inks[bitmap.digest] = self._inks(self._recipes[bitmap.digest])
            return self._held.inks[bitmap.digest]

        return replace(bitmap, picture=inks) if bitmap.digest in self._recipes else bitmap

    def _inks(self, recipe: _Recipe) -> PIL.Image.Image:
        _, under, over, near, box, whole, dpi = recipe

        def view(*nodes: Node) -> Drawing:
            return Drawing(whole.width, whole.height, Group(nodes, translation(-box.x, -box.y)))

        # What is on top shows the backdrop by as much as it differs on white and on black.
        views = [view(*under, over), view(*under), view(over), view(Path(rectangle(box.grown(1)), BLACK), over)]
        picture, backdrop, light, dark = rasterised(views, dpi)
        showing = ImageChops.subtract(light, dark).convert("L")
        if blends(over):
            # Where a blend mode has changed the backdrop, its inks no longer apply.
            showing = ImageChops.difference(picture, backdrop).convert("L").point(lambda level: 255 * (level < 2))
        colors = (_main_color(leaf) for leaf, _ in leaves(views[0].root))
        named = {color: None for color in colors if isinstance(color, Color)}
        exact = [color for color in named if color.cmyk or len(named) < 8]
        printed = None
        if near is not None:
            printed = printed_inks(view(*(with_bitmaps(node, self._drawn_once) for node in near)), dpi, self._separator)
        return self._separator.patch(picture, backdrop, showing, exact, printed)


def _main_color(leaf: Path | GlyphRun | Image) -> Color | Gradient | None:
    return leaf.fill if isinstance(leaf, Path) else leaf.bitmap.color if isinstance(leaf, Image) else leaf.color


def _has_varying_inks(leaf: Path | GlyphRun | Image) -> bool:
    return leaf.bitmap.inks is not None if isinstance(leaf, Image) else isinstance(_main_color(leaf), Gradient)
