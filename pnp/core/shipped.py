"""Where the games, templates and font catalogue that come with pnp lie."""

from os import PathLike
from pathlib import Path

from pnp.core.findings import UsageError, suggest

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries them inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent
TEMPLATES = ROOT / "templates"


def shipped_games() -> dict[str, Path]:
    """Returns each shipped game's folder by name, card games first."""
    files = [file for shelf in ("cards", "boards") for file in sorted((ROOT / shelf).glob("*/game.yaml"))]
    return {file.parent.name: file.parent for file in files}


def find_game(name: str | PathLike[str]) -> Path:
    """Returns the folder of a game, given the folder, its game.yaml, or the name of a shipped game."""
    path = Path(name)
    if path.name == "game.yaml" and path.is_file():
        return path.parent
    if (path / "game.yaml").is_file():
        return path
    shipped = shipped_games()
    if isinstance(name, str) and name in shipped:
        return shipped[name]
    if path.is_dir():
        raise UsageError(f"The folder '{name}' has no game.yaml.")
    raise UsageError(f"'{name}' is neither a folder nor a shipped game. {suggest(str(name), shipped)}")
