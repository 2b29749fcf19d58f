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
from pnp.art.svg.document import XLINK, Element, link_of, named, place_of, tag_of
from pnp.core import limits
from pnp.core.findings import Problem
from pnp.core.patterns import pattern

# Takes a linked SVG's bytes and name, and returns it made safe in its turn.
InnerSvg = Callable[[bytes, str], bytes]
# A tag, after any byte order mark; or gzip.
_SVG_START = re.compile(rb"(\xef\xbb\xbf)?\s*<|\x1f\x8b")
_SCHEME = pattern(r"[A-Za-z][A-Za-z0-9+.-]+:")


def embed_links(root: Element, files: Files, name: str, inner_svg: InnerSvg) -> None:
    """Replaces each link to a file with that file's data. `name` is the SVG's own."""
    embedded_bytes = 0
    for element in named(root, "image", "feImage", "use"):
        link = _take_link(element)
        if link.startswith("#"):
            if _may_link_within(element, link, root):
                element.set(XLINK + "href", link)
        elif link:
            try:
                data, file = _linked_file(element, link, files, name)
                address = _data_address(data, file, inner_svg)
                embedded_bytes += len(address)
                if embedded_bytes > limits.FILE_BYTES:
                    what = "the size of this art with its pictures, in bytes,"
                    raise limits.exceeded(what, limits.FILE_BYTES, "Scale them down.")
            except Problem as problem:
                raise problem.at(place_of(element, files.label + name)) from None
            element.set(XLINK + "href", address)


def _take_link(element: Element) -> str:
    """Returns the element's link, and removes it in every spelling."""
    link = link_of(element)
    for key in list(element.attrib):
        if key.endswith("href"):
            del element.attrib[key]
    return link


def _may_link_within(element: Element, link: str, root: Element) -> bool:
    """Says whether a link to an id may stay.

    usvg takes an image's for a file's name, and a filter's if no element has the id.
    """
    if tag_of(element) == "feImage":
        return bool(root.xpath("//*[@id=$name]", name=link[1:]))
    return tag_of(element) == "use"


def _linked_file(element: Element, link: str, files: Files, name: str) -> tuple[bytes, str]:
    """Returns the data that a link leads to, and the name of the file that holds it."""
    is_embedded = link.startswith("data:")
    if tag_of(element) == "use" or (_SCHEME.match(link) and not is_embedded):
        hint = "Embed it in the SVG, or put it in the game's folder and link to it from there."
        raise Problem("unsupported-svg", f"the art links to '{link[:200]}'", hint)
    if is_embedded:
        return data_of(link), name
    file = posixpath.normpath(posixpath.join(posixpath.dirname(name), unquote(link)))
    return files.read_bytes(file), file


def data_of(address: str) -> bytes:
    """Returns the bytes in a `data:` address."""
    kind, _, body = address.partition(",")
    data = unquote_to_bytes(body)
    if not kind.endswith("base64"):
        return data
    try:
        # Spare padding does no harm, and some editors write none.
        return base64.b64decode(data + b"==")
    except binascii.Error as error:
        raise Problem("bad-picture", "what is embedded here is damaged", "Embed it again.") from error


def _data_address(data: bytes, file: str, inner_svg: InnerSvg) -> str:
    """Returns a picture as a `data:` address, in a form that every renderer shows alike."""
    if _SVG_START.match(data):
        return "data:image/svg+xml;base64," + base64.b64encode(inner_svg(data, file)).decode()
    bitmap = read_picture(data, "the picture in it")
    if bitmap.original and bitmap.original.is_plain_jpeg:
        return "data:image/jpeg;base64," + base64.b64encode(bitmap.original.read()).decode()
    png = io.BytesIO()
    bitmap.picture().save(png, "PNG", compress_level=1)
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()
