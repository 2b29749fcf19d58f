"""A picture or font that is dropped on a piece."""

import posixpath
from collections.abc import Iterator
from functools import partial
from itertools import count

from pnp.core.findings import UsageError
from pnp.editing import layer_edits, yaml_edits
from pnp.editing.names import free_names
from pnp.elements.pictures import Picture
from pnp.model.game import Item
from pnp.source.font_files import catalogue as font_catalogue
from pnp.source.stock import STOCK
from pnp.web.messages import member_at
from pnp.web.studio import uploads
from pnp.web.studio.actions import Actions, Edit, Files
from pnp.web.studio.layer_actions import new_layer
from pnp.web.studio.layers import LayerTree, View


class DropActions(Actions):
    def drop(self) -> Edit:
        """Adds a font to the game's fonts, or shows a picture on the piece.

        One of several pictures has `for_pieces`: the numbers of the pieces that it is for. No other may show it.
        """
        name = str(self._asked["name"])
        deck = self._deck
        side = self._asked["side"]
        if uploads.is_font(name):
            return self._add_font(uploads.file_for(name, self._upload, deck.piece_set.assets, "fonts"))
        item = self._piece
        file = uploads.file_for(name, self._upload, deck.piece_set.assets, uploads.art_folder(deck, item, side))
        if awaited := uploads.awaited_file(deck, item, side, file, self._is_one_of_several):
            file = awaited
            edits = Files()
        elif replaced := self._file_to_replace(file, item, side):
            file = replaced
            edits = self._kept_as_old(replaced)
        else:
            edits = self._showing(file, item, side)
        label = "Add pictures" if self._is_one_of_several else f"Add {file}"
        return Edit(label, {file: self._upload, **edits}, file)

    @property
    def _is_one_of_several(self) -> bool:
        return "for_pieces" in self._asked

    def _add_font(self, file: str) -> Edit:
        """Adds a font under a name that no other has, since the texts that use that one would change."""
        written = layer_edits.value_at(self._workspace.folder.read_text("game.yaml"), []).get("fonts") or {}
        stock_fonts = font_catalogue()[0]
        taken = {name for name in (*written, *stock_fonts) if written.get(name) != file}
        stem = posixpath.splitext(posixpath.basename(file))[0]
        font = next(name for name in free_names(stem, "font") if name not in taken)
        game = self._change_yaml(lambda text: yaml_edits.with_value(text, ["fonts", font], file), "game.yaml")
        return Edit(f"Add the font {font}", {file: self._upload, **game}, font)

    def _aimed_layer(self, tree: LayerTree, item: Item, side: str) -> View | None:
        """Returns the picture layer under the drop, or else the top one whose file is lacking or the piece's own."""
        images = [layer for layer in tree.every_layer() if layer["kind"] == "image"]
        for layer in images:
            if layer["id"] == self._asked.get("layer"):
                return layer
        for layer in reversed(images):
            shown = _shown_file(layer, tree)
            if shown and (not self._workspace.folder.has(shown) or self._is_own_picture(shown, item, side)):
                return layer
        return None

    def _pieces_showing(self, file: str, side: str) -> Iterator[Item]:
        deck = self._deck
        for piece in deck.pieces.values():
            has_side = side in deck.piece_set.side_names(deck.component, piece)
            if has_side and file in uploads.pictures_on(deck, piece, side):
                yield piece

    def _is_own_picture(self, file: str, item: Item, side: str) -> bool:
        """Says whether this piece has a picture that the others lack."""
        has_others = len(self._deck.pieces) > 1
        return has_others and all(piece is item for piece in self._pieces_showing(file, side))

    def _is_on_every_piece(self, file: str, side: str) -> bool:
        deck = self._deck
        pieces = [piece for piece in deck.pieces.values() if side in deck.piece_set.side_names(deck.component, piece)]
        return len(list(self._pieces_showing(file, side))) == len(pieces)

    def _file_to_replace(self, file: str, item: Item, side: str) -> str | None:
        """Finds the piece's own file of the same format, if no cell can name another, as with `art/{{ id }}.svg`."""
        tree = LayerTree(self._deck, item, side)
        aimed = self._aimed_layer(tree, item, side)
        if aimed is None or not layer_edits.is_template(_image_of(aimed)):
            return None
        shown = _shown_file(aimed, tree)
        is_in_game = not shown.startswith(("..", "/")) and self._workspace.folder.has(shown)
        if not is_in_game or not shown.lower().endswith(posixpath.splitext(file)[1]):
            return None
        if side == "face" and uploads.cell_that_shows(self._deck, item, side, file, _image_of(aimed)):
            return None
        return shown if all(piece is item for piece in self._pieces_showing(shown, side)) else None

    def _kept_as_old(self, file: str) -> Files:
        """Returns a copy of a picture that is about to be replaced, since undo ends when the studio is closed."""
        folder = self._workspace.folder
        data = folder.read_bytes(file)
        if data == self._upload:
            return {}
        stem, suffix = posixpath.splitext(file)
        names = (f"{stem}.old{number}{suffix}" for number in count(1))
        return {next(name for name in names if not folder.has(name)): data}

    def _showing(self, file: str, item: Item, side: str) -> Files:
        """Returns the changes that show a picture: by the layer that was aimed at, else a cell, else a new layer."""
        tree = LayerTree(self._deck, item, side)
        aimed = self._aimed_layer(tree, item, side)
        template = _image_of(aimed) if aimed else ""
        if aimed and not layer_edits.is_template(template) and not self._is_one_of_several:
            return self._with_image(aimed, file)
        has_cells = side == "face" and item is not self._deck.component.whole
        if has_cells:
            return self._showing_by_cell(file, item, tree, aimed)
        if self._is_one_of_several:
            raise UsageError("This side has no picture for each card. Drop one file on it.")
        if aimed and self._is_on_every_piece(_shown_file(aimed, tree), side):
            return self._with_image(aimed, file)
        return self._with_new_layer(tree, file)

    def _showing_by_cell(self, file: str, item: Item, tree: LayerTree, aimed: View | None) -> Files:
        """Returns the changes that show a picture on one item's face, by a column that exists or by a new one."""
        template = _image_of(aimed) if aimed else ""
        is_aimed_at_empty_layer = aimed is not None and not template
        if not is_aimed_at_empty_layer:
            cell = uploads.cell_that_shows(self._deck, item, "face", file, template)
            if cell:
                return self._with_cell(item, cell.field, cell.value)
        if aimed and not (layer_edits.is_template(template) and aimed["file"].startswith(STOCK.label)):
            field = self._new_field("picture")
            return self._with_cell(item, field, file) | self._with_image(aimed, _preferring(field, template))
        reason = self._table.read_only_reason(item)
        if reason and len(self._deck.rows) > 1:
            raise UsageError(f"{reason} For one picture on every card, add a picture layer and drop the file on that.")
        if reason:
            return self._with_new_layer(tree, file)
        field = self._new_field("art")
        return self._with_cell(item, field, file) | self._with_new_layer(tree, _template_of(field))

    def _new_field(self, wanted: str) -> str:
        """Returns the name of a column that holds nothing yet."""
        names = (wanted if number == 1 else f"{wanted}{number}" for number in count(1))
        return next(name for name in names if all(row.fields.get(name, "") == "" for row in self._deck.rows))

    def _with_cell(self, item: Item, field: str, value: str) -> Files:
        table = self._table
        if self._is_one_of_several and field not in item.varied:
            intended_ids = {member_at(self._deck.rows, number).id for number in self._asked["for_pieces"]}
            if not intended_ids.issuperset(sibling.id for sibling in table.siblings(item)):
                raise UsageError(
                    f"The cards at {item.place} are written as one, and share their cells. "
                    "For a picture on each, give a picture layer an `image` such as art/{{ id }}.png."
                )
        return {**table.set_fields([(item, field, value)])}

    def _with_image(self, layer: View, image: str) -> Files:
        path = [*layer["path"], *layer["values"]["image"]["path"]]
        return self._change_layout(lambda text: yaml_edits.with_value(text, path, image), layer["file"], layer["id"])

    def _with_new_layer(self, tree: LayerTree, image: str) -> Files:
        """Shows a picture in a design's empty place for art, or else in a new layer on top."""
        if tree.holder is None:
            raise UsageError("Mend this side's layout first.")
        if unused := next((layer for layer in tree.layers if _leaves_art_empty(layer)), None):
            art = [*unused["path"], "with", "art"]
            change = partial(yaml_edits.with_value, path=art, value=image)
            return self._change_layout(change, unused["file"], unused["id"])
        on_top = [*tree.holder["path"], sum(bool(layer["path"]) for layer in tree.layers)]
        layer = new_layer("image", image)
        return self._change_layout(lambda text: yaml_edits.with_inserted(text, on_top, layer), tree.holder["file"], "")


def _shown_file(layer: View, tree: LayerTree) -> str:
    """Returns the file that a picture layer names on this piece, or "" if it is not drawn there."""
    elements = (fragment.element for fragment in tree.fragments.get(layer["id"], ()))
    return next((element.image for element in elements if isinstance(element, Picture)), "")


def _image_of(layer: View) -> str:
    """Returns a picture layer's `image` as it is written."""
    image: str = layer["values"]["image"]["text"]
    return image


def _preferring(field: str, old_image: str) -> str:
    """Returns an `image` that shows the field's picture, and on cards that have none the old one."""
    if layer_edits.is_template(old_image):
        return "{% if " + field + " %}" + _template_of(field) + "{% else %}" + old_image + "{% endif %}"
    return _template_of(f"{field} or {str(old_image)!r}" if old_image else field)


def _template_of(expression: str) -> str:
    return "{{ " + expression + " }}"


def _leaves_art_empty(layer: View) -> bool:
    """Says whether a layer uses a design, and gives it no picture."""
    given = layer["values"].get("with", {}).get("members", {})
    return bool(layer["kind"] == "use" and "art" in given and given["art"]["text"] == "")
