"""The XML of SVG files, as text. A part that is written once can then go into any number of files."""

from collections.abc import Mapping
from html import escape

from pnp.core.units import short
from pnp.graphics.geometry import Size

Attributes = Mapping[str, str | float]


def element(name: str, attributes: Attributes, inside: str = "") -> str:
    """Returns an element, with ready XML inside it."""
    opening = name + "".join([f' {key}="{escape(str(value))}"' for key, value in attributes.items()])
    return f"<{opening}>{inside}</{name}>" if inside else f"<{opening}/>"


def svg_file(size: Size, inside: str, namespaces: Mapping[str, str] = {}) -> bytes:
    """Returns a file at true size, whose units are mm."""
    width = short(size.width)
    height = short(size.height)
    attributes = {
        "xmlns": "http://www.w3.org/2000/svg",
        "xmlns:xlink": "http://www.w3.org/1999/xlink",
        **namespaces,
        "version": "1.1",
        "width": f"{width}mm",
        "height": f"{height}mm",
        "viewBox": f"0 0 {width} {height}",
    }
    return f'<?xml version="1.0" encoding="utf-8"?>\n{element("svg", attributes, inside)}\n'.encode()
