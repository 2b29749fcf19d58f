"""The claims under `playtest`, held to the games that were played."""

import math
from collections.abc import Sequence

from pnp.core.findings import Findings, Problem, suggest
from pnp.core.records import Record
from pnp.model.playtest import PlayClaim
from pnp.play.results import PlayClaimResult, Status, margin, spread_of
from pnp.play.tally import Tally

# With fewer games, even something that happens in one game of ten may well not have been seen.
_FEWEST_GAMES = 30
_BEST_FIRST = ("holds", "unsettled", "fails")
# The share of the games that `turns` leaves out at each end.
_TAIL = 0.05


class Played(Record):
    """The games of one run, with the bots and variants that they were played with."""

    bots: tuple[str, ...]
    variants: tuple[str, ...]
    tally: Tally
    # Whether the game names other bots, which its claims are then about.
    has_other_bots: bool


class _Miss(Record):
    """How a run fails a claim."""

    message: str
    # The seed of a game that shows it.
    seed: int
    # Whether it is within the sample's error.
    is_doubtful: bool = False


def judge(claims: Sequence[PlayClaim], runs: Sequence[Played], findings: Findings) -> tuple[PlayClaimResult, ...]:
    """Judges the claims. Each has the worst status that any run gives it, and one that no run tests is left out."""
    statuses: dict[tuple[str, str, str], Status] = {}
    statements: dict[tuple[str, str, str], dict[str, None]] = {}
    for claim in claims:
        key = claim.key, claim.note, claim.variant
        for run in runs:
            if not _bears_on(run, claim):
                continue
            status = _status(claim, run, findings)
            statuses[key] = max(statuses.get(key, status), status, key=_BEST_FIRST.index)
            statements.setdefault(key, {})[_statement(claim)] = None
    results = []
    for (name, note, variant), status in statuses.items():
        stated = "; ".join(statements[name, note, variant])
        results.append(PlayClaimResult(name, status == "holds", note, variant, status, stated))
    return tuple(results)


def _statement(claim: PlayClaim) -> str:
    """Puts a claim into words."""
    if claim.key == "ends":
        words = "every game ends" if claim.low == 1 else f"at least {claim.low * 100:g}% of games end"
    elif claim.key == "turns":
        words = f"nine games in ten take {_range(claim)} turns"
    elif claim.key == "fair":
        words = f"every seat wins an equal share, give or take {claim.high * 100:g} points"
    else:
        words = f"it is always {_range(claim)}"
    return f"with {claim.players} players, {words}" if claim.players else words


def _status(claim: PlayClaim, run: Played, findings: Findings) -> Status:
    """Returns what one run makes of a claim, and adds a finding if the run misses it."""
    miss = _TESTS[claim.key](claim, run.tally)
    if miss is None:
        return "unsettled" if _has_too_few_games(claim, run.tally) else "holds"
    is_unsettled = miss.is_doubtful or run.has_other_bots
    subject = f"{claim.key}: with {len(run.bots)} players"
    if claim.variant:
        subject += f" and {claim.variant}"
    hint = f"See it with {replay_flags(miss.seed, run.bots, run.variants)}"
    if run.has_other_bots:
        hint = f"The claim is about the game's own bots, and these are others. {hint}"
    if miss.is_doubtful:
        hint = f"That is within the sample's error, and more --games would settle it. {hint}"
    message = f"{subject}, {miss.message} (seed {miss.seed})"
    findings.add(Problem("claim", message, hint, claim.place), warning=is_unsettled)
    return "unsettled" if is_unsettled else "fails"


def _has_too_few_games(claim: PlayClaim, tally: Tally) -> bool:
    """Says whether the sample is too small. `fair` also needs a margin of error within the claim's own leeway."""
    if tally.games < _FEWEST_GAMES:
        return True
    won = tally.won_games
    has_rivals = claim.key == "fair" and won > 0 and len(tally.wins) > 1
    return has_rivals and margin(1 / len(tally.wins), won) > claim.high


