"""The display list that every output format draws: paths, glyph runs, images and groups, in mm from the top left."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from hashlib import blake2b
from typing import NamedTuple, Protocol

from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color
from pnp.graphics.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    Size,
    chain,
    enclosing,
    outline_box,
    rectangle,
    rotation,
    transformed,
    transformed_box,
    translation,
)


def digest_of(text: str | bytes) -> str:
    return blake2b(text.encode("utf-8", "replace") if isinstance(text, str) else text, digest_size=12).hexdigest()


def _color_key(color: Color) -> str:
    return repr((color.rgb, color.cmyk and [float(ink) for ink in color.cmyk]))


@lru_cache(maxsize=4096)
def _run_key(x: float, y: float, size: float, tracking: float, stretch: float, color: Color) -> str:
    """Cached, since a deck's cards have their lines in the same few places."""
    return f"{x:.3f} {y:.3f} {size:.4f} {tracking:.3f} {stretch:.3f} {_color_key(color)}"


class Typeface(Protocol):
    """What an output format needs of a font. Measures are in thousandths of an em, y up."""

    name: str
    digest: str
    # It inks nothing: its text is there only to be found and copied.
    is_blank: bool

    def advance(self, glyph: int) -> float: ...
    def outline(self, glyph: int) -> Outline: ...
    def metrics(self) -> dict[str, float]: ...
    def program(self, glyphs: Iterable[int]) -> tuple[bytes, bool]:
        """A subset that keeps its glyph numbers, and whether it is CFF rather than TrueType."""


class Glyph(NamedTuple):
    number: int
    advance: float
    dx: float
    dy: float
    text: str


@dataclass(eq=False, slots=True)
class Shaped:
    """A word in one font, shaped once and shared by every line that has it. `width` is in ems."""

    font: Typeface
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    # Its glyphs are still listed from left to right.
    is_rtl: bool = False


class Gradient(NamedTuple):
    """Linear between two points (x0, y0, x1, y1), or radial between two circles (x0, y0, r0, x1, y1, r1)."""

    coordinates: tuple[float, ...]
    stops: tuple[tuple[float, Color], ...]
    transform: Matrix = IDENTITY


class Stroke(NamedTuple):
    color: Color
    width: float
    cap: str = "butt"
    join: str = "miter"
    dash: tuple[float, ...] = ()
    dash_offset: float = 0.0
    miter_limit: float = 4.0


@dataclass(eq=False, slots=True)
class Path:
    outline: Outline
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    _key: str = field(default="", init=False, repr=False)

    @property
    def key(self) -> str:
        if not self._key:
            outline = [(verb + " %.4f" * len(at)) % at for verb, at in self.outline]
            self._key = digest_of(repr((outline, self.fill, self.stroke, self.even_odd)))
        return self._key


@dataclass(eq=False, slots=True)
class GlyphRun:
    """Words from left to right. `size` is the em in mm; `tracking` and `stretch` (added to each space) are in ems."""

    words: tuple[Shaped, ...]
    x: float
    y: float
    size: float
    color: Color
    tracking: float = 0.0
    stretch: float = 0.0
    # Tells apart runs whose text and font are the same, but whose glyphs are not.
    shaping: str = ""

    @property
    def text(self) -> str:
        """As typed."""
        return "".join([word.text for word in (self.words[::-1] if self.words[0].is_rtl else self.words)])

    @property
    def key(self) -> str:
        style = _run_key(self.x, self.y, self.size, self.tracking, self.stretch, self.color)
        return f"{self.words[0].font.digest} {style} {self.text!r}{self.shaping}"

    @property
    def width(self) -> float:
        spaces = sum(word.text == " " for word in self.words)
        return (
            sum(word.width + self.tracking * len(word.glyphs) for word in self.words) + self.stretch * spaces
        ) * self.size

    def placed_words(self) -> Iterator[tuple[Shaped, float]]:
        """Each word with its distance from the start, in ems."""
        along = 0.0
        for word in self.words:
            yield word, along
            along += word.width + self.tracking * len(word.glyphs) + (self.stretch if word.text == " " else 0)


@dataclass(eq=False, slots=True)
class Image:
    bitmap: Bitmap
    box: Box

    @property
    def key(self) -> str:
        return f"{self.bitmap.digest} {[round(value + 0.0, 4) for value in self.box]}"


