"""The child process that loads play.py, and plays the games that it is sent."""

import gc
import io
import os
import random
import sys
import traceback
from contextlib import redirect_stdout, suppress
from queue import SimpleQueue
from types import ModuleType
from typing import Any, NoReturn

from pnp.core.child import Send
from pnp.core.collector import tune_collector
from pnp.core.records import replace
from pnp.play.contents import pieces_of
from pnp.play.labels import label
from pnp.play.referee import Outcome, Referee, ending
from pnp.play.table import CutOff, GameRules, Misuse, foreign_chance
from pnp.play.tally import Tally
from pnp.play.tasks import FILE, OWN_BOTS, Mistake, Opening, Task, seed_of
from pnp.play.watchdog import Watchdog

_LAST_MOVES = 8
# The first games, and then one in so many, are played twice to see that they come out the same.
_FIRST_REPEATED = 8
_REPEATED_ONE_IN = 32
_STUCK = "this runs on and on without calling the table"
_STUCK_HINT = "Look for a loop that never ends. Call table.turn(seat) once in each turn."
MOST_STUCK = 20


def serve(inbox: "SimpleQueue[Any]", send: Send) -> None:
    """Runs in the child process: loads play.py, and then answers each task."""
    sys.stdin = io.StringIO()
    _forbid_other_chance()
    worker = _Worker(inbox.get(), send)
    send(worker.load())
    tune_collector()
    while True:
        send(worker.answer(inbox.get()))
        # play.py may leave reference cycles behind.
        gc.collect(0)


def _forbid_other_chance() -> None:
    """Makes the functions of `random` raise, so that a call is caught at its line.

    Chance from anywhere else is caught by playing some games twice.
    """

    def refusing(name: str) -> Any:
        def refuse(*_: object, **__: object) -> NoReturn:
            raise foreign_chance(f"it calls random.{name}")

        return refuse

    for name in random.__all__:
        if isinstance(getattr(getattr(random, name), "__self__", None), random.Random):
            setattr(random, name, refusing(name))


