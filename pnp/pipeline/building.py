"""A whole build: prove the game, write each target beside its place, then put them all in place."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from importlib import import_module
from pathlib import Path
from typing import Any

from pnp.findings import Finding, GameError, UsageError
from pnp.model.game import Game
from pnp.pipeline.job import Job, Printout
from pnp.pipeline.options import Options
from pnp.pipeline.proving import Progress, prove
from pnp.pipeline.reprint import read_old_build
from pnp.pipeline.staging import Stage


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


def build_game(game: Game, out: Path, options: Options, progress: Progress) -> Build:
    old = read_old_build(options.since) if options.since else None
    if old and list(options.languages or [old.language]) != [old.language]:
        raise UsageError(
            f"--since: that manifest is in '{old.language}'. Leave --lang out, or give the other language's."
        )
    if old and old.looks and not {copy[0] for copy in old.looks} & game.edition().components.keys():
        raise UsageError("--since: that manifest has none of this game's components. Is it another game's?")
    options = replace(options, languages=[old.language]) if old else options
    report, editions = prove(game, options, progress)
    if not report.ok:
        raise GameError(report.findings)
    jobs = [Job(edition, options, progress, old) for edition in editions]
    stages, outputs = [], []
    try:
        for job in jobs:
            for target in options.targets:
                language = job.edition.language
                folder = out / game.name / language / options.folder_name(target)
                stages.append(stage := Stage(folder, game.name, language, target))
                # Each target brings its own heavy imports.
                printouts = import_module(f"pnp.pipeline.{target}_target").write(job, stage)
                stage.manifest |= job.manifest_notes()
                stage.prepare()
                outputs.append(Output(language, target, folder, stage.manifest, tuple(printouts)))
        findings = jobs[0].painter.findings
        if findings.has_errors:
            raise GameError(findings)
        for stage in stages:
            stage.publish()
    finally:
        for stage in stages:
            stage.discard()
    return Build(game.name, tuple(outputs), tuple(findings))
