"""Pictures in inks that stand for see-through art and what lies beneath it. Each is drawn only when it is written."""

import math
import threading
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

import PIL.Image
from PIL import ImageChops

from pnp.core.records import Record, replace
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.changing import recolored, with_bitmaps
from pnp.graphics.color import BLACK, WHITE, Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.fingerprints import Fingerprints
from pnp.graphics.geometry import Box, enclosing, rectangle, transformed_box, translation
from pnp.graphics.measuring import blends, bounds, leaves
from pnp.graphics.nodes import GlyphRun, Gradient, Group, Image, Node, Path
from pnp.output.raster import PixelSize, pixel_size, rasterised
from pnp.press.plates import printed_inks
from pnp.press.separation import Separator, Underlay, has_own_inks

_DPI = 600
_MOST_PIXELS = 80_000_000
# In a patch with this many colours, only those with stated inks are matched exactly.
_MANY_COLORS = 8
# Threads work on neighbouring patches, so the inks of this many pages are kept at once.
_PAGES_HELD = 2


class _Recipe(Record):
    """All that is needed to draw a patch: `over` on top of `under`, within the box."""

    under: tuple[Node, ...]
    over: Node
    box: Box
    dpi: float
    # The part of the box in which what lies beneath has other inks than the profile would give it.
    matched: Box | None
    # What lies beneath that part, already flattened, if flat colours are not enough to know its inks.
    printed: tuple[Node, ...] | None

    @property
    def pixel(self) -> float:
        """The side of a pixel, in mm."""
        return 25.4 / self.dpi

    @property
    def whole(self) -> Box:
        """The box at a whole number of pixels, so that none is half empty."""
        width, height = ((int(side / self.pixel) + 1) * self.pixel for side in self.box.size)
        return Box(self.box.x, self.box.y, width, height)

    @property
    def size(self) -> PixelSize:
        return pixel_size(*self.whole.size, self.dpi)


