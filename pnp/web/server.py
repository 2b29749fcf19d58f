"""The preview: a page that shows the game, and is redrawn on each save."""

import secrets
import threading
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Any, Self

from pnp.core.shipped import TEMPLATES
from pnp.editing.workspace import EditingWorkspace
from pnp.layout.piece_set import PieceSet
from pnp.pipeline.options import Options
from pnp.web.deck import Deck
from pnp.web.gallery import DPI_BY_DETAIL
from pnp.web.live_game import LiveGame, News
from pnp.web.messages import BadRequest, PageRequest, Refusal, Reply, read_json
from pnp.web.serving import Route, Server

_LONGEST_WAIT_SECONDS = 20
PAGE = TEMPLATES / "web" / "page"
_CONTENT_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}


class Preview:
    """The preview's server, which answers from when it is made until it is closed."""

    def __init__(self, workspace: EditingWorkspace | None, port: int | None, options: Options) -> None:
        self._options = options
        self._news = News()
        self._stop = threading.Event()
        # Tells the page when another server has taken this one's place.
        self._run_id = secrets.token_hex(4)
        self._files = {
            file.relative_to(PAGE).as_posix(): file for file in PAGE.rglob("*") if file.suffix in _CONTENT_TYPES
        }
        self._server = Server(port, self._routes(), self._guard)
        self._live = LiveGame(workspace, options, self._news) if workspace else None
        self.url = f"http://127.0.0.1:{self._server.port}/"
        self._server.start()

    def _routes(self) -> dict[tuple[str, str], Route]:
        return {
            ("GET", "/"): lambda _: self._page_file("index.html"),
            ("GET", "/page/*"): lambda request: self._page_file(request.rest),
            ("GET", "/state"): self._next_state,
            ("GET", "/deck"): self._deck,
            ("GET", "/pieces"): self._pieces,
            ("GET", "/sheets"): self._sheets,
            ("GET", "/documents"): self._documents,
            ("GET", "/words"): lambda request: self.game.printed_words(request.language),
            ("GET", "/look/*"): self._look,
        }

    def _guard(self, method: str, path: str, secret: str) -> None:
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
        content_type = f"{_CONTENT_TYPES[PurePosixPath(name).suffix]}; charset=utf-8"
        return Reply(self._files[name].read_bytes(), content_type, is_own_page=True)

    def _next_state(self, request: PageRequest) -> dict[str, Any]:
        """Waits until there is news that the page hasn't seen, and returns the game's state."""
        count = self._news.wait_past(request.query.get("after", ""), _LONGEST_WAIT_SECONDS)
        if self._stop.is_set():
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "pnp has stopped.")
        return {"news": count, "run": self._run_id} | self._state(request.language)

    def _state(self, language: str) -> dict[str, Any]:
        return self.game.state(language)

    def _deck(self, request: PageRequest) -> dict[str, Any]:
        with self.game.lock:
            listed = [self._listing(deck) for deck in self.game.decks(request.language).values()]
            return {"version": self.game.version, "components": listed}

    def _listing(self, deck: Deck) -> dict[str, Any]:
        return deck.listing()

    def _pieces(self, request: PageRequest) -> list[Any]:
        """Draws the sides that are asked for, each by its component, its piece's key and its name."""
        wanted_sides = read_json(request.query["ask"], [(str, str, str)])
        marks_overflow = "marks" in request.query
        with self.game.lock:
            decks = self.game.decks(request.language)
            return [
                self.game.gallery.piece(decks[component], key, side, marks_overflow) if component in decks else None
                for component, key, side in wanted_sides
            ]

    def _sheets(self, request: PageRequest) -> list[Any]:
        with self.game.lock:
            return self.game.gallery.sheets(self._piece_set(request))

    def _documents(self, request: PageRequest) -> list[Any]:
        with self.game.lock:
            return self.game.gallery.documents(self._piece_set(request))

    def _piece_set(self, request: PageRequest) -> PieceSet:
        return self.game.workspace.piece_set(self.game.language(request.language), self._options)

    def _look(self, request: PageRequest) -> Reply | None:
        """Returns the SVG of a drawing. Its address names its look, so the browser may keep it."""
        detail = request.query.get("detail", "usual")
        if detail not in DPI_BY_DETAIL:
            raise BadRequest(f"there is no detail '{detail}'")
        with self.game.lock:
            svg = self.game.gallery.svg(request.rest, detail, as_printed="printed" in request.query)
        if svg is None:
            return None
        return Reply(svg, "image/svg+xml", headers={"Cache-Control": "max-age=3600"})

    def wait(self) -> None:
        """Blocks until the server is closed. It wakes now and then, so that Ctrl+C is noticed."""
        while not self._stop.wait(0.5):
            pass

    def close(self) -> None:
        self._stop.set()
        self._server.close()
        self._news.announce()
        if self._live:
            self._live.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
