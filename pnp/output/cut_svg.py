"""Cut lines as SVG, for cutting machines and lasers."""

from collections.abc import Mapping

from pnp.core.units import short
from pnp.graphics.drawing import Die
from pnp.graphics.geometry import Outline, Size, outline_box
from pnp.graphics.nodes import Path
from pnp.output.svg import path_data
from pnp.output.svg_elements import Attributes, element, svg_file

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_CUT_COLOR = "#ff0000"
_CREASE_COLOR = "#0000ff"


def cut_file(die: Die) -> bytes:
    """Writes a closed path for each piece in red, and each crease in blue: machines assign a tool by colour."""
    groups = []
    if die.cuts:
        groups.append(_lines(die.cuts, {"id": "cut", "stroke": _CUT_COLOR}))
    if die.creases:
        groups.append(_lines(die.creases, {"id": "crease", "stroke": _CREASE_COLOR}))
    return svg_file(Size(die.width, die.height), "".join(groups))


def registered_cut_file(die: Die, marks: Mapping[str, Path]) -> bytes:
    """Writes cuts and marks for inkscape-silhouette, which finds the marks by these names. It would cut a crease."""
    shapes = [_mark(mark, f"regmark-{corner}") for corner, mark in marks.items()]
    mark_layer = element("g", _layer("regmark", "Regmarks"), "".join(shapes))
    cut_layer = _lines(die.cuts, _layer("cut", "Cut") | {"stroke": _CUT_COLOR})
    return svg_file(Size(die.width, die.height), mark_layer + cut_layer, {"xmlns:inkscape": _INKSCAPE})


def _layer(name: str, label: str) -> dict[str, str]:
    """Returns the attributes that make a group a layer in Inkscape."""
    return {"id": name, "inkscape:groupmode": "layer", "inkscape:label": label}


def _mark(mark: Path, name: str) -> str:
    if mark.stroke:
        style: Attributes = {"fill": "none", "stroke": "black", "stroke-width": mark.stroke.width}
        return element("path", {"id": name, "d": path_data(mark.outline), **style})
    x, y, width, height = map(short, outline_box(mark.outline))
    return element("rect", {"id": name, "x": x, "y": y, "width": width, "height": height, "fill": "black"})


def _lines(lines: Outline, attributes: Attributes) -> str:
    """Returns a group with a path for each subpath."""
    paths = [element("path", {"d": "M" + subpath}) for subpath in path_data(lines).split("M")[1:]]
    return element("g", {**attributes, "fill": "none", "stroke-width": 0.1}, "".join(paths))
