"""A picture or font that is dropped on a piece."""

import posixpath
from itertools import count

from pnp.core.findings import UsageError
from pnp.editing import layer_edits, yaml_edits
from pnp.editing.new_parts import free_names
from pnp.model.game import Item
from pnp.source.font_files import catalogue as font_catalogue
from pnp.web.studio import uploads
from pnp.web.studio.actions import Actions, Edit, Files
from pnp.web.studio.layer_actions import new_layer
from pnp.web.studio.layers import LayerTree, View


class DropActions(Actions):
    def drop(self) -> Edit:
        """A font joins the game's fonts. A picture is shown on the piece.

        One of several pictures has `for_pieces`: the numbers of the pieces that it is for. No other may show it.
        """
        name = str(self._asked["name"])
        deck = self._deck
        side = self._asked["side"]
        if uploads.is_font(name):
            return self._font(uploads.file_for(name, self._upload, deck.piece_set.assets, "fonts"))
        item = self._piece
        file = uploads.file_for(name, self._upload, deck.piece_set.assets, uploads.art_folder(deck, item, side))
        if awaited := uploads.awaited_file(deck, item, side, file, self._is_one_of_several):
            file = awaited
            edits = Files()
        else:
            edits = self._showing(file, item, side)
        label = "Add pictures" if self._is_one_of_several else f"Add {file}"
        return Edit(label, {file: self._upload, **edits}, file)

    @property
    def _is_one_of_several(self) -> bool:
        return "for_pieces" in self._asked

    def _font(self, file: str) -> Edit:
        """It gets a name that no font has, since texts that use that one would change."""
        written = layer_edits.value_at(self._work.folder.read_text("game.yaml"), []).get("fonts") or {}
        taken = {name for name in (*written, *font_catalogue()[0]) if written.get(name) != file}
        stem = posixpath.splitext(posixpath.basename(file))[0]
        font = next(name for name in free_names(stem, "font") if name not in taken)
        game = self._yaml(lambda text: yaml_edits.with_value(text, ["fonts", font], file), "game.yaml")
        return Edit(f"Add the font {font}", {file: self._upload, **game}, font)

    def _showing(self, file: str, item: Item, side: str) -> Files:
        """By the layer that was aimed at, else by a cell, else by a new layer."""
        deck = self._deck
        tree = LayerTree(deck, item, side)
        images = (one for one in tree.every_layer() if one["kind"] == "image")
        aimed = next((one for one in images if one["id"] == self._asked.get("layer")), None)
        written = aimed["values"]["image"]["text"] if aimed else ""
        is_fixed = not layer_edits.is_template(written)
        if aimed and is_fixed and not self._is_one_of_several:
            return self._with_image(aimed, file)
        has_cell = side == "face" and item is not deck.component.whole
        if self._is_one_of_several and not has_cell:
            raise UsageError("This side has no picture for each card. Drop one file on it.")
        is_empty = aimed is not None and not written
        if has_cell and not is_empty and (cell := uploads.cell_that_shows(deck, item, side, file, written)):
            return self._with_cell(item, *cell)
        if aimed and is_fixed:
            # The cards that get no picture of their own keep the layer's.
            field = self._new_field("picture")
            shown = f"{{{{ {field} or {str(written)!r} }}}}" if written else f"{{{{ {field} }}}}"
            return self._with_cell(item, field, file) | self._with_image(aimed, shown)
        if has_cell and aimed and not aimed["file"].startswith("<"):
            raise UsageError(
                f"This picture is named by {written}, and no cell can make that {file}. "
                "Drop a file of the same format, or change the layer's `image`."
            )
        reason = self._table.read_only_reason(item) if has_cell else ""
        if reason and len(deck.rows) > 1:
            raise UsageError(f"{reason} For one picture on every card, add a picture layer and drop the file on that.")
        if reason or not has_cell:
            return self._with_new_layer(tree, file)
        field = self._new_field("art")
        return self._with_cell(item, field, file) | self._with_new_layer(tree, f"{{{{ {field} }}}}")

    def _new_field(self, wanted: str) -> str:
        """A column that holds nothing yet."""
        names = (wanted if number == 1 else f"{wanted}{number}" for number in count(1))
        return next(name for name in names if all(row.fields.get(name, "") == "" for row in self._deck.rows))

    def _with_cell(self, item: Item, field: str, value: str) -> Files:
        table = self._table
        if self._is_one_of_several and field not in item.varied:
            meant = {self._deck.rows[number].id for number in self._asked["for_pieces"]}
            if not meant.issuperset(one.id for one in table.siblings(item)):
                raise UsageError(
                    f"The cards at {item.place} are written as one, and share their cells. "
                    "For a picture on each, give a picture layer an `image` such as art/{{ id }}.png."
                )
        return {**table.set_fields([(item, field, value)])}

    def _with_image(self, layer: View, shown: str) -> Files:
        path = [*layer["path"], *layer["values"]["image"]["path"]]
        return self._layout(lambda text: yaml_edits.with_value(text, path, shown), layer["file"], layer["id"])

    def _with_new_layer(self, tree: LayerTree, shown: str) -> Files:
        if tree.holder is None:
            raise UsageError("Mend this side's layout first.")
        if unused := next((one for one in tree.layers if _leaves_art_empty(one)), None):
            art = [*unused["path"], "with", "art"]
            return self._layout(lambda text: yaml_edits.with_value(text, art, shown), unused["file"], unused["id"])
        on_top = [*tree.holder["path"], sum(bool(one["path"]) for one in tree.layers)]
        layer = new_layer("image", False, shown)
        return self._layout(lambda text: yaml_edits.with_inserted(text, on_top, layer), tree.holder["file"], "")


def _leaves_art_empty(layer: View) -> bool:
    """Whether it uses a design, and gives that no picture."""
    given = layer["values"].get("with", {}).get("members", {})
    return bool(layer["kind"] == "use" and "art" in given and given["art"]["text"] == "")
