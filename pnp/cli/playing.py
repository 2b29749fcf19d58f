"""pnp playtest."""

import json
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

import pnp
from pnp.cli import arguments, console
from pnp.cli.files import save
from pnp.core.findings import GameError
from pnp.core.shipped import find_game

_MOST_MARKED = 4
_SEATS_LISTED = 8
_VERDICTS = {"dead": "hardly ever taken", "strong": "takers win more", "weak": "takers lose"}


@click.command()
@arguments.GAME_HERE
@click.option(
    "--players",
    type=int,
    multiple=True,
    metavar="N",
    help="May be repeated. Default: each number that the game allows.",
)
@click.option("--games", type=int, default=1000, metavar="1000", help="For each number of players.")
@click.option("--seed", type=int, default=1, metavar="1", help="The same seed gives the same results.")
@click.option("--bots", multiple=True, metavar="NAME,NAME", help="Seat by seat: random, search or the game's own.")
@click.option("--variant", multiple=True, metavar="NAME", help="Turn it on. May be repeated.")
@click.option("--max-turns", type=int, default=5000, metavar="5000", help="A longer game is cut off as unfinished.")
@click.option("--compare/--no-compare", default=True, help="Also play each bot against the others.")
@click.option("--replay", type=int, metavar="SEED", help="Tell that one game, move by move.")
@click.option("--jobs", "-j", type=int, metavar="N", help="Default: one for each core.")
@arguments.AS_JSON
@click.option("--out", type=arguments.PATH, metavar="FOLDER", help="Also write OUT/GAME/playtest.html.")
@arguments.LANGUAGE
@arguments.ROOT
def playtest(
    game: str,
    players: Sequence[int],
    games: int,
    seed: int,
    bots: Sequence[str],
    variant: Sequence[str],
    max_turns: int,
    compare: bool,
    replay: int | None,
    jobs: int | None,
    as_json: bool,
    out: Path | None,
    lang: str | None,
    root: Path | None,
) -> None:
    """Runs the game's own Python, play.py: trust it first. Bots play it, and its claims about play are judged."""
    with _errors_on_page(game, out if replay is None else None), console.progress_bar() as progress:
        result = pnp.playtest(
            game,
            players=players,
            games=games,
            seed=seed,
            bots=arguments.listed(bots),
            variants=arguments.listed(variant),
            max_turns=max_turns,
            jobs=jobs,
            compare=compare,
            replay=replay,
            language=lang,
            progress=progress,
            root=root,
        )
    if as_json:
        click.echo(json.dumps(result.as_json(), ensure_ascii=False, indent=1))
    else:
        click.echo("\n".join(result.moves) or "\n\n".join("\n".join(_described(run)) for run in result.runs))
    if replay is not None:
        return
    if out:
        _save_page(result, out)
    console.show_findings(result.findings)
    held = f"{sum(claim.holds for claim in result.claims)} of {console.counted(len(result.claims), 'claim')} proved"
    if unsettled := [claim.note or claim.name for claim in result.claims if claim.status == "unsettled"]:
        names = ", ".join(dict.fromkeys(unsettled))
        console.say(f"Unsettled: {names}. Play more --games, with the game's own bots.", "yellow")
        held += f", {len(unsettled)} unsettled"
    console.say(f"{result.game}: {held}; {console.tally(result.findings)}", "green" if result.ok else "red")
    sys.exit(int(not result.ok))


def _save_page(result: "pnp.Playtest", out: Path) -> None:
    file = out / result.game / "playtest.html"
    save(file, result.page().encode())
    console.say(str(file))


@contextmanager
def _errors_on_page(game: str, out: Path | None) -> Iterator[None]:
    """If the game can't be played, its errors replace the last page, which would still show the claims as proved."""
    try:
        yield
    except GameError as error:
        if out:
            name = find_game(game).resolve().name
            _save_page(pnp.Playtest(name, name, 0, findings=error.findings), out)
        raise


def _share(share: float, margin: float) -> str:
    return f"{share:.1%} ±{margin * 100:.1f}"


def _spread(spread: "pnp.Spread") -> str:
    usual = f"{spread.p5:g} to {spread.p95:g} in nine of ten, {spread.min:g} to {spread.max:g} in all"
    return f"{spread.mean:.1f} ±{spread.margin:.1f} ({usual})"


def _figures(run: "pnp.Run") -> dict[str, str]:
    seats = list(range(run.players))
    is_mixed = len(set(run.bots)) > 1
    if run.players > _SEATS_LISTED:
        by_wins = sorted(seats, key=run.wins.__getitem__)
        seats = sorted({*by_wins[:2], *by_wins[-2:]})
    rows = {}
    for seat in seats:
        bot = f" ({run.bots[seat]})" if is_mixed else ""
        rows[f"seat {seat} wins{bot}"] = _share(run.wins[seat], run.margins["wins"][seat])
    if run.draws:
        rows["draws"] = _share(run.draws, run.margins["draws"])
    rows["unfinished"] = _share(run.unfinished, run.margins["unfinished"])
    rows["turns"] = _spread(run.turns)
    return rows | {f"“{name}”": _spread(spread) for name, spread in run.notes.items()}


def _described(run: "pnp.Run") -> Iterator[str]:
    """The lines that tell of one run."""
    bots = " and ".join(dict.fromkeys(run.bots))
    heading = f"{console.counted(run.players, 'player')}, {console.counted(run.games, 'game')} by {bots}"
    yield f"{heading}; the best and worst seats" if run.players > _SEATS_LISTED else heading
    figures = _figures(run)
    standard = _figures(run.standard) if run.standard else {}
    rows = [["", ", ".join(run.variants), "the standard game"]] if standard else []
    rows += [[name, figures.get(name, ""), standard.get(name, "")] for name in figures | standard]
    for matchup in run.matchups:
        rows.append([f"{matchup.bot} against {matchup.against}", f"wins {_share(matchup.wins, matchup.margin)}", ""])
    yield from (f"  {line}" for line in console.aligned(rows))
    for name, decision in run.decisions.items():
        for verdict, words in _VERDICTS.items():
            if options := [option for option in decision.options if option.verdict == verdict]:
                yield f"  {name}, {words}: {_listed(options)}"


def _listed(options: list["pnp.OptionResult"]) -> str:
    names = []
    for option in options[:_MOST_MARKED]:
        wins = _share(option.takers_win or 0, option.takers_margin or 0)
        names.append(option.option if option.verdict == "dead" else f"{option.option} ({wins})")
    if len(options) > _MOST_MARKED:
        names.append(f"and {len(options) - _MOST_MARKED} more")
    return "; ".join(names)
