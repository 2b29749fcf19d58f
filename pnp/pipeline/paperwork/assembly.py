"""The page that says what to print, on what, and what to cut, fold or glue. Its words are in templates/."""

from collections import Counter
from typing import Any, NamedTuple

from pnp.core.units import ranges, short
from pnp.documents.document import Document
from pnp.impose.sheets import Batch, Placed, SheetStack
from pnp.model.game import Component
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.papers import paper_name
from pnp.pipeline.paperwork.stock_documents import stock_document


class _OnSheet(NamedTuple):
    """A placed side, with the number of its sheet."""

    sheet: int
    placed: Placed


def assembly_document(job: Job, printouts: list[Printout]) -> Document:
    scope = {
        "files": _files(job, printouts),
        "parts": _parts(job),
        "paper": paper_name(job.options.paper),
        "take_out": _take_out(job),
        "cutter": _cutter(job),
        "trial": _trial_sheet(job),
    }
    return stock_document(job, "assembly", scope)


def _files(job: Job, printouts: list[Printout]) -> list[dict[str, Any]]:
    """Describes the files to print. One that a component has to itself is printed on that component's stock."""
    stocks = {}
    for stack in job.stacks:
        if stack.owner:
            stocks[f"{job.file_stem(stack.file_part)}.pdf"] = job.edition.components[stack.owner].stock
    return [printout._asdict() | {"stock": stocks.get(printout.path, "")} for printout in printouts]


def _take_out(job: Job) -> list[tuple[tuple[str, str], int]]:
    """Counts the old pieces that a reprint replaces, by the names of their component and item."""
    counts: Counter[tuple[str, str]] = Counter()
    for row in job.take_out or ():
        component = job.edition.components.get(row["component"])
        component_name = component.name if component else row["component"]
        counts[component_name, row["label"] or row["item"]] += 1
    return list(counts.items())


def _trial_sheet(job: Job) -> dict[str, Any] | None:
    """Finds the first sheet of pieces that has something on its back, to test a printer with."""
    for stack in job.stacks:
        if stack.name not in ("cards", "large") or job.is_pictured(stack):
            continue
        for number, page in enumerate(stack.pages, 1):
            if page.is_back and page.placed:
                return {"file": f"{job.file_stem(stack.file_part)}.pdf", "front": number - 1, "back": number}
    return None


def _cutter(job: Job) -> dict[str, Any] | None:
    """Describes the cutting machine and its marks, if there is one."""
    cutter = job.options.cutting_machine
    if not cutter:
        return None
    facts = {
        "name": cutter.name,
        "folder": job.options.folder_name("cut"),
        "rows": [row for stack in job.stacks for row in _machine_rows(job, stack)],
        "marks": 0,
    }
    if cutter.marks:
        facts["marks"] = len(cutter.marks.corners)
        facts["inset"] = short(cutter.marks.inset)
        facts["thickness"] = short(cutter.marks.thickness)
        facts["arm"] = short(cutter.marks.arm)
    return facts


def _machine_rows(job: Job, stack: SheetStack) -> list[dict[str, Any]]:
    """Says where the cuts lie, for software that moves or scales what it opens. Sheets that are alike share a row."""
    if not (stack.printer and stack.printer.bed):
        return []
    sheets_by_extent: dict[tuple[str, ...], list[int]] = {}
    for page in stack.fronts:
        lengths = tuple(short(length, 2) for length in page.extent)
        sheets_by_extent.setdefault(lengths, []).append(page.sheet)
    file = job.file_stem(stack.file_part)
    return [
        {"file": file, "sheets": ranges(sheets), "x": x, "y": y, "width": width, "height": height}
        for (x, y, width, height), sheets in sheets_by_extent.items()
    ]


def _parts(job: Job) -> list[dict[str, Any]]:
    """Describes each component in each file that has it."""
    parts = []
    for stack in job.stacks:
        by_component: dict[str, list[_OnSheet]] = {}
        for page in stack.pages:
            for placed in page.placed:
                by_component.setdefault(placed.side.component, []).append(_OnSheet(page.sheet, placed))
        for component, batch in zip(job.picked, job.batches, strict=True):
            if component.key in by_component:
                parts.append(_part(job, stack, component, batch, by_component[component.key]))
    return parts


def _part(job: Job, stack: SheetStack, component: Component, batch: Batch, places: list[_OnSheet]) -> dict[str, Any]:
    first = places[0].placed
    drawing = first.sides[0].side.drawing
    sheets = {place.sheet for place in places}
    prints_backs = any(panel.side.is_back for place in places for panel in place.placed.sides)
    return {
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
        "sheets": ranges(sorted(sheets)),
        "is_on_several": len(sheets) > 1,
        "work": _kind_of_work(component, first),
        "glue_back": job.sides_of(stack) == "one" and prints_backs and not first.side.panels,
        "lost_back": batch.has_backs and not prints_backs,
        "tiles_share": any(len(page.placed) > 1 for page in stack.pages if page.sheet in sheets),
        "tiles": _tiles_of_first_side(places),
    }


def _tiles_of_first_side(places: list[_OnSheet]) -> list[dict[str, Any]]:
    first = places[0].placed.side
    tiles = []
    for sheet, placed in places:
        if placed.tile and placed.side.identity == first.identity and placed.side.side == first.side:
            tiles.append({"sheet": sheet, "box": list(placed.tile.visible)})
    return tiles


def _kind_of_work(component: Component, placed: Placed) -> str:
    """Names the instructions that the page gives for the component."""
    if component.size is None:
        return "page"
    if placed.tile:
        return "tiles"
    if placed.territory:
        return "hexes"
    if placed.side.panels:
        return "standee"
    if placed.side.drawing.outline:
        return "shape"
    return "tokens" if component.is_small else "cards"
