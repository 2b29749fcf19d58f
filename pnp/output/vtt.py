"""The widgets of a VirtualTabletop room, and the zip that holds them. Lengths are the room's pixels."""

import json
import zlib
from collections.abc import Mapping, Sequence
from typing import Any

from pnp.graphics.geometry import Box, Point, Size
from pnp.output.room_zip import room_zip

Widget = dict[str, Any]
# The steps that a button takes, each an operation with its arguments.
Routine = list[dict[str, Any]]
ROOM = Box(0, 0, 1600, 1000)
HAND = "hand"
HOLDER_RIM = 4
HAND_RIM = 8
# The program refuses an asset of this many bytes.
TOO_MANY_BYTES = 10 << 20
# A card's `activeFace`.
BACK = 0
FACE = 1
# A widget lies on all of a lower layer, and the program's own lie from -3 to 1.
CLOTH_LAYER = -7
TABLE_LAYER = -6
BOARD_LAYER = -5
HAND_LAYER = -4
PAD_LAYER = -1
CARD_LAYER = 0
TOKEN_LAYER = 1
PAWN_LAYER = 2
BOOK_LAYER = 5
DARK = "#23302f"
BUTTON_COLOR = "#f4efe2"
_CLOTH = "radial-gradient(ellipse at 50% 45%, #56736d, #34494a)"
_EDGE = "filter: drop-shadow(0 0 0.6px #000a)"
_FILE_VERSION = 16
_ROOMY_SEAT_WIDTH = 90
# Points to snap to repeat at this distance, so only one of them is ever in the room.
_SNAP_PERIOD = 10000
# A piece snaps only in the middle of a place, so that a second can stand beside it.
_SNAP_SHARE = 0.7


class RoomAssets:
    """The room's pictures. The program knows each by its checksum and its length."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self._addresses: dict[str, str] = {}

    def add(self, files_by_look: Mapping[str, bytes]) -> None:
        for look, data in files_by_look.items():
            signed_checksum = int.from_bytes(zlib.crc32(data).to_bytes(4), signed=True)
            name = f"assets/{signed_checksum}_{len(data)}"
            self.files[name] = data
            self._addresses[look] = f"/{name}"

    def address(self, look: str) -> str:
        return self._addresses[look]


def placed(box: Box, turn: float = 0) -> Widget:
    """Returns the properties that put a widget in a box."""
    properties = {name: round(length, 2) for name, length in box._asdict().items()}
    return properties | {"rotation": turn} if turn else properties


def cloth() -> Widget:
    return {"id": "cloth", **placed(ROOM), "layer": CLOTH_LAYER, "movable": False, "css": f"background: {_CLOTH}"}


def fixed_picture(key: str, sides: Sequence[str], box: Box, turn: float, layer: int) -> Widget:
    """Returns a picture that players can neither move nor turn over by a stray click."""
    return {
        "id": key,
        **placed(box, turn),
        "layer": layer,
        "movable": False,
        "clickable": False,
        "faces": [{"image": address} for address in sides],
        "css": "background-size: 100% 100%; filter: drop-shadow(0 2px 4px #0007)",
    }


def label(key: str, text: str, box: Box, css: str, layer: int = HAND_LAYER) -> Widget:
    css = f"display: flex; align-items: center; white-space: nowrap; overflow: hidden; pointer-events: none; {css}"
    return {"id": key, **placed(box), "text": text, "layer": layer, "movable": False, "css": css}


def button(key: str, text: str, box: Box, routine: Routine, font_size: int = 13) -> Widget:
    return {
        "id": key,
        "type": "button",
        **placed(box),
        "text": text,
        "borderRadius": 5,
        "backgroundColor": BUTTON_COLOR,
        "backgroundColorOH": "#ffffff",
        "textColor": DARK,
        "css": f"border: none; font-size: {font_size}px; line-height: 1; overflow: hidden",
        "clickRoutine": routine,
    }


def confirmation(text: str, yes: str, no: str) -> dict[str, Any]:
    """Returns a step that ends its routine unless the player agrees."""
    return {"func": "INPUT", "header": text, "confirmButtonText": yes, "cancelButtonText": no, "fields": []}


def seat(number: int, text: str, box: Box) -> Widget:
    font_size = 16 if box.width >= _ROOMY_SEAT_WIDTH else 10
    return {
        "id": f"seat-{number}",
        "type": "seat",
        **placed(box),
        "index": number,
        "hand": HAND,
        "displayEmpty": text,
        "css": f"box-sizing: border-box; border-width: 4px; font-size: {font_size}px; overflow: hidden",
    }


def hand(box: Box, card_step: float) -> Widget:
    """Returns the holder in which each player sees only their own cards. A card is played as it lies there."""
    return {
        "id": HAND,
        "type": "holder",
        **placed(box),
        "childrenPerOwner": True,
        "dropTarget": [{"type": "card"}, {"fitsHand": True}],
        "onEnter": {"activeFace": FACE, "rotation": 0},
        "dropOffsetX": HAND_RIM,
        "dropOffsetY": HAND_RIM,
        "stackOffsetX": round(card_step),
        "css": "background: #0003; border-color: #fff3",
    }


def holder(key: str, deck_key: str, cards: Box, turn: float, face: int) -> Widget:
    """Returns the place of a deck's pile. A card that is put back turns as the pile lies."""
    return {
        "id": key,
        "type": "holder",
        **placed(cards.grown(HOLDER_RIM), turn),
        "dropTarget": {"deck": deck_key},
        "onEnter": {"activeFace": face, "rotation": 0},
        "css": "background: #0002; border-color: #fff5",
    }


