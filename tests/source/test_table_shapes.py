"""Titles, headers, notes, totals and headings, in a workbook and in its CSV export."""

import datetime

import pytest

import pnp
from tests.source.tables import cards_and_findings, table_file
from tests.support import deck, found

HEADER, IMP, OGRE = ["Title", "Count", "Cost"], ["Imp", 3, 1], ["Ogre", 2, 4]
CARDS = [{"title": "Imp", "count": 3, "cost": 1}, {"title": "Ogre", "count": 2, "cost": 4}]
DAY = datetime.date(2024, 5, 1)
pytestmark = pytest.mark.parametrize("kind", ["csv", "xlsx"])


@pytest.mark.parametrize(
    "rows",
    [
        [["My deck", DAY], HEADER, IMP, OGRE],
        [["My deck", "draft", DAY], HEADER, IMP, OGRE],
        [["My deck"], ["By", "Sam"], ["Version", 3], ["Made", DAY], ["Do not share"], HEADER, IMP, OGRE],
        [["Card", "Numbers"], HEADER, IMP, OGRE],
        [["Title", "Numbers"], [None, "Count", "Cost"], IMP, OGRE],
        [HEADER, [*IMP, None, "too cheap?"], OGRE],
        [HEADER, IMP, OGRE, [None, None, None, None, "ask Sam"]],
        [["My deck", DAY], HEADER, [*IMP, None, "too cheap?"], OGRE],
        [HEADER, IMP, OGRE, ["Total", 5]],
        [HEADER, IMP, OGRE, [], ["Итого:", 5, 5]],
        [HEADER, IMP, HEADER, OGRE],
        [[None, *HEADER], [0, *IMP], [1, *OGRE]],
    ],
)
def test_what_is_plainly_no_card_is_left_out_in_silence(tmp_path, kind, rows):
    assert cards_and_findings(tmp_path, table_file(kind, rows)) == (CARDS, ())


@pytest.mark.parametrize(
    ("rows", "line", "setting", "cards"),
    [
        ([HEADER, IMP, OGRE, [None, 5]], 4, "total_rows: skip", 2),
        ([HEADER, IMP, OGRE, [None, 9]], 4, "total_rows: skip", 3),
        ([HEADER, IMP, OGRE, ["Total", 9]], 4, "total_rows: skip", 3),
        ([HEADER, IMP, ["Subtotal", 3], OGRE], 3, "total_rows: skip", 2),
        ([HEADER, IMP, ["Giants"], OGRE], 3, "heading_rows: skip", 3),
        ([HEADER, [None, "pcs", "gold"], IMP, OGRE], 2, "heading_rows: skip", 2),
        ([HEADER, [*IMP, "too cheap?"], OGRE], 2, "side_notes: skip", 2),
        ([[None, *HEADER], ["a", *IMP], ["b", *OGRE]], 2, "side_notes: skip", 2),
        ([HEADER, IMP, OGRE, ["Sum", 5]], 4, "total_rows: skip", 2),
        ([HEADER, IMP, OGRE, ["Total", 5], ["Average", None, 2.5]], 5, "total_rows: skip", 3),
        ([HEADER, IMP, OGRE, ["Average cost", None, 2.5]], 4, "total_rows: skip", 3),
        ([HEADER, IMP, OGRE, ["Total", 5, "cards in all"]], 4, "total_rows: skip", 3),
        ([HEADER, ["Total", 5], IMP, OGRE], 2, "total_rows: skip", 3),
        ([HEADER, IMP, ["Small ones, total", 3], OGRE], 3, "total_rows: skip", 3),
        ([HEADER, IMP, OGRE, ["Yhteensä", 5]], 4, "total_rows: skip", 3),
        ([HEADER, ["SMALL"], IMP, ["GIANTS"], OGRE], 2, "heading_rows: skip", 4),
        ([HEADER, IMP, [None, None, "R"], [None, 1, 0], OGRE], 3, "nameless_rows: skip", 4),
        ([[*HEADER, None, "Title", "Note"], [*IMP, None, "Elf", "later"], OGRE], 2, "side_notes: skip", 2),
    ],
)
def test_a_doubt_is_a_question_whose_answer_settles_it(tmp_path, kind, rows, line, setting, cards):
    files = table_file(kind, rows)
    read, (question,) = cards_and_findings(tmp_path, files)
    assert (len(read), question.line, question.severity) == (cards, line, "error") and f"`{setting}`" in question.hint
    assert kind == "csv" or f"{line} of sheet 'Cards'" in question.message
    assert cards_and_findings(tmp_path, files, setting) == (CARDS, ())


