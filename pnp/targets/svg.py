"""Target `svg`: each distinct side, each sheet and each page of the documents."""

from pnp.graphics.folds import with_crease_marks
from pnp.output.svg import SvgWriter
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.piece_files import named_looks
from pnp.pipeline.stage import Stage, safe_name


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the files, with one writer, which then draws each piece only once."""
    writer = SvgWriter(job.runtime)
    _write_pieces(job, stage, writer)
    _write_sheets(job, stage, writer)
    _write_documents(job, stage, writer)
    return []


def _write_pieces(job: Job, stage: Stage, writer: SvgWriter) -> None:
    looks = named_looks(job.batches, job.names.file_name)
    titles = {key: f"{job.edition.title} · {component.name}" for key, component in job.edition.components.items()}
    files = writer.files((with_crease_marks(look.drawing), titles[look.sides[0].component]) for look in looks)
    for done, (data, look) in enumerate(zip(files, looks, strict=True), 1):
        path = stage.write(look.name, ".svg", data, "piece")
        for side in look.sides:
            stage.list_piece(side, path, 1, side.drawing.box)
        job.progress("svg pieces", done, len(looks))


def _write_sheets(job: Job, stage: Stage, writer: SvgWriter) -> None:
    for stack in job.all_stacks:
        title = f"{job.edition.title} · {job.words[stack.name]}"
        for page, drawing in zip(stack.pages, job.sheet_drawings(stack, "svg sheets"), strict=True):
            if page.placed:
                ending = "-back" if page.is_back else ""
                name = f"sheets/{safe_name(stack.file_part)}-{page.sheet:03}{ending}"
                stage.write(name, ".svg", writer.file(drawing, title), "sheets")


def _write_documents(job: Job, stage: Stage, writer: SvgWriter) -> None:
    for booklet, document in job.documents.items():
        for number, drawing in enumerate(document.pages, 1):
            data = writer.file(drawing, document.title)
            stage.write(f"rules/{safe_name(booklet.key)}-{number:02}", ".svg", data, job.role_of(booklet))
