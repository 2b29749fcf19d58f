"""Builds games: checks each, writes its targets to a staging folder, perhaps in parallel, and moves them in place."""

from collections.abc import Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from pnp.core.disk_cache import DiskCache
from pnp.core.file_names import on_disk
from pnp.core.findings import Finding, Findings, GameError, Place, UsageError
from pnp.core.progress import Progress, no_progress
from pnp.core.records import Record, replace
from pnp.core.runtime import Runtime
from pnp.core.writing import writing_to
from pnp.model.game import Game
from pnp.pipeline.job import DrawnEdition, Job, Printout
from pnp.pipeline.options import Options
from pnp.pipeline.publishing import Move, staging_folder, swap_all_in
from pnp.pipeline.reprint import OldBuild, read_old_build
from pnp.pipeline.stage import Stage
from pnp.pipeline.target_table import TARGETS
from pnp.pipeline.users_files import UsersFiles
from pnp.pipeline.workspace import Workspace

# Below this many pieces in all, starting processes takes longer than it saves.
_WORTH_WORKERS = 400


@dataclass(frozen=True)
class Output:
    """One target in one language."""

    language: str
    target: str
    folder: Path
    manifest: Mapping[str, Any]
    printouts: tuple[Printout, ...]


@dataclass(frozen=True)
class Build:
    """All that was written for one game."""

    game: str
    outputs: tuple[Output, ...]
    warnings: tuple[Finding, ...]
    # Only a draft has any.
    errors: tuple[Finding, ...] = ()
    # What else the build has to tell, such as where it kept a file that the user had changed.
    notes: tuple[str, ...] = ()


class _BuildPart(Record):
    """Some of a game's languages and targets. Every part judges the game as the whole build's `options` would."""

    game_name: str
    options: Options
    languages: Sequence[str]
    targets: Sequence[str]
    out: Path
    staging: Path


class _Staged(Record):
    """What came of a part."""

    # None if errors kept the part from being written.
    outputs: list[Output] | None
    findings: tuple[Finding, ...]
    notes: tuple[str, ...] = ()


def build_games(
    workspaces: Sequence[Workspace], out: Path, options: Options, progress: Progress, workers: int, cores: int
) -> list[Build | GameError]:
    """Builds each game. `workers` is the most processes that it may use, and `cores` the most cores, by threads too."""
    by_name = _by_name(workspaces)
    games = [workspace.game for workspace in workspaces]
    game_options = {game.name: _with_languages(game, options) for game in games}
    piece_counts = {game.name: _piece_count(game, game_options[game.name]) for game in games}
    with ExitStack() as staging_folders:
        # Always locked in one order, so that two builds can't each wait for the other.
        staging = {name: staging_folders.enter_context(staging_folder(out / on_disk(name))) for name in sorted(by_name)}
        parts = []
        for name in sorted(by_name, key=piece_counts.__getitem__, reverse=True):
            parts += _parts_by_paper(name, game_options[name], out, staging[name])
        if sum(piece_counts.values()) >= _WORTH_WORKERS:
            parts = _divided(parts, workers)
            is_parallel = workers > 1 and len(parts) > 1
        else:
            is_parallel = False
        if is_parallel:
            results = _stage_in_workers(by_name, parts, workers, cores, progress)
        else:
            results = [_stage(by_name[part.game_name], part, progress, cores, workers) for part in parts]
        staged: dict[str, list[_Staged]] = {name: [] for name in by_name}
        for part, result in zip(parts, results, strict=True):
            staged[part.game_name].append(result)
        return [_publish(game, staged[game.name], staging[game.name]) for game in games]


def _by_name(workspaces: Sequence[Workspace]) -> dict[str, Workspace]:
    by_name = {}
    for workspace in workspaces:
        name = workspace.game.name
        if name in by_name:
            raise UsageError(
                f"Two games are named '{name}', and one would replace the other. Build each with its own --out."
            )
        by_name[name] = workspace
    return by_name


def _parts_by_paper(name: str, options: Options, out: Path, staging: Path) -> list[_BuildPart]:
    """Returns a part for each paper. The first has every target, and the others only those that make sheets."""
    first, *others = options.for_each_paper()
    parts = [_BuildPart(name, first, options.languages, options.targets, out, staging)]
    sheet_targets = [target for target in options.targets if TARGETS[target].makes_sheets]
    if sheet_targets:
        parts += [_BuildPart(name, on_paper, options.languages, sheet_targets, out, staging) for on_paper in others]
    return parts


def _piece_count(game: Game, options: Options) -> int:
    """Counts the pieces that a build writes, in all its languages and targets."""
    in_one_edition = sum(component.count for component in game.edition().components.values())
    return in_one_edition * len(options.languages) * len(options.targets)


def _with_languages(game: Game, options: Options) -> Options:
    """Returns the options, with each language to build named."""
    codes = options.languages or game.languages
    if options.since:
        old = read_old_build(options.since)
        if list(options.languages) not in ([], [old.language]):
            raise UsageError(
                f"--since: that manifest is in '{old.language}'. Leave --lang out, or give the other language's."
            )
        old_components = {copy.component for copy in old.looks}
        edition = game.edition()
        if old_components and old_components.isdisjoint([*edition.components, *edition.broken]):
            raise UsageError("--since: that manifest has none of this game's components. Is it another game's?")
        codes = [old.language]
    return replace(options, languages=[game.edition(code).language for code in codes])