@pytest.mark.parametrize("name", ["Sum", "Total"])
def test_a_card_that_happens_to_add_up_is_never_dropped_unasked(tmp_path, kind, name):
    files = table_file(kind, [["title", "qty"], ["Plus", 1], ["Minus", 1], [name, 2]])
    assert found(deck(tmp_path, files=files)) == [("table", f"cards.{kind}", 4)]
    assert cards_and_findings(tmp_path, files, "total_rows: print")[0][2] == {"title": name, "count": 2}


def test_a_doubtful_row_can_be_kept(tmp_path, kind):
    files = table_file(kind, [HEADER, IMP, ["Joker"], OGRE, [None, 5]])
    cards, findings = cards_and_findings(tmp_path, files, "heading_rows: print, total_rows: print")
    assert [(card["title"], card["count"]) for card in cards] == [("Imp", 3), ("Joker", 1), ("Ogre", 2), ("", 5)]
    assert not findings


@pytest.mark.parametrize(
    "rows",
    [
        [["Title", "Count"], [1, 1], [2, 1], [3, 2]],
        [["Title", "Count"], ["Imp", 1], ["Elf", 1], ["Total war", 2]],
        [["Title", "Count", "Cost"], ["Imp", 1, 1], ["Elf", 1, 3], ["Max", 1, 9]],
        [["Title", "Cost", "Text"], ["Imp", 2, "a"], ["Orc", 3, "b"], ["Elf", 1, "c"], ["Ogre", 6]],
        [["Title"], ["Name"], ["Sum"], ["Title"], ["Total"]],
        [["Title", "Text"], ["Imp", "Small."], ["Joker"], ["Ogre", "Big."]],
    ],
)
def test_odd_cards_are_still_cards(tmp_path, kind, rows):
    cards, findings = cards_and_findings(tmp_path, table_file(kind, rows))
    assert [card["title"] for card in cards] == [row[0] for row in rows[1:]] and not findings


def test_two_rows_of_names_give_translations_and_tell_repeats_apart(tmp_path, kind):
    rows = [
        ["Title", None, "Attack", None, "Guard"],
        ["en", "ru", "min", "max", "min", "max"],
        ["Imp", "Бес", 1, 2, 3, 4],
    ]
    game = deck(tmp_path, files=table_file(kind, rows), more="languages: [en, ru]")
    (item,) = pnp.load(game).items("cards", "ru")
    assert list(item.items())[2:] == [
        ("title", "Бес"),
        ("attack min", 1),
        ("attack max", 2),
        ("guard min", 3),
        ("guard max", 4),
    ]


def test_a_title_as_wide_as_the_table(tmp_path, kind):
    rows = [["Title", "Text"], ["Imp", "Small."]]
    right = [{"count": 1, "title": "Imp", "text": "Small."}], ()
    assert cards_and_findings(tmp_path, table_file(kind, [["My deck", DAY], *rows])) == right
    files = table_file(kind, [["My deck", "draft"], *rows])
    assert "`header: 2`" in cards_and_findings(tmp_path, files)[1][0].hint
    assert cards_and_findings(tmp_path, files, "header: 2") == right
    assert found(deck(tmp_path, files=files, component="header: 9")) == [("bad-value", "game.yaml", 4)]


def test_a_card_with_a_note_is_not_taken_for_the_header_of_a_list(tmp_path, kind):
    rows = [["Title"], ["Imp", None, "too small?"], ["Ogre", None, "fine"], ["Elf"]]
    cards, _ = cards_and_findings(tmp_path, table_file(kind, rows))
    assert [card["title"] for card in cards] == ["Imp", "Ogre", "Elf"]
