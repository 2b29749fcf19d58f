"""What the canvas and the list of layers ask for. An action on several layers gets them as `parts`, bottom first."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from pnp.core.findings import UsageError
from pnp.core.records import replace
from pnp.core.units import short
from pnp.editing import layer_edits, layer_moves, yaml_edits
from pnp.editing.layer_moves import LayoutText, Placement, WrittenLayer, after, kind_of, placed
from pnp.editing.saving import NewFiles
from pnp.graphics.geometry import Box, Point, Size
from pnp.source.stock import stock_data
from pnp.web.messages import BadRequest
from pnp.web.studio.actions import Actions, Edit
from pnp.web.studio.decisions import decided

Part = Mapping[str, Any]
Paths = list[list[Any]]
# The samples suit a card whose shorter side is this long, in mm.
_SAMPLE_SIDE = 63.5
_KEYS_OF_A_PLATE = ("fill", "stroke", "stroke_width", "dash", "radius", "shadow", "rotate", "opacity", "if")


class LayerActions(Actions):
    @property
    def _parts(self) -> Sequence[Part]:
        """The layers that the request is about. A request about one has its keys at the top."""
        parts: Sequence[Part] = self._asked.get("parts", [self._asked])
        return parts

    def _rearranged(self, label: str, change: Callable[[LayoutText, Paths], Paths]) -> Edit:
        """Returns the edit that `change` makes in the request's layout.

        `change` is given the parts' paths, and returns the paths of the layers that the page then selects.
        """
        chosen: Paths = []

        def changed(text: str) -> str:
            layout = LayoutText(text)
            chosen[:] = change(layout, [layout.follow(part["path"]) for part in self._parts])
            return layout.text

        files = self._change_layout(changed)
        return Edit(label, files, json.dumps(chosen))

    def shift(self) -> Edit:
        """Moves, resizes or turns layers. `shifts` are added to x, y, width and height, which are `measured` now."""

        def change(layout: LayoutText, paths: Paths) -> Paths:
            # From the top, so that parts which leave one stack keep their order.
            pairs = reversed(list(zip(self._parts, paths, strict=True)))
            return [self._shift_part(layout, part, path) for part, path in pairs][::-1]

        shifts = Box(*self._parts[0]["shifts"])
        verb = "Resize" if shifts.width or shifts.height else "Move"
        if self._parts[0].get("turn"):
            verb = "Turn"
        return self._rearranged(self._label(verb), change)

    def _shift_part(self, layout: LayoutText, part: Part, path: list[Any]) -> list[Any]:
        """Moves, resizes or turns one layer, and returns its path afterwards."""
        shifts = Box(*map(float, part["shifts"]))
        measured = Box(*map(float, part["measured"]))
        layer = layout.layer(path)
        if "placement" in part:
            # It leaves its stack, and lies right above the outermost layer that it leaves.
            new_path = layout.insert(after(path[: part["depth"]]), placed(layer, _placement(part)))
            _keep_room(layout, part, path)
            layout.remove(path)
            return new_path
        if not part["flow"] and layer_moves.is_boxless(layer) and any(shifts.origin) and not any(shifts.size):
            group_path = layout.insert(after(path), layer_moves.in_group(layer, shifts.origin))
            layout.remove(path)
            return group_path

        if part.get("turn"):
            layout.text = layer_edits.with_turned(layout.text, path, float(part["turn"]))
        if part["flow"]:
            layout.text = layer_edits.with_size_shifted(layout.text, path, part["flow"], shifts, measured)
        elif any(shifts):
            kind = part["kind"]
            layout.text = layer_edits.with_box_shifted(layout.text, path, kind, self._language, shifts, measured)
        return path

    def _label(self, verb: str) -> str:
        count = len(self._parts)
        return f"{verb} a layer" if count == 1 else f"{verb} {count} layers"

    def add_layer(self) -> Edit:
        """Adds a sample layer that suits the piece's `size`. `settings` take the place of the sample's."""
        kind = self._asked["kind"]
        content = self._asked.get("content")
        layer = {kind: content} if kind == "piece" else new_layer(kind, content)
        if "size" in self._asked:
            layer = _for_size(layer, Size(*map(float, self._asked["size"])))
        layer |= self._asked.get("settings", {})
        return self._rearranged(f"Add {kind}", lambda layout, _: [layout.insert(self._asked["path"], layer)])

    def copy_layer(self) -> Edit:
        return self._rearranged(self._label("Duplicate"), lambda layout, paths: list(map(layout.repeat, paths)))

    def delete_layers(self) -> Edit:
        def change(layout: LayoutText, paths: Paths) -> Paths:
            for path in paths:
                layout.remove(path)
            return []

        return self._rearranged(self._label("Delete"), change)

    def move_layer(self) -> Edit:
        """Moves each layer to its `index` in its own list, one after another."""

        def change(layout: LayoutText, paths: Paths) -> Paths:
            for part, path in zip(self._parts, paths, strict=True):
                layout.text = yaml_edits.with_moved(layout.text, path, int(part["index"]))
            return [[*path[:-1], part["index"]] for part, path in zip(self._parts, paths, strict=True)]

        return self._rearranged("Reorder layers", change)

    def move_into(self) -> Edit:
        """Moves layers to the place `to` in another list. If that is a stack's, the stack places them."""

        def change(layout: LayoutText, paths: Paths) -> Paths:
            layers = self._placed_layers(layout, paths)
            if self._asked.get("into_stack"):
                boxes = [_placement(part).measured for part in self._parts]
                layers = list(map(layer_moves.in_stack, layers, boxes))
            return _replace(layout, paths, self._asked["to"], layers)

        return self._rearranged(self._label("Move"), change)

    def group_layers(self) -> Edit:
        def change(layout: LayoutText, paths: Paths) -> Paths:
            box = [short(float(side), 2) for side in self._asked["box"]]
            group = {"box": box, "group": self._placed_layers(layout, paths)}
            place = layout.follow(self._asked["to"])
            for part, path in zip(self._parts, paths, strict=True):
                _keep_room(layout, part, path)
            return _replace(layout, paths, list(place), [group])

        return self._rearranged(self._label("Group"), change)

    def ungroup_layer(self) -> Edit:
        """Puts the parts in the place of the layer that holds them. A stack's fill and stroke become a rectangle."""

        def change(layout: LayoutText, paths: Paths) -> Paths:
            holder = layout.layer(self._asked["path"])
            layers = self._placed_layers(layout, paths)
            if "fill" in holder or "stroke" in holder:
                paint = {key: holder[key] for key in _KEYS_OF_A_PLATE if key in holder}
                layers.insert(0, {"rect": [short(float(side), 2) for side in self._asked["box"]], **paint})
            return _replace(layout, [layout.follow(self._asked["path"])], after(self._asked["path"]), layers)

        return self._rearranged("Ungroup", change)

    def paste_layers(self) -> Edit:
        """Adds the `copied` layers, after those of the `known_names` of their old layout that they need."""
        layers = []
        for copied in self._asked["copied"]:
            layers.append(placed(copied["layer"], _placement(copied)) if "placement" in copied else copied["layer"])
        names = layer_moves.names_needed(layers, self._asked["known_names"], self._asked["present_names"])

        def change(layout: LayoutText, _: Paths) -> Paths:
            paths = _replace(layout, [], self._asked["path"], layers)
            if names:
                layout.insert(self._asked["path"], {"let": names})
            return paths

        tables = self._with_missing_columns(self._asked.get("needed_cells", {}))
        edit = self._rearranged("Paste", change)
        if tables.keys() & edit.files.keys():
            raise UsageError("Add the columns to the table first, and then paste.")
        return replace(edit, files={**edit.files, **tables})

    def _with_missing_columns(self, cells: Mapping[str, str]) -> NewFiles:
        """Adds the columns that pasted layers read and the table lacks. Each row gets the copied card's value."""
        deck = self._shown_deck
        present = deck.rows[0].fields if deck.rows else {}
        missing = [field for field in cells if field not in present]
        if not missing:
            return {}
        lack = f"What you copied needs {' and '.join(f'“{field}”' for field in missing)} from its table"
        if deck.component.key not in self._live.decks(self._language):
            raise UsageError(f"{lack}, and there is no table here.")
        question = f"{lack}. {deck.component.name} has no such column."
        decided(self._asked, "columns", question, {"add": "Add what is missing, and paste"})
        return self._table.set_fields([(row, field, cells[field]) for row in deck.rows for field in missing])

    def _placed_layers(self, layout: LayoutText, paths: Paths) -> list[WrittenLayer]:
        return [placed(layout.layer(path), _placement(part)) for part, path in zip(self._parts, paths, strict=True)]

    def toggle_layer(self) -> Edit:
        def change(layout: LayoutText, paths: Paths) -> Paths:
            for path in paths:
                layout.text = layer_edits.with_hiding_toggled(layout.text, path)
            return paths

        return self._rearranged(self._label("Hide or show"), change)


