"""Cut lines as SVG, for cutting machines and lasers."""

from collections.abc import Mapping
from typing import Any

import svgwrite

from pnp.core.units import short
from pnp.graphics.drawing import Die
from pnp.graphics.geometry import Outline, outline_box
from pnp.graphics.nodes import Path
from pnp.output.svg import path_data

_INKSCAPE = "http://www.inkscape.org/namespaces/inkscape"
_CUT_COLOR = "#ff0000"
_CREASE_COLOR = "#0000ff"


def cut_file(die: Die) -> bytes:
    """Writes a closed path for each piece in red, and each crease in blue: machines assign a tool by colour."""
    document = _sheet(die)
    if die.cuts:
        _add_lines(document, "cut", _CUT_COLOR, die.cuts)
    if die.creases:
        _add_lines(document, "crease", _CREASE_COLOR, die.creases)
    return _written(document)


def registered_cut_file(die: Die, marks: Mapping[str, Path]) -> bytes:
    """Writes cuts and marks for inkscape-silhouette, which finds the marks by these names. It would cut a crease."""
    document = _sheet(die)
    document["xmlns:inkscape"] = _INKSCAPE
    layer = document.add(document.g(id="regmark"))
    layer.update({"inkscape:groupmode": "layer", "inkscape:label": "Regmarks"})
    for corner, mark in marks.items():
        if mark.stroke:
            shape = document.path(path_data(mark.outline), fill="none", stroke="black", stroke_width=mark.stroke.width)
        else:
            x, y, width, height = map(short, outline_box(mark.outline))
            shape = document.rect((x, y), (width, height), fill="black")
        shape["id"] = f"regmark-{corner}"
        layer.add(shape)
    cuts = _add_lines(document, "cut", _CUT_COLOR, die.cuts)
    cuts.update({"inkscape:groupmode": "layer", "inkscape:label": "Cut"})
    return _written(document)


def _sheet(die: Die) -> Any:
    width = short(die.width)
    height = short(die.height)
    return svgwrite.Drawing(size=(f"{width}mm", f"{height}mm"), viewBox=f"0 0 {width} {height}", debug=False)


def _add_lines(document: Any, name: str, color: str, lines: Outline) -> Any:
    """Adds a group with a path for each subpath, and returns it."""
    layer = document.add(document.g(id=name, fill="none", stroke=color, stroke_width=0.1))
    for subpath in path_data(lines).split("M")[1:]:
        layer.add(document.path("M" + subpath))
    return layer


def _written(document: Any) -> bytes:
    return f'<?xml version="1.0" encoding="utf-8"?>\n{document.tostring()}\n'.encode()
