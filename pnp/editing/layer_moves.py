"""Layers that go from one list to another, and still look the same: out of a stack, into a group, onto another side."""

import math
import re
from collections.abc import Mapping, Sequence
from typing import Any

from pnp.core.records import Record
from pnp.core.units import short
from pnp.editing import yaml_edits
from pnp.editing.layer_edits import all_of, box_key, box_parts, each_variant, is_template, layer_at, shifted_box, turned
from pnp.editing.yaml_spans import Path
from pnp.editing.yaml_writing import as_typed
from pnp.elements.kinds import KINDS
from pnp.graphics.geometry import Box, Point, Size

WrittenLayer = dict[str, Any]
_SIZES_IN_A_STACK = ("width", "height", "grow", "min_width", "min_height", "max_width", "max_height")
# Their size follows their words, which differ from card to card.
_SIZED_BY_WORDS = ("text", "markdown", "row", "column")
_SIDE_ALONG = {"row": "width", "column": "height"}
_PERCENTAGE = re.compile(r"\A\s*([-+]?[\d.]+|\{\{.*?\}\})\s*%")
_WORD = re.compile(r"\w+")


class Placement(Record):
    """Where a layer lies now, and how its old frame lies in the new one."""

    # In the old frame.
    measured: Box
    # The size of the old frame, from which percentages count.
    room: Size
    # What is added to its x and y, and to its angle.
    offset: Point
    turn: float
    # The kind of stack that placed it, if any.
    flow: str
    # The layers that it leaves, from the outermost.
    holders: Sequence[WrittenLayer] = ()
    # Whether it is the only part of its stack.
    is_alone: bool = False


def kind_of(layer: Mapping[str, Any]) -> str:
    return next((key for key in layer if key in KINDS), "")


def is_boxless(layer: Mapping[str, Any]) -> bool:
    """Says whether a layer can be moved only in a group. A box would give a varying path one size on all cards."""
    kind = kind_of(layer)
    is_varying_path = kind == "path" and "box" not in layer and is_template(layer["path"])
    return is_varying_path or kind in ("trail", "cells")


def in_group(layer: WrittenLayer, offset: Point) -> WrittenLayer:
    """Returns a group that draws the layer moved by the offset."""
    return {"box": [short(offset.x, 2), short(offset.y, 2), "100%", "100%"], "group": [layer]}


def placed(layer: WrittenLayer, placement: Placement) -> WrittenLayer:
    """Returns the layer as it must be written in its new frame, to look as it does now."""
    layer = dict(layer)
    kind = kind_of(layer)
    if kind == "let":
        return layer
    if placement.flow:
        layer = _freed(layer, placement)
    elif is_boxless(layer):
        layer = in_group(layer, placement.offset)
    elif kind != "background":
        layer = _in_new_frame(layer, placement)
    if placement.turn:
        layer["rotate"] = turned(layer.get("rotate", 0), placement.turn)
    conditions = [source["if"] for source in (*placement.holders, layer) if "if" in source]
    if conditions:
        layer["if"] = all_of(conditions)
    for holder in placement.holders:
        for key in ("opacity", "blend"):
            if key in holder:
                layer.setdefault(key, holder[key])
    return layer


def _freed(layer: WrittenLayer, placement: Placement) -> WrittenLayer:
    """Returns a part of a stack with a box of its own, so that it can leave the stack.

    A layer with its own panel goes on growing with its words. Bare words get a fixed box, since the panel that they
    leave no longer grows. Longer ones then shrink, or are reported.
    """
    measured = placement.measured.moved(*placement.offset)._asdict()
    box = {side: short(length, 2) for side, length in measured.items()}
    if "for" in layer:
        return _in_own_stack(layer, box, placement)
    has_own_panel = kind_of(layer) in _SIDE_ALONG and ("fill" in layer or "stroke" in layer)
    for side in ("width", "height"):
        follows_words = _follows_content(layer, placement.holders, side, placement.is_alone)
        if kind_of(layer) not in _SIZED_BY_WORDS or not follows_words:
            continue
        if has_own_panel and f"min_{side}" not in layer:
            box[side] = "auto"
        else:
            # Rounded up, so that the words which were measured still fit.
            box[side] = short(math.ceil(measured[side] * 10) / 10, 1)
    kept = {key: value for key, value in layer.items() if key not in _SIZES_IN_A_STACK}
    return _with_box(kept, list(box.values()))


def _in_own_stack(layer: WrittenLayer, box: dict[str, str], placement: Placement) -> WrittenLayer:
    """Returns a repeated layer in a stack like the one that it leaves, or its copies would lie on each other."""
    stack = placement.holders[-1] if placement.holders else {}
    growing_side = "width" if placement.flow == "row" and "wrap" not in stack else "height"
    lengths = list((box | {growing_side: "auto"}).values())
    spacing: WrittenLayer = {key: stack[key] for key in ("gap", "wrap", "align") if key in stack}
    kind = "column" if placement.flow == "column" else "row"
    return {"box": lengths, **spacing, kind: [layer]}


def _follows_content(layer: WrittenLayer, holders: Sequence[WrittenLayer], side: str, sizes_its_stack: bool) -> bool:
    """Says whether a layer's width or height is that of its content.

    A stretched layer's is, if it alone sizes its stack, and the stack's follows its content too.
    """
    if side in layer:
        return False
    box = layer.get("box")
    if box is not None:
        return isinstance(box, list) and box[Box._fields.index(side)] == "auto"
    stack = holders[-1] if holders else {}
    if kind_of(stack) not in _SIDE_ALONG:
        return False
    if _SIDE_ALONG[kind_of(stack)] == side:
        return str(layer.get("grow", 0)) == "0"
    if stack.get("align", "stretch") != "stretch":
        return True
    return sizes_its_stack and _follows_content(stack, holders[:-1], side, sizes_its_stack)


