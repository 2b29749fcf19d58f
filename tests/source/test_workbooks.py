import csv
import datetime
import io
import json
import zipfile

import openpyxl
import pytest
from openpyxl.utils.datetime import CALENDAR_MAC_1904

import pnp
from tests.source.tables import WORKBOOKS, cards_and_findings, printed_cards, workbook
from tests.support import deck, found, only_finding, svg, write

KINDS = ["xlsx", "ods"]
ROWS = [["title", "count", "faction"], ["Imp", 3, "Bog"], ["Ogre", 2], ["Elf", 1]]


def saved(name, kind):
    return {f"cards.{kind}": (WORKBOOKS / f"{name}.{kind}").read_bytes()}


@pytest.mark.parametrize("kind", KINDS)
def test_a_designers_workbook_prints_right(run, tmp_path, kind):
    art = svg('<rect width="9" height="9"/>')
    write(tmp_path, saved("designer", kind) | {"pictures/imp.svg": art, "pictures/witch.svg": art})
    status, _, err = run("new", "marsh", "--from", f"cards.{kind}", "--set", "hidden_rows=skip")
    assert status == 0 and "no findings" in err
    assert run("build", "marsh", "--target", "home", "--target", "press")[0] == 0
    cards = [card.replace("\u00a0", " ").replace(" ·", "") for card in printed_cards(tmp_path / "marsh")]
    assert cards == [
        *[
            "$1.50 Marsh imp Small, but quick. Faction: Bog Bonus: +2 Chance: 50% No: 007 Odds: 0.33 Time: 1:30 Flying: TRUE"
        ]
        * 3,
        *["$12.00 Élan Leaps twice. Faction: Bog Bonus: -1 Chance: 25% No: 008 Odds: 0.67 Time: 0:45 Flying: FALSE"]
        * 2,
        "$0.50 Bog witch Curses. Faction: Bog Bonus: 0 Chance: 100% No: 010 Odds: 1.00 Time: 12:05 Flying: N",
        *["$2.00 Fog Hides all. Faction: Air Bonus: +1 Chance: 75% No: 011 Odds: 0.13 Time: 0:10 Flying: -"] * 4,
    ]
    imp = json.loads(run("items", "marsh", "cards", "--json")[1])[0]
    assert [imp[key] for key in ("id", "chance", "no", "price", "weight")] == ["marsh-imp", 0.5, 7, 1.5, 6]


@pytest.mark.parametrize("kind", KINDS)
def test_a_hidden_row_asks_until_it_is_settled(tmp_path, kind):
    _, (question,) = cards_and_findings(tmp_path, saved("designer", kind))
    assert (question.line, [choice.value for choice in question.choices]) == (8, ["print", "skip"])
    for answer, is_there in (("print", True), ("skip", False)):
        cards, findings = cards_and_findings(tmp_path, saved("designer", kind), f"hidden_rows: {answer}")
        assert ("Old troll" in [card["name"] for card in cards]) == is_there and not findings


@pytest.mark.parametrize("kind", KINDS)
def test_an_error_in_the_used_sheet_is_named(tmp_path, kind):
    report = pnp.check(deck(tmp_path, files=saved("designer", kind), component="sheet: Scratch"))
    (finding,) = [finding for finding in report.findings if finding.code == "table"]
    assert (finding.severity, finding.line) == ("error", 2)
    assert "cell C2 of sheet 'Scratch' ends in the error #DIV/0! (and 1 more cell)" in finding.message


@pytest.mark.parametrize("kind", KINDS)
def test_cells_are_shown_as_libreoffice_shows_them(tmp_path, kind):
    items = pnp.load(deck(tmp_path, files=saved("formats", kind), component="cells: shown")).items("cards")
    with (WORKBOOKS / "formats.csv").open(encoding="utf-8") as file:
        pairs = list(zip(csv.DictReader(file), (str(item.fields["shown"]) for item in items), strict=True))
    # After a condition LibreOffice drops the minus sign, and it gives Russian months a capital.
    pairs = [
        (row, shown) for row, shown in pairs if not (row["code"][:3] in ("<[>", "<[=") and row["number"][0] == "-")
    ]
    unlike = [(row, shown) for row, shown in pairs if row["shown"].lower().split() != shown.lower().split()]
    assert len(pairs) > 800 and unlike == []


