"""Target `home`: PDFs for a desktop printer."""

import math
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from pnp.core.forking import aside
from pnp.core.units import short
from pnp.documents.document import Document
from pnp.impose.booklet import booklet_sides
from pnp.impose.sheets import Stack
from pnp.impose.tiling import margin_that_fits
from pnp.model.game import Booklet
from pnp.output.pdf import PdfFile, pdf_file, write_pdf
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.paperwork.assembly import assembly_document
from pnp.pipeline.stage import Stage

# In mm. Hardly any printer prints nearer to the edge.
_NARROWEST_MARGIN = 3


class _Documents(NamedTuple):
    # The rulebook and booklets, then those that are folded.
    files: list[bytes]
    assembly: bytes
    assembly_pages: int


def write(job: Job, stage: Stage) -> list[Printout]:
    stacks = [stack for stack in job.stacks if not job.is_pictured(stack)]
    printouts = [_add_stack(job, stage, stack, stack.file_part) for stack in stacks]
    printouts += [_add_document(job, stage, booklet, document) for booklet, document in job.documents.items()]
    printouts += [_add_folded(job, stage, *pair) for pair in _folded(job).items()]
    with aside(partial(_unless_faulty, job, printouts), job.runtime.may_fork) as made_aside:
        for stack, printout in zip(stacks, printouts, strict=False):
            _write_sheets(job, stage, stack, stack.file_part, printout)
        files, assembly, pages = made_aside() or _documents(job, printouts)
    for printout, data in zip(printouts[len(stacks) :], files, strict=True):
        stage.path(printout.path).write_bytes(data)
    stage.write(job.file_stem("assembly"), ".pdf", assembly, "assembly", pages)
    job.notes += _margins_that_avoid_tiles(job, stacks)
    return printouts


def _margins_that_avoid_tiles(job: Job, stacks: list[Stack]) -> Iterator[str]:
    tiled = (placed.side for stack in stacks for page in stack.pages for placed in page.placed if placed.tile)
    for component, drawing in {side.component: side.drawing for side in tiled}.items():
        if (margin := margin_that_fits(drawing, job.printer)) >= _NARROWEST_MARGIN:
            yield (
                f"'{component}' is printed in tiles, to be glued. "
                f"With --margin {short(margin)}mm it fits a sheet, if your printer prints that near the edge"
            )


def _folded(job: Job) -> dict[Booklet, Document]:
    return job.documents_for("folded") if job.options.booklet else {}


def _add_document(job: Job, stage: Stage, booklet: Booklet, document: Document) -> Printout:
    path = stage.add(job.file_stem(booklet.key), ".pdf", job.role_of(booklet), pages := len(document.pages))
    two_sided = pages > 1 and job.printer.duplex in ("long", "short")
    return Printout(path, math.ceil(pages / 2) if two_sided else pages, "long" if two_sided else "one", "rules")


def _add_folded(job: Job, stage: Stage, booklet: Booklet, document: Document) -> Printout:
    path = stage.add(
        job.file_stem(f"{booklet.key}-folded"), ".pdf", "folded", sides := len(booklet_sides(document.pages))
    )
    return Printout(path, sides // 2, "short", "folded")


def _unless_faulty(job: Job, printouts: list[Printout]) -> _Documents | None:
    """For a fork, whose findings would be lost."""
    known, documents = job.piece_set.findings.count, _documents(job, printouts)
    return documents if job.piece_set.findings.count == known else None


def _documents(job: Job, printouts: list[Printout]) -> _Documents:
    language, assembly = job.edition.language, assembly_document(job, printouts)
    files = [pdf_file(one.pages, one.title, language, one.bookmarks) for one in job.documents.values()]
    files += [pdf_file(booklet_sides(one.pages), one.title, language, duplex="short") for one in _folded(job).values()]
    return _Documents(files, pdf_file(assembly.pages, assembly.title, language), len(assembly.pages))


def write_stack(job: Job, stage: Stage, stack: Stack, part: str, names: Mapping[str, str]) -> Printout:
    """Writes a stack as one PDF. `names` replaces the components' names in the margins."""
    _write_sheets(job, stage, stack, part, printout := _add_stack(job, stage, stack, part), names)
    return printout


def _add_stack(job: Job, stage: Stage, stack: Stack, part: str) -> Printout:
    path = stage.add(job.file_stem(part), ".pdf", "sheets", len(stack.pages))
    return Printout(path, stack.pages[-1].sheet, job.sides_of(stack), stack.name)


def _write_sheets(
    job: Job, stage: Stage, stack: Stack, part: str, printout: Printout, names: Mapping[str, str] | None = None
) -> None:
    title = f"{job.edition.title} · {job.words.get(part) or job.name_of(stack, part)}"
    with stage.path(printout.path).open("wb") as out:
        pages = job.sheets(stack, part, names)
        write_pdf(PdfFile(out, job.runtime), pages, title, job.edition.language, duplex=printout.sides)
    for number, page in enumerate(stack.pages, 1):
        for placed in page.placed:
            for side, box, turn in placed.sides:
                stage.list_piece(side, printout.path, number, box, turn, placed.tile and placed.tile.part)
