"""Ids for the items that have none. They are the same in every language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from pnp.graphics.digests import digest_of
from pnp.source.values import Map

_LONGEST_STEM = 60


class IdMaker:
    def __init__(self, made_from: str, languages: tuple[str, ...], taken: Iterable[str]) -> None:
        self.from_title = made_from == "title"
        self.languages = languages
        self._taken = set(taken) if self.from_title else set()
        # How many entries have had each name so far. Those after the first are numbered.
        self._twins: Counter[str] = Counter()

    def stem(self, written: dict[str, Any], each: dict[str, Any], endings: list[str]) -> str:
        """Returns a new id. With `each`, it returns the part that goes before each of the `endings`."""
        title = self._title(written, each) if self.from_title else ""
        name = title or self._hash(written, each)
        twin = name + _canonical(each)
        while True:
            self._twins[twin] += 1
            stem = name if self._twins[twin] == 1 else f"{name}-{self._twins[twin]}".lstrip("-")
            if not self.from_title:
                return stem
            names = [joined(stem, ending) for ending in endings]
            if self._taken.isdisjoint(names):
                self._taken.update(names)
                return stem

    def part(self, value: Any) -> str:
        """Returns what one value of `each` adds to an id."""
        if isinstance(value, Map):
            value = value.get(self.languages[0], value.get("id", value))
        return digest_of(_canonical(value))[:6] if isinstance(value, dict | list) else str(value)

    def _hash(self, written: dict[str, Any], each: dict[str, Any]) -> str:
        content = {key: value for key, value in written.items() if key not in ("id", "count") and value != ""}
        if each and not content:
            return ""
        return digest_of(_canonical(content, as_stored=not self.from_title))[:8]

    def _title(self, written: dict[str, Any], each: dict[str, Any]) -> str:
        fields = {key.lower(): value for key, value in written.items() if key not in each}
        for value in (fields.get("title", ""), fields.get("name", "")):
            if isinstance(value, Map):
                value = next((value[code] for code in self.languages if value.get(code, "") != ""), "")
            slug = "" if isinstance(value, dict | list) else slug_of(str(value))
            if slug:
                return slug
        return ""


def joined(*parts: str) -> str:
    return "-".join(filter(None, parts))


def slug_of(title: str) -> str:
    """Returns the letters and digits of any script, with a hyphen between words."""
    title = re.sub("['’\u00ad]", "", title[: 4 * _LONGEST_STEM].replace("İ", "i").lower())
    kept = " ".join(map(_letters_of, title.split()))
    if not any(map(str.isalnum, kept)):
        return ""
    return "-".join(kept.split())[:_LONGEST_STEM].rstrip("-")


@lru_cache(maxsize=65_536)
def _letters_of(word: str) -> str:
    """Returns the word with a space for each other sign. A vowel sign, as Hindi and Thai have, is part of its word."""
    return "".join(sign if sign.isalnum() or unicodedata.category(sign)[0] == "M" else " " for sign in word)


def _canonical(value: Any, as_stored: bool = False) -> str:
    """Returns the text that is hashed.

    `as_stored` takes a workbook's value, so that a cell's format can't change the id.
    """
    if isinstance(value, dict):
        return repr([(key, _canonical(value[key], as_stored)) for key in sorted(value)])
    if isinstance(value, list):
        return repr([_canonical(inner, as_stored) for inner in value])
    stored: str = getattr(value, "stored", "")
    if as_stored and stored:
        return stored
    is_typed_number = isinstance(value, int | float) and not getattr(value, "is_shown", False)
    return re.sub(r"^([-+]?\d+),(\d+)$", r"\1.\2", str(value)) if is_typed_number else str(value)
