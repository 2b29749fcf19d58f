"""The start page: recent games, games in folders below, and the way from one game to another."""

import json

import pytest

import pnp
from tests.support import deck, snapshot, write
from tests.web.browsing import every, one, saying, until
from tests.web.test_guards import RETITLE, Client


@pytest.fixture
def games(tmp_path, monkeypatch):
    """A folder with two games below it, and nothing opened yet."""
    monkeypatch.setenv("PNP_DATA_DIR", str(tmp_path / "data"))
    for place in ("work/sea", "work/land/old", "work/.hidden", "elsewhere"):
        deck(tmp_path / place)
    return tmp_path / "work"


def test_games_are_found_opened_left_and_remembered(games):
    sea = games / "sea/game"
    land = games / "land/old/game"
    with pnp.studio(games, 0) as server:
        client = Client(server)
        listing = client.get("/studio/shelf")
        assert listing["found"] == [{"name": "Test", "folder": str(game)} for game in (sea, land)]
        assert listing["recent"] == []
        assert client.ask("GET", "/studio/shelf", X_Pnp_Key=None).status == 403
        assert client.ask("POST", "/studio/open", json.dumps({"folder": str(games)})).status == 422
        assert client.ask("POST", "/studio/open", json.dumps({"folder": str(sea)})).status == 200
        assert client.ask("GET", "/studio/shelf").status == 409
        client.ask("POST", "/studio/leave", "{}")
        client.ask("POST", "/studio/open", json.dumps({"folder": str(land)}))
        before = snapshot(games)
        # A page that still shows the first game must not edit the second.
        assert client.edit(RETITLE | {"game_folder": str(sea)}).status == 409
        assert snapshot(games) == before
    with pnp.studio(games.parent / "new", 0) as server:
        assert [game["folder"] for game in Client(server).get("/studio/shelf")["recent"]] == [str(land), str(sea)]


def test_a_damaged_list_of_recent_games_counts_as_empty(games):
    write(games.parent, {"data/recent-games.json": "[1, {"})
    with pnp.studio(games, 0) as server:
        assert Client(server).get("/studio/shelf")["recent"] == []


def test_from_a_game_to_the_start_page_and_to_another_folder(browser, studio, games):
    server = studio(games / "sea/game")
    one(browser, "#layers [role=treeitem]").click()
    one(browser, "#layers [aria-selected=true]")
    one(browser, "[aria-label='All games']").click()
    saying(browser, ".shelf", "Recent games")
    saying(browser, "button", "Another folder").click()
    saying(browser, "dialog .above button", games.parent.name).click()
    saying(browser, "dialog .folders button", "elsewhere").click()
    saying(browser, "dialog .folders button", "Open this game").click()
    one(browser, "#table .tabulator-cell")
    one(browser, "#layers [role=treeitem]")
    assert not every(browser, "#layers [aria-selected=true]")
    assert server.game.workspace.folder.root == games.parent / "elsewhere/game"
    one(browser, "[aria-label='All games']").click()
    until(browser, lambda: len(every(browser, ".game")) == 2)
    saying(browser, "button", "Quit").click()
    saying(browser, "#main", "pnp has stopped")
    server.wait()
