from random import Random

import pytest

import pnp
from tests.games.scripted import Scripted, rules_of

rules = rules_of("signalman")


def start(draws=(), choices=(), variants=()):
    """Red, yellow, green and black in their corners, with boots each, and red to play."""
    table = Scripted(
        "signalman", players=4, draws=list(draws), choices=["boots"] * 4 + list(choices), variants=variants
    )
    game = rules.Game(table)
    return game, *game.players


def lay(game, cell, kind):
    game.face_down.remove(cell)
    game.face_up[cell] = next(tile for tile in game.pile if tile.id == kind)


def test_the_rulebooks_example():
    game, red, yellow, _, _ = start(
        draws=["rock", "axe", "forest", "daze", "mail", "again-1", "knife"],
        choices=["east", "south-east", "east", "spend", "east", "west"],
    )
    after = []
    for _ in range(4):
        game.turn(red)
        after.append((red.cell, list(red.boosts)))
    assert after == [((1, 1), ["boots"]), ((2, 1), ["boots", "axe"]), ((2, 2), ["boots"]), ((2, 3), ["boots"])]
    assert red.markers == [(2, 1), (2, 3)]
    game.turn(yellow)
    assert (red.cell, red.daze) == ((3, 4), None)


def test_the_board_is_the_one_that_the_claims_measure():
    game, red, yellow, green, black = start()
    claims = game.table.claims
    assert {rules.distance(player.cell, game.base) for player in game.players} == {claims["to_base"]["steps"]["number"]}
    assert rules.distance(red.cell, (green.cell,)) == claims["long_diagonal"]["steps"]["number"]
    assert rules.distance(yellow.cell, (black.cell,)) == claims["short_diagonal"]["steps"]["number"]
    assert {rules.distance(near, (cell,)) for cell in game.board for near in rules.around(cell)} == {1}
    assert len(game.face_down) == claims["zones"]["count"]["ground"]


def test_only_an_obstacle_seen_before_can_be_struggled_into():
    game, red, *_ = start(draws=["rock"], choices=["east", "east", "struggle"])
    game.turn(red)
    assert red.cell == (1, 1)
    game.turn(red)
    assert (red.cell, red.delays, red.markers) == ((1, 2), 2, [])
    game.turn(red)
    assert (red.cell, red.delays) == ((1, 2), 1)


def test_a_knife_saves_the_turn_but_not_the_step_and_a_tile_acts_once():
    game, red, *_ = start(draws=["wire"], choices=["east", "east"])
    game.take(red, "knife")
    game.turn(red)
    assert (red.cell, red.delays, red.boosts) == ((1, 1), 0, ["boots"])
    game.turn(red)
    assert (red.cell, red.delays) == ((1, 2), 0)


def test_gas_sends_a_pawn_home_with_its_boosts():
    game, red, *_ = start(draws=["gas"], choices=["east"])
    red.cell = (5, 5)
    game.turn(red)
    assert (red.cell, red.boosts, red.markers) == ((1, 1), ["boots"], [(5, 6)])


def test_a_daze_off_the_board_leaves_the_step_free_and_a_second_daze_counts():
    game, red, *_ = start(draws=["daze"], choices=["east"])
    red.daze = "north-east"
    game.turn(red)
    assert (red.cell, red.daze) == ((1, 2), "south-east")


def test_the_last_marker_is_moved_from_another_tile():
    game, red, *_ = start(draws=["mire"], choices=["east", (3, 2)])
    red.markers = [(row, column) for row in (3, 4) for column in range(1, 11)]
    game.turn(red)
    assert (len(red.markers), (3, 2) in red.markers, red.delays) == (20, False, 1)


def test_a_delay_token_uses_up_an_extra_turn_but_not_an_extra_step():
    game, red, yellow, *_ = start(draws=["rope", "axe"], choices=["west", 0, "east"])
    red.delays = 2
    game.read(yellow, "again")
    assert (red.cell, red.delays) == ((1, 1), 1)
    game.read(yellow, "together")
    assert (red.cell, red.delays) == ((1, 2), 1)


def test_a_shift_ends_a_daze_and_the_tile_does_not_act():
    game, red, yellow, *_ = start()
    lay(game, (1, 2), "mire")
    lay(game, (2, 1), "rock")
    red.daze = "east"
    game.read(yellow, "detour")
    assert (red.cell, red.daze, red.delays, red.markers) == ((1, 2), None, 0, [])


def test_a_letter_moves_an_unmarked_tile_and_leaves_its_cell_unexplored():
    game, red, *_ = start(choices=[(5, 5)])
    lay(game, (1, 2), "mire")
    lay(game, (1, 3), "rock")
    red.markers = [(1, 2)]
    game.read(red, "swap")
    assert {cell: tile.id for cell, tile in game.face_up.items()} == {(1, 2): "mire", (5, 5): "rock"}
    assert ((1, 3) in game.face_down, (5, 5) in game.face_down) == (True, False)


def test_the_runner_moves_a_rock_into_the_leaders_way():
    game, red, yellow, *_ = start()
    lay(game, (1, 2), "rock")
    yellow.cell = (5, 9)
    game.table.choose = lambda seat, options, decision, **seen: rules.runner(decision, options, seen, Random(1))
    game.read(red, "swap")
    (cell,) = game.face_up
    assert cell in rules.around(yellow.cell)
    assert rules.distance(cell, game.base) < rules.distance(yellow.cell, game.base)


def test_later_seats_look_further_ahead():
    game, *_ = start(draws=["mail"] * 6, choices=[lambda options: options[0]] * 6)
    game.reconnoitre()
    assert [seat for seat, decision, *_ in game.table.asked if decision == "turn up"] == [1, 2, 2, 3, 3, 3]


def test_light_gas_costs_a_turn_and_a_boost():
    game, red, *_ = start(draws=["gas"], choices=["east"], variants=["light-gas"])
    game.turn(red)
    assert (red.cell, red.delays, red.boosts) == ((1, 2), 1, [])


@pytest.mark.parametrize(
    ("letter", "reader", "held"),
    [
        ("pass", 0, [2, 1, 0, 1]),
        ("share", 0, [1, 0, 2, 1]),
        ("share", 2, [2, 0, 0, 2]),
        ("inspection", 1, [1, 0, 1, 1]),
        ("relief", 0, [2, 1, 1, 1]),
    ],
)
def test_letters_that_move_boosts(letter, reader, held):
    game, red, yellow, *_ = start(draws=["boots"], choices=["mask"])
    red.boosts, yellow.boosts = ["boots", "boots"], []
    game.read(game.players[reader], letter)
    assert [len(player.boosts) for player in game.players] == held


def test_partners_win_on_one_cell_before_its_tile_acts():
    game, red, _, green, _ = start(choices=["east"], variants=["teams"])
    assert (game.base, len(game.face_down)) == ((), 192)
    lay(game, (1, 2), "gas")
    green.cell = (1, 2)
    with pytest.raises(rules.Won) as won:
        game.turn(red)
    assert won.value.args == (0, 2)


@pytest.mark.parametrize("players", [2, 3])
def test_fewer_than_four_cannot_play_in_teams(players):
    with pytest.raises(ValueError, match="takes four players"):
        rules.Game(Scripted("signalman", players=players, variants=["teams"]))


def test_the_claims_about_play_hold():
    assert pnp.playtest("signalman", games=60, seed=1, compare=False, jobs=1).ok


def test_the_runner_beats_a_random_walk():
    result = pnp.playtest("signalman", players=[2], games=12, bots=["random", "runner"], compare=False, jobs=1)
    assert result.runs[0].wins[1] > 0.9
