"""Lets a rule about a column hold in every language: a translated cell knows what the first language has there."""

from collections import defaultdict
from copy import copy
from dataclasses import replace
from typing import Any, NamedTuple

from pnp.core.findings import Findings
from pnp.model.game import Item
from pnp.model.languages import Translator
from pnp.source.values import Seq, Text


class FirstVersion(NamedTuple):
    """A cell as the first language has it, and all that this language has in the cell's column."""

    value: Any
    column: set[str]


class TranslatedCell(Text):
    first_version: FirstVersion


def with_first_versions(items: list[Item], translator: Translator) -> list[Item]:
    """Returns the items, with the first language's version kept beside each value that is written for each language."""
    first_language = translator.languages[0]
    if translator.language == first_language:
        return items
    # The first language's own edition reports its mistakes.
    first = Translator(first_language, translator.languages, Findings(), translator.known)
    columns: defaultdict[str, set[str]] = defaultdict(set)
    paired_items = []
    for item in items:
        if not item.translated:
            paired_items.append(item)
            continue
        fields = dict(item.fields)
        for name in item.translated & fields.keys() - {"id", "count"}:
            original = first.deep(_written(item, name, translator), name)
            fields[name] = _paired(fields[name], original, columns[name])
        paired_items.append(replace(item, fields=fields))
    return paired_items


def _written(item: Item, name: str, translator: Translator) -> Any:
    """Returns a field as it is written. Of a list under `each` in each language, the first language's member counts."""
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

    That is the first language's, unless its column never has them: then they are words of this language.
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