def replay_flags(seed: int, bots: Sequence[str], variants: Sequence[str]) -> str:
    """Returns the flags of `pnp play` that play one game again."""
    seated = ",".join(bots) if len(set(bots)) > 1 else bots[0]
    variant_flags = "".join(f" --variant {name}" for name in variants)
    return f"--replay {seed} --players {len(bots)} --bots {seated}{variant_flags}"


def _bears_on(run: Played, claim: PlayClaim) -> bool:
    """Says whether the run has the claim's players and rules. `fair` also needs the same bot in every seat."""
    if claim.key == "fair" and len(set(run.bots)) > 1:
        return False
    variants = (claim.variant,) if claim.variant else ()
    return claim.players in (None, len(run.bots)) and run.variants == variants


def _ends(claim: PlayClaim, tally: Tally) -> _Miss | None:
    ended = 1 - tally.unfinished / tally.games
    if ended >= claim.low - 1e-12:
        return None
    message = f"{tally.unfinished} of {tally.games} games don't end, where {claim.low * 100:g}% should"
    # One game that doesn't end disproves that all do.
    is_doubtful = claim.low < 1 and claim.low - ended <= margin(claim.low, tally.games)
    return _Miss(message, tally.first_seeds[None], is_doubtful)


def _turns(claim: PlayClaim, tally: Tally) -> _Miss | None:
    turns = spread_of(tally.turns)
    if claim.low <= turns.p5 and turns.p95 <= claim.high:
        return None
    message = f"nine games in ten take {turns.p5:g} to {turns.p95:g} turns, not {_range(claim)}"
    too_short = sum(games for length, games in turns.counts.items() if length < claim.low)
    too_long = sum(games for length, games in turns.counts.items() if length > claim.high)
    is_doubtful = max(too_short, too_long) / tally.games - _TAIL <= margin(_TAIL, tally.games)
    outlier = turns.p5 if turns.p5 < claim.low else turns.p95
    return _Miss(message, tally.turns.seeds[outlier], is_doubtful)


def _fair(claim: PlayClaim, tally: Tally) -> _Miss | None:
    won = tally.won_games
    if not won:
        return None if tally.draws else _Miss("no game ends, so no seat wins", tally.first_seeds[None])
    shares = [wins / won for wins in tally.wins]
    equal = 1 / len(tally.wins)
    # Of two that are as far out, the one that wins more is named.
    seat = max(range(len(shares)), key=lambda seat: (round(abs(shares[seat] - equal), 9), shares[seat]))
    beyond = abs(shares[seat] - equal) - claim.high
    error = margin(shares[seat], won)
    if beyond <= 1e-9:
        return None
    message = f"seat {seat} has {shares[seat]:.1%} ±{error * 100:.1f} of the wins"
    message += f", which is more than {claim.high * 100:g} points from {equal:.1%}"
    strongest_seat = shares.index(max(shares))
    return _Miss(message, tally.first_seeds[strongest_seat], is_doubtful=beyond <= error)


def _notes(claim: PlayClaim, tally: Tally) -> _Miss | None:
    if claim.note not in tally.notes:
        message = f"play.py never notes '{claim.note}'. {suggest(claim.note, tally.notes)}"
        return _Miss(message, next(iter(tally.turns.seeds.values())))
    figure = tally.notes[claim.note]
    outside = [value for value in figure.counts if not claim.low <= value <= claim.high]
    if not outside:
        return None
    worst = max(sorted(outside), key=lambda value: max(claim.low - value, value - claim.high))
    times = f"{sum(figure.counts[value] for value in outside)} times in {figure.counts.total()}"
    return _Miss(f"'{claim.note}' reaches {worst:g}, and is outside {_range(claim)} {times}", figure.seeds[worst])


def _range(claim: PlayClaim) -> str:
    if math.isinf(claim.high):
        return f"{claim.low:g}+"
    return f"{claim.low:g}" if claim.low == claim.high else f"{claim.low:g}-{claim.high:g}"


_TESTS = {"ends": _ends, "turns": _turns, "fair": _fair, "notes": _notes}
