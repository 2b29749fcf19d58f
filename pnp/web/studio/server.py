"""The studio: the preview's page, with the routes that change files. Those need the secret in its address."""

import json
import secrets
import threading
from collections.abc import Mapping
from contextlib import suppress
from http import HTTPStatus
from os import PathLike
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pnp.core.findings import GameError, Place, UsageError
from pnp.core.shipped import shipped_games
from pnp.editing.workspace import EditingWorkspace
from pnp.pipeline.options import Options
from pnp.source.decoding import decode
from pnp.web.deck import Deck
from pnp.web.live_game import LiveGame
from pnp.web.server import Preview
from pnp.web.serving import Refusal, Reply, Request, Route
from pnp.web.studio import beginning
from pnp.web.studio.catalogue import catalogue, icon_picture
from pnp.web.studio.editing import Editor
from pnp.web.studio.file_actions import shared_documents, text_file
from pnp.web.studio.layers import LayerTree
from pnp.web.studio.locating import locate
from pnp.web.studio.printing import Printing
from pnp.web.studio.sharing_out import share_out
from pnp.web.studio.table_notes import file_columns, table_notes, written_order


class Studio(Preview):
    def __init__(
        self, game: str | PathLike[str], root: str | PathLike[str] | None, port: int | None, options: Options
    ) -> None:
        """A shipped game's name offers a copy of it, so that pnp's own files are never changed."""
        path = Path(game)
        self._place = (path.parent if path.name == "game.yaml" else path).resolve()
        self._root = root
        if self._place.is_file():
            raise UsageError(f"'{game}' is a file. Name a game's folder, or a new one.")
        self._offered = game if isinstance(game, str) and game in shipped_games() and not path.exists() else ""
        self._secret = secrets.token_urlsafe(18)
        self._beginning = threading.Lock()
        self._samples: dict[str, bytes | None] = {}
        self._tools: tuple[Editor, Printing] | None = None
        workspace = EditingWorkspace(self._place, root) if (self._place / "game.yaml").is_file() else None
        # A page that was left open asks at once, and must not be told that there is no game.
        with self._beginning:
            super().__init__(None, port, options)
            if workspace:
                self._open(workspace)
        self.url += f"?key={self._secret}"

    def _open(self, workspace: EditingWorkspace) -> None:
        live = LiveGame(workspace, self._options, self._news)
        self._tools = (Editor(live), Printing(live))
        self._live = live
        self._news.announce()

    def _guard(self, method: str, path: str, headers: Any, query: Mapping[str, str]) -> None:
        given = headers["X-Pnp-Key"] or (query.get("key", "") if method == "GET" else "")
        is_closed = method != "GET" or path.startswith("/studio/")
        if is_closed and not secrets.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            raise Refusal(HTTPStatus.FORBIDDEN, "To make changes, open the address that `pnp studio` printed.")

    def _routes(self) -> dict[tuple[str, str], Route]:
        return super()._routes() | {
            ("GET", "/studio/offers"): lambda _: beginning.offers(),
            ("GET", "/studio/sample/*"): self._sample,
            ("POST", "/studio/begin"): self._begin,
            ("GET", "/studio/catalogue"): self._catalogue,
            ("GET", "/studio/icon/*"): self._icon,
            ("GET", "/studio/layers"): self._layers,
            ("GET", "/studio/table"): self._table,
            ("GET", "/studio/columns"): self._columns,
            ("POST", "/studio/share-out"): self._share_out,
            ("GET", "/studio/text"): self._text,
            ("GET", "/studio/locate"): self._locate,
            ("POST", "/studio/edit"): lambda request: self._editor.apply(request.json()),
            ("POST", "/studio/upload"): lambda request: self._editor.apply(_asked(request), request.body),
            ("POST", "/studio/print"): self._print,
            ("GET", "/studio/printed/*"): lambda request: _download(self._printing.file(request.rest), request.rest),
            ("GET", "/studio/printed.zip"): lambda _: _download(self._printing.archive(), f"{self._place.name}.zip"),
        }

    @property
    def _editor(self) -> Editor:
        return self._opened_tools()[0]

    @property
    def _printing(self) -> Printing:
        return self._opened_tools()[1]

    def _opened_tools(self) -> tuple[Editor, Printing]:
        if self._tools is None:
            raise Refusal(HTTPStatus.CONFLICT, "There is no game yet.")
        return self._tools

    def _state(self, language: str) -> dict[str, Any]:
        with self._beginning:
            own: dict[str, Any] = {"folder": str(self._place)}
            if self._live is None:
                return {"studio": own | {"is_new": True, "offered": self._offered}}
        history = self._editor.history
        own |= {
            name: steps[-1].label if steps else "" for name, steps in (("undo", history.done), ("redo", history.undone))
        }
        with self.game.lock, suppress(GameError):
            own["shared_documents"] = shared_documents(self.game, self.game.language(language))
        return self.game.state(language) | {"studio": own | {"is_new": False, "printing": self._printing.state}}

    def _listing(self, deck: Deck) -> dict[str, Any]:
        return deck.listing() | written_order(deck)

    def _sample(self, request: Request) -> Reply | None:
        with self._live.lock if self._live else self._beginning:
            if request.rest not in self._samples:
                self._samples[request.rest] = beginning.sample_picture(request.rest)
        svg = self._samples[request.rest]
        return Reply(svg, "image/svg+xml") if svg else None

    def _begin(self, request: Request) -> dict[str, Any]:
        with self._beginning:
            if self._live:
                raise Refusal(HTTPStatus.CONFLICT, "A game is open already.")
            self._place = beginning.begin(self._place, _asked(request), request.body)
            self._open(EditingWorkspace(self._place, self._root))
        return {}

    def _catalogue(self, request: Request) -> dict[str, Any]:
        with self.game.lock:
            return catalogue(self.game, request.query.get("lang", ""))

    def _icon(self, request: Request) -> Reply:
        with self.game.lock:
            assets = self.game.workspace.piece_set(self.game.language(""), self._options).assets
            return Reply(icon_picture(assets, request.rest), "image/svg+xml")

    def _layers(self, request: Request) -> dict[str, Any]:
        """The piece's picture and its layers, of one version."""
        game = self.game
        query = request.query
        with game.lock:
            deck = game.decks(query.get("lang", "")).get(query["component"])
            pieces = list(deck.pieces.items()) if deck else []
            side = query["side"]
            if deck is None or not pieces:
                return {"version": game.version, "picture": None, "layout": "", "holder": None, "layers": []}
            key, item = pieces[min(int(query["row"]), len(pieces) - 1)]
            picture = game.gallery.piece(deck, key, side, marks_overflow=True)
            tree = LayerTree(deck, item, side)
            own = {"layout": tree.name, "holder": tree.holder, "layers": tree.layers, "cells": tree.cells}
            return {"version": game.version, "key": key, "picture": picture, **own}

    def _table(self, request: Request) -> dict[str, Any]:
        """Why the table can't be edited, if it can't."""
        game = self.game
        key = request.query["component"]
        with game.lock, suppress(GameError, UsageError):
            return table_notes(game, key, request.query["lang"])
        return {"read_only": "Mend the errors in game.yaml first."}

    def _columns(self, request: Request) -> list[str]:
        query = request.query
        with self.game.lock:
            return file_columns(self.game, query["component"], query["lang"], int(query["row"]))

    def _share_out(self, request: Request) -> dict[str, Any]:
        asked = request.json()
        with self.game.lock:
            deck = self.game.decks(asked["lang"])[asked["component"]]
            first = min(int(asked["row"]), len(deck.pieces) - 1)
            return {"version": self.game.version} | share_out(deck, asked["side"], first, asked["names"])

    def _text(self, request: Request) -> dict[str, Any]:
        with self.game.lock:
            self.game.catch_up()
            name = request.query["file"]
            source = text_file(self.game, name)
            return {"version": self.game.version, "text": decode(source.text.encode(), name)}

    def _locate(self, request: Request) -> dict[str, Any]:
        query = request.query
        with self.game.lock:
            decks = self.game.decks(query.get("lang", ""))
            place = Place(query["file"], int(query["line"]))
            return locate(decks, place, *(query.get(name, "") for name in ("component", "item", "message")))

    def _print(self, request: Request) -> dict[str, Any]:
        if asked := request.json():
            self._printing.start(asked)
        else:
            self._printing.stop()
        return {}

    def close(self) -> None:
        if self._tools:
            self._printing.stop()
        super().close()


def _asked(request: Request) -> dict[str, Any]:
    """With a file as the body, the rest of the request is in the address."""
    return dict(json.loads(request.query["asked"]))


def _download(data: bytes | None, name: str) -> Reply | None:
    disposition = f"attachment; filename*=UTF-8''{quote(name.rpartition('/')[2])}"
    return (
        None if data is None else Reply(data, "application/octet-stream", headers={"Content-Disposition": disposition})
    )
