"""The job ticket: what a print shop must know of each file. Its words are in templates/."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from pnp.core.records import Record, as_dict
from pnp.core.units import short
from pnp.documents.document import Document
from pnp.graphics.geometry import Size
from pnp.impose.sheets import Divisions
from pnp.model.game import Component
from pnp.pipeline.job import Job, LoosePart
from pnp.pipeline.paperwork.stock_documents import stock_document
from pnp.press.finishing import WRAP

# In mm: the most that a piece's picture takes each way, and the width of a page's.
_PICTURE_SIDE = 28
_PAGE_PICTURE_WIDTH = 24
_DIE_PICTURE_WIDTH = 18
_LOOSE_PICTURE_WIDTH = 10


class TicketEntry(Record):
    """What the ticket says of one component. The template reads these fields by name."""

    component: Component
    first_item: str
    first_with_back: str | None
    kind: str
    file: str
    die: str
    pieces: int
    size: Size
    bleed: float
    pages: int
    # The sides of one piece, in the order of their pages.
    order: tuple[str, ...]
    # By the first page of each design; empty if the pages are every copy.
    quantities: dict[int, int]
    # Where pnp folds a board. A piece that is creased has its folds in its die instead.
    folds: Divisions
    is_creased: bool

    @property
    def is_punched(self) -> bool:
        """Whether it goes on the punchboards. Tokens with their own sheets and stock are of another material."""
        return self.kind == "tokens" and not (self.component.has_own_sheets and self.component.stock)


def ticket_document(job: Job, entries: list[TicketEntry], more: dict[str, Any]) -> Document:
    vendor = job.options.vendor_for("press")
    scope = {
        "parts": [_part(entry) for entry in entries],
        "loose_parts": [] if vendor else [_loose_part(part) for part in job.loose_parts],
        "vendor": vendor.name if vendor else "",
        "wrap": WRAP,
        **more,
    }
    return stock_document(job, "ticket", scope)


def _part(entry: TicketEntry) -> dict[str, Any]:
    component = entry.component
    return as_dict(entry) | {
        "component": component.key,
        "name": component.name,
        "stock": component.stock,
        "is_punched": entry.is_punched,
        "corner": short(component.corner, 2) if component.corner else "",
        "shape": shape_name(component),
        "size": " × ".join(short(length, 2) for length in entry.size),
        "dice": component.copies,
        "is_coin": component.is_coin,
        "face_size": short(component.size.width, 2) if component.size else "",
        "has_back": entry.first_with_back is not None,
        "quantities": _quantities(entry),
        "folds": [_listed(entry.folds.xs), _listed(entry.folds.ys)],
        "picture_width": _picture_width(component),
    }


def _loose_part(part: LoosePart) -> dict[str, Any]:
    component = part.component
    return {
        "component": component.key,
        "name": component.name,
        "pieces": part.pieces,
        "size": " × ".join(short(length, 2) for length in component.size or ()),
        "stock": component.stock,
        "kinds": _kinds(part),
        "has_face": bool(component.face),
        "picture_width": min(_picture_width(component), _LOOSE_PICTURE_WIDTH),
    }


def _kinds(part: LoosePart) -> list[dict[str, Any]]:
    """Lists how many there are of each item. The faces of a die are not kinds of it."""
    if part.component.die or part.component.board or len(part.component.items) < 2:
        return []
    return [{"id": item.id, "count": item.count * part.component.copies} for item in part.items]


def shape_name(component: Component) -> str:
    if component.kind == "die":
        return "outline"
    if component.shape in ("rectangle", "circle"):
        return component.shape
    return "hex" if component.shape.startswith("hex") else "outline"


def _quantities(entry: TicketEntry) -> list[dict[str, Any]]:
    """Says how often to print which pages. Designs that follow each other with one quantity share a line."""
    lines = []
    for quantity, designs in groupby(entry.quantities, entry.quantities.get):
        first_pages = list(designs)
        first = first_pages[0]
        last = first_pages[-1] + len(entry.order) - 1
        lines.append({"pages": f"{first}–{last}" if last > first else str(first), "each": quantity})
    return lines


def _listed(lengths: Sequence[float]) -> str:
    return ", ".join(short(length, 1) for length in lengths)


def _picture_width(component: Component) -> float:
    if not component.size:
        return _PAGE_PICTURE_WIDTH
    if component.die:
        return _DIE_PICTURE_WIDTH
    width, height = component.size
    return min(_PICTURE_SIDE, _PICTURE_SIDE * width / height, width)