class _HeldInks:
    """A patch's inks, which the first thread that needs them draws."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.picture: PIL.Image.Image | None = None


# By the patch's digest.
_PageInks = dict[str, _HeldInks]


class Patches:
    """Makes the patches for one press."""

    def __init__(self, separator: Separator) -> None:
        self._separator = separator
        self._fingerprints = Fingerprints()
        self._recipes: dict[str, _Recipe] = {}
        # The digests of the patches that others lie on. If each were drawn again, each layer would double the work.
        self._covered: set[str] = set()
        self._inks_of_page = lru_cache(_PAGES_HELD)(lambda page: _PageInks())

    def patch(self, page: Drawing, under: tuple[Node, ...], over: Node, box: Box, flattened: Sequence[Node]) -> Node:
        """Returns a picture of the box. `flattened` is all that is beneath, or nothing if its inks needn't match."""
        dpi = min(_DPI, 25.4 * (_MOST_PIXELS / box.width / box.height) ** 0.5)
        recipe = _Recipe(under, over, box, dpi, matched=None, printed=None)
        if flattened and any(_has_varying_inks(leaf) for leaf, _ in leaves(Group(under))):
            # The picture's edge must match the CMYK picture, or gradient of stated inks, that goes on round it.
            recipe = self._matching(recipe, flattened)
        elif _has_stated_colors(Group(under)):
            recipe = replace(recipe, matched=box)
        bitmap = self._separator.in_inks(self._key(recipe), recipe.size, lambda: self._written(bitmap.digest, page))
        self._recipes[bitmap.digest] = recipe
        return Group((Image(bitmap, recipe.whole),), clip=rectangle(box))

    def _matching(self, recipe: _Recipe, flattened: Sequence[Node]) -> _Recipe:
        """Returns the recipe with the part that must match what is printed beneath it, if any must."""
        beneath = [node for node in flattened if _inks_within(node, recipe.box)]
        parts = [area.overlap(recipe.box) for node in beneath for area in self._areas_with_own_inks(node)]
        corners = [corner for part in parts if part for corner in part.corners]
        if not corners:
            return recipe
        matched = enclosing(corners)
        printed = tuple(node for node in beneath if _inks_within(node, matched.grown(2 * recipe.pixel)))
        self._covered |= {leaf.bitmap.digest for leaf, _ in leaves(Group(printed)) if isinstance(leaf, Image)}
        return replace(recipe, matched=matched, printed=printed)

    def _areas_with_own_inks(self, node: Node) -> Iterator[Box]:
        """Yields the boxes in which a flattened node may print with other inks than the profile gives its colours."""
        for leaf, matrix in leaves(node):
            area = self._area_with_own_inks(leaf)
            if area:
                yield transformed_box(area, matrix)

    def _area_with_own_inks(self, leaf: Path | GlyphRun | Image) -> Box | None:
        if isinstance(leaf, Image):
            recipe = self._recipes.get(leaf.bitmap.digest)
            if recipe and not _has_stated_colors(Group((*recipe.under, recipe.over))):
                return recipe.matched
            return leaf.box
        paints = [_main_paint(leaf)]
        if isinstance(leaf, Path) and leaf.stroke:
            paints.append(leaf.stroke.color)
        if any(_has_stated_inks(paint) for paint in paints if paint):
            return bounds(leaf)
        return None

    def _key(self, recipe: _Recipe) -> str:
        fingerprint = self._fingerprints.of
        under = [fingerprint(node) for node in recipe.under]
        printed = None if recipe.printed is None else [fingerprint(node) for node in recipe.printed]
        return f"{under} {fingerprint(recipe.over)} {printed} {recipe.box} {recipe.matched}"

    def _written(self, digest: str, page: Drawing) -> PIL.Image.Image:
        return self._drawn(digest, self._inks_of_page(page))

    def _drawn(self, digest: str, page_inks: _PageInks) -> PIL.Image.Image:
        """Returns a patch's inks. One that others lie on is drawn once for its page."""
        recipe = self._recipes[digest]
        if digest not in self._covered:
            return self._inks(recipe, page_inks)
        held = page_inks.setdefault(digest, _HeldInks())
        with held.lock:
            if held.picture is None:
                held.picture = self._inks(recipe, page_inks)
            return held.picture

    def _inks(self, recipe: _Recipe, page_inks: _PageInks) -> PIL.Image.Image:
        together = _view(recipe.whole, *recipe.under, recipe.over)
        (picture,) = rasterised([together], recipe.dpi)
        underlay = self._underlay(recipe, recipe.matched, picture, page_inks) if recipe.matched else None
        return self._separator.patch(picture, _exact_colors(together.root), underlay)

    def _underlay(self, recipe: _Recipe, matched: Box, picture: PIL.Image.Image, page_inks: _PageInks) -> Underlay:
        """Draws what lies beneath the part of the picture that must match it."""
        left, top, right, bottom = _pixels_round(matched, recipe)
        corner = recipe.box.origin.moved(left * recipe.pixel, top * recipe.pixel)
        area = Box(*corner, (right - left) * recipe.pixel, (bottom - top) * recipe.pixel)
        if blends(recipe.over):
            # Where a blend mode has changed the backdrop, its inks no longer apply.
            (backdrop,) = rasterised([_view(recipe.whole, *recipe.under)], recipe.dpi)
            backdrop = backdrop.crop((left, top, right, bottom))
            change = ImageChops.difference(picture.crop((left, top, right, bottom)), backdrop).convert("L")
            showing = change.point(lambda level: 255 if level < 2 else 0)
        else:
            # Painted black, what is on top lets as much white through as it does of the backdrop.
            views = [_view(area, *recipe.under), _view(area, _in_black(recipe.over))]
            backdrop, shadow = rasterised(views, recipe.dpi)
            showing = shadow.getchannel(0)
        printed = None
        if recipe.printed is not None:
            held = partial(self._held_bitmap, page_inks)
            beneath = _view(area, *(with_bitmaps(node, held) for node in recipe.printed))
            printed = printed_inks(beneath, recipe.dpi, self._separator)
        return Underlay(backdrop, showing, printed, (left, top))

    def _held_bitmap(self, page_inks: _PageInks, bitmap: Bitmap) -> Bitmap:
        """Returns a patch that is drawn once for its page, and any other bitmap as it is."""
        if bitmap.digest not in self._recipes:
            return bitmap
        return replace(bitmap, picture=partial(self._drawn, bitmap.digest, page_inks))


def _view(area: Box, *nodes: Node) -> Drawing:
    """Returns a drawing of that area of the nodes."""
    return Drawing(*area.size, Group(nodes, translation(-area.x, -area.y)))


def _pixels_round(area: Box, recipe: _Recipe) -> tuple[int, int, int, int]:
    """Returns the left, top, right and bottom of the patch's pixels that cover the area, with one to spare."""
    within = area.moved(-recipe.box.x, -recipe.box.y).grown(recipe.pixel)
    left = max(0, math.floor(within.x / recipe.pixel))
    top = max(0, math.floor(within.y / recipe.pixel))
    right = min(recipe.size.width, math.ceil(within.right / recipe.pixel))
    bottom = min(recipe.size.height, math.ceil(within.bottom / recipe.pixel))
    return left, top, right, bottom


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


def _has_stated_colors(node: Node) -> bool:
    return any(map(_has_stated_inks, _exact_colors(node)))


def _has_stated_inks(paint: Color | Gradient) -> bool:
    """Says whether the paint needs more than the profile. A gradient's black and white are the profile's own."""
    if isinstance(paint, Gradient):
        return any(has_own_inks(color) for _, color in paint.stops)
    return bool(paint.cmyk) and paint != WHITE


def _main_paint(leaf: Path | GlyphRun | Image) -> Color | Gradient | None:
    if isinstance(leaf, Path):
        return leaf.fill
    return leaf.bitmap.color if isinstance(leaf, Image) else leaf.color


def _has_varying_inks(leaf: Path | GlyphRun | Image) -> bool:
    """Says whether the leaf has inks of its own that differ from place to place."""
    if isinstance(leaf, Image):
        return leaf.bitmap.inks is not None
    paint = _main_paint(leaf)
    return isinstance(paint, Gradient) and _has_stated_inks(paint)
