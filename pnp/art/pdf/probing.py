"""Asks PDFium what a colour, picture or shading of any kind looks like, by drawing it on a page of its own."""

import io
from typing import Any

import pikepdf
import pypdfium2
from PIL import Image


def scrap_page(content: str, resources: dict[str, Any], width: float, height: float, source: pikepdf.Pdf) -> bytes:
    """Returns a PDF of one page. `resources` holds an object of `source` for each kind. The content calls each /R."""
    with pikepdf.new() as scrap:
        page = scrap.add_blank_page()
        page.MediaBox = [0, 0, width, height]
        named = {f"/{kind}": {"/R": resource} for kind, resource in resources.items()}
        page.Resources = scrap.copy_foreign(source.make_indirect(pikepdf.Dictionary(named)))
        page.Contents = scrap.make_stream(content.encode())
        return saved(scrap)


def saved(pdf: pikepdf.Pdf) -> bytes:
    """Returns the PDF as a file, with its streams left as they are."""
    file = io.BytesIO()
    pdf.save(file, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return file.getvalue()


def rendered(data: bytes, scale: float = 1, page: int = 0) -> Image.Image:
    """Returns PDFium's picture of a page, on a clear ground, with `scale` pixels to a point."""
    with pypdfium2.PdfDocument(data) as document:
        picture: Image.Image = document[page].render(scale, fill_color=(0, 0, 0, 0), draw_annots=False).to_pil()
        return picture.convert("RGBA")
