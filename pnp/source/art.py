"""A picture file of any kind, as something to draw."""

from collections.abc import Callable
from typing import Any, NamedTuple

from pnp.color import Color
from pnp.drawing import Group, Image
from pnp.findings import Place, Problem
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
        return svg_art(data, folder, name, warn)
    from pnp.source.pictures import read_picture

    bitmap = read_picture(data, name)
    return Art(bitmap.width, bitmap.height, Group((Image(bitmap, Box(0, 0, bitmap.width, bitmap.height)),)))


def svg_art(data: bytes, folder: Folder, name: str, warn: Callable[[Problem], None]) -> Art:
    from pnp.source.plain_svg import read_plain_svg

    root = _parsed(data, folder.label + name)
    if plain := read_plain_svg(root, CURRENT_COLOR):
        return Art(*plain)
    from pnp.source.svg_art import read_svg

    return Art(*read_svg(root, data, folder, name, CURRENT_COLOR, warn))


def _parsed(data: bytes, file: str) -> Any:
    from lxml import etree

    parser = etree.XMLParser(resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True)
    hint = "Save it again as plain SVG from your editor."
    try:
        root = etree.fromstring(data.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as error:
        raise Problem("bad-picture", f"this is not SVG: {error.msg}", hint, Place(file, error.lineno or 1)) from error
    if etree.QName(root).localname != "svg":
        raise Problem("bad-picture", "this is XML, but not SVG", hint, Place(file, 1))
    return root
