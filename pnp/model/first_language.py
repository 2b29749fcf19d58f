"""Lets a rule about a column hold in every language: a translated cell knows what the first language has there."""

from collections import defaultdict
from collections.abc import Sequence
from copy import copy
from typing import Any

from pnp.core.findings import Findings
from pnp.core.records import Record, replace
from pnp.model.game import Item
from pnp.model.languages import Translator
from pnp.source.values import Seq, Text


class FirstVersion(Record):
    """A cell's value in the first language, and every value that its column has in that language."""

    value: Any
    column: set[str]


class TranslatedCell(Text):
    first_version: FirstVersion


def first_translator(translator: Translator) -> Translator:
    """Returns a translator into the first language. It reports nothing, since that language's own edition does."""
    return Translator(translator.languages[0], translator.languages, Findings(), translator.known)


def with_first_versions(items: list[Item], translator: Translator, originals: Sequence[Item]) -> list[Item]:
    """Returns the items, with the first language's version kept beside each value that is written for each language.

    `originals` are the first language's items, if each language has its own.
    """
    if translator.language == translator.languages[0]:
        return items
    first = first_translator(translator)
    counterparts = _counterparts(items, originals)
    columns: defaultdict[str, set[str]] = defaultdict(set)

    def paired(item: Item) -> Item:
        fields = dict(item.fields)
        names = fields.keys() if item.id in counterparts else item.translated & fields.keys()
        for name in names - {"id", "count"}:
            if item.id in counterparts:
                original = counterparts[item.id].fields.get(name)
            else:
                original = first.deep(_written(item, name, translator), name)
            fields[name] = _paired(fields[name], original, columns[name])
        return replace(item, fields=fields)

    return [paired(item) if item.translated or counterparts else item for item in items]


def _counterparts(items: Sequence[Item], originals: Sequence[Item]) -> dict[str, Item]:
    """Returns each item's original by the item's id. Where the ids differ by language, it pairs them by order."""
    by_id = {original.id: original for original in originals}
    if len(items) != len(originals):
        return by_id
    return {item.id: by_id.get(item.id, original) for item, original in zip(items, originals, strict=True)}


def _written(item: Item, name: str, translator: Translator) -> Any:
    """Returns a field as it is written, with all its languages.

    If `each` has a list for each language, it returns the first language's member at the same position.
    """
    assert item.entry
    if name not in item.varied:
        return item.entry.fields.get(name)
    chosen = item.chosen[item.varied.index(name)]
    lists = item.entry.each[name]
    if not translator.is_translation(lists):
        return chosen
    own = lists.get(translator.language)
    originals = lists.get(translator.languages[0])
    if isinstance(own, list) and isinstance(originals, list) and len(own) == len(originals):
        return originals[own.index(chosen)]
    return chosen


def _paired(value: Any, original: Any, column: set[str]) -> Any:
    if isinstance(value, Seq) and isinstance(original, list) and len(value) == len(original):
        return Seq(value.place, [_paired(*both, column) for both in zip(value, original, strict=True)])
    if not isinstance(value, Text) or not isinstance(original, str | int | float):
        return value
    column.add(str(original))
    # The value itself is cached with its file, so it must stay as it is.
    cell: Any = TranslatedCell(value) if type(value) is Text else copy(value)
    cell.place = value.place
    cell.first_version = FirstVersion(original, column)
    return cell


def in_first_language(value: Any) -> Any:
    """Returns a cell as the first language has it."""
    version = getattr(value, "first_version", None)
    return value if version is None else version.value


def as_compared(value: Any, words: list[str], is_searched: bool) -> Any:
    """Returns the version of a cell to compare with those words, or to search for them.

    That is the first language's version if the column has the words in that language. Otherwise the words are taken to
    be in this language, and the cell is returned as it is.
    """
    if isinstance(value, Seq):
        return [as_compared(member, words, False) for member in value]
    version = getattr(value, "first_version", None)
    if version is None:
        return value
    is_a_cell = not version.column.isdisjoint(words)
    if is_a_cell or (is_searched and any(words[0] in cell for cell in version.column)):
        return version.value
    return value
