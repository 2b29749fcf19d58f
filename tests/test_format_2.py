"""The same promise for format 2. Its frozen game uses every feature that format 1's does not."""

import shutil
from collections import Counter
from pathlib import Path

import pytest

import pnp
from pnp.pipeline.target_table import TARGETS
from tests.support import Built, page_texts

FROZEN = Path(__file__).parent / "data" / "format-2"
PIECES = {"units": 6, "spells": 3, "seals": 2, "counters": 3} | dict.fromkeys(
    ("paints", "traded", "party", "playing", "tarot", "reference"), 1
)


@pytest.fixture
def upgraded(tmp_path):
    """Its one rulebook stands for both languages, which now has to be said."""
    game = shutil.copytree(FROZEN, tmp_path / "format-2")
    assert pnp.upgrade(game).findings == ()
    return game


def test_it_builds_for_every_target_with_no_finding(tmp_path, upgraded):
    built = pnp.build(upgraded, tmp_path, pnp.Options(targets=TARGETS, dpi=30, languages=["ru"]))
    assert built.warnings == ()
    for output in (output for output in built.outputs if output.target not in ("cut", "box", "fan")):
        copies = {(row["component"], row["item"], row["copy"]) for row in output.manifest["pieces"]}
        assert Counter(copy[0] for copy in copies) == PIECES


def test_its_items_keep_their_ids_counts_and_values():
    game = pnp.load(FROZEN)
    assert [(item.id, item.count, item["faction"], item["odds"]) for item in game.items("units")] == [
        ("messenger-dog", 3, "Coast", 0.5),
        ("old-hill", 2, "Coast", 0.25),
        ("scout", 1, "Inland", 0.5),
    ]
    assert [(item.id, item.count) for item in game.items("spells", "ru")] == [("fire-ward", 2), ("fire-ward-2", 1)]


def test_its_pieces_and_rules_say_the_same(tmp_path):
    home = Built(FROZEN, tmp_path)
    dog, hill = ("".join("".join(home.lines(home.row(item))).split()) for item in ("messenger-dog", "old-hill"))
    assert (dog, hill) == ("MESSENGERDOG+2Swift.Pay.50%007Coast1/3v1.10", "OLDHILL0Gain.25%012CoastRare2/3v1.10")
    assert [row["side"] for row in home.pieces if row["item"] == "old-hill"] == ["face"] * 2
    rules = " ".join(page_texts(home.file("rules.pdf"))[0].split())
    parts = ("2 or 3 sailors", "5–10 minutes", "6 units", "a:b:c", "Rope costs 3.", "A note at the foot.")
    assert [part for part in parts if part not in rules] == [] and "printed" not in rules


def test_its_claims_about_play_hold():
    result = pnp.playtest(FROZEN, games=200, jobs=1)
    assert result.findings == () and [claim.holds for claim in result.claims] == [True] * 5
    assert [(run.bots[0], run.variants) for run in result.runs[:3]] == [
        ("strongest", ()),
        ("random", ()),
        ("strongest", ("low",)),
    ]
