"""What the Design tab reads of the open game: its layers, tables, pictures and files."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pnp.assets.assets import Assets
from pnp.core.findings import GameError, Place, UsageError
from pnp.source.decoding import decode
from pnp.web.live_game import LiveGame
from pnp.web.map_view import map_view
from pnp.web.messages import PageRequest, Reply, member_or_last
from pnp.web.serving import Route
from pnp.web.studio.catalogue import catalogue, icon_picture, thumbnail
from pnp.web.studio.file_actions import text_file
from pnp.web.studio.layers import LayerTree
from pnp.web.studio.locating import locate
from pnp.web.studio.sharing_out import share_out
from pnp.web.studio.table_notes import file_columns, table_notes


class DesignRoutes:
    """The game is asked for on each request, since the studio may start with none."""

    def __init__(self, game: Callable[[], LiveGame]) -> None:
        self._open_game = game

    @property
    def _game(self) -> LiveGame:
        return self._open_game()

    @property
    def _assets(self) -> Assets:
        return self._game.workspace.piece_set(self._game.language(""), self._game.options).assets

    def routes(self) -> dict[tuple[str, str], Route]:
        return {
            ("GET", "/studio/catalogue"): self._catalogue,
            ("GET", "/studio/icon/*"): self._icon,
            ("GET", "/studio/picture/*"): self._thumbnail,
            ("GET", "/studio/layers"): self._layers,
            ("GET", "/studio/table"): self._table,
            ("GET", "/studio/columns"): self._columns,
            ("POST", "/studio/share-out"): self._share_out,
            ("GET", "/studio/text"): self._text,
            ("GET", "/studio/locate"): self._locate,
        }

    def _catalogue(self, request: PageRequest) -> dict[str, Any]:
        with self._game.lock:
            return catalogue(self._game, request.language)

    def _icon(self, request: PageRequest) -> Reply:
        with self._game.lock:
            return Reply(icon_picture(self._assets, request.rest), "image/svg+xml")

    def _thumbnail(self, request: PageRequest) -> Reply:
        with self._game.lock:
            return Reply(thumbnail(self._assets, request.rest), "image/svg+xml")

    def _layers(self, request: PageRequest) -> dict[str, Any]:
        """Returns a side's picture and its layers, both of one version."""
        game = self._game
        side = request.query["side"]
        with game.lock:
            deck = game.find_deck(request.language, request.query["component"])
            if deck is None or not deck.pieces:
                return {"version": game.version, "picture": None, "layout": "", "holder": None, "layers": []}
            key = member_or_last(list(deck.pieces), request.query.number("row"))
            picture = game.gallery.piece(deck, key, side, marks_overflow=True)
            tree = LayerTree(deck, deck.pieces[key], side)
            return {
                "version": game.version,
                "outside_version": game.outside_version,
                "key": key,
                "picture": picture,
                "layout": tree.name,
                "holder": tree.holder,
                "layers": tree.layers,
                "cells": tree.cells,
                "cell_size": deck.component.board.place_size if deck.component.board else None,
                "map": map_view(deck, side),
            }

    def _table(self, request: PageRequest) -> dict[str, Any]:
        """Returns the notes on a table, such as why it can't be edited."""
        game = self._game
        key = request.query["component"]
        with game.lock, suppress(GameError, UsageError):
            return table_notes(game, key, request.query["lang"])
        return {"read_only": "Mend the errors in game.yaml first."}

    def _columns(self, request: PageRequest) -> list[str]:
        query = request.query
        with self._game.lock:
            return file_columns(self._game, query["component"], query["lang"], query.number("row"))

    def _share_out(self, request: PageRequest) -> dict[str, Any]:
        asked = request.json()
        with self._game.lock:
            deck = self._game.deck(asked["lang"], asked["component"])
            first = min(asked["row"], len(deck.pieces) - 1)
            return {"version": self._game.version} | share_out(deck, asked["side"], first, asked["names"])

    def _text(self, request: PageRequest) -> dict[str, Any]:
        with self._game.lock:
            self._game.catch_up()
            name = request.query["file"]
            source = text_file(self._game, name)
            return {"version": self._game.version, "text": decode(source.text.encode(), name)}

    def _locate(self, request: PageRequest) -> dict[str, Any]:
        query = request.query
        place = Place(query["file"], query.number("line"))
        with self._game.lock:
            decks = self._game.decks(request.language)
            return locate(decks, place, query.get("component", ""), query.get("item", ""), query.get("message", ""))
