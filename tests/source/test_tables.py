import io

import openpyxl
import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P

import pnp
from tests.source.tables import printed_cards, workbook
from tests.support import Built, deck, found, only_finding

CLEAN = [{"id": "a", "count": 2, "title": "Шлюп, малый"}, {"id": "b", "count": 1, "title": "Бриг"}]


def read(tmp_path, name, data):
    return [dict(item) for item in pnp.load(deck(tmp_path, files={name: data}, more="languages: [ru]")).items("cards")]


@pytest.mark.parametrize(
    "data",
    [
        'id,count,title\na,2,"Шлюп, малый"\nb,,Бриг\n'.encode(),
        '\ufeffid,count,title\r\na,2,"Шлюп, малый"\r\nb,1,Бриг\r\n'.encode(),
        "id;count;title\ra;2;Шлюп, малый\rb;1;Бриг".encode(),
        "sep=;\n ID ; Count;TITLE ;\n\na;2.0;Шлюп, малый;\n;;;\nb;1;Бриг;\nc;0;Барк;".encode(),
        "id\tcount\ttitle\na\t2\tШлюп, малый\nb\t1\tБриг\n".encode("utf-16"),
        'Мои корабли,,\n,,\nid,count,title\na,2,"Шлюп, малый"\nb,1,Бриг\n'.encode(),
    ],
)
def test_csv_as_people_save_it(tmp_path, data):
    assert read(tmp_path, "cards.csv", data) == CLEAN


def test_a_workbook_gives_the_same_cards(tmp_path):
    book = openpyxl.Workbook()
    for row in [["id", "count", "title"], ["a", 2, "Шлюп, малый"], ["b", None, "Бриг"]]:
        book.active.append(row)
    book.save(data := io.BytesIO())
    assert read(tmp_path, "cards.xlsx", data.getvalue()) == CLEAN


def test_a_line_break_in_a_cell_is_kept_and_later_rows_know_their_line(tmp_path):
    assert Built(deck(tmp_path, files={"cards.csv": 'id,title\na,"one\ntwo"\n'})).lines() == ["one", "two"]
    assert found(deck(tmp_path, files={"cards.csv": 'id,title\na,"one\ntwo"\nb,龍\n'})) == [
        ("missing-glyph", "cards.csv", 4)
    ]


def test_a_first_column_of_ids_is_not_a_count(tmp_path):
    assert read(tmp_path, "cards.csv", b"id,title\n50001,One\n") == [{"id": "50001", "count": 1, "title": "One"}]


def test_each_bad_count_names_its_row(tmp_path):
    game = deck(tmp_path, files={"cards.csv": "title,count\na,2.5\nb,1\nc,-1\nd,two\n"})
    assert found(game) == [("bad-value", "cards.csv", line) for line in (2, 4, 5)]


@pytest.mark.parametrize(
    ("table", "finding"),
    [
        ("id,title\na,one,two\n", ("table", 2)),
        ('id,title\na,"one\nb,two\n', ("table", 2)),
        ("id,title,Title\na,b,c\n", ("table", 1)),
        ("id,title.en\na,b\n", ("missing-translation", 1)),
        ("id,title.en,title.ru\na,b,\n", ("missing-translation", 2)),
        ("id,title,game\na,b,c\n", ("reserved-field", 1)),
    ],
)
def test_a_broken_table_is_refused(tmp_path, table, finding):
    game = deck(tmp_path, files={"cards.csv": table}, more="languages: [en, ru]")
    assert found(game) == [(finding[0], "cards.csv", finding[1])]


def test_any_sheet_of_a_workbook_with_a_title_and_empty_margins(tmp_path):
    rows = [
        [None, "Мои корабли"],
        [],
        [None, " ID", "Count ", None, "Title"],
        [None, "a", 2.0, None, "Шлюп, малый"],
        [],
        [None, "b", None, None, "Бриг"],
    ]
    assert read(tmp_path, "cards.xlsx", workbook(Notes=[["later"]], Ships=rows)) == CLEAN
    assert read(tmp_path, "cards.xlsx", workbook(Notes=[["a", "b"], [1, 2]], Ships=rows)) == CLEAN
    files = {"cards.xlsx": workbook(Ports=[["a", "b"], [1, 2]], Ships=rows)}
    assert "Ports, Ships" in only_finding(deck(tmp_path, files=files)).message
    assert [
        dict(item) for item in pnp.load(deck(tmp_path, files=files, component="sheet: Ships")).items("cards")
    ] == CLEAN


