"""The display list that every output format draws: paths, glyph runs, images and groups, in mm from the top left.

Nodes are never changed once they are made. Each has a `key`, which two nodes share only if they draw alike.
Keys make up a drawing's look, so a change to one needs a new LOOK_VERSION (digests.py).
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, Protocol

from pnp.core.records import Entity, Record
from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.color import Color
from pnp.graphics.digests import color_key, digest_of, numbers_key, outline_key
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, control_box

# As CSS names them.
BLEND_MODES = (
    "normal", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
    "hard-light", "soft-light", "difference", "exclusion", "hue", "saturation", "color", "luminosity",
)  # fmt: skip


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
        """Returns a subset that keeps its glyph numbers, and whether it is CFF rather than TrueType."""


class Glyph(Record, cache_hash=True):
    """One glyph of a shaped word, with its offset and the letters that it stands for."""

    number: int
    advance: float
    dx: float
    dy: float
    text: str


class Shaped(Entity):
    """A word in one font, shaped once and shared by every line that has it. `width` is in ems."""

    font: Typeface
    text: str
    glyphs: tuple[Glyph, ...]
    width: float
    # Its glyphs are still listed from left to right.
    is_rtl: bool = False


class Gradient(Record):
    """A blend between two points (x0, y0, x1, y1), or between two circles (x0, y0, r0, x1, y1, r1)."""

    coordinates: tuple[float, ...]
    stops: tuple[tuple[float, Color], ...]
    transform: Matrix = IDENTITY

    @property
    def is_linear(self) -> bool:
        return len(self.coordinates) == 4

    @property
    def key(self) -> str:
        stops = ", ".join([f"{offset:z.4f} {color_key(color)}" for offset, color in self.stops])
        return f"gradient {numbers_key(self.coordinates, 4)}; {numbers_key(self.transform, 6)}; {stops}"


class Stroke(NamedTuple):
    """How the line along an outline is drawn."""

    color: Color
    width: float
    cap: str = "butt"
    join: str = "miter"
    dash: tuple[float, ...] = ()
    dash_offset: float = 0.0
    miter_limit: float = 4.0

    @property
    def key(self) -> str:
        measures = numbers_key((self.width, self.miter_limit, self.dash_offset, *self.dash), 4)
        return f"stroke {color_key(self.color)} {self.cap} {self.join} {measures}"


class Path(Entity):
    """An outline that is filled, stroked or both."""

    outline: Outline
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    _key: str = ""
    _control_box: Box | None = None

    @property
    def key(self) -> str:
        if not self._key:
            parts = [outline_key(self.outline), "even-odd" if self.even_odd else "nonzero"]
            if self.fill:
                parts.append(self.fill.key if isinstance(self.fill, Gradient) else color_key(self.fill))
            if self.stroke:
                parts.append(self.stroke.key)
            self._key = digest_of("\n".join(parts))
        return self._key

    @property
    def control_box(self) -> Box:
        """The box round all the outline's points. It is quick to find, and the outline never leaves it."""
        if self._control_box is None:
            self._control_box = control_box(self.outline)
        return self._control_box

    def remember(self, key: str, box: Box) -> None:
        """Takes the key and the control box that an equal path had, to spare working them out again."""
        self._key = key
        self._control_box = box


class GlyphRun(Entity):
    """Words from left to right. `size` is the em in mm; `tracking` and `stretch` (added to each space) are in ems."""

    words: tuple[Shaped, ...]
    x: float
    y: float
    size: float
    color: Color
    tracking: float = 0.0
    stretch: float = 0.0
    # Distinguishes runs whose text and font are the same, but whose glyphs are not.
    shaping: str = ""

    @property
    def text(self) -> str:
        """The words in the order in which they were typed."""
        words = self.words[::-1] if self.words[0].is_rtl else self.words
        return "".join([word.text for word in words])

    @property
    def key(self) -> str:
        style = _run_style_key(self.x, self.y, self.size, self.tracking, self.stretch, self.color)
        text = self.text
        # The length comes first, so that no text can pass for what follows it.
        return f"text {self.words[0].font.digest} {style} {len(text)}:{text}{self.shaping}"

    @property
    def width(self) -> float:
        spaces = sum(word.text == " " for word in self.words)
        ems = sum(word.width + self.tracking * len(word.glyphs) for word in self.words)
        return (ems + self.stretch * spaces) * self.size

    def placed_words(self) -> Iterator[tuple[Shaped, float]]:
        """Yields each word with its distance from the start, in ems."""
        along = 0.0
        for word in self.words:
            yield word, along
            stretch = self.stretch if word.text == " " else 0
            along += word.width + self.tracking * len(word.glyphs) + stretch


@lru_cache(maxsize=4096)
def _run_style_key(x: float, y: float, size: float, tracking: float, stretch: float, color: Color) -> str:
    """This is cached, since a deck's cards have their lines in the same few places."""
    return f"{x:z.3f} {y:z.3f} {size:z.4f} {tracking:z.3f} {stretch:z.3f} {color_key(color)}"


class Image(Entity):
    """A bitmap that is stretched over a box."""

    bitmap: Bitmap
    box: Box

    @property
    def key(self) -> str:
        return f"image {self.bitmap.digest} {numbers_key(self.box, 4)}"


class Group(Entity):
    """Nodes that are drawn in order. The clip and mask are in their coordinates."""

    children: tuple["Node", ...]
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0
    # A shared group is stored once in a file, however often it is drawn.
    shared: bool = False
    # Drawn in greys: the children show as far as it is white.
    mask: "Node | None" = None
    blend: str = "normal"
    # Keeps the children's blend modes from reaching what lies beneath the group.
    isolated: bool = False
    _key: str = ""
    # These two are kept by measuring.py.
    _bounds: Box | None = None
    _has_bitmap: bool | None = None

    @property
    def key(self) -> str:
        if not self._key:
            parts: list[str] = []
            _add_keys(self.children, parts)
            if self.transform != IDENTITY:
                parts.append(f"transform {numbers_key(self.transform, 6)}")
            if self.clip is not None:
                parts.append(f"clip {outline_key(self.clip)}")
            if self.is_composited:
                parts.append(f"composited {self.opacity:.3f} {self.blend} {self.isolated:d}")
            if self.mask:
                parts.append(f"mask {self.mask.key}")
            self._key = digest_of("\n".join(parts))
        return self._key

    @property
    def is_plain(self) -> bool:
        """Whether it does nothing but hold its children."""
        return self.transform == IDENTITY and self.clip is None and not self.is_composited

    @property
    def is_composited(self) -> bool:
        """Whether the children are drawn by themselves, and then laid over what is beneath as one."""
        return self.opacity < 1 or self.mask is not None or self.blend != "normal" or self.isolated


class Halo(Group):
    """The outline round some letters, which lies beneath them."""


Node = Path | GlyphRun | Image | Group


def _add_keys(nodes: Iterable[Node], keys: list[str]) -> None:
    """Collects the keys of the nodes, skipping plain groups so that grouping alone changes no look."""
    for node in nodes:
        if isinstance(node, Group) and not node.shared and node.is_plain:
            _add_keys(node.children, keys)
        else:
            keys.append(node.key)
