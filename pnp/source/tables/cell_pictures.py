"""Pictures that lie on a sheet's cells become those cells' values, by names such as cards.xlsx#xl/media/image1.png."""

from pnp.core.findings import Problem
from pnp.source.tables.columns import Column
from pnp.source.tables.sheets import Row, Worksheet

# The field for pictures that lie beside the named columns, or over words.
_OWN_FIELD = "picture"


def put_pictures(sheet: Worksheet, columns: list[Column], rows: list[Row]) -> None:
    """Puts each picture's name into its row, adding a column if need be. Pictures outside the rows are ignored."""
    if not sheet.pictures:
        return
    cells_of = dict(rows)
    index_of = {column.at: index for index, column in enumerate(columns)}
    placed: dict[tuple[int, int], str] = {}
    beside: dict[int, str] = {}
    for line, column, part in sheet.pictures:
        if line not in cells_of:
            continue
        name = f"{sheet.file}#{part}"
        if placed.get((line, column), name) != name:
            message = f"two pictures lie on {sheet.cell_name(line, column)}"
            raise Problem("table", message, "Move each picture into its own row.", sheet.place(line))
        if column in index_of and not cells_of[line][index_of[column]]:
            cells_of[line][index_of[column]] = placed[line, column] = name
        else:
            beside.setdefault(line, name)
    # One picture beside a long table is a sketch or a logo.
    if len(beside) >= min(2, len(rows)) and all(column.field != _OWN_FIELD for column in columns):
        columns.append(Column(max(index_of) + 1, _OWN_FIELD, ""))
        for line, cells in rows:
            cells.append(beside.get(line, ""))