def test_a_shown_cell_computes_counts_and_names(tmp_path):
    rows = [["id", "count", "share", "on"], [7, 2, 0.5, 1], [8, 0, 0.1, 1], [9, 1, 0.25, 0]]
    codes = {
        f"{column}{line}": code
        for column, code in zip("ABCD", ["000", '0"x";;', "0%", '"on";;"off"'], strict=True)
        for line in (2, 3, 4)
    }
    game = deck(
        tmp_path,
        files={"cards.xlsx": workbook(codes=codes, A=rows)},
        face='- {text: "{{ id }} {{ share }} {{ share * 4 }} {{ on }} {{ 1 if on else 0 }}", box: [6, 6, 50, 20], bold: "{{ on }}"}',
        more="""cells: shown
claims:
  big: {of: cards, where: share > 0.3 and share == "50%", count: 2}
  split: {of: cards, by: share, count: {50%: 2, 25%: 1}}""",
    )
    assert found(game) == [] and printed_cards(game) == ["007 50% 2 on 1", "007 50% 2 on 1", "009 25% 1 off 0"]


def test_a_count_that_only_looks_whole_is_explained(tmp_path):
    files = {"cards.xlsx": workbook(codes={"B2": "0"}, A=[["title", "count"], ["a", 2.4]])}
    assert (
        "2.4, which the workbook shows as '2'" in only_finding(deck(tmp_path, files=files, more="cells: shown")).message
    )


@pytest.mark.parametrize(("language", "shown"), [("en", "5/1/2024"), ("ru", "01.05.2024")])
def test_the_usual_date_is_that_of_the_games_language(tmp_path, language, shown):
    files = {"cards.xlsx": workbook(codes={"A2": "mm-dd-yy"}, A=[["title"], [datetime.date(2024, 5, 1)]])}
    assert printed_cards(deck(tmp_path, files=files, more=f"languages: [{language}]\ncells: shown")) == [shown]
    assert printed_cards(deck(tmp_path, files=files, more=f"languages: [{language}]\ncells: values")) == ["2024-05-01"]


def test_a_merged_cell_fills_down_but_makes_no_card_of_an_empty_row(tmp_path):
    cards, findings = cards_and_findings(tmp_path, {"cards.xlsx": workbook(merged=["C2:C9", "A4:A5"], A=ROWS)})
    assert [(card["title"], card["faction"]) for card in cards] == [("Imp", "Bog"), ("Ogre", "Bog"), ("Elf", "Bog")]
    assert not findings


@pytest.mark.parametrize(
    ("rows", "merged", "cell"),
    [
        ([["id", "title"], ["a", "Imp"], [None, "Elf"]], "A2:A3", "A2"),
        ([["title", "a", "b"], ["Imp", 1], ["Elf", 2, 3]], "B2:C2", "B2"),
    ],
)
def test_a_merge_with_no_plain_meaning_is_told(tmp_path, rows, merged, cell):
    cards, (question,) = cards_and_findings(tmp_path, {"cards.xlsx": workbook(merged=[merged], A=rows)})
    assert (
        len(cards) == 2 and f"cell {cell} of sheet 'A'" in question.message and "`merged_cells: first`" in question.hint
    )


@pytest.mark.parametrize("total", [[None, "=SUM(B2:B4)"], ["Total", "=SUBTOTAL(109,Cards[count])"]])
def test_a_sum_is_no_card_even_if_it_was_never_worked_out(tmp_path, total):
    cards, findings = cards_and_findings(tmp_path, {"cards.xlsx": workbook(A=[*ROWS, total])})
    assert len(cards) == 3 and not findings


