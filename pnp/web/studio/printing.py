"""The Print button: a build in a child process, its progress, and the files that it made."""

import io
import time
import zipfile
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from queue import SimpleQueue
from typing import Any, NamedTuple

from pnp.core.child import Child, Send
from pnp.core.collector import tune_collector
from pnp.core.file_names import on_disk
from pnp.core.findings import GameError, UsageError
from pnp.core.runtime import usable_cores
from pnp.core.writing import WriteError
from pnp.pipeline.building import Build, build_games
from pnp.pipeline.options import Options
from pnp.pipeline.target_table import TARGETS
from pnp.pipeline.workspace import Workspace
from pnp.web.checking import described
from pnp.web.live_game import LiveGame

_SECONDS_BETWEEN_REPORTS = 0.1


class _BuildRequest(NamedTuple):
    folder: Path
    root: Path | None
    out: Path
    options: Options


class Printing:
    """The build that the page last asked for."""

    def __init__(self, game: LiveGame) -> None:
        self._game = game
        self._child: Child | None = None
        # `stage` is "", "running", "done" or "failed".
        self.state: dict[str, Any] = {"stage": ""}

    def start(self, asked: Mapping[str, Any]) -> None:
        folder = self._game.workspace.folder
        language = self._game.language(asked["lang"])
        only = asked.get("only")
        cutter = asked.get("cutter") or None
        options = replace(
            self._game.options,
            languages=[language] if language else [],
            # A machine's sheets and its cuts are of use only together.
            targets=["home", "cut"] if cutter else [asked["target"]],
            cutter=cutter,
            paper=asked["paper"],
            duplex=asked["duplex"],
            only=[only] if only else [],
            ink_saver=bool(asked.get("ink_saver")),
            draft=bool(asked.get("draft")),
        )
        out = folder.root / "build"
        if out.resolve() != out or any(path.is_symlink() for path in out.rglob("*")):
            raise UsageError("The game's build/ is a link or holds one, and the studio writes only inside the game.")
        self.stop()
        self.state = {"stage": "running", "id": str(asked.get("id", "")), "step": "reading", "done": 0, "total": 1}
        self._child = Child(build_once, self._receive)
        self._child.send(_BuildRequest(folder.root, folder.granted, out, options))
        self._game.news.announce()

    def stop(self) -> None:
        self.state = {"stage": ""}
        if child := self._child:
            self._child = None
            child.close()
        self._game.news.announce()

    def _receive(self, message: dict[str, Any] | None) -> None:
        """Takes a message from the build. None means that its process has ended."""
        if self.state["stage"] != "running":
            return
        if message is None:
            message = {"stage": "failed", "error": "The build stopped.", "findings": []}
        self.state = message | {"id": self.state["id"]}
        self._game.news.announce()

    def file(self, name: str) -> bytes | None:
        """Returns a file of the last build, and None for any other name."""
        if not any(file["path"] == name for file in self.state.get("files", ())):
            return None
        try:
            return Path(self.state["folder"], on_disk(name)).read_bytes()
        except OSError as error:
            raise UsageError(f"{name} is no longer there. Make the files again.") from error

    def archive(self) -> bytes | None:
        """Returns all the files of the last build as a ZIP file."""
        if self.state["stage"] != "done":
            return None
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for file in self.state["files"]:
                archive.writestr(file["path"], self.file(file["path"]) or b"")
        return data.getvalue()


def build_once(inbox: "SimpleQueue[_BuildRequest]", send: Send) -> None:
    """Runs in the child process. It builds the game, and sends its progress and then its result."""
    tune_collector()
    folder, root, out, options = inbox.get()
    last_report = 0.0

    def progress(step: str, done: int, total: int) -> None:
        nonlocal last_report
        if time.monotonic() > last_report + _SECONDS_BETWEEN_REPORTS:
            last_report = time.monotonic()
            send({"stage": "running", "step": step.rpartition(": ")[2], "done": done, "total": total})

    try:
        (built,) = build_games([Workspace(folder, root)], out, options, progress, 1, usable_cores())
        if isinstance(built, GameError):
            raise built
        send(_described(built))
    except GameError as error:
        errors = [described(finding) for finding in error.findings if finding.severity == "error"]
        allows_draft = not options.draft and all(TARGETS[name].is_allowed_in_draft for name in options.targets)
        failure = {"stage": "failed", "error": "The game has errors, so nothing was printed."}
        send(failure | {"findings": errors, "allows_draft": allows_draft})
    except (UsageError, WriteError) as error:
        send({"stage": "failed", "error": str(error), "findings": []})


def _described(built: Build) -> dict[str, Any]:
    """Returns a finished build as the page shows it. With several languages, each has a folder."""
    has_several = len(built.outputs) > 1
    folder = built.outputs[0].folder.parent if has_several else built.outputs[0].folder
    files = []
    for output in built.outputs:
        printouts = {printout.path: printout._asdict() for printout in output.printouts}
        for file in output.manifest["files"]:
            path = f"{output.folder.name}/{file['path']}" if has_several else file["path"]
            size = (folder / on_disk(path)).stat().st_size
            files.append({**file, **printouts.get(file["path"], {}), "path": path, "bytes": size})
    findings = list(map(described, (*built.errors, *built.warnings)))
    return {"stage": "done", "folder": str(folder), "files": files, "findings": findings, "notes": built.notes}