@pytest.mark.parametrize("cell", ["#DIV/0!", "=1+1"])
def test_a_formula_with_no_value_is_not_taken_for_an_empty_cell(tmp_path, cell):
    assert found(deck(tmp_path, files={"cards.xlsx": workbook(A=[["title", "cost"], ["a", 1], ["b", cell]])})) == [
        ("table", "cards.xlsx", 3)
    ]


def test_a_total_row_and_a_failed_formula_in_a_csv_are_pointed_out(tmp_path):
    game = deck(tmp_path, files={"cards.csv": "title,count,cost\na,2,#DIV/0!\nИтого,2,\n"})
    assert found(game) == [("table", "cards.csv", 2), ("table", "cards.csv", 3)] and not pnp.check(game).ok


def test_ods_gives_the_same_cards(tmp_path):
    book, table = OpenDocumentSpreadsheet(), Table(name="A")
    for values in [["id", "count", "title"], ["a", 2, "Шлюп, малый"], ["b", 1, "Бриг"]]:
        table.addElement(row := TableRow())
        for value in values:
            row.addElement(
                cell := TableCell(valuetype="string")
                if isinstance(value, str)
                else TableCell(valuetype="float", value=value)
            )
            cell.addElement(P(text=str(value)))
    book.spreadsheet.addElement(table)
    book.write(data := io.BytesIO())
    assert read(tmp_path, "cards.ods", data.getvalue()) == CLEAN


@pytest.mark.parametrize(
    ("column", "option", "values", "codes"),
    [
        (["1,5", "2", "-0,25"], "", [1.5, 2, -0.25], []),
        (["1,125", "2,5"], "", [1.125, 2.5], []),
        (["1,125", "2"], "", ["1,125", 2], []),
        (["1,125", "2"], 'decimal: ","', [1.125, 2], []),
        (["1,2", "3"], 'decimal: "."', ["1,2", 3], []),
        (["1,2", "1,2,3"], "", ["1,2", "1,2,3"], []),
    ],
)
def test_decimal_commas(tmp_path, column, option, values, codes):
    game = pnp.load(
        deck(
            tmp_path,
            files={"cards.csv": "title;cost\n" + "".join(f"x;{value}\n" for value in column)},
            component=option,
        )
    )
    assert [item["cost"] for item in game.items("cards")] == values and [
        finding.code for finding in game.findings
    ] == codes


def test_an_ambiguous_encoding_is_named_and_can_be_settled(tmp_path):
    files = {"cards.csv": "title\nКорабль\n".encode("cp1251")}
    assert "encoding" in only_finding(deck(tmp_path, files=files)).hint
    assert (
        pnp.load(deck(tmp_path, files=files, component="encoding: windows-1251")).items("cards")[0]["title"]
        == "Корабль"
    )


def test_a_bad_row_hides_no_other_rows_mistake(tmp_path):
    game = deck(
        tmp_path, files={"cards.csv": "title,count\na,two\n龍,1\n"}, more="claims: {all: {of: cards, count: 3}}"
    )
    assert found(game) == [("bad-value", "cards.csv", 2), ("missing-glyph", "cards.csv", 3)]


def test_a_missing_column_of_translations_concerns_its_language_alone(tmp_path):
    game = deck(tmp_path, files={"cards.csv": "Deck\nid,title.en\na,One\nb,Two\n"}, more="languages: [en, de]")
    finding = only_finding(game)
    assert (finding.code, finding.line, finding.hint) == ("missing-translation", 2, "Add the column title.de.")
    assert Built(game, language="en", out=tmp_path / "out").lines()[0].strip() == "One"


@pytest.mark.parametrize(
    ("column", "option", "doubled"),
    [
        (["1.5E+03", "2"], "", ["3000", "4"]),
        (["1,200", "0.5"], "", ["2400", "1"]),
        (["1\u00a0200", "0,5"], "cells: shown", ["2400", "1"]),
        (["1.200", "0,5"], 'decimal: ","', ["2400", "1"]),
        (["1.234,5", "2"], "", ["2469", "4"]),
        (["１２", "2"], "", ["24", "4"]),
        (["$1.50", "$2"], "cells: shown", ["3", "4"]),
        (["50%", "25%"], "cells: shown", ["1", "0.5"]),
    ],
)
def test_numbers_that_a_spreadsheet_exported_compute(tmp_path, column, option, doubled):
    files = {"cards.csv": "title;cost\n" + "".join(f"x;{value}\n" for value in column)}
    game = deck(tmp_path, files=files, component=option, face='- {text: "{{ cost * 2 }}", box: [6, 6, 50, 20]}')
    assert found(game) == [] and printed_cards(game) == doubled


