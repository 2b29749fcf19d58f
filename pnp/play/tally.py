"""What a number of games came to. Tallies are added in a fixed order, so that any number of workers gives the same."""

from collections import Counter, defaultdict
from collections.abc import Hashable
from itertools import chain
from typing import Any

from pnp.play.labels import label
from pnp.play.referee import Outcome


class Figure:
    """How often each value came up, and the seed of the first game that gave it."""

    def __init__(self) -> None:
        self.counts = Counter[float]()
        self.seeds = dict[float, int]()

    def add(self, value: float, seed: int) -> None:
        self.counts[value] += 1
        self.seeds.setdefault(value, seed)

    def merge(self, other: "Figure") -> None:
        self.counts.update(other.counts)
        self.seeds = other.seeds | self.seeds


class OptionCounts:
    """How often each option of one decision was offered and taken.

    A taker is a seat that took the option at least once in a game.
    """

    def __init__(self) -> None:
        self.asked = 0
        self.offered = Counter[Any]()
        self.taken = Counter[Any]()
        self.takers = Counter[Any]()
        self.takers_wins: defaultdict[Any, float] = defaultdict(float)

    def merge(self, other: "OptionCounts") -> None:
        """Adds the other's counts, with each option replaced by its label."""
        self.asked += other.asked
        for option, offered in other.offered.items():
            name = label(option)
            self.offered[name] += offered
            if option in other.taken:
                self.taken[name] += other.taken[option]
                self.takers[name] += other.takers[option]
                self.takers_wins[name] += other.takers_wins[option]


class Tally:
    """The sums over some games that had the same bots and rules."""

    def __init__(self, players: int) -> None:
        self.games = 0
        self.draws = 0
        self.unfinished = 0
        self.wins = [0.0] * players
        # The wins of the seat that is being compared, wherever it sits.
        self.challengers_wins = 0.0
        self.turns = Figure()
        # In how many games each seat took the first turn.
        self.first_turns = Counter[int | None]()
        self.notes: defaultdict[str, Figure] = defaultdict(Figure)
        self.decisions: defaultdict[str, OptionCounts] = defaultdict(OptionCounts)
        # The seed of the first game that was unfinished, or that each seat won.
        self.first_seeds: dict[int | None, int] = {}
        # The line of each game that was stopped by the clock.
        self.stuck: list[int] = []

    @property
    def won_games(self) -> int:
        return self.games - self.draws - self.unfinished

    def add(self, outcome: Outcome, seed: int, challenger: int | None) -> None:
        """Counts one game. In a comparison of bots, `challenger` is the compared seat, and only wins are counted."""
        table, winners = outcome
        self.games += 1
        if winners is None:
            self.unfinished += 1
            self.first_seeds.setdefault(None, seed)
        elif not winners:
            self.draws += 1
        for seat in winners or ():
            self.first_seeds.setdefault(seat, seed)
            self.wins[seat] += outcome.share(seat)
        if challenger is not None:
            self.challengers_wins += outcome.share(challenger)
            return
        self.turns.add(table.turns, seed)
        self.first_turns[table.first_seat] += 1
        for name, number in table.notes:
            self.notes[name].add(number, seed)
        self._add_choices(outcome)

    def _add_choices(self, outcome: Outcome) -> None:
        # By decision: the options of each offer, and each seat with the option that it took.
        offers_by_decision: dict[str, list[set[Hashable]]] = defaultdict(list)
        picks_by_decision: dict[str, list[tuple[int, Hashable]]] = defaultdict(list)
        for seat, decision, offered, taken in outcome.table.choices:
            try:
                distinct = set(offered)
            except TypeError:
                distinct = set(map(label, offered))
                taken = label(taken)
            if len(distinct) > 1:
                offers_by_decision[decision].append(distinct)
                picks_by_decision[decision].append((seat, taken))
        shares = list(map(outcome.share, outcome.table.players))
        for decision, offers in offers_by_decision.items():
            counts = self.decisions[decision]
            counts.asked += len(offers)
            counts.offered.update(chain.from_iterable(offers))
            for (seat, option), times in Counter(picks_by_decision[decision]).items():
                counts.taken[option] += times
                counts.takers[option] += 1
                counts.takers_wins[option] += shares[seat]

    def merge(self, other: "Tally") -> "Tally":
        self.games += other.games
        self.draws += other.draws
        self.unfinished += other.unfinished
        self.wins = [own + theirs for own, theirs in zip(self.wins, other.wins, strict=True)]
        self.challengers_wins += other.challengers_wins
        self.turns.merge(other.turns)
        self.first_turns += other.first_turns
        for name, figure in other.notes.items():
            self.notes[name].merge(figure)
        for name, counts in other.decisions.items():
            self.decisions[name].merge(counts)
        self.first_seeds = other.first_seeds | self.first_seeds
        self.stuck += other.stuck
        return self
