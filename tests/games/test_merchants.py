import pytest

import pnp
from tests.support import Built, unlike


@pytest.fixture(scope="module")
def game():
    return pnp.load("merchants")


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return Built("merchants", tmp_path_factory.mktemp("out"), language="en")


def test_ports_are_numbered_clockwise_and_open_in_the_stated_order(game):
    ports = sorted((cell for cell in game.items("board") if cell["port"]), key=lambda cell: cell["port"])
    assert [("ABCDEFGHIJ"[cell["column"] - 1] + str(cell["row"]), cell["players"]) for cell in ports] == [
        ("B1", 2),
        ("H1", 2),
        ("J5", 3),
        ("I10", 2),
        ("C10", 2),
        ("A6", 4),
    ]


def test_the_chart_takes_four_sheets(home):
    assert len({(row["file"], row["page"]) for row in home.pieces if row["component"] == "board"}) == 4


def test_a_deal_lists_its_distance_and_the_rolls_for_three_other_firms(home):
    text = " ".join(home.lines(home.row("quinine")))
    assert [part for part in ("Quinine", "3 ports clockwise", "1–2", "3–4", "5–6") if part not in text] == []


@pytest.mark.parametrize("component", ["deals", "events"])
def test_a_back_is_the_same_upside_down(home, component):
    back = home.picture(home.row(side="back", component=component), dots=10)
    assert unlike(back, back.rotate(180)) < 0.005
