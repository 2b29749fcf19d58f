"""From no game to a first deck, and one more component."""

import openpyxl
import pytest
from selenium.webdriver import Keys
from selenium.webdriver.support.ui import Select

import pnp
from pnp.core.shipped import shipped_games
from pnp.importing.starting import files_of
from pnp.source.stock import stock_data
from pnp.web.studio.beginning import begin
from tests.support import found, snapshot, write
from tests.web.browsing import every, one, settle, until


def components(folder):
    return pnp.Workspace(folder).game.edition("en").components


@pytest.mark.parametrize("design", list(stock_data("studio/designs")))
def test_each_design_starts_a_game_without_findings(tmp_path, design):
    assert begin(tmp_path, {"title": "Tide: #1", "design": design}, b"") == tmp_path
    assert not found(tmp_path)
    assert pnp.Workspace(tmp_path).game.edition("en").title == "Tide: #1"


def test_a_design_in_an_empty_folder_and_then_a_component(browser, studio, tmp_path):
    studio(tmp_path)
    one(browser, "[name=title]").send_keys("Tides")
    one(browser, ".tile[value=plain]").click()
    settle(browser)
    assert (browser.title, one(browser, "#verdict").text) == ("Tides", "No findings")
    one(browser, "[aria-label='Add a component']").click()
    one(browser, "dialog [name=name]").send_keys("Gold coins")
    one(browser, "dialog .starter[value=party-card]").click()
    Select(one(browser, "dialog footer select")).select_by_visible_text("another size")
    one(browser, "dialog [name=size]").send_keys(Keys.CONTROL, "a", Keys.NULL, "pokerish\n")
    assert "pokerish" in one(browser, "#toast.bad").text and list(components(tmp_path)) == ["cards"]
    Select(one(browser, "dialog [name=preset]")).select_by_value("tarot")
    one(browser, "dialog .primary").click()
    until(browser, lambda: not every(browser, "dialog"))
    assert "  gold-coins:\n    name: Gold coins\n    size: tarot\n" in (tmp_path / "game.yaml").read_text()
    assert list(components(tmp_path)) == ["cards", "gold-coins"] and not found(tmp_path)


def test_a_workbook_in_a_folder_that_holds_other_things(browser, studio, tmp_path):
    book = openpyxl.Workbook()
    for row in (["Name", "Text"], ["Ebb", "Draw a card."], ["Flood", "Discard a card."]):
        book.active.append(row)
    book.save(tmp_path / "Sea cards.xlsx")
    before = snapshot(write(tmp_path, {"empty.csv": ""}))
    studio(tmp_path)
    one(browser, ".drop")
    every(browser, "[name=table]")[0].send_keys(str(tmp_path / "empty.csv"))
    assert "empty.csv" in one(browser, "#toast.bad").text and snapshot(tmp_path) == before
    every(browser, "[name=table]")[0].send_keys(str(tmp_path / "Sea cards.xlsx"))
    settle(browser)
    assert (browser.title, one(browser, "#total").text) == ("Sea cards", "2 pieces")
    assert {name: data for name, data in snapshot(tmp_path).items() if not name.startswith("sea-cards/")} == before
    assert not found(tmp_path / "sea-cards")


def test_a_dropped_csv(browser, studio, tmp_path):
    studio(tmp_path / "new")
    table = "Name,Text,Count\r\nEbb,Draw a card.,3\r\n"
    drop = """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([arguments[1]], "sea.csv"));
        arguments[0].dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true, cancelable: true}));"""
    browser.execute_script(drop, one(browser, ".drop"), table)
    settle(browser)
    assert one(browser, "#total").text == "3 pieces" and (tmp_path / "new/cards.csv").read_bytes() == table.encode()


def test_a_shipped_games_name_gives_a_copy(browser, studio, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    before = snapshot(shipped_games()["tribunal"])
    studio("tribunal")
    until(browser, lambda: browser.switch_to.active_element.get_attribute("value") == "tribunal")
    one(browser, "[name=title]").send_keys("My court")
    one(browser, ".tile[value=tribunal]").click()
    until(browser, lambda: browser.title == "My court")
    assert "\ntitle: My court" in (tmp_path / "tribunal/game.yaml").read_text()
    assert snapshot(shipped_games()["tribunal"]) == before


def test_a_copy_leaves_out_compiled_python(tmp_path):
    write(tmp_path, {"play.py": "", "__pycache__/play.pyc": ""})
    assert list(files_of(tmp_path)) == ["play.py"]


def test_a_copy_of_a_shipped_game_can_be_playtested(tmp_path):
    game = begin(tmp_path, {"title": "", "game": "cmyk"}, b"")
    assert (game / "play.py").read_bytes() == (shipped_games()["cmyk"] / "play.py").read_bytes()
