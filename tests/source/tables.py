"""Tables for tests, in each kind of file."""

import csv
import io
from pathlib import Path

import openpyxl

import pnp
from tests.support import Built, deck

WORKBOOKS = Path(__file__).parents[1] / "data" / "workbooks"


def workbook(merged=(), hidden=(), codes=None, **sheets):
    """The merges, hidden rows and number formats are those of the last sheet."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    for line in hidden:
        sheet.row_dimensions[line].hidden = True
    for cell, code in (codes or {}).items():
        sheet[cell].number_format = code
    book.save(data := io.BytesIO())
    return data.getvalue()


def table_file(kind, rows):
    """As a spreadsheet saves it: the rows of a CSV file are all of one length."""
    if kind == "xlsx":
        return {"cards.xlsx": workbook(Cards=rows)}
    width = max(map(len, rows))
    csv.writer(text := io.StringIO()).writerows([*row, *[None] * (width - len(row))] for row in rows)
    return {"cards.csv": text.getvalue().encode()}


def cards_and_findings(folder, files, settings=""):
    """Each item's count and fields as a draft would print them, and the findings."""
    game = pnp.Workspace(deck(folder, files=files, component=settings)).game
    return [{key: value for key, value in item.items() if key != "id"} for item in game.items("cards")], game.findings


def printed_cards(game):
    built = Built(game)
    return [" ".join(" ".join(built.lines(row)).split()) for row in built.pieces if row["side"] == "face"]
