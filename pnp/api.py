"""What the commands do, for Python."""

from collections.abc import Callable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pnp.core.findings import Choice, Finding, GameError, Problem, UsageError
from pnp.core.progress import Progress, no_progress
from pnp.core.runtime import Runtime, usable_cores
from pnp.core.shipped import find_game
from pnp.model.game import Game, Item
from pnp.model.where import Where
from pnp.pipeline.building import Build, build_games
from pnp.pipeline.options import Options
from pnp.pipeline.proving import Report
from pnp.pipeline.workspace import Workspace
from pnp.source.tables import TABLE_SUFFIXES, TableOptions
from pnp.source.tables.reading import OTHER_SPREADSHEETS, SAVE_AS_XLSX

if TYPE_CHECKING:
    from fractions import Fraction

    from pnp.claims.draws import Need
    from pnp.editing.translation_files import Translation
    from pnp.editing.upgrading import Upgrade
    from pnp.importing.from_table import NewGame
    from pnp.importing.web.pulling import Pull
    from pnp.pipeline.release.releasing import Release
    from pnp.play.results import Playtest
    from pnp.web.server import Preview
    from pnp.web.studio.server import Studio

GameName = str | PathLike[str]
# A folder below which a game may read, besides its own.
Root = str | PathLike[str] | None


def _ignore_request(address: str) -> None:
    """Does nothing with the address."""


def load(game: GameName, *, language: str | None = None, root: Root = None) -> Game:
    """Read a game's data. Raises GameError if that has mistakes, in the language or by default in any."""
    loaded = _open(game, root).game
    findings = loaded.findings_in([language] if language else ())
    if any(finding.severity == "error" for finding in findings):
        raise GameError(findings)
    return loaded


def check(
    game: Game | GameName, options: Options | None = None, progress: Progress = no_progress, *, root: Root = None
) -> Report:
    """All that a build would find. It writes nothing, and a game's mistakes are in the report, not raised."""
    try:
        workspace = _open(game, root)
    except GameError as error:
        return Report(error.findings)
    runtime = Runtime(cores=usable_cores())
    papers = (options or Options()).for_each_paper()
    reports = [workspace.prove(on_paper, progress, runtime=runtime)[0] for on_paper in papers]
    findings = dict.fromkeys(finding for report in reports for finding in report.findings)
    return Report(tuple(findings), reports[0].claims)


def build(
    game: Game | GameName,
    out: GameName = "build",
    options: Options | None = None,
    progress: Progress = no_progress,
    *,
    root: Root = None,
) -> Build:
    """Write each target to OUT/GAME/LANG/TARGET. Raises GameError, and writes nothing, if the game has errors."""
    (built,) = build_games([_open(game, root)], Path(out), options or Options(), progress, 1, usable_cores())
    if isinstance(built, GameError):
        raise built
    return built


def build_all(
    games: Sequence[GameName],
    out: GameName = "build",
    options: Options | None = None,
    progress: Progress = no_progress,
    workers: int | None = None,
    *,
    root: Root = None,
) -> list[Build | GameError]:
    """Build in `workers` processes, by default one for each core. A game with errors doesn't stop the others."""
    read: list[Workspace | GameError] = []
    for game in games:
        try:
            read.append(_open(game, root))
        except GameError as error:
            read.append(error)
    built = iter(
        build_games(
            [game for game in read if isinstance(game, Workspace)],
            Path(out),
            options or Options(),
            progress,
            workers or usable_cores(),
            workers or usable_cores(),
        )
    )
    return [next(built) if isinstance(game, Workspace) else game for game in read]


def release(
    game: Game | GameName = ".",
    out: GameName = "build",
    languages: str | Sequence[str] = (),
    progress: Progress = no_progress,
    *,
    root: Root = None,
) -> "Release":
    """Write a zip for players in each language, to OUT/GAME/release. Raises GameError if the game has errors."""
    from pnp.pipeline.release.releasing import release_game

    return release_game(_open(game, root), Path(out), tuple(Options(languages=languages).languages), progress)


def preflight(file: str | PathLike[str], ink_limit: float = 300) -> tuple[Finding, ...]:
    """What a print shop would find wrong in any PDF. A finding's `line` is its first page."""
    from pnp.inspection.checking import preflight_file

    if not Path(file).is_file():
        raise UsageError(f"There is no file '{file}'.")
    return preflight_file(Path(file), ink_limit, Runtime(cores=usable_cores()))


