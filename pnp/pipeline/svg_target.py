"""Target `svg`: each distinct side, each sheet and each page of the documents."""

from collections import Counter

from pnp.output.svg import SvgWriter
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.staging import Stage, safe_name


def write(job: Job, stage: Stage) -> list[Printout]:
    writer, title = SvgWriter(), job.edition.title
    sides = [side for batch in job.batches for piece in batch.pieces for side in piece if side]
    looks = Counter(key[:2] for key in {(side.component, side.side, side.drawing.look) for side in sides})
    files: dict[str, str] = {}
    for done, side in enumerate(sides, 1):
        if side.drawing.look not in files:
            # A back that all share is not named after the first item.
            name = (
                "back"
                if side.side == "back" and looks[side.component, "back"] == 1
                else f"{safe_name(side.item)}-{side.side}"
            )
            data = writer.file(side.drawing, f"{title} · {job.edition.components[side.component].name}")
            files[side.drawing.look] = stage.write(f"pieces/{safe_name(side.component)}/{name}", ".svg", data, "piece")
        stage.list_piece(side, files[side.drawing.look], 1, side.drawing.box)
        job.progress("svg pieces", done, len(sides))
    for stack in job.stacks:
        for page, drawing in zip(stack.pages, job.sheet_drawings(stack, "svg sheets"), strict=True):
            if page.placed:
                name = f"sheets/{stack.name}-{page.sheet:03}" + ("-back" if page.is_back else "")
                stage.write(name, ".svg", writer.file(drawing, f"{title} · {job.words[stack.name]}"), "sheets")
    for booklet, document in job.documents.items():
        role = "rules" if booklet is job.edition.rules else "booklet"
        for number, drawing in enumerate(document.pages, 1):
            stage.write(
                f"rules/{safe_name(booklet.key)}-{number:02}", ".svg", writer.file(drawing, document.title), role
            )
    return []
