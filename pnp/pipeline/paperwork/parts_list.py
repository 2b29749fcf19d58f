"""parts.csv: all that is in the box, a row for each part, for a factory to quote from."""

import csv
import io
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pnp.core.formula_guard import guarded
from pnp.core.units import short
from pnp.graphics.geometry import Size
from pnp.pipeline.job import Job, LoosePart
from pnp.pipeline.paperwork.ticket import TicketEntry, shape_name


class _PartRow(NamedTuple):
    """The fields are the file's columns."""

    part: str
    name: str
    kind: str
    # In one copy of the game.
    quantity: int
    width_mm: str = ""
    height_mm: str = ""
    depth_mm: str = ""
    shape: str = ""
    printed_sides: int = 0
    pages: int | str = ""
    stock: str = ""
    file: str = ""
    die: str = ""


def parts_list(job: Job, entries: Sequence[TicketEntry], books: Sequence[Mapping[str, Any]], box: Any) -> bytes:
    """Returns the file. `books` and `box` are as the job ticket has them."""
    rows = [_printed_row(entry) for entry in entries]
    rows += [_loose_row(part) for part in job.loose_parts]
    for book in books:
        row = _PartRow(book["key"], book["name"], "book", 1, *_lengths(book["trim"]))
        rows.append(row._replace(printed_sides=2, pages=book["pages"], file=book["file"]))
    for half in box["halves"] if box else ():
        row = _PartRow(f"box-{half['name']}", half["name"], "box", 1, *_lengths(half["inside_size"]))
        rows.append(row._replace(printed_sides=1, file=half["file"], die=half["die"]))
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_PartRow._fields)
    writer.writerows([guarded(str(cell)) for cell in row] for row in rows)
    # Without the mark at its start, Excel would misread any letter that isn't English.
    return text.getvalue().encode("utf-8-sig")


def _lengths(size: Sequence[float] | None) -> list[Any]:
    return [short(length, 2) for length in size or ()]


def _printed_row(entry: TicketEntry) -> _PartRow:
    component = entry.component
    size: Size = component.size or entry.size
    row = _PartRow(component.key, component.name, entry.kind, entry.pieces, *_lengths(size))
    is_cube = component.kind == "die"
    return row._replace(
        depth_mm=row.width_mm if is_cube else "",
        shape="cube" if is_cube else shape_name(component),
        printed_sides=1 if entry.first_with_back is None else 2,
        stock=component.stock,
        file=entry.file,
        die=entry.die,
    )


def _loose_row(part: LoosePart) -> _PartRow:
    component = part.component
    row = _PartRow(component.key, component.name, "not printed", part.pieces, *_lengths(component.size))
    return row._replace(shape=shape_name(component) if component.size else "", stock=component.stock)
