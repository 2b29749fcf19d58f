"""pnp new, pnp upgrade, pnp pull, pnp studio, pnp preview and pnp schema."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

import pnp
from pnp.cli import arguments, console, questions
from pnp.core.findings import UsageError


def new(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="A new or empty folder.", show_default=False)],
    source: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="SOURCE", help="A game to copy; a table or its address; a folder of pictures, or a PDF."
        ),
    ] = None,
    sheet: Annotated[str, typer.Option(metavar="NAME", help="The sheet of a workbook.")] = "",
    encoding: Annotated[str, typer.Option(metavar="NAME", help="The table's encoding, if it is ambiguous.")] = "",
    delimiter: Annotated[str, typer.Option(metavar="SIGN", help="The table's delimiter, if it is ambiguous.")] = "",
    settings: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="KEY=VALUE", help="Answers a question about the table, as in hidden_rows=skip."),
    ] = None,
    style: Annotated[
        str,
        typer.Option(
            metavar="NAME", help="The table's design: trading, spell, party, playing, tarot, counter or card."
        ),
    ] = "",
    size: Annotated[str, typer.Option("--size", metavar="SIZE", help="Of finished cards: poker, 63x88mm.")] = "",
    bleed: Annotated[str | None, typer.Option(metavar="MM", help="The bleed that finished cards have.")] = None,
    grid: Annotated[str, typer.Option(metavar="3x3", help="The columns and rows on a PDF's sheets.")] = "",
    backs: Annotated[
        str, typer.Option(metavar="WHERE", help="A PDF's backs: after or before each face, first, last or none.")
    ] = "",
    duplex: Annotated[
        str, typer.Option(metavar="FLIP", help="The edge that those sheets turn on: long or short.")
    ] = "",
    pages: Annotated[str, typer.Option(metavar="2-7,9", help="The pages of the PDF to take.")] = "",
    root: arguments.Root = None,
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
        settings=dict(map(_setting, settings or ())),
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
    raise typer.Exit(int(not report.ok))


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


def upgrade(game: arguments.GameHere = ".", root: arguments.Root = None) -> None:
    """Bring a game from an earlier release up to date, in its own files."""
    done = pnp.upgrade(game, root=root)
    for change in done.changes:
        console.say(change)
    console.show_findings(done.findings)
    outcome = "Upgraded" if done.changes else "Nothing to upgrade"
    console.say(f"{outcome}: {console.tally(done.findings)}.", "green" if done.ok else "red")
    raise typer.Exit(int(not done.ok))


def _announce(address: str) -> None:
    console.say(f"asking {address}")


def pull(
    game: arguments.GameHere = ".",
    force: Annotated[bool, typer.Option("--force", help="Replace files that you have edited, keeping copies.")] = False,
    root: arguments.Root = None,
) -> None:
    """Download the files that game.yaml has `sources` for. It uses the network."""
    pulled = pnp.pull(game, _announce, force=force, root=root)
    for file in pulled.files:
        console.say(f"{file.file}: {_change(file)}", "green")
        if file.backup:
            console.say(f"  your version is kept as {file.backup}")
    console.show_findings(pulled.findings)
    if pulled.ok and not pulled.files:
        console.say("Nothing to pull. Name a file's address in game.yaml, as in `sources: {cards.csv: ADDRESS}`.")
    raise typer.Exit(int(not pulled.ok))


def _change(file: "pnp.PulledFile") -> str:
    if file.rows is None:
        return file.status
    parts = [f"{console.counted(number, 'row')} {what}" for what, number in file.rows._asdict().items() if number]
    return ", ".join(parts) or "changed, but has the same rows"


_Port = Annotated[int | None, typer.Option(metavar="N", min=0, max=65535, help="Default: 8765, or any free one.")]
_Opens = Annotated[bool, typer.Option("--open/--no-open", help="From a terminal, open the page in the browser.")]


def studio(
    game: Annotated[
        str, typer.Argument(metavar="[GAME]", help="A game's folder. Any other opens the start page there.")
    ] = ".",
    port: _Port = None,
    paper: arguments.Paper = "a4",
    opens: _Opens = True,
    root: arguments.Root = None,
) -> None:
    """Design a game in the browser. Every action is a small change to the game's own files."""
    _serve(pnp.studio(game, port, pnp.Options(paper=paper.lower()), root=root), opens)


def preview(
    game: arguments.GameHere = ".",
    port: _Port = None,
    paper: arguments.Paper = "a4",
    opens: _Opens = True,
    root: arguments.Root = None,
) -> None:
    """Show a game in the browser, redrawn whenever a file is saved."""
    _serve(pnp.preview(game, port, pnp.Options(paper=paper.lower()), root=root), opens)


def _serve(server: "pnp.Preview", opens: bool) -> None:
    with server, suppress(KeyboardInterrupt):
        typer.echo(server.url)
        console.say("Ctrl+C stops it.")
        if opens and sys.stderr.isatty():
            import webbrowser

            webbrowser.open(server.url)
        server.wait()


def schema(
    kind: Annotated[
        str | None, typer.Argument(metavar="[game|layout]", help="Default: one schema for either.", show_default=False)
    ] = None,
) -> None:
    """Print JSON Schema for game.yaml and layouts."""
    if kind not in (None, "game", "layout"):
        raise UsageError(f"There is no schema '{kind}'. Choose game or layout.")
    typer.echo(json.dumps(pnp.schema(kind), ensure_ascii=False, indent=1))
