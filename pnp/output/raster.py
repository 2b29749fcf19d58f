"""Drawings as pixels: our own PDF through PDFium, so a picture can't differ from the print."""

import io
import math
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing
from typing import NamedTuple

import pypdfium2
from PIL import Image, ImageChops

from pnp.core import limits
from pnp.core.findings import UsageError
from pnp.core.memory import require_memory
from pnp.core.records import replace
from pnp.core.runtime import PLAIN
from pnp.core.units import MM_PER_INCH
from pnp.graphics.color import BLACK
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Size, chain, scaling, translation
from pnp.graphics.measuring import has_bitmap, leaves
from pnp.graphics.nodes import Group, Path
from pnp.graphics.nodes import Image as PlacedImage
from pnp.output.hairlines import Hairlines
from pnp.output.pdf import PdfFile, write_pdf

# PDFium serves one thread at a time.
_PDFIUM = threading.RLock()
# The pixels of art that one PDF takes, unless a single page has more.
_BATCH_PIXELS = 12_000_000
# The memory that PDFium takes for each pixel of a page and of its art.
_BYTES_PER_PIXEL = 12


class PixelSize(NamedTuple):
    width: int
    height: int


def pixel_size(width: float, height: float, dpi: float) -> PixelSize:
    """Returns the pixels that cover a size in mm."""

    def pixels(length: float) -> int:
        return max(1, math.ceil(length / MM_PER_INCH * dpi - 0.01))

    return PixelSize(pixels(width), pixels(height))


def rasterised(drawings: Sequence[Drawing], dpi: float) -> Iterator[Image.Image]:
    """Yields each drawing as an RGB picture, on white."""
    hairlines = Hairlines()
    for batch in _batches(drawings):
        pages = [replace(drawing, root=Group((hairlines.faded(drawing.root, dpi / MM_PER_INCH),))) for drawing in batch]
        out = io.BytesIO()
        write_pdf(PdfFile(out, PLAIN, is_for_pdfium=True), pages, "", "en")
        with _PDFIUM:
            document = pypdfium2.PdfDocument(out.getvalue())
        try:
            for number, drawing in enumerate(batch):
                yield _rendered(document, number, drawing, dpi)
        finally:
            with _PDFIUM:
                document.close()


def _batches(drawings: Sequence[Drawing]) -> Iterator[list[Drawing]]:
    """Divides the drawings among PDFs, so that no PDF holds much art."""
    batch: list[Drawing] = []
    batch_art: dict[str, int] = {}
    for drawing in drawings:
        art = _art_pixels(drawing)
        has_new_art = not art.keys() <= batch_art.keys()
        if batch and has_new_art and sum((batch_art | art).values()) > _BATCH_PIXELS:
            yield batch
            batch = []
            batch_art = {}
        batch.append(drawing)
        batch_art |= art
    if batch:
        yield batch


def _art_pixels(drawing: Drawing) -> dict[str, int]:
    """Returns the number of pixels in each of the drawing's pictures, by its digest."""
    if not has_bitmap(drawing.root):
        return {}
    bitmaps = [leaf.bitmap for leaf, _ in leaves(drawing.root) if isinstance(leaf, PlacedImage)]
    return {bitmap.digest: bitmap.width * bitmap.height for bitmap in bitmaps}


def _rendered(document: pypdfium2.PdfDocument, number: int, drawing: Drawing, dpi: float) -> Image.Image:
    size = pixel_size(drawing.width, drawing.height, dpi)
    pixel_count = size.width * size.height
    if pixel_count > limits.RASTER_PIXELS:
        raise UsageError(f"At {dpi:g} dpi a picture would be {size.width} × {size.height} pixels. Lower --dpi.")
    with _PDFIUM, closing(document[number]) as page:
        # PDFium leaves out what it has no memory for, and says nothing.
        require_memory(_BYTES_PER_PIXEL * (pixel_count + sum(_art_pixels(drawing).values())))
        # It rounds sizes up, so an exact 825 pixels would come out as 826.
        points = Size(*page.get_size())
        scale = min((size.width - 0.002) / points.width, (size.height - 0.002) / points.height, dpi / 72)
        with closing(page.render(scale=scale)) as bitmap:
            picture: Image.Image = bitmap.to_pil()
    if picture.mode != "RGB":
        picture = picture.convert("RGB")
    return picture if picture.size == size else picture.resize(size)


def piece_pictures(
    drawings: Sequence[Drawing], dpi: float, bleed: float = 0, size: PixelSize | None = None
) -> Iterator[Image.Image]:
    """Draws each piece at a whole number of pixels. Without bleed, the area round a shaped piece is clear."""
    pages = []
    shapes = []
    for drawing in drawings:
        box = drawing.box.grown(bleed)
        pixels = size or _nearest_pixels(box.size, dpi)
        page_size = Size(pixels.width * MM_PER_INCH / dpi, pixels.height * MM_PER_INCH / dpi)
        onto_page = chain(
            translation(bleed, bleed), scaling(page_size.width / box.width, page_size.height / box.height)
        )
        pages.append(Drawing(*page_size, Group((drawing.root,), onto_page)))
        if drawing.shape and not bleed:
            shapes.append(Drawing(*page_size, Group((Path(drawing.shape, BLACK),), onto_page)))
    masks = rasterised(shapes, dpi)
    for drawing, picture in zip(drawings, rasterised(pages, dpi), strict=True):
        if drawing.shape and not bleed:
            picture.putalpha(ImageChops.invert(next(masks).convert("L")))
        yield picture


def _nearest_pixels(size: Size, dpi: float) -> PixelSize:
    width = max(1, round(size.width / MM_PER_INCH * dpi))
    height = max(1, round(size.height / MM_PER_INCH * dpi))
    return PixelSize(width, height)


def webp_file(picture: Image.Image, dpi: float) -> bytes:
    """Returns a picture for a screen, in about 60% of a PNG's bytes. The format states no resolution."""
    data = io.BytesIO()
    picture.save(data, "WEBP", lossless=True, quality=10, method=1)
    return data.getvalue()


def png_file(picture: Image.Image, dpi: float) -> bytes:
    data = io.BytesIO()
    picture.save(data, "PNG", dpi=(dpi, dpi), compress_level=3)
    return data.getvalue()
