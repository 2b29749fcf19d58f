"""Target `screentop`: grids of faces and backs, to upload to Screentop.gg as assets."""

import math
from collections.abc import Iterator
from typing import Any

from pnp.impose.sheets import Batch, Side
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.picture_grids import MOST_PIXELS, GridWriter, back_count, blank_side, designs
from pnp.pipeline.stage import Stage, safe_name

# Rather than fall below this, a component is divided among more grids.
_LEAST_DPI = 150


def write(job: Job, stage: Stage) -> list[Printout]:
    stage.manifest["grids"] = []
    for done, batch in enumerate(job.batches, 1):
        if batch.pieces:
            stage.manifest["grids"] += _written(batch, GridWriter(stage, blank_side(batch), job.options.dpi, 0, True))
        job.progress("screentop", done, len(job.batches))
    return []


def _written(batch: Batch, writer: GridWriter) -> Iterator[dict[str, Any]]:
    """Writes a component's grids, and gives the manifest's row for each."""
    component, size = batch.pieces[0].face.component, writer.blank.box[2:]
    across, down = (max(1, int(MOST_PIXELS * 25.4 / _LEAST_DPI / side)) for side in size)

    def grid(name: str, side: str, cells: list[list[Side]]) -> dict[str, Any]:
        count = len(cells)
        # The shape that leaves a cell the most pixels.
        columns = min(range(1, count + 1), key=lambda n: max(n * size[0], math.ceil(count / n) * size[1]))
        rows = math.ceil(count / columns)
        path = writer.write(
            f"{safe_name(component)}-{name}-rows{rows}-columns{columns}-count{count}", cells, columns, rows
        )
        form = {"rows": rows, "columns": columns, "count": count, "size": [round(length, 3) for length in size]}
        return {"file": path, "component": component, "side": side, **form, "copies": [*map(len, cells)]}

    alike, has_one_back = designs(batch), back_count(batch) == 1
    for number, start in enumerate(range(0, len(alike), across * down), 1):
        part = alike[start : start + across * down]
        yield grid(f"{number}-faces", "face", [[piece.face for piece in same] for same in part])
        if not has_one_back:
            yield grid(f"{number}-backs", "back", [[piece.back for piece in same if piece.back] for same in part])
    if has_one_back and batch.has_backs:
        yield grid("back", "back", [[piece.back for piece in batch.pieces if piece.back]])