@dataclass(eq=False, slots=True)
class Group:
    """The clip and mask are in the children's coordinates. A `shared` group is stored once in a file."""

    children: tuple["Node", ...]
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0
    shared: bool = False
    # Drawn in greys: the children show as far as it is white.
    mask: "Node | None" = None
    blend: str = "normal"
    # Keeps the children's blend modes from reaching what lies beneath the group.
    isolated: bool = False
    _key: str = field(default="", init=False, repr=False)
    _bounds: Box | None = field(default=None, init=False, repr=False)
    _has_bitmap: bool | None = field(default=None, init=False, repr=False)

    @property
    def key(self) -> str:
        if not self._key:
            parts: list[str] = []
            _add_keys(self.children, parts)
            if not self.is_plain:
                transform = [round(value + 0.0, 6) for value in self.transform]
                parts.append(f"{transform} {self.clip and Path(self.clip).key} {self.opacity:.3f}")
                if self.mask or self.blend != "normal" or self.isolated:
                    parts.append(f"{self.mask and self.mask.key} {self.blend} {self.isolated}")
            self._key = digest_of("\n".join(parts))
        return self._key

    @property
    def is_plain(self) -> bool:
        return self.transform == IDENTITY and self.clip is None and not self.is_composited

    @property
    def is_composited(self) -> bool:
        """Whether the children are drawn apart, and then laid over what is beneath as one."""
        return self.opacity < 1 or self.mask is not None or self.blend != "normal" or self.isolated


class Halo(Group):
    """The outline round some letters, which lies beneath them."""

    __slots__ = ()


Node = Path | GlyphRun | Image | Group
# As CSS names them.
BLEND_MODES = (
    *("normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn"),
    *("hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color", "luminosity"),
)


def _add_keys(nodes: Iterable[Node], keys: list[str]) -> None:
    """Collects the keys of the nodes, skipping plain groups so that grouping alone changes no look."""
    for node in nodes:
        if isinstance(node, Group) and not node.shared and node.is_plain:
            _add_keys(node.children, keys)
        else:
            keys.append(node.key)


@dataclass(eq=False, slots=True)
class Drawing:
    """A side of a piece, or a page. `outline` is the cut, unless that is the rectangle. Art runs into the bleed."""

    width: float
    height: float
    root: Group
    outline: Outline | None = None
    # The radius to which a rectangle's corners are rounded. It still lies on a sheet as a rectangle does.
    corner: float = 0.0
    _look: str = field(default="", init=False, repr=False)

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def cut(self) -> Outline:
        return self.outline or rectangle(self.box)

    @property
    def die(self) -> Outline:
        """The finished piece's edge."""
        return self.outline or rectangle(self.box, self.corner)

    @property
    def shape(self) -> Outline | None:
        """That edge, unless it is the plain rectangle."""
        return self.die if self.corner else self.outline

    @property
    def look(self) -> str:
        """A short hash that two drawings share only if they draw alike."""
        if not self._look:
            cut = (shape := self.shape) and Path(shape).key
            self._look = digest_of(f"{self.width:.3f} {self.height:.3f} {cut} {self.root.key}")[:12]
        return self._look


def moved(node: Node, x: float, y: float) -> Group:
    return Group((node,), translation(x, y))


def turned(drawing: Drawing, degrees: int) -> Drawing:
    """The drawing turned clockwise by a multiple of 90°."""
    if not degrees:
        return drawing
    box = transformed_box(drawing.box, rotation(degrees))
    matrix = chain(rotation(degrees), translation(-box.x, -box.y))
    outline = drawing.outline and transformed(drawing.outline, matrix)
    return Drawing(box.width, box.height, Group((drawing.root,), matrix), outline, drawing.corner)


def fitted(node: Node, width: float, height: float, box: Box) -> Group:
    """Scales a node of `width` by `height` to fit the box, and centres it."""
    scale = min(box.width / width, box.height / height)
    x, y = box.center
    return Group((node,), (scale, 0, 0, scale, x - width * scale / 2, y - height * scale / 2))


def bounds(node: Node) -> Box | None:
    """The box round what a node inks, or None if it inks nothing."""
    if isinstance(node, Image):
        return node.box
    if isinstance(node, Path):
        if not node.outline or not (node.fill or node.stroke):
            return None
        return outline_box(node.outline).grown(node.stroke.width / 2 if node.stroke else 0)
    if isinstance(node, GlyphRun):
        return _union(transformed_box(outline_box(outline), at) for outline, at in glyph_outlines(node))
    if node._bounds is None:
        box = _union(map(bounds, node.children))
        if box and node.clip:
            box = box.overlap(outline_box(node.clip))
        if box and node.mask:
            box = (shown := bounds(node.mask)) and box.overlap(shown)
        node._bounds = box and transformed_box(box, node.transform)
    return node._bounds


