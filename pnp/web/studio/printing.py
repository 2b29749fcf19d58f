"""The Print button: a build in a child process, its progress, and the files that it made."""

import io
import zipfile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pnp.core.child import Child
from pnp.core.file_names import on_disk
from pnp.core.findings import UsageError
from pnp.web.live_game import LiveGame
from pnp.web.messages import Parameters
from pnp.web.studio.print_form import chosen_options, in_dialogs_words, purpose_named
from pnp.web.studio.print_process import PrintRequest, Task, print_once


class Printing:
    """The build that the page last asked for."""

    def __init__(self, game: LiveGame) -> None:
        self._game = game
        self._child: Child | None = None
        self._profile_folder: TemporaryDirectory[str] | None = None
        # `stage` is "", "running", "compared", "done" or "failed".
        self.state: dict[str, Any] = {"stage": ""}

    def start(self, asked: Parameters, profile: bytes = b"") -> None:
        """Starts making the files for a purpose, or with `compares` only finding what has changed."""
        game = self._game
        folder = game.workspace.folder
        out = folder.root / "build"
        if out.resolve() != out or any(path.is_symlink() for path in out.rglob("*")):
            raise UsageError("The game's build/ is a link or holds one, and the studio writes only inside the game.")
        purpose = purpose_named(asked["purpose"])
        language = game.language(asked["lang"])
        self.stop()
        try:
            profile_file = self._saved_profile(profile) if profile else None
            chosen = asked.get("chosen", {})
            options = chosen_options(game, language, purpose, chosen, profile_file, bool(asked.get("draft")))
        except UsageError as error:
            raise UsageError(in_dialogs_words(str(error))) from error
        task: Task = "compare" if asked.get("compares") else "build"
        if purpose["is_release"]:
            task = "release"
        self.state = {"stage": "running", "id": str(asked.get("id", "")), "step": "reading", "done": 0, "total": 1}
        self._child = Child(print_once, self._receive)
        self._child.send(PrintRequest(task, folder.root, folder.granted, out, options))
        game.news.announce()

    def _saved_profile(self, profile: bytes) -> Path:
        """Keeps a shop's colour profile in a file until the build is stopped or replaced."""
        self._profile_folder = TemporaryDirectory()
        file = Path(self._profile_folder.name, "shop.icc")
        file.write_bytes(profile)
        return file

    def stop(self) -> None:
        self.state = {"stage": ""}
        if child := self._child:
            self._child = None
            child.close()
        if self._profile_folder:
            self._profile_folder.cleanup()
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
