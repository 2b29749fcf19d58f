"""A question has a button for each answer, and a click is one edit."""

import openpyxl
import pytest

import pnp
from tests.support import deck, edit, found, snapshot, write
from tests.web.browsing import answer, every, one, saying, until
from tests.web.test_dropping import undo
from tests.web.test_guards import Client

POLISH = "title,text\nŻółw,Śpi w błocie.\n".encode("cp1250")


def workbook_with_a_hidden_row(path):
    book = openpyxl.Workbook()
    for row in (["title", "text"], ["Ebb", "Draw a card."], ["Flood", "Discard a card."], ["Calm", "Wait."]):
        book.active.append(row)
    book.active.row_dimensions[3].hidden = True
    book.save(path)
    return path


def titles(game):
    return [item["title"] for item in pnp.load(game).items("cards")]


def choose(browser, label):
    saying(browser, "#findings .choices button", label).click()
    saying(browser, "#verdict", "No findings")


def test_an_answer_is_written_undone_and_given_anew(browser, studio, tmp_path):
    workbook_with_a_hidden_row((game := deck(tmp_path, files={"cards.xlsx": b""})) / "cards.xlsx")
    before = snapshot(game)
    studio(game)
    shown = saying(browser, "#findings .question", "Flood").text
    assert "hidden_rows" not in shown and "game.yaml" not in shown
    choose(browser, "Leave them out")
    assert titles(game) == ["Ebb", "Calm"]
    undo(browser)
    until(browser, lambda: snapshot(game) == before)
    saying(browser, ".status .choices button", "Print such rows").click()
    saying(browser, "#verdict", "No findings")
    assert titles(game) == ["Ebb", "Flood", "Calm"]


@pytest.mark.parametrize(
    ("files", "label", "title"),
    [
        ({"cards.csv": POLISH}, "Żółw", "Żółw"),
        ({"cards.yaml": "- id: a\n  title: Room #7\n"}, "part of the text", "Room #7"),
    ],
)
def test_an_encoding_and_a_retyped_line(browser, studio, tmp_path, files, label, title):
    studio(game := deck(tmp_path, files=files))
    choose(browser, label)
    assert titles(game) == [title]


def test_a_spreadsheets_questions_are_asked_once_the_game_is_begun(browser, studio, tmp_path):
    studio(tmp_path / "new")
    one(browser, ".drop")
    every(browser, "[name=table]")[0].send_keys(str(workbook_with_a_hidden_row(tmp_path / "sea.xlsx")))
    choose(browser, "Leave them out")
    assert titles(tmp_path / "new") == ["Ebb", "Calm"]


def test_a_tables_encoding_is_asked_before_the_game_is_begun(browser, studio, tmp_path):
    studio(tmp_path / "new")
    one(browser, ".drop")
    every(browser, "[name=table]")[0].send_keys(str(write(tmp_path, {"żółw.csv": POLISH}) / "żółw.csv"))
    saying(browser, "dialog p", "żółw.csv")
    assert not (tmp_path / "new").exists()
    answer(browser, "Żółw")
    saying(browser, "#verdict", "No findings")
    assert titles(tmp_path / "new") == ["Żółw"] and not found(tmp_path / "new")


def test_only_a_choice_of_the_newest_findings_is_carried_out(tmp_path):
    with pnp.studio(game := deck(tmp_path, files={"cards.csv": POLISH}), 0) as server:
        client = Client(server)
        version = client.state_when(lambda state: state["checked_version"])["version"]
        asked, before = {"action": "answer", "finding": 0, "choice": 0, "version": version}, snapshot(game)
        for wrong in ({"choice": 99}, {"finding": 99}, {"choice": {"setting": "title", "value": "Mine"}}):
            assert client.edit(asked | wrong).status == 400
        assert snapshot(game) == before
        edit(game, "Test", "Tides")
        assert client.edit(asked).status == 422 and b"encoding" not in (game / "game.yaml").read_bytes()
