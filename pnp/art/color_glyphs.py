"""The glyphs of colour fonts, such as emoji: flat layers stay vectors, and gradients become pixels."""

from typing import Any

import PIL.Image
import uharfbuzz as hb

from pnp.art.art import CURRENT_COLOR, Files, Render, Surroundings
from pnp.art.picture_files import read_picture
from pnp.art.pictures import bitmap_of, without_fringe
from pnp.core.records import Entity, field
from pnp.graphics.changing import recolored
from pnp.graphics.color import Color
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, rectangle, scaling
from pnp.graphics.nodes import Group, Image, Node, Path
from pnp.graphics.pen import OutlinePen

# Along a glyph's longer side: 600 dpi at 60 pt.
_PIXELS = 512
_FLIP = scaling(1, -1)


def color_glyph(font: Any, glyph: int, color: Color, files: Files, render: Render) -> Node | None:
    """Returns the glyph in the HarfBuzz font's units, y down, or None if it is a plain outline.

    `color` is the text's, which some parts of a glyph may take.
    """
    face = font.face
    if face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph):
        return _FlatLayers(font, color).painted(glyph) or _rasterised(font, glyph, color)
    document = face.get_glyph_color_svg(glyph).data if face.has_color_svg else None
    if document:
        node = _from_svg(document, glyph, face.upem, files, render)
        return recolored(node, lambda stated: color if stated == CURRENT_COLOR else stated)
    return _from_png(font, glyph) if face.has_color_png else None


def _box(font: Any, glyph: int) -> Box | None:
    extents = font.get_glyph_extents(glyph)
    if not extents:
        return None
    box = Box(extents.x_bearing, -extents.y_bearing, extents.width, -extents.height)
    return None if box.is_empty else box


def _from_png(font: Any, glyph: int) -> Node | None:
    png = font.get_glyph_color_png(glyph).data
    box = _box(font, glyph)
    if not png or not box:
        return None
    picture = read_picture(png, "a colour font's glyph").picture().convert("RGBA")
    return Image(bitmap_of(without_fringe(picture)), box)


class _OpenGroup(Entity):
    """A group that HarfBuzz is still painting into."""

    transform: Matrix = IDENTITY
    clip: Outline | None = None
    nodes: list[Node] = field(default_factory=list)


class _FlatLayers:
    """Collects what HarfBuzz paints, for as long as that is shapes in solid colours."""

    def __init__(self, font: Any, color: Color) -> None:
        self.font = font
        self.color = color
        self.open = [_OpenGroup()]
        self.is_flat = True

    def painted(self, glyph: int) -> Group | None:
        """Returns the glyph's layers, or None if any of them is not flat."""
        self.font.paint_glyph(glyph, self._callbacks(), None, 0, hb.Color(*self.color.rgb, 255))
        return Group(tuple(self.open[0].nodes), _FLIP) if self.is_flat else None

    def _callbacks(self) -> Any:
        """Returns what HarfBuzz paints through. It passes each function one more argument, which is unused."""
        calls = hb.PaintFuncs()
        calls.set_push_transform_func(lambda *values: self.open.append(_OpenGroup(values[:6])))
        calls.set_push_clip_glyph_func(lambda glyph, _: self.open.append(_OpenGroup(clip=self._outline(glyph))))
        calls.set_push_clip_rectangle_func(self._clip_to_box)
        calls.set_push_group_func(lambda _: self.open.append(_OpenGroup()))
        calls.set_pop_transform_func(self._close)
        calls.set_pop_clip_func(self._close)
        calls.set_pop_group_func(self._composite)
        calls.set_fill_glyph_func(self._fill)
        calls.set_color_func(self._give_up)
        calls.set_linear_gradient_func(self._give_up)
        calls.set_radial_gradient_func(self._give_up)
        calls.set_sweep_gradient_func(self._give_up)
        return calls

    def _outline(self, glyph: int) -> Outline:
        pen = OutlinePen()
        self.font.draw_glyph_with_pen(glyph, pen)
        return tuple(pen.segments)

    def _clip_to_box(self, left: float, bottom: float, right: float, top: float, _: None) -> None:
        self.open.append(_OpenGroup(clip=rectangle(Box(left, bottom, right - left, top - bottom))))

    def _close(self, _: None) -> None:
        group = self.open.pop()
        self.open[-1].nodes.append(Group(tuple(group.nodes), group.transform, group.clip))

    def _composite(self, mode: int, _: None) -> None:
        if mode != hb.PaintCompositeMode.SRC_OVER:
            self.is_flat = False
        self._close(None)

    def _fill(self, glyph: int, color: Any, is_foreground: bool, _: None) -> None:
        shape = Path(self._outline(glyph), self.color if is_foreground else Color(tuple(color[:3])))
        self.open[-1].nodes.append(shape if color.alpha == 255 else Group((shape,), opacity=color.alpha / 255))

    def _give_up(self, *_: Any) -> None:
        self.is_flat = False


def _rasterised(font: Any, glyph: int, color: Color) -> Node | None:
    box = _box(font, glyph)
    if box is None:
        return None
    scale = _PIXELS / box.size.longer
    columns, rows = (int(side * scale) + 1 for side in box.size)
    painter = hb.RasterPaint()
    painter.foreground = hb.Color(*color.rgb, 255)
    painter.transform = (scale, 0, 0, scale, -box.x * scale, box.bottom * scale)
    painter.extents = hb.RasterExtents(0, 0, columns, rows, 0)
    painter.paint_glyph(font, glyph)
    image = painter.render()
    if image is None:
        return None
    # Its rows run upwards, and its colours are multiplied by their alpha.
    picture = PIL.Image.frombytes("RGBA", (columns, rows), bytes(image.buffer), "raw", "BGRa", image.extents.stride, -1)
    width = columns / scale
    height = rows / scale
    return Image(bitmap_of(without_fringe(picture)), Box(box.x, box.bottom - height, width, height))


def _from_svg(document: bytes, glyph: int, em: int, files: Files, render: Render) -> Node:
    """Draws a glyph from an SVG document, which may hold many, each drawn round the origin."""
    from lxml import etree

    from pnp.art.svg.document import SVG, parsed
    from pnp.art.svg.reading import read_svg

    name = "a colour font's glyph.svg"
    root = parsed(document, name)
    view = Box(-em, -2 * em, 4 * em, 3 * em)
    whole = etree.Element(f"{SVG}svg", viewBox=" ".join(map(str, view)), nsmap={None: SVG.strip("{}")})
    definitions = etree.SubElement(whole, f"{SVG}defs")
    contents = etree.SubElement(definitions, f"{SVG}g", id=root.get("id", "contents"))
    contents.extend(root)
    etree.SubElement(whole, f"{SVG}use", href=f"#glyph{glyph}")
    art = read_svg(etree.tostring(whole), files, name, Surroundings(render=render))
    scale = view.width / art.width
    return Group((art.node,), (scale, 0, 0, scale, view.x, view.y))
