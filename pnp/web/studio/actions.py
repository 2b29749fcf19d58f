"""Each thing that the page can ask for, as the new bytes of some files. Nothing is written here."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from pnp.core.findings import Findings, GameError, UsageError
from pnp.editing.item_edits import ItemEditor
from pnp.model.game import Item
from pnp.source.stock import STOCK
from pnp.source.yaml_file import parse_yaml
from pnp.web.deck import Deck
from pnp.web.live_game import LiveGame
from pnp.web.studio.decisions import EVERYWHERE, ONLY_HERE, decided
from pnp.web.studio.shared_layouts import SharedLayout

Files = dict[str, bytes | None]
_STRUCTURED = re.compile(r"\s*(\[|\{(?![{%]))")


class Edit(NamedTuple):
    label: str
    files: Files
    # Told back to the page, such as a new component's key.
    made: str = ""


class Actions:
    """`asked` is the page's request. Each public method of a subclass is the action of its name."""

    def __init__(self, game: LiveGame, asked: Mapping[str, Any], upload: bytes = b"") -> None:
        self._live = game
        self._work = game.workspace
        self._asked = asked
        self._upload = upload
        self._language = game.language(asked.get("lang", ""))

    def _yaml(self, change: Callable[[str], str], file: str = "") -> Files:
        """A stock layout is first copied into the game, where it takes the stock one's place."""
        file = file or str(self._asked["file"])
        if not file.lower().endswith((".yaml", ".yml")):
            raise UsageError(f"'{file}' is not a YAML file.")
        if file.startswith(f"{STOCK.label}layouts/"):
            file = file.removeprefix(STOCK.label)
            if not self._work.folder.has(file):
                return {file: change(STOCK.read_text(file)).encode()}
        return {file: self._work.rewritten(file, change)}

    def _layout(self, change: Callable[[str], str], file: str = "", layer: str | None = None) -> Files:
        """Changes the file of a layer, given by its id. If other sides are drawn with it, the designer is asked."""
        file = file or str(self._asked["file"])
        layer = self._asked.get("layer") if layer is None else layer
        if layer is None or dict(self._asked.get("answers", {})).get(file.removeprefix(STOCK.label)) == EVERYWHERE:
            return self._yaml(change, file)
        decks = self._live.decks(self._language)
        side = str(self._asked["side"])
        deck = decks[self._asked["component"]]
        shared = SharedLayout(decks.values(), deck, self._piece, side, str(layer))
        if shared.file != file or not (others := shared.other_users()):
            return self._yaml(change, file)
        labels = {ONLY_HERE: f"Only the {side} of {deck.component.name}"} if shared.can_be_copied() else {}
        question = f"This layer is also on {' and '.join(others)}. What should change?"
        answer = decided(self._asked, file.removeprefix(STOCK.label), question, labels | {EVERYWHERE: "All of them"})
        return {**shared.changed_copy(change)} if answer == ONLY_HERE else self._yaml(change, file)

    @property
    def _piece(self) -> Item:
        """The page gives its row. A board has one piece, whatever the row."""
        pieces = list(self._live.decks(self._language)[self._asked["component"]].pieces.values())
        return pieces[min(int(self._asked["row"]), len(pieces) - 1)]

    @property
    def _deck(self) -> Deck:
        deck = self._live.decks(self._language)[self._asked["component"]]
        if deck.piece_set.edition is not self._work.game.edition(self._language):
            raise UsageError("Mend the errors in this component first.")
        return deck

    @property
    def _table(self) -> ItemEditor:
        return ItemEditor(self._work.game, self._work.folder, self._deck.component.key, self._language)


def parsed(typed: str) -> Any:
    """Text, unless it is typed as a list or a mapping."""
    if not _STRUCTURED.match(typed):
        return typed
    findings = Findings()
    value = parse_yaml(typed, "the value", findings)
    if findings.has_errors:
        raise GameError(findings)
    return value