def _placement(part: Part) -> Placement:
    """Reads the `placement` that the page sends with a part."""
    sent = part["placement"]
    measured = Box(*map(float, sent["measured"]))
    room = Size(*map(float, sent["room"]))
    offset = Point(*map(float, sent["offset"]))
    turn = float(sent["turn"])
    return Placement(measured, room, offset, turn, str(sent["flow"]), sent["holders"], bool(sent["is_alone"]))


def _keep_room(layout: LayoutText, part: Part, path: list[Any]) -> None:
    """Puts a space beside a part that is about to leave its stack."""
    space = layer_moves.space_for(layout.layer(path), _placement(part))
    if space:
        layout.insert(after(path), space)


def _replace(layout: LayoutText, old_paths: Paths, place: list[Any], layers: Sequence[WrittenLayer]) -> Paths:
    """Inserts layers one after another at a place, removes the old ones, and returns the new ones' paths."""
    paths = [layout.insert(place, layer) for layer in reversed(layers)]
    for path in old_paths:
        layout.remove(path)
    return paths[::-1]


def new_layer(kind: str, content: str | None = None) -> dict[str, Any]:
    """Returns the sample layer of a kind."""
    samples = stock_data("studio/layers")
    if kind not in samples:
        raise BadRequest(f"there is no layer '{kind}'")
    layer = dict(samples[kind])
    if content:
        layer[kind] = content
    return layer


def _for_size(layer: WrittenLayer, piece: Size) -> WrittenLayer:
    """Returns a sample layer in the middle of a piece, and smaller or larger if the piece is far from a card."""
    key = layer_edits.box_key(kind_of(layer))
    if key not in layer:
        return layer
    scale = piece.shorter / _SAMPLE_SIDE
    if scale >= 0.9:
        # On a large piece, the sample grows half as fast, and in whole steps.
        scale = max(1, round(scale / 2))
    size = Box(*map(float, layer[key])).size.scaled(scale)
    if "size" in layer and scale < 1:
        # Type can't shrink as far as the piece does.
        size = Size(piece.width * 0.8, max(size.height, piece.height / 3))
    box = [short(side, 1) for side in Box.around(piece.box.center, size)]
    type_sizes = {name: short(max(5, float(layer[name]) * scale), 0) for name in ("size", "min_size") if name in layer}
    return layer | {key: box} | type_sizes
