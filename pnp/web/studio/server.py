"""The studio: the preview's page, with the routes that change files. Those need the secret in its address."""

import secrets
import threading
from contextlib import suppress
from http import HTTPStatus
from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pnp.core.findings import GameError, UsageError
from pnp.core.records import Record
from pnp.core.shipped import shipped_games
from pnp.editing.workspace import EditingWorkspace
from pnp.pipeline.options import Options
from pnp.web.deck import Deck
from pnp.web.live_game import LiveGame
from pnp.web.messages import PageRequest, Parameters, Refusal, Reply
from pnp.web.server import Preview
from pnp.web.serving import Route
from pnp.web.studio import beginning, shelf
from pnp.web.studio.design_routes import DesignRoutes
from pnp.web.studio.editing import Editor
from pnp.web.studio.file_actions import shared_documents
from pnp.web.studio.form_routes import FormRoutes
from pnp.web.studio.print_form import print_form
from pnp.web.studio.printing import Printing
from pnp.web.studio.pulling import pull_tables
from pnp.web.studio.table_notes import written_order


class _Tools(Record):
    editor: Editor
    printing: Printing


class Studio(Preview):
    """The studio's server. It may start on a folder that has no game yet."""

    def __init__(
        self,
        game: str | PathLike[str],
        root: str | PathLike[str] | None,
        port: int | None,
        options: Options,
        is_shelf: bool = False,
    ) -> None:
        """Starts the server, and opens the game if the folder has one.

        Given a shipped game's name, the studio offers a copy, so that pnp's own files are never changed. A folder that
        `is_shelf` holds games, each in a folder of its own, and never becomes a game itself.
        """
        path = Path(game)
        self._folder = (path.parent if path.name == "game.yaml" else path).resolve()
        self._root = root
        if self._folder.is_file():
            raise UsageError(f"'{game}' is a file. Name a game's folder, or a new one.")
        is_shipped = isinstance(game, str) and game in shipped_games() and not path.exists()
        self._offered_game = game if is_shipped else ""
        self._secret = secrets.token_urlsafe(18)
        self._opening_lock = threading.Lock()
        self._samples: dict[str, bytes | None] = {}
        self._tools: _Tools | None = None
        is_game = shelf.is_game(self._folder) and not is_shelf
        self._is_shelf = is_shelf
        # The folder that the start page shows.
        self._place = self._folder
        workspace = EditingWorkspace(self._folder, root) if is_game else None
        # A page that was left open asks at once, and must not be told that there is no game.
        with self._opening_lock:
            super().__init__(None, port, options)
            if workspace:
                self._open(workspace)
        self.url += f"?key={self._secret}"

    def _open(self, workspace: EditingWorkspace) -> None:
        live = LiveGame(workspace, self._options, self._news)
        self._tools = _Tools(Editor(live), Printing(live))
        self._live = live
        shelf.note_opened(self._folder)
        self._news.announce()

    def _open_chosen(self, request: PageRequest) -> dict[str, Any]:
        with self._opening_lock:
            self._require_no_game()
            folder = shelf.chosen_game(str(request.json()["folder"]))
            workspace = EditingWorkspace(folder, self._root)
            self._folder = folder
            self._open(workspace)
        return {}

    def _leave_game(self, _: PageRequest) -> dict[str, Any]:
        """Closes the game. Every page that shows it is sent to the start page."""
        with self._opening_lock:
            live = self.game
            self._printing.stop()
            self._live = None
            self._tools = None
            live.close()
            if shelf.is_game(self._place):
                self._place = self._place.parent
                self._is_shelf = True
            self._folder = self._place
            self._offered_game = ""
            self._run_id = secrets.token_hex(4)
        self._news.announce()
        return {}

    def _quit(self, _: PageRequest) -> dict[str, Any]:
        self._stop.set()
        return {}

    def _shelf(self, request: PageRequest) -> dict[str, Any]:
        self._require_no_game()
        return shelf.listing(Path(request.query.get("folder", self._place)))

    def _require_no_game(self) -> None:
        if self._live:
            raise Refusal(HTTPStatus.CONFLICT, "A game is open already.")

    def _edit(self, asked: Parameters, upload: bytes = b"") -> dict[str, Any]:
        editor = self._editor
        if asked.get("game_folder", str(self._folder)) != str(self._folder):
            raise Refusal(HTTPStatus.CONFLICT, "Another game is open now, so this edit was not saved.")
        return editor.apply(asked, upload)

    def _guard(self, method: str, path: str, secret: str) -> None:
        needs_secret = method != "GET" or path.startswith("/studio/")
        if needs_secret and not secrets.compare_digest(secret.encode(errors="replace"), self._secret.encode()):
            raise Refusal(HTTPStatus.FORBIDDEN, "To make changes, open the address that `pnp studio` printed.")

    def _routes(self) -> dict[tuple[str, str], Route]:
        return super()._routes() | {
            **DesignRoutes(lambda: self.game).routes(),
            **FormRoutes(lambda: self.game, lambda: self._editor).routes(),
            ("GET", "/studio/offers"): lambda _: beginning.offers(),
            ("GET", "/studio/sample/*"): self._sample,
            ("POST", "/studio/begin"): self._begin,
            ("GET", "/studio/shelf"): self._shelf,
            ("POST", "/studio/open"): self._open_chosen,
            ("POST", "/studio/leave"): self._leave_game,
            ("POST", "/studio/quit"): self._quit,
            ("POST", "/studio/pull"): lambda request: pull_tables(self.game, self._editor.history, request.json()),
            ("POST", "/studio/edit"): lambda request: self._edit(request.json()),
            ("POST", "/studio/upload"): lambda request: self._edit(_upload_parameters(request), request.body),
            ("GET", "/studio/print-form"): self._print_form,
            ("POST", "/studio/print"): self._print,
            ("GET", "/studio/printed/*"): lambda request: _download(self._printing.file(request.rest), request.rest),
            ("GET", "/studio/printed.zip"): lambda _: _download(self._printing.archive(), f"{self._folder.name}.zip"),
        }

    @property
    def _editor(self) -> Editor:
        return self._opened_tools().editor

    @property
    def _printing(self) -> Printing:
        return self._opened_tools().printing

    def _opened_tools(self) -> _Tools:
        if self._tools is None:
            raise Refusal(HTTPStatus.CONFLICT, "There is no game yet.")
        return self._tools

    def _state(self, language: str) -> dict[str, Any]:
        with self._opening_lock:
            # The id changes when a game is left, and must reach the page together with that news.
            run = {"run": self._run_id}
            if self._live is None:
                return run | {"studio": {"folder": str(self._folder), "is_new": True, "offered": self._offered_game}}
        history = self._editor.history
        studio: dict[str, Any] = {
            "folder": str(self._folder),
            "is_new": False,
            "undo": history.done[-1].label if history.done else "",
            "redo": history.undone[-1].label if history.undone else "",
        }
        with self.game.lock, suppress(GameError):
            studio["shared_documents"] = shared_documents(self.game, self.game.language(language))
        state = self.game.state(language)
        studio["printing"] = self._printing.state
        return run | state | {"studio": studio}

    def _listing(self, deck: Deck) -> dict[str, Any]:
        return deck.listing() | written_order(deck)

    def _sample(self, request: PageRequest) -> Reply | None:
        """Returns the picture of a design or a shipped game that is on offer."""
        lock = self._live.lock if self._live else self._opening_lock
        with lock:
            if request.rest not in self._samples:
                self._samples[request.rest] = beginning.sample_picture(request.rest)
        svg = self._samples[request.rest]
        return Reply(svg, "image/svg+xml") if svg else None

    def _begin(self, request: PageRequest) -> dict[str, Any]:
        with self._opening_lock:
            self._require_no_game()
            asked = _upload_parameters(request)
            place = Path(str(asked.get("place", self._place)))
            is_shelf = self._is_shelf or place != self._place
            self._folder = beginning.begin(place, asked, request.body, is_shelf)
            self._open(EditingWorkspace(self._folder, self._root))
        return {}

    def _print_form(self, request: PageRequest) -> list[dict[str, Any]]:
        with self.game.lock:
            return print_form(self.game, request.language)

    def _print(self, request: PageRequest) -> dict[str, Any]:
        """Starts a build. A request that asks for nothing stops the one that is running."""
        if "asked" in request.query:
            # The body is a shop's colour profile.
            self._printing.start(_upload_parameters(request), request.body)
        elif asked := request.json():
            self._printing.start(asked)
        else:
            self._printing.stop()
        return {}

    def close(self) -> None:
        if self._tools:
            self._printing.stop()
        super().close()


def _upload_parameters(request: PageRequest) -> Parameters:
    """Reads the parameters from the address, since the body is a file."""
    return Parameters.from_json(request.query["asked"])


def _download(data: bytes | None, name: str) -> Reply | None:
    if data is None:
        return None
    file_name = name.rpartition("/")[2]
    headers = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(file_name)}"}
    return Reply(data, "application/octet-stream", headers=headers)
