"""What the panel asks for that is more than one value."""

from pnp.core.units import short
from pnp.editing.layer_edits import box_key, value_at
from pnp.editing.yaml_edits import with_inserted, with_value, without
from pnp.graphics.geometry import Box
from pnp.web.studio import uploads
from pnp.web.studio.actions import Actions, Edit

# In mm, between the copies of a repeated layer.
_GAP = 1


class PanelActions(Actions):
    def repeat_layer(self) -> Edit:
        """Repeats a layer that has a place of its own. It goes into a row there, or its copies would coincide."""
        path = self._asked["path"]
        x, y, width, height = (short(length, 2) for length in Box(*map(float, self._asked["measured"])))

        def change(text: str) -> str:
            layer = dict(value_at(text, path))
            key = box_key(self._asked["kind"])
            if key == "box":
                layer.pop(key, None)
            else:
                layer[key] = "auto"
            layer |= {"width": width, "height": height, "for": str(self._asked["loop"])}
            row = {"box": [x, y, "auto", height], "gap": _GAP, "row": [layer]}
            with_row = with_inserted(text, [*path[:-1], path[-1] + 1], row)
            return without(with_row, path)

        return Edit("Repeat a layer", self._change_layout(change))

    def add_picture(self) -> Edit:
        """Adds a picture to the game, and sets a value of a layer to its name."""
        file = uploads.file_for(str(self._asked["name"]), self._upload, self._shown_deck.piece_set.assets, "art")
        layout = self._change_layout(lambda text: with_value(text, self._asked["path"], file))
        return Edit(f"Add {file}", {file: self._upload, **layout}, file)
