"""Target `home`: PDFs for a desktop printer."""

import math

from pnp.output.pdf import pdf_file
from pnp.pipeline.assembly import assembly_document
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.staging import Stage


def write(job: Job, stage: Stage) -> list[Printout]:
    language, printouts = job.edition.language, []
    for stack in job.stacks:
        sides, title = job.sides_of(stack), f"{job.edition.title} · {job.words[stack.name]}"
        data = pdf_file(job.sheet_drawings(stack, "home"), title, language, duplex=sides)
        path = stage.write(job.file_stem(stack.name), ".pdf", data, "sheets", len(stack.pages))
        for number, page in enumerate(stack.pages, 1):
            for placed in page.placed:
                for side, box, turn in placed.sides:
                    stage.list_piece(side, path, number, box, turn, placed.tile and placed.tile.part)
        printouts.append(Printout(path, stack.pages[-1].sheet, sides, stack.name))
    for booklet, document in job.documents.items():
        data, pages = pdf_file(document.pages, document.title, language, document.bookmarks), len(document.pages)
        path = stage.write(
            job.file_stem(booklet.key), ".pdf", data, "rules" if booklet is job.edition.rules else "booklet", pages
        )
        two_sided = pages > 1 and job.printer.duplex in ("long", "short")
        printouts.append(
            Printout(path, math.ceil(pages / 2) if two_sided else pages, "long" if two_sided else "one", "rules")
        )
    assembly = assembly_document(job, printouts)
    stage.write(
        job.file_stem("assembly"),
        ".pdf",
        pdf_file(assembly.pages, assembly.title, language),
        "assembly",
        len(assembly.pages),
    )
    return printouts
