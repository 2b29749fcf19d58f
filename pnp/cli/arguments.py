"""Arguments that several commands share."""

from collections.abc import Sequence
from pathlib import Path

import click

from pnp.core.findings import Problem, UsageError
from pnp.core.shipped import find_game, shipped_games
from pnp.core.units import parse_length

PATH = click.Path(path_type=Path)
PAPERS = "a4, letter, legal, a3, a5, tabloid, sra3, or a size such as 13x19in."

GAMES = click.argument(
    "games",
    nargs=-1,
    metavar="[GAME]...",
    help="A folder or a shipped game. Default: the game here, else all shipped games.",
)
GAME = click.argument("game", help="A folder or a shipped game.")
GAME_HERE = click.argument("game", default=".", help="Default: the game here.")
COMPONENT = click.argument("component", help="A component or table.")
LANGUAGE = click.option("--lang", metavar="L", help="Default: the game's first language.")
LANGUAGES = click.option("--lang", multiple=True, metavar="L", help="Default: all the game's languages.")
ROOT = click.option(
    "--root", type=PATH, metavar="DIR", help="Let the game read anywhere below this folder, as in ../common."
)
WHERE = click.option(
    "--where", multiple=True, metavar="FIELD=VALUE", help="Only the items with this value. May be repeated."
)
PAPER = click.option("--paper", default="a4", metavar="NAME|SIZE", help=PAPERS)
AS_JSON = click.option("--json", "as_json", is_flag=True, help="Write JSON to standard output.")


def game_folders(names: Sequence[str]) -> list[Path]:
    if not names:
        return [Path()] if Path("game.yaml").is_file() else list(shipped_games().values())
    return list({folder.resolve(): folder for folder in map(find_game, names)}.values())


def listed(values: Sequence[str]) -> list[str]:
    """A flag may be repeated, or given as a,b."""
    return [part.strip() for value in values for part in value.split(",")]


def conditions(written: Sequence[str]) -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for condition in written:
        field, sign, value = condition.partition("=")
        if not sign or not field.strip():
            raise UsageError(f"'{condition}' is not a condition. Write FIELD=VALUE, as in case=3.")
        wanted.setdefault(field.strip(), []).append(value.strip())
    return wanted


def length(written: str, flag: str) -> float:
    try:
        return parse_length(written)
    except Problem as problem:
        raise UsageError(f"{flag}: {problem.message}. {problem.hint}") from None


def offset(written: str) -> tuple[float, float]:
    parts = written.split(",")
    if len(parts) != 2:
        raise UsageError(f"--back-offset: '{written}' is not X,Y. Write mm right and down, as in 1.5,-2.")
    return length(parts[0], "--back-offset"), length(parts[1], "--back-offset")
