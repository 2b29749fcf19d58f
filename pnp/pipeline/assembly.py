"""The page that says what to print, on what, and what to cut, fold or glue. Its words are in templates/."""

from typing import Any

from pnp.impose.sheets import Placed
from pnp.layout.documents.document import Document
from pnp.layout.documents.pages import lay_out_document
from pnp.pipeline.job import Job, Printout
from pnp.source.stock import STOCK
from pnp.units import SMALLEST_CARD, short


def assembly_document(job: Job, printouts: list[Printout]) -> Document:
    file = f"assembly.{job.edition.language.split('-')[0]}.md"
    file = file if STOCK.has(file) else "assembly.en.md"
    scope = {
        **job.painter.scope,
        "files": [printout._asdict() for printout in printouts],
        "parts": _parts(job, printouts),
        "paper": job.options.paper.capitalize(),
        "duplex": job.printer.duplex,
        "is_selection": job.options.is_selection,
    }
    title = f"{job.edition.title} · {job.words['assembly']}"
    return lay_out_document(STOCK.read_text(file), STOCK.label + file, title, job.painter, job.printer.paper, scope)


def _parts(job: Job, printouts: list[Printout]) -> list[dict[str, Any]]:
    parts = []
    for stack, printout in zip(job.stacks, printouts, strict=False):
        found: dict[str, list[tuple[int, Placed]]] = {}
        for page in stack.pages:
            for placed in page.placed:
                found.setdefault(placed.side.component, []).append((page.sheet, placed))
        for component, items in job.picked.items():
            if component.key not in found:
                continue
            places = found[component.key]
            first = places[0][1]
            drawing, sheets = first.sides[0][0].drawing, sorted({sheet for sheet, _ in places})
            tiles = [
                (sheet, placed.tile) for sheet, placed in places if placed.tile and placed.side[:4] == first.side[:4]
            ]
            has_backs = any(side.side == "back" for _, placed in places for side, _, _ in placed.sides)
            parts.append({
                "key": component.key,
                "item": first.side.item,
                "name": component.name,
                "stock": component.stock,
                "count": component.copies * sum(item.count for item in items),
                "width": drawing.width,
                "height": drawing.height,
                "size": f"{short(drawing.width, 1)}\u00a0×\u00a0{short(drawing.height, 1)}",
                "file": printout.path,
                "kind": stack.name,
                "sheets": _ranges(sheets),
                "work": "page" if component.size is None else "tiles" if tiles else _cutting(first),
                "glue_back": printout.sides == "one" and has_backs and not first.side.panels,
                "lost_back": component.back is not None and not has_backs,
                "tiles": [{"sheet": sheet, "box": list(tile.own)} for sheet, tile in tiles],
            })  # fmt: skip
    return parts


def _cutting(placed: Placed) -> str:
    side = placed.side
    if placed.territory:
        return "hexes"
    if side.panels or side.drawing.outline:
        return "standee" if side.panels else "shape"
    return "cards" if min(side.drawing.width, side.drawing.height) >= SMALLEST_CARD else "tokens"


def _ranges(numbers: list[int]) -> str:
    starts = [number for number in numbers if number - 1 not in numbers]
    ends = [number for number in numbers if number + 1 not in numbers]
    return ", ".join(f"{start}–{end}" if end > start else str(start) for start, end in zip(starts, ends, strict=True))
