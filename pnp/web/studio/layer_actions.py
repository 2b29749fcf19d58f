"""What the canvas and the list of layers ask for."""

from typing import Any

from pnp.editing import layer_edits, yaml_edits
from pnp.graphics.geometry import Box
from pnp.source.stock import stock_data
from pnp.web.messages import BadRequest
from pnp.web.studio.actions import Actions, Edit


class LayerActions(Actions):
    def shift(self) -> Edit:
        """Moves or resizes a layer. `shifts` are added to its x, y, width and height, which are `measured` now."""
        path = self._asked["path"]
        kind = self._asked["kind"]
        flow = self._asked["flow"]
        shifts = Box(*map(float, self._asked["shifts"]))
        measured = Box(*map(float, self._asked["measured"]))

        def change(text: str) -> str:
            if flow:
                return layer_edits.with_size_shifted(text, path, flow, shifts, measured)
            return layer_edits.with_box_shifted(text, path, kind, self._language, shifts, measured)

        label = "Resize a layer" if shifts.width or shifts.height else "Move a layer"
        return Edit(label, self._change_layout(change))

    def add_layer(self) -> Edit:
        kind = self._asked["kind"]
        path = self._asked["path"]
        layer = new_layer(kind, bool(self._asked.get("flow")), self._asked.get("content"))
        return Edit(f"Add {kind}", self._change_layout(lambda text: yaml_edits.with_inserted(text, path, layer)))

    def copy_layer(self) -> Edit:
        return Edit(
            "Duplicate a layer", self._change_layout(lambda text: yaml_edits.with_copy(text, self._asked["path"]))
        )

    def move_layer(self) -> Edit:
        path = self._asked["path"]
        index = int(self._asked["index"])
        return Edit("Reorder layers", self._change_layout(lambda text: yaml_edits.with_moved(text, path, index)))

    def toggle_layer(self) -> Edit:
        path = self._asked["path"]
        return Edit(
            "Hide or show a layer", self._change_layout(lambda text: layer_edits.with_hiding_toggled(text, path))
        )


def new_layer(kind: str, is_in_stack: bool, content: str | None) -> dict[str, Any]:
    """Returns the sample layer of a kind. In a stack it has no box, since the stack places it."""
    samples = stock_data("studio/layers")
    if kind not in samples:
        raise BadRequest(f"there is no layer '{kind}'")
    layer = dict(samples[kind]["layer"])
    if content:
        layer[kind] = content
    if is_in_stack:
        layer.pop("box", None)
        layer.update(samples[kind].get("in_stack", {}))
    return layer
