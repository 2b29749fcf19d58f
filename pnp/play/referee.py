"""Plays single games of one play.py, with the bots that it is told to seat."""

import math
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from pnp.play.labels import label
from pnp.play.table import CutOff, GameRules, Misuse, NarratedTable, SearchingBot, Strategy, Table

# The games that `search` plays on for one choice, shared among the options.
PLAYOUTS = 96


class Outcome(NamedTuple):
    table: Table
    # Empty for a draw, and None for a game that was cut off.
    winners: tuple[int, ...] | None

    def share(self, seat: int) -> float:
        """Returns a seat's share of the win, from 0 to 1."""
        return 1 / len(self.winners) if self.winners and seat in self.winners else 0.0


class Referee:
    def __init__(self, play: Callable[[Table], Any], strategies: Mapping[str, Strategy], usual_bot: str) -> None:
        """Takes play.py's functions. `usual_bot` plays every seat in the games that `search` imagines."""
        self._play = play
        self._bots: dict[str, Any] = {"random": None, "search": SearchingBot(self._search), **strategies}
        self._imagined_bot = strategies.get(usual_bot)
        # The table of the game in progress, be it real or imagined.
        self.table: Table | None = None

    def game(self, rules: GameRules, bots: Sequence[str], seed: int, story: list[str] | None = None) -> Outcome:
        """Plays one game. If a `story` is given, a line is added to it for each thing that happens."""
        kind = Table if story is None else NarratedTable
        seated = [self._bots[name] for name in bots]
        table = kind(rules, seated, Random(f"{seed} table"), Random(f"{seed} bots"), [])
        if isinstance(table, NarratedTable) and story is not None:
            table.story = story
        return self._played(table)

    def _played(self, table: Table) -> Outcome:
        outer = self.table
        self.table = table
        try:
            result = self._play(table)
        except CutOff:
            return Outcome(table, None)
        finally:
            self.table = outer
        # play.py may have caught the cut, and gone on.
        if table.steps_left < 0:
            return Outcome(table, None)
        return Outcome(table, self._winners(result, table))

    def _winners(self, result: Any, table: Table) -> tuple[int, ...]:
        seats = []
        if isinstance(result, list | tuple | set | range):
            seats = list(result)
        elif result is not None:
            seats = [result]
        if not all(type(seat) is int and seat in table.players for seat in seats):
            hint = f"Return the winning seat (0 to {table.players[-1]}), a list of seats, or None for a draw."
            raise Misuse(f"play returned {result!r:.60}", hint, self._play)
        return tuple(sorted(set(seats)))

    def _search(self, table: Table, seat: int, options: tuple[Any, ...]) -> int:
        """Plays each option on with fresh chance, drops the worse half, and goes on until one is left."""
        candidates = _distinct(options)
        table.bots_random.shuffle(candidates)
        scores = dict.fromkeys(candidates, 0.0)
        rounds = math.ceil(math.log2(len(candidates)))
        past = table.log[::-1]
        bots = [self._imagined_bot] * len(table.players)
        chance = Random(0)
        bots_random = Random(0)
        while len(candidates) > 1:
            playouts_each = max(1, PLAYOUTS // rounds // len(candidates))
            for _ in range(playouts_each):
                # All options meet the same luck, which tells them apart sooner.
                luck = table.bots_random.getrandbits(62)
                for index in candidates:
                    chance.seed(luck)
                    bots_random.seed(luck + 1)
                    outcome = self._played(Table(table.rules, bots, chance, bots_random, [index, *past]))
                    scores[index] += outcome.share(seat) if outcome.winners else 1 / len(bots)
            candidates.sort(key=lambda index: -scores[index])
            better_half = math.ceil(len(candidates) / 2)
            candidates = candidates[:better_half]
        return candidates[0]


def _distinct(options: tuple[Any, ...]) -> list[int]:
    """Returns the index at which each different option first stands."""
    return [index for index, option in enumerate(options) if options.index(option) == index]


def ending(outcome: Outcome) -> str:
    """Puts a game's outcome into words."""
    if outcome.winners is None:
        return "cut off, unfinished"
    if len(outcome.winners) > 1:
        return f"seats {label(outcome.winners)} share the win"
    return f"seat {outcome.winners[0]} wins" if outcome.winners else "a draw"
