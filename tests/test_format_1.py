"""The promise that a game which a release could build opens whole in every later one."""

from collections import Counter
from pathlib import Path

import pytest

import pnp
from pnp.pipeline.target_table import TARGETS
from tests.support import Built, color_at, page_texts

FROZEN = Path(__file__).parent / "data" / "format-1"
IDS = [("dawn-1", 2, "Dawn"), ("dawn-2", 2, "Dawn"), ("6b446c26", 3, "No")]
PIECES = {
    "cards": 7,
    "letters": 4,
    "coins": 5,
    "old": 1,
    "hexes": 3,
    "flats": 2,
    "shields": 1,
    "flags": 1,
    "jigsaw": 2,
    "pawns": 2,
    "slips": 2,
    "list": 1,
    "island": 1,
    "field": 1,
}


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    return Built(FROZEN, tmp_path_factory.mktemp("out"))


def test_it_builds_for_every_target_with_no_finding(tmp_path):
    report = pnp.check(FROZEN)
    assert report.findings == () and [claim.holds for claim in report.claims] == [True] * 13
    built = pnp.build(FROZEN, tmp_path, pnp.Options(targets=TARGETS, dpi=30, booklet=True))
    assert built.warnings == ()
    for output in (output for output in built.outputs if output.target not in ("cut", "box", "fan")):
        assert (
            Counter(
                copy[0] for copy in {(row["component"], row["item"], row["copy"]) for row in output.manifest["pieces"]}
            )
            == PIECES
        )


def test_its_items_keep_their_ids_order_and_values():
    game = pnp.load(FROZEN)
    assert [(item.id, item.count, item["title"]) for item in game.items("cards")] == IDS
    assert sorted((item["буква"], item["вес"]) for item in game.items("letters", "ru")) == [
        ("A", 1.5),
        ("B", 2),
        ("Ж", 0.25),
    ]


def test_its_pieces_and_rules_say_and_show_the_same(home):
    def words(row):
        return "".join("".join(home.lines(row)).split())

    assert words(home.row("dawn-2")).startswith(
        "DAWN 2 pts Bold, italic, → ★ R&D <b 2 * 3 7 2 Sailors 2".replace(" ", "")
    )
    assert words(home.row(IDS[2][0])).startswith("NO 1 pt 010 1:30 1.10 {{ x }} null 7".replace(" ", ""))
    upright = home.picture(home.row("dawn-1")).rotate(home.row("dawn-1")["rotation"], expand=True)
    assert [color_at(upright, *at) for at in ((2, 2), (8, 80), (22, 80))] == [
        (229, 166, 46),
        (229, 166, 46),
        (255, 255, 255),
    ]
    assert "2×4 gold C2" in " ".join(page_texts(home.file("boards.pdf")))
    rules = " ".join(" ".join(page_texts(home.file("rules.pdf"))).split())
    for part in (
        "Sailors: 2, 4",
        "Cards: 7",
        "link (https://example.org) and marked up: 4 of 7.",
        "Icons: Bars, CC0",
        "Icons: Marks of our own",
    ):
        assert part in rules
