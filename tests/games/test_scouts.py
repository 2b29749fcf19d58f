from collections import Counter

import pytest

import pnp
from pnp.core.shipped import ROOT
from tests.support import Built, render, unlike

ART = ROOT / "boards" / "scouts" / "art"


@pytest.fixture(scope="module")
def cells():
    return {(cell["row"], cell["column"]): cell["numbers"] for cell in pnp.load("scouts").items("board")}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return Built("scouts", tmp_path_factory.mktemp("out"))


def test_every_number_can_be_reached_by_its_roll(cells):
    for (row, column), numbers in cells.items():
        assert max(numbers) <= max(row - 1, 10 - row, column - 1, 10 - column)


def test_no_quarter_of_the_board_is_richer(cells):
    quarters = Counter((row > 5, column > 5) for (row, column), numbers in cells.items() for _ in numbers)
    assert max(quarters.values()) - min(quarters.values()) <= 2


def test_the_rulebooks_example_is_true_of_the_board(cells):
    assert 2 in cells[8, 3] and 3 in cells[8, 6]
    assert 2 not in cells[8, 4] and cells[8, 6][0] == 1


def test_no_scenery_lies_under_the_numbers():
    scenery = render(ART / "no-mans-land.svg").convert("L").resize((390, 470))
    for x in range(20, 380, 37):
        for y in range(60, 420, 37):
            assert scenery.crop((x, y, x + 17, y + 17)).getextrema()[0] > 190, (x, y)


def test_every_event_has_its_own_picture():
    cards = {card.id for card in pnp.load("scouts").items("events")}
    assert len({(ART / "events" / f"{card}.svg").read_bytes() for card in cards}) == len(cards) == 18


@pytest.mark.parametrize("card", ["crow", "patrol", "capture", "loss", "map", "cutters", "orders"])
def test_only_closing_cards_carry_the_red_sign(built, card):
    red, green, _ = built.picture(built.row(card), dots=10).getpixel((66, 50))
    assert (red > 150 and green < 90) == (card in ("crow", "patrol", "capture", "loss"))


def test_the_back_is_the_same_upside_down(built):
    back = built.picture(built.row(side="back", component="events"), dots=10)
    assert unlike(back, back.rotate(180)) < 0.005


def test_the_rulebooks_pictures_of_a_roll_and_a_map_are_true_of_the_board(cells):
    assert 2 in cells[6, 3] and 2 not in cells[4, 5]
    assert 5 not in cells[4, 6]
