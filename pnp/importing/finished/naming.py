"""What the names of pictures say: which is a face, whose back is which, and how many copies there are."""

import re
import unicodedata
from collections import defaultdict
from pathlib import PurePosixPath
from typing import NamedTuple

from pnp.core.records import Record, replace
from pnp.importing.finished.cards import refusal, some_of
from pnp.source.stock import stock_data

# The Game Crafter's: imp[face,3], all[back], imp[3].
_TAG = re.compile(
    r"(?P<stem>.*?)\s*\[\s*(?:(?P<side>face|back)\s*(?:,\s*(?P<count>[0-9]{1,6}))?|(?P<only_count>[0-9]{1,6}))\s*\]",
    re.IGNORECASE,
)
# A Cyrillic х looks the same as an x. 3x3 is no count.
_COPIES = re.compile(r"(?P<count>[0-9]{1,6})[x×х][ _-]+(?P<stem>.+)", re.IGNORECASE)
_LAST_WORD = re.compile(r"(?P<stem>.+?)[ _.-]+\(?(?P<word>[^\W\d_]+)\)?")
# MakePlayingCards' files are numbered in order: 001-imp.
_NUMBERED = re.compile(r"([0-9]{3,})-(.+)")


class _PictureName(Record):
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


class NamedCard(Record):
    """A card, with the files of its sides."""

    deck: str
    name: str
    face: str
    back: str
    copies: int


def cards_named(files: list[str], left_out: dict[str, str], notes: list[str]) -> list[NamedCard]:
    """Pairs each face with its back, by the files' names. It adds to `left_out` and `notes`."""
    names = _with_last_words([_read_name(file) for file in sorted(files, key=_natural_order)])
    faces = [name for name in names if name.side != "back"]
    own_backs, shared_backs = _assign_backs(names, faces)
    for backs in shared_backs.values():
        if len(backs) > 1:
            message = f"'{backs[0]}' and '{backs[1]}' could each be the back that the cards share"
            raise refusal("doubtful-back", backs[1], message, "Keep one, or name each as its face is named.")
    cards = []
    for face in faces:
        back = own_backs.get(face.file) or _nearest_shared_back(shared_backs, face)
        cards.append(NamedCard("/".join(face.deck), _title(face), face.file, back, face.copies))

    used_backs = {card.back for card in cards}
    for (back,) in shared_backs.values():
        if back not in used_backs:
            left_out[back] = "is a back that no card needs"
    named_like_backs = [face.file for face in faces if not face.side and _by_last_word(face).side == "back"]
    if named_like_backs:
        subject = some_of(named_like_backs)
        notes.append(f"Took {subject} for a face, as no card has the rest of that name. A shared back is back.*.")
    return cards


class _AssignedBacks(NamedTuple):
    # The back's file, by its face's.
    by_face: dict[str, str]
    # The files that could be a whole deck's back, by the deck's folders.
    by_deck: dict[tuple[str, ...], list[str]]


def _assign_backs(names: list[_PictureName], faces: list[_PictureName]) -> _AssignedBacks:
    """Gives each back to the faces that have its name or its number, or else to its deck."""
    faces_by_key = defaultdict(list)
    faces_by_number = defaultdict(list)
    for face in faces:
        faces_by_key[face.key].append(face)
        if number := _serial_number(face):
            faces_by_number[number].append(face)

    assigned = _AssignedBacks({}, {})
    backs = [name for name in names if name.side == "back"]
    for back in backs:
        owners = faces_by_key[back.key] or faces_by_number[_serial_number(back)]
        for face in owners:
            first_back = assigned.by_face.setdefault(face.file, back.file)
            if first_back != back.file:
                message = f"'{first_back}' and '{back.file}' are both the back of '{face.file}'"
                raise refusal("doubtful-back", back.file, message, "Take one of them out of the folder.")
        if owners:
            continue
        if not _may_be_shared(back, names):
            message = f"'{back.file}' is a back, but no face has its name"
            hint = "Name it as its face is named, or call it back.* if all the cards share it."
            raise refusal("doubtful-back", back.file, message, hint)
        assigned.by_deck.setdefault(back.deck, []).append(back.file)
    return assigned


