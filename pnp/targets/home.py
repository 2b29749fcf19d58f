"""Target `home`: PDFs for a desktop printer."""

import math
from collections.abc import Iterator, Mapping

from pnp.core.records import replace
from pnp.core.units import short
from pnp.documents.document import Document
from pnp.graphics.drawing import Drawing
from pnp.impose.booklet import booklet_sides
from pnp.impose.sheets import SheetStack
from pnp.impose.tiling import margin_that_fits
from pnp.model.game import Booklet
from pnp.output.pdf import PdfFile, pdf_file, write_pdf
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.paperwork.assembly import assembly_document
from pnp.pipeline.print_runs import print_runs
from pnp.pipeline.stage import Stage

# In mm. Hardly any printer prints nearer to the edge.
_NARROWEST_MARGIN = 3


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the sheets, the books, and the assembly page that says how to print them."""
    stacks = [stack for stack in job.stacks if not job.is_pictured(stack)]
    printouts = []
    for stack in stacks:
        printouts += write_stack(job, stage, stack, stack.file_part)
    for booklet, document in job.documents.items():
        printouts.append(_write_document(job, stage, booklet, document))
    if job.options.booklet:
        for booklet, document in job.documents_for("folded").items():
            printouts += _write_folded(job, stage, booklet, document)
    write_assembly(job, stage, assembly_document(job, printouts))
    if job.changes is not None:
        _write_changes(job, stage)
    for stack in job.all_stacks:
        if not stack.is_in_box and not job.is_pictured(stack):
            printouts += write_stack(job, stage, stack, stack.file_part)
    job.notes += _margins_that_avoid_tiles(job, stacks)
    return printouts


def write_stack(
    job: Job, stage: Stage, stack: SheetStack, part: str, names: Mapping[str, str] | None = None
) -> list[Printout]:
    """Writes a stack as one PDF, or as two if it is turned by hand. `names` replaces the names in the margins."""
    title = f"{job.edition.title} · {job.words.get(part) or job.name_of(stack, part)}"
    printouts = []
    for run in print_runs(stack.pages, part, job.sides_of(stack)):
        path = stage.add(job.file_stem(run.file_part), ".pdf", "sheets", len(run.pages))
        with stage.open(path) as out:
            pages = job.sheet_drawings(replace(stack, pages=list(run.pages)), run.file_part, names)
            write_pdf(PdfFile(out, job.runtime), pages, title, job.edition.language, duplex=run.sides)
        for number, page in enumerate(run.pages, 1):
            for placed in page.placed:
                stage.list_placed(placed, path, number)
        printouts.append(Printout(path, stack.sheet_count, run.sides, stack.name))
    return printouts


def _write_changes(job: Job, stage: Stage) -> None:
    from pnp.pipeline.paperwork.changes_page import changes_document

    document = changes_document(job)
    data = pdf_file(document.pages, document.title, job.edition.language)
    stage.write(job.file_stem("changes"), ".pdf", data, "changes", len(document.pages))


def write_assembly(job: Job, stage: Stage, document: Document) -> None:
    data = pdf_file(document.pages, document.title, job.edition.language)
    stage.write(job.file_stem("assembly"), ".pdf", data, "assembly", len(document.pages))


def _write_document(job: Job, stage: Stage, booklet: Booklet, document: Document) -> Printout:
    page_count = len(document.pages)
    data = pdf_file(document.pages, document.title, job.edition.language, document.bookmarks, links=document.links)
    path = stage.write(job.file_stem(booklet.key), ".pdf", data, job.role_of(booklet), page_count)
    if page_count > 1 and job.options.duplex in ("long", "short"):
        return Printout(path, math.ceil(page_count / 2), "long", "rules")
    return Printout(path, page_count, "one", "rules")


def _write_folded(job: Job, stage: Stage, booklet: Booklet, document: Document) -> list[Printout]:
    pages = booklet_sides(document.pages, document.is_rtl)
    sides = "manual" if job.printer.is_turned_by_hand else "short"
    printouts = []
    for run in print_runs(pages, f"{booklet.key}-folded", sides):
        data = pdf_file(run.pages, document.title, job.edition.language, duplex=run.sides)
        path = stage.write(job.file_stem(run.file_part), ".pdf", data, "folded", len(run.pages))
        printouts.append(Printout(path, len(pages) // 2, run.sides, "folded"))
    return printouts


def _margins_that_avoid_tiles(job: Job, stacks: list[SheetStack]) -> Iterator[str]:
    """Yields a note for each tiled component that a narrower margin would let onto one sheet."""
    tiled: dict[str, Drawing] = {}
    for stack in stacks:
        for page in stack.pages:
            tiled |= {placed.side.component: placed.side.drawing for placed in page.placed if placed.tile}
    for component, drawing in tiled.items():
        margin = margin_that_fits(drawing, job.printer)
        if margin >= _NARROWEST_MARGIN:
            yield (
                f"'{component}' is printed in tiles, to be glued. "
                f"With --margin {short(margin)}mm it fits a sheet, if your printer prints that near the edge"
            )
