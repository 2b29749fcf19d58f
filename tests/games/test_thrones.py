import re
from itertools import combinations
from pathlib import Path

import pytest
import yaml

import pnp
from tests.games.scripted import rules_of
from tests.support import Built, page_texts, unlike

FOLDER = Path(__file__).parents[2] / "cards" / "thrones"
CELL, PITCH = 32, 34.5


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Built("thrones", tmp_path_factory.mktemp("out"), language="en")


def families():
    """Each row of houses.yaml, with its number of members."""
    members = [one["house"] for one in pnp.load("thrones").items("characters")]
    houses = yaml.safe_load((FOLDER / "houses.yaml").read_text("utf-8"))
    return [(house, members.count(house["house"])) for house in houses]


def test_shields_and_cells_lie_apart_inside_the_map():
    places = [
        (house["seat"][0] + PITCH * (n % house["columns"]), house["seat"][1] + PITCH * (n // house["columns"]))
        for house, size in families()
        for n in range(size + 1)
    ]
    assert len(places) == 27 + 9
    assert all(8 <= x <= 289 - CELL and 8 <= y <= 412 - CELL for x, y in places)
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) > CELL for a, b in combinations(places, 2))


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_set_up_table_lists_exactly_the_groups_that_whole_families_make(language):
    sizes = [size for _, size in families()]
    possible = {sum(chosen) for count in range(3, 10) for chosen in combinations(sizes, count)}
    cells = re.findall(r"^\| ([\d, ]+) \|", (FOLDER / f"rules.{language}.md").read_text("utf-8"), re.MULTILINE)
    assert {int(number) for cell in cells for number in cell.split(",")} == possible


def test_a_badge_names_its_owner_alive_or_dead(built):
    alive, dead = (" ".join(built.lines(built.row("drogo", side))) for side in ("face", "back"))
    assert "Khal Drogo" in alive and "Khal Drogo" in dead
    assert "DEAD" in dead and "DEAD" not in alive


def test_the_coin_has_two_different_sides(built):
    skull, tree = (built.picture(built.row(face, component="coin")) for face in ("skull", "tree"))
    assert all(unlike(skull, tree.rotate(turn)) > 0.15 for turn in (0, 90, 180, 270))


def test_a_professions_back_is_the_same_upside_down(built):
    back = built.picture(built.row(side="back", component="professions"), dots=10)
    assert unlike(back, back.rotate(180)) < 0.005


def test_the_rulebook_opens_by_calling_it_a_fan_game(built):
    assert "unofficial fan game" in page_texts(built.file("rules.pdf"))[0]


def test_each_family_has_its_own_colour_and_motto():
    houses = [house for house, _ in families()]
    assert len({house["color"] for house in houses}) == len({house["motto"]["en"] for house in houses}) == 9


def test_the_rulebook_ends_with_its_summary_on_a_page_of_its_own(built):
    pages = page_texts(built.file("rules.pdf"))
    assert len(pages) == 8
    assert pages[-1].upper().startswith("THE GAME ON ONE PAGE")


def test_the_rulebook_and_the_script_keep_their_lengths_on_letter_paper(tmp_path):
    letter = Built("thrones", tmp_path, language="en", paper="letter")
    assert len(page_texts(letter.file("rules.pdf"))) == 8
    assert len(page_texts(letter.file("script.pdf"))) == 2


def test_the_standard_game_is_taught_with_no_word_of_a_variant(built):
    pages = [page.lower() for page in page_texts(built.file("rules.pdf"))]
    assert [number for number, page in enumerate(pages, 1) if "balance of power" in page] == [7]


def test_the_calendar_has_the_council_and_each_day_and_night_of_the_war():
    assert len(pnp.load("thrones").items("calendar")) == 1 + 2 * rules_of("thrones").LAST_NIGHT
