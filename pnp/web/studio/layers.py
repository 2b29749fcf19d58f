"""A side's layers as they are written, each with the places where it is drawn on one piece."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Findings, Problem
from pnp.core.units import short
from pnp.editing.layer_edits import box_key, is_hidden
from pnp.editing.yaml_writing import as_typed
from pnp.elements.containers import Carrier, Cell, Cells, Used
from pnp.elements.element import Element
from pnp.elements.kinds import HOLDERS, KEYS, KINDS
from pnp.elements.layouts import find_layout
from pnp.elements.shapes import Ellipse, PathShape, Rect
from pnp.graphics.color import Color
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, chain, ellipse, rounded_corners
from pnp.layout.effects import subject_of, turn_of
from pnp.layout.fragment import Fragment
from pnp.layout.shape_layers import placed_outline
from pnp.model.game import Item
from pnp.output.svg import path_data
from pnp.source.values import Map, Seq
from pnp.source.yaml_file import parse_yaml
from pnp.web.deck import Deck, as_text
from pnp.web.studio.plain_sides import as_plain

View = dict[str, Any]
Path = list[str | int]
_MOST_PLACES = 300
_MOST_LAYERS = 2000
_MOST_LETTERS = 80


class _PlacedFragment(NamedTuple):
    fragment: Fragment
    # The transform from the frame of the fragment's box onto the piece.
    matrix: Matrix


def _is_translation(value: Any, language: str, languages: Sequence[str]) -> bool:
    """Says whether a value is a mapping of the game's languages, with this language among them."""
    return isinstance(value, Map) and language in value and set(value) <= set(languages)


