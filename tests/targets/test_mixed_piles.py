"""Two components that the set-up lays face down on one spot."""

from collections import Counter

import pytest

from tests.support import Built, layout, write
from tests.targets.test_online import BLUE, GREYS, Room, opened
from tests.targets.test_table import VttRoom, saved

GAME = """
format: 2
title: Bag
table: {size: 200x100mm, face: table}
components:
  good: {size: 30mm, face: face, back: back, items: [{each: {id: 1..12}}]}
  bad: {size: SIZE, face: face, back: back, items: [{id: 200, count: 6}]}
"""


def game_with(folder, second="side: back, box: [10, 10, 30, 30]", size="30mm"):
    table = "- {piece: good, side: back, box: [10, 10, 30, 30]}\n- {piece: bad, " + second + "}"
    layouts = {"face": GREYS, "back": BLUE, "table": table}
    files = {f"layouts/{name}.yaml": layout(layers) for name, layers in layouts.items()}
    write(folder / "bag", {"game.yaml": GAME.replace("SIZE", size), **files})
    return folder / "bag"


def pile_sizes(cards):
    return sorted(Counter(card["parent"] for card in cards).values())


def test_they_are_one_shuffled_pile_in_every_room(tmp_path):
    game = game_with(tmp_path)
    room = VttRoom(game, tmp_path / "vtt")
    assert pile_sizes(room.of("card")) == [18]
    levels = room.top_down()
    depths = [depth for depth, level in enumerate(levels) if level > 100]
    assert len(depths) == 6 and depths[-1] - depths[0] > 5

    pcio = Room(Built(game, tmp_path / "pcio", "pcio", dpi=30).file(".pcio"))
    assert pile_sizes(pcio.of("card", "piece")) == [18]

    objects = saved(game, tmp_path / "tts")
    assert [len(one["ContainedObjects"]) for one in objects if "ContainedObjects" in one] == [18]


@pytest.mark.parametrize(
    "second, size",
    [
        ("side: back, box: [60, 10, 30, 30]", "30mm"),
        ("box: [10, 10, 30, 30]", "30mm"),
        ("side: back, box: [15, 15, 20, 20]", "20mm"),
    ],
)
def test_another_spot_side_or_size_keeps_them_apart(tmp_path, second, size):
    room = VttRoom(game_with(tmp_path, second, size), tmp_path / "vtt")
    assert pile_sizes(room.of("card")) == [6, 12]


def test_a_game_with_a_mixed_pile_has_a_fan(tmp_path):
    built = Built(game_with(tmp_path), tmp_path / "fan", "fan", dpi=30)
    assert opened(built.file(".png")).getbbox()
