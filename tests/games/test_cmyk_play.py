import pytest

import pnp
from tests.games.scripted import Scripted, rules_of

rules = rules_of("cmyk")


def position(*hands, choices=(), draws=(), tokens=None):
    """A game in round 2, with the lift (M/Y) and the drill open, and then given these hands."""
    first = [lambda options: options[0]] * (1 + 2 * len(hands) + 6)
    table = Scripted("cmyk", players=len(hands), draws=["lift", "drill", *first, *draws], choices=list(choices))
    game = rules.Game(table)
    game.round = 2
    for player, hand, count in zip(game.players, hands, tokens or [1] * len(hands), strict=True):
        player.ink, player.tokens = hand.split(), count
    return game, *game.players


def decisions(game):
    return [(seat, decision) for seat, decision, _, _ in game.table.asked]


def test_the_rulebooks_example():
    game, ada, ben = position("C/Y K/C", "M/Y Y/K", choices=["duel", 0, 0, "complete"], draws=["mug"])
    rules.take_turn(game, ada)
    assert (ada.ink, ada.tasks, ben.ink) == (["K/C"], [1], ["Y/K"])
    assert decisions(game) == [(0, "action"), (1, "defend"), (0, "bid"), (0, "action")]
    assert game.tasks[1].id == "mug"


@pytest.mark.parametrize(("bid", "hand"), [(0, ["C/Y", "K/C"]), (1, ["C/Y", "K/C"]), (2, ["K/C", "M/Y"])])
def test_had_ben_bid_his_token(bid, hand):
    game, ada, ben = position("C/Y K/C", "M/Y Y/K", choices=[1, bid], tokens=[2, 1])
    rules.duel(game, ada, ben)
    assert (ada.ink, ada.tokens, ben.tokens) == (hand, 2 - bid, 0)


def test_the_wheel():
    wins = [("C/Y", "M/Y"), ("K/M", "K/Y"), ("Y/C", "K/C"), ("M/K", "M/C")]
    assert [(rules.wheel(a, b), rules.wheel(b, a)) for a, b in wins] == [(1, -1)] * 4
    assert rules.wheel("C/M", "Y/M") == rules.wheel("C/M", "C/K") == rules.wheel("C/M", "C/M") == 0


def test_the_last_ink_neither_pays_nor_duels_and_a_swap_needs_the_supply():
    game, ada, _ = position("M/Y", "C/Y K/Y", tokens=[1, 21])
    ada.tasks = [2, 3]
    assert (rules.possible_actions(game, ada), rules.tasks_to_swap(game, ada)) == (["take", "swap"], [2])


def test_a_losing_attacker_keeps_their_card_but_faces_a_counter_duel():
    choices = [("M/Y", "C/Y"), True, ("Y/C", "K/C")]
    game, ada, ben = position("M/Y K/C", "C/Y Y/C", choices=choices, tokens=[0, 0])
    rules.start_duel(game, ada, 1)
    assert (ada.ink, ben.ink, game.dried) == (["M/Y"], ["C/Y", "K/C"], ["Y/C"])


def test_round_1_has_one_action_and_no_duel():
    game, ada, _ = position("C/Y K/C", "M/Y Y/K", choices=["take", lambda options: options[0]])
    game.round, game.mat[0] = 1, ["C/M", "C/K"]
    rules.take_turn(game, ada)
    assert [options for _, decision, options, _ in game.table.asked if decision == "action"] == [["take", "pass"]]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_recycling_makes_twelve_full_deals(players):
    game, *_ = position(*["C/Y K/C"] * players, draws=[lambda options: options[0]] * 80)
    game.round = 1
    deals = []
    while any(game.mat):
        deals.append(len(game.mat[0]))
        rules.move_ink(game)
    assert deals == [6] * 12 + [0, 0]


@pytest.mark.parametrize(("players", "left"), [(2, 8), (3, 6), (4, 4)])
def test_ink_is_recycled_in_round_11_and_goes_under_the_deck(players, left):
    game, *_ = position(*["C/Y K/C"] * players, draws=[lambda options: options[-1]] * 20)
    game.round = 10
    game.deck = ["C/M"] * left
    game.dried = ["K/Y"] * 10
    rules.move_ink(game)
    assert len(game.dried) == 10 - 2 * players
    rules.move_ink(game)
    assert game.mat[1] + game.mat[0] == ["C/M"] * left + ["K/Y"] * 2 * players


