"""Shows drawings on a screen in the colours that they will print in."""

import math

import PIL.Image

from pnp.core.records import replace
from pnp.graphics.bitmaps import Bitmap, kept
from pnp.graphics.changing import recolored
from pnp.graphics.color import Color
from pnp.graphics.digests import digest_of
from pnp.graphics.drawing import Drawing
from pnp.graphics.nodes import Gradient, Group, Image, Node, Path
from pnp.press.separation import Separator

_LONGEST_SIDE = 2000
_MOST_PICTURES = 64


class SoftProof:
    """Takes colours to one press's inks and back."""

    def __init__(self, separator: Separator) -> None:
        self._separator = separator
        self._colors: dict[Color, Color] = {}
        self._pictures: dict[str, Bitmap] = {}

    def drawing(self, drawing: Drawing) -> Drawing:
        return replace(drawing, root=Group((self._node(drawing.root, {}),)))

    def color(self, color: Color) -> Color:
        if color not in self._colors:
            inks = PIL.Image.new("CMYK", (1, 1), self._separator.levels(color))
            red, green, blue = self._separator.profile.shown(inks).tobytes()
            self._colors[color] = Color((red, green, blue))
        return self._colors[color]

    def _node(self, node: Node, proofed: dict[Node, Node]) -> Node:
        """`proofed` holds the nodes that are done, so that those which were shared still are."""
        if node not in proofed:
            proofed[node] = self._proofed_node(node, proofed)
        return proofed[node]

    def _proofed_node(self, node: Node, proofed: dict[Node, Node]) -> Node:
        if isinstance(node, Group):
            return replace(node, children=tuple(self._node(child, proofed) for child in node.children))
        if isinstance(node, Image):
            return Image(self._bitmap(node.bitmap), node.box)
        if isinstance(node, Path) and isinstance(node.fill, Gradient):
            node = replace(node, fill=replace(node.fill, stops=self._separator.stops(node.fill)))
        return recolored(node, self.color)

    def _bitmap(self, bitmap: Bitmap) -> Bitmap:
        if bitmap.digest not in self._pictures:
            if len(self._pictures) >= _MOST_PICTURES:
                oldest = next(iter(self._pictures))
                del self._pictures[oldest]
            self._pictures[bitmap.digest] = self._proofed_bitmap(bitmap)
        return self._pictures[bitmap.digest]

    def _proofed_bitmap(self, bitmap: Bitmap) -> Bitmap:
        factor = math.ceil(max(bitmap.width, bitmap.height) / _LONGEST_SIDE)
        picture = bitmap.picture()
        if bitmap.inks:
            inks = bitmap.inks().reduce(factor)
        else:
            inks = self._separator.separated(picture.convert("RGB").reduce(factor))
        if bitmap.color:
            inks = PIL.Image.new("CMYK", inks.size, self._separator.levels(bitmap.color))
        shown = self._separator.profile.shown(inks)
        if bitmap.has_alpha:
            shown.putalpha(picture.getchannel("A").reduce(factor))
        return Bitmap(digest_of(f"{bitmap.digest} as printed"), *inks.size, 3, kept(shown), bitmap.has_alpha)
