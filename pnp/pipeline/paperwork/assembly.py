"""The page that says what to print, on what, and what to cut, fold or glue. Its words are in templates/."""

from collections import Counter
from typing import Any

from pnp.core.units import ranges, short
from pnp.documents.document import Document
from pnp.impose.sheets import Placed, Stack
from pnp.model.game import Component
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.machine_files import extent
from pnp.pipeline.papers import paper_name
from pnp.pipeline.paperwork.stock_documents import stock_document


def assembly_document(job: Job, printouts: list[Printout]) -> Document:
    # A file that one component has to itself is printed on that component's stock.
    stocks = {
        f"{job.file_stem(stack.file_part)}.pdf": job.edition.components[stack.owner].stock
        for stack in job.stacks
        if stack.owner
    }
    files = [printout._asdict() | {"stock": stocks.get(printout.path, "")} for printout in printouts]
    names = {key: component.name for key, component in job.edition.components.items()}
    gone = Counter(
        (names.get(row["component"], row["component"]), row["label"] or row["item"]) for row in job.take_out or ()
    )
    scope = {
        "files": files,
        "parts": _parts(job),
        "paper": paper_name(job.options.paper),
        "take_out": list(gone.items()),
        "cutter": _cutter(job),
        "trial": _trial_sheet(job),
    }
    return stock_document(job, "assembly", scope)


def _trial_sheet(job: Job) -> dict[str, Any] | None:
    """The first sheet of pieces that has something on its back, to test a printer with."""
    for stack in (stack for stack in job.stacks if stack.name in ("cards", "large") and not job.is_pictured(stack)):
        for number, page in enumerate(stack.pages, 1):
            if page.is_back and page.placed:
                return {"file": f"{job.file_stem(stack.file_part)}.pdf", "front": number - 1, "back": number}
    return None


def _cutter(job: Job) -> dict[str, Any] | None:
    if not (cutter := job.options.cutting_machine):
        return None
    found = {
        "name": cutter.name,
        "folder": job.options.folder_name("cut"),
        "rows": [row for stack in job.stacks for row in _machine_rows(job, stack)],
        "marks": 0,
    }
    if marks := cutter.marks:
        found |= {"marks": len(marks.corners), "inset": short(marks.inset), "thickness": short(marks.thickness)}
        found["arm"] = short(marks.arm)
    return found


def _machine_rows(job: Job, stack: Stack) -> list[dict[str, Any]]:
    """Where the cuts lie, for software that moves or scales what it opens. Sheets that are alike share a row."""
    if not (stack.printer and stack.printer.bed):
        return []
    alike: dict[tuple[str, ...], list[int]] = {}
    for page in (page for page in stack.pages if not page.is_back):
        alike.setdefault(tuple(short(length, 2) for length in extent(page)), []).append(page.sheet)
    file = job.file_stem(stack.file_part)
    return [
        {"file": file, "sheets": ranges(sheets), "x": x, "y": y, "width": width, "height": height}
        for (x, y, width, height), sheets in alike.items()
    ]


def _parts(job: Job) -> list[dict[str, Any]]:
    parts = []
    for stack in job.stacks:
        found: dict[str, list[tuple[int, Placed]]] = {}
        for page in stack.pages:
            for placed in page.placed:
                found.setdefault(placed.side.component, []).append((page.sheet, placed))
        for component, batch in zip(job.picked, job.batches, strict=True):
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
                "count": len(batch.pieces),
                "width": drawing.width,
                "height": drawing.height,
                "size": f"{short(drawing.width, 1)}\u00a0×\u00a0{short(drawing.height, 1)}",
                "file": stack.file_part + ("-NNN.png" if job.is_pictured(stack) else ".pdf"),
                "by_machine": bool(stack.printer),
                "sheets": ranges(sheets),
                "is_on_several": len(sheets) > 1,
                "work": "page" if component.size is None else "tiles" if tiles else _cutting(component, first),
                "glue_back": job.sides_of(stack) == "one" and has_backs and not first.side.panels,
                "lost_back": batch.has_backs and not has_backs,
                "tiles_share": any(len(page.placed) > 1 for page in stack.pages if page.sheet in sheets),
                "tiles": [{"sheet": sheet, "box": list(tile.own)} for sheet, tile in tiles],
            })  # fmt: skip
    return parts


def _cutting(component: Component, placed: Placed) -> str:
    side = placed.side
    if placed.territory:
        return "hexes"
    if side.panels or side.drawing.outline:
        return "standee" if side.panels else "shape"
    return "tokens" if component.is_small else "cards"