def _natural_order(file: str) -> tuple[str, str]:
    """Returns a sorting key by which 2 goes before 10, and the number of copies doesn't count."""
    plain = re.sub(r"(?i)(?<![^/])[0-9]+[x×х][ _-]+", "", file).casefold().rpartition(".")[0]
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), plain), file


def _side_named(word: str) -> str:
    """Returns the side that a word such as "front" stands for, or nothing."""
    words = stock_data("pictures")
    return next((side for side in ("face", "back") if word.casefold() in words[f"{side}_words"]), "")


def _is_back_name(stem: str) -> bool:
    return re.sub(r"[ _-]", "", stem.casefold()) in stock_data("pictures")["back_names"]


def _read_name(file: str) -> _PictureName:
    path = PurePosixPath(unicodedata.normalize("NFC", file))
    folders = path.parent.parts
    stem = path.stem.strip()
    count = 1
    side_depth = next((index for index, folder in enumerate(folders) if _side_named(folder)), len(folders))
    side = _side_named(folders[side_depth]) if side_depth < len(folders) else ""
    if tag := _TAG.fullmatch(stem):
        stem = tag["stem"]
        side = (tag["side"] or side).lower()
        count = int(tag["count"] or tag["only_count"] or 1)
    if copies := _COPIES.fullmatch(stem):
        stem = copies["stem"]
        count = int(copies["count"])
    if not side and _is_back_name(stem):
        side = "back"
    return _PictureName(file, folders[:side_depth], folders[side_depth + 1 :], stem, side, count)


def _by_last_word(name: _PictureName) -> _PictureName:
    """Reads imp-back as the back of imp. A name whose side is known, or whose last word is no side, stays as it is."""
    match = _LAST_WORD.fullmatch(name.stem)
    if name.side or not match:
        return name
    side = _side_named(match["word"])
    return replace(name, stem=match["stem"], side=side) if side else name


def _with_last_words(names: list[_PictureName]) -> list[_PictureName]:
    """Returns the names with their last words read as sides, where other names confirm that.

    imp-back is a back only beside imp or imp-face, so that Fall back and Cold front stay cards.
    """
    readings = {name: _by_last_word(name) for name in names}
    back_keys = set()
    face_keys = {name.key for name in names}
    for name, reading in readings.items():
        if reading != name and reading.side == "back":
            back_keys.add(reading.key)
        else:
            face_keys.add(reading.key)
    all_have_sides = all(reading.side for reading in readings.values())

    def is_confirmed(reading: _PictureName) -> bool:
        if reading.side == "back":
            return reading.key in face_keys
        return all_have_sides or reading.key in back_keys

    return [reading if is_confirmed(reading) else name for name, reading in readings.items()]


def _serial_number(name: _PictureName) -> tuple[str, ...]:
    """Returns the folders and the number of a name such as 001-imp, or nothing."""
    match = _NUMBERED.fullmatch(name.stem) if name.side else None
    return (*name.deck, *name.within, match[1]) if match else ()


def _title(face: _PictureName) -> str:
    return face.stem.partition("-")[2] if _serial_number(face) else face.stem


def _may_be_shared(back: _PictureName, names: list[_PictureName]) -> bool:
    """Says whether a back may be the whole deck's: by its name, or as all that a folder of backs holds."""
    if _is_back_name(back.stem) or _title(back).casefold() == "all":
        return True
    folder = PurePosixPath(back.file).parent
    is_alone = sum(PurePosixPath(name.file).parent == folder for name in names) == 1
    return folder.name.casefold() == "back" or (is_alone and folder.name.casefold() != "double_sided")


def _nearest_shared_back(shared: dict[tuple[str, ...], list[str]], face: _PictureName) -> str:
    """Returns the back that the face's folder shares, or else the nearest folder above it."""
    above = (face.deck[:depth] for depth in range(len(face.deck), -1, -1))
    return next((shared[deck][0] for deck in above if deck in shared), "")
