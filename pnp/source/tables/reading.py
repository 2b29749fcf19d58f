"""A table's file as a list of located rows."""

from itertools import repeat

from pnp.core import limits
from pnp.core.findings import Findings, Place, SettingsPath
from pnp.source.folder import Folder
from pnp.source.json_file import parse_json_items
from pnp.source.tables.cell_pictures import put_pictures
from pnp.source.tables.columns import (
    Column,
    cells_under,
    check_unnamed_cells,
    clear_covered_cells,
    fill_merged_cells,
    named_columns,
)
from pnp.source.tables.delimited import as_delimited, delimited_sheet
from pnp.source.tables.headers import find_header
from pnp.source.tables.options import Labels, Questions, TableOptions
from pnp.source.tables.other_rows import item_rows
from pnp.source.tables.sheets import FAILED_FORMULA, MOST_ROWS, Row, Shown, Worksheet, and_more
from pnp.source.tables.typed_numbers import columns_of_typed_numbers, read_typed_numbers
from pnp.source.values import (
    Answer,
    Decimal,
    Map,
    Scalar,
    Seq,
    ShownText,
    Translations,
    Whole,
    answer,
    number,
    scalar,
    styled,
)

WORKBOOK_SUFFIXES = (".xlsx", ".xlsm", ".ods")
TABLE_SUFFIXES = (".csv", ".tsv", *WORKBOOK_SUFFIXES, ".json")
# Spreadsheets that pnp can't read, and what to do with them.
OTHER_SPREADSHEETS = (".xls", ".xlsb", ".numbers", ".gsheet", ".fods")
SAVE_AS_XLSX = "Open it in its own program, and save or export it as XLSX."


class PlainRow(Map):
    """A row that has no translations, and whose cells depend on no other row."""

    __slots__ = ()


class TableRows(Seq):
    """The rows as mappings. Its place is the header's."""

    def __init__(self, place: Place) -> None:
        super().__init__(place)
        self.hidden_fields: list[str] = []
        # Its rows by a hash of each, for the next reading of the file to take those that haven't changed.
        self.reusable: dict[int, PlainRow] = {}


def read_table(
    folder: Folder,
    name: str,
    languages: tuple[str, ...],
    options: TableOptions,
    findings: Findings,
    translates: bool = True,
    earlier: object = None,
    path: SettingsPath = (),
    shares_settings: bool = False,
) -> Seq:
    """Returns the file's rows: a TableRows, or for JSON a plain list.

    Unless it `translates`, columns such as text.en stay fields of their own. `path` leads to its settings in game.yaml.
    If it `shares_settings` with other files, its encoding can't go there.
    """
    questions = Questions(findings, path)
    if name.lower().endswith(WORKBOOK_SUFFIXES):
        from pnp.source.tables.workbooks import workbook_sheet

        sheet = workbook_sheet(folder.read_bytes(name), name, options.sheet, languages[0], questions)
    else:
        source = folder.read_text(name, options.encoding, findings, () if shares_settings else path)
        if name.lower().endswith(".json"):
            return parse_json_items(source, name, findings)
        sheet = delimited_sheet(as_delimited(source, name, options.delimiter), name)
    if len(sheet.rows) > MOST_ROWS:
        raise limits.exceeded("the number of rows", limits.PIECES, "Split the table.", Place(name, 1))
    return _table_in(sheet, languages if translates else (), options, questions, earlier)


