"""pnp new, pnp upgrade, pnp pull, pnp studio, pnp preview and pnp schema."""

import json
import sys
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

import click

import pnp
from pnp.cli import arguments, console, questions
from pnp.core.findings import UsageError

_PORT = click.option(
    "--port", type=click.IntRange(min=0, max=65535), metavar="N", help="Default: 8765, or any free one."
)
_OPENS = click.option("--open/--no-open", "opens", default=True, help="From a terminal, open the page in the browser.")
# An option that is empty unless it is given.
_text_option = partial(click.option, default="", show_default=False)


@click.command()
@click.argument("folder", type=arguments.PATH, metavar="FOLDER", help="A new or empty folder.")
@click.option(
    "--from", "source", metavar="SOURCE", help="A game to copy; a table or its address; a folder of pictures, or a PDF."
)
@_text_option("--sheet", metavar="NAME", help="The sheet of a workbook.")
@_text_option("--encoding", metavar="NAME", help="The table's encoding, if it is ambiguous.")
@_text_option("--delimiter", metavar="SIGN", help="The table's delimiter, if it is ambiguous.")
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="KEY=VALUE",
    help="Answers a question about the table, as in hidden_rows=skip.",
)
@_text_option(
    "--style",
    metavar="NAME",
    help="The table's design: trading, spell, party, playing, tarot, counter or card.",
)
@_text_option("--size", metavar="SIZE", help="Of finished cards: poker, 63x88mm.")
@click.option("--bleed", metavar="MM", help="The bleed that finished cards have.")
@_text_option("--grid", metavar="3x3", help="The columns and rows on a PDF's sheets.")
@_text_option("--backs", metavar="WHERE", help="A PDF's backs: after or before each face, first, last or none.")
@_text_option("--duplex", metavar="FLIP", help="The edge that those sheets turn on: long or short.")
@_text_option("--pages", metavar="2-7,9", help="The pages of the PDF to take.")
@arguments.ROOT
def new(
    folder: Path,
    source: str | None,
    sheet: str,
    encoding: str,
    delimiter: str,
    settings: Sequence[str],
    style: str,
    size: str,
    bleed: str | None,
    grid: str,
    backs: str,
    duplex: str,
    pages: str,
    root: Path | None,
) -> None:
    """Start a game."""
    made = pnp.new(
        folder,
        source,
        sheet=sheet,
        encoding=encoding,
        delimiter=delimiter,
        style=style,
        on_request=_announce,
        size=size,
        bleed=bleed,
        grid=grid,
        backs=backs,
        duplex=duplex,
        pages=pages,
        settings=dict(map(_setting, settings)),
        ask=questions.ask if questions.is_at_terminal() else None,
    )
    if made.style:
        _show_choice(made, folder)
    if made.decks:
        _show_cards(made, folder)
    report = pnp.check(folder, root=root)
    console.show_findings(report.findings)
    then = f"pnp build {folder}" + ("" if report.ok else " --draft")
    console.say(
        f"{folder}: {console.tally(report.findings)}. Next: pnp studio {folder}, or {then}",
        "green" if report.ok else "red",
    )
    sys.exit(int(not report.ok))


def _setting(typed: str) -> tuple[str, str]:
    key, equals, value = typed.partition("=")
    if not equals:
        raise UsageError(f"--set takes KEY=VALUE, as in hidden_rows=skip, not '{typed}'.")
    return key.strip(), value


def _show_choice(made: "pnp.NewGame", folder: Path) -> None:
    for note in made.notes:
        console.say(note)
    console.say(f"Chose the design {made.style}, {made.reason}. --style picks another.")
    for setting, why in made.settings.items():
        console.say(f"Wrote `{setting}` in game.yaml: {why}.")
    rows = [[f"{field}:", column] for field, column in made.fields.items()]
    rows += [["facts:", ", ".join(made.facts)]] if made.facts else []
    rows += [["left out:", f"{column}, as it {why}"] for column, why in made.left_out.items()]
    for line in console.aligned(rows):
        console.say(f"  {line}")
    console.say(f"To change what goes where, edit {folder / made.layout}.")
    console.say(f"Copied the table to {folder / made.table}. The game reads that copy, not the original.")


