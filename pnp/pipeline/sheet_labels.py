"""The strip in a sheet's margin that says what the sheet is and how to print it."""

from collections.abc import Mapping

from pnp.graphics.nodes import Node
from pnp.impose.sheets import LABEL_HEIGHT, SheetPage
from pnp.layout.labels import sheet_label
from pnp.layout.piece_set import PieceSet


def label_for(
    piece_set: PieceSet, page: SheetPage, sheet_count: int, sides: str, names: Mapping[str, str]
) -> Node | None:
    """Draws the page's strip, if it has room for one. `names` has each component's name by its key."""
    if page.label is None:
        return None
    edition = piece_set.edition
    words = piece_set.scope["words"]
    title = edition.title
    if edition.facts["version"]:
        title += ", " + _with_numbers(words["version"], number=edition.facts["version"])
    components = dict.fromkeys(names[placed.side.component] for placed in page.placed)
    sheet_number = _with_numbers(words["sheet"], number=page.sheet, total=sheet_count)
    parts = [title, ", ".join(components), sheet_number]
    tile = page.placed[0].tile if len(page.placed) == 1 else None
    plan = None
    if tile:
        parts.append(_with_numbers(words["tile"], row=tile.row + 1, column=tile.column + 1))
        plan = (tile.column, tile.row, tile.columns, tile.rows)
    if page.is_back:
        parts.append(words["back"])
    parts += [words["actual_size"], words[f"sides_{sides}"]]
    face = piece_set.assets.label_face(edition.language)
    return sheet_label(" · ".join(parts), words["ruler"], face, page.label.size.longer, LABEL_HEIGHT, plan)


def _with_numbers(words: str, **numbers: int | str) -> str:
    """Puts the numbers into the words. str.format would be unsafe, since a game may have written them."""
    for name, number in numbers.items():
        words = words.replace("{" + name + "}", str(number))
    return words
