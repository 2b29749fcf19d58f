"""Parses an SVG file into a tree of elements, within the limits, and finds things in that tree."""

import math
import re
import zlib
from collections.abc import Iterator
from typing import Any

from lxml import etree

from pnp.core import limits
from pnp.core.findings import Place, Problem
from pnp.core.patterns import pattern
from pnp.graphics.geometry import Box

Element = Any
SVG = "{http://www.w3.org/2000/svg}"
XLINK = "{http://www.w3.org/1999/xlink}"
SAVE_AGAIN = "Save it again as plain SVG from your editor."
_SIMPLIFY = "Simplify the drawing, or export it as PNG."
_GZIP_START = b"\x1f\x8b"
_PIXELS_PER = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "ex": 8}
_LENGTH = pattern(r"\s*\+?((?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d{1,2})?)\s*(px|pt|pc|in|cm|mm|em|ex|)\s*")
_REFERENCE = pattern(r"""url\(\s*['"]?#([^)'"]+?)['"]?\s*\)""")
_COUNT_ELEMENTS = etree.XPath("count(//*)")
_IS_TOO_DEEP = etree.XPath("boolean(" + "/*" * (limits.SVG_DEPTH + 1) + ")")


def parsed(data: bytes, file: str) -> Element:
    """Returns the root of an SVG file, which may be compressed."""
    if data.startswith(_GZIP_START):
        data = _unzipped(data, file)
    # Without huge_tree, an embedded photo of over 10 MB would be refused.
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, remove_comments=True, remove_pis=True, huge_tree=True
    )
    try:
        root = etree.fromstring(data.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as error:
        place = Place(file, error.lineno or 1)
        raise Problem("bad-picture", f"this is not SVG: {error.msg}", SAVE_AGAIN, place) from error
    if etree.QName(root).localname != "svg":
        raise Problem("bad-picture", "this is XML, but not SVG", SAVE_AGAIN, Place(file, 1))
    if _COUNT_ELEMENTS(root) > limits.SVG_ELEMENTS:
        raise _too_many(file)
    if _IS_TOO_DEEP(root):
        raise _too_deep(file)
    # Browsers read SVG pasted from a web page, which has no namespace.
    if root.tag == "svg":
        for element in root.iter(etree.Element):
            if not element.tag.startswith("{"):
                element.tag = SVG + element.tag
    return root


def _unzipped(data: bytes, file: str) -> bytes:
    try:
        data = zlib.decompressobj(wbits=31).decompress(data, limits.FILE_BYTES + 1)
    except zlib.error as error:
        raise Problem("bad-picture", "this compressed SVG is damaged", SAVE_AGAIN, Place(file, 1)) from error
    if len(data) > limits.FILE_BYTES:
        raise limits.exceeded("the unpacked size of this SVG in bytes", limits.FILE_BYTES, _SIMPLIFY, Place(file, 1))
    return data


def serialised(root: Element) -> str:
    return str(etree.tostring(root, encoding="unicode"))


def place_of(element: Element, file: str) -> Place:
    return Place(file, element.sourceline or 1)


def tag_of(element: Element) -> str:
    """Returns the element's name. An editor's own elements keep their namespace, so they match nothing."""
    return str(element.tag).removeprefix(SVG)


def named(root: Element, *tags: str) -> list[Element]:
    """Returns the elements with any of those names, at any depth."""
    return list(root.iter(*(SVG + tag for tag in tags)))


def link_of(element: Element) -> str:
    return str(element.get("href", element.get(XLINK + "href", ""))).strip()


def inherited(element: Element, name: str) -> str:
    """Returns the value that the element has or inherits for an attribute, or "" if there is none."""
    for holder in (element, *element.iterancestors()):
        value = holder.get(name, "inherit")
        if value != "inherit":
            return str(value)
    return ""


def length(text: str) -> float | None:
    """Returns a length in CSS pixels, or None for a percentage or anything else."""
    match = _LENGTH.fullmatch(text)
    return float(match[1]) * _PIXELS_PER[match[2]] if match else None


def view_box(element: Element) -> Box | None:
    """Returns the element's viewBox, or None if it has none that can be used."""
    try:
        box = Box(*map(float, re.split(r"[\s,]+", element.get("viewBox", "").strip())))
    except (TypeError, ValueError):
        return None
    return box if not box.is_empty and all(map(math.isfinite, box)) else None


def wrap(elements: list[Element], **attributes: str) -> Element:
    """Puts neighbours into a new group, in their place, and returns the group."""
    group = etree.Element(SVG + "g", attributes)
    elements[0].addprevious(group)
    group.extend(elements)
    return group


class References:
    """Finds what each element points at, by `href` or `url()`."""

    def __init__(self, root: Element) -> None:
        # Of two elements with one id, the first counts.
        self.by_id = {element.get("id"): element for element in reversed(root.xpath("//*[@id]"))}

    def of(self, element: Element) -> Iterator[Element]:
        """Yields every element that this one points at."""
        target = self.linked(element)
        if target is not None:
            yield target
        for value in element.values():
            if "url(" in value:
                yield from (self.by_id[name] for name in _REFERENCE.findall(value) if name in self.by_id)

    def linked(self, element: Element) -> Element | None:
        """Returns the element that this one's `href` names."""
        link = link_of(element)
        return self.by_id.get(link[1:]) if link.startswith("#") else None

    def in_value(self, value: str) -> Element | None:
        """Returns the element that the first `url()` in an attribute's value names."""
        match = _REFERENCE.search(value)
        return self.by_id.get(match[1]) if match else None


def drawn_size(root: Element, file: str) -> int:
    """Returns the number of elements, with all that they repeat. A few uses or markers can stand for millions."""
    references = References(root)
    has_markers = bool(root.xpath("//*[@marker-mid]"))
    sizes: dict[Element, int] = {}

    def size(element: Element, depth: int) -> int:
        if element in sizes:
            return sizes[element]
        if depth > limits.SVG_DEPTH:
            raise _too_deep(file)
        # An element that refers to itself then counts once.
        sizes[element] = 1
        if tag_of(element).endswith(("Gradient", "filter")):
            # Stops and filter steps are not drawn, but what they refer to is.
            parts = [target for child in element for target in references.of(child)]
        else:
            parts = [*element, *references.of(element)]
        total = 1 + sum([size(part, depth + 1) for part in parts])

        path_data = element.get("d") or element.get("points")
        if path_data and has_markers:
            marker = references.in_value(inherited(element, "marker-mid"))
            if marker is not None:
                points = len(re.findall(r"[\d.]+", path_data)) // 2
                total += points * size(marker, depth + 1)
        sizes[element] = total
        return total

    if size(root, 0) > limits.SVG_ELEMENTS:
        raise _too_many(file)
    return sizes[root]


def _too_many(file: str) -> Problem:
    what = "the number of elements in this SVG, with those that it repeats,"
    return limits.exceeded(what, limits.SVG_ELEMENTS, _SIMPLIFY, Place(file, 1))


def _too_deep(file: str) -> Problem:
    return limits.exceeded("the depth of this SVG", limits.SVG_DEPTH, "Ungroup it.", Place(file, 1))
