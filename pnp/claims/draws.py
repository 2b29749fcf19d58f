"""Drawing cards from a shuffled deck."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from pnp.core.findings import UsageError
from pnp.graphics.drawing import digest_of
from pnp.model.game import Game, Item
from pnp.model.where import Picker, Where

_MOST_STATES = 300_000
_MOST_CARDS = 5_000


@dataclass(frozen=True)
class Need:
    """How many of the drawn cards must match. `where` gives each field's value, or a list of values."""

    where: Where
    at_least: int = 1
    at_most: int | None = None


class Deck:
    """The cards of one component in one language, each copy on its own."""

    def __init__(self, game: Game, component: str, language: str | None, among: Where) -> None:
        self._rows = [(component, item) for item in game.items(component, language)]
        self._picker = Picker(game, language)
        found = game.edition(language).components.get(component)
        times = found.copies if found and not found.grid else 1
        self.cards = [item for item in self.matching(among) for _ in range(item.count * times)]

    def matching(self, where: Where) -> list[Item]:
        """Picks from all the component's items, even those that `among` left out."""
        return [item for _, item in self._picker.picked(self._rows, where)]


def chance(deck: Deck, draw: int, needs: Sequence[Need]) -> Fraction:
    """The exact chance that a hand meets every need, found by counting hands. A card may serve several needs."""
    cards = deck.cards
    if not 0 <= draw <= min(len(cards), _MOST_CARDS):
        raise UsageError(f"Can't draw {draw} of {len(cards)} cards.")
    if any(need.at_least < 0 or (need.at_most is not None and need.at_most < 0) for need in needs):
        raise UsageError("A number of cards can't be below 0.")
    serving = [{item.id for item in deck.matching(need.where)} for need in needs]
    kinds = Counter(tuple(card.id in ids for ids in serving) for card in cards)
    others = kinds.pop((False,) * len(needs), 0)
    # Past these, a further match changes nothing.
    caps = [need.at_least if need.at_most is None else need.at_most + 1 for need in needs]
    hands: Counter[tuple[int, tuple[int, ...]]] = Counter({(0, (0,) * len(needs)): 1})
    for kind, size in kinds.items():
        grown: Counter[tuple[int, tuple[int, ...]]] = Counter()
        choices = [math.comb(size, taken) for taken in range(min(size, draw) + 1)]
        for (drawn, met), ways in hands.items():
            for taken, chosen in enumerate(choices[: draw - drawn + 1]):
                grown[
                    drawn + taken,
                    tuple(min(cap, old + taken * serves) for cap, old, serves in zip(caps, met, kind, strict=True)),
                ] += ways * chosen
        hands = grown
        if len(hands) > _MOST_STATES:
            raise UsageError("That is too many cases to count exactly. Ask for fewer conditions.")
    good = sum(
        ways * math.comb(others, draw - drawn)
        for (drawn, met), ways in hands.items()
        if all(
            need.at_least <= count and (need.at_most is None or count <= need.at_most)
            for need, count in zip(needs, met, strict=True)
        )
    )
    return Fraction(good, math.comb(len(cards), draw))


def dealt(cards: Sequence[Item], draw: int, hands: int, seed: int) -> list[list[Item]]:
    """Deals the hands from one shuffle. It sorts by a hash, so a seed gives the same cards on any machine."""
    if min(draw, hands) < 1 or draw * hands > len(cards):
        raise UsageError(f"Can't deal {hands} × {draw} of {len(cards)} cards.")
    order = sorted(range(len(cards)), key=lambda index: digest_of(f"{seed} {index}"))
    return [[cards[index] for index in order[hand * draw : (hand + 1) * draw]] for hand in range(hands)]
