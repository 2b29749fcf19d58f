"""Target `screentop`: grids of faces and backs, to upload to Screentop.gg as assets."""

import math
from collections.abc import Iterator
from typing import Any

from pnp.core.units import MM_PER_INCH
from pnp.impose.sheets import Batch, Side
from pnp.output.raster import piece_pictures, png_file
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.picture_grids import MOST_PIXELS, GridWriter, back_count, blank_side, designs, finest_dpi
from pnp.pipeline.stage import Stage, safe_name
from pnp.pipeline.tabletop import tabletop_of

# Rather than fall below this, a component is divided among more grids.
_LEAST_DPI = 150


def write(job: Job, stage: Stage) -> list[Printout]:
    """Writes the grids, which it lists in the manifest, and the set-up without its pieces."""
    stage.manifest["grids"] = []
    for done, batch in enumerate(job.on_table.values(), 1):
        writer = GridWriter(stage, blank_side(batch), job.options.dpi, is_clear=True)
        stage.manifest["grids"] += _write_grids(batch, writer)
        job.progress("screentop", done, len(job.on_table))
    picture = tabletop_of(job).picture
    if picture:
        dpi = min(job.options.dpi, finest_dpi(picture))
        (pixels,) = piece_pictures([picture], dpi)
        stage.write("table", ".png", png_file(pixels, dpi), "table")
    return []


def _write_grids(batch: Batch, writer: GridWriter) -> Iterator[dict[str, Any]]:
    """Writes a component's grids, and yields the manifest's row for each."""
    size = writer.blank.size
    longest_grid = MOST_PIXELS * MM_PER_INCH / _LEAST_DPI
    most_columns = max(1, int(longest_grid / size.width))
    most_rows = max(1, int(longest_grid / size.height))
    per_grid = most_columns * most_rows
    all_designs = designs(batch)
    has_one_back = back_count(batch) == 1
    for number, start in enumerate(range(0, len(all_designs), per_grid), 1):
        in_grid = all_designs[start : start + per_grid]
        yield _write_grid(writer, batch.component, f"{number}-faces", "face", [design.faces for design in in_grid])
        if not has_one_back:
            yield _write_grid(writer, batch.component, f"{number}-backs", "back", [design.backs for design in in_grid])
    if has_one_back and batch.has_backs:
        yield _write_grid(writer, batch.component, "back", "back", [batch.backs])


def _write_grid(writer: GridWriter, component: str, name: str, side: str, cells: list[list[Side]]) -> dict[str, Any]:
    size = writer.blank.size
    count = len(cells)

    def longer_side(columns: int) -> float:
        return max(columns * size.width, math.ceil(count / columns) * size.height)

    # The squarest grid leaves a cell the most pixels.
    columns = min(range(1, count + 1), key=longer_side)
    rows = math.ceil(count / columns)
    stem = f"{safe_name(component)}-{name}-rows{rows}-columns{columns}-count{count}"
    return {
        "file": writer.write(stem, cells, columns, rows),
        "component": component,
        "side": side,
        "rows": rows,
        "columns": columns,
        "count": count,
        "size": [round(length, 3) for length in size],
        "copies": [len(sides) for sides in cells],
    }
