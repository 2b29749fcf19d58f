"""Builds games: checks each, writes its targets to a staging folder, perhaps in parallel, and moves them in place."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any, NamedTuple

from pnp.core.disk_cache import DiskCache
from pnp.core.file_names import on_disk
from pnp.core.findings import Finding, Findings, GameError, Place, UsageError
from pnp.core.progress import Progress, no_progress
from pnp.core.runtime import Runtime
from pnp.model.game import Game
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.options import Options
from pnp.pipeline.publishing import staging_folder, swap_all_in
from pnp.pipeline.reprint import read_old_build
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
    game: str
    outputs: tuple[Output, ...]
    warnings: tuple[Finding, ...]
    # Only a draft has any.
    errors: tuple[Finding, ...] = ()
    # What else the build has to tell, such as where it kept a file that the user had changed.
    notes: tuple[str, ...] = ()


class _Part(NamedTuple):
    """Some of a game's languages and targets. Every part judges the game as the whole build's `options` would."""

    workspace: Workspace
    options: Options
    languages: Sequence[str]
    targets: Sequence[str]
    out: Path
    staging: Path


class _Staged(NamedTuple):
    # None if errors kept the part from being written.
    outputs: list[Output] | None
    findings: tuple[Finding, ...]
    notes: tuple[str, ...] = ()


def build_games(
    workspaces: Sequence[Workspace], out: Path, options: Options, progress: Progress, workers: int, cores: int
) -> list[Build | GameError]:
    """`workers` is the most processes that it may use, and `cores` the most cores, by threads too."""
    games = [workspace.game for workspace in workspaces]
    names = [game.name for game in games]
    if twice := [name for name in names if names.count(name) > 1]:
        raise UsageError(
            f"Two games are named '{twice[0]}', and one would replace the other. Build each with its own --out."
        )
    asked = [_with_languages(game, options) for game in games]
    pieces = [
        _piece_count(game) * len(own.languages) * len(own.targets) for game, own in zip(games, asked, strict=True)
    ]
    may_fork, workers = workers > 1, workers if sum(pieces) >= _WORTH_WORKERS else 1
    with ExitStack() as places:
        # Always in one order, so that two builds can't each wait for the other.
        staging = {name: places.enter_context(staging_folder(out / on_disk(name))) for name in sorted(names)}
        by_size = sorted(range(len(games)), key=lambda index: -pieces[index])
        wholes = [
            _Part(workspaces[at], asked[at], asked[at].languages, options.targets, out, staging[names[at]])
            for at in by_size
        ]
        parts = _divided(wholes, workers)
        staged = (
            _stage_in_workers(parts, workers, cores, progress)
            if min(workers, len(parts)) > 1
            else [_stage(part, progress, cores, may_fork) for part in parts]
        )
        return [
            _published(
                game,
                [result for part, result in zip(parts, staged, strict=True) if part.workspace.game is game],
                staging[game.name],
            )
            for game in games
        ]


def _piece_count(game: Game) -> int:
    return sum(component.count for component in game.edition().components.values())


def _with_languages(game: Game, options: Options) -> Options:
    """The options, with each language to build named."""
    if options.since:
        old = read_old_build(options.since)
        if list(options.languages or [old.language]) != [old.language]:
            raise UsageError(
                f"--since: that manifest is in '{old.language}'. Leave --lang out, or give the other language's."
            )
        if old.looks and not {copy[0] for copy in old.looks} & {*game.edition().components, *game.edition().broken}:
            raise UsageError("--since: that manifest has none of this game's components. Is it another game's?")
        options = replace(options, languages=[old.language])
    return replace(options, languages=[game.edition(code).language for code in options.languages or game.languages])


def _divided(parts: list[_Part], workers: int) -> list[_Part]:
    """Splits the parts only until every worker has one, since each part reads the art and draws the pieces again."""
    if workers > 1 and len(parts) < 3 * workers:
        parts = [part._replace(languages=[code]) for part in parts for code in part.languages]
    if len(parts) < workers:
        parts = [part._replace(targets=[target]) for part in parts for target in part.targets]
    return parts


def _stage_in_workers(parts: list[_Part], workers: int, cores: int, progress: Progress) -> list[_Staged]:
    from pnp.pipeline.workers import in_processes

    # A worker's threads share the cores with the others'. Two suit it best: parts are uneven, and pictures the slowest.
    cores = max(2, cores // min(workers, len(parts)))
    tasks = [(part.workspace.game.folder, part.workspace.game.root, cores, *part[1:]) for part in parts]
    return in_processes(_read_and_stage, tasks, workers, lambda done: progress("building", done, len(parts)))


def _read_and_stage(folder: Path, root: Path | None, cores: int, *rest: Any) -> _Staged:
    try:
        return _stage(_Part(Workspace(folder, root), *rest), no_progress, cores, may_fork=False)
    except GameError as error:
        return _Staged(None, error.findings)


def _stage(part: _Part, progress: Progress, cores: int, may_fork: bool) -> _Staged:
    with closing(DiskCache.of_user() if part.options.cache else DiskCache()) as cache:
        return _proved_and_written(part, progress, Runtime(cache, cores, may_fork))


def _proved_and_written(part: _Part, progress: Progress, runtime: Runtime) -> _Staged:
    with closing(part.workspace) as workspace:
        report, editions = workspace.prove(part.options, progress, part.languages, is_build=True, runtime=runtime)
    findings = editions[0].piece_set.findings
    if not report.ok and (not part.options.draft or findings.is_past_limit):
        return _Staged(None, report.findings)
    old = read_old_build(part.options.since) if part.options.since else None
    jobs = [Job(edition, part.options, progress, old) for edition in editions]
    outputs: list[Output] = []
    for job in jobs:
        with findings.catching(Place("game.yaml", 1)):
            outputs += _targets(part, job)
    is_whole = len(outputs) == len(jobs) * len(part.targets) and not findings.is_past_limit
    is_written = is_whole and (part.options.draft or not findings.has_errors)
    notes = tuple(note for job in jobs for note in job.notes)
    return _Staged(outputs if is_written else None, tuple(findings), notes)


def _targets(part: _Part, job: Job) -> Iterator[Output]:
    name, language = job.game.name, job.edition.language
    for target in part.targets:
        place = Path(language, part.options.folder_name(target))
        stage = Stage(part.staging / place, part.out / on_disk(name) / place, name, language, target)
        printouts = import_module(TARGETS[target].module).write(job, stage)
        if vendor := part.options.vendor_for(target):
            job.notes += [
                f"{booklet.file} is not among the files for {vendor.name}: print it with --target home or press"
                for booklet in job.documents
            ]
        stage.finish(job.manifest_notes())
        yield Output(language, target, stage.folder, stage.manifest, tuple(printouts))


def _published(game: Game, staged: list[_Staged], staging: Path) -> Build | GameError:
    findings = Findings(finding for part in staged for finding in part.findings)
    outputs = tuple(output for part in staged for output in part.outputs or ())
    # A draft in which nothing could be read would only replace the last useful one.
    is_empty = findings.has_errors and not any(edition.components for edition in game.editions.values())
    if is_empty or any(part.outputs is None for part in staged):
        return GameError(findings)
    moves = [(staging / output.language / output.folder.name, output.folder) for output in outputs]
    notes = [*dict.fromkeys(note for part in staged for note in part.notes), *_swapped_in(moves)]
    warnings, errors = (tuple(one for one in findings if one.severity == kind) for kind in ("warning", "error"))
    return Build(game.name, outputs, warnings, errors, tuple(notes))


def _swapped_in(moves: Sequence[tuple[Path, Path]]) -> list[str]:
    """Puts the staged folders in place. Returns a note for each built file that the user had changed."""
    kept = [UsersFiles(folder, staged) for staged, folder in moves]
    for files in kept:
        files.bring()
    notes = []
    for files, old, (_, folder) in zip(kept, swap_all_in(moves), moves, strict=True):
        files.sweep(old)
        notes += [f"{folder / name} had been changed; that version is now {now}" for name, now in files.edited.items()]
    return notes
