"""SVG for a browser, in which each picture has no more pixels than the screen shows."""

import base64
import io
import math

from PIL import Image as Pixels

from pnp.graphics.bitmaps import Bitmap
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import IDENTITY, Matrix, chain
from pnp.graphics.measuring import has_bitmap, resolution
from pnp.graphics.nodes import Group, Image, Node
from pnp.output.svg import SvgPart, SvgWriter

_QUALITY = 82
_MOST_THUMBNAILS = 2000
# A picture's data address, by its digest and its width in pixels.
Thumbnails = dict[tuple[str, int], str]


class ScreenWriter(SvgWriter):
    """Writes SVG with thumbnails in the place of pictures."""

    def __init__(self, dpi: float, thumbnails: Thumbnails | None = None) -> None:
        super().__init__()
        self._dpi = dpi
        self._thumbnails = {} if thumbnails is None else thumbnails
        # The largest scale at which each picture is shown, by its digest.
        self._scales: dict[str, float] = {}

    def fragment(self, drawing: Drawing) -> SvgPart:
        self._measure(drawing.root, IDENTITY)
        return super().fragment(drawing)

    def _measure(self, node: Node, matrix: Matrix) -> None:
        if isinstance(node, Image):
            scale = self._dpi / resolution(node, matrix)
            self._scales[node.bitmap.digest] = max(scale, self._scales.get(node.bitmap.digest, 0))
        elif isinstance(node, Group) and (node.mask or has_bitmap(node)):
            for child in filter(None, (*node.children, node.mask)):
                self._measure(child, chain(node.transform, matrix))

    def _picture(self, bitmap: Bitmap, name: str) -> str:
        scale = _next_step(self._scales.get(bitmap.digest, 1))
        width = max(1, round(bitmap.width * scale))
        height = max(1, round(bitmap.height * scale))
        key = bitmap.digest, width
        if key not in self._thumbnails:
            if len(self._thumbnails) >= _MOST_THUMBNAILS:
                self._thumbnails.clear()
            self._thumbnails[key] = _data_address(bitmap, width, height)
        full_size = f'width="{bitmap.width}" height="{bitmap.height}" preserveAspectRatio="none"'
        return f'<image id="{name}" {full_size} xlink:href="{self._thumbnails[key]}"/>'


def _next_step(scale: float) -> float:
    """Rounds a scale up to a power of √2, at most 1, so that a box which is being dragged needs no new picture."""
    half_octaves = math.ceil(2 * math.log2(scale + 1e-6))
    return min(1.0, math.pow(2, half_octaves / 2))


def _data_address(bitmap: Bitmap, width: int, height: int) -> str:
    picture = bitmap.original.rough((width, height)) if bitmap.original else bitmap.picture()
    if picture.mode == "CMYK":
        picture = picture.convert("RGB")
    picture = picture.resize((width, height), Pixels.Resampling.BICUBIC, reducing_gap=1.5)
    kind = "webp" if bitmap.has_alpha else "jpeg"
    data = io.BytesIO()
    picture.save(data, kind, quality=_QUALITY, method=1, subsampling=0)
    return f"data:image/{kind};base64,{base64.b64encode(data.getvalue()).decode()}"
