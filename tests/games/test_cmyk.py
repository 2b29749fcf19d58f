from collections import Counter
from itertools import permutations

import pytest
from PIL import ImageColor

import pnp
from tests.support import Built, unlike

PLATES = {"C": "#00AEEF", "M": "#EC008C", "Y": "#FFEB00", "K": "#231F20"}
PAIRS = list(permutations(PLATES, 2))


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Built("cmyk", tmp_path_factory.mktemp("out"))


def test_an_ink_card_is_mostly_its_background_and_has_its_message_in_the_other_ink(built):
    for background, text in PAIRS:
        row = built.row(background + text)
        card = built.picture(row, dots=8)
        if card.width > card.height:
            card = card.rotate(90, expand=True)
        whole, message = (
            [color for _, color in sorted(part.getcolors(1 << 24), reverse=True)]
            for part in (card, card.crop((16, 45 * 8, card.width - 16, 57 * 8)))
        )
        assert whole[0] == ImageColor.getrgb(PLATES[background])
        assert ImageColor.getrgb(PLATES[text]) in message[1:3]  # beside its keyline
        assert f"{background}/{text}" in " ".join(built.lines(row)).split()


def test_each_pair_of_inks_has_a_machine_of_its_own():
    assert len({card["machine"] for card in pnp.load("cmyk").items("ink")}) == len(PAIRS)


def test_tasks_ask_only_for_ink_that_exists_and_evenly_at_each_difficulty():
    tasks = pnp.load("cmyk").items("tasks")
    for difficulty, times in {1: 2, 2: 2, 3: 3}.items():
        wanted = Counter(pair for task in tasks if task["difficulty"] == difficulty for pair in task["wants"])
        assert wanted == {"/".join(pair): times for pair in PAIRS}


def test_a_task_names_its_ink_by_letter(built):
    for task in pnp.load("cmyk").items("tasks"):
        printed = " ".join(built.lines(built.row(task.id, component="tasks")))
        assert {pair for pair in map("/".join, PAIRS) if pair in printed} == set(task["wants"])


@pytest.mark.parametrize("component", ["ink", "tasks", "attacks"])
def test_a_decks_back_is_the_same_upside_down(built, component):
    back = built.picture(built.row(side="back", component=component), dots=10)
    assert unlike(back, back.rotate(180)) < 0.005


def test_the_mat_takes_at_most_four_sheets(built):
    assert 1 < len({(row["file"], row["page"]) for row in built.pieces if row["component"] == "field"}) <= 4


def test_the_round_track_marks_the_rounds_in_which_something_happens(built):
    tiles = [row for row in built.pieces if row["component"] == "field"]
    printed = " ".join(line for tile in tiles for line in built.lines(tile))
    for label in ["WARM-UP", "MALWARE", "RECYCLE", "14+"]:
        assert label in printed
