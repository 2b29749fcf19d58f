"""What expressions can see, and how their values print."""

from collections.abc import Mapping
from typing import Any

from pnp.core.findings import AlreadyReported, Problem, suggest
from pnp.model.game import Edition, Item
from pnp.model.keys import translation_hint
from pnp.model.looks import keeping_looks, marked
from pnp.model.phrases import in_both_languages
from pnp.source.values import Decimal

Scope = Mapping[str, Any]


class Markup(str):
    """Text that a document reads as Markdown, where any other value stays text."""


def printed(value: Any) -> str:
    """Returns a value as it goes on paper."""
    if isinstance(value, str):
        return value
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float) and not isinstance(value, Decimal):
        # Adding 0.0 turns -0.0 into 0.0.
        return f"{round(value, 9) + 0.0:.15g}"
    if isinstance(value, list | tuple | range):
        return in_both_languages(_listed, [printed(member) for member in value])  # type: ignore[no-any-return]
    if isinstance(value, Mapping) or callable(value) or hasattr(value, "__next__"):
        hint = translation_hint(value) or "Print one part of it, as in {{ cost.gold }}, or join a list with `| join`."
        raise Problem(
            "template", "this value has parts, and can't be printed whole", hint, getattr(value, "place", None)
        )
    return "" if value is None else str(value)


def _listed(members: list[str]) -> Any:
    return keeping_looks(", ".join, members)


def printed_with_marks(value: Any) -> str:
    """Returns a value as it goes into a template's text."""
    return marked(printed(value))


def look_up(name: str, scope: Scope) -> Any:
    try:
        return scope[name]
    except KeyError:
        raise unknown_name(name, scope) from None


def unknown_name(name: str, known: Scope) -> Problem:
    names = [key for key in known if isinstance(key, str) and not key.startswith("_")]
    hint = suggest(name, names)
    fields = known.get("fields")
    suggested = hint.partition("'")[2].removesuffix("'?")
    if isinstance(fields, Mapping) and suggested not in fields:
        listing = f"The item's fields: {', '.join(fields)}."
        hint = f"{hint} {listing}" if hint.startswith("Did you mean") else listing
    return Problem("unknown-name", f"there is no '{name}'", hint)


def edition_scope(edition: Edition, imagined: Item | None = None) -> dict[str, Any]:
    """Returns the names that every expression can see. An `imagined` item takes its original's place among the rows."""
    tables = edition.item_lists
    listed: dict[str, list[Scope]] = {}

    def rows(name: Any, /, **wanted: Any) -> list[Scope]:
        if name in edition.broken:
            raise AlreadyReported
        if name not in tables:
            raise Problem("unknown-name", f"there is no table or component '{name}'", suggest(str(name), tables))
        if name not in listed:
            listed[name] = [
                imagined.fields if imagined is not None and item is imagined.original else item.fields
                for item in tables[name]
            ]
        if not wanted:
            return listed[name]
        return [row for row in listed[name] if all(look_up(key, row) == value for key, value in wanted.items())]

    def row(name: Any, /, **wanted: Any) -> Scope:
        found = rows(name, **wanted)
        if len(found) != 1:
            asked = ", ".join(f"{key} {value}" for key, value in wanted.items())
            raise Problem(
                "template", f"'{name}' has {len(found)} rows with {asked}, not one", "Check the values, or use rows()."
            )
        return found[0]

    def count_of(name: Any) -> int:
        # This raises for a name that the game lacks.
        rows(name)
        component = edition.components.get(name)
        return component.count if component else sum(item.count for item in tables[name])

    claims = {name: claim.stated for name, claim in edition.claims.items()}
    functions = {"rows": rows, "row": row, "count_of": count_of}
    return {"game": edition.facts, "claims": claims, "words": edition.words, **functions}
