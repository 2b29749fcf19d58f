"""The job ticket: what a print shop must know of each file. Its words are in templates/."""

from typing import Any, NamedTuple

from pnp.core.units import short
from pnp.documents.document import Document
from pnp.model.game import Component
from pnp.pipeline.job import Job
from pnp.pipeline.paperwork.stock_documents import stock_document
from pnp.press.finishing import WRAP


class Entry(NamedTuple):
    component: Component
    first_item: str
    first_with_back: str | None
    kind: str
    file: str
    die: str
    pieces: int
    size: tuple[float, float]
    bleed: float
    pages: int
    order: tuple[str, ...]
    # By the first page of each design; empty if the pages are every copy.
    quantities: dict[int, int]
    folds: tuple[list[float], list[float]]

    @property
    def is_punched(self) -> bool:
        """Whether it goes on the punchboards. Tokens with their own sheets and stock are of another material."""
        return self.kind == "tokens" and not (self.component.has_own_sheets and self.component.stock)


def ticket_document(job: Job, entries: list[Entry], more: dict[str, Any]) -> Document:
    vendor = job.options.vendor_for("press")
    scope = {
        "parts": [_part(entry) for entry in entries],
        "vendor": vendor.name if vendor else "",
        "wrap": WRAP,
        **more,
    }
    return stock_document(job, "ticket", scope)


def _part(entry: Entry) -> dict[str, Any]:
    component, sides = entry.component, len(entry.order)
    # Designs that follow each other with one quantity share a line.
    runs: list[list[int]] = []
    for page, quantity in entry.quantities.items():
        if runs and runs[-1][2] == quantity:
            runs[-1][1] = page + sides - 1
        else:
            runs.append([page, page + sides - 1, quantity])
    return entry._asdict() | {
        "component": component.key,
        "name": component.name,
        "stock": component.stock,
        "is_punched": entry.is_punched,
        "corner": short(component.corner, 2) if component.corner else "",
        "shape": component.shape
        if component.shape in ("rectangle", "circle")
        else "hex"
        if component.shape.startswith("hex")
        else "outline",
        "size": " × ".join(short(side, 2) for side in entry.size),
        "has_back": entry.first_with_back is not None,
        "quantities": [
            {"pages": f"{first}–{last}" if last > first else str(first), "each": each} for first, last, each in runs
        ],
        "folds": [", ".join(short(at, 1) for at in along) for along in entry.folds],
        "picture_width": min(28, 28 * component.size[0] / component.size[1], component.size[0])
        if component.size
        else 24,
    }
