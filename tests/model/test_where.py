"""Build, odds, deal and claims pick the same items."""

import json

import pytest

import pnp
from tests.source.tables import workbook
from tests.support import Built, deck

WEATHER = """
    - {id: a, title: A, kind: {en: gale, ru: шторм}, points: {en: 1, ru: 2}}
    - {id: b, title: B, kind: {en: calm, ru: штиль}, points: {en: 2, ru: 1}, cost: {gold: 1}}
    - {id: c, title: C, kind: {en: gale, ru: шторм}, points: 3}
"""


def assert_all_pick(run, game, field, value, ids, total):
    asked = ["--where", f"{field}={value}", "--json"]
    assert [row["item"] for row in Built(game, where={field: value}).pieces] == ids
    assert json.loads(run("odds", game, "cards", "--draw", 1, *asked)[1])["probability"] == len(ids) / total
    (hand,) = json.loads(run("deal", game, "cards", "--draw", len(ids), *asked)[1])["hands"]
    assert sorted(card["id"] for card in hand) == ids


@pytest.mark.parametrize("value", ["gale", "шторм"])
def test_a_value_may_be_in_any_language(run, tmp_path, value):
    claim = f"claims: {{it: {{of: cards, where: {{kind: {value}}}, count: 2, every: id != 'b'}}}}"
    assert_all_pick(run, deck(tmp_path, WEATHER, more=f"languages: [en, ru]\n{claim}"), "kind", value, ["a", "c"], 3)


def test_the_language_at_hand_comes_first(run, tmp_path):
    claim = "claims: {it: {of: cards, where: {points: 1}, count: 1}}"
    game = deck(tmp_path, WEATHER, more=f"languages: [en, ru]\n{claim}")
    assert_all_pick(run, game, "points", "1", ["a"], 3)
    assert Built(game, language="ru", where={"points": 1}).row()["item"] == "b"


@pytest.mark.parametrize("value", ["50%", "0.5"])
def test_a_workbooks_cell_matches_as_shown_and_as_a_number(run, tmp_path, value):
    book = workbook(codes={"C2": "0%", "C3": "0%"}, Cards=[["id", "title", "hit"], ["a", "A", 0.5], ["b", "B", 1]])
    claim = f"claims: {{it: {{of: cards, where: {{hit: {value}}}, count: 1}}}}"
    game = deck(tmp_path, files={"cards.xlsx": book}, more=claim)
    assert_all_pick(run, game, "hit", value, ["a"], 2)


@pytest.mark.parametrize(
    ("where", "said"),
    [({"kind": "штром"}, "Did you mean 'шторм'"), ({"knd": "x"}, "Did you mean 'kind'"), ({"cost": 1}, "cost=1")],
)
def test_a_slip_is_refused_alike(tmp_path, where, said):
    game = deck(tmp_path, WEATHER, more="languages: [en, ru]")
    for call in (lambda: Built(game, where=where), lambda: pnp.odds(game, "cards", 1, [pnp.Need(where)])):
        with pytest.raises(pnp.UsageError, match=said):
            call()
