"""Load, check and build: what the commands do, for Python."""

from os import PathLike
from pathlib import Path

from pnp.findings import Finding, GameError, UsageError, suggest
from pnp.model.game import Game
from pnp.model.loading import read_game
from pnp.pipeline.building import Build, build_game
from pnp.pipeline.options import Options
from pnp.pipeline.proving import Progress, Report, no_progress, prove
from pnp.shipped import shipped_games

GameName = str | PathLike[str]


def find_game(name: GameName) -> Path:
    """The folder of a game, given the folder, its game.yaml, or the name of a shipped game."""
    path, shipped = Path(name), shipped_games()
    if path.name == "game.yaml" and path.is_file():
        return path.parent
    if (path / "game.yaml").is_file():
        return path
    if isinstance(name, str) and name in shipped:
        return shipped[name]
    if path.is_dir():
        raise UsageError(f"The folder '{name}' has no game.yaml.")
    raise UsageError(f"'{name}' is neither a folder nor a shipped game. {suggest(str(name), shipped)}")


def load(game: GameName) -> Game:
    """Read a game's data. Raises GameError if that has mistakes. Claims and layouts are left to `check`."""
    loaded = read_game(find_game(game))
    if any(finding.severity == "error" for finding in loaded.findings):
        raise GameError(loaded.findings)
    return loaded


def check(game: Game | GameName, options: Options | None = None, progress: Progress = no_progress) -> Report:
    """All that a build would find. It writes nothing, and a game's mistakes are in the report, not raised."""
    try:
        return prove(_read(game), options or Options(), progress)[0]
    except GameError as error:
        return Report(error.findings)


def build(
    game: Game | GameName, out: GameName = "build", options: Options | None = None, progress: Progress = no_progress
) -> Build:
    """Write each target to OUT/GAME/LANG/TARGET. Raises GameError, and writes nothing, if the game has errors."""
    return build_game(_read(game), Path(out), options or Options(), progress)


def preflight(file: str | PathLike[str], ink_limit: float = 300) -> tuple[Finding, ...]:
    """What a print shop would find wrong in any PDF. A finding's `line` is its first page."""
    from pnp.inspection.checking import preflight_file

    if not Path(file).is_file():
        raise UsageError(f"There is no file '{file}'.")
    return preflight_file(Path(file), ink_limit)


def calibration_page(options: Options | None = None) -> bytes:
    """A two-sided PDF from which a person reads off their printer's back offset."""
    from pnp.pipeline import calibration

    return calibration.calibration_page(options or Options(languages=["en"]))


def _read(game: Game | GameName) -> Game:
    return game if isinstance(game, Game) else read_game(find_game(game))