def _show_cards(made: "pnp.NewGame", folder: Path) -> None:
    for note in made.notes:
        console.say(note)
    for what, why in made.left_out.items():
        console.say(f"Left out {what}, as it {why}.")
    for deck in made.decks:
        backs = console.counted(deck.backs, "back") if deck.backs else "no back"
        cards = console.counted(deck.cards, "card")
        console.say(f"{folder / deck.table} lists {cards}, {deck.designs} different, with {backs}.")
    console.say(f"The game reads its copies in {folder / 'art'}, not the originals.")


@click.command()
@arguments.GAME_HERE
@arguments.ROOT
def upgrade(game: str, root: Path | None) -> None:
    """Bring a game from an earlier release up to date, in its own files."""
    done = pnp.upgrade(game, root=root)
    for change in done.changes:
        console.say(change)
    console.show_findings(done.findings)
    outcome = "Upgraded" if done.changes else "Nothing to upgrade"
    console.say(f"{outcome}: {console.tally(done.findings)}.", "green" if done.ok else "red")
    sys.exit(int(not done.ok))


def _announce(address: str) -> None:
    console.say(f"asking {address}")


@click.command()
@arguments.GAME_HERE
@click.option("--force", is_flag=True, help="Replace files that you have edited, keeping copies.")
@arguments.ROOT
def pull(game: str, force: bool, root: Path | None) -> None:
    """Download the files that game.yaml has `sources` for. It uses the network."""
    pulled = pnp.pull(game, _announce, force=force, root=root)
    for file in pulled.files:
        console.say(f"{file.file}: {_change(file)}", "green")
        if file.backup:
            console.say(f"  your version is kept as {file.backup}")
    console.show_findings(pulled.findings)
    if pulled.ok and not pulled.files:
        console.say("Nothing to pull. Name a file's address in game.yaml, as in `sources: {cards.csv: ADDRESS}`.")
    sys.exit(int(not pulled.ok))


def _change(file: "pnp.PulledFile") -> str:
    if file.rows is None:
        return file.status
    parts = [f"{console.counted(number, 'row')} {what}" for what, number in file.rows._asdict().items() if number]
    return ", ".join(parts) or "changed, but has the same rows"


@click.command()
@click.argument("game", default=".", metavar="[GAME]", help="A game's folder. Any other opens the start page there.")
@_PORT
@arguments.PAPER
@_OPENS
@arguments.ROOT
def studio(game: str, port: int | None, paper: str, opens: bool, root: Path | None) -> None:
    """Design a game in the browser. Every action is a small change to the game's own files."""
    _serve(pnp.studio(game, port, pnp.Options(paper=paper.lower()), root=root), opens)


@click.command()
@arguments.GAME_HERE
@_PORT
@arguments.PAPER
@_OPENS
@arguments.ROOT
def preview(game: str, port: int | None, paper: str, opens: bool, root: Path | None) -> None:
    """Show a game in the browser, redrawn whenever a file is saved."""
    _serve(pnp.preview(game, port, pnp.Options(paper=paper.lower()), root=root), opens)


def _serve(server: "pnp.Preview", opens: bool) -> None:
    with server, suppress(KeyboardInterrupt):
        click.echo(server.url)
        console.say("Ctrl+C stops it.")
        if opens and sys.stderr.isatty():
            import webbrowser

            webbrowser.open(server.url)
        server.wait()


@click.command()
@click.argument("kind", required=False, metavar="[game|layout]", help="Default: one schema for either.")
def schema(kind: str | None) -> None:
    """Print JSON Schema for game.yaml and layouts."""
    if kind not in (None, "game", "layout"):
        raise UsageError(f"There is no schema '{kind}'. Choose game or layout.")
    click.echo(json.dumps(pnp.schema(kind), ensure_ascii=False, indent=1))
