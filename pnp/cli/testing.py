"""pnp odds, pnp deal and pnp report."""

import json
from pathlib import Path
from typing import Annotated

import typer

import pnp
from pnp.cli import arguments, console
from pnp.cli.files import save
from pnp.core.findings import UsageError

Draw = Annotated[int, typer.Option(metavar="N", help="The cards in a hand.", show_default=False)]
Numbers = list[int] | None


def odds(
    game: arguments.OneGame,
    component: arguments.ComponentName,
    draw: Draw,
    where: Annotated[list[str], typer.Option(metavar="FIELD=VALUE", help="What a card must be. May be repeated.")],
    at_least: Annotated[
        Numbers, typer.Option(metavar="K", help="Default 1. Give one for each --where to need each apart.")
    ] = None,
    at_most: Annotated[Numbers, typer.Option(metavar="K")] = None,
    exactly: Annotated[Numbers, typer.Option(metavar="K")] = None,
    among: Annotated[list[str] | None, typer.Option(metavar="FIELD=VALUE", help="Draw from only these cards.")] = None,
    lang: arguments.Language = None,
    as_json: arguments.AsJson = False,
    root: arguments.Root = None,
) -> None:
    """The exact chance of a draw."""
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
    chance = pnp.odds(game, component, draw, needs, among=arguments.conditions(among), language=lang, root=root)
    asked = " and ".join(map(_described, needs))
    if as_json:
        typer.echo(
            json.dumps(
                {"probability": float(chance), "fraction": str(chance), "draw": draw, "question": asked},
                ensure_ascii=False,
            )
        )
    else:
        exact = f" ({chance})" if chance.denominator < 10**9 else ""
        typer.echo(f"{float(chance):.2%}{exact}: of {draw} drawn, {asked}")


def _described(need: "pnp.Need") -> str:
    kind = ", ".join(f"{field} {' or '.join(values)}" for field, values in need.where.items())
    if need.at_most is None:
        return f"at least {need.at_least} with {kind}"
    span = f"exactly {need.at_most}" if need.at_most == need.at_least else f"{need.at_least} to {need.at_most}"
    return f"{span} with {kind}"


def deal(
    game: arguments.OneGame,
    component: arguments.ComponentName,
    draw: Draw = 5,
    hands: Annotated[int, typer.Option(metavar="H", help="How many hands, from one shuffle.")] = 1,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed deals the same cards.")] = 1,
    where: arguments.Where = None,
    lang: arguments.Language = None,
    as_json: arguments.AsJson = False,
    root: arguments.Root = None,
) -> None:
    """Deal sample hands."""
    dealt = pnp.deal(game, component, draw, hands, seed, among=arguments.conditions(where), language=lang, root=root)
    if as_json:
        typer.echo(
            json.dumps(
                {"seed": seed, "hands": [[dict(card) for card in hand] for hand in dealt]}, ensure_ascii=False, indent=1
            )
        )
        return
    for number, hand in enumerate(dealt, 1):
        typer.echo("\n  ".join([f"hand {number}", *console.aligned([[card.id, card.label] for card in hand])]))


def report(
    games: arguments.Games = None,
    lang: arguments.Language = None,
    out: Annotated[Path, typer.Option(metavar="FOLDER", help="Each goes to OUT/GAME/report.html.")] = Path("build"),
    field: Annotated[
        list[str] | None, typer.Option(metavar="NAME", help="Also chart this unprinted field. May be repeated.")
    ] = None,
    root: arguments.Root = None,
) -> None:
    """Write one HTML page for each game: its claims, its fields' spread and all its pieces."""
    failed = False
    for folder in arguments.game_folders(games):
        try:
            page, checked = pnp.report_page(folder, lang, fields=field or (), root=root)
        except pnp.GameError as error:
            # An older page that passed must not stay.
            page = pnp.error_page(folder.resolve().name, error.findings)
            checked = pnp.Report(error.findings)
        file = out / folder.resolve().name / "report.html"
        save(file, page.encode())
        console.show_findings(checked.findings)
        console.say(f"{file}: {console.tally(checked.findings)}", "green" if checked.ok else "red")
        failed |= not checked.ok
    raise typer.Exit(int(failed))
