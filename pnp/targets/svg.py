"""Target `svg`: each distinct side, each sheet and each page of the documents."""

from pnp.output.svg import SvgWriter
from pnp.pipeline.job import Job, Printout, piece_names
from pnp.pipeline.stage import Stage, safe_name


def write(job: Job, stage: Stage) -> list[Printout]:
    writer, title = SvgWriter(job.runtime), job.edition.title
    named, components = piece_names(job.batches, job.names.file_name), job.edition.components
    files = writer.files((first.drawing, f"{title} · {components[first.component].name}") for _, (first, *_) in named)
    for done, (data, (name, sides)) in enumerate(zip(files, named, strict=True), 1):
        path = stage.write(name, ".svg", data, "piece")
        for side in sides:
            stage.list_piece(side, path, 1, side.drawing.box)
        job.progress("svg pieces", done, len(named))
    for stack in job.stacks:
        for page, drawing in zip(stack.pages, job.sheet_drawings(stack, "svg sheets"), strict=True):
            if page.placed:
                name = f"sheets/{safe_name(stack.file_part)}-{page.sheet:03}" + ("-back" if page.is_back else "")
                stage.write(name, ".svg", writer.file(drawing, f"{title} · {job.words[stack.name]}"), "sheets")
    for booklet, document in job.documents.items():
        for number, drawing in enumerate(document.pages, 1):
            data = writer.file(drawing, document.title)
            stage.write(f"rules/{safe_name(booklet.key)}-{number:02}", ".svg", data, job.role_of(booklet))
    return []
