"""The places on a PDF's pages that can be clicked."""

from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from pnp.core.units import PT
from pnp.graphics.drawing import Bookmark, PageLink
from pnp.output.pdf_objects import PdfObjects, Reference

_KEPT_IN_AN_ADDRESS = "%/:?#[]@!$&'()*+,;="


def destination(bookmark: Bookmark, pages: Sequence[Reference], page_heights: Sequence[float]) -> list[Any]:
    """Returns the view that has the heading at its top."""
    top = page_heights[bookmark.page - 1] - bookmark.y / PT
    return [pages[bookmark.page - 1], "/XYZ", 0, top, "null"]


def add_links(
    objects: PdfObjects, links: Sequence[PageLink], pages: Sequence[Reference], page_heights: Sequence[float]
) -> None:
    """Gives each page its links, as annotations that draw nothing."""
    by_page: dict[int, list[Reference]] = {}
    for link in links:
        height = page_heights[link.page - 1]
        box = link.box
        corners = [box.x / PT, height - box.bottom / PT, box.right / PT, height - box.y / PT]
        entries: dict[str, Any] = {"Type": "/Annot", "Subtype": "/Link", "Rect": corners, "Border": [0, 0, 0]}
        if isinstance(link.target, Bookmark):
            entries["Dest"] = destination(link.target, pages, page_heights)
        else:
            address = quote(link.target, safe=_KEPT_IN_AN_ADDRESS)
            entries["A"] = {"S": "/URI", "URI": f"<{address.encode().hex()}>"}
        by_page.setdefault(link.page, []).append(objects.add(entries))
    for number, annotations in by_page.items():
        objects.fill(pages[number - 1], {"Annots": annotations})
