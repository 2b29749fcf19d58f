"""All that pnp knows of games written for earlier releases. The rest of the engine reads format 2 alone."""

from typing import NamedTuple

from pnp.core.findings import Choice, Finding, Problem
from pnp.source.values import Map, scalar

FORMAT = 2
_RETIRED_KEYS = ("type", "false_words", "captions")
# Format 1 made ids from hashes, and took copies from `count` alone.
_FORMAT_1_SETTINGS = {"id": "hash", "count": "ask"}
# Text that was not UTF-8 was read in the Windows code page of the game's languages.
_CODE_PAGES = {
    "windows-1251": "ru uk be bg sr mk kk",
    "windows-1250": "pl cs sk hu sl hr ro",
    "windows-1253": "el",
    "windows-1254": "tr",
}


class Migration(NamedTuple):
    """The changes to the top of game.yaml."""

    written: dict[str, str]
    dropped: tuple[str, ...]


def migration_of(top: Map) -> Migration:
    stated = top.get("format", FORMAT)
    if stated not in (1, FORMAT):
        hint = f"Write `format: {FORMAT}`, or upgrade pnp if the game is newer."
        raise Problem("format", f"this pnp reads formats 1 and {FORMAT}, not '{stated}'", hint, top.places["format"])
    written = {}
    if stated == 1:
        written = {"format": str(FORMAT)} | {key: value for key, value in _FORMAT_1_SETTINGS.items() if key not in top}
    return Migration(written, tuple(key for key in _RETIRED_KEYS if key in top))


def migrated(top: Map) -> Map:
    """Returns the top of game.yaml as format 2 has it."""
    written, dropped = migration_of(top)
    result = Map(top.place)
    for key, value in top.items():
        if key not in dropped:
            result.put(key, value, top.places[key])
    for key, value in written.items():
        result.put(key, scalar(value, top.places["format"]), top.places["format"])
    return result


def former_reading(question: Finding, languages: tuple[str, ...]) -> Choice:
    """Returns the choice that prints what the last release printed. Except for an encoding, that is the first."""
    first = question.choices[0]
    if first.setting != "encoding" or str(first.value).startswith("utf-"):
        return first
    codes = {language.partition("-")[0] for language in languages}
    page = next((page for page, users in _CODE_PAGES.items() if codes & set(users.split())), "windows-1252")
    offered = (choice for choice in question.choices if choice.value == page)
    return next(offered, Choice(page, "encoding", page, first.path))