def calibration_page(options: Options | None = None) -> bytes:
    """A two-sided PDF from which a person reads off their printer's back offset."""
    from pnp.pipeline import calibration

    return calibration.calibration_page(options or Options(languages=["en"]))


def new(
    folder: GameName,
    source: GameName | None = None,
    *,
    sheet: str = "",
    encoding: str = "",
    delimiter: str = "",
    style: str = "",
    on_request: Callable[[str], None] = _ignore_request,
    size: str = "",
    bleed: float | str | None = None,
    grid: str = "",
    backs: str = "",
    duplex: str = "",
    pages: str = "",
    settings: Mapping[str, str] | None = None,
    ask: Callable[[Finding], Choice | None] | None = None,
) -> "NewGame":
    """Start a game in a new or empty folder: the starter, a copy of a game, a table's cards, or finished ones.

    A question that the table's `settings` don't answer goes to `ask`. With no `ask`, it raises GameError.
    """
    from pnp.importing.designs import design_named
    from pnp.importing.finished.options import read_import_options
    from pnp.importing.starting import (
        holds_finished_cards,
        refuse_question,
        start_from_address,
        start_from_cards,
        start_game,
        table_options,
    )
    from pnp.importing.web.addresses import is_address
    from pnp.importing.web.pull_record import note_as_pulled

    if str(source).lower().endswith(OTHER_SPREADSHEETS):
        raise UsageError(f"pnp can't read '{source}'. {SAVE_AS_XLSX}")
    options = table_options({"encoding": encoding, "delimiter": delimiter, "sheet": sheet, **(settings or {})})
    style = style and design_named(style)
    ask = ask or refuse_question
    import_options = read_import_options(size, bleed, grid, backs, duplex, pages)
    is_on_web = isinstance(source, str) and is_address(source)
    if source and not is_on_web and holds_finished_cards(source if isinstance(source, str) else Path(source)):
        if style or options != TableOptions():
            raise UsageError(
                "--style, --sheet, --encoding, --delimiter and --set are for a table, not for finished cards."
            )
        return start_from_cards(Path(folder), Path(source), import_options)
    if size or grid or backs or pages or bleed is not None:
        raise UsageError("--size, --bleed, --grid, --backs and --pages need --from a folder of pictures, or a PDF.")
    if isinstance(source, str) and is_on_web:
        made = start_from_address(Path(folder), source, options, style, on_request, ask)
        note_as_pulled(Path(folder), made.table)
        return made
    if source is not None and str(source).lower().endswith(TABLE_SUFFIXES):
        if not Path(source).is_file():
            raise UsageError(f"There is no file '{source}'.")
        return start_game(Path(folder), None, Path(source), options, style, ask=ask)
    if style:
        raise UsageError("A style is a design for a table. Give --from TABLE too, or leave --style out.")
    return start_game(Path(folder), find_game(source) if source else None, None, options, style, ask=ask)


def pull(
    game: GameName = ".", on_request: Callable[[str], None] = _ignore_request, *, force: bool = False, root: Root = None
) -> "Pull":
    """Download each of the game's `sources`. `on_request` is told each address before it is asked.

    A file with edits of your own is refused. `force` replaces it, and keeps a copy.
    """
    from pnp.importing.web.pulling import pull_sources

    return pull_sources(Workspace(game, root).folder, on_request, force)


def upgrade(game: GameName = ".", *, root: Root = None) -> "Upgrade":
    """Bring a game that an earlier release built up to date, in its own files. Every other byte stays."""
    from pnp.editing.upgrading import upgrade_game
    from pnp.editing.workspace import EditingWorkspace

    workspace = EditingWorkspace(game, root)
    return upgrade_game(workspace, workspace.save)


def translate(game: GameName, to: str, *, root: Root = None) -> "Translation":
    """Write the game's printed text to translations/TO.po, keeping every translation that is there."""
    from pnp.editing.translation_files import translate_game
    from pnp.editing.workspace import EditingWorkspace

    return translate_game(EditingWorkspace(game, root), to)


