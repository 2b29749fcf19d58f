import json
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

import pnp
from tests.support import LIGHTHOUSE, write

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


FACES = ["fair", "fair", "fair", "gale", "gale", "calm"]


@pytest.fixture
def dice(tmp_path):
    items = "[{kind: fair, count: 3}, {kind: gale, count: 2}, {kind: calm}]"
    lines = f"  wind: {{die: stickers, printed: false, copies: 2, items: {items}}}\n  bag: {{printed: false, items: {items}}}"
    return write(tmp_path / "dice", {"game.yaml": f"format: 2\ntitle: Test\ncomponents:\n{lines}\n"})


@pytest.mark.parametrize(
    ("flags", "holds"),
    [
        ("--where kind=gale --at-least 2", lambda roll: roll.count("gale") >= 2),
        ("--where kind=gale --where kind=calm --exactly 1", lambda roll: roll.count("fair") == 3),
        ("--where kind=fair --at-most 1", lambda roll: roll.count("fair") <= 1),
        (
            "--where kind=gale --at-least 2 --where kind=calm --at-least 1",
            lambda roll: roll.count("gale") >= 2 and "calm" in roll,
        ),
    ],
)
def test_the_odds_of_a_roll_are_those_of_every_way_that_the_dice_can_fall(run, dice, flags, holds):
    status, out, _ = run("odds", dice, "wind", "--roll", "4", "--json", *flags.split())
    answer = json.loads(out)
    assert (status, answer["roll"]) == (0, 4)
    assert Fraction(answer["fraction"]) == Fraction(sum(map(holds, product(FACES, repeat=4))), 6**4)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("odds wind --draw 2 --where kind=gale", "is a die"),
        ("odds wind --where kind=gale", "--roll"),
        ("odds wind --roll 0 --where kind=gale", "from 1"),
        ("odds bag --roll 2 --where kind=gale", "is not a die"),
        ("odds bag --where kind=gale", "--draw"),
        ("deal wind", "is a die"),
    ],
)
def test_dice_are_rolled_and_all_else_is_drawn(run, dice, arguments, words):
    command, *rest = arguments.split()
    status, _, error = run(command, dice, *rest)
    assert status == 2
    assert words in error
