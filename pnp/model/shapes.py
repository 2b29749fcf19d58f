"""A component's `size` and `shape` as millimetres and an outline."""

import math
import re
from typing import Any

from pnp.art.art import Surroundings
from pnp.art.reading import read_art
from pnp.core import limits
from pnp.core.findings import Problem, suggest
from pnp.core.patterns import pattern
from pnp.core.units import parse_size
from pnp.graphics.geometry import (
    Box,
    Outline,
    Size,
    chain,
    ellipse,
    hexagon,
    outline_box,
    scaling,
    transformed,
    translation,
)
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import Path
from pnp.graphics.path_data import parse_path
from pnp.model.keys import as_text
from pnp.source.folder import Folder
from pnp.source.stock import stock_data

SHAPES = ("rectangle", "circle", "hex", "hex-flat")
# A file, and the id of an element in it.
PATH_IN_DRAWING = pattern(r"(.+\.svgz?)(?:#(.*))?", re.IGNORECASE)
_SMALLEST = 2


def read_size(value: Any, shape: str = "rectangle") -> Size | None:
    """Returns the width and height in mm, or None for `page`."""
    written = as_text(value, "`size`")
    presets = stock_data("sizes")
    place = getattr(value, "place", None)
    if written.lower() == "page":
        if shape != "rectangle":
            raise Problem("bad-value", "a `page` is always a rectangle", "Give a size in mm, or drop `shape`.", place)
        return None
    sides = parse_size(str(presets.get(written.lower(), written)))
    if sides is None:
        hint = suggest(written, [*presets, "page"], "Write it like 63x88mm or 2.5x3.5in.")
        raise Problem("bad-value", f"'{written}' is not a size", hint, place)
    width, height = sides
    if height is None:
        height = width
    if min(width, height) < _SMALLEST:
        raise Problem("bad-value", f"'{written}' is too small to cut out", "A size with no unit is in mm.", place)
    if max(width, height) > limits.PIECE_MM:
        raise limits.exceeded("a side in mm", limits.PIECE_MM, "Check the unit.", place)
    if shape.startswith("hex"):
        flats = min(width, height)
        pointed = Size(flats, flats * 2 / math.sqrt(3))
        return pointed if shape == "hex" else pointed.turned
    return Size(width, height)


def read_path(written: str, size: Size, folder: Folder) -> Outline:
    """Returns a path in a piece's mm.

    It is path data, or an element of an SVG file that is stretched over the whole piece.
    """
    in_drawing = PATH_IN_DRAWING.fullmatch(written.strip())
    if not in_drawing:
        return parse_path(written)
    file, name = in_drawing.groups()
    if not name:
        raise Problem("bad-value", f"'{file}' is a whole drawing, not a path", f"Add the line's id, as in {file}#road.")
    from pnp.art.svg.element_paths import element_path

    return element_path(folder, file, name, size.box)


def _first_path_in(drawing: str, folder: Folder) -> Outline:
    for node, matrix in leaves(read_art(folder, drawing, Surroundings()).node):
        if isinstance(node, Path):
            return transformed(node.outline, matrix)
    return ()


def read_outline(shape: str, size: Size | None, folder: Folder) -> Outline | None:
    """Returns the shape's outline, stretched to the size. A rectangle has None."""
    if shape == "rectangle" or size is None:
        return None
    box = Box(0, 0, *size)
    if shape in SHAPES:
        return ellipse(box) if shape == "circle" else hexagon(box)
    if re.search(r"\.svg(#.+)?$", shape, re.IGNORECASE):
        outline = _first_path_in(shape, folder)
    elif any(character.isdigit() for character in shape):
        outline = parse_path(shape)
    else:
        hint = suggest(shape, SHAPES, "Give SVG path data or an SVG file for any other outline.")
        raise Problem("bad-value", f"'{shape}' is not a shape", hint)
    if not outline or outline_box(outline).is_empty:
        raise Problem("bad-value", "the shape's outline encloses nothing", "Draw it as one closed path.")
    if outline[-1][0] != "Z":
        outline = (*outline, ("Z", ()))
    drawn = outline_box(outline)
    stretch = scaling(box.width / drawn.width, box.height / drawn.height)
    return transformed(outline, chain(translation(-drawn.x, -drawn.y), stretch))
