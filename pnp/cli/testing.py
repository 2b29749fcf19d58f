"""pnp odds, pnp deal and pnp report."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

import click

import pnp
from pnp.cli import arguments, console
from pnp.cli.files import save
from pnp.core.findings import UsageError


@click.command()
@arguments.GAME
@arguments.COMPONENT
@click.option(
    "--where",
    multiple=True,
    required=True,
    metavar="FIELD=VALUE",
    help="What a card or a face must be. May be repeated.",
)
@click.option("--draw", type=int, metavar="N", help="The cards in a hand.")
@click.option("--roll", type=int, metavar="N", help="The dice that are rolled.")
@click.option(
    "--at-least", type=int, multiple=True, metavar="K", help="Default 1. Give one for each --where to need each apart."
)
@click.option("--at-most", type=int, multiple=True, metavar="K")
@click.option("--exactly", type=int, multiple=True, metavar="K")
@click.option("--among", multiple=True, metavar="FIELD=VALUE", help="Draw from only these cards.")
@arguments.LANGUAGE
@arguments.AS_JSON
@arguments.ROOT
def odds(
    game: str,
    component: str,
    where: Sequence[str],
    draw: int | None,
    roll: int | None,
    at_least: Sequence[int],
    at_most: Sequence[int],
    exactly: Sequence[int],
    among: Sequence[str],
    lang: str | None,
    as_json: bool,
    root: Path | None,
) -> None:
    """The exact chance of a draw or a roll."""
    if exactly and (at_least or at_most):
        raise UsageError("Give --exactly, or --at-least and --at-most, not both.")
    least = exactly or at_least or []
    most = exactly or at_most or []
    number = max(len(least), len(most), 1)
    if number not in (1, len(where)) or {len(least), len(most)} - {0, number}:
        raise UsageError("Give a number once for all the conditions together, or once for each --where.")
    kinds = [where] if number == 1 else [[condition] for condition in where]
    needs = [
        pnp.Need(arguments.conditions(kind), least[index] if least else int(not most), most[index] if most else None)
        for index, kind in enumerate(kinds)
    ]
    loaded = pnp.load(game, language=lang, root=root)
    taken = _number_taken(loaded, component, draw, roll)
    chance = pnp.odds(loaded, component, taken, needs, among=arguments.conditions(among), language=lang)
    asked = " and ".join(map(_described, needs))
    flag, verb = ("draw", "drawn") if roll is None else ("roll", "rolled")
    if as_json:
        answer = {"probability": float(chance), "fraction": str(chance), flag: taken, "question": asked}
        click.echo(json.dumps(answer, ensure_ascii=False))
    else:
        exact = f" ({chance})" if chance.denominator < 10**9 else ""
        click.echo(f"{float(chance):.2%}{exact}: of {taken} {verb}, {asked}")


def _number_taken(game: "pnp.Game", key: str, draw: int | None, roll: int | None) -> int:
    """Returns how many cards are drawn or dice are rolled. Raises UsageError if the flag doesn't suit the component."""
    # This raises for a name that the game lacks.
    game.items(key)
    component = game.edition().components.get(key)
    if component and component.die:
        if roll is None or draw is not None:
            raise UsageError(f"'{key}' is a die. Say how many are rolled with --roll, and leave --draw out.")
        return roll
    if roll is not None:
        raise UsageError(f"'{key}' is not a die. Say how many are drawn with --draw, and leave --roll out.")
    if draw is None:
        raise UsageError("Say how many cards are drawn, as in --draw 5.")
    return draw


def _described(need: "pnp.Need") -> str:
    kind = ", ".join(f"{field} {' or '.join(values)}" for field, values in need.where.items())
    if need.at_most is None:
        return f"at least {need.at_least} with {kind}"
    span = f"exactly {need.at_most}" if need.at_most == need.at_least else f"{need.at_least} to {need.at_most}"
    return f"{span} with {kind}"


@click.command()
@arguments.GAME
@arguments.COMPONENT
@click.option("--draw", type=int, default=5, metavar="N", help="The cards in a hand.")
@click.option("--hands", type=int, default=1, metavar="H", help="How many hands, from one shuffle.")
@click.option("--seed", type=int, default=1, metavar="S", help="The same seed deals the same cards.")
@arguments.WHERE
@arguments.LANGUAGE
@arguments.AS_JSON
@arguments.ROOT
def deal(
    game: str,
    component: str,
    draw: int,
    hands: int,
    seed: int,
    where: Sequence[str],
    lang: str | None,
    as_json: bool,
    root: Path | None,
) -> None:
    """Deal sample hands."""
    dealt = pnp.deal(game, component, draw, hands, seed, among=arguments.conditions(where), language=lang, root=root)
    if as_json:
        click.echo(
            json.dumps(
                {"seed": seed, "hands": [[dict(card) for card in hand] for hand in dealt]}, ensure_ascii=False, indent=1
            )
        )
        return
    for number, hand in enumerate(dealt, 1):
        click.echo("\n  ".join([f"hand {number}", *console.aligned([[card.id, card.label] for card in hand])]))


@click.command()
@arguments.GAMES
@arguments.LANGUAGE
@click.option(
    "--out", type=arguments.PATH, default="build", metavar="FOLDER", help="Each goes to OUT/GAME/report.html."
)
@click.option("--field", multiple=True, metavar="NAME", help="Also chart this unprinted field. May be repeated.")
@arguments.ROOT
def report(games: Sequence[str], lang: str | None, out: Path, field: Sequence[str], root: Path | None) -> None:
    """Write one HTML page for each game: its claims, its fields' spread and all its pieces."""
    failed = False
    for folder in arguments.game_folders(games):
        try:
            page, checked = pnp.report_page(folder, lang, fields=field, root=root)
        except pnp.GameError as error:
            # An older page that passed must not stay.
            page = pnp.error_page(folder.resolve().name, error.findings)
            checked = pnp.Report(error.findings)
        file = out / folder.resolve().name / "report.html"
        save(file, page.encode())
        console.show_findings(checked.findings)
        console.say(f"{file}: {console.tally(checked.findings)}", "green" if checked.ok else "red")
        failed |= not checked.ok
    sys.exit(int(failed))
