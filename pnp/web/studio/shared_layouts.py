"""A layout that several sides are drawn with, and the copy that lets one of them change alone."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Any

from pnp.core.findings import AlreadyReported, Problem
from pnp.core.records import Record
from pnp.editing.layer_edits import is_template, value_at
from pnp.editing.names import free_names, is_free_layout
from pnp.editing.text_file import TextFile
from pnp.editing.yaml_edits import with_value
from pnp.model.game import Item
from pnp.source.stock import STOCK
from pnp.web.deck import Deck
from pnp.web.studio.layers import LayerTree, View

# A side is judged by its first pieces, and by one piece for each layout that it names.
_PIECES_TRIED = 12

# The kinds of layer that name a layout.
_NAMING_KINDS = ("use", "cells", "links")


class _LayoutReference(Record):
    """A layout's file, and the place that names it."""

    file: str
    named_in: str
    path: list[Any]


class _Naming(Record):
    """The path to a layout's name, and what is written there."""

    path: list[Any]
    written: Any


class SharedLayout:
    """The layout file in which one side's layer is written. `layer` is that layer's id."""

    def __init__(self, decks: Iterable[Deck], deck: Deck, item: Item, side: str, layer: str) -> None:
        self._deck = deck
        self._side = side
        self._layer = layer
        self._folder = deck.piece_set.assets.folder
        self._language = deck.piece_set.edition.language
        self._references = self._references_to_layer(item)
        self._files_by_other_side: dict[tuple[Deck, str], set[str]] = {}
        for other, other_side in product(decks, ("face", "back")):
            if (other.component.key, other_side) != (deck.component.key, side):
                self._files_by_other_side[other, other_side] = _files_of(other, other_side)

    @property
    def file(self) -> str:
        return self._references[-1].file if self._references else ""

    def other_users(self) -> list[str]:
        """Names the other sides that would change with this layout."""
        sides = (key for key, files in self._files_by_other_side.items() if self.file in files)
        return [f"the {side} of {deck.component.name}" for deck, side in sides]

    def can_be_copied(self) -> bool:
        """Says whether a copy is safe. It isn't if a template chooses among layouts on the way to this one."""
        first = self._first_shared()
        if not any(is_template(self._naming(reference).written) for reference in self._references[first:]):
            return True
        return all(self._references_to_layer(item) == self._references for _, item in _samples(self._deck, self._side))

    def changed_copy(self, change: Callable[[str], str]) -> dict[str, bytes]:
        """Returns the changed copy, a copy of each shared layout that leads to it, and the file that now names them."""
        files: dict[str, bytes] = {}
        references = self._references[self._first_shared() :]
        for reference in reversed(references):
            name = self._free_name(reference, files)
            source = self._source(reference.file)
            files[f"layouts/{name}.yaml"] = source.encoded(change(source.text))
            change = _change_that_sets(self._naming(reference).path, name)
        source = self._source(references[0].named_in)
        return files | {references[0].named_in.removeprefix(STOCK.label): source.encoded(change(source.text))}

    def _first_shared(self) -> int:
        """Returns the index of the first reference whose file another side uses too."""
        used = {file for files in self._files_by_other_side.values() for file in files}
        return next(index for index, reference in enumerate(self._references) if reference.file in used)

    def _free_name(self, reference: _LayoutReference, taken: Iterable[str]) -> str:
        part = "" if reference is self._references[0] else reference.file.rpartition("/")[2].rpartition(".")[0]
        names = free_names(f"{self._deck.component.key} {self._side} {part}", "layout")
        unused = (name for name in names if f"layouts/{name}.yaml" not in taken)
        return next(name for name in unused if is_free_layout(self._folder, name))

    def _source(self, file: str) -> TextFile:
        folder = STOCK if file.startswith(STOCK.label) else self._folder
        return TextFile(folder.read_bytes(file.removeprefix(STOCK.label)), file)

    def _naming(self, reference: _LayoutReference) -> _Naming:
        """Finds where a reference's layout is named in this language."""
        written = value_at(self._source(reference.named_in).text, reference.path[:-1]).get(reference.path[-1], "")
        if isinstance(written, dict):
            return _Naming([*reference.path, self._language], written.get(self._language, ""))
        return _Naming(reference.path, written)

    def _board_key(self, kind: str) -> list[str]:
        """Returns the keys under which a board names the layout of its `links` or its `cells`."""
        board = self._deck.component.board
        if board and board.grid:
            return ["grid", "face"]
        return ["map", "link_face" if kind == "links" else "face"]

    def _references_to_layer(self, item: Item) -> list[_LayoutReference]:
        """Returns the references from game.yaml down to the layer's file, through each layer that uses a layout."""
        tree = LayerTree(self._deck, item, self._side)
        references = []
        if tree.holder:
            references.append(_LayoutReference(tree.holder["file"], "game.yaml", self._deck.path_to_layout(self._side)))
        for layer in tree.every_layer():
            if not self._layer.startswith(f"{layer['id']}/") or not _names_a_layout(layer):
                continue
            file = layer["holder"]["file"]
            if layer["path"] is None:
                # game.yaml itself names the layouts of a board's places and links.
                path = ["components", self._deck.component.key, *self._board_key(layer["kind"])]
                references = [_LayoutReference(file, "game.yaml", path)]
            else:
                references.append(_LayoutReference(file, layer["file"], [*layer["path"], layer["kind"]]))
        return references


def _change_that_sets(path: list[Any], value: str) -> Callable[[str], str]:
    return lambda text: with_value(text, path, value)


def _names_a_layout(layer: View) -> bool:
    return layer["kind"] in _NAMING_KINDS and layer["holder"] is not None


def _files_of(deck: Deck, side: str) -> set[str]:
    """Returns the layout files that a side is drawn with."""
    files = set()
    finished_layouts = set()
    for name, item in _samples(deck, side):
        if name in finished_layouts:
            continue
        tree = LayerTree(deck, item, side)
        users = [layer for layer in tree.every_layer() if layer["kind"] in _NAMING_KINDS]
        holders = [tree.holder, *(layer["holder"] for layer in users)]
        files |= {holder["file"] for holder in holders if holder}
        if not any(is_template(layer["values"].get(layer["kind"], {}).get("text")) for layer in users):
            finished_layouts.add(name)
    return files


def _samples(deck: Deck, side: str) -> Iterator[tuple[str, Item]]:
    """Yields the pieces by which a side is judged, each after the name of its layout."""
    names = set()
    for number, item in enumerate(deck.pieces.values()):
        try:
            name = deck.piece_set.layout_name(deck.component, item, side)
        except (Problem, AlreadyReported):
            continue
        if number < _PIECES_TRIED or name not in names:
            yield name, item
        names.add(name)
