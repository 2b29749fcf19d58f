import json
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

import pnp
from tests.support import LIGHTHOUSE

CARDS = [item for item in pnp.load(LIGHTHOUSE).items("weather") for _ in range(item.count)]


def tally(hand, **wanted):
    return sum(all(card[field] in values for field, values in wanted.items()) for card in hand)


@pytest.mark.parametrize(
    ("flags", "holds"),
    [
        ("--where kind=gale", lambda hand: tally(hand, kind="gale") >= 1),
        ("--where kind=gale --where time=night", lambda hand: tally(hand, kind="gale", time="night") >= 1),
        ("--where kind=gale --where kind=fog --at-least 2", lambda hand: tally(hand, kind=["gale", "fog"]) >= 2),
        (
            "--where kind=gale --at-least 2 --where time=day --at-least 3",
            lambda hand: tally(hand, kind="gale") >= 2 and tally(hand, time="day") >= 3,
        ),
        (
            "--where kind=calm --exactly 2 --where kind=fog --exactly 0",
            lambda hand: (tally(hand, kind="calm"), tally(hand, kind="fog")) == (2, 0),
        ),
        ("--where kind=calm --at-most 1", lambda hand: tally(hand, kind="calm") <= 1),
        ("--where kind=fog --at-least 3", lambda hand: False),
    ],
)
def test_odds_agree_with_counting_every_hand(run, flags, holds):
    hands = list(combinations(CARDS, 4))
    exact = Fraction(sum(map(holds, hands)), len(hands))
    answer = json.loads(run("odds", LIGHTHOUSE, "weather", "--draw", 4, *flags.split(), "--json")[1])
    assert (answer["probability"], answer["fraction"]) == (float(exact), str(exact))


def test_odds_among_part_of_a_deck():
    assert pnp.odds(LIGHTHOUSE, "weather", 1, [pnp.Need({"kind": "fog"})], among={"kind": ["fog", "gale"]}) == Fraction(
        1, 3
    )


@pytest.mark.parametrize(
    "flags",
    [
        "--draw 13 --where kind=fog",
        "--draw 2 --where knd=fog",
        "--draw 2 --where kind=mist",
        "--draw 2 --where kind=fog --at-least 1 --at-least 2",
    ],
)
def test_a_question_that_makes_no_sense(run, flags):
    assert run("odds", LIGHTHOUSE, "weather", *flags.split())[0] == 2


def test_a_deal_is_one_seeded_shuffle(run):
    def hands(seed):
        return [
            [card["id"] for card in hand]
            for hand in json.loads(
                run("deal", LIGHTHOUSE, "weather", "--draw", 4, "--hands", 3, "--seed", seed, "--json")[1]
            )["hands"]
        ]

    assert hands(1) == hands(1) != hands(2)
    assert Counter(name for hand in hands(1) for name in hand) == Counter(card.id for card in CARDS)
    assert run("deal", LIGHTHOUSE, "weather", "--hands", 3)[0] == 2
