"""A side's layers as they are written, each with the places where it is drawn on one piece."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Findings, Problem
from pnp.core.units import short
from pnp.editing.layer_edits import box_key, is_hidden
from pnp.editing.yaml_edits import flow_text
from pnp.elements.containers import Cell, Cells, Used
from pnp.elements.element import Element
from pnp.elements.kinds import HOLDERS, KEYS, KINDS
from pnp.elements.layouts import find_layout
from pnp.elements.shapes import PathShape
from pnp.graphics.color import Color
from pnp.graphics.geometry import IDENTITY, Matrix, chain
from pnp.layout.effects import subject_of, turn_of
from pnp.layout.fragment import Fragment
from pnp.layout.shape_layers import placed_outline
from pnp.model.game import Item
from pnp.output.svg import path_data
from pnp.source.values import Map, Seq
from pnp.source.yaml_file import parse_yaml
from pnp.web.deck import Deck

View = dict[str, Any]
Path = list[str | int]
# A fragment, and the transform from its box's frame onto the piece.
Placed = tuple[Fragment, Matrix]
_MOST_PLACES = 300
_MOST_LAYERS = 2000
_MOST_LETTERS = 80


class LayerTree:
    """`layers` is bottom first. A `use` holds the layers of the layout that it names."""

    def __init__(self, deck: Deck, item: Item, side: str) -> None:
        self._piece_set = deck.piece_set
        self._grid = deck.component.grid
        self._left = _MOST_LAYERS
        self._languages = self._piece_set.assets.game.languages
        # The fragments of each layer, by its id.
        self.fragments: dict[str, list[Fragment]] = {}
        self.name = ""
        with suppress(Problem, AlreadyReported):
            self.name = str(self._piece_set.layout_name(deck.component, item, side))
        placed = [(one, IDENTITY) for one in self._piece_set.laid_out(deck.component, item, side).fragments]
        # A board's cells, each with its row in the table.
        rows = {row.id: number for number, row in enumerate(deck.rows)} if self._grid else {}
        self.cells = [_cell(cell, matrix, rows) for cell, matrix in _cells(placed)] if rows else []
        self.holder, self.layers = self._of_layout(self.name, placed, "", 0)
        if self._grid and side == "face" and (cells := [one for one in placed if not one[0].element.layer.position]):
            holder, children = self._of_layout(str(self._grid.face), _children(cells), "cells", 1)
            self.layers.append(_node("cells", "cells", "game.yaml", None, 1) | {"holder": holder, "children": children})

    def every_layer(self, layers: Sequence[View] | None = None) -> Iterator[View]:
        for layer in self.layers if layers is None else layers:
            yield layer
            yield from self.every_layer(layer["children"])

    def _of_layout(self, name: str, placed: list[Placed], prefix: str, depth: int) -> tuple[View | None, list[View]]:
        """Where its list of layers is written, and those layers. Nothing if the file can't be read."""
        try:
            folder, file = find_layout(self._piece_set.assets.folder, name)
            top = parse_yaml(folder.read_text(file), folder.label + file, Findings())
        except Problem:
            return None, []
        if not isinstance(top, Map) or depth > limits.LAYOUT_DEPTH:
            return None, []
        listed, path = self._picked(top.get("layers"), ["layers"])
        holder = {"file": folder.label + file, "path": path, "flow": ""}
        return holder, self._of_list(listed, holder, placed, prefix, depth)

    def _of_list(self, listed: Any, holder: View, placed: list[Placed], prefix: str, depth: int) -> list[View]:
        by_index: dict[int, list[Placed]] = {}
        for fragment, matrix in placed:
            layer = fragment.element.layer
            if layer.position and layer.place.file == holder["file"]:
                by_index.setdefault(layer.position[-1], []).append((fragment, matrix))
        return [
            self._layer(entry, holder, index, by_index.get(index, []), f"{prefix}/{index}", depth)
            for index, entry in enumerate(listed if isinstance(listed, Seq) and self._left > 0 else ())
            if isinstance(entry, Map)
        ]

    def _layer(self, entry: Map, holder: View, index: int, placed: list[Placed], name: str, depth: int) -> View:
        self._left -= 1
        self.fragments[name] = [fragment for fragment, _ in placed]
        kind = next((key for key in entry if key in KINDS), "")
        path = [*holder["path"], index]
        node = _node(name, kind, holder["file"], path, entry.place.line)
        node["values"] = {key: self._value(value, [key]) for key, value in entry.items() if key not in HOLDERS}
        node["places"] = [_place(*one) for one in placed[:_MOST_PLACES]]
        node["is_hidden"] = is_hidden(entry)
        node["flow"] = holder["flow"] if (placed[0][0].element.flows if placed else _would_flow(entry, kind)) else ""
        node["drawn"] = _drawn(placed[0][0].element, kind) if placed else {}
        if kind in HOLDERS:
            listed, inner = self._picked(entry[kind], [*path, kind])
            node["holder"] = {"file": holder["file"], "path": inner, "flow": "" if kind == "group" else kind}
            node["children"] = self._of_list(listed, node["holder"], _children(placed), name, depth)
        elif kind in ("use", "cells"):
            drawn = placed[0][0].element if placed else None
            layout = drawn.use if isinstance(drawn, Used) else drawn.cells if isinstance(drawn, Cells) else entry[kind]
            node["holder"], node["children"] = self._of_layout(str(layout), _children(placed), name, depth + 1)
        return node

    def _picked(self, value: Any, path: Path) -> tuple[Any, Path]:
        """This language's part of a translation, and the path to it."""
        language = self._piece_set.edition.language
        is_translation = isinstance(value, Map) and language in value and set(value) <= set(self._languages)
        return (value[language], [*path, language]) if is_translation else (value, path)

    def _value(self, written: Any, path: Path) -> View:
        value, own_path = self._picked(written, path)
        view: View = {"text": flow_text(value) if isinstance(value, dict | list) else str(value), "path": own_path}
        if isinstance(value, dict | list) and len(path) < 3:
            members = value.items() if isinstance(value, dict) else enumerate(value)
            view["members"] = {str(step): self._value(inner, [*own_path, step]) for step, inner in members}
        return view | {"is_plain": not isinstance(value, dict | list)}