def test_a_point_among_decimal_commas_is_told_unless_a_workbook_holds_the_number(tmp_path):
    assert found(deck(tmp_path, files={"cards.csv": "title;cost\na;1,5\nb;1.200\n"})) == [
        ("ambiguous-number", "cards.csv", 3)
    ]
    files = {"cards.xlsx": workbook(A=[["title", "cost"], ["a", "1,5"], ["b", 1.125]])}
    for option in ("", 'decimal: ","'):
        game = pnp.load(deck(tmp_path, files=files, component=option))
        assert [item["cost"] for item in game.items("cards")] == [1.5, 1.125] and not game.findings


@pytest.mark.parametrize(
    ("title", "encoding"),
    [
        ("Élan", "mac-roman"),
        ("Café", "windows-1252"),
        ("Żółw", "windows-1250"),
        ("Меч", "windows-1251"),
        ("Imp", "utf-16-le"),
    ],
)
@pytest.mark.parametrize("language", ["en", "pl", "ru"])
def test_text_that_is_not_utf8_asks_and_shows_each_reading(tmp_path, title, encoding, language):
    files, more = {"cards.csv": f"title\n{title}\n".encode(encoding)}, f"languages: [{language}]"
    (question,) = [one for one in pnp.check(deck(tmp_path, files=files, more=more)).findings if one.code == "encoding"]
    assert question.severity == "error" and title in next(
        one.label for one in question.choices if one.value == encoding
    )
    assert printed_cards(deck(tmp_path, files=files, more=more, component=f"encoding: {encoding}")) == [title]


def test_a_file_saved_again_as_utf8_is_not_read_in_its_old_encoding(tmp_path):
    question = only_finding(deck(tmp_path, files={"cards.csv": "title\nМеч\n"}, component="encoding: windows-1251"))
    assert question.code == "encoding" and "`encoding: utf-8`" in question.hint
    marked = {"cards.csv": "title\nМеч\n".encode("utf-8-sig")}
    assert printed_cards(deck(tmp_path, files=marked, component="encoding: windows-1251")) == ["Меч"]


def test_one_line_in_another_encoding_is_named(tmp_path):
    question = only_finding(deck(tmp_path, files={"cards.csv": "title\nCafe\u00a0au lait\n".encode() + b"Se\xf1or\n"}))
    assert (question.code, question.line) == ("encoding", 3) and "Other lines are UTF-8" in question.hint


@pytest.mark.parametrize("cells", [["1,2", "5,6", "3"], ["1,5", "2,25"], ["1,500", "2"], ["'+1 Action", "'=1+1"]])
def test_a_cell_prints_as_typed(tmp_path, cells):
    game = deck(tmp_path, files={"cards.csv": "title;x\n" + "".join(f"{cell};a\n" for cell in cells)})
    assert found(game) == [] and printed_cards(game) == [cell.lstrip("'") for cell in cells]


@pytest.mark.parametrize("sum_", ["cost * 2", "cost + 1", "cost > 9", "cost | int", "cost | float / 2"])
@pytest.mark.parametrize("cells", [["1,500", "2"], ["1.500", "2,5"], ["1.500", "2"]])
def test_a_number_with_two_readings_asks_before_it_is_worked_with(tmp_path, cells, sum_):
    files = {"cards.csv": "title;cost\n" + "".join(f"x;{cell}\n" for cell in cells)}
    question = only_finding(deck(tmp_path, files=files, face=f'- {{text: "{{{{ {sum_} }}}}", box: [6, 6, 50, 20]}}'))
    assert (question.code, question.file, question.line) == ("ambiguous-number", "cards.csv", 2)
    assert sorted(choice.label for choice in question.choices) == ["It is 1.5", "It is 1500"]


def test_a_cell_that_is_nearly_a_number_is_not_repeated(tmp_path):
    files, face = {"cards.csv": "pip,cost\nG,2\nG,about 3\n"}, '- {text: "{{ SUM }}", box: [6, 6, 50, 20]}'
    assert found(deck(tmp_path, files=files, face=face.replace("SUM", "cost * 2"))) == [("template", "cards.csv", 3)]
    assert printed_cards(deck(tmp_path, files=files, face=face.replace("SUM", "pip * 2"))) == ["GG", "GG"]


def test_a_title_may_have_two_cells_but_a_card_is_never_taken_for_the_header(tmp_path):
    assert (
        read(tmp_path, "cards.csv", 'My deck,v2,\n,,\nid,count,title\na,2,"Шлюп, малый"\nb,1,Бриг\n'.encode()) == CLEAN
    )
    assert found(deck(tmp_path, files={"cards.csv": "title\nWho, if anyone?\nWhy?\nWhen?\n"})) == [
        ("table", "cards.csv", 2)
    ]
