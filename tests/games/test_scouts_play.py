import pytest

import pnp
from tests.games.scripted import Scripted, rules_of

rules = rules_of("scouts")


def cell(name):
    return int(name[1:]), "ABCDEFGHIJ".index(name[0]) + 1


def position(*cells, **script):
    """A game of two, with scouts on these cells, and its first scout."""
    game = rules.Game(Scripted("scouts", players=2, **script))
    for scout, name in zip(game.scouts, cells, strict=False):
        rules.put(game, scout, cell(name))
    return game, game.scouts[0]


def close(game, cells):
    game.closed.update(cells)
    game.free -= game.closed


def test_the_rulebooks_example():
    choices = [cell(name) for name in ["E10", "E8", "A8", "C8", "D8", "F8", "D8"]]
    draws = ["crow", "camera", "cutters", "capture"]
    game, anna = position(rolls=[2, 2, 1, 3, 4, 6, 1, 2], draws=draws, choices=choices)
    boris = game.scouts[1]
    for scout in (boris, anna, boris, anna):
        rules.take_turn(game, scout)
    assert (boris.cell, game.closed) == (cell("D8"), {cell("E8")})
    assert [card["value"] for card in anna.intel] == [5]
    assert (anna.cell, anna.held) == (cell("F8"), "capture")
    rules.put(game, boris, cell("D5"))
    rules.take_turn(game, anna)
    assert (anna.cell, game.closed, len(game.deck)) == (cell("D8"), {cell("E8"), cell("F8")}, 96)
    assert cell("F8") not in game.free


def test_a_move_passes_over_scouts_and_cards_but_stops_on_neither():
    game, scout = position("A1", "B1")
    close(game, [cell("A2")])
    assert rules.moves(game.free, scout.cell, 1) == []
    assert rules.moves(game.free, scout.cell, 2) == [cell("A3"), cell("C1")]


def test_a_scout_with_no_move_falls_back_and_draws_nothing():
    game, scout = position("A1", rolls=[6])
    close(game, [cell("A7"), cell("G1")])
    rules.take_turn(game, scout)
    assert (scout.cell, len(game.deck)) == (None, 100)
    assert cell("A1") in game.free


def test_a_patrol_costs_one_turn():
    game, scout = position("E5", draws=["patrol"])
    rules.draw_event(game, scout)
    rules.take_turn(game, scout)
    assert (scout.cell, scout.held, game.closed) == (cell("E5"), None, {cell("E5")})


def test_three_misses_end_a_captives_turn():
    game, scout = position("F8", rolls=[2, 3, 4], draws=["capture"])
    rules.draw_event(game, scout)
    rules.take_turn(game, scout)
    assert (scout.cell, scout.held, game.closed) == (cell("F8"), "capture", set())


def test_a_manoeuvre_cancels_a_bad_card_and_the_cell_stays_open():
    game, scout = position("E5", draws=["cutters", "patrol"], choices=["play"])
    rules.draw_event(game, scout)
    rules.draw_event(game, scout)
    assert (scout.manoeuvres, scout.held, game.closed) == (0, None, set())


def test_a_manoeuvre_frees_a_captive_whose_escape_has_failed():
    game, scout = position("F8", rolls=[2, 3, 4, 2], draws=["cutters", "capture"], choices=["keep", "play", cell("D8")])
    rules.draw_event(game, scout)
    rules.draw_event(game, scout)
    rules.take_turn(game, scout)
    assert (scout.cell, scout.held, scout.manoeuvres, game.closed) == (cell("D8"), None, 0, set())


def test_a_map_reaches_every_other_cell_within_six_steps():
    game, scout = position("A1", "B2")
    reach = set(rules.moves(game.free, scout.cell, rules.BY_MAP))
    assert reach == {(row, column) for row, column in game.numbers if row + column <= 8} - {cell("A1"), cell("B2")}


def test_the_rulebooks_map_turns_a_corner_and_draws_whatever_the_cell_shows():
    game, scout = position("B5", "D5", draws=["map", "camera"], choices=[cell("F4")])
    rules.draw_event(game, scout)
    close(game, [cell("C5")])
    rules.take_turn(game, scout)
    assert (scout.cell, scout.held, len(scout.intel)) == (cell("F4"), None, 1)


def test_a_map_with_nowhere_to_go_is_kept_and_used_from_the_edge():
    game, scout = position("J10", draws=["map", "orders"], choices=[cell("A1"), cell("D1")])
    rules.draw_event(game, scout)
    close(game, [*rules.moves(game.free, scout.cell, rules.BY_MAP), cell("A1")])
    rules.take_turn(game, scout)
    assert (scout.cell, scout.held) == (None, "map")
    rules.take_turn(game, scout)
    assert (scout.cell, scout.held, len(scout.intel)) == (cell("D1"), None, 1)


@pytest.mark.parametrize("roll", range(1, 7))
def test_cards_and_rivals_can_never_block_every_way_in(roll):
    game, _ = position()
    ways_in = {stop for start in game.edge for stop in rules.moves(game.free, start, roll)}
    claims = game.table.claims
    assert len(ways_in) >= claims["closing"]["count"] + claims["scouts"]["count"]


@pytest.mark.parametrize(("left", "above"), [(0, 0), (1, 1), (10, 5)])
def test_lost_intel_goes_into_the_middle_of_the_deck(left, above):
    game, scout = position("E5", draws=["orders", "loss", "orders", *["tracks"] * above])
    del game.deck[left + 2 :]
    rules.draw_event(game, scout)
    rules.draw_event(game, scout)
    assert (scout.intel, len(game.deck)) == ([], left + 1)
    for _ in range(above + 1):
        rules.draw_event(game, scout)
    assert [card.id for card in scout.intel] == ["tracks"] * above + ["orders"]


def test_the_claims_hold_and_keenness_beats_chance():
    assert pnp.playtest("scouts", players=[4], games=40, seed=1, compare=False, jobs=1).ok
    result = pnp.playtest("scouts", players=[2], games=40, seed=1, bots=["keen", "random"], compare=False, jobs=1)
    assert result.runs[0].wins[0] > 0.65
