"""Tokens on sheets of thick board, each with its own bleed and room for the die between them."""

from collections.abc import Sequence

from pnp.graphics.geometry import Size
from pnp.impose.home import impose
from pnp.impose.sheets import Batch, Printer, SheetPage

PUNCHBOARD = Printer(Size(210, 297), "long", bleed=3)


def punchboards(batches: Sequence[Batch]) -> list[SheetPage]:
    """Returns the pages, without marks or labels. If any piece has a back, each front is followed by its back."""
    pages = []
    for stack in impose(batches, PUNCHBOARD):
        pages += [SheetPage(page.sheet, page.is_back, page.placed) for page in stack.pages]
    return pages
