import io

import openpyxl
import pytest

import pnp
from tests.support import Built, deck, found

CLEAN = [{"id": "a", "count": 2, "title": "Шлюп, малый"}, {"id": "b", "count": 1, "title": "Бриг"}]


def read(tmp_path, name, data):
    return [dict(item) for item in pnp.load(deck(tmp_path, files={name: data}, more="languages: [ru]")).items("cards")]


@pytest.mark.parametrize(
    "data",
    [
        'id,count,title\na,2,"Шлюп, малый"\nb,,Бриг\n'.encode(),
        '\ufeffid,count,title\r\na,2,"Шлюп, малый"\r\nb,1,Бриг\r\n'.encode(),
        "id;count;title\ra;2;Шлюп, малый\rb;1;Бриг".encode("cp1251"),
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
    assert found(deck(tmp_path, files={"cards.csv": 'id,title\na,"one\ntwo"\nb,☃\n'})) == [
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
