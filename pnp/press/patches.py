"""Pictures in inks that stand for see-through art and what lies beneath it. Each is drawn only when it is written."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import PIL.Image
from PIL import ImageChops

from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.changing import recolored, with_bitmaps
from pnp.graphics.color import BLACK, WHITE, Color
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
# In a patch with this many colours, only those with stated inks are matched exactly.
_MANY_COLORS = 8


class _Recipe(NamedTuple):
    """All that is needed to draw a patch: `over` on top of `under`, within the box."""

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
    """The inks of one page's patches. If each were drawn again for those above, each layer would double the work."""

    def __init__(self) -> None:
        self.page: Drawing | None = None
        self.inks: dict[str, PIL.Image.Image] = {}


class Patches:
    """Makes the patches for one press."""

    def __init__(self, separator: Separator) -> None:
        self._separator = separator
        self._fingerprints = Fingerprints()
        self._recipes: dict[str, _Recipe] = {}
        self._held = _PageInks()

    def patch(self, page: Drawing, under: tuple[Node, ...], over: Node, box: Box, flattened: Sequence[Node]) -> Node:
        """Returns a picture of the box. `flattened` is all that is beneath, or nothing if its inks needn't match."""
        dpi = min(_DPI, 25.4 * (_MOST_PIXELS / box.width / box.height) ** 0.5)
        width, height = ((int(side / 25.4 * dpi) + 1) * 25.4 / dpi for side in box.size)
        whole = Box(box.x, box.y, width, height)
        printed = None
        if flattened and any(_has_varying_inks(leaf) for leaf, _ in leaves(Group(under))):
            # The picture's edge must match the gradient or CMYK picture that goes on round it.
            printed = tuple(node for node in flattened if _inks_within(node, box))
        recipe = _Recipe(page, under, over, printed, box, whole, dpi)
        bitmap = self._separator.in_inks(
            self._key(recipe), pixel_size(width, height, dpi), partial(self._written, recipe)
        )
        self._recipes[bitmap.digest] = recipe
        return Group((Image(bitmap, whole),), clip=rectangle(box))

    def _key(self, recipe: _Recipe) -> str:
        fingerprint = self._fingerprints.of
        under = [fingerprint(node) for node in recipe.under]
        printed = None if recipe.printed is None else [fingerprint(node) for node in recipe.printed]
        return f"{under} {fingerprint(recipe.over)} {printed} {recipe.box}"

    def _written(self, recipe: _Recipe) -> PIL.Image.Image:
        if self._held.page is not recipe.page:
            self._held.page = recipe.page
            self._held.inks = {}
        return self._inks(recipe)

    def _drawn_once(self, bitmap: Bitmap) -> Bitmap:
        """Returns a patch that is drawn once for its page, and any other bitmap as it is."""

        def inks() -> PIL.Image.Image:
            if bitmap.digest not in self._held.inks:
                self._held.inks[bitmap.digest] = self._inks(self._recipes[bitmap.digest])
            return self._held.inks[bitmap.digest]

        return replace(bitmap, picture=inks) if bitmap.digest in self._recipes else bitmap

    def _inks(self, recipe: _Recipe) -> PIL.Image.Image:
        over = recipe.over

        def view(*nodes: Node) -> Drawing:
            return Drawing(*recipe.whole.size, Group(nodes, translation(-recipe.box.x, -recipe.box.y)))

        together = view(*recipe.under, over)
        exact = _exact_colors(together.root)
        if recipe.printed is None and not any(_has_stated_inks(color) for color in _exact_colors(Group(recipe.under))):
            (picture,) = rasterised([together], recipe.dpi)
            return self._separator.exactly_separated(picture, exact)

        picture, backdrop = rasterised([together, view(*recipe.under)], recipe.dpi)
        if blends(over):
            # Where a blend mode has changed the backdrop, its inks no longer apply.
            change = ImageChops.difference(picture, backdrop).convert("L")
            showing = change.point(lambda level: 255 if level < 2 else 0)
        else:
            # Painted black, what is on top lets as much white through as it does of the backdrop.
            (shadow,) = rasterised([view(_in_black(over))], recipe.dpi)
            showing = shadow.getchannel(0)
        printed = None
        if recipe.printed is not None:
            beneath = view(*(with_bitmaps(node, self._drawn_once) for node in recipe.printed))
            printed = printed_inks(beneath, recipe.dpi, self._separator)
        return self._separator.patch(picture, backdrop, showing, exact, printed)


def _in_black(node: Node) -> Node:
    """Returns the node all in black, and as see-through as it was."""
    if isinstance(node, Group):
        return replace(node, children=tuple(map(_in_black, node.children)))
    if isinstance(node, Image):
        bitmap = node.bitmap
        picture = partial(_black_picture, bitmap)
        black = Bitmap(f"{bitmap.digest} black", bitmap.width, bitmap.height, 1, picture, bitmap.has_alpha)
        return Image(black, node.box)
    if isinstance(node, Path) and node.fill:
        node = replace(node, fill=BLACK)
    return recolored(node, lambda _: BLACK)


def _black_picture(bitmap: Bitmap) -> PIL.Image.Image:
    picture = PIL.Image.new("L", (bitmap.width, bitmap.height))
    if bitmap.has_alpha:
        picture.putalpha(bitmap.picture().getchannel("A"))
    return picture


def _inks_within(node: Node, box: Box) -> bool:
    ink = bounds(node)
    return bool(ink and ink.overlap(box))


def _exact_colors(node: Node) -> list[Color]:
    """Returns the flat colours that must have the same inks in a patch as beside it."""
    paints = dict.fromkeys(_main_paint(leaf) for leaf, _ in leaves(node))
    colors = [paint for paint in paints if isinstance(paint, Color)]
    return colors if len(colors) < _MANY_COLORS else [color for color in colors if color.cmyk]


def _has_stated_inks(color: Color) -> bool:
    return bool(color.cmyk) and color != WHITE


def _main_paint(leaf: Path | GlyphRun | Image) -> Color | Gradient | None:
    if isinstance(leaf, Path):
        return leaf.fill
    return leaf.bitmap.color if isinstance(leaf, Image) else leaf.color


def _has_varying_inks(leaf: Path | GlyphRun | Image) -> bool:
    return leaf.bitmap.inks is not None if isinstance(leaf, Image) else isinstance(_main_paint(leaf), Gradient)
