"""The command that hands a game's text to a translator."""

import sys
from pathlib import Path

import click

import pnp
from pnp.cli import arguments, console


@click.command()
@click.option("--to", required=True, metavar="L", help="The language, such as de or pt-BR.")
@arguments.GAME_HERE
@arguments.ROOT
def translate(to: str, game: str, root: Path | None) -> None:
    """Write the game's printed text to translations/L.po, or bring that file up to date."""
    done = pnp.translate(game, to, root=root)
    console.show_findings(done.findings)
    counts = f"{done.translated} translated, {done.fuzzy} changed (fuzzy), {done.missing} to do"
    console.say(f"{done.file}: {counts}.", "green" if done.ok else "red")
    if not done.is_in_use:
        console.say(f"When it is translated, add {to} to `languages` in game.yaml.")
    sys.exit(int(not done.ok))
