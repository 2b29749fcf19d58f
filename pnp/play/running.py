"""A whole playtest: which games are played, by whom, and what they come to."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, combinations, cycle, islice, permutations

from pnp.core.findings import Finding, Findings, GameError, Place, Problem, UsageError, suggest
from pnp.core.progress import Progress
from pnp.core.records import Record, replace
from pnp.model.game import Edition, Game
from pnp.play.contents import contents_of
from pnp.play.judging import Played, judge, replay_flags
from pnp.play.pool import Pool
from pnp.play.results import Playtest, Run, matchup_of, run_of
from pnp.play.tally import Tally
from pnp.play.tasks import FILE, OWN_BOTS, Mistake, Opening, Task
from pnp.play.worker import MOST_STUCK

_USUAL_PLAYERS = 2
_MOST_PLAYERS = 1000
# A run is divided by its size alone, so that the number of workers changes nothing.
_TASKS_IN_A_RUN = 40
_LARGEST_TASK = 250


class PlaytestRequest(Record):
    players: Sequence[int]
    games: int
    seed: int
    bots: Sequence[str]
    variants: Sequence[str]
    max_turns: int
    jobs: int
    compare: bool
    replay: int | None


class _Series(Record):
    """Games with the same bots and rules."""

    bots: tuple[str, ...]
    variants: tuple[str, ...]
    games: int
    rotates: bool = False


def playtest(game: Game, edition: Edition, source: bytes, request: PlaytestRequest, progress: Progress) -> Playtest:
    """Plays the games that the request asks for. `source` is the game's play.py."""
    for name in ("games", "max_turns", "jobs"):
        if getattr(request, name) < 1:
            raise UsageError(f"--{name.replace('_', '-')} must be 1 or more.")
    for name in request.variants:
        if name not in edition.variants:
            raise UsageError(f"There is no variant '{name}'. {suggest(name, edition.variants)}")
    counts = _numbers_of_players(edition, request.players)
    workers = 1 if request.replay is not None else min(request.jobs, request.games)
    with Pool(Opening(source, contents_of(edition), request.max_turns), workers) as pool:
        strategies = pool.strategies()
        if isinstance(strategies, Mistake):
            raise _error(strategies, ())
        session = _Session(game, request, strategies, pool)
        result = Playtest(game.name, edition.title, request.seed)
        if request.replay is not None:
            return replace(result, seed=request.replay, moves=session.replay(counts[0], request.replay))
        return session.results(result, counts, progress)


