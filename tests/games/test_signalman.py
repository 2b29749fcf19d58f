from itertools import combinations

import pytest

import pnp
from tests.support import Built, page_texts, unlike


@pytest.fixture(scope="module")
def game():
    return pnp.load("signalman")


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Built("signalman", tmp_path_factory.mktemp("out"), language="ru")


def test_each_obstacle_has_its_own_tool(game):
    tools = {tile["kind"]: tile["tool"] for tile in game.items("hexes") if tile["type"] == "obstacle"}
    assert tools == {"rock": "rope", "forest": "axe", "swamp": "boots"}


def test_every_boost_can_be_found_on_a_tile(game):
    assert {tile["kind"] for tile in game.items("hexes") if tile["boost"]} == {
        card["kind"] for card in game.items("boosts")
    }


def test_the_base_and_corners_are_where_the_rules_say(game):
    def places(zone):
        return {(cell["row"], cell["column"]) for cell in game.items("board") if cell["zone"] == zone}

    assert places("base") == {(7, 7), (7, 8), (8, 7), (8, 8)}
    assert places("start") == {(1, 1), (1, 14), (14, 1), (14, 14)}


def test_all_kinds_of_tile_differ_in_grey(game, built):
    faces = {
        tile["kind"]: built.picture(built.row(tile.id, component="hexes")).convert("L") for tile in game.items("hexes")
    }
    assert len(faces) == 15
    assert [(a, b) for a, b in combinations(faces, 2) if unlike(faces[a], faces[b]) < 0.03] == []


@pytest.mark.parametrize("component", ["hexes", "mail", "boosts"])
def test_a_hidden_back_is_the_same_upside_down(built, component):
    back = built.picture(built.row(side="back", component=component), dots=10)
    assert unlike(back, back.rotate(180)) < 0.005


def test_the_last_page_of_the_rules_explains_every_tile(game, built):
    summary = page_texts(built.file("rules.pdf"))[-1]
    assert [tile["name"] for tile in game.items("hexes", "ru") if tile["name"] not in summary] == []


def test_the_book_has_eight_pages_and_one_of_them_explains_every_letter(game, built):
    pages = page_texts(built.file("rules.pdf"))
    assert len(pages) == 8
    openings = {" ".join(letter["text"].split()[:3]) for letter in game.items("mail", "ru")}
    letters_page = " ".join(pages[5].split())
    assert [opening for opening in openings if opening not in letters_page] == []
