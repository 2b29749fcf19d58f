"""The games that the start page lists: those opened lately, and those in and below a folder."""

import json
import os
from collections import deque
from contextlib import suppress
from pathlib import Path
from typing import Any

from platformdirs import user_data_path, user_documents_path

from pnp.core.findings import Findings, Problem, UsageError
from pnp.core.replacing import replace_file
from pnp.core.shipped import shipped_games
from pnp.source.folder import Folder
from pnp.source.yaml_file import parse_yaml

_MOST_RECENT = 8
# A home folder may hold a great many others, so the search is bounded.
_DEEPEST = 3
_MOST_SEARCHED = 2000
_MOST_FOUND = 60
_NEVER_SEARCHED = ("build", "node_modules", "AppData", "Library")


def usual_shelf() -> Path:
    """Returns where new games go when nobody has named a folder."""
    return user_documents_path() / "pnp games"


def is_game(folder: Path) -> bool:
    # Unlike Path's own, this answers no for a folder that may not be read.
    return os.path.isfile(folder / "game.yaml")  # noqa: PTH113


def chosen_game(name: str) -> Path:
    """Returns the folder of a game that was chosen on the start page, if it may be opened."""
    if not Path(name).is_absolute() or not is_game(Path(name)):
        raise UsageError(f"There is no game in {name}. Has it been moved?")
    folder = Path(name).resolve()
    if folder in shipped_games().values():
        raise UsageError("That game comes with pnp. Start from a copy of it, further down this page.")
    return folder


def note_opened(game: Path) -> None:
    """Puts a game first among the recent ones. A list that can't be saved doesn't keep the game from opening."""
    games = [game, *(other for other in _recent_games() if other != game)]
    names = [str(folder) for folder in games[:_MOST_RECENT]]
    with suppress(OSError):
        replace_file(_recent_file(), json.dumps(names, indent=1).encode())


def listing(folder: Path) -> dict[str, Any]:
    """Returns the recent games, and a folder's games and subfolders."""
    if not folder.is_absolute():
        raise UsageError(f"Give the folder's whole name, as in {Path.home()}.")
    places = {"Home": Path.home(), "Documents": user_documents_path(), "My games": usual_shelf()}
    return {
        "folder": str(folder),
        "above": [_link(parent) for parent in reversed(folder.parents)],
        "name": _link(folder)["name"],
        "folders": [_link(inner) | {"is_game": is_game(inner)} for inner in _subfolders(folder)],
        "places": [{"name": name, "folder": str(place)} for name, place in places.items() if place.is_dir()],
        "recent": [_described(game) for game in _recent_games()],
        "found": [_described(game) for game in _games_below(folder)],
    }


def _recent_file() -> Path:
    folder = os.environ.get("PNP_DATA_DIR") or user_data_path("pnp", appauthor=False)
    return Path(folder, "recent-games.json")


def _recent_games() -> list[Path]:
    with suppress(OSError, ValueError, TypeError):
        folders = map(Path, json.loads(_recent_file().read_bytes()))
        return list(filter(is_game, folders))
    return []


def _subfolders(folder: Path) -> list[Path]:
    with suppress(OSError, ValueError), os.scandir(folder) as entries:
        names = [entry.name for entry in entries if entry.name.isprintable() and entry.is_dir()]
        return [folder / name for name in sorted(names, key=str.casefold) if not name.startswith(".")]
    return []


def _games_below(top: Path) -> list[Path]:
    """Returns the games in a folder and below it, the nearest first."""
    shipped = set(shipped_games().values())
    games = []
    waiting = deque([top])
    for _ in range(_MOST_SEARCHED):
        if not waiting:
            break
        folder = waiting.popleft()
        if is_game(folder):
            games.append(folder)
        elif len(folder.parts) - len(top.parts) < _DEEPEST:
            waiting.extend(inner for inner in _subfolders(folder) if inner.name not in _NEVER_SEARCHED)
    return [game for game in games if game not in shipped][:_MOST_FOUND]


def _link(folder: Path) -> dict[str, Any]:
    return {"name": folder.name or str(folder), "folder": str(folder)}


def _described(game: Path) -> dict[str, str]:
    """Names a game by its title, or by its folder if game.yaml can't be read."""
    title: Any = ""
    with suppress(Problem):
        settings = parse_yaml(Folder(game).read_text("game.yaml"), "game.yaml", Findings())
        title = settings.get("title", "") if isinstance(settings, dict) else ""
    if isinstance(title, dict):
        title = next(iter(title.values()), "")
    return {"name": str(title) or game.name, "folder": str(game)}
