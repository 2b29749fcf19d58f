"""The objects of a Tabletop Simulator save. Sizes are in mm, and pictures are given by address."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from pnp.core.records import Record
from pnp.graphics.digests import digest_of
from pnp.graphics.geometry import Point, Size

Object = dict[str, Any]
# The simulator's unit, taking a card at scale 1 for a poker card. A tile at scale 1 is two units tall.
_CARD_HEIGHT = 88.9
_UNIT = 29.0
_TOKEN_UNITS = 3.6
# The part of the table that pieces are laid on.
TABLE = Size(44 * _UNIT, 26 * _UNIT)
BOOK = Size(210, 297)
# In the simulator's units: the height of the table's top, and the thickness of a tile.
_TABLE_TOP = 0.96
_THICKNESS = 0.1
_TILE_TYPES = {"rectangle": 0, "hex-flat": 1, "circle": 2}
_CARD_TYPES = {"rounded": 0, "rectangle": 1, "hex-flat": 3, "circle": 4}
# The numbers of sides that the simulator's own dice have.
PLAIN_DICE = (4, 6, 8, 10, 12, 20)
_CUBE_TYPE = 1


class CardSheet(Record):
    """A grid of cards' faces, with a grid of their backs or the one back that all share."""

    key: int
    faces: str
    backs: str
    columns: int
    rows: int
    has_unique_backs: bool
    # "rounded", "rectangle", "hex-flat" or "circle".
    shape: str


class CardCell(NamedTuple):
    """Where a card's picture is. Cells count from 0, row by row."""

    sheet: CardSheet
    cell: int


def _object(kind: str, name: str, scale: float, is_face_up: bool = True, rotation: int = 0) -> Object:
    """`rotation` is how far its picture was turned clockwise. It lies turned back by as much."""
    position = {"posX": 0, "posY": 1, "posZ": 0}
    angles = {"rotX": 0, "rotY": 180 - rotation, "rotZ": 0 if is_face_up else 180}
    scales = {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    return {"Name": kind, "Nickname": name, "Transform": {**position, **angles, **scales}}


def deck(name: str, cards: Sequence[CardCell], height: float, is_face_up: bool, rotation: int) -> Object:
    """Returns a deck with its first card on top, or a lone card."""

    def lying(kind: str, nickname: str) -> Object:
        # A card that is drawn takes nothing from its deck, so each says how it lies.
        state = _object(kind, nickname, height / _CARD_HEIGHT, is_face_up, rotation)
        if rotation:
            state["SidewaysCard"] = True
        return state

    sheets = {}
    contents = []
    # The list starts at the backs' end of the deck.
    for sheet, cell in reversed(cards) if is_face_up else cards:
        its_sheet = {str(sheet.key): _sheet_state(sheet)}
        sheets.update(its_sheet)
        # A card has no name, since hovering over it would give it away.
        contents.append(lying("Card", "") | {"CardID": sheet.key * 100 + cell, "CustomDeck": its_sheet})
    if len(contents) == 1:
        return contents[0] | lying("CardCustom", name)
    return lying("DeckCustom", name) | {
        "DeckIDs": [card["CardID"] for card in contents],
        "CustomDeck": sheets,
        "ContainedObjects": contents,
    }


def _sheet_state(sheet: CardSheet) -> Object:
    return {
        "FaceURL": sheet.faces,
        "BackURL": sheet.backs,
        "NumWidth": sheet.columns,
        "NumHeight": sheet.rows,
        # With the back as the hidden face, the sheet's last cell is a card like any other.
        "BackIsHidden": True,
        "UniqueBack": sheet.has_unique_backs,
        "Type": _CARD_TYPES[sheet.shape],
    }


def has_tile(shape: str) -> bool:
    return shape in _TILE_TYPES


def tile(name: str, face: str, back: str, height: float, shape: str, is_face_up: bool, rotation: int = 0) -> Object:
    form = {"Type": _TILE_TYPES[shape], "Thickness": _THICKNESS, "Stackable": False, "Stretch": True}
    image = {"ImageURL": face, "ImageSecondaryURL": back, "CustomTile": form}
    return _object("Custom_Tile", name, height / 2 / _UNIT, is_face_up, rotation) | {"CustomImage": image}


def token(name: str, shown: str, hidden: str, height: float) -> Object:
    """Returns a piece that is cut from its picture's clear surround. It has one picture, so another side is a state."""

    def state(address: str) -> Object:
        cut_out = {"Thickness": _THICKNESS, "MergeDistancePixels": 5, "Stackable": False}
        image = {"ImageURL": address, "CustomToken": cut_out}
        return _object("Custom_Token", name, height / _TOKEN_UNITS / _UNIT) | {"CustomImage": image}

    return state(shown) if hidden == shown else state(shown) | {"States": {"2": state(hidden)}}


def figurine(name: str, face: str, back: str, width: float) -> Object:
    state = _object("Figurine_Custom", name, width / _UNIT)
    state["Transform"]["scaleY"] = state["Transform"]["scaleX"]
    return state | {"CustomImage": {"ImageURL": face, "ImageSecondaryURL": back}}


def cube(name: str, faces: str) -> Object:
    """Returns a die. Its picture is a grid of 3 × 3, with the faces in the lower two rows."""
    return _object("Custom_Dice", name, 1) | {"CustomImage": {"ImageURL": faces, "CustomDice": {"Type": _CUBE_TYPE}}}


def plain_die(name: str, sides: int) -> Object:
    return _object(f"Die_{sides}", name, 1)


def bag(name: str, contents: list[Object]) -> Object:
    return _object("Bag", name, 1) | {"ContainedObjects": contents}


def book(name: str, address: str) -> Object:
    return _object("Custom_PDF", name, 2) | {
        "CustomPDF": {"PDFUrl": address, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    }


def snap_points(offsets: Sequence[Point], height: float) -> list[Object]:
    """Returns the points of a tile, given from its centre. A tile's own x runs to the left."""
    half = height / 2
    return [{"Position": {"x": round(-x / half, 4), "y": _THICKNESS, "z": round(y / half, 4)}} for x, y in offsets]


def laid(state: Object, center: Point, turn: float, level: int) -> Object:
    """Returns the object at a point, measured from the middle of the table. `level` counts the tiles beneath it."""
    transform = state["Transform"] | {
        "posX": round(center.x / _UNIT, 3),
        "posY": round(_TABLE_TOP + level * _THICKNESS, 3),
        "posZ": round(-center.y / _UNIT, 3),
        "rotY": (state["Transform"]["rotY"] + turn) % 360,
    }
    return state | {"Transform": transform}


def saved_object(title: str, objects: Sequence[Object]) -> bytes:
    for number, state in enumerate(_with_members(objects)):
        state["GUID"] = f"{int(digest_of(title)[:5], 16) + number:06x}"
    return json.dumps({"SaveName": title, "ObjectStates": objects}, ensure_ascii=False, indent=1).encode()


def _with_members(objects: Sequence[Object]) -> Iterator[Object]:
    """Yields each object, and then its contents and its other states."""
    for state in objects:
        yield state
        yield from _with_members([*state.get("ContainedObjects", []), *state.get("States", {}).values()])
