"""The page that says what to print, on what, and what to cut, fold or glue.

Its words are in templates/assembly.LANG.yaml.
"""

from collections import Counter
from typing import Any, NamedTuple

from pnp.core.units import ranges, short
from pnp.documents.document import Document
from pnp.impose.sheets import Batch, Placed, SheetPage, SheetStack
from pnp.model.game import Band, Component
from pnp.model.where import key_of
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.papers import paper_name
from pnp.pipeline.paperwork.assembly_text import assembly_manuscript
from pnp.pipeline.paperwork.stock_documents import page_language, stock_page
from pnp.pipeline.print_runs import PrintRun, print_runs

# More tokens than this are too many to glue to a second layer one by one.
_FEW_TOKENS = 40


class _OnSheet(NamedTuple):
    """A placed side, with the number of its sheet."""

    sheet: int
    placed: Placed


def assembly_document(job: Job, printouts: list[Printout]) -> Document:
    files = _files(job, printouts)
    parts = _parts(job)
    packs = [_first_pack(job, band) for band in job.edition.bands]
    facts = {
        "title": job.edition.title,
        "is_draft": job.options.draft,
        "is_selection": job.is_selection,
        "files": files,
        "parts": parts,
        "needs": _needs(job, files, parts),
        "packs": [pack for pack in packs if pack],
        "paper": paper_name(job.options.papers[0]),
        "marks": job.options.marks,
        "take_out": _take_out(job),
        "cutter": _cutter(job),
        "trial": _trial_sheet(job),
    }
    language = page_language(job, "assembly", "yaml")
    return stock_page(job, "assembly", assembly_manuscript(facts, language, job.piece_set))


def _needs(job: Job, files: list[dict[str, Any]], parts: list[dict[str, Any]]) -> dict[str, Any]:
    """Says what is needed besides paper."""
    has_folded_sheets = any(file["sides"] == "fold" for file in files)
    return {
        "scissors": any(part["work"] != "page" and not part["by_machine"] for part in parts),
        "ruler": any(part["folding"] for part in parts),
        "glue": has_folded_sheets or any(map(_is_glued, parts)),
        "blank_dice": [part for part in parts if part["is_sticker"]],
        "loose_parts": _loose_parts(job),
    }


def _is_glued(part: dict[str, Any]) -> bool:
    has_tabs = part["folding"] and part["folding"]["sketch"]["tabs"]
    return bool(has_tabs or part["tiles"] or part["glue_back"] or part["takes_second_layer"])


def _pdf_of(job: Job, part: str) -> str:
    return f"{job.file_stem(part)}.pdf"


def _runs_of(job: Job, stack: SheetStack) -> list[PrintRun[SheetPage]]:
    return print_runs(stack.pages, stack.file_part, job.sides_of(stack))


def _components_on(job: Job, stack: SheetStack) -> list[Component]:
    keys = dict.fromkeys(placed.side.component for page in stack.fronts for placed in page.placed)
    return [job.edition.components[key] for key in keys]


def _files(job: Job, printouts: list[Printout]) -> list[dict[str, Any]]:
    """Describes the files to print. If every component in one states its stock, that replaces the usual advice."""
    components: dict[str, list[Component]] = {}
    for stack in job.stacks:
        components |= {_pdf_of(job, run.file_part): _components_on(job, stack) for run in _runs_of(job, stack)}
    booklets = {}
    for booklet in job.edition.booklets:
        for ending in ("", "-folded", "-folded-fronts", "-folded-backs"):
            booklets[_pdf_of(job, booklet.key + ending)] = booklet
    files = []
    for printout in printouts:
        in_file = components.get(printout.path, [])
        stocks = list(dict.fromkeys(component.stock for component in in_file))
        booklet_in_file = booklets.get(printout.path)
        facts = {
            "stocks": stocks if all(stocks) else [],
            "is_stickers": any(component.die == "stickers" for component in in_file),
            "name": booklet_in_file.name if booklet_in_file else "",
            "is_optional": bool(booklet_in_file and booklet_in_file.is_optional),
        }
        files.append(printout._asdict() | facts)
    return files


def _loose_parts(job: Job) -> list[dict[str, Any]]:
    """Lists what the game needs that isn't printed. Whoever prints a selection has those already."""
    if job.is_selection:
        return []
    return [
        {"name": part.component.name, "count": part.pieces, "stock": part.component.stock} for part in job.loose_parts
    ]


