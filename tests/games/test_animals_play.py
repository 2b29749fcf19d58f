import pytest

import pnp
from tests.games.scripted import Scripted, rules_of

rules = rules_of("animals")


def position(*hands, deck="", **script):
    """A game with these hands and this deck, each given as ids."""
    game = rules.Game(Scripted("animals", players=len(hands), **script))
    cards = {card.id: card for card in game.deck}
    game.hands = [[cards[name] for name in hand.split()] for hand in hands]
    game.is_opening = False
    game.deck = [cards[name] for name in deck.split()]
    return game


def names(cards):
    return " ".join(sorted(card.id for card in cards))


def test_the_rulebooks_example():
    first_deal = ["pigeon", "fleet", "diver", "fleet", "dog", "dog", "wolf", "cat"]
    second_deal = ["cat", "diver", "cat", "diver", "cat", "dog", "cat", "fleet"]
    draws = [*first_deal, "dolphin", "cat", *second_deal]
    game = rules.Game(Scripted("animals", players=2, draws=draws, choices=["beat", "throw", "take", "cat", "wolf"]))
    anna, boris = game.hands
    rules.deal(game, 0)
    game.is_opening = False  # the example is from the middle of a game
    assert rules.bout(game, 0) == 0
    assert (names(anna), names(boris)) == ("cat cat dog dolphin", "diver dog fleet wolf")
    assert rules.bout(game, 0) is None
    assert rules.truce(game) == 0
    assert (names(anna), names(boris)) == ("diver diver dog fleet", "cat cat cat cat")
    assert names(game.discards) == "fleet pigeon wolf"
    assert len(game.deck) == 34 - 3 - 8


@pytest.mark.parametrize(("reply", "attacker", "discards"), [("beat", 1, "fleet pigeon"), ("take", 0, "")])
def test_a_junior_is_led_before_a_senior_and_need_not_be_beaten(reply, attacker, discards):
    game = position("fleet dog", "pigeon cat", choices=[reply])
    assert rules.bout(game, 0) == attacker
    assert names(game.discards) == discards


@pytest.mark.parametrize(
    ("hand", "card", "shown"),
    [("cat dog wolf", "cat", "cat dog wolf"), ("cat dog wolf", "wolf", ""), ("fleet dog wolf", "fleet", "")],
)
def test_a_hand_is_shown_only_to_lead_a_senior(hand, card, shown):
    game = position(hand, "pigeon", choices=[card])
    rules.lead(game, 0)
    assert names(game.shown) == shown


def test_the_first_defender_attacks_next_even_after_taking():
    game = position("fleet dog", "cat")
    game.is_opening = True
    assert rules.bout(game, 0) == 1
    assert [names(hand) for hand in game.hands] == ["dog", "cat fleet"]


def test_taking_a_fourth_animal_wins_before_the_attacker_draws():
    game = position("cat", "dog pigeon dolphin", deck="fleet")
    rules.bout(game, 0)
    assert (rules.winner(game, 0), names(game.deck)) == (1, "fleet")


def test_a_senior_is_taken_and_never_thrown_in_and_the_taker_misses_a_turn():
    game = position("dog dog", "dog", "cat", "cat")
    assert rules.bout(game, 0) == 2
    assert [names(hand) for hand in game.hands[:2]] == ["dog", "dog dog"]


def test_nothing_is_thrown_in_at_an_empty_hand():
    game = position("fleet fleet", "pigeon", choices=["beat"])
    rules.bout(game, 0)
    assert names(game.hands[0]) == "fleet"
    assert rules.winner(game, 0) == 1


def test_the_attacker_refills_first():
    game = position("fleet", "pigeon", deck="cat", draws=["cat"], choices=["beat"])
    rules.bout(game, 0)
    assert [names(hand) for hand in game.hands] == ["cat", ""]


def test_a_wolf_against_a_throw_in_leaves_the_beaten_pair_out():
    game = position("fleet fleet", "pigeon wolf", choices=["beat", "throw", "wolf"])
    assert rules.bout(game, 0) is None
    assert (names(game.discards), names(game.unbeaten)) == ("fleet pigeon wolf", "fleet")


def test_a_hand_of_wolves_must_lead_one():
    game = position("wolf wolf", "cat")
    assert rules.bout(game, 0) is None
    assert names(game.discards) == "wolf"


def test_a_wolf_as_the_last_card_wins():
    game = position("fleet", "wolf", choices=["wolf"])
    rules.bout(game, 0)
    assert rules.after_wolf(game) == (None, 1)


def test_the_player_after_the_wolf_deals_as_far_as_the_cards_go():
    game = position("wolf wolf", "cat cat", "cat", "cat", draws=["cat"] * 4 + ["wolf"])
    rules.bout(game, 0)
    assert rules.after_wolf(game) == (1, None)
    assert [names(hand) for hand in game.hands] == ["cat", "cat", "cat wolf", "cat"]


@pytest.mark.parametrize(("first", "won"), [(0, 1), (1, 1), (2, 3), (3, 3)])
def test_winners_are_taken_clockwise_and_four_seniors_win_in_a_larger_hand(first, won):
    game = position("dog dog cat pigeon", "dolphin dog pigeon cat fleet", "wolf", "dolphin dog pigeon cat")
    assert rules.winner(game, first) == won


def test_the_claims_hold_and_care_beats_chance():
    assert pnp.playtest("animals", games=60, seed=1, compare=False, jobs=1).ok
    result = pnp.playtest("animals", players=[2], games=200, seed=1, bots=["careful", "random"], compare=False, jobs=1)
    assert result.runs[0].wins[0] > 0.55
