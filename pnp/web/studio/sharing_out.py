"""Which card each of several dropped pictures is for."""

import posixpath
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from pnp.model.game import Item
from pnp.web.deck import Deck
from pnp.web.studio import uploads

_NUMBERING = re.compile(r"^\d+[\W_]+")


def share_out(deck: Deck, side: str, first: int, names: Sequence[str]) -> dict[str, Any]:
    """Returns for each file the numbers of its pieces, or why it has none.

    Pictures go to the cards that they are named after. If none is, they go to the piece `first` and the next ones.
    """
    pictures = [index for index, name in enumerate(names) if not uploads.is_font(name)]
    plan: list[dict[str, Any]] = [{"pieces": [first], "why_not": ""} for _ in names]
    if len(pictures) < 2:
        return {"is_several": False, "files": plan}
    pictures.sort(key=lambda index: _natural_order(names[index]))
    pieces_by_name = _pieces_by_name(deck, side)
    named = {index: _named_after(names[index], pieces_by_name) for index in pictures}
    taken: set[int] = set()
    for piece, index in enumerate(pictures, first):
        if any(named.values()):
            pieces = [number for number in named[index] if number not in taken]
            why_not = "No card has that name. Drop it on its card."
            if named[index]:
                why_not = "Another file is for the same card."
        else:
            pieces = [piece] if piece < len(deck.pieces) else []
            why_not = "There are no more cards. Add rows first."
        taken.update(pieces)
        plan[index] = {"pieces": pieces, "why_not": "" if pieces else why_not}
    return {"is_several": True, "files": plan}


def _pieces_by_name(deck: Deck, side: str) -> dict[str, list[int]]:
    """Returns the pieces that each name stands for.

    A title counts first, then an id, and then a picture that only one card shows.
    """
    by_title: dict[str, list[int]] = {}
    by_id: dict[str, list[int]] = {}
    by_picture: dict[str, list[int]] = {}
    for number, item in enumerate(deck.pieces.values()):
        for title in _titles(item):
            by_title.setdefault(title, []).append(number)
        by_id.setdefault(_simplified(item.id), []).append(number)
        for picture in {_simplified(_stem(file)) for file in uploads.pictures_on(deck, item, side)}:
            by_picture.setdefault(picture, []).append(number)
    own_pictures = {name: pieces for name, pieces in by_picture.items() if len(pieces) == 1}
    return {name: pieces for name, pieces in (own_pictures | by_id | by_title).items() if name}


def _titles(item: Item) -> set[str]:
    """Returns an item's titles in every language, simplified."""
    written = item.entry.fields if item.entry else {}
    titles = []
    for field, value in item.fields.items():
        if field.lower() in ("title", "name"):
            titles.append(value)
            if isinstance(written.get(field), dict):
                titles.extend(written[field].values())
    return {_simplified(str(title)) for title in titles}


def _named_after(file: str, pieces_by_name: dict[str, list[int]]) -> list[int]:
    """Returns the pieces that a file is named after, with or without a number before its name."""
    stem = _stem(file)
    return pieces_by_name.get(_simplified(stem)) or pieces_by_name.get(_simplified(_NUMBERING.sub("", stem)), [])


def _stem(file: str) -> str:
    return posixpath.splitext(posixpath.basename(file))[0]


def _simplified(name: str) -> str:
    """Drops a name's case, spaces and punctuation, and joins the accents that a Mac's file names keep apart."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def _natural_order(name: str) -> list[tuple[int, str]]:
    """Returns a sorting key that puts 2.png before 10.png."""
    return [(len(part), part) if part.isdecimal() else (0, part) for part in re.split(r"(\d+)", name.casefold())]