def _table_in(
    sheet: Worksheet, languages: tuple[str, ...], options: TableOptions, questions: Questions, earlier: object
) -> TableRows:
    clear_covered_cells(sheet)
    header = find_header(sheet, options.header, languages, questions)
    columns = named_columns(sheet, header, languages)
    check_unnamed_cells(sheet, header, columns, options.side_notes, questions)
    rows = item_rows(sheet, header, columns, cells_under(header, columns), options, questions)
    fill_merged_cells(sheet, header, columns, rows, options.merged_cells, questions)
    put_pictures(sheet, columns, rows)
    if not options.failed_formulas:
        _check_formulas(sheet, columns, header.line, rows, questions)
    table = TableRows(sheet.place(header.line))
    table.hidden_fields = [column.field for column in columns if sheet.is_column_hidden(column.at)]
    if options.cells == "values":
        sheet.shown = {}
    if sheet.shown or sheet.fractions or sheet.styled or any(column.language for column in columns):
        table.extend(_record(row, columns, sheet, table.place) for row in rows)
    else:
        known = earlier.reusable if isinstance(earlier, TableRows) else {}
        table.reusable = _plain_rows(rows, tuple(column.field for column in columns), table.place.file, known)
        table.extend(table.reusable.values())
    numeric = list(columns_of_typed_numbers(table, options, has_semicolons=sheet.delimiter == ";"))
    if numeric and table.reusable:
        # Such a column is read as a whole, so its rows are made anew and not kept.
        table[:] = [_record(row, columns, sheet, table.place) for row in rows]
        table.reusable = {}
    for field in numeric:
        read_typed_numbers(table, field, options, questions)
    return table


def _plain_rows(rows: list[Row], fields: tuple[str, ...], file: str, known: dict[int, PlainRow]) -> dict[int, PlainRow]:
    """Returns the rows as `_record` would make them, but faster. Rows that are `known` are reused."""
    made = {}
    header = hash((file, fields))
    for line, cells in rows:
        key = hash((header, line, *cells))
        record = known.get(key)
        if record is None:
            place = Place(file, line)
            record = PlainRow(place)
            record.update(zip(fields, map(scalar, cells, repeat(place)), strict=True))
            record.places = dict.fromkeys(fields, place)
        made[key] = record
    return made


def _record(row: Row, columns: list[Column], sheet: Worksheet, header: Place) -> Map:
    line, cells = row
    place = Place(header.file, line)
    record = Map(place)
    for (at, field, language), cell in zip(columns, cells, strict=True):
        value: Scalar
        if (line, at) in sheet.styled:
            value = styled(sheet.styled[line, at], place)
        elif (line, at) in sheet.shown:
            value = _as_shown(sheet.shown[line, at], cell, place)
        else:
            value = scalar(cell, place)
        if (line, at) in sheet.fractions and isinstance(value, Decimal):
            value.is_shown = True
        if not language:
            record.put(field, value, place)
            continue
        if field not in record:
            record.put(field, Translations(place, header), place)
        record[field].put(language, value, place)
    return record


def _as_shown(shown: Shown, stored: str, place: Place) -> Scalar:
    value: Answer | ShownText | Whole | Decimal
    if isinstance(shown.value, bool):
        value = answer(shown.text, shown.value, place)
    elif shown.value is not None:
        value = number(float(f"{shown.value:.15g}"), shown.text, place, is_shown=True)
    else:
        typed = scalar(shown.text, place)
        value = typed if isinstance(typed, Whole | Decimal) else ShownText(shown.text)
        value.place = place
    value.stored = stored
    return value


def _check_formulas(
    sheet: Worksheet, columns: list[Column], header: int, rows: list[Row], questions: Questions
) -> None:
    """Asks about failed formulas in the cells that items are made of. A CSV file has their errors as text."""
    lines = {header, *(line for line, _ in rows)}
    places = {column.at for column in columns}
    errors = {spot: error for spot, error in sheet.errors.items() if spot[0] in lines and spot[1] in places}
    for line, cells in rows:
        for index, cell in enumerate(cells):
            if cell.startswith(("#", "Err:")) and FAILED_FORMULA.fullmatch(cell):
                errors.setdefault((line, columns[index].at), cell)
    if errors:
        first = min(errors)
        fault = f"ends in the error {errors[first]}" if errors[first] else "was never worked out"
        message = f"the formula in {sheet.cell_name(*first)} {fault}{and_more(len(errors), 'cell')}"
        advice = "Or open it in a spreadsheet, mend or recalculate the cell, and save."
        labels: Labels = {"print": "Print such cells as they stand"}
        questions.ask("failed_formulas", message, labels, sheet.place(first[0]), advice)
