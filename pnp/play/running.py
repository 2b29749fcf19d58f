"""A whole playtest: which games are played, by whom, and what they come to."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations, cycle, islice, permutations
from typing import NamedTuple

from pnp.core.findings import Finding, Findings, GameError, Place, Problem, UsageError, suggest
from pnp.core.progress import Progress
from pnp.model.game import Edition, Game
from pnp.play.box import box_of
from pnp.play.judging import Played, judge, replay_flags
from pnp.play.pool import Pool
from pnp.play.results import Playtest, matchup_of, run_of
from pnp.play.tally import Tally
from pnp.play.tasks import FILE, OWN_BOTS, Mistake, Opening, Task
from pnp.play.worker import MOST_STUCK

_USUAL_PLAYERS = 2
_MOST_PLAYERS = 1000
# A run is divided by its size alone, so that the number of workers changes nothing.
_TASKS_IN_A_RUN = 40
_LARGEST_TASK = 250


@dataclass(frozen=True)
class Request:
    players: Sequence[int]
    games: int
    seed: int
    bots: Sequence[str]
    variants: Sequence[str]
    max_turns: int
    jobs: int
    compare: bool
    replay: int | None


class _Series(NamedTuple):
    """Games with the same bots and rules."""

    bots: tuple[str, ...]
    variants: tuple[str, ...]
    games: int
    rotates: bool = False


def playtest(game: Game, edition: Edition, source: bytes, request: Request, progress: Progress) -> Playtest:
    for name in ("games", "max_turns", "jobs"):
        if getattr(request, name) < 1:
            raise UsageError(f"--{name.replace('_', '-')} must be 1 or more.")
    for name in (name for name in request.variants if name not in edition.variants):
        raise UsageError(f"There is no variant '{name}'. {suggest(name, edition.variants)}")
    counts = _numbers_of_players(edition, request.players)
    workers = 1 if request.replay is not None else min(request.jobs, request.games)
    with Pool(Opening(source, box_of(edition), request.max_turns), workers) as pool:
        strategies = pool.strategies()
        if isinstance(strategies, Mistake):
            raise _error(strategies, ())
        session = _Session(game, request, strategies, pool)
        result = Playtest(game.name, edition.title, request.seed)
        if request.replay is not None:
            return replace(result, seed=request.replay, moves=session.replay(counts[0], request.replay))
        return session.results(result, counts, progress)


def _numbers_of_players(edition: Edition, asked: Sequence[int]) -> list[int]:
    stated = list(map(int, re.findall(r"\d+", edition.players)))
    is_range = len(stated) == 2 and "," not in edition.players
    allowed = list(range(stated[0], stated[1] + 1)) if is_range else stated
    is_open = not stated or edition.players.endswith("+")
    for number in asked:
        if not 1 <= number <= _MOST_PLAYERS:
            raise UsageError(f"--players must be from 1 to {_MOST_PLAYERS}.")
        if number not in allowed and not (is_open and number > max(stated, default=0)):
            raise UsageError(
                f"The game is for {edition.players} players. To try {number}, change `players` in game.yaml."
            )
    return list(dict.fromkeys(asked or allowed[:_MOST_PLAYERS] or [_USUAL_PLAYERS]))


class _Session:
    def __init__(self, game: Game, request: Request, strategies: list[str], pool: Pool) -> None:
        self._stated = game.playtest
        self._request = request
        self._strategies = strategies
        self._pool = pool
        self._variants = tuple(dict.fromkeys(request.variants))
        known = [*OWN_BOTS, *strategies]
        for name in (name for name in request.bots if name not in known):
            raise UsageError(f"There is no bot '{name}'. {suggest(name, known)}")
        for name in (name for names in game.playtest.bots.values() for name in names if name not in known):
            place = game.playtest.bots_place
            raise GameError(
                [Finding("error", "unknown-name", *place, f"there is no bot '{name}'", suggest(name, known))]
            )

    def _usual_bots(self, players: int) -> tuple[str, ...]:
        return self._stated.bots.get(players) or self._stated.bots.get(None) or ("random",)

    def _seated(self, players: int) -> tuple[str, ...]:
        return tuple(islice(cycle(self._request.bots or self._usual_bots(players)), players))

    def replay(self, players: int, seed: int) -> tuple[str, ...]:
        bots = self._seated(players)
        task = Task(bots, self._variants, seed, range(1), self._usual_bots(players)[0], is_told=True)
        (answer,) = self._pool.answers([task])
        if isinstance(answer, Mistake):
            raise _error(answer, self._variants)
        return (f"seed {seed}, {players} players: {', '.join(bots)}", *answer)

    def _matchups(self, players: int) -> list[_Series]:
        """The bots that were named, if they differ. Else the game's own and `random`, in half as many games."""
        named = list(dict.fromkeys(self._request.bots))
        bots = named if len(named) > 1 else list(dict.fromkeys([*self._seated(players), *self._strategies, "random"]))
        bots.sort(key=lambda name: name == "random")
        pairs = list((combinations if players == 2 else permutations)(bots, 2))
        if not self._request.compare or players == 1 or not pairs:
            return []
        games = self._request.games / len(pairs) / (1 if len(named) > 1 else 2)
        whole_rounds = math.ceil(games / players) * players
        return [_Series((one, *[other] * (players - 1)), self._variants, whole_rounds, True) for one, other in pairs]

    def results(self, result: Playtest, counts: list[int], progress: Progress) -> Playtest:
        # With none asked for, each variant that has claims is played too.
        rules = [(count, self._variants) for count in counts]
        for claim in self._stated.claims if not self._variants else ():
            rules += [(count, (claim.variant,)) for count in counts if claim.variant and claim.players in (None, count)]
        mains = [_Series(self._seated(count), own, self._request.games) for count, own in dict.fromkeys(rules)]
        plain = list(dict.fromkeys([*mains, *(series._replace(variants=()) for series in mains)]))
        tallies = self._play([*plain, *(series for count in counts for series in self._matchups(count))], progress)
        runs = []
        for series in mains:
            compared = self._matchups(len(series.bots)) if series.variants == self._variants else []
            matchups = tuple(matchup_of(tallies[one], *one.bots[:2]) for one in compared)
            standard = run_of(tallies[series._replace(variants=())], series.bots, ()) if series.variants else None
            run = run_of(tallies[series], series.bots, series.variants)
            runs.append(replace(run, matchups=matchups, standard=standard))
        findings = Findings()
        for line, games in Counter(line for tally in tallies.values() for line in tally.stuck).items():
            findings.warn(_stuck(line, games))
        played = [Played(one.bots, one.variants, tallies[one], self._are_others(one.bots)) for one in plain]
        claims = judge(self._stated.claims, played, findings)
        return replace(result, runs=tuple(runs), claims=claims, findings=tuple(findings))

    def _are_others(self, bots: tuple[str, ...]) -> bool:
        return bool(self._stated.bots) and set(bots) != set(self._usual_bots(len(bots))[: len(bots)])

    def _play(self, every: list[_Series], progress: Progress) -> dict[_Series, Tally]:
        parts = [(series, task) for series in every for task in self._tasks(series)]
        tallies = {series: Tally(len(series.bots)) for series in every}
        done = 0
        total = sum(series.games for series in every)
        stuck = list[int]()
        progress("playing", 0, total)
        for (series, _), answer in zip(parts, self._pool.answers([task for _, task in parts]), strict=True):
            if isinstance(answer, Mistake):
                raise _error(answer, series.variants)
            tallies[series].merge(answer)
            stuck = stuck + answer.stuck
            if len(stuck) >= MOST_STUCK:
                findings = Findings()
                findings.add(_stuck(stuck[0], len(stuck)))
                raise GameError(findings)
            done = done + answer.games
            progress(f"{len(series.bots)} players", done, total)
        return tallies

    def _tasks(self, series: _Series) -> list[Task]:
        size = min(_LARGEST_TASK, math.ceil(series.games / _TASKS_IN_A_RUN))
        games = range(series.games)
        seed = self._request.seed
        usual = self._usual_bots(len(series.bots))[0]
        return [Task(*series[:2], seed, games[at : at + size], usual, series.rotates) for at in games[::size]]


def _stuck(line: int, games: int) -> Problem:
    message = f"this ran on and on without calling the table, and was cut off in {games} game{'s' * (games > 1)}"
    return Problem("play", message, "Look for a loop that never ends.", Place(FILE, line))


def _error(mistake: Mistake, variants: Sequence[str]) -> GameError:
    message = mistake.message
    hints = [mistake.hint]
    if mistake.seed is not None:
        message += f" ({len(mistake.bots)} players, seed {mistake.seed})"
        hints += ["\n    ".join(["The last moves:", *mistake.moves])] * bool(mistake.moves)
        hints.append(f"Play it again with {replay_flags(mistake.seed, mistake.bots, variants)}")
    return GameError([Finding("error", "play", FILE, mistake.line, message, "\n  ".join(filter(None, hints)))])
