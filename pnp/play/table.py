"""The table that `play(table)` is given: the pieces, all the chance there is, and the players' choices."""

import math
from collections.abc import Callable, Sequence
from copy import deepcopy
from random import Random
from typing import Any

from pnp.core.findings import suggest
from pnp.core.records import Record
from pnp.play.contents import PlayContents, PlayPiece
from pnp.play.labels import label

# Rolls, draws, choices and notes, after which a game that counts no turn is cut off.
STEPS_IN_A_TURN = 100_000
Strategy = Callable[[str, Sequence[Any], dict[str, Any], Random], Any]


class Misuse(Exception):
    """play.py asked the table for something that it can't give."""

    def __init__(self, message: str, hint: str, function: Any = None) -> None:
        super().__init__(message)
        self.hint = hint
        # The function at fault, if it has returned already.
        self.function = function


class CutOff(BaseException):
    """Ends a game that goes on too long. It is no Exception, so that play.py doesn't catch it by chance."""


def foreign_chance(how: str, function: Any = None) -> Misuse:
    """Returns the error for a play.py that takes chance from somewhere other than the table."""
    hint = "Use table.roll and table.draw, or in a strategy its `random`. Keep nothing from one game to the next."
    return Misuse(f"play.py takes chance from somewhere other than the table: {how}", hint, function)


class GameRules(Record):
    """What all the games of a run share: the pieces, the number of players and the variants."""

    contents: PlayContents
    pieces: dict[str, tuple[PlayPiece, ...]]
    players: int
    variants: tuple[str, ...]
    max_turns: int


class Table:
    """One game in progress. Each seat's bot is a strategy, a `SearchingBot`, or None to choose at random."""

    def __init__(
        self, rules: GameRules, bots: Sequence[Any], chance: Random, bots_random: Random, script: list[int]
    ) -> None:
        """Sets up a game. `script` has the rolls, draws and choices to play again, in reverse order."""
        self.players = range(rules.players)
        self.rules = rules
        self.bots_random = bots_random
        self._bots = bots
        self._script = script
        self._chance = chance.random
        self._next_bot_chance = bots_random.random
        # Each roll, draw and choice as an index. They are all that it takes to play the game again.
        self.log: list[int] = []
        self.turns = 0
        # Who took the first turn.
        self.first_seat: int | None = None
        self.steps_left = STEPS_IN_A_TURN
        self.choices: list[tuple[int, str, tuple[Any, ...], Any]] = []
        self.notes: list[tuple[str, float]] = []
        self._claims: dict[str, Any] | None = None

    @property
    def claims(self) -> dict[str, Any]:
        """The claims of game.yaml, as they are written."""
        if self._claims is None:
            self._claims = deepcopy(self.rules.contents.claims)
        return self._claims

    def items(self, name: str) -> list[PlayPiece]:
        """Returns a new list of a component's or table's items, with one for each copy."""
        if name not in self.rules.pieces:
            raise Misuse(f"there is no component or table '{name}'", suggest(str(name), self.rules.pieces))
        return list(self.rules.pieces[name])

    def around(self, board: str, place: PlayPiece | str, diagonals: bool = False) -> list[PlayPiece]:
        """Returns a new list of a place's neighbours. The place is given as an item of the board, or by its id."""
        boards = self.rules.contents.boards
        if not isinstance(board, str) or board not in boards:
            hint = suggest(str(board), boards, "Name a component that has a `grid` or a `map`.")
            raise Misuse(f"there is no board '{board}'", hint)
        places = self.rules.pieces[board]
        is_item = isinstance(place, PlayPiece)
        name = place.id if isinstance(place, PlayPiece) else str(place)
        ways = boards[board].get(name)
        if ways is None or (is_item and place != places[ways.own_index]):
            raise Misuse(f"{label(place)} is no place of '{board}'", f'Give one of table.items("{board}"), or its id.')
        neighbours = ways.with_diagonals if diagonals else ways.beside
        return [places[index] for index in neighbours]

    def roll(self, sides: int) -> int:
        """Returns a number from 1 to `sides`."""
        if type(sides) is not int or sides < 1:
            raise Misuse(f"a die can't have {sides!r} sides", "Give a whole number, as in table.roll(6).")
        return self._one_of(sides) + 1

    def draw(self, pile: list[Any]) -> Any:
        """Removes a random member of the list, and returns it."""
        if not isinstance(pile, list):
            raise Misuse(f"a pile is a list, not a {type(pile).__name__}", "Make it one with list(…).")
        if not pile:
            raise Misuse("a draw from an empty pile", "Check the pile first. What do the rules say when it runs out?")
        return pile.pop(self._one_of(len(pile)))

    def _one_of(self, number: int) -> int:
        """Returns a random index below the number, or the script's next one, and logs it."""
        self.steps_left -= 1
        if self.steps_left < 0:
            raise CutOff
        index = self._replayed(number) if self._script else int(self._chance() * number)
        self.log.append(index)
        return index

    def _replayed(self, number: int) -> int:
        index = self._script.pop()
        if index >= number:
            raise foreign_chance("the same rolls, draws and choices gave another game")
        return index

    def choose(self, seat: int, options: Sequence[Any], decision: str = "choose", **seen: Any) -> Any:
        """Asks the seat's bot for one of the options. `seen` is what that player may know."""
        self.steps_left -= 1
        if self.steps_left < 0:
            raise CutOff
        offered = tuple(options) if type(options) is list else _listed(options)
        if seat not in self.players or not offered or type(decision) is not str:
            self._refuse_choice(seat, offered, decision)
        if len(offered) == 1:
            return offered[0]
        if self._script:
            index = self._replayed(len(offered))
        elif (bot := self._bots[seat]) is None:
            index = int(self._next_bot_chance() * len(offered))
        elif type(bot) is SearchingBot:
            index = bot.choose(self, seat, offered)
        else:
            index = _index_of(bot(decision, list(offered), seen, self.bots_random), offered, bot)
        self.log.append(index)
        self.choices.append((seat, decision, offered, offered[index]))
        return offered[index]

    def _refuse_choice(self, seat: Any, offered: tuple[Any, ...], decision: Any) -> None:
        self._check_seat(seat)
        if type(decision) is not str:
            raise Misuse(f"a decision's name is text, not {label(decision)}", 'Write table.choose(seat, hand, "lay").')
        hint = "What do the rules say when a player can do nothing? Check for that first, or offer a pass."
        raise Misuse(f"seat {seat} has no options for '{decision}'", hint)

    def _check_seat(self, seat: Any) -> None:
        if seat not in self.players:
            raise Misuse(f"there is no seat {label(seat)}", f"The seats are table.players: 0 to {self.players[-1]}.")

    def turn(self, seat: int) -> None:
        """Counts a turn."""
        self._check_seat(seat)
        if self.turns >= self.rules.max_turns or self.steps_left < 0:
            raise CutOff
        if not self.turns:
            self.first_seat = seat
        self.turns += 1
        self.steps_left = STEPS_IN_A_TURN

    def note(self, name: str, number: float) -> None:
        """Records a figure for the report."""
        if not isinstance(name, str) or not isinstance(number, int | float) or not math.isfinite(number):
            raise Misuse(f"a note is a name and a number, not {label([name, number])}", 'Write table.note("gold", 12).')
        self.steps_left -= 1
        if self.steps_left < 0:
            raise CutOff
        # Adding 0 makes a plain number of True or a typed one.
        self.notes.append((name, number + 0))

    def variant(self, name: str) -> bool:
        """Says whether the named variant of game.yaml is on."""
        if name not in self.rules.contents.variants:
            hint = suggest(str(name), self.rules.contents.variants, "Describe it under `variants` in game.yaml.")
            raise Misuse(f"there is no variant '{name}'", hint)
        return name in self.rules.variants