def _divided(parts: list[_BuildPart], workers: int) -> list[_BuildPart]:
    """Splits the parts only until every worker has one, since each part reads the art and draws the pieces again."""
    if workers > 1 and len(parts) < 3 * workers:
        parts = [replace(part, languages=[code]) for part in parts for code in part.languages]
    if len(parts) < workers:
        parts = [replace(part, targets=[target]) for part in parts for target in part.targets]
    return parts


def _stage_in_workers(
    workspaces: Mapping[str, Workspace], parts: list[_BuildPart], workers: int, cores: int, progress: Progress
) -> list[_Staged]:
    from pnp.core.pool import in_processes

    # A worker's threads share the cores with the others'. Two suit it best: parts are uneven, and pictures the slowest.
    cores_each = max(2, cores // min(workers, len(parts)))
    tasks = []
    for part in parts:
        game = workspaces[part.game_name].game
        tasks.append((game.folder, game.root, part, cores_each))
    return in_processes(_read_and_stage, tasks, workers, lambda done: progress("building", done, len(parts)))


def _read_and_stage(folder: Path, root: Path | None, part: _BuildPart, cores: int) -> _Staged:
    """Stages a part in a worker, which reads the game for itself."""
    try:
        return _stage(Workspace(folder, root), part, no_progress, cores, processes=1)
    except GameError as error:
        return _Staged(None, error.findings)


def _stage(workspace: Workspace, part: _BuildPart, progress: Progress, cores: int, processes: int) -> _Staged:
    cache = DiskCache.of_user() if part.options.cache else DiskCache()
    with closing(cache):
        return _prove_and_write(workspace, part, progress, Runtime(cache, cores, processes))


def _prove_and_write(workspace: Workspace, part: _BuildPart, progress: Progress, runtime: Runtime) -> _Staged:
    options = part.options
    with closing(workspace):
        report, editions = workspace.prove(options, progress, part.languages, is_build=True, runtime=runtime)
    findings = editions[0].piece_set.findings
    if not report.ok and (not options.draft or findings.is_past_limit):
        return _Staged(None, report.findings)
    jobs = [Job(edition, options, progress, _old_build(edition, options)) for edition in editions]
    outputs: list[Output] = []
    for job in jobs:
        with findings.catching(Place("game.yaml", 1)):
            for target in part.targets:
                outputs.append(_write_target(part, job, target))
    is_whole = len(outputs) == len(jobs) * len(part.targets) and not findings.is_past_limit
    is_written = is_whole and (options.draft or not findings.has_errors)
    notes = tuple(note for job in jobs for note in job.notes)
    return _Staged(outputs if is_written else None, tuple(findings), notes)


def _old_build(drawn: DrawnEdition, options: Options) -> OldBuild | None:
    if not options.since:
        return None
    from pnp.pipeline.restamping import restamped

    return restamped(read_old_build(options.since), drawn, options)


def _write_target(part: _BuildPart, job: Job, target: str) -> Output:
    name = job.game.name
    language = job.edition.language
    subfolder = Path(language, part.options.folder_name(target))
    stage = Stage(part.staging / subfolder, part.out / on_disk(name) / subfolder, name, language, target)
    printouts = import_module(TARGETS[target].module).write(job, stage)
    vendor = part.options.vendor_for(target)
    if vendor:
        for booklet in job.documents:
            job.notes.append(
                f"{booklet.file} is not among the files for {vendor.name}: print it with --target home or press"
            )
    stage.finish(job.manifest_notes())
    return Output(language, target, stage.folder, stage.manifest, tuple(printouts))


def _publish(game: Game, parts: list[_Staged], staging: Path) -> Build | GameError:
    """Puts a game's staged folders in place, if all its parts were written."""
    findings = Findings(finding for part in parts for finding in part.findings)
    # A draft in which nothing could be read would only replace the last useful one.
    if findings.has_errors and not any(edition.components for edition in game.editions.values()):
        return GameError(findings)
    outputs: list[Output] = []
    notes: list[str] = []
    for part in parts:
        if part.outputs is None:
            return GameError(findings)
        outputs += part.outputs
        notes += part.notes
    moves = [Move(staging / output.language / output.folder.name, output.folder) for output in outputs]
    with writing_to(staging):
        notes += _swap_in(moves)
    warnings = tuple(finding for finding in findings if finding.severity == "warning")
    errors = tuple(finding for finding in findings if finding.severity == "error")
    return Build(game.name, tuple(outputs), warnings, errors, tuple(dict.fromkeys(notes)))


def _swap_in(moves: Sequence[Move]) -> list[str]:
    """Puts the staged folders in place. Returns a note for each built file that the user had changed."""
    users_files = {move: UsersFiles(move.folder, move.staged) for move in moves}
    for files in users_files.values():
        files.bring()
    swap_all_in(moves)
    notes = []
    for move, files in users_files.items():
        files.sweep(move.replaced)
        for name, new_name in files.edited.items():
            notes.append(f"{move.folder / name} had been changed; that version is now {new_name}")
    return notes
