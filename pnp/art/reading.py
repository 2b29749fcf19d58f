"""Reads a picture file of any kind as something to draw."""

import re

from pnp.art.art import Art, Files, Surroundings
from pnp.core.findings import Problem
from pnp.core.patterns import pattern
from pnp.core.picture_formats import PDF_SUFFIXES, SVG_SUFFIXES
from pnp.graphics.geometry import Box
from pnp.graphics.nodes import Group, Image

_WITH_PART = pattern(r"(.+\.(?:svgz?|pdf|ai))#(.+)", re.IGNORECASE)
_POSTSCRIPT_STARTS = (b"%!PS", b"\xc5\xd0\xd3\xc6")


def read_art(files: Files, name: str, surroundings: Surroundings) -> Art:
    """Reads a file whose name may end in #ID for an element of an SVG, or in #N for a page of a PDF."""
    part = ""
    with_part = _WITH_PART.fullmatch(name)
    if with_part and not files.has(name):
        name, part = with_part.groups()
    data = files.read_bytes(name)
    if name.lower().endswith(SVG_SUFFIXES):
        from pnp.art.svg.reading import read_svg

        return read_svg(data, files, name, surroundings, part)
    if data.startswith(_POSTSCRIPT_STARTS):
        hint = "Save it as PDF or SVG, or in Illustrator with Create PDF Compatible File ticked."
        raise Problem("bad-picture", f"'{name}' is PostScript, which can't be read", hint)
    if name.lower().endswith(PDF_SUFFIXES):
        from pnp.art.pdf.reading import read_pdf

        return read_pdf(data, name, part, surroundings)
    from pnp.art.picture_files import read_picture

    read = surroundings.read_picture or read_picture
    bitmap = read(data, name)
    node = Group((Image(bitmap, Box(0, 0, bitmap.width, bitmap.height)),))
    return Art(bitmap.width, bitmap.height, node, is_picture=True)
