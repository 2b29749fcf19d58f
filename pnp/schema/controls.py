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
    values.share: "share",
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
    """Returns the controls for each kind of layer: its own key, its other keys, and then those that all have."""
    controls = {}
    for kind, keys in kinds.KEYS.items():
        names = [name for name in (kind, *kinds.KINDS[kind], *kinds.COMMON) if name in keys]
        controls[kind] = [_control(name, keys[name]) for name in names]
        controls[kind] += [_control("if", None), _control("for", None)]
    controls["let"] = [
        {"name": "let", "control": "names", "choices": [], "default": "", "note": "", "is_common": False}
    ]
    return controls


def _control(name: str, key: Key | None) -> dict[str, Any]:
    parser = key.parse if key else None
    return {
        "name": name,
        "control": _kind_of_control(name, parser),
        "choices": list(parser.choices) if isinstance(parser, values.OneOf) else [],
        "default": _default_text(key.default) if key else "",
        "note": str(stock_data("schema")["layer"].get(name, "")),
        "is_common": name in kinds.COMMON,
    }


def _kind_of_control(name: str, parser: Any) -> str:
    if name in _BY_NAME:
        return _BY_NAME[name]
    if isinstance(parser, values.OneOf):
        return "choice"
    if isinstance(parser, values.Number):
        return "number"
    return _BY_PARSER.get(parser, "text")


def _default_text(default: Any) -> str:
    """Returns a default as an empty box shows it. Only numbers and words are shown."""
    if type(default) in (int, float):
        return f"{default:g}"
    return default if isinstance(default, str) else ""
