"""The command that hands a game's text to a translator."""

from typing import Annotated

import typer

import pnp
from pnp.cli import arguments, console


def translate(
    to: Annotated[str, typer.Option("--to", metavar="L", help="The language, such as de or pt-BR.")],
    game: arguments.GameHere = ".",
    root: arguments.Root = None,
) -> None:
    """Write the game's printed text to translations/L.po, or bring that file up to date."""
    done = pnp.translate(game, to, root=root)
    console.show_findings(done.findings)
    counts = f"{done.translated} translated, {done.fuzzy} changed (fuzzy), {done.missing} to do"
    console.say(f"{done.file}: {counts}.", "green" if done.ok else "red")
    if not done.is_in_use:
        console.say(f"When it is translated, add {to} to `languages` in game.yaml.")
    raise typer.Exit(int(not done.ok))
