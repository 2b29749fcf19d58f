"""Which card each of several dropped pictures is for."""

import posixpath
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from pnp.web.deck import Deck
from pnp.web.studio import uploads

_NUMBERING = re.compile(r"^\d+[\W_]+")


def share_out(deck: Deck, side: str, first: int, names: Sequence[str]) -> dict[str, Any]:
    """For each file, the numbers of its pieces, or why it has none.

    Pictures go to the cards that they are named after. If none is, they go to the piece `first` and the next ones.
    """
    pictures = [index for index, name in enumerate(names) if not uploads.is_font(name)]
    plan: list[dict[str, Any]] = [{"pieces": [first], "why_not": ""} for _ in names]
    if len(pictures) < 2:
        return {"is_several": False, "files": plan}
    pictures.sort(key=lambda index: _natural_order(names[index]))
    known = _pieces_by_name(deck, side)
    named = {index: _named_after(names[index], known) for index in pictures}
    taken: set[int] = set()
    for piece, index in enumerate(pictures, first):
        if any(named.values()):
            pieces = [one for one in named[index] if one not in taken]
            why_not = (
                "Another file is for the same card." if named[index] else "No card has that name. Drop it on its card."
            )
        else:
            pieces = [piece] if piece < len(deck.pieces) else []
            why_not = "There are no more cards. Add rows first."
        taken.update(pieces)
        plan[index] = {"pieces": pieces, "why_not": "" if pieces else why_not}
    return {"is_several": True, "files": plan}


def _pieces_by_name(deck: Deck, side: str) -> dict[str, list[int]]:
    """A name is looked for among the titles first, then the ids, and then the pictures that only one card shows."""
    by_title: dict[str, list[int]] = {}
    by_id: dict[str, list[int]] = {}
    by_picture: dict[str, list[int]] = {}
    for number, item in enumerate(deck.pieces.values()):
        written = item.entry.fields if item.entry else {}
        titles: set[str] = set()
        for field in (name for name in item.fields if name.lower() in ("title", "name")):
            translations = written[field].values() if isinstance(written.get(field), dict) else ()
            titles |= {_plain(str(title)) for title in (item.fields[field], *translations)}
        for title in titles:
            by_title.setdefault(title, []).append(number)
        by_id.setdefault(_plain(item.id), []).append(number)
        for picture in {_plain(_stem(file)) for file in uploads.pictures_on(deck, item, side)}:
            by_picture.setdefault(picture, []).append(number)
    own_pictures = {name: pieces for name, pieces in by_picture.items() if len(pieces) == 1}
    return {name: pieces for name, pieces in (own_pictures | by_id | by_title).items() if name}


def _named_after(file: str, known: dict[str, list[int]]) -> list[int]:
    stem = _stem(file)
    return known.get(_plain(stem)) or known.get(_plain(_NUMBERING.sub("", stem)), [])


def _stem(file: str) -> str:
    return posixpath.splitext(posixpath.basename(file))[0]


def _plain(name: str) -> str:
    """Without case, spaces and punctuation. Files from a Mac have their accents as separate characters."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))


def _natural_order(name: str) -> list[tuple[int, str]]:
    """Puts 2.png before 10.png."""
    return [(len(part), part) if part.isdecimal() else (0, part) for part in re.split(r"(\d+)", name.casefold())]