def _numbers_of_players(edition: Edition, asked: Sequence[int]) -> list[int]:
    """Returns the numbers of players to try: those asked for, or else all that the game allows."""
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
    """Turns one request into tasks for the workers, and their answers into results."""

    def __init__(self, game: Game, request: PlaytestRequest, strategies: list[str], pool: Pool) -> None:
        self._stated = game.playtest
        self._request = request
        self._strategies = strategies
        self._pool = pool
        self._variants = tuple(dict.fromkeys(request.variants))
        known = [*OWN_BOTS, *strategies]
        for name in request.bots:
            if name not in known:
                raise UsageError(f"There is no bot '{name}'. {suggest(name, known)}")
        for name in chain.from_iterable(game.playtest.bots.values()):
            if name not in known:
                file, line = game.playtest.bots_place
                message = f"there is no bot '{name}'"
                raise GameError([Finding("error", "unknown-name", file, line, message, suggest(name, known))])

    def _usual_bots(self, players: int) -> tuple[str, ...]:
        return self._stated.bots.get(players) or self._stated.bots.get(None) or ("random",)

    def _seated(self, players: int) -> tuple[str, ...]:
        return tuple(islice(cycle(self._request.bots or self._usual_bots(players)), players))

    def replay(self, players: int, seed: int) -> tuple[str, ...]:
        bots = self._seated(players)
        task = Task(bots, self._variants, seed, range(1), self._usual_bots(players)[0], is_narrated=True)
        (answer,) = self._pool.answers([task])
        if isinstance(answer, Mistake):
            raise _error(answer, self._variants)
        return (f"seed {seed}, {players} players: {', '.join(bots)}", *answer)

    def _matchups(self, players: int) -> list[_Series]:
        """Returns a series for each pair of bots: the named ones if there are several, else the game's and `random`."""
        named = list(dict.fromkeys(self._request.bots))
        bots = named
        games: float = self._request.games
        if len(named) < 2:
            bots = list(dict.fromkeys([*self._seated(players), *self._strategies, "random"]))
            # No one asked for this comparison, so it gets half as many games.
            games /= 2
        bots.sort(key=lambda name: name == "random")
        pairs = list(combinations(bots, 2) if players == 2 else permutations(bots, 2))
        if not self._request.compare or players == 1 or not pairs:
            return []
        # The challenger sits in each seat equally often.
        games_for_a_pair = math.ceil(games / len(pairs) / players) * players
        seatings = [(challenger, *[other] * (players - 1)) for challenger, other in pairs]
        return [_Series(seating, self._variants, games_for_a_pair, rotates=True) for seating in seatings]

    def _reported_series(self, counts: list[int]) -> list[_Series]:
        """Returns a series for each number of players. Unless a variant is asked for, those with claims are added."""
        rules = [(count, self._variants) for count in counts]
        if not self._variants:
            for claim in self._stated.claims:
                if claim.variant:
                    rules += [(count, (claim.variant,)) for count in counts if claim.players in (None, count)]
        return [_Series(self._seated(count), variants, self._request.games) for count, variants in dict.fromkeys(rules)]

    def results(self, result: Playtest, counts: list[int], progress: Progress) -> Playtest:
        reported = self._reported_series(counts)
        standard = [replace(series, variants=()) for series in reported]
        judged = list(dict.fromkeys([*reported, *standard]))
        matchups = [series for count in counts for series in self._matchups(count)]
        tallies = self._play([*judged, *matchups], progress)
        runs = tuple(self._run(series, tallies) for series in reported)
        findings = Findings()
        stuck_games = Counter(line for tally in tallies.values() for line in tally.stuck)
        for line, games in stuck_games.items():
            findings.warn(_stuck_problem(line, games))
        played = [
            Played(series.bots, series.variants, tallies[series], self._differ_from_stated(series.bots))
            for series in judged
        ]
        claims = judge(self._stated.claims, played, findings)
        return replace(result, runs=runs, claims=claims, findings=tuple(findings))

    def _run(self, series: _Series, tallies: dict[_Series, Tally]) -> Run:
        """Returns the series' figures, with those of the standard game and of the bots against each other."""
        run = run_of(tallies[series], series.bots, series.variants)
        if series.variants:
            run = replace(run, standard=run_of(tallies[replace(series, variants=())], series.bots, ()))
        if series.variants != self._variants:
            return run
        pairs = self._matchups(len(series.bots))
        return replace(run, matchups=tuple(matchup_of(tallies[pair], pair.bots[0], pair.bots[1]) for pair in pairs))

    def _differ_from_stated(self, bots: tuple[str, ...]) -> bool:
        """Says whether game.yaml names bots for this number of players, and these are not those."""
        return bool(self._stated.bots) and set(bots) != set(self._usual_bots(len(bots))[: len(bots)])

    def _play(self, all_series: list[_Series], progress: Progress) -> dict[_Series, Tally]:
        parts = [(series, task) for series in all_series for task in self._tasks(series)]
        tallies = {series: Tally(len(series.bots)) for series in all_series}
        done = 0
        total = sum(series.games for series in all_series)
        stuck: list[int] = []
        progress("playing", 0, total)
        for (series, _), answer in zip(parts, self._pool.answers([task for _, task in parts]), strict=True):
            if isinstance(answer, Mistake):
                raise _error(answer, series.variants)
            tallies[series].merge(answer)
            stuck += answer.stuck
            if len(stuck) >= MOST_STUCK:
                findings = Findings()
                findings.add(_stuck_problem(stuck[0], len(stuck)))
                raise GameError(findings)
            done += answer.games
            progress(f"{len(series.bots)} players", done, total)
        return tallies

    def _tasks(self, series: _Series) -> list[Task]:
        size = min(_LARGEST_TASK, math.ceil(series.games / _TASKS_IN_A_RUN))
        games = range(series.games)
        seed = self._request.seed
        usual = self._usual_bots(len(series.bots))[0]
        return [
            Task(series.bots, series.variants, seed, games[start : start + size], usual, series.rotates)
            for start in games[::size]
        ]


def _stuck_problem(line: int, games: int) -> Problem:
    in_games = "1 game" if games == 1 else f"{games} games"
    message = f"this ran on and on without calling the table, and was cut off in {in_games}"
    return Problem("play", message, "Look for a loop that never ends.", Place(FILE, line))


def _error(mistake: Mistake, variants: Sequence[str]) -> GameError:
    message = mistake.message
    hints = [mistake.hint]
    if mistake.seed is not None:
        message += f" ({len(mistake.bots)} players, seed {mistake.seed})"
        if mistake.moves:
            hints.append("\n    ".join(["The last moves:", *mistake.moves]))
        hints.append(f"Play it again with {replay_flags(mistake.seed, mistake.bots, variants)}")
    return GameError([Finding("error", "play", FILE, mistake.line, message, "\n  ".join(filter(None, hints)))])
