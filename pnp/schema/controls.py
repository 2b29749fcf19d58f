"""The control that suits each key of a layer. Like the schema, it follows from the function that reads the key."""

from typing import Any

from pnp.elements import kinds, values
from pnp.elements.element import Key
from pnp.source.stock import stock_data

_BY_PARSER: dict[Any, str] = {
    values.flag: "flag",
    values.color: "color",
    values.paint: "color",
    values.area: "box",
    values.opacity: "share",
    values.mapping: "names",
    values.distance: "length",
    values.four_distances: "length",
    values.side: "length",
}
# Keys that are read as plain words, but name something of the game's.
_BY_NAME = {
    "text": "prose",
    "markdown": "prose",
    "font": "font",
    "icon": "icon",
    "image": "picture",
    "style": "style",
    "use": "layout",
    "cells": "layout",
    "piece": "component",
}


def layer_controls() -> dict[str, list[dict[str, Any]]]:
    """For each kind of layer: its own key, its other keys, and then those that all have."""
    logic = [_control(name, None) for name in ("if", "for")]
    return {
        kind: [
            *(_control(name, keys[name]) for name in (kind, *kinds.KINDS[kind], *kinds.COMMON) if name in keys),
            *logic,
        ]
        for kind, keys in kinds.KEYS.items()
    } | {"let": [{"name": "let", "control": "names", "choices": [], "default": "", "note": "", "is_common": False}]}


def _control(name: str, key: Key | None) -> dict[str, Any]:
    parse = key and key.parse
    default = key and key.default
    by_class = "choice" if isinstance(parse, values.Choice) else "number" if isinstance(parse, values.Number) else ""
    return {
        "name": name,
        "control": _BY_NAME.get(name) or by_class or _BY_PARSER.get(parse, "text"),
        "choices": list(parse.choices) if isinstance(parse, values.Choice) else [],
        "default": f"{default:g}" if type(default) in (int, float) else default if isinstance(default, str) else "",
        "note": str(stock_data("schema")["layer"].get(name, "")),
        "is_common": name in kinds.COMMON,
    }
