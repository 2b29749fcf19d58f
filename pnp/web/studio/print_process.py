"""The child process behind the Print dialog. It builds, releases or compares, and tells the page what came of it."""

import time
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Literal

from pnp.core.child import Send
from pnp.core.collector import tune_collector
from pnp.core.file_names import on_disk
from pnp.core.findings import Finding, GameError, UsageError
from pnp.core.progress import Progress
from pnp.core.records import Record, as_dict
from pnp.core.runtime import usable_cores
from pnp.core.writing import WriteError
from pnp.pipeline.building import Build, build_games
from pnp.pipeline.job import Job
from pnp.pipeline.options import Options
from pnp.pipeline.release.releasing import release_game
from pnp.pipeline.reprint import read_old_build
from pnp.pipeline.restamping import restamped
from pnp.pipeline.target_table import TARGETS
from pnp.pipeline.workspace import Workspace
from pnp.web.checking import described
from pnp.web.studio.print_form import in_dialogs_words

_SECONDS_BETWEEN_REPORTS = 0.1
Outcome = dict[str, Any]
Task = Literal["build", "release", "compare"]


class PrintRequest(Record):
    task: Task
    folder: Path
    root: Path | None
    out: Path
    options: Options


def print_once(inbox: "SimpleQueue[PrintRequest]", send: Send) -> None:
    """Carries out one request, and sends its progress and then its outcome."""
    tune_collector()
    request = inbox.get()
    last_report = 0.0

    def progress(step: str, done: int, total: int) -> None:
        nonlocal last_report
        if time.monotonic() > last_report + _SECONDS_BETWEEN_REPORTS:
            last_report = time.monotonic()
            send({"stage": "running", "step": step.rpartition(": ")[2], "done": done, "total": total})

    try:
        send(_outcome(request, progress))
    except GameError as error:
        errors = [_described(finding) for finding in error.findings if finding.severity == "error"]
        failure = {"stage": "failed", "error": "The game has errors, so no files were made."}
        send(failure | {"findings": errors, "allows_draft": _allows_draft(request)})
    except (UsageError, WriteError) as error:
        send({"stage": "failed", "error": in_dialogs_words(str(error)), "findings": []})


def _allows_draft(request: PrintRequest) -> bool:
    options = request.options
    if request.task == "release" or options.draft or options.vendor:
        return False
    return all(TARGETS[name].is_allowed_in_draft for name in options.targets)


def _outcome(request: PrintRequest, progress: Progress) -> Outcome:
    if request.task == "release":
        return _released(request, progress)
    if request.options.since:
        changes = _changes(request, progress)
        # An empty reprint would only replace the last one's files.
        if request.task == "compare" or not changes:
            return {"stage": "compared", "changes": changes}
    workspace = Workspace(request.folder, request.root)
    (built,) = build_games([workspace], request.out, request.options, progress, 1, usable_cores())
    if isinstance(built, GameError):
        raise built
    return _built(built)


def _changes(request: PrintRequest, progress: Progress) -> list[dict[str, str]]:
    """Returns what a reprint would list as changed. It writes nothing."""
    options = request.options
    assert options.since
    with Workspace(request.folder, request.root) as workspace:
        report, (drawn,) = workspace.prove(options, progress, is_build=True)
        if not report.ok and not options.draft:
            raise GameError(report.findings)
        old = restamped(read_old_build(options.since), drawn, options)
        return [as_dict(change) for change in Job(drawn, options, progress, old).changes or ()]


def _released(request: PrintRequest, progress: Progress) -> Outcome:
    workspace = Workspace(request.folder, request.root)
    release = release_game(workspace, request.out, tuple(request.options.languages), progress)
    zips = list(release.files.values())
    files = [{"path": file.name, "role": "release", "bytes": file.stat().st_size} for file in zips]
    findings = list(map(_described, release.warnings))
    return {"stage": "done", "folder": str(zips[0].parent), "files": files, "findings": findings}


def _built(built: Build) -> Outcome:
    """Returns a finished build as the page shows it. Paths start from the folder that holds all its outputs."""
    folder = built.outputs[0].folder
    while not all(output.folder.is_relative_to(folder) for output in built.outputs):
        folder = folder.parent
    files = []
    for output in built.outputs:
        printouts = {printout.path: printout._asdict() for printout in output.printouts}
        for file in output.manifest["files"]:
            path = (output.folder.relative_to(folder) / file["path"]).as_posix()
            size = (folder / on_disk(path)).stat().st_size
            files.append({**file, **printouts.get(file["path"], {}), "path": path, "bytes": size})
    manifest = built.outputs[0].manifest
    return {
        "stage": "done",
        "folder": str(folder),
        "files": files,
        "findings": list(map(_described, (*built.errors, *built.warnings))),
        "notes": list(map(in_dialogs_words, built.notes)),
        "changes": manifest.get("changes"),
        "products": manifest.get("products", {}),
    }


def _described(finding: Finding) -> dict[str, Any]:
    return described(finding) | {"hint": in_dialogs_words(finding.hint)}