def test_a_blocked_cyberattack_stays_with_its_owner():
    game, ada, ben = position("C/Y", "M/Y", choices=[True])
    ada.attacks = ["transfer"]
    rules.play_attack(game, ada, ("transfer", 1))
    assert (ada.attacks, ben.ink, ben.tokens, game.under) == (["transfer"], ["M/Y"], 0, [])


def test_a_bystander_who_leaves_the_attacker_one_card_calls_the_duel_off():
    choices = [("transfer", 0), False, "K/C", "K/M"]
    game, ada, ben, cy = position("C/Y K/C K/M", "M/Y Y/K", "C/M", choices=choices)
    cy.attacks = ["transfer"]
    rules.start_duel(game, ada, 1)
    assert (ada.ink, len(ben.ink), len(cy.ink), cy.tokens, game.under) == (["C/Y"], 2, 3, 0, ["transfer"])


def test_a_jam_stays_out_of_the_deck_until_a_turn_is_missed():
    game, ada, ben = position("C/Y", "M/Y", choices=[False])
    ada.attacks = ["jam", "jam"]
    rules.play_attack(game, ada, ("jam", 1))
    assert game.under == rules.attacks_on(ada, [ben]) == []
    rules.take_turn(game, ben)
    assert (ben.jammed, game.under, decisions(game)) == (False, ["jam"], [(1, "block")])


def test_a_player_who_is_out_returns_their_cyberattacks_and_their_jam():
    game, ada, ben, _ = position("C/Y", "M/Y", "K/C")
    ben.attacks, ben.jammed = ["change"], True
    rules.seize(game, ada, ben, "M/Y")
    assert (ada.tokens, game.under) == (2, ["change", "jam"])


def test_rivals_are_asked_clockwise_and_one_token_stops_a_cartridge_change():
    game, ada, ben, cy = position("C/Y", "M/Y K/C K/M", "C/M", choices=[False, True])
    ben.attacks = ["change"]
    rules.play_attack(game, ben, ("change", "all"))
    assert decisions(game) == [(2, "block"), (0, "block")]
    assert (ada.tokens, cy.tokens, len(ben.ink)) == (0, 1, 3)


def test_a_cartridge_change_deals_equally_to_those_still_in_and_closes_the_gaps():
    game, ada, _, _ = position("C/Y", "", "M/Y K/C K/M C/M", draws=[lambda options: options[0]] * 12, tokens=[0, 0, 0])
    game.mat, ada.attacks = [["C/K"], ["M/K"] * 3, ["Y/K"] * 4], ["change"]
    rules.play_attack(game, ada, ("change", "all"))
    assert [len(player.ink) for player in game.players] == [2, 0, 2]
    assert [len(cards) for cards in game.mat] == [6, 2, 0]


@pytest.mark.parametrize("number", [2, 5, 10, 15])
def test_malware_reaches_everyone_still_in_from_the_administrator_in_rounds_5_and_10(number):
    game, ada, ben, cy = position("C/Y", "", "K/C", draws=["jam", "transfer"])
    game.round = number
    rules.spread_malware(game, cy)
    expected = (["jam"], ["transfer"], []) if number in (5, 10) else ([], [], [])
    assert (cy.attacks, ada.attacks, ben.attacks) == expected


def test_tokens_score_and_ink_breaks_ties():
    game, ada, _, _ = position("C/Y", "M/Y K/C", "C/M C/K", tokens=[1, 3, 3])
    ada.tasks = [2]
    assert rules.winners(game) == [1, 2]


def test_the_claims_hold_and_care_beats_chance():
    assert pnp.playtest("cmyk", games=20, seed=1, compare=False, jobs=1).ok
    runs = pnp.playtest("cmyk", players=[2], games=20, seed=1, bots=["random", "careful"], compare=False, jobs=1).runs
    assert [run.wins[1] > 0.8 for run in runs] == [True, True]  # the standard game and malware