def _node(name: str, kind: str, file: str, path: Path | None, line: int) -> View:
    own: View = {"id": name, "kind": kind, "file": file, "path": path, "line": line}
    own |= {"values": {}, "drawn": {}, "places": []}
    return own | {"is_hidden": False, "flow": "", "holder": None, "children": []}


def _would_flow(entry: Map, kind: str) -> bool:
    """Whether a stack would place a layer that isn't drawn on this piece."""
    return kind not in ("background", "cells", "let") and entry.get(box_key(kind), "auto") == "auto"


def _drawn(element: Element, kind: str) -> dict[str, str]:
    """What its plain keys come to on this piece. It is only shown, never written."""
    found = {}
    for name in KEYS.get(kind, ()):
        value = getattr(element, name, None)
        if isinstance(value, Color):
            found[name] = value.hex
        elif isinstance(value, bool):
            found[name] = str(value).lower()
        elif isinstance(value, int | float | str):
            found[name] = value[:_MOST_LETTERS] if isinstance(value, str) else short(value, 2)
    return found


def _inner_frame(fragment: Fragment, matrix: Matrix) -> Matrix:
    return chain(chain(fragment.content.shift, turn_of(fragment.element, fragment.box)), matrix)


def _cells(placed: Sequence[Placed]) -> Iterator[tuple[Cell, Matrix]]:
    for fragment, matrix in placed:
        inner = _inner_frame(fragment, matrix)
        if isinstance(fragment.element, Cell):
            yield fragment.element, inner
        else:
            yield from _cells([(child, inner) for child in fragment.content.children])


def _cell(cell: Cell, matrix: Matrix, rows: dict[str, int]) -> View:
    return {"row": rows.get(cell.item, 0), "frame": matrix, "outline": path_data(cell.outline, 2)}


def _children(placed: Sequence[Placed]) -> list[Placed]:
    """The fragments within those. A board's cells are no layers, so they give theirs."""
    found = []
    for fragment, matrix in placed:
        inner = _inner_frame(fragment, matrix)
        for child in fragment.content.children:
            found += _children([(child, inner)]) if isinstance(child.element, Cell) else [(child, inner)]
    return found


def _place(fragment: Fragment, matrix: Matrix) -> View:
    box = subject_of(fragment.element, fragment.box)
    is_inked = fragment.content.ink is not None or bool(fragment.faults and not fragment.content.children)
    place = {"box": box, "frame": matrix, "rotate": fragment.element.rotate, "is_inked": is_inked}
    # A path may span the piece and ink little of it, so it is clicked by its own line.
    path = fragment.element
    if isinstance(path, PathShape) and path.flip == "none":
        place["outline"] = {"data": path_data(placed_outline(path, fragment.box), 2), "is_filled": bool(path.fill)}
    return place
