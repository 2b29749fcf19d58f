"""Drawings in the colours that they will print in, for a screen."""

from dataclasses import replace

import PIL.Image

from pnp.graphics.bitmaps import Bitmap, kept
from pnp.graphics.changing import recolored
from pnp.graphics.color import Color
from pnp.graphics.digests import digest_of
from pnp.graphics.drawing import Drawing
from pnp.graphics.nodes import Gradient, Group, Image, Node, Path
from pnp.press.separation import Separator

_LONGEST_SIDE, _MOST_PICTURES = 2000, 64


class SoftProof:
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

    def _node(self, node: Node, done: dict[Node, Node]) -> Node:
        if node not in done:
            if isinstance(node, Group):
                done[node] = replace(node, children=tuple(self._node(child, done) for child in node.children))
            elif isinstance(node, Image):
                done[node] = replace(node, bitmap=self._bitmap(node.bitmap))
            elif isinstance(node, Path) and isinstance(node.fill, Gradient):
                stepped = node.fill._replace(stops=self._separator.stops(node.fill))
                done[node] = recolored(replace(node, fill=stepped), self.color)
            else:
                done[node] = recolored(node, self.color)
        return done[node]

    def _bitmap(self, bitmap: Bitmap) -> Bitmap:
        if bitmap.digest not in self._pictures:
            if len(self._pictures) >= _MOST_PICTURES:
                del self._pictures[next(iter(self._pictures))]
            factor = -(-max(bitmap.width, bitmap.height) // _LONGEST_SIDE)
            picture = bitmap.picture()
            inks = bitmap.inks().reduce(factor) if bitmap.inks else None
            inks = inks or self._separator.separated(picture.convert("RGB").reduce(factor))
            if bitmap.color:
                inks = PIL.Image.new("CMYK", inks.size, self._separator.levels(bitmap.color))
            shown = self._separator.profile.shown(inks)
            if bitmap.has_alpha:
                shown.putalpha(picture.getchannel("A").reduce(factor))
            digest = digest_of(f"{bitmap.digest} as printed")
            self._pictures[bitmap.digest] = Bitmap(digest, *inks.size, 3, kept(shown), bitmap.has_alpha)
        return self._pictures[bitmap.digest]
