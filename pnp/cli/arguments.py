"""Arguments that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from pnp.core.findings import Problem, UsageError
from pnp.core.shipped import shipped_games
from pnp.core.units import parse_length

Games = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[GAME]...",
        help="A folder or a shipped game. Default: the game here, else all shipped games.",
        show_default=False,
    ),
]
OneGame = Annotated[str, typer.Argument(metavar="GAME", help="A folder or a shipped game.", show_default=False)]
GameHere = Annotated[str, typer.Argument(metavar="[GAME]", help="Default: the game here.", show_default=False)]
ComponentName = Annotated[str, typer.Argument(metavar="COMPONENT", help="A component or table.", show_default=False)]
Language = Annotated[str | None, typer.Option("--lang", metavar="L", help="Default: the game's first language.")]
Languages = Annotated[list[str] | None, typer.Option("--lang", metavar="L", help="Default: all the game's languages.")]
Root = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Let the game read anywhere below this folder, as in ../common.")
]
Where = Annotated[
    list[str] | None, typer.Option(metavar="FIELD=VALUE", help="Only the items with this value. May be repeated.")
]
PAPERS = "a4, letter, legal, a3, a5, tabloid, sra3, or a size such as 13x19in."
Paper = Annotated[str, typer.Option(metavar="NAME|SIZE", help=PAPERS)]
AsJson = Annotated[bool, typer.Option("--json", help="Write JSON to standard output.")]


def game_folders(names: list[str] | None) -> list[Path]:
    from pnp.core.shipped import find_game

    if not names:
        return [Path()] if Path("game.yaml").is_file() else list(shipped_games().values())
    return list({folder.resolve(): folder for folder in map(find_game, names)}.values())


def listed(values: list[str] | None) -> list[str]:
    """A flag may be repeated, or given as a,b."""
    return [part.strip() for value in values or () for part in value.split(",")]


def conditions(written: list[str] | None) -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for condition in written or ():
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
