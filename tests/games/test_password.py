from pathlib import Path

import pytest
import yaml

import pnp
from tests.games.password_clues import FOLDER, codebook_of, given_away
from tests.support import Built, page_texts, unlike
from tests.targets.test_online import Room

ZONES = ["medicine", "food", "stream", "clothing", "campfire", "weapons"]


def read(name):
    return yaml.safe_load((FOLDER / name).read_text("utf-8"))


def passwords(language):
    lines = (FOLDER / f"passwords.{language}.csv").read_text("utf-8").splitlines()
    return [line.split(",")[1].split() for line in lines[1:]]


@pytest.fixture(params=["en", "ru"])
def language(request):
    return request.param


@pytest.fixture
def codebook(language):
    return codebook_of(language)


def test_passwords_use_each_zones_words_equally_often(language, codebook):
    for zone, used in zip(ZONES, zip(*passwords(language), strict=True), strict=True):
        assert sorted(used) == sorted(codebook[zone] * 13)


def test_one_letter_seldom_gives_a_word_away_and_three_mostly_do(codebook):
    assert given_away(codebook, 1) < 0.11
    for zone, words in codebook.items():
        assert given_away({zone: words}, 1) < 0.2
        assert given_away({zone: words}, 2) > 0.5
        assert given_away({zone: words}, 3) > 0.75


def test_only_a_letter_that_no_other_word_has_there_gives_a_word_away():
    assert given_away({"one": ["AB", "AC"], "another": ["AB", "AD"]}, 1) == 0.5


def test_no_column_has_the_same_letter_in_every_word(codebook):
    assert all(len(set(column)) > 1 for words in codebook.values() for column in zip(*words, strict=True))


def test_the_notes_give_the_measured_figures(language, codebook):
    figures = " | ".join(f"{given_away(codebook, letters):.0%}" for letters in (1, 2, 3))
    assert f"| {figures} |" in (FOLDER / f"notes.{language}.md").read_text("utf-8")


def test_each_zone_has_a_tint_of_its_own():
    assert len({zone["ground"] for zone in read("zones.yaml")}) == len(ZONES)


def test_no_sheet_of_the_board_is_a_sliver_on_letter(tmp_path):
    options = pnp.Options(targets=["home"], languages=["en"], only=["board"], paper="letter")
    tiles = pnp.build(FOLDER, tmp_path, options).outputs[0].manifest["pieces"]
    assert len(tiles) == 5 and all(min(tile["box"][2:]) > 190 for tile in tiles)


def test_the_rulebook_has_eight_pages_on_the_shorter_paper(language, tmp_path):
    built = Built(FOLDER, tmp_path, language=language, paper="letter")
    assert len(page_texts(built.file("-rules.pdf"))) == 8


def test_every_column_of_every_plan_has_all_four_kinds():
    for plan in read("plans.yaml"):
        assert ["".join(sorted(column)) for column in zip(*plan["lines"], strict=True)] == ["ILRS"] * 6


def test_the_zones_names_stand_over_their_own_columns():
    cells = pnp.load(FOLDER).items("board")
    for zone in read("zones.yaml"):
        columns = {int(cell["column"]) for cell in cells if cell["zone"] == zone["id"]}
        assert columns == set(range(zone["first"], zone["first"] + 6))


def test_the_back_is_the_same_upside_down(tmp_path):
    built = Built(FOLDER, tmp_path, only=["skips"])
    back = built.picture(built.row(side="back"), dots=10)
    assert unlike(back, back.rotate(180)) < 0.005


def test_the_second_list_has_a_riddle_for_every_cards_number(language):
    numbers = [[riddle["id"] for riddle in read(f"{name}.{language}.yaml")] for name in ("riddles", "spare-riddles")]
    assert numbers == [list(range(1, 73))] * 2


def test_a_bare_zone_costs_no_turn_and_opens_headquarters():
    rules = (FOLDER / "rules.en.md").read_text("utf-8")
    (rule,) = [line for line in rules.splitlines() if line.startswith("**A bare zone")]
    assert "headquarters" in rule and "miss" not in rule


def test_the_online_road_lies_by_the_first_six_plans_but_for_its_letters(tmp_path):
    built = Built(FOLDER, tmp_path, "pcio", dpi=10, only=["board", "items", "riddles", "skips"])
    room = Room(built.file(".pcio"))
    board = room.by_id["board-1"]
    scale = board["width"] / 1256
    by_look = {row["look"]: row for row in built.pieces if row["side"] == "face"}
    cells = {}
    for piece in room.of("card", "piece"):
        face = room.by_id[piece["deck"]]["cardTypes"][piece["cardType"]]["face"]
        row = by_look[Path(face).stem]
        column = ((piece["x"] - board["x"]) / scale - 34) // 33
        line = ((piece["y"] - board["y"]) / scale - 54) // 33
        if 0 <= column < 36 and 0 <= line < 4:
            assert not piece["faceup"]
            cells.setdefault((line, column), []).append(row["component"][0].upper())
    for line in range(4):
        laid = ["".join(cells.get((line, column), "LL")) for column in range(36)]
        assert laid == [kind * 2 for plan in read("plans.yaml")[:6] for kind in plan["lines"][line]]
