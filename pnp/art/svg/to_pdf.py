"""Turns SVG into a PDF of plain shapes. Typst does it, through usvg."""

from pathlib import Path
from typing import Any

import typst

from pnp.graphics.geometry import Size

_DOCUMENT = """
#set page(width: {width:f}pt, height: {height:f}pt, margin: 0pt)
#place(image("art.svg", width: 100%, height: 100%, fit: "stretch"))
"""


def svg_as_pdf(source: str, size: Size, font_files: list[Path]) -> bytes:
    """Returns a PDF of one page, whose size is in points. Its text is set only in the fonts of those files' folders."""
    folders = list({file.parent for file in font_files})
    fonts = typst.Fonts(include_system_fonts=False, include_embedded_fonts=False, font_paths=folders)
    # Typst takes its files as a dictionary, though its type hints don't say so.
    files: Any = {
        "main.typ": _DOCUMENT.format(width=size.width, height=size.height).encode(),
        "art.svg": source.encode(),
    }
    pdf: bytes = typst.compile(files, font_paths=fonts, pdf_tags=False)
    return pdf
