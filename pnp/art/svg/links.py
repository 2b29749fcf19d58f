"""Puts what an SVG links to inside it. Left alone, the renderers would read any file on the machine."""

import base64
import binascii
import io
import posixpath
import re
from collections.abc import Callable
from urllib.parse import unquote, unquote_to_bytes

from pnp.art.art import Files
from pnp.art.picture_files import read_picture
from pnp.art.svg.document import XLINK, Element, link_of, named, tag_of
from pnp.core import limits
from pnp.core.findings import Place, Problem

_EMBED = "Embed it in the SVG, or put it in the game's folder and link to it from there."
_SVG_START = re.compile(rb"(\xef\xbb\xbf)?\s*<|\x1f\x8b")


def embed_links(root: Element, files: Files, name: str, inner_svg: Callable[[bytes, str], bytes]) -> None:
    """`inner_svg` makes a linked SVG safe in its turn."""
    bytes_left = limits.FILE_BYTES
    for element in named(root, "image", "feImage", "use"):
        link = link_of(element)
        for key in [key for key in element.attrib if key.endswith("href")]:
            del element.attrib[key]
        try:
            if link.startswith("#") and tag_of(element) != "image" and _has_id(root, link[1:], tag_of(element)):
                element.set(XLINK + "href", link)
            elif link and not link.startswith("#"):
                address = _address(*_linked(element, link, files, name), inner_svg)
                if (bytes_left := bytes_left - len(address)) < 0:
                    raise limits.exceeded(
                        "the size of this art with its pictures, in bytes,", limits.FILE_BYTES, "Scale them down."
                    )
                element.set(XLINK + "href", address)
        except Problem as problem:
            raise problem.at(Place(files.label + name, element.sourceline or 1)) from None


def _has_id(root: Element, name: str, tag: str) -> bool:
    """usvg takes a filter's link to a missing id for a file's name."""
    return tag == "use" or bool(root.xpath("//*[@id=$name]", name=name))


def _linked(element: Element, link: str, files: Files, name: str) -> tuple[bytes, str]:
    if tag_of(element) == "use" or (re.match(r"[A-Za-z][A-Za-z0-9+.-]+:", link) and not link.startswith("data:")):
        raise Problem("unsupported-svg", f"the art links to '{link[:200]}'", _EMBED)
    if link.startswith("data:"):
        return data_of(link), name
    file = posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(link)))
    return files.read_bytes(file), file


def data_of(address: str) -> bytes:
    kind, _, body = address.partition(",")
    try:
        return base64.b64decode(unquote_to_bytes(body) + b"==") if kind.endswith("base64") else unquote_to_bytes(body)
    except binascii.Error as error:
        raise Problem("bad-picture", "what is embedded here is damaged", "Embed it again.") from error


def _address(data: bytes, file: str, inner_svg: Callable[[bytes, str], bytes]) -> str:
    if _SVG_START.match(data):
        return "data:image/svg+xml;base64," + base64.b64encode(inner_svg(data, file)).decode()
    bitmap = read_picture(data, "the picture in it")
    if bitmap.original and bitmap.original.is_plain_jpeg:
        return "data:image/jpeg;base64," + base64.b64encode(bitmap.original.read()).decode()
    bitmap.picture().save(png := io.BytesIO(), "PNG", compress_level=1)
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