def _union(boxes: Iterable[Box | None]) -> Box | None:
    corners = [corner for box in boxes if box for corner in box.corners]
    return enclosing(corners) if corners else None


def placed_glyphs(run: GlyphRun) -> Iterator[tuple[Shaped, Glyph, Matrix]]:
    """Each glyph of a run, with its word and the transform that puts it in its place."""
    onto_page = (run.size / 1000, 0, 0, -run.size / 1000, run.x, run.y)
    for word, start in run.placed_words():
        along = start * 1000
        for glyph in word.glyphs:
            yield word, glyph, chain(translation(along + glyph.dx, glyph.dy), onto_page)
            along += glyph.advance + run.tracking * 1000


def glyph_outlines(run: GlyphRun) -> Iterator[tuple[Outline, Matrix]]:
    """Each inked glyph of a run, with the transform that puts it in its place."""
    return ((outline, at) for word, glyph, at in placed_glyphs(run) if (outline := word.font.outline(glyph.number)))


def leaves(node: Node, matrix: Matrix = IDENTITY) -> Iterator[tuple[Path | GlyphRun | Image, Matrix]]:
    """Everything that inks, bottom first, with its transform."""
    if isinstance(node, Group):
        inner = chain(node.transform, matrix)
        for child in node.children:
            yield from leaves(child, inner)
    else:
        yield node, matrix


def blends(node: Node) -> bool:
    """Whether a blend mode in it mixes with what lies beneath it."""
    return isinstance(node, Group) and (
        node.blend != "normal" or (not node.is_composited and any(map(blends, node.children)))
    )


def has_bitmap(node: Node) -> bool:
    if isinstance(node, Group) and node._has_bitmap is None:
        node._has_bitmap = any(map(has_bitmap, node.children))
    return bool(node._has_bitmap) if isinstance(node, Group) else isinstance(node, Image)


def resolution(image: Image, matrix: Matrix) -> float:
    """The lower of the image's two resolutions, in dots per inch."""
    across, down = image.box.width * math.hypot(*matrix[:2]), image.box.height * math.hypot(*matrix[2:4])
    return 25.4 * min(image.bitmap.width / (across or 1e-9), image.bitmap.height / (down or 1e-9))


def recolored(node: Node, change: Callable[[Color], Color]) -> Node:
    """The node with each colour changed, except in pictures and masks."""
    if isinstance(node, Group):
        return replace(node, children=tuple(recolored(child, change) for child in node.children))
    if isinstance(node, GlyphRun):
        return replace(node, color=change(node.color))
    if isinstance(node, Image):
        return node
    fill = node.fill
    if isinstance(fill, Gradient):
        fill = fill._replace(stops=tuple((offset, change(color)) for offset, color in fill.stops))
    elif fill:
        fill = change(fill)
    return replace(node, fill=fill, stroke=node.stroke and node.stroke._replace(color=change(node.stroke.color)))


def with_bitmaps(node: Node, change: Callable[[Bitmap], Bitmap]) -> Node:
    """The node with each of its pictures changed, in masks too."""
    if isinstance(node, Image):
        return node if (bitmap := change(node.bitmap)) is node.bitmap else Image(bitmap, node.box)
    if not isinstance(node, Group):
        return node
    children = tuple([with_bitmaps(child, change) for child in node.children])
    mask = node.mask and with_bitmaps(node.mask, change)
    return node if (children, mask) == (node.children, node.mask) else replace(node, children=children, mask=mask)


class Pages(NamedTuple):
    """Each is drawn when it is asked for, by its number from 0. `tell` hears how many have been used."""

    total: int
    drawing: Callable[[int], Drawing]
    tell: Callable[[int], None] = lambda done: None

    @classmethod
    def of(cls, drawings: Sequence[Drawing]) -> "Pages":
        return cls(len(drawings), drawings.__getitem__)


class Bookmark(NamedTuple):
    """A heading of a document, `y` mm down its page. Pages count from 1."""

    level: int
    title: str
    page: int
    y: float


class Die(NamedTuple):
    """Where a sheet or a piece of this size is cut, and where it is creased."""

    width: float
    height: float
    cuts: Outline
    creases: Outline = ()
