"""A picture or font that was dropped on the page: where its file goes, and what comes to show it."""

import posixpath
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pnp.art.art import Surroundings
from pnp.art.reading import read_art
from pnp.assets.assets import Assets
from pnp.core.findings import UsageError
from pnp.core.font_formats import FONT_SUFFIXES, unpacked_font
from pnp.core.picture_formats import PICTURE_SUFFIXES
from pnp.core.records import Record
from pnp.editing.names import free_names
from pnp.elements.pictures import Picture
from pnp.importing.designs import is_named_as
from pnp.layout.fragment import Fragment
from pnp.model.game import Item
from pnp.source.folder import Folder
from pnp.source.values import text
from pnp.web.deck import Deck

_FONT_SIGNATURES = (b"\0\1\0\0", b"OTTO", b"true", b"ttcf")


class CellValue(Record):
    field: str
    value: str


def is_font(name: str) -> bool:
    return name.lower().endswith(FONT_SUFFIXES)


def file_for(name: str, data: bytes, assets: Assets, beside: str) -> str:
    """Returns a free name in the folder `beside`, or that of a file with the same bytes.

    It raises if the upload can't be read.
    """
    stem, suffix = posixpath.splitext(posixpath.basename(name.replace("\\", "/")).lower())
    if is_font(name):
        if not unpacked_font(data, name).startswith(_FONT_SIGNATURES):
            raise UsageError(f"'{name}' is not a font that can be read. Drop a TTF, OTF or WOFF file.")
    elif suffix in PICTURE_SUFFIXES:
        with TemporaryDirectory() as scratch:
            scratch_name = next(free_names(stem, "picture")) + suffix
            Path(scratch, scratch_name).write_bytes(data)
            read_art(Folder(Path(scratch)), scratch_name, Surroundings(fonts=lambda: assets.fonts.for_art))
    else:
        raise UsageError(f"'{name}' is neither a picture nor a font. Drop a PNG, JPEG, WebP, SVG, PDF or TTF file.")
    names = (posixpath.join(beside, free + suffix) for free in free_names(stem, "picture"))
    return next(file for file in names if not assets.folder.has(file) or assets.folder.read_bytes(file) == data)


def art_folder(deck: Deck, item: Item, side: str) -> str:
    """Returns the folder of the piece's present picture, since a template may name it, and else art/."""
    shown = [name for name in pictures_on(deck, item, side) if name]
    folder = posixpath.dirname(shown[-1]) if shown else "art"
    return "art" if folder.startswith(("..", "/")) else folder


def cell_that_shows(deck: Deck, item: Item, side: str, file: str, template: str) -> CellValue | None:
    """Finds a field and a value with which the piece would draw the file. The template's fields are tried first."""
    expressions = " ".join(re.findall(r"\{\{.*?\}\}", template))
    in_template = re.findall(r"\w+", expressions)
    fields = {*item.fields, "art"} - {"id", "count"}
    name = posixpath.basename(file)
    stem = posixpath.splitext(name)[0]
    for field in sorted(fields, key=lambda field: (field not in in_template, not is_named_as(field, "art"), field)):
        if not _may_replace(deck, item, field):
            continue
        for value in (file, name, stem):
            changed_item = item.with_field(field, text(value, item.place))
            if file in pictures_on(deck, changed_item, side):
                return CellValue(field, value)
    return None


def _may_replace(deck: Deck, item: Item, field: str) -> bool:
    """Says whether a cell only names a picture. A title, a number, or a suit that rows share means more than that."""
    if is_named_as(field, "art"):
        return True
    value = str(item.fields[field])
    if not value or value.lower().endswith(PICTURE_SUFFIXES):
        return True
    is_shared = sum(str(row.fields[field]) == value for row in deck.rows) > 1
    return not (is_shared or value.isdigit() or field.lower() in ("title", "name"))


def awaited_file(deck: Deck, item: Item, side: str, file: str, must_be_own: bool) -> str | None:
    """Finds a picture of the same format that the piece names and the game lacks, as with `art/{{ id }}.png`."""
    suffix = posixpath.splitext(file)[1]
    folder = deck.piece_set.assets.folder
    named = (name for name in pictures_on(deck, item, side) if not name.startswith(("..", "/")))
    lacking = [name for name in named if name.lower().endswith(suffix) and not folder.has(name)]
    if lacking and must_be_own:
        neighbours = [other for other in list(deck.pieces.values())[:2] if other is not item]
        lacking = [name for name in lacking if all(name not in pictures_on(deck, other, side) for other in neighbours)]
    lacking.sort(key=lambda name: posixpath.basename(name).lower() != posixpath.basename(file))
    return next(iter(lacking), None)


def pictures_on(deck: Deck, item: Item, side: str) -> list[str]:
    """Returns the files of the pictures on one side of a piece, bottom first."""

    def within(fragments: tuple[Fragment, ...]) -> Iterator[str]:
        for fragment in fragments:
            if isinstance(fragment.element, Picture):
                yield fragment.element.image
            yield from within(fragment.content.children)

    return list(within(deck.piece_set.laid_out(deck.component, item, side).fragments))
