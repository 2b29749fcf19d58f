"""Layers that draw a shape or a picture."""

from pnp.color import BLACK
from pnp.drawing import Group, Node, Path, Stroke, fitted
from pnp.findings import Problem
from pnp.geometry import Box, Outline, ellipse, rectangle
from pnp.layout.assets import Swaps
from pnp.layout.settings import Settings
from pnp.model.expressions import printed
from pnp.pen import parse_path
from pnp.source.art import Art

_LINE_WIDTH = 0.3


def background(settings: Settings) -> Node | None:
    color = settings.color("background")
    return color and Path(settings.frame.ground, color)


def rect(settings: Settings) -> Node | None:
    return _painted(rectangle(settings.box("rect"), settings.length("radius", 0)), settings)


def oval(settings: Settings) -> Node | None:
    return _painted(ellipse(settings.box("ellipse")), settings)


def path(settings: Settings) -> Node | None:
    return _painted(settings.read("path", lambda value: parse_path(printed(value)), ()), settings)


def _painted(outline: Outline, settings: Settings) -> Node | None:
    if "fill" not in settings and "stroke" not in settings:
        raise Problem("missing-key", "this shape has no `fill` and no `stroke`, so it would not show", "Give it one.")
    fill, line, width = settings.color("fill"), settings.color("stroke"), settings.length("stroke_width", _LINE_WIDTH)
    cap = settings.choice("cap", ("butt", "round", "square"), "butt")
    join = settings.choice("join", ("miter", "round", "bevel"), "miter")
    dash = settings.lengths("dash")
    stroke = Stroke(line, width, cap, join, dash if any(dash) else ()) if line and width else None
    return Path(outline, fill, stroke) if fill or stroke else None


def image(settings: Settings) -> Node | None:
    """An empty name draws nothing, so that only some items may have a picture."""
    assets, color = settings.assets, settings.color("color") or BLACK
    swaps: Swaps = settings.read(
        "recolor",
        lambda pairs: tuple((assets.color(old), assets.color(printed(new))) for old, new in pairs.items()),
        (),
    )
    art = settings.read("image", lambda name: assets.art(printed(name), color, swaps) if name != "" else None, None)
    return art and _placed(art, settings.box(), settings.choice("fit", ("contain", "cover", "stretch"), "contain"))


def icon(settings: Settings) -> Node | None:
    color = settings.color("color") or BLACK
    art = settings.read("icon", lambda name: settings.assets.icon(printed(name), color) if name != "" else None, None)
    return art and _placed(art, settings.box(), "contain")


def _placed(art: Art, box: Box, fit: str) -> Node | None:
    if not box.width or not box.height:
        return None
    if fit == "contain":
        return fitted(art.node, art.width, art.height, box)
    if fit == "stretch":
        return Group((art.node,), (box.width / art.width, 0, 0, box.height / art.height, box.x, box.y))
    scale = max(box.width / art.width, box.height / art.height)
    (x, y), width, height = box.center, art.width * scale, art.height * scale
    return Group((Group((art.node,), (scale, 0, 0, scale, x - width / 2, y - height / 2)),), clip=rectangle(box))
