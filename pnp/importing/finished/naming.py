"""What the names of pictures say: which is a face, whose back is which, and how many copies there are."""

import re
import unicodedata
from collections import defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple

from pnp.importing.finished.cards import refusal, some_of
from pnp.source.stock import stock_data

# The Game Crafter's: imp[face,3], all[back], imp[3].
_TAG = re.compile(r"(.*?)\s*\[\s*(?:(face|back)\s*(?:,\s*([0-9]{1,6}))?|([0-9]{1,6}))\s*\]", re.IGNORECASE)
# A Cyrillic х looks the same as an x. 3x3 is no count.
_COPIES = re.compile(r"([0-9]{1,6})[x×х][ _-]+(.+)", re.IGNORECASE)
_LAST_WORD = re.compile(r"(.+?)[ _.-]+\(?([^\W\d_]+)\)?")
# MakePlayingCards' files are numbered in order: 001-imp.
_NUMBERED = re.compile(r"([0-9]{3,})-(.+)")


class _Name(NamedTuple):
    file: str
    # The folders above one such as fronts/, and those below it.
    deck: tuple[str, ...]
    within: tuple[str, ...]
    stem: str
    # `face`, `back`, or empty where neither a folder nor a tag says.
    side: str
    copies: int

    @property
    def key(self) -> tuple[str, ...]:
        return (*self.deck, *self.within, self.stem.casefold())


class Named(NamedTuple):
    """A card, with the files of its sides."""

    deck: str
    name: str
    face: str
    back: str
    copies: int


def cards_named(files: list[str], left_out: dict[str, str], notes: list[str]) -> list[Named]:
    names = _with_last_words([_read(file) for file in sorted(files, key=_natural)])
    faces = [name for name in names if name.side != "back"]
    own: dict[str, str] = {}
    shared: dict[tuple[str, ...], list[str]] = defaultdict(list)
    by_key = defaultdict(list)
    by_number = defaultdict(list)
    for face in faces:
        by_key[face.key].append(face)
        by_number[_number(face)].append(face)
    for back in (name for name in names if name.side == "back"):
        owners = by_key.get(back.key) or (by_number.get(_number(back), []) if _number(back) else [])
        for face in owners:
            if own.setdefault(face.file, back.file) != back.file:
                message = f"'{own[face.file]}' and '{back.file}' are both the back of '{face.file}'"
                raise refusal("doubtful-back", back.file, message, "Take one of them out of the folder.")
        if not owners and _may_be_shared(back, names):
            shared[back.deck].append(back.file)
        elif not owners:
            message = f"'{back.file}' is a back, but no face has its name"
            hint = "Name it as its face is named, or call it back.* if all the cards share it."
            raise refusal("doubtful-back", back.file, message, hint)
    for first, second, *_ in (backs for backs in shared.values() if len(backs) > 1):
        message = f"'{first}' and '{second}' could each be the back that the cards share"
        raise refusal("doubtful-back", second, message, "Keep one, or name each as its face is named.")
    cards = [
        Named("/".join(face.deck), _title(face), face.file, own.get(face.file) or _nearest(shared, face), face.copies)
        for face in faces
    ]
    used = {card.back for card in cards}
    left_out |= {backs[0]: "is a back that no card needs" for backs in shared.values() if backs[0] not in used}
    if odd := [face.file for face in faces if _last_word(face)[1] == "back"]:
        notes.append(f"Took {some_of(odd)} for a face, as no card has the rest of that name. A shared back is back.*.")
    return cards


def _natural(file: str) -> tuple[str, str]:
    """2 goes before 10, and the copies don't count."""
    plain = re.sub(r"(?i)(?<![^/])[0-9]+[x×х][ _-]+", "", file).casefold().rpartition(".")[0]
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), plain), file


def _side_named(word: str) -> str:
    words = stock_data("pictures")
    return next((side for side in ("face", "back") if word.casefold() in words[f"{side}_words"]), "")


def _is_back_name(stem: str) -> bool:
    return re.sub(r"[ _-]", "", stem.casefold()) in stock_data("pictures")["back_names"]


def _read(file: str) -> _Name:
    path = PurePosixPath(unicodedata.normalize("NFC", file))
    folders = path.parent.parts
    stem = path.stem.strip()
    count = 1
    at = next((index for index, folder in enumerate(folders) if _side_named(folder)), len(folders))
    side = _side_named(folders[at]) if folders[at:] else ""
    if tag := _TAG.fullmatch(stem):
        stem = tag[1]
        side = (tag[2] or side).lower()
        count = int(tag[3] or tag[4] or 1)
    if copies := _COPIES.fullmatch(stem):
        stem = copies[2]
        count = int(copies[1])
    if not side and _is_back_name(stem):
        side = "back"
    return _Name(file, folders[:at], folders[at + 1 :], stem, side, count)


def _last_word(name: _Name) -> tuple[_Name, str]:
    match = None if name.side else _LAST_WORD.fullmatch(name.stem)
    side = _side_named(match[2]) if match else ""
    return (name._replace(stem=match[1], side=side), side) if match and side else (name, "")


def _with_last_words(names: list[_Name]) -> list[_Name]:
    """imp-back is a back only beside imp or imp-face, so that Fall back and Cold front stay cards."""
    split = [_last_word(name) for name in names]
    faces = {name.key for name, side in split if side != "back"} | {name.key for name in names}
    backs = {name.key for name, side in split if side == "back"}
    all_say_face = all(side or name.side for name, side in split)
    return [
        short if (short.key in faces if side == "back" else all_say_face or short.key in backs) else name
        for name, (short, side) in zip(names, split, strict=True)
    ]


def _number(name: _Name) -> tuple[str, ...]:
    match = _NUMBERED.fullmatch(name.stem) if name.side else None
    return (*name.deck, *name.within, match[1]) if match else ()


def _title(face: _Name) -> str:
    return face.stem.partition("-")[2] if _number(face) else face.stem


def _may_be_shared(back: _Name, names: list[_Name]) -> bool:
    """By its name, or as what a folder of backs holds alone."""
    if _is_back_name(back.stem) or _title(back).casefold() == "all":
        return True
    folder = PurePosixPath(back.file).parent
    is_alone = sum(PurePosixPath(name.file).parent == folder for name in names) == 1
    return folder.name.casefold() == "back" or (is_alone and folder.name.casefold() != "double_sided")


def _nearest(shared: dict[tuple[str, ...], list[str]], face: _Name) -> str:
    above = (face.deck[:depth] for depth in range(len(face.deck), -1, -1))
    return next((shared[deck][0] for deck in above if deck in shared), "")
