"""The glyphs of colour fonts, such as emoji: flat layers stay vectors, and gradients become pixels."""

from typing import Any

import uharfbuzz as hb
from PIL import Image as Pictures

from pnp.art.art import CURRENT_COLOR, Files, Render, Surroundings
from pnp.art.picture_files import read_picture
from pnp.art.pictures import bitmap_of, without_fringe
from pnp.graphics.changing import recolored
from pnp.graphics.color import Color
from pnp.graphics.geometry import Box, Matrix, Outline, rectangle, scaling
from pnp.graphics.nodes import Group, Image, Node, Path
from pnp.graphics.pen import OutlinePen

# Along a glyph's longer side: 600 dpi at 60 pt.
_PIXELS = 512
_FLIP = scaling(1, -1)
_SVG = "{http://www.w3.org/2000/svg}"


def color_glyph(font: Any, glyph: int, color: Color, files: Files, render: Render) -> Node | None:
    """In the units of the HarfBuzz font, y down. `color` is the text's. None if the glyph is a plain outline."""
    face = font.face
    if face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph):
        layers = _FlatLayers(font, color)
        font.paint_glyph(glyph, layers.callbacks(), None, 0, hb.Color(*color.rgb, 255))
        return Group(tuple(layers.open[0].nodes), _FLIP) if layers.is_flat else _rasterised(font, glyph, color)
    if face.has_color_svg and (document := face.get_glyph_color_svg(glyph).data):
        return recolored(
            _from_svg(document, glyph, face.upem, files, render), lambda own: color if own == CURRENT_COLOR else own
        )
    if face.has_color_png and (png := font.get_glyph_color_png(glyph).data) and (box := _box(font, glyph)):
        return Image(
            bitmap_of(without_fringe(read_picture(png, "a colour font's glyph").picture().convert("RGBA"))), box
        )
    return None


def _box(font: Any, glyph: int) -> Box | None:
    at = font.get_glyph_extents(glyph)
    return Box(at.x_bearing, -at.y_bearing, at.width, -at.height) if at and at.width > 0 > at.height else None


class _OpenGroup:
    def __init__(self, transform: Matrix = (1, 0, 0, 1, 0, 0), clip: Outline | None = None) -> None:
        self.transform, self.clip = transform, clip
        self.nodes: list[Node] = []


class _FlatLayers:
    """Collects what HarfBuzz paints, for as long as that is shapes in solid colours."""

    def __init__(self, font: Any, color: Color) -> None:
        self.font, self.color, self.open, self.is_flat = font, color, [_OpenGroup()], True

    def callbacks(self) -> Any:
        calls = hb.PaintFuncs()
        calls.set_push_transform_func(lambda *values: self.open.append(_OpenGroup(values[:6])))
        calls.set_push_clip_glyph_func(lambda glyph, _: self.open.append(_OpenGroup(clip=self._outline(glyph))))
        calls.set_push_clip_rectangle_func(self._clip_to_box)
        calls.set_push_group_func(lambda _: self.open.append(_OpenGroup()))
        calls.set_pop_transform_func(self._close)
        calls.set_pop_clip_func(self._close)
        calls.set_pop_group_func(self._composite)
        calls.set_fill_glyph_func(self._fill)
        for kind in ("color", "linear_gradient", "radial_gradient", "sweep_gradient"):
            getattr(calls, f"set_{kind}_func")(self._give_up)
        return calls

    def _outline(self, glyph: int) -> Outline:
        self.font.draw_glyph_with_pen(glyph, pen := OutlinePen())
        return tuple(pen.segments)

    def _clip_to_box(self, left: float, bottom: float, right: float, top: float, _: None) -> None:
        self.open.append(_OpenGroup(clip=rectangle(Box(left, bottom, right - left, top - bottom))))

    def _close(self, _: None) -> None:
        group = self.open.pop()
        self.open[-1].nodes.append(Group(tuple(group.nodes), group.transform, group.clip))

    def _composite(self, mode: int, _: None) -> None:
        self.is_flat &= mode == hb.PaintCompositeMode.SRC_OVER
        self._close(None)

    def _fill(self, glyph: int, color: Any, is_foreground: bool, _: None) -> None:
        shape = Path(self._outline(glyph), self.color if is_foreground else Color(tuple(color[:3])))
        self.open[-1].nodes.append(shape if color.alpha == 255 else Group((shape,), opacity=color.alpha / 255))

    def _give_up(self, *_: Any) -> None:
        self.is_flat = False


def _rasterised(font: Any, glyph: int, color: Color) -> Node | None:
    if not (box := _box(font, glyph)):
        return None
    scale, painter = _PIXELS / max(box.width, box.height), hb.RasterPaint()
    size = int(box.width * scale) + 1, int(box.height * scale) + 1
    painter.foreground = hb.Color(*color.rgb, 255)
    painter.transform = (scale, 0, 0, scale, -box.x * scale, box.bottom * scale)
    painter.extents = hb.RasterExtents(0, 0, *size, 0)
    painter.paint_glyph(font, glyph)
    if (image := painter.render()) is None:
        return None
    # Its rows run upwards, and its colours are multiplied by their alpha.
    picture = Pictures.frombytes("RGBA", size, bytes(image.buffer), "raw", "BGRa", image.extents.stride, -1)
    width, height = size[0] / scale, size[1] / scale
    return Image(bitmap_of(without_fringe(picture)), Box(box.x, box.bottom - height, width, height))


def _from_svg(document: bytes, glyph: int, em: int, files: Files, render: Render) -> Node:
    """One document may hold many glyphs, each drawn round the origin."""
    from lxml import etree

    from pnp.art.svg.document import parsed
    from pnp.art.svg.reading import read_svg

    name = "a colour font's glyph.svg"
    root = parsed(document, name)
    view = Box(-em, -2 * em, 4 * em, 3 * em)
    whole = etree.Element(f"{_SVG}svg", viewBox=" ".join(map(str, view)), nsmap={None: _SVG[1:-1]})
    contents = etree.SubElement(etree.SubElement(whole, f"{_SVG}defs"), f"{_SVG}g", id=root.get("id", "contents"))
    contents.extend(root)
    etree.SubElement(whole, f"{_SVG}use", href=f"#glyph{glyph}")
    art = read_svg(etree.tostring(whole), files, name, Surroundings(render=render))
    scale = view.width / art.width
    return Group((art.node,), (scale, 0, 0, scale, view.x, view.y))
