"""Drawing cards from a shuffled deck, and rolling dice."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import takewhile

from pnp.core.findings import UsageError
from pnp.core.records import Record
from pnp.graphics.digests import digest_of
from pnp.model.game import Game, Item
from pnp.model.where import Picker, Where

_MOST_STATES = 300_000
_MOST_CARDS = 5_000
_MOST_DICE = 200


@dataclass(frozen=True)
class Need:
    """How many of the drawn cards must match. `where` gives each field's value, or a list of values."""

    where: Where
    at_least: int = 1
    at_most: int | None = None

    def is_met_by(self, matches: int) -> bool:
        return self.at_least <= matches and (self.at_most is None or matches <= self.at_most)


class DrawPile:
    """The cards of one component in one language, each copy on its own."""

    def __init__(self, game: Game, component: str, language: str | None, among: Where) -> None:
        self._rows = [(component, item) for item in game.items(component, language)]
        self._picker = Picker(game, language)
        printed = game.edition(language).components.get(component)
        self.is_die = bool(printed and printed.die)
        copies = printed.copies_of_each_item if printed else 1
        self.cards = [item for item in self.matching(among) for _ in range(item.count * copies)]

    def matching(self, where: Where) -> list[Item]:
        """Returns the component's items that match, even those that `among` left out."""
        return [item for _, item in self._picker.picked(self._rows, where)]


# For each need, whether a card serves it.
_Kind = tuple[bool, ...]
# A number of ways. For dice it is divided by the orders in which they can fall.
_Ways = int | Fraction


class _PartialHand(Record):
    """All that matters about the cards drawn so far."""

    cards: int
    # For each need, how many of them serve it.
    matches: tuple[int, ...]


class _GoodHands(Record):
    """The partial hands that meet every need. The rest of each is drawn from the cards that serve no need."""

    # By the number of cards still to draw.
    ways: dict[int, _Ways]
    useless_cards: int


def chance(pile: DrawPile, draw: int, needs: Sequence[Need]) -> Fraction:
    """Returns the exact chance that a hand meets every need, by counting hands. A card may serve several needs."""
    if not 0 <= draw <= min(len(pile.cards), _MOST_CARDS):
        raise UsageError(f"Can't draw {draw} of {len(pile.cards)} cards.")
    hands = _good_hands(pile, draw, needs, math.comb)
    good = sum(ways * math.comb(hands.useless_cards, rest) for rest, ways in hands.ways.items())
    return Fraction(good, math.comb(len(pile.cards), draw))


def _good_hands(
    pile: DrawPile, draw: int, needs: Sequence[Need], ways_to_pick: Callable[[int, int], _Ways]
) -> _GoodHands:
    """Counts the ways to meet the needs.

    `ways_to_pick` is given how many cards there are of one kind, and how many of them are taken.
    """
    if any(min(need.at_least, need.at_most or 0) < 0 for need in needs):
        raise UsageError("A number of cards can't be below 0.")
    ids_serving = [{item.id for item in pile.matching(need.where)} for need in needs]
    kinds = Counter(tuple(card.id in ids for ids in ids_serving) for card in pile.cards)
    useless_cards = kinds.pop((False,) * len(needs), 0)
    hands: dict[_PartialHand, _Ways] = {_PartialHand(0, (0,) * len(needs)): 1}
    for kind, cards in kinds.items():
        ways_to_take = list(takewhile(bool, (ways_to_pick(cards, taken) for taken in range(draw + 1))))
        hands = _with_kind(hands, kind, ways_to_take, draw, needs)
    ways_by_rest: dict[int, _Ways] = defaultdict(int)
    for hand, ways in hands.items():
        if all(need.is_met_by(matches) for need, matches in zip(needs, hand.matches, strict=True)):
            ways_by_rest[draw - hand.cards] += ways
    return _GoodHands(ways_by_rest, useless_cards)


def _with_kind(
    hands: dict[_PartialHand, _Ways], kind: _Kind, ways_to_take: list[_Ways], draw: int, needs: Sequence[Need]
) -> dict[_PartialHand, _Ways]:
    """Returns the number of ways to each hand, once any number of cards of one more kind is added."""
    # Past these, a further match changes nothing.
    caps = [need.at_least if need.at_most is None else need.at_most + 1 for need in needs]
    grown: dict[_PartialHand, _Ways] = defaultdict(int)
    for hand, ways in hands.items():
        room = draw - hand.cards
        for taken, ways_of_kind in enumerate(ways_to_take[: room + 1]):
            per_need = zip(caps, hand.matches, kind, strict=True)
            matches = tuple(min(cap, before + taken) if serves else before for cap, before, serves in per_need)
            grown[_PartialHand(hand.cards + taken, matches)] += ways * ways_of_kind
    if len(grown) > _MOST_STATES:
        raise UsageError("That is too many cases to count exactly. Ask for fewer conditions.")
    return grown


def chance_of_roll(die: DrawPile, dice: int, needs: Sequence[Need]) -> Fraction:
    """Returns the exact chance that a roll of so many like dice meets every need. `die` holds one die's faces."""
    if not 1 <= dice <= _MOST_DICE or not die.cards:
        raise UsageError(f"Roll from 1 to {_MOST_DICE} dice, each with some faces.")
    hands = _good_hands(die, dice, needs, _unordered_rolls)
    good = sum(ways * _unordered_rolls(hands.useless_cards, rest) for rest, ways in hands.ways.items())
    return Fraction(good * math.factorial(dice), len(die.cards) ** dice)


def _unordered_rolls(faces: int, dice: int) -> Fraction:
    """Returns the ways in which the dice can all show one of so many faces, divided by the orders of the dice."""
    return Fraction(faces**dice, math.factorial(dice))


def dealt(cards: Sequence[Item], draw: int, hands: int, seed: int) -> list[list[Item]]:
    """Deals the hands from one shuffle. It sorts by a hash, so a seed gives the same cards on any machine."""
    if min(draw, hands) < 1 or draw * hands > len(cards):
        raise UsageError(f"Can't deal {hands} × {draw} of {len(cards)} cards.")
    order = sorted(range(len(cards)), key=lambda index: digest_of(f"{seed} {index}"))
    return [[cards[index] for index in order[hand * draw : (hand + 1) * draw]] for hand in range(hands)]
