from itertools import combinations

import pytest
import yaml

import pnp
from tests.support import LIGHTHOUSE, Built, unlike

FOLDER = LIGHTHOUSE.parents[2] / "boards" / "password"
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
    return {group["zone"]: [item["word"] for item in group["items"]] for group in read(f"codebook.{language}.yaml")}


def test_passwords_use_each_zones_words_equally_often(language, codebook):
    for zone, used in zip(ZONES, zip(*passwords(language), strict=True), strict=True):
        assert sorted(used) == sorted(codebook[zone] * 13)


def test_two_letters_mostly_tell_a_word_apart(codebook):
    for words in codebook.values():
        clues = [(a, b, word[a], word[b]) for word in words for a, b in combinations(range(6), 2)]
        assert sum(clues.count(clue) == 1 for clue in clues) / len(clues) > 0.8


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
