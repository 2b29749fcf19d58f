"""A playtest's figures, each with its margin of error. A margin is for 95% confidence."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from itertools import accumulate
from typing import Any, Literal

from pnp.core.findings import Finding
from pnp.play.tally import Figure, OptionCounts, Tally

# An unsettled claim is neither proved nor disproved by the games that were played.
Status = Literal["holds", "unsettled", "fails"]
_Z = 1.96
_DIGITS = 4
_MOST_OPTIONS = 200
# An option is dead if it is surely taken less often than this, and strong or weak this far from a fair share.
_DEAD = 0.03
_FAR_FROM_FAIR = 0.1


@dataclass(frozen=True)
class Spread:
    mean: float
    p5: float
    median: float
    p95: float
    min: float
    max: float
    # The mean's margin of error.
    margin: float
    counts: Mapping[float, int] = field(repr=False)


@dataclass(frozen=True)
class OptionResult:
    option: str
    offered: int
    taken: int
    # The margin of error of `taken` as a share of `offered`.
    taken_margin: float
    takers: int
    # The share of the wins of a seat that took it. None if none did.
    takers_win: float | None
    takers_margin: float | None
    # "dead", "strong", "weak" or "".
    verdict: str


@dataclass(frozen=True)
class Decision:
    asked: int
    # The most offered first.
    options: tuple[OptionResult, ...]
    # How many rarer ones are left out.
    more: int


@dataclass(frozen=True)
class Matchup:
    """One bot in each seat in turn, with another in all the rest."""

    bot: str
    against: str
    games: int
    wins: float
    margin: float
    unfinished: float


@dataclass(frozen=True)
class Run:
    players: int
    bots: tuple[str, ...]
    games: int
    wins: tuple[float, ...]
    draws: float
    unfinished: float
    turns: Spread
    notes: Mapping[str, Spread]
    # For `wins`, `draws` and `unfinished`.
    margins: Mapping[str, Any]
    decisions: Mapping[str, Decision]
    variants: tuple[str, ...] = ()
    matchups: tuple[Matchup, ...] = ()
    # With a variant on: the standard game, from the same seeds.
    standard: "Run | None" = None
    # The share of the games in which each seat takes the first turn.
    goes_first: tuple[float, ...] = ()


@dataclass(frozen=True)
class PlayClaimResult:
    # The key in game.yaml.
    name: str
    holds: bool
    note: str = ""
    variant: str = ""
    status: Status = field(default="holds", compare=False)
    # What it states, in words.
    stated: str = field(default="", compare=False)


@dataclass(frozen=True)
class Playtest:
    game: str
    title: str
    seed: int
    runs: tuple[Run, ...] = ()
    claims: tuple[PlayClaimResult, ...] = ()
    findings: tuple[Finding, ...] = ()
    # What happened in a replayed game, a line for each thing.
    moves: tuple[str, ...] = ()

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)

    def as_json(self) -> dict[str, Any]:
        whole = asdict(self, dict_factory=lambda pairs: {key: value for key, value in pairs if key != "counts"})
        claims = [{key: value for key, value in claim.items() if value != ""} for claim in whole["claims"]]
        for claim in claims:
            claim.pop("stated", None)
            if claim.pop("status") == "unsettled":
                claim["unsettled"] = True
        return whole | {"claims": claims}

    def page(self) -> str:
        """Returns one HTML page with charts, which needs no other file."""
        from pnp.play.page import playtest_page

        return playtest_page(vars(self))


def margin(share: float, number: float) -> float:
    """Returns the margin of error of a share among so many cases.

    It is the distance to the far end of Wilson's interval, which holds even for a share of none or all.
    """
    if not number:
        return 1.0
    weight = _Z**2 / number
    share = min(1.0, share)
    middle = (share + weight / 2) / (1 + weight)
    half = math.sqrt(weight * share * (1 - share) + weight**2 / 4) / (1 + weight)
    return round(half + abs(middle - share), _DIGITS)


def spread_of(figure: Figure) -> Spread:
    counts = dict(sorted(figure.counts.items()))
    values = list(counts)
    reached = list(accumulate(counts.values()))
    total = reached[-1]
    mean = math.fsum(value * times for value, times in counts.items()) / total
    variance = math.fsum((value - mean) ** 2 * times for value, times in counts.items()) / max(1, total - 1)
    p5, median, p95 = (values[bisect_left(reached, math.ceil(total * percent / 100))] for percent in (5, 50, 95))
    error = round(_Z * math.sqrt(variance / total), _DIGITS)
    return Spread(round(mean, _DIGITS), p5, median, p95, values[0], values[-1], error, counts)


def run_of(tally: Tally, bots: tuple[str, ...], variants: tuple[str, ...]) -> Run:
    games = tally.games
    wins = tuple(round(won / games, 9) for won in tally.wins)
    draws = tally.draws / games
    unfinished = tally.unfinished / games
    fair_share = sum(wins) / len(bots)
    return Run(
        players=len(bots),
        bots=bots,
        games=games,
        wins=wins,
        draws=draws,
        unfinished=unfinished,
        turns=spread_of(tally.turns),
        notes={name: spread_of(figure) for name, figure in tally.notes.items()},
        margins={
            "wins": [margin(share, games) for share in wins],
            "draws": margin(draws, games),
            "unfinished": margin(unfinished, games),
        },
        decisions={name: _decision(counts, fair_share) for name, counts in tally.decisions.items()},
        variants=variants,
        goes_first=tuple(round(tally.first_turns[seat] / games, _DIGITS) for seat in range(len(bots))),
    )


def matchup_of(tally: Tally, bot: str, against: str) -> Matchup:
    wins = round(tally.challengers_wins / tally.games, _DIGITS)
    unfinished = round(tally.unfinished / tally.games, _DIGITS)
    return Matchup(bot, against, tally.games, wins, margin(wins, tally.games), unfinished)


def _decision(counts: OptionCounts, fair: float) -> Decision:
    names = sorted(counts.offered, key=lambda name: (-counts.offered[name], name))
    options = tuple(_option(counts, name, fair) for name in names[:_MOST_OPTIONS])
    return Decision(counts.asked, options, len(names) - len(options))


def _option(counts: OptionCounts, name: str, fair: float) -> OptionResult:
    offered = counts.offered[name]
    taken = counts.taken[name]
    takers = counts.takers[name]
    taken_margin = margin(taken / offered, offered)
    win = round(counts.takers_wins[name] / takers, _DIGITS) if takers else None
    error = None if win is None else margin(win, takers)
    # Among many options, each is seldom taken even by chance.
    by_chance = counts.asked / counts.offered.total()
    verdict = ""
    if taken / offered + taken_margin < min(_DEAD, by_chance / 4):
        verdict = "dead"
    elif win is not None and error is not None and abs(win - fair) - error > _FAR_FROM_FAIR:
        verdict = "strong" if win > fair else "weak"
    return OptionResult(name, offered, taken, taken_margin, takers, win, error, verdict)