class LayerTree:
    """The layers of one side, bottom first. A `use` holds the layers of the layout that it names."""

    def __init__(self, deck: Deck, item: Item, side: str) -> None:
        deck = as_plain(deck, side)
        self._piece_set = deck.piece_set
        self._board = deck.component.board
        self._layers_left = _MOST_LAYERS
        self._languages = self._piece_set.assets.game.languages
        # The fragments of each layer, by its id.
        self.fragments: dict[str, list[Fragment]] = {}
        self.name = ""
        with suppress(Problem, AlreadyReported):
            self.name = str(self._piece_set.layout_name(deck.component, item, side))
        fragments = self._piece_set.laid_out(deck.component, item, side).fragments
        placed = [_PlacedFragment(fragment, IDENTITY) for fragment in fragments]
        # A board's cells, each with its row in the table.
        rows = {row.id: number for number, row in enumerate(deck.rows)} if self._board else {}
        self.cells = [_cell(cell, matrix, rows) for cell, matrix in _cells(placed)] if rows else []
        self.holder, self.layers = self._of_layout(self.name, placed, "", 0)
        # A board's links and places are drawn even if no layer asks for them.
        cells = [part for part in placed if not part.fragment.element.layer.position]
        if self._board and side == "face":
            if self._board.links:
                self._add_board_layer("links", str(self._board.link_face), list(_board_parts(placed)))
            if cells:
                self._add_board_layer("cells", str(self._board.face), cells)

    def _add_board_layer(self, name: str, layout: str, placed: list[_PlacedFragment]) -> None:
        """Adds a layer that no file lists, for a layout that game.yaml gives a board's places or links."""
        holder, children = self._of_layout(layout, _children(placed), name, 1)
        self.layers.append(_new_view(name, name, "game.yaml", None, 1) | {"holder": holder, "children": children})

    def every_layer(self) -> Iterator[View]:
        """Yields each layer, and after it the layers that it holds."""
        return _with_descendants(self.layers)

    def _of_layout(
        self, name: str, placed: list[_PlacedFragment], prefix: str, depth: int
    ) -> tuple[View | None, list[View]]:
        """Returns where a layout's list of layers is written, and those layers, if its file can be read."""
        try:
            folder, file = find_layout(self._piece_set.assets.folder, name)
            top = parse_yaml(folder.read_text(file), folder.label + file, Findings())
        except Problem:
            return None, []
        if not isinstance(top, Map) or depth > limits.LAYOUT_DEPTH:
            return None, []
        listed, path = self._in_language(top.get("layers"), ["layers"])
        holder = {"file": folder.label + file, "path": path, "flow": ""}
        return holder, self._of_list(listed, holder, placed, prefix, depth)

    def _of_list(self, listed: Any, holder: View, placed: list[_PlacedFragment], prefix: str, depth: int) -> list[View]:
        """Returns a view of each layer in a written list, with the fragments that were drawn for it."""
        by_index: dict[int, list[_PlacedFragment]] = {}
        for fragment, matrix in placed:
            layer = fragment.element.layer
            if layer.position and layer.place.file == holder["file"]:
                by_index.setdefault(layer.position[-1], []).append(_PlacedFragment(fragment, matrix))
        if not isinstance(listed, Seq) or self._layers_left <= 0:
            return []
        return [
            self._layer(entry, holder, index, by_index.get(index, []), f"{prefix}/{index}", depth)
            for index, entry in enumerate(listed)
            if isinstance(entry, Map)
        ]

    def _layer(
        self, entry: Map, holder: View, index: int, placed: list[_PlacedFragment], name: str, depth: int
    ) -> View:
        """Returns the view of one written layer, with those that it holds. `name` becomes its id."""
        self._layers_left -= 1
        self.fragments[name] = [fragment for fragment, _ in placed]
        kind = next((key for key in entry if key in KINDS), "")
        path = [*holder["path"], index]
        view = _new_view(name, kind, holder["file"], path, entry.place.line)
        view["values"] = {key: self._value(value, [key]) for key, value in entry.items() if key not in HOLDERS}
        view["places"] = [_place(fragment, matrix) for fragment, matrix in placed[:_MOST_PLACES]]
        view["written"] = as_typed(entry)
        view["is_hidden"] = is_hidden(entry)
        element = placed[0].fragment.element if placed else None
        flows = element.flows if element else _would_flow(entry, kind)
        if flows:
            view["flow"] = holder["flow"]
        if element:
            view["drawn"] = _drawn(element, kind)
        if kind in HOLDERS:
            listed, inner = self._in_language(entry[kind], [*path, kind])
            view["holder"] = {"file": holder["file"], "path": inner, "flow": "" if kind == "group" else kind}
            view["children"] = self._of_list(listed, view["holder"], _children(placed), name, depth)
        elif kind in ("use", "cells"):
            layout = entry[kind]
            if isinstance(element, Used):
                layout = element.use
            elif isinstance(element, Cells):
                layout = element.cells
            view["holder"], view["children"] = self._of_layout(str(layout), _children(placed), name, depth + 1)
        return view

    def _in_language(self, value: Any, path: Path) -> tuple[Any, Path]:
        """Returns this language's part of a translation, and the path to it. Any other value is returned whole."""
        language = self._piece_set.edition.language
        if _is_translation(value, language, self._languages):
            return value[language], [*path, language]
        return value, path

    def _value(self, written: Any, path: Path) -> View:
        """Returns the view of one value of a layer: its text, its path, and those of its members."""
        value, own_path = self._in_language(written, path)
        view: View = {"text": as_text(value), "path": own_path}
        if isinstance(value, dict | list) and len(path) < 3:
            members = value.items() if isinstance(value, dict) else enumerate(value)
            view["members"] = {str(step): self._value(inner, [*own_path, step]) for step, inner in members}
        if len(path) == 1:
            view["data"] = as_typed(value)
        return view | {"is_plain": not isinstance(value, dict | list)}


def _with_descendants(layers: Sequence[View]) -> Iterator[View]:
    for layer in layers:
        yield layer
        yield from _with_descendants(layer["children"])