def space_for(layer: WrittenLayer, placement: Placement) -> WrittenLayer | None:
    """Returns an empty layer that keeps a part's room in its stack, so that nothing else moves when the part leaves."""
    if not placement.flow or layer.get("group") == []:
        return None
    sizing = {} if "for" in layer else {key: layer[key] for key in (*_SIZES_IN_A_STACK, "if") if key in layer}
    for side, length in placement.measured.size._asdict().items():
        if _follows_content(sizing, placement.holders, side, placement.is_alone):
            sizing[side] = short(length, 2)
    return {"group": [], **sizing}


def _in_new_frame(layer: WrittenLayer, placement: Placement) -> WrittenLayer:
    """Returns a layer with its box moved into the new frame, and its percentages turned into mm."""
    kind = kind_of(layer)
    written = layer.get(box_key(kind), "auto")

    def moved(box: Any) -> list[Any]:
        parts = box_parts(layer, kind, box, placement.measured)
        wholes = [*placement.room, *placement.room]
        in_mm = [_without_percentage(part, whole) for part, whole in zip(parts, wholes, strict=True)]
        return shifted_box(in_mm, [*placement.offset, 0, 0], placement.measured)

    box = each_variant(written, moved)
    return _with_box({key: value for key, value in layer.items() if key not in ("width", "height")}, box)


def _without_percentage(typed: Any, whole: float) -> Any:
    """Returns a length with its percentage worked out, since that would count from another frame."""
    if isinstance(typed, dict):
        return each_variant(typed, lambda own: _without_percentage(own, whole))
    match = _PERCENTAGE.match(str(typed))
    if not match:
        return typed
    rest = typed[match.end() :].strip()
    if is_template(match[1]):
        return f"{{{{ ({match[1][2:-2].strip()}) * {short(whole / 100, 4)} }}}}{rest}"
    share = float(match[1]) * whole / 100
    if re.fullmatch(r"[-+][\d.]+", rest):
        return short(share + float(rest), 2)
    return short(share, 2) + rest


def _with_box(layer: WrittenLayer, box: Any) -> WrittenLayer:
    """Writes the box where a person would: after a layer's content, and before a list of layers."""
    kind = kind_of(layer)
    key = box_key(kind)
    if key in layer:
        return layer | {key: box}
    if isinstance(layer[kind], list):
        return {key: box} | layer
    return {kind: layer[kind], key: box} | layer


def in_stack(layer: WrittenLayer, measured: Box) -> WrittenLayer:
    """Returns a layer without its box, so that a stack places it. What has no words keeps its size."""
    kind = kind_of(layer)
    layer = {key: value for key, value in as_typed(layer).items() if key != "box"}
    if box_key(kind) == kind:
        layer[kind] = "auto"
    if kind in (*_SIZED_BY_WORDS, "background", "let", "trail", "cells") or measured.is_empty:
        return layer
    return layer | {"width": short(measured.width, 2), "height": short(measured.height, 2)}


def names_needed(layers: Sequence[WrittenLayer], known: Mapping[str, Any], present: Mapping[str, Any]) -> WrittenLayer:
    """Returns those of the `known` names that the layers read, even through another name, and that aren't `present`."""
    words = set(_WORD.findall(str(layers)))
    needed = []
    for name in reversed(list(known)):
        if name in words and name not in present:
            needed.append(name)
            words.update(_WORD.findall(str(known[name])))
    return {name: known[name] for name in reversed(needed)}


class LayoutText:
    """A layout that is changed step by step. It follows the paths that it has been told of as their numbers shift."""

    def __init__(self, text: str) -> None:
        self.text = text
        self._followed: list[list[Any]] = []

    def follow(self, path: Path) -> list[Any]:
        """Returns a copy of the path that is kept up to date."""
        self._followed.append(list(path))
        return self._followed[-1]

    def layer(self, path: Path) -> WrittenLayer:
        written: WrittenLayer = as_typed(layer_at(self.text, path))
        return written

    def insert(self, path: Path, layer: WrittenLayer) -> list[Any]:
        """Inserts a layer, and returns its followed path."""
        path = list(path)
        self.text = yaml_edits.with_inserted(self.text, path, layer)
        self._renumber(path[:-1], int(path[-1]), 1)
        return self.follow(path)

    def repeat(self, path: Path) -> list[Any]:
        """Repeats a layer as it is typed, and returns the copy's followed path."""
        self.text = yaml_edits.with_copy(self.text, path)
        copy = after(path)
        self._renumber(copy[:-1], copy[-1], 1)
        return self.follow(copy)

    def remove(self, path: Path) -> None:
        path = list(path)
        self.text = yaml_edits.without(self.text, path)
        self._renumber(path[:-1], int(path[-1]) + 1, -1)

    def _renumber(self, listed: list[Any], first: int, step: int) -> None:
        """Adds `step` to the index of each followed path that goes through that list at `first` or later."""
        depth = len(listed)
        for path in self._followed:
            if len(path) > depth and path[:depth] == listed and path[depth] >= first:
                path[depth] += step


def after(path: Path) -> list[Any]:
    """Returns the path of the place that follows a layer in its list."""
    return [*path[:-1], int(path[-1]) + 1]
