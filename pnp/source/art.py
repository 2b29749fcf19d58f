"""A picture file of any kind, as something to draw."""

from collections.abc import Callable
from typing import NamedTuple

from pnp.color import Color
from pnp.drawing import Group, Image
from pnp.findings import Problem
from pnp.geometry import Box
from pnp.source.folder import Folder

# Stands for SVG's currentColor until a layer says which colour that is.
CURRENT_COLOR = Color((1, 2, 3))


class Art(NamedTuple):
    """`node` fills `width` by `height`, in the file's own units."""

    width: float
    height: float
    node: Group


def read_art(folder: Folder, name: str, warn: Callable[[Problem], None]) -> Art:
    data = folder.read_bytes(name)
    if name.lower().endswith(".svg"):
        from pnp.source.svg_art import read_svg

        return Art(*read_svg(data, folder, name, CURRENT_COLOR, warn))
    from pnp.source.pictures import read_picture

    bitmap = read_picture(data, name)
    return Art(bitmap.width, bitmap.height, Group((Image(bitmap, Box(0, 0, bitmap.width, bitmap.height)),)))
