"""What a workbook shows besides its values: struck and raised text, pictures, and formulas with no result."""

import io
import re
import zipfile

import pytest
import xlsxwriter
from odf.draw import Frame
from odf.draw import Image as OdsImage
from odf.opendocument import OpenDocumentSpreadsheet
from odf.style import Style, TextProperties
from odf.table import Table, TableCell, TableRow
from odf.text import P, Span
from PIL import Image

import pnp
from tests.source.tables import printed_cards
from tests.support import Built, color_at, deck, found, only_finding, picture_bytes, write

COLORS = {"red": (255, 0, 0), "blue": (0, 0, 255)}
ART = '- {image: "{{ art }}", box: [10, 10, 20, 20]}'


def excel(fill):
    with xlsxwriter.Workbook(data := io.BytesIO(), {"in_memory": True}) as book:
        sheet = book.add_worksheet("Cards")
        sheet.write_row(0, 0, ["title", "art", "text"])
        sheet.write_column(1, 0, ["Imp", "Elf"])
        sheet.write_column(1, 2, ["Bites.", "Sings."])
        fill(book, sheet)
    return {"cards.xlsx": data.getvalue()}


def photo(color):
    return picture_bytes(Image.new("RGB", (300, 300), color))


def calc(fill):
    """`fill` is given the book and a row's number, and returns the cell's style and its content."""
    book, table = OpenDocumentSpreadsheet(), Table(name="Cards")
    for name, properties in {
        "struck": {"textlinethroughstyle": "solid"},
        "raised": {"textposition": "super 58%"},
    }.items():
        (style := Style(name=name, family="text")).addElement(TextProperties(**properties))
        book.automaticstyles.addElement(style)
    for number, cells in enumerate([["title", "art"], ["Imp"], ["Elf"]]):
        table.addElement(row := TableRow())
        for value in cells:
            row.addElement(cell := TableCell(valuetype="string"))
            cell.addElement(P(text=value))
        if number:
            row.addElement(cell := TableCell())
            cell.addElement(fill(book, number))
    book.spreadsheet.addElement(table)
    book.write(data := io.BytesIO())
    return {"cards.ods": data.getvalue()}


def looks(game, field):
    return [
        [(stretch.text, *stretch.looks) for stretch in getattr(item.fields[field], "stretches", ())]
        for item in pnp.load(game).items("cards")
    ]


def test_the_parts_of_an_excel_cell_keep_their_looks(tmp_path):
    def fill(book, sheet):
        struck, bold = book.add_format({"font_strikeout": True}), book.add_format({"bold": True})
        sheet.write_rich_string("C2", " Deal ", struck, "3", "2 or 10", book.add_format({"font_script": 1}), "2")
        sheet.write("C3", "A whole cell in bold is the sheet's own dress.", bold)

    expected = [("Deal ",), ("3", "struck"), ("2 or 10",), ("2", "raised")]
    assert looks(deck(tmp_path, files=excel(fill)), "text") == [expected, []]


def test_the_parts_of_an_ods_cell_keep_their_looks(tmp_path):
    def fill(_, number):
        (paragraph := P(text="10")).addElement(Span(text="2", stylename=["struck", "raised"][number - 1]))
        return paragraph

    assert looks(deck(tmp_path, files=calc(fill)), "art") == [[("10",), ("2", look)] for look in ("struck", "raised")]


@pytest.mark.parametrize("cells", [["A2"], ["A2", "C2"]])
def test_a_struck_row_asks(tmp_path, cells):
    def fill(book, sheet):
        for cell in cells:
            sheet.write(cell, "Cut", book.add_format({"font_strikeout": True}))

    question = only_finding(deck(tmp_path, files=excel(fill)))
    assert question.line == 2 and "struck out" in question.message
    assert printed_cards(deck(tmp_path, files=excel(fill), component="struck_rows: skip")) == ["Elf"]
    assert printed_cards(deck(tmp_path, files=excel(fill), component="struck_rows: print")) == ["Cut", "Elf"]


def test_a_count_with_a_struck_part_is_not_read_as_all_its_digits(tmp_path):
    def fill(book, sheet):
        sheet.write("B1", "count")
        sheet.write_rich_string("B2", book.add_format({"font_strikeout": True}), "3", book.add_format(), "2")

    assert found(deck(tmp_path, files=excel(fill))) == [("bad-value", "cards.xlsx", 2)]


def with_photos(way, column=1, nudge=0):
    def fill(_, sheet):
        for row, color in enumerate(COLORS, 1):
            sheet.set_row(row, 60)
            options = {"image_data": io.BytesIO(photo(color)), "x_scale": 0.2, "y_scale": 0.2, "y_offset": nudge}
            getattr(sheet, way)(row, column, f"{color}.png", options)

    return excel(fill)


def ods_photo(book, number):
    frame = Frame(width="1cm", height="1cm")
    frame.addElement(
        OdsImage(href=book.addPicture(f"Pictures/{number}.png", "image/png", photo(list(COLORS)[number - 1])))
    )
    return frame


@pytest.mark.parametrize(
    "files",
    [with_photos("insert_image"), with_photos("insert_image", nudge=-6), with_photos("embed_image"), calc(ods_photo)],
    ids=["floating", "starting just above", "in the cell", "ods"],
)
def test_each_card_has_the_picture_in_its_row(tmp_path, files):
    built = Built(deck(tmp_path, files=files, face=ART))
    assert [color_at(built.picture(row), 20, 20) for row in built.pieces] == list(COLORS.values())


def test_a_new_game_takes_the_pictures_beside_the_table(tmp_path):
    pnp.new(tmp_path / "deck", write(tmp_path, with_photos("insert_image", column=3)) / "cards.xlsx")
    built = Built(tmp_path / "deck")
    assert [color_at(built.picture(built.row(item)), 32, 32) for item in ("imp", "elf")] == list(COLORS.values())


def rewritten(files, change):
    with zipfile.ZipFile(io.BytesIO(files["cards.xlsx"])) as old, zipfile.ZipFile(data := io.BytesIO(), "w") as new:
        for name in old.namelist():
            new.writestr(name, change(old.read(name).decode()))
    return {"cards.xlsx": data.getvalue()}


@pytest.mark.parametrize(
    ("cell", "is_calculated", "is_error"),
    [
        ('<c r="C2"><f>1+1</f><v>0</v></c>', False, True),
        ('<c r="C2"><f>1+1</f><v>2</v></c>', False, False),
        ('<c r="C2"><f>1-1</f><v>0</v></c>', True, False),
        ('<c r="C2" t="str"><f>A2</f></c>', True, True),
        ('<c r="C2" t="str"><f>B2</f><v></v></c>', True, False),
    ],
)
def test_a_formula_that_was_never_worked_out_is_an_error_at_its_cell(tmp_path, cell, is_calculated, is_error):
    def change(xml):
        return re.sub('<c r="C2".*?</c>', cell, xml.replace(' fullCalcOnLoad="1"', "") if is_calculated else xml)

    findings = pnp.check(deck(tmp_path, files=rewritten(excel(lambda *_: None), change))).findings
    assert [(one.severity, "cell C2" in one.message) for one in findings] == ([("error", True)] if is_error else [])