def schema(kind: str | None = None) -> dict[str, Any]:
    """JSON Schema for a "game" or a "layout"; by default, for either."""
    from pnp.schema.json_schema import json_schema

    return json_schema(kind)


def preview(game: GameName, port: int | None = None, options: Options | None = None, *, root: Root = None) -> "Preview":
    """Serve the live preview on 127.0.0.1 until it is closed. Use it in a `with`."""
    from pnp.editing.workspace import EditingWorkspace
    from pnp.web.server import Preview

    return Preview(EditingWorkspace(game, root), port, options or Options())


def studio(
    game: GameName = ".", port: int | None = None, options: Options | None = None, *, root: Root = None
) -> "Studio":
    """Serve the editor on 127.0.0.1 until it is closed. Where there is no game, it shows the start page."""
    from pnp.web.studio.server import Studio

    return Studio(game, root, port, options or Options())


def report_page(
    game: Game | GameName, language: str | None = None, *, fields: Sequence[str] = (), root: Root = None
) -> tuple[str, Report]:
    """A self-contained HTML page about the game, and what its check found. It also charts `fields`."""
    from pnp.web import report

    return report.report_page(_open(game, root), language, [fields] if isinstance(fields, str) else fields)


def error_page(title: str, findings: Sequence[Finding]) -> str:
    """What stands in for `report_page` when a game can't be read."""
    from pnp.web import report

    return report.error_page(title, findings)


def odds(
    game: Game | GameName,
    component: str,
    draw: int,
    needs: Sequence["Need"],
    *,
    among: Where | None = None,
    language: str | None = None,
    root: Root = None,
) -> "Fraction":
    """The exact chance that a hand of `draw` cards meets all the needs. Of a die, `draw` is how many are rolled."""
    from pnp.claims.draws import DrawPile, chance, chance_of_roll

    loaded = game if isinstance(game, Game) else load(game, language=language, root=root)
    pile = DrawPile(loaded, component, language, among or {})
    return chance_of_roll(pile, draw, needs) if pile.is_die else chance(pile, draw, needs)


def deal(
    game: Game | GameName,
    component: str,
    draw: int,
    hands: int = 1,
    seed: int = 1,
    *,
    among: Where | None = None,
    language: str | None = None,
    root: Root = None,
) -> list[list[Item]]:
    """Hands from one shuffle. The same seed deals the same cards."""
    from pnp.claims.draws import DrawPile, dealt

    loaded = game if isinstance(game, Game) else load(game, language=language, root=root)
    pile = DrawPile(loaded, component, language, among or {})
    if pile.is_die:
        raise UsageError(f"'{component}' is a die, so it can't be dealt. `pnp odds` with --roll gives its chances.")
    return dealt(pile.cards, draw, hands, seed)


def playtest(
    game: Game | GameName = ".",
    *,
    players: int | Sequence[int] = (),
    games: int = 1000,
    seed: int = 1,
    bots: str | Sequence[str] = (),
    variants: str | Sequence[str] = (),
    max_turns: int = 5000,
    jobs: int | None = None,
    compare: bool = True,
    replay: int | None = None,
    language: str | None = None,
    progress: Progress = no_progress,
    root: Root = None,
) -> "Playtest":
    """Runs the game's own Python, play.py: trust it first. Bots play it, and its claims about play are judged."""
    from pnp.play import running

    loaded = game if isinstance(game, Game) else load(game, language=language, root=root)
    try:
        source = Workspace.of_loaded(loaded).folder.read_bytes("play.py")
    except Problem as problem:
        raise UsageError(f"{loaded.name}: {problem.message}. Write one, with a function play(table).") from None
    named = ([name.strip() for name in one.split(",")] if isinstance(one, str) else one for one in (bots, variants))
    counts = [players] if isinstance(players, int) else players
    workers = usable_cores() if jobs is None else jobs
    request = running.PlaytestRequest(
        counts, games, seed, next(named), next(named), max_turns, workers, compare, replay
    )
    return running.playtest(loaded, loaded.edition(language), source, request, progress)


def _open(game: Game | GameName, root: Root) -> Workspace:
    """A workspace with the game read. A loaded game is read again only if another root is given."""
    if isinstance(game, Game) and root is None:
        return Workspace.of_loaded(game)
    workspace = Workspace(game.folder if isinstance(game, Game) else game, root)
    _ = workspace.game
    return workspace
