"""The objects of a Tabletop Simulator save. Sizes are in mm, and pictures are given by address."""

import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from pnp.graphics.digests import digest_of
from pnp.graphics.geometry import Size

Object = dict[str, Any]
# The simulator's unit, taking a card at scale 1 for a poker card. A tile at scale 1 is two units tall.
_CARD_HEIGHT = 88.9
_UNIT = 29.0
_TILE_TYPES = {"rectangle": 0, "hex-flat": 1, "circle": 2}
# In the simulator's units: the table's width, the least room that an object gets on it, and the gap between two.
_TABLE_WIDTH = 44
_LEAST_ROOM = 3
_GAP = 1


class CardSheet(NamedTuple):
    """A grid of cards' faces, with a grid of their backs or the one back that all share."""

    key: int
    faces: str
    backs: str
    columns: int
    rows: int
    has_unique_backs: bool


class CardCell(NamedTuple):
    """Where a card's picture is. Cells count from 0, row by row."""

    sheet: CardSheet
    cell: int


class TableObject(NamedTuple):
    """An object, and the room that it takes on the table."""

    state: Object
    size: Size


def _object(kind: str, name: str, scale: float, face_down: bool = False, rotation: int = 0) -> Object:
    position = {"posX": 0, "posY": 1, "posZ": 0}
    angles = {"rotX": 0, "rotY": 180 + rotation, "rotZ": 180 if face_down else 0}
    scales = {"scaleX": round(scale, 4), "scaleY": 1, "scaleZ": round(scale, 4)}
    return {"Name": kind, "Nickname": name, "Transform": {**position, **angles, **scales}}


def deck(name: str, cards: Sequence[CardCell], height: float, is_rounded: bool, is_sideways: bool = False) -> Object:
    """Returns a deck, or a lone card. The pictures of sideways cards are turned clockwise."""

    def lying(kind: str, nickname: str, face_down: bool) -> Object:
        # A card that is drawn takes nothing from its deck, so each says how it lies.
        state = _object(kind, nickname, height / _CARD_HEIGHT, face_down, rotation=-90 if is_sideways else 0)
        if is_sideways:
            state["SidewaysCard"] = True
        return state

    sheets = {}
    contents = []
    for sheet, cell in cards:
        its_sheet = {str(sheet.key): _sheet_state(sheet, is_rounded)}
        sheets.update(its_sheet)
        # A card has no name, since hovering over it would give it away.
        card = lying("Card", "", face_down=True)
        contents.append(card | {"CardID": sheet.key * 100 + cell, "CustomDeck": its_sheet})
    if len(contents) == 1:
        return contents[0] | lying("CardCustom", name, face_down=False)
    return lying("DeckCustom", name, face_down=True) | {
        "DeckIDs": [card["CardID"] for card in contents],
        "CustomDeck": sheets,
        "ContainedObjects": contents,
    }


def _sheet_state(sheet: CardSheet, is_rounded: bool) -> Object:
    return {
        "FaceURL": sheet.faces,
        "BackURL": sheet.backs,
        "NumWidth": sheet.columns,
        "NumHeight": sheet.rows,
        # With the back as the hidden face, the sheet's last cell is a card like any other.
        "BackIsHidden": True,
        "UniqueBack": sheet.has_unique_backs,
        "Type": 0 if is_rounded else 1,
    }


def tile(name: str, face: str, back: str, height: float, shape: str) -> Object:
    """Returns a tile. Any shape but a rectangle, a circle or a flat hex is cut from the picture's clear surround."""
    image = {"ImageURL": face, "ImageSecondaryURL": back}
    if shape in _TILE_TYPES:
        form = {"Type": _TILE_TYPES[shape], "Thickness": 0.1, "Stackable": False, "Stretch": True}
        return _object("Custom_Tile", name, height / 2 / _UNIT) | {"CustomImage": image | {"CustomTile": form}}
    cut_out = {"Thickness": 0.1, "MergeDistancePixels": 5, "Stackable": False}
    return _object("Custom_Token", name, height / 3.6 / _UNIT) | {"CustomImage": image | {"CustomToken": cut_out}}


def figurine(name: str, face: str, back: str, width: float) -> Object:
    state = _object("Figurine_Custom", name, width / _UNIT)
    state["Transform"]["scaleY"] = state["Transform"]["scaleX"]
    return state | {"CustomImage": {"ImageURL": face, "ImageSecondaryURL": back}}


def bag(name: str, contents: list[Object]) -> Object:
    return _object("Bag", name, 1) | {"ContainedObjects": contents}


def book(name: str, address: str) -> Object:
    return _object("Custom_PDF", name, 2) | {
        "CustomPDF": {"PDFUrl": address, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    }


def saved_object(title: str, objects: Sequence[TableObject]) -> bytes:
    """Returns the file, with the objects laid in rows."""
    _lay_in_rows(objects)
    states = [placed.state for placed in objects]
    for index, state in enumerate(states):
        for number, member in enumerate([state, *state.get("ContainedObjects", [])]):
            member["GUID"] = digest_of(f"{index} {number}")[:6]
    return json.dumps({"SaveName": title, "ObjectStates": states}, ensure_ascii=False, indent=1).encode()


def _lay_in_rows(objects: Sequence[TableObject]) -> None:
    left = 0.0
    row_top = 0.0
    row_depth = 0.0
    for state, size in objects:
        width = max(size.width / _UNIT, _LEAST_ROOM) + _GAP
        depth = max(size.height / _UNIT, _LEAST_ROOM) + _GAP
        if left and left + width > _TABLE_WIDTH:
            left = 0
            row_top += row_depth
            row_depth = 0
        state["Transform"]["posX"] = round(left + width / 2 - _TABLE_WIDTH / 2, 2)
        state["Transform"]["posZ"] = round(-row_top - depth / 2, 2)
        left += width
        row_depth = max(row_depth, depth)
