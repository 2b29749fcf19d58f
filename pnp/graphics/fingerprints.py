"""Hashes of all that a picture or a drawing holds."""

from typing import TYPE_CHECKING

from pnp.graphics.digests import digest_of
from pnp.graphics.drawing import Drawing
from pnp.graphics.nodes import GlyphRun, Group, Image, Node, Shaped

if TYPE_CHECKING:
    import PIL.Image


def pixel_digest(picture: "PIL.Image.Image", inks: "PIL.Image.Image | None" = None) -> str:
    """Of a picture in grey or RGB, with any alpha."""
    has_alpha = picture.mode in ("LA", "RGBA")
    colors = digest_of((picture.convert(picture.mode[:-1]) if has_alpha else picture).tobytes())
    mask = digest_of(picture.getchannel("A").tobytes()) if has_alpha else None
    return digest_of(f"{picture.size} {colors} {mask}{digest_of(inks.tobytes()) if inks else ''}")


class Fingerprints:
    """Keys for the cache on disk. A `look` won't do: it rounds, and knows text by its letters, not its glyphs."""

    def __init__(self) -> None:
        self._known: dict[Node | Shaped, str] = {}

    def of_drawing(self, drawing: Drawing) -> str:
        return digest_of(repr((drawing.width, drawing.height, drawing.outline, drawing.corner, self.of(drawing.root))))

    def of(self, part: Node | Shaped) -> str:
        if part not in self._known:
            self._known[part] = digest_of(repr(self._contents(part)))
        return self._known[part]

    def _contents(self, part: Node | Shaped) -> object:
        if isinstance(part, Group):
            inner = [*map(self.of, part.children)], part.mask and self.of(part.mask)
            return *inner, part.transform, part.clip, part.opacity, part.shared, part.blend, part.isolated
        if isinstance(part, GlyphRun):
            return [*map(self.of, part.words)], part.x, part.y, part.size, part.color, part.tracking, part.stretch
        if isinstance(part, Shaped):
            return part.font.digest, part.font.is_blank, part.text, [*map(tuple, part.glyphs)], part.is_rtl
        if isinstance(part, Image):
            return part.bitmap.digest, part.box
        return part.outline, part.fill, part.stroke, part.even_odd
