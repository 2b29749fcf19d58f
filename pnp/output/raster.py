"""Drawings as pixels: our own PDF through PDFium, so a picture can't differ from the print."""

from collections.abc import Iterator, Sequence

import pypdfium2
from PIL import Image

from pnp.drawing import Drawing
from pnp.output.pdf import pdf_file


def rasterised(drawings: Sequence[Drawing], dpi: float) -> Iterator[Image.Image]:
    if not drawings:
        return
    with pypdfium2.PdfDocument(pdf_file(drawings, "", "en")) as document:
        for page in document:
            # PDFium rounds sizes up, so an exact 825 pixels would come out as 826.
            yield page.render(scale=dpi / 72 - 1e-6).to_pil().convert("RGB")
            page.close()
