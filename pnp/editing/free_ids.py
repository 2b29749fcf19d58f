"""Ids for new items and copies."""

import re
from collections.abc import Iterable, Mapping
from itertools import count
from typing import Any

from pnp.model.game import Item
from pnp.model.item_ids import slug_of


class FreeIds:
    """Hands out ids that no item has, and each only once."""

    def __init__(self, items: Iterable[Item]) -> None:
        self._taken: set[str] = set()
        for item in items:
            self._taken.add(item.id)
            if item.entry and item.varied:
                # The part that `each` adds its endings to.
                self._taken.add(str(item.entry.fields.get("id", "")))

    def reserve(self, ids: Iterable[str]) -> None:
        self._taken.update(ids)

    def like(self, wanted: str) -> str:
        """Returns that id if it is free. Otherwise `imp` and `imp-2` both give the next of `imp-2`, `imp-3`…"""
        if wanted in self._taken:
            stem = re.sub(r"-[0-9]+\Z", "", wanted)
            stem = stem if stem in self._taken else wanted
            names = (f"{stem}-{number}" for number in count(2))
            wanted = next(name for name in names if name not in self._taken)
        self._taken.add(wanted)
        return wanted

    def for_row(self, row: Mapping[str, Any]) -> str:
        """Returns an id for a new row: its own, or else one made of its title."""
        title = next((row[name] for name in ("title", "name") if isinstance(row.get(name), str)), "")
        return self.like(str(row.get("id") or slug_of(title) or "new"))