def _first_pack(job: Job, band: Band) -> dict[str, Any] | None:
    """Says which pages to print for only the first of a band's packs, if that saves any."""
    if job.is_selection:
        return None
    labels: dict[tuple[str, str], str] = {}
    for component, items in job.picked.items():
        if component.key in band.components:
            labels |= {(component.key, item.id): key_of(item.fields[band.per]) for item in items}
    first_label = next(iter(labels.values()), None)
    later_items = {design for design, label in labels.items() if label != first_label}
    files = []
    for stack in job.stacks:
        sheets = set()
        for page in stack.fronts:
            if any((placed.side.component, placed.side.item) not in later_items for placed in page.placed):
                sheets.add(page.sheet)
        if 0 < len(sheets) < stack.sheet_count and not job.is_pictured(stack):
            for run in _runs_of(job, stack):
                pages = [number for number, page in enumerate(run.pages, 1) if page.sheet in sheets]
                files.append({"path": _pdf_of(job, run.file_part), "pages": ranges(pages), "sheets": len(sheets)})
    return {"name": band.name, "count": len(set(labels.values())), "files": files} if files else None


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
        if stack.name not in ("cards", "large") or job.is_pictured(stack) or job.printer.is_turned_by_hand:
            continue
        for number, page in enumerate(stack.pages, 1):
            if page.is_back and page.placed:
                return {"file": _pdf_of(job, stack.file_part), "front": number - 1, "back": number}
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
    size = component.size or drawing.size
    sheets = {place.sheet for place in places}
    prints_backs = batch.has_backs and any(panel.side.is_back for place in places for panel in place.placed.sides)
    return {
        "key": component.key,
        "item": first.side.item,
        "name": component.name,
        "stock": component.stock,
        "count": len(batch.pieces),
        "width": drawing.width,
        "height": drawing.height,
        "size": f"{short(size.width, 1)}\u00a0×\u00a0{short(size.height, 1)}",
        "file": _runs_of(job, stack)[0].file_part + ("-NNN.png" if job.is_pictured(stack) else ".pdf"),
        "by_machine": bool(stack.printer),
        "sheets": ranges(sorted(sheets)),
        "is_on_several": len(sheets) > 1,
        "work": _kind_of_work(component, first),
        "folding": _folding(component, first),
        "is_sticker": component.die == "stickers" and not component.is_coin,
        "is_coin": component.is_coin,
        "is_duplex": stack.two_sided and prints_backs and not first.side.panels,
        "takes_sleeves": component.kind == "card" and not (component.stock or component.folds or component.die),
        "takes_second_layer": _takes_second_layer(component, batch) and not stack.printer,
        "glue_back": job.sides_of(stack) == "one" and prints_backs and not first.side.panels,
        "lost_back": batch.has_backs and not prints_backs,
        "tiles_share": any(len(page.placed) > 1 for page in stack.pages if page.sheet in sheets),
        "tiles": _tiles_of_first_side(places),
    }


def _takes_second_layer(component: Component, batch: Batch) -> bool:
    """Says whether the pieces are a few plain tokens. Those with backs are turned over or shuffled, and stay thin."""
    is_plain_token = component.kind == "token" and not (component.stock or component.folds or component.die)
    return is_plain_token and not batch.has_backs and len(batch.pieces) <= _FEW_TOKENS


def _tiles_of_first_side(places: list[_OnSheet]) -> list[dict[str, Any]]:
    first = places[0].placed.side
    tiles = []
    for sheet, placed in places:
        if placed.tile and placed.side.identity == first.identity and placed.side.side == first.side:
            tiles.append({"sheet": sheet, "box": list(placed.tile.visible)})
    return tiles


def _kind_of_work(component: Component, placed: Placed) -> str:
    """Names the way in which the component is cut out."""
    if component.size is None:
        return "page"
    if placed.tile:
        return "tiles"
    if placed.territory:
        return "hexes"
    return "shape" if placed.side.drawing.outline else "marks"


def _folding(component: Component, placed: Placed) -> dict[str, Any] | None:
    """Names the steps by which the component is folded, with their picture. Returns None if it stays flat."""
    drawing = placed.side.drawing
    if not drawing.creases:
        return None
    # Imported here, since most games have nothing to fold.
    from pnp.pipeline.paperwork import sketches

    if component.kind == "die":
        return {"steps": "die", "sketch": sketches.die(drawing)}
    if component.kind == "standee":
        return {"steps": "standee", "sketch": sketches.standee(drawing, placed.side.panels[0].box.height)}
    return {"steps": "folds", "sketch": sketches.folded_piece(drawing)}
