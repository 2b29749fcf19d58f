"""pnp items and pnp list."""

import csv
import json
import sys
from pathlib import Path
from typing import Any

import click

import pnp
from pnp.cli import arguments, console
from pnp.core.findings import UsageError
from pnp.core.formula_guard import guarded
from pnp.core.shipped import shipped_games


@click.command()
@arguments.GAME
@arguments.COMPONENT
@arguments.LANGUAGE
@arguments.AS_JSON
@click.option("--csv", "as_csv", is_flag=True, help="Write CSV to standard output.")
@arguments.ROOT
def items(game: str, component: str, lang: str | None, as_json: bool, as_csv: bool, root: Path | None) -> None:
    """List a component's items, with groups and `each` worked out."""
    if as_json and as_csv:
        raise UsageError("Choose --json or --csv, not both.")
    listed = pnp.load(game, language=lang, root=root).items(component, lang)
    rows = [dict(item) for item in listed]
    if as_json:
        click.echo(json.dumps(rows, ensure_ascii=False, indent=1))
        return
    header = list(rows[0]) if rows else ["id", "count"]
    table = [header, *([_as_typed(item, name) for name in header] for item in listed)]
    if as_csv:
        # Without a byte order mark, Excel reads UTF-8 in the local code page.
        sys.stdout.write("\ufeff")
        csv.writer(sys.stdout, lineterminator="\n").writerows([guarded(_cell(value)) for value in row] for row in table)
    else:
        click.echo("\n".join(console.aligned([[console.shortened(_cell(cell)) for cell in row] for row in table])))


def _cell(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False) if isinstance(value, dict | list) else str(value)


def _as_typed(item: "pnp.Item", name: str) -> Any:
    """The field's value, but 1,2 keeps its comma."""
    is_number_with_comma = isinstance(item[name], float) and str(item.fields[name]) == str(item[name]).replace(".", ",")
    return str(item.fields[name]) if is_number_with_comma else item[name]


@click.command("list")
def list_games() -> None:
    """List the games that come with pnp."""
    rows = [["game", "title", "players", "minutes", "pieces", "languages"]]
    for name, folder in shipped_games().items():
        game = pnp.load(folder)
        first = game.edition()
        titles = " / ".join(dict.fromkeys(edition.title for edition in game.editions.values()))
        pieces = sum(component.count for component in first.components.values() if component.is_in_box)
        players = f"{first.players} + host" if first.facts["host"] else first.players
        rows.append([name, titles, players, first.minutes, str(pieces), ", ".join(game.languages)])
    click.echo("\n".join(console.aligned(rows)))