class SearchingBot(Record):
    """A bot that looks at the whole table, and gives the index of its option."""

    choose: Callable[[Table, int, tuple[Any, ...]], int]


def _listed(options: Any) -> tuple[Any, ...]:
    if isinstance(options, set | frozenset):
        raise Misuse("the options are a set, whose order may differ between machines", "Give sorted(…) of it.")
    if isinstance(options, str) or not hasattr(options, "__iter__"):
        raise Misuse(f"the options are {options!r}, not a list", 'Write table.choose(seat, ["hit", "stay"], "move").')
    return tuple(options)


def _index_of(chosen: Any, offered: tuple[Any, ...], strategy: Strategy) -> int:
    for index, option in enumerate(offered):
        if option is chosen:
            return index
    if chosen in offered:
        return offered.index(chosen)
    message = f"the strategy chose {label(chosen)}, which is not among its options: {label(offered)}"
    raise Misuse(message, "Return one of `options`, for every decision.", strategy)


class NarratedTable(Table):
    """A table that also tells the game, a line for each thing that happens."""

    story: list[str]

    def roll(self, sides: int) -> int:
        rolled = super().roll(sides)
        self.story.append(f"  roll a d{sides}: {rolled}")
        return rolled

    def draw(self, pile: list[Any]) -> Any:
        drawn = super().draw(pile)
        self.story.append(f"  draw {label(drawn)}, of {len(pile) + 1}")
        return drawn

    def choose(self, seat: int, options: Sequence[Any], decision: str = "choose", **seen: Any) -> Any:
        offered = _listed(options)
        chosen = super().choose(seat, offered, decision, **seen)
        among = f"of {label(offered)}" if len(offered) > 1 else "its only option"
        self.story.append(f"  seat {seat}, {decision}: {label(chosen)}  ({among})")
        return chosen

    def turn(self, seat: int) -> None:
        super().turn(seat)
        self.story.append(f"turn {self.turns}: seat {seat}")

    def note(self, name: str, number: float) -> None:
        super().note(name, number)
        self.story.append(f"  note {name}: {number:g}")
