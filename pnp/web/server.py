"""The preview: a page that shows the game, and is redrawn on each save."""

import json
import secrets
import threading
from collections.abc import Mapping
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Any, Self

from pnp.core.shipped import TEMPLATES
from pnp.editing.workspace import EditingWorkspace
from pnp.pipeline.options import Options
from pnp.web.deck import Deck
from pnp.web.live_game import LiveGame, News
from pnp.web.serving import Refusal, Reply, Request, Route, listening

_LONGEST_WAIT = 20
PAGE = TEMPLATES / "web" / "page"
_KINDS = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}


class Preview:
    """Serves from when it is made until it is closed."""

    def __init__(self, workspace: EditingWorkspace | None, port: int | None, options: Options) -> None:
        self._options = options
        self._news = News()
        self._stop = threading.Event()
        # Tells the page when another server has taken this one's place.
        self._run = secrets.token_hex(4)
        self._files = {file.relative_to(PAGE).as_posix(): file for file in PAGE.rglob("*") if file.suffix in _KINDS}
        self._server = listening(port, self._routes(), self._guard)
        self._live = LiveGame(workspace, options, self._news) if workspace else None
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        self._thread = threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True)
        self._thread.start()

    def _routes(self) -> dict[tuple[str, str], Route]:
        return {
            ("GET", "/"): lambda _: self._page_file("index.html"),
            ("GET", "/page/*"): lambda request: self._page_file(request.rest),
            ("GET", "/state"): self._next_state,
            ("GET", "/deck"): self._deck,
            ("GET", "/pieces"): self._pieces,
            ("GET", "/sheets"): lambda request: self._pages(request, "sheets"),
            ("GET", "/documents"): lambda request: self._pages(request, "documents"),
            ("GET", "/words"): lambda request: self.game.printed_words(request.query.get("lang", "")),
            ("GET", "/look/*"): self._look,
        }

    def _guard(self, method: str, path: str, headers: Any, query: Mapping[str, str]) -> None:
        if method != "GET":
            raise Refusal(HTTPStatus.METHOD_NOT_ALLOWED, "The preview changes nothing. `pnp studio` does.")

    @property
    def game(self) -> LiveGame:
        if self._live is None:
            raise Refusal(HTTPStatus.CONFLICT, "There is no game yet.")
        return self._live

    def _page_file(self, name: str) -> Reply | None:
        if name not in self._files:
            return None
        kind = f"{_KINDS[PurePosixPath(name).suffix]}; charset=utf-8"
        return Reply(self._files[name].read_bytes(), kind, is_own_page=True)

    def _next_state(self, request: Request) -> dict[str, Any]:
        count = self._news.wait_past(request.query.get("after", ""), _LONGEST_WAIT)
        if self._stop.is_set():
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "pnp has stopped.")
        return {"news": count, "run": self._run} | self._state(request.query.get("lang", ""))

    def _state(self, language: str) -> dict[str, Any]:
        return self.game.state(language)

    def _deck(self, request: Request) -> dict[str, Any]:
        with self.game.lock:
            listed = [self._listing(deck) for deck in self.game.decks(request.query.get("lang", "")).values()]
            return {"version": self.game.version, "components": listed}

    def _listing(self, deck: Deck) -> dict[str, Any]:
        return deck.listing()

    def _pieces(self, request: Request) -> list[Any]:
        with self.game.lock:
            decks = self.game.decks(request.query.get("lang", ""))
            marks = "marks" in request.query
            return [
                self.game.gallery.piece(decks[component], key, side, marks) if component in decks else None
                for component, key, side in json.loads(request.query["ask"])
            ]

    def _pages(self, request: Request, kind: str) -> list[Any]:
        with self.game.lock:
            game = self.game
            piece_set = game.workspace.piece_set(game.language(request.query.get("lang", "")), self._options)
            return game.gallery.sheets(piece_set) if kind == "sheets" else game.gallery.documents(piece_set)

    def _look(self, request: Request) -> Reply | None:
        with self.game.lock:
            svg = self.game.gallery.svg(request.rest, request.query.get("detail", "usual"), "printed" in request.query)
        return Reply(svg, "image/svg+xml", headers={"Cache-Control": "max-age=3600"}) if svg else None

    def wait(self) -> None:
        while not self._stop.wait(0.5):
            pass

    def close(self) -> None:
        self._stop.set()
        self._server.shutdown()
        self._server.server_close()
        self._news.announce()
        self._thread.join()
        if self._live:
            self._live.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
