"""Exact hashes of all that a picture or a drawing holds."""

from typing import TYPE_CHECKING

from pnp.graphics.digests import bulk_digest, digest_of
from pnp.graphics.drawing import Drawing
from pnp.graphics.nodes import GlyphRun, Group, Image, Node, Shaped

if TYPE_CHECKING:
    import PIL.Image


def pixel_digest(picture: "PIL.Image.Image", inks: "PIL.Image.Image | None" = None) -> str:
    """Returns the digest of a picture in grey or RGB, with any alpha, and of its inks if it has any."""
    parts = [f"{picture.width} {picture.height}"]
    if picture.mode in ("LA", "RGBA"):
        parts.append(f"alpha {bulk_digest(picture.getchannel('A').tobytes())}")
        picture = picture.convert(picture.mode.removesuffix("A"))
    parts.append(f"colors {bulk_digest(picture.tobytes())}")
    if inks:
        parts.append(f"inks {bulk_digest(inks.tobytes())}")
    return digest_of(" ".join(parts))


class Fingerprints:
    """Makes keys for the cache on disk. A `look` won't do: it rounds, and knows text by its letters, not its glyphs.

    These keys may use `repr`, since the cache is kept for one version of pnp and of Python.
    """

    def __init__(self) -> None:
        self._digests: dict[Node | Shaped, str] = {}

    def of_drawing(self, drawing: Drawing) -> str:
        return digest_of(repr((drawing.width, drawing.height, drawing.outline, drawing.corner, self.of(drawing.root))))

    def of(self, part: Node | Shaped) -> str:
        if part not in self._digests:
            self._digests[part] = digest_of(repr(self._contents(part)))
        return self._digests[part]

    def _contents(self, part: Node | Shaped) -> object:
        if isinstance(part, Group):
            children = [self.of(child) for child in part.children]
            mask = self.of(part.mask) if part.mask else None
            return children, mask, part.transform, part.clip, part.opacity, part.shared, part.blend, part.isolated
        if isinstance(part, GlyphRun):
            words = [self.of(word) for word in part.words]
            return words, part.x, part.y, part.size, part.color, part.tracking, part.stretch
        if isinstance(part, Shaped):
            return part.font.digest, part.font.is_blank, part.text, part.glyphs, part.is_rtl
        if isinstance(part, Image):
            return part.bitmap.digest, part.box
        return part.outline, part.fill, part.stroke, part.even_odd
