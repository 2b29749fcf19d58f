"""Pictures for a shop's page or a forum post, besides the fan of cards."""

from pnp.core.units import MM_PER_INCH
from pnp.graphics.drawing import Drawing
from pnp.layout.table_picture import table_picture
from pnp.output.raster import piece_pictures, png_file
from pnp.pipeline.job import Job

_LONGEST_SIDE_IN_PIXELS = 1600


def shop_pictures(job: Job) -> dict[str, bytes]:
    """Returns PNG files by name: the cover, the table set up, and each board."""
    drawings = {}
    cover = _cover_of(job)
    if cover:
        drawings["cover"] = cover
    if job.edition.set_up:
        drawings["table"] = table_picture(job.piece_set, job.edition.set_up)
    for component, batch in job.on_table.items():
        if component.kind in ("grid", "board"):
            name = "board" if component.key == "board" else f"board-{component.key}"
            drawings[name] = batch.first_face
    return {f"{job.file_stem(name)}.png": _picture(drawing) for name, drawing in drawings.items()}


def _cover_of(job: Job) -> Drawing | None:
    """Returns the rulebook's first page, if there is a rulebook."""
    rules = job.edition.rules
    return job.documents[rules].pages[0] if rules and rules in job.documents else None


def _picture(drawing: Drawing) -> bytes:
    dpi = _LONGEST_SIDE_IN_PIXELS / drawing.size.longer * MM_PER_INCH
    (picture,) = piece_pictures([drawing], dpi)
    return png_file(picture, dpi)