def _new_view(name: str, kind: str, file: str, path: Path | None, line: int) -> View:
    return {
        "id": name,
        "kind": kind,
        "file": file,
        "path": path,
        "line": line,
        "values": {},
        "drawn": {},
        "places": [],
        "is_hidden": False,
        "flow": "",
        "holder": None,
        "children": [],
    }


def _would_flow(entry: Map, kind: str) -> bool:
    """Says whether a stack would place a layer that isn't drawn on this piece."""
    return kind not in ("background", "cells", "let", "trail") and entry.get(box_key(kind), "auto") == "auto"


def _drawn(element: Element, kind: str) -> dict[str, str]:
    """Returns what a layer's plain keys come to on this piece. That is only shown, and never written."""
    values = {}
    for name in KEYS.get(kind, ()):
        value = getattr(element, name, None)
        if isinstance(value, Color):
            values[name] = value.hex
        elif isinstance(value, bool):
            values[name] = str(value).lower()
        elif isinstance(value, int | float):
            values[name] = short(value, 2)
        elif isinstance(value, str):
            values[name] = value[:_MOST_LETTERS]
    return values


def _inner_frame(fragment: Fragment, matrix: Matrix) -> Matrix:
    """Returns the transform from the frame of a fragment's children onto the piece."""
    return chain(chain(fragment.content.shift, turn_of(fragment.element, fragment.box)), matrix)


def _cells(placed: Sequence[_PlacedFragment]) -> Iterator[tuple[Cell, Matrix]]:
    """Yields each cell of a board, with the transform from its own frame onto the piece."""
    for fragment, matrix in placed:
        inner = _inner_frame(fragment, matrix)
        if isinstance(fragment.element, Cell):
            yield fragment.element, inner
        else:
            yield from _cells([_PlacedFragment(child, inner) for child in fragment.content.children])


def _board_parts(placed: Sequence[_PlacedFragment]) -> Iterator[_PlacedFragment]:
    """Yields the fragments that hold a board's links and places, however deep they lie."""
    for part in placed:
        if isinstance(part.fragment.element, Cells):
            yield part
        else:
            yield from _board_parts(_children([part]))


def _cell(cell: Cell, matrix: Matrix, rows: dict[str, int]) -> View:
    return {"row": rows.get(cell.item, 0), "frame": matrix, "outline": path_data(cell.outline, 2)}


def _children(placed: Sequence[_PlacedFragment]) -> list[_PlacedFragment]:
    """Returns the fragments within those. A carrier is no layer, so its own children stand for it."""
    children = []
    for fragment, matrix in placed:
        inner = _inner_frame(fragment, matrix)
        for child in fragment.content.children:
            placed_child = _PlacedFragment(child, inner)
            if isinstance(child.element, Carrier):
                children += _children([placed_child])
            else:
                children.append(placed_child)
    return children


def _place(fragment: Fragment, matrix: Matrix) -> View:
    """Returns where a fragment lies on the piece, for the page to outline it and to find it under the mouse."""
    box = subject_of(fragment.element, fragment.box)
    is_inked = fragment.content.ink is not None or bool(fragment.faults and not fragment.content.children)
    place = {"box": box, "frame": matrix, "rotate": fragment.element.rotate, "is_inked": is_inked}
    shape = fragment.element
    if isinstance(shape, PathShape | Rect | Ellipse) and (outline := _clicked_outline(shape, fragment.box)):
        place["outline"] = {"data": path_data(outline, 2), "is_filled": bool(shape.fill)}
    return place


def _clicked_outline(shape: PathShape | Rect | Ellipse, box: Box) -> Outline | None:
    """Returns the line that a shape is clicked by, or None if it is clicked anywhere in its box.

    A path or an empty frame inks little of its box, and must not take the clicks on what shows through it.
    """
    if isinstance(shape, PathShape):
        return placed_outline(shape, box) if shape.flip == "none" else None
    if shape.fill or not shape.stroke:
        return None
    return rounded_corners(box, shape.radius) if isinstance(shape, Rect) else ellipse(box)