class _Worker:
    def __init__(self, opening: Opening, send: Send) -> None:
        self._opening = opening
        self._send = send
        self._pieces = pieces_of(opening.contents)
        self._module = ModuleType("play")
        self._referee = Referee(print, {}, "")
        # The seed and bots of the game at hand, and how many games have been begun.
        self._playing: tuple[int | None, tuple[str, ...]] | None = None
        self._begun = 0
        self._watchdog = Watchdog(self._progress, self._give_up)

    def _progress(self) -> object:
        """Returns a value that changes whenever the game in progress calls the table, and None between games."""
        table = self._referee.table
        if self._playing is None:
            return None
        if table is None:
            return self._begun
        return self._begun, id(table), len(table.log), table.turns, table.steps_left

    def _give_up(self, line: int) -> None:
        seed, bots = self._playing or (None, ())
        self._send(Mistake(line, _STUCK, _STUCK_HINT, seed, bots))
        os._exit(0)

    def load(self) -> list[str] | Mistake:
        """Runs play.py, and returns the names of its strategies, or its mistake."""
        # Dataclasses look for their module there.
        sys.modules["play"] = self._module
        self._playing = (None, ())
        try:
            exec(compile(self._opening.source, FILE, "exec", dont_inherit=True), vars(self._module))
            return self._strategy_names()
        except BaseException as error:
            return self._mistake(error)
        finally:
            self._playing = None

    def _strategy_names(self) -> list[str]:
        if not callable(getattr(self._module, "play", None)):
            raise Misuse("it has no function `play`", "Write `def play(table):`, and return the winning seat.")
        strategies = getattr(self._module, "STRATEGIES", {})
        hint = 'Write STRATEGIES = {"greedy": greedy}, with greedy(decision, options, seen, random).'
        if not isinstance(strategies, dict) or not all(map(callable, strategies.values())):
            raise Misuse("STRATEGIES must give a function for each name", hint, "STRATEGIES")
        for name in strategies:
            if not isinstance(name, str) or name in OWN_BOTS or "," in name:
                raise Misuse(f"a strategy can't be named {name!r}", "Give it a plain name of its own.", "STRATEGIES")
        return list(strategies)

    def answer(self, task: Task) -> Tally | list[str] | Mistake:
        self._referee = Referee(self._module.play, getattr(self._module, "STRATEGIES", {}), task.usual_bot)
        players = len(task.bots)
        opening = self._opening
        rules = GameRules(opening.contents, self._pieces, players, task.variants, opening.max_turns)
        tally = Tally(players)
        for number in task.games:
            seat = number % players if task.rotates else 0
            seed = seed_of(task.seed, number)
            bots = (*task.bots[players - seat :], *task.bots[: players - seat])
            story: list[str] = []
            try:
                self._watchdog.stops.clear()
                outcome = self._game(rules, bots, seed, story if task.is_narrated else None)
                if task.is_narrated:
                    return [*story, ending(outcome)]
                tally.stuck += self._watchdog.stops[:1]
                is_repeated = number < _FIRST_REPEATED or number % _REPEATED_ONE_IN == 0
                if is_repeated and not self._watchdog.stops:
                    self._repeat(outcome, bots, seed)
                tally.add(outcome, seed, seat if task.rotates else None)
            except BaseException as error:
                return replace(self._mistake(error), seed=seed, bots=bots, moves=self._last_moves(rules, bots, seed))
            if len(tally.stuck) >= MOST_STUCK:
                break
        # Merging turns play.py's own objects into labels, which can be sent to the parent.
        return Tally(players).merge(tally)

    def _game(self, rules: GameRules, bots: tuple[str, ...], seed: int, story: list[str] | None) -> Outcome:
        self._playing = (seed, bots)
        self._begun += 1
        try:
            return self._referee.game(rules, bots, seed, story)
        finally:
            self._playing = None

    def _repeat(self, first: Outcome, bots: tuple[str, ...], seed: int) -> None:
        """Plays a game again from its seed, and raises if it comes out differently."""
        with redirect_stdout(io.StringIO()):
            second = self._game(first.table.rules, bots, seed, None)
        if not self._watchdog.stops and _trace(first) != _trace(second):
            raise foreign_chance("one seed gave two different games", self._module.play)

    def _last_moves(self, rules: GameRules, bots: tuple[str, ...], seed: int) -> tuple[str, ...]:
        story: list[str] = []
        with suppress(BaseException), redirect_stdout(io.StringIO()):
            self._game(rules, bots, seed, story)
        return tuple(story[-_LAST_MOVES:])

    def _mistake(self, error: BaseException) -> Mistake:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE]
        line = (frames[-1].lineno or 1) if frames else 1
        if isinstance(error, SyntaxError) and error.filename == FILE:
            return Mistake(error.lineno or 1, f"this is not valid Python: {error.msg}", "Mend it, and run again.")
        if isinstance(error, CutOff):
            return Mistake(line, _STUCK, _STUCK_HINT)
        if isinstance(error, Misuse):
            return Mistake(self._line_of(error.function) or line, str(error), error.hint)
        callers = [f"line {frame.lineno}, in {frame.name}" for frame in frames[-4:-1]]
        hint = f"Called from {'; '.join(reversed(callers))}." if callers else ""
        if isinstance(error, TypeError) and "positional argument" in str(error):
            hint += " `play` takes (table), and a strategy (decision, options, seen, random)."
        if not frames:
            line = self._line_of(getattr(self._module, "play", None)) or 1
        return Mistake(line, f"{type(error).__name__}: {error}".removesuffix(": "), hint.strip())

    def _line_of(self, subject: Any) -> int:
        """Returns the line of a function of play.py, or the first line that starts with a name. It is 0 for others."""
        if isinstance(subject, str):
            lines = self._opening.source.splitlines()
            return next((number for number, line in enumerate(lines, 1) if line.startswith(subject.encode())), 1)
        code = getattr(subject, "__code__", None)
        return int(code.co_firstlineno) if code and code.co_filename == FILE else 0


def _trace(outcome: Outcome) -> tuple[Any, ...]:
    """Returns all that must be the same when a game is played twice."""
    table = outcome.table
    choices = [(seat, decision, len(offered), label(taken)) for seat, decision, offered, taken in table.choices]
    return outcome.winners, table.log, table.turns, table.notes, choices