def deck(key: str, card_types: Mapping[str, Widget], size: Size, corner: float, defaults: Widget) -> Widget:
    """Returns what a component's copies share. Each card type has the addresses of a `face` and a `back`."""

    def template(side: str) -> Widget:
        picture = {"type": "image", **placed(size.box), "color": "transparent", "dynamicProperties": {"value": side}}
        css = f"background-size: 100% 100%; border-radius: {corner:.1f}px; {_EDGE}"
        return {"objects": [picture | {"css": css}], "css": "overflow: visible"}

    return {
        "id": key,
        "type": "deck",
        "cardTypes": dict(sorted(card_types.items())),
        "cardDefaults": {"width": round(size.width, 2), "height": round(size.height, 2), **defaults},
        "faceTemplates": [template("back"), template("face")],
    }


def snap_point(place: Box, piece: Size) -> Widget:
    """Returns an entry of a piece's `grid`, which centres it on the place. Its limits are for the piece's corner."""
    reach = Box.around(place.center, place.size.scaled(_SNAP_SHARE)).moved(-piece.width / 2, -piece.height / 2)
    center = place.center
    lengths = {"offsetX": center.x, "offsetY": center.y}
    lengths |= {"minX": reach.x, "maxX": reach.right, "minY": reach.y, "maxY": reach.bottom}
    rounded = {name: round(length, 2) for name, length in lengths.items()}
    return {"x": _SNAP_PERIOD, "y": _SNAP_PERIOD, "alignX": 0.5, "alignY": 0.5, **rounded}


def die(key: str, box: Box, turn: float, faces: Sequence[str] | Sequence[int]) -> Widget:
    """Returns a die that rolls when it is clicked. A face is a picture's address or a number."""
    has_pictures = isinstance(faces[0], str)
    return {
        "id": key,
        "type": "dice",
        **placed(box, turn),
        "layer": PAWN_LAYER,
        "movable": True,
        "faces": [{"image": face} for face in faces] if has_pictures else list(faces),
        "imageScale": 1,
        "pipSymbols": not has_pictures and len(faces) <= 6,
    }


def at(point: Point) -> Widget:
    return {"x": round(point.x, 2), "y": round(point.y, 2)}


def room_file(widgets: Sequence[Widget], info: Mapping[str, str], assets: RoomAssets) -> bytes:
    """Returns the room's zip file. Within a layer, later widgets lie on earlier ones."""
    state: dict[str, Any] = {widget["id"]: widget | {"z": z} for z, widget in enumerate(widgets, 1)}
    state["_meta"] = {"version": _FILE_VERSION, "info": info}
    return room_zip({"0.json": json.dumps(state).encode()}, assets.files)
