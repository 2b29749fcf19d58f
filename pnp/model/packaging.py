"""`box` and `table` in game.yaml: the box that holds the game, and the game as it is set up for play."""

from typing import Any

from pnp.core.findings import Problem
from pnp.core.units import parse_length
from pnp.model.game import GameBox, SetUp
from pnp.model.keys import as_layout_name, as_text, with_keys, wrong
from pnp.model.languages import Translator
from pnp.model.shapes import read_size
from pnp.source.values import Map

BOX_KEYS = ("face", "side", "back", "size")
TABLE_KEYS = ("size", "face")
_SMALLEST_SIDE_MM = 10
_LARGEST_SIDE_MM = 1000


def read_box(top: Map, translator: Translator) -> GameBox | None:
    if "box" not in top:
        return None
    with translator.findings.catching(top.places["box"]):
        entry = with_keys(translator.deep(top["box"], "box"), "`box`", BOX_KEYS, translator.findings, ("face",))
        side = as_layout_name(entry["side"]) if "side" in entry else None
        back = as_layout_name(entry["back"]) if "back" in entry else None
        size = _three_lengths(entry["size"]) if "size" in entry else None
        return GameBox(as_layout_name(entry["face"]), side, back, size, top.places["box"])
    return None


def _three_lengths(value: Any) -> tuple[float, float, float]:
    """Reads a size such as 200x140x40mm, in which a unit at the end applies to all three."""
    problem = wrong(
        value, "the box's `size`", "three lengths", "Write its inside: width x height x depth, as in 200x140x40mm."
    )
    parts = as_text(value, "the box's `size`").lower().replace("×", "x").replace("х", "x").split("x")
    if len(parts) != 3:
        raise problem
    unit = parts[-1].lstrip(" 0123456789.")
    try:
        width, height, depth = (parse_length(part if part.strip()[-1:].isalpha() else part + unit) for part in parts)
    except Problem:
        raise problem from None
    if not _SMALLEST_SIDE_MM <= min(width, height, depth) <= max(width, height, depth) <= _LARGEST_SIDE_MM:
        message = f"each side of the box must be from {_SMALLEST_SIDE_MM} to {_LARGEST_SIDE_MM} mm"
        raise Problem("bad-value", message, "A size with no unit is in mm.", value.place)
    return width, height, depth


def read_set_up(top: Map, translator: Translator) -> SetUp | None:
    if "table" not in top:
        return None
    with translator.findings.catching(top.places["table"]):
        entry = with_keys(
            translator.deep(top["table"], "table"), "`table`", TABLE_KEYS, translator.findings, TABLE_KEYS
        )
        size = read_size(entry["size"])
        if size is None:
            raise wrong(entry["size"], "the table's `size`", "two lengths", "Write it like 900x600mm.")
        return SetUp(size, as_layout_name(entry["face"]), top.places["table"])
    return None
