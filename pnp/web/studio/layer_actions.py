"""What the canvas and the list of layers ask for."""

from typing import Any

from pnp.editing import layer_edits, yaml_edits
from pnp.source.stock import stock_data
from pnp.web.studio.actions import Actions, Edit


class LayerActions(Actions):
    def shift(self) -> Edit:
        path = self._asked["path"]
        kind = self._asked["kind"]
        flow = self._asked["flow"]
        shifts, measured = (list(map(float, self._asked[key])) for key in ("shifts", "measured"))

        def change(text: str) -> str:
            if flow:
                return layer_edits.with_size_shifted(text, path, flow, shifts, measured)
            return layer_edits.with_box_shifted(text, path, kind, self._language, shifts, measured)

        return Edit("Resize a layer" if any(shifts[2:]) else "Move a layer", self._layout(change))

    def add_layer(self) -> Edit:
        kind = self._asked["kind"]
        path = self._asked["path"]
        layer = new_layer(kind, bool(self._asked.get("flow")), self._asked.get("content"))
        return Edit(f"Add {kind}", self._layout(lambda text: yaml_edits.with_inserted(text, path, layer)))

    def copy_layer(self) -> Edit:
        return Edit("Duplicate a layer", self._layout(lambda text: yaml_edits.with_copy(text, self._asked["path"])))

    def move_layer(self) -> Edit:
        path = self._asked["path"]
        index = int(self._asked["index"])
        return Edit("Reorder layers", self._layout(lambda text: yaml_edits.with_moved(text, path, index)))

    def toggle_layer(self) -> Edit:
        path = self._asked["path"]
        return Edit("Hide or show a layer", self._layout(lambda text: layer_edits.with_hiding_toggled(text, path)))


def new_layer(kind: str, is_in_stack: bool, content: str | None) -> dict[str, Any]:
    sample = stock_data("studio/layers")[kind]
    layer = dict(sample["layer"]) | ({kind: content} if content else {})
    if not is_in_stack:
        return layer
    return {key: value for key, value in layer.items() if key != "box"} | dict(sample.get("in_stack", {}))
