"""Each thing that the page can ask for, as the new bytes of some files. Nothing is written here."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from pnp.core.findings import Findings, GameError, UsageError
from pnp.core.records import Record
from pnp.editing.item_edits import ItemEditor
from pnp.editing.layer_edits import value_at
from pnp.editing.names import is_yaml
from pnp.editing.saving import Changes
from pnp.editing.yaml_edits import with_value
from pnp.model.game import Item
from pnp.source.stock import STOCK
from pnp.source.yaml_file import parse_yaml
from pnp.web.deck import Deck
from pnp.web.live_game import LiveGame
from pnp.web.messages import member_or_last
from pnp.web.studio.decisions import EVERYWHERE, ONLY_HERE, decided
from pnp.web.studio.plain_sides import plain_side
from pnp.web.studio.shared_layouts import SharedLayout

Files = dict[str, bytes | None]
_STRUCTURED = re.compile(r"\s*(\[|\{(?![{%]))")


class Edit(Record):
    """What an action comes to: its label for Undo, and the files to save."""

    label: str
    files: Changes
    # The name of what the edit made, for the page to select, such as a new component's key.
    made: str = ""


class Actions:
    """The base of the classes that carry out the page's requests. Each public method is the action of its name.

    An instance serves one request, whose parameters are `asked`.
    """

    def __init__(self, game: LiveGame, asked: Mapping[str, Any], upload: bytes = b"") -> None:
        self._live = game
        self._workspace = game.workspace
        self._asked = asked
        self._upload = upload
        self._language = game.language(asked.get("lang", ""))

    def _change_yaml(self, change: Callable[[str], str], file: str = "") -> Files:
        """Changes a YAML file. A stock layout is first copied into the game, where it takes the stock one's place."""
        file = file or str(self._asked["file"])
        if not is_yaml(file):
            raise UsageError(f"'{file}' is not a YAML file.")
        if file.startswith(f"{STOCK.label}layouts/"):
            file = file.removeprefix(STOCK.label)
            if not self._workspace.folder.has(file):
                return {file: change(STOCK.read_text(file)).encode()}
        return {file: self._workspace.rewritten(file, change)}

    def _change_layout(self, change: Callable[[str], str], file: str = "", layer: str | None = None) -> Files:
        """Changes the file that a layer is written in. If other sides are drawn with it, the designer is asked.

        The file and the layer's id are those of the request, unless they are given.
        """
        file = file or self._asked["file"]
        if files := self._changed_stock_design(change, file):
            return files
        if layer is None:
            layer = self._asked.get("layer")
        subject = file.removeprefix(STOCK.label)
        if layer is None or self._asked.get("answers", {}).get(subject) == EVERYWHERE:
            return self._change_yaml(change, file)

        side = self._asked["side"]
        deck = self._shown_deck
        shared = SharedLayout(self._live.decks_beside(self._language, deck), deck, self._piece, side, str(layer))
        other_users = shared.other_users() if shared.file == file else []
        if not other_users:
            return self._change_yaml(change, file)

        labels = {}
        if shared.can_be_copied():
            labels[ONLY_HERE] = f"Only the {side} of {deck.component.name}"
        labels[EVERYWHERE] = "All of them"
        question = f"This layer is also on {' and '.join(other_users)}. What should change?"
        if decided(self._asked, subject, question, labels) == ONLY_HERE:
            return {**shared.changed_copy(change)}
        return self._change_yaml(change, file)

    def _changed_stock_design(self, change: Callable[[str], str], file: str) -> Files:
        """Returns the changed plain layout of a side in a stock design, and nothing for any other file."""
        side = self._asked.get("side")
        if side not in ("face", "back") or not file.startswith("layouts/"):
            return {}
        plain = plain_side(self._shown_deck, side)
        if plain is None or plain.file != file:
            return {}
        path = ["components", self._shown_deck.component.key]

        def name_it(text: str) -> str:
            is_for_each_language = isinstance(value_at(text, path).get(side), dict)
            place = [*path, side, self._language] if is_for_each_language else [*path, side]
            return with_value(text, place, plain.name)

        return {file: change(plain.text).encode(), **self._change_yaml(name_it, "game.yaml")}

    @property
    def _shown_deck(self) -> Deck:
        """The deck that the page shows, which is an old one while the component has errors."""
        return self._live.deck(self._language, self._asked["component"])

    @property
    def _piece(self) -> Item:
        """The piece in the row that the page shows. A board has one piece, whatever the row."""
        return member_or_last(list(self._shown_deck.pieces.values()), self._asked["row"])

    @property
    def _deck(self) -> Deck:
        """The deck as it is saved now."""
        deck = self._shown_deck
        if deck.piece_set.edition is not self._workspace.game.edition(self._language):
            raise UsageError("Mend the errors in this component first.")
        return deck

    @property
    def _table(self) -> ItemEditor:
        return ItemEditor(self._workspace.game, self._workspace.folder, self._deck.component.key, self._language)


def parsed(typed: str) -> Any:
    """Returns what was typed as text, unless it is typed as a list or a mapping."""
    if not _STRUCTURED.match(typed):
        return typed
    findings = Findings()
    value = parse_yaml(typed, "the value", findings)
    if findings.has_errors:
        raise GameError(findings)
    return value
