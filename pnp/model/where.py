"""The one way to pick items by the values of their fields. Builds, odds, deals and claims all use it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.core.findings import UsageError, suggest
from pnp.model.expressions import printed
from pnp.model.game import Game, Item
from pnp.model.keys import as_list

# For each field, the value or the list of values that an item may have.
Where = Mapping[str, Any]
# The name of a component or table, and one of its items.
Row = tuple[str, Item]


def key_of(value: Any) -> str:
    """Returns the text by which a value is compared. 2 and 2.0 are one number, but 010 and 1.10 stay as typed."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(int(value)) if isinstance(value, float) and value.is_integer() else str(printed(value))


def members(value: Any) -> Iterator[str]:
    """Returns the key of each member of a list, or of a single value."""
    return map(key_of, as_list(value))


def _spellings(value: Any) -> list[str]:
    """Returns the keys by which a value can be asked for. A cell that is shown as 50% has `50%` and `0.5`."""
    numbers = [key_of(one + 0) for one in as_list(value) if getattr(one, "is_shown", False)]
    return [*members(value), *numbers]


def _field(item: Item, field: str) -> list[Any]:
    """Returns the field's plain values, leaving out mappings and nested lists."""
    return [one for one in as_list(item.fields.get(field, "")) if not isinstance(one, dict | list)]


class Picker:
    """Picks among the items of one edition. A value that none of them has is looked for in their translations."""

    def __init__(self, game: Game, language: str | None) -> None:
        self._game = game
        self._edition = game.edition(language)

    def matches(self, rows: Sequence[Row], values: Sequence[Any], field: str, wanted: Any) -> list[bool]:
        """Says for each row whether its value is one of those wanted. `values` may come from an expression."""
        asked = set(members(wanted))
        return [not asked.isdisjoint(keys) for keys in self._keys(rows, values, field, asked)]

    def picked(self, rows: Sequence[Row], where: Where) -> list[Row]:
        """Returns the rows that meet every condition. A row that lacks a condition's field passes it.

        A field or value that no row has is a UsageError, since it is probably mistyped.
        """
        if not rows:
            return []
        kept = set(range(len(rows)))
        for field, wanted in where.items():
            having = [index for index, (_, item) in enumerate(rows) if field in item.fields]
            if not having:
                fields = dict.fromkeys(name for _, item in rows for name in item.fields)
                raise UsageError(f"No item has the field '{field}'. {suggest(field, fields)}")
            tested = [rows[index] for index in having]
            asked = list(members(wanted))
            keys = self._keys(tested, [_field(item, field) for _, item in tested], field, set(asked))
            known = dict.fromkeys(key for own in keys for key in own)
            if missing := [value for value in asked if value not in known]:
                translated = (key for own in self._translations(tested, field) for key in own)
                raise UsageError(f"No item has {field}={missing[0]}. {suggest(missing[0], [*known, *translated])}")
            kept -= {index for index, own in zip(having, keys, strict=True) if set(asked).isdisjoint(own)}
        return [rows[index] for index in sorted(kept)]

    def _keys(self, rows: Sequence[Row], values: Sequence[Any], field: str, asked: set[str]) -> list[list[str]]:
        """Returns each row's keys.

        An asked key that no row has is given to the rows that have it in another language.
        """
        keys = [_spellings(value) for value in values]
        if foreign := asked.difference(*keys):
            for own, translated in zip(keys, self._translations(rows, field), strict=True):
                own += foreign.intersection(translated)
        return keys

    def _translations(self, rows: Sequence[Row], field: str) -> list[list[str]]:
        """Returns what each row's field is in the game's other languages."""
        found: dict[tuple[str, str], list[str]] = {}
        others = [edition for edition in self._game.editions.values() if edition is not self._edition]
        for edition in others:
            for name in dict.fromkeys(name for name, _ in rows):
                for item in edition.item_lists.get(name, ()):
                    if field in item.fields:
                        found.setdefault((name, item.id), []).extend(_spellings(_field(item, field)))
        return [found.get((name, item.id), []) for name, item in rows]