def test_a_sheet_of_one_column_is_a_deck(tmp_path):
    data = workbook(Words=[["title"], ["Imp"], ["Ogre"]], Changes=[["title", "why"], ["v1", "First"], ["v2", "Next"]])
    assert printed_cards(deck(tmp_path, files={"cards.xlsx": data})) == ["Imp", "Ogre"]
    pnp.new(tmp_path / "new", write(tmp_path, {"t.xlsx": data}) / "t.xlsx", style="card")
    assert printed_cards(tmp_path / "new") == ["Imp", "Ogre"]


def test_two_sheets_of_cards_need_a_choice(tmp_path):
    finding = only_finding(deck(tmp_path, files={"cards.xlsx": workbook(Spells=ROWS, Beasts=ROWS)}))
    assert finding.severity == "error" and "Spells, Beasts" in finding.message


def test_like_sheets_can_be_one_deck_whatever_their_names(tmp_path):
    files = {"cards.xlsx": workbook(Science=[["title", "qty"], ["Atom", 2]], History=[["qty", "title"], [1, "Rome"]])}
    assert "`sheet: [Science, History]`" in only_finding(deck(tmp_path, files=files)).hint
    face = '- {text: "{{ sheet }} {{ title }}", box: [6, 6, 50, 20]}'
    game = deck(tmp_path, files=files, face=face, component="sheet: [Science, History]")
    assert printed_cards(game) == ["Science Atom", "Science Atom", "History Rome"]


def test_a_cell_merged_across_can_go_to_each_column(tmp_path):
    files = {"cards.xlsx": workbook(merged=["B2:C2"], A=[["title", "a", "b"], ["Imp", 1], ["Elf", 2, 3]])}
    assert cards_and_findings(tmp_path, files, "merged_cells: each")[0][0] == {
        "title": "Imp",
        "count": 1,
        "a": 1,
        "b": 1,
    }


def test_a_broken_formula_on_another_sheet_is_no_finding(tmp_path):
    assert found(deck(tmp_path, files={"cards.xlsx": workbook(Sheet2=[[1, "#DIV/0!"], [2, "=1/0"]], Cards=ROWS)})) == []


@pytest.mark.parametrize(
    "content",
    [
        "<a><b></a>",
        '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>',
        '<t:table><t:table-row table:number-rows-repeated="x"/></t:table>',
    ],
)
def test_a_damaged_workbook_is_refused(tmp_path, content):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", content)
    assert found(deck(tmp_path, files={"cards.ods": data.getvalue()})) == [("table", "cards.ods", 1)]


def test_shown_cells_are_summed_charted_and_drawn_by_their_numbers(run, tmp_path):
    rows = [["share"], [0.331], [0.334]]
    game = deck(
        tmp_path,
        files={"cards.xlsx": workbook(codes={"A2": "0%", "A3": "0%"}, A=rows)},
        face='- {text: "{{ share * 1000 }}", box: [6, 6, 50, 20]}',
        more="cells: shown\nclaims: {all: {of: cards, sum: {share: 0.665}}}",
    )
    assert found(game) == [] and printed_cards(game) == ["331", "334"]
    assert run("report", str(game))[0] == 0


def test_a_workbook_that_counts_from_1904_has_the_same_dates(tmp_path):
    book = openpyxl.Workbook()
    book.epoch = CALENDAR_MAC_1904
    for row in (["title"], [datetime.date(2024, 5, 1)], [datetime.timedelta(hours=30)]):
        book.active.append(row)
    book.save(data := io.BytesIO())
    assert b'date1904="1"' in zipfile.ZipFile(data).read("xl/workbook.xml")
    assert printed_cards(deck(tmp_path, files={"cards.xlsx": data.getvalue()})) == ["2024-05-01", "30:00:00"]
