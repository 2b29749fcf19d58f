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
    where: Annotated[
        list[str], typer.Option(metavar="FIELD=VALUE", help="What a card or a face must be. May be repeated.")
    ],
    draw: Annotated[int | None, typer.Option(metavar="N", help="The cards in a hand.")] = None,
    roll: Annotated[int | None, typer.Option(metavar="N", help="The dice that are rolled.")] = None,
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
        typer.echo(json.dumps(answer, ensure_ascii=False))
    else:
        exact = f" ({chance})" if chance.denominator < 10**9 else ""
        typer.echo(f"{float(chance):.2%}{exact}: of {taken} {verb}, {asked}")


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
