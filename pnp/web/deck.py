"""A component's items as the page lists them."""

import re
from collections import Counter
from functools import cached_property
from typing import Any

from pnp.editing.names import is_yaml
from pnp.editing.yaml_edits import flow_text
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, Item
from pnp.source.values import unstruck

_HASHED_ID = re.compile("[0-9a-f]{8}(?=-|$)")


class Deck:
    """A component with the piece set that draws it. Its items are in the order in which they are written."""

    has_bleed = True

    def __init__(self, piece_set: PieceSet, component: Component) -> None:
        self.piece_set = piece_set
        self.component = component
        self.rows = component.rows

    @cached_property
    def pieces(self) -> dict[str, Item]:
        """The pieces, by keys that stay the same through an edit. A hashed id would change, so a title replaces it."""
        pieces: dict[str, Item] = {}
        title_counts = Counter[str]()
        items = (self.component.whole,) if self.component.board else self.rows
        id_counts = Counter(item.id for item in items)
        for item in items:
            key = item.id
            if _HASHED_ID.match(key):
                title = _title_of(item)
                title_counts[title] += 1
                key = f"{title}#{title_counts[title]}"
            if not item.count and id_counts[item.id] > 1:
                # A row that isn't printed may have another's id.
                key = f"{key}@{len(pieces)}"
            pieces[key] = item
        return pieces

    def path_to_layout(self, side: str) -> list[str]:
        """Returns the keys under which game.yaml names a side's layout."""
        return ["components", self.component.key, side]

    def summary(self) -> dict[str, Any]:
        """Returns what the page's list of components shows."""
        component = self.component
        return {
            "key": component.key,
            "name": component.name,
            "count": component.count,
            "size": component.size or self.piece_set.page,
            "safe": component.safe if component.size else 0,
            "is_board": component.board is not None,
            "is_in_play": bool(component.is_in_box and component.face and component.size),
        }

    def listing(self) -> dict[str, Any]:
        """Returns the summary, with every row and every piece."""
        component = self.component
        has_back = self.piece_set.has_back
        fields = list(self.rows[0].fields) if self.rows else []
        return self.summary() | {
            "fields": fields,
            "rows": [[_cell(item.fields[name]) for name in fields] for item in self.rows],
            "places": [_place_in_table(item) for item in self.rows],
            "pieces": [
                [key, item.id, item.count * component.copies, has_back(component, item)]
                for key, item in self.pieces.items()
            ],
        }


def as_text(value: Any) -> str:
    """Returns a value as a designer would type it on one line."""
    return flow_text(value) if isinstance(value, dict | list) else str(value)


def _place_in_table(item: Item) -> str:
    """Returns a row's place as findings name it. It is empty for YAML, whose lines are not rows."""
    return "" if is_yaml(item.place.file) else str(item.place)


def _title_of(item: Item) -> str:
    for name, value in item.fields.items():
        if name.lower() in ("title", "name"):
            return str(value)
    return ""


def _cell(value: Any) -> str | dict[str, Any]:
    """Returns a cell's text as it is typed. A list or mapping also has its members, to filter by."""
    if not isinstance(value, dict | list):
        return unstruck(value)
    members = value if isinstance(value, list) else [value]
    return {"typed": flow_text(value), "members": [as_text(member) for member in members]}
