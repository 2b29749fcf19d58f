"""The widgets of a PlayingCards.io room, and the zip that holds them. Lengths are the table's pixels."""

import io
import json
import zipfile
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pnp.graphics.geometry import Box

Widget = dict[str, Any]
TABLE = Box(0, 0, 1600, 1000)
# A holder is this much larger than its cards on each side. Its label is drawn above it, and its button below.
HOLDER_RIM = 4
LABEL_HEIGHT = 40
BUTTON_HEIGHT = 40
# From version 6 a `cardPile` is called `holder`.
_SCHEMA_VERSION = b"3"
_UNIX = 3
_READABLE_FILE = 0o644 << 16


class CardType(NamedTuple):
    """Copies that look alike. `face` and `back` are the names of pictures in the room."""

    # Any player can read it, even on a card that lies face down.
    label: str
    face: str
    back: str
    copies: int


def _widget(kind: str, key: str, box: Box) -> Widget:
    return {"id": key, "type": kind, "x": box.x, "y": box.y}


def _sized(kind: str, key: str, box: Box) -> Widget:
    return _widget(kind, key, box) | {"width": box.width, "height": box.height}


def _address(picture: str) -> str:
    return f"package://userassets/{picture}"


def hand(box: Box) -> Widget:
    return _sized("hand", "hand", box) | {"enabled": True}


def board(key: str, picture: str, box: Box) -> Widget:
    return _sized("board", key, box) | {"boardImage": _address(picture)}


def holder(key: str, label: str, box: Box) -> Widget:
    return _sized("cardPile", key, box) | {"label": label, "hasShuffleButton": True}


def collection(
    key: str,
    card_types: Sequence[CardType],
    places: Sequence[Box],
    parent: str | None,
    is_cards: bool,
    is_face_up: bool,
) -> list[Widget]:
    """Returns a deck and its copies, the first on top. Unlike cards, pieces have no white rectangle behind them."""
    width, height = places[0].size

    def template(side: str) -> Widget:
        picture = {"type": "image", "valueType": "dynamic", "value": side, "x": 0, "y": 0, "w": width, "h": height}
        return {"includeBorder": is_cards, "includeRadius": is_cards, "objects": [picture | {"color": "transparent"}]}

    deck = _widget("cardDeck", key, places[0]) | {
        "parent": parent,
        "collectionType": "cards" if is_cards else "pieces",
        "cardWidth": width,
        "cardHeight": height,
        "enlarge": parent is not None,
        "faceTemplate": template("face"),
        "backTemplate": template("back"),
        "cardTypes": {
            f"type-{number}": {
                "label": card_type.label,
                "face": _address(card_type.face),
                "back": _address(card_type.back),
            }
            for number, card_type in enumerate(card_types, 1)
        },
    }
    if is_face_up:
        # Otherwise it would turn over on leaving a hand.
        deck["onRemoveFromHand"] = None
    kind = "card" if is_cards else "piece"
    copies = []
    for number, (card_type, place) in enumerate(zip(card_types, places, strict=True), 1):
        state = {"deck": key, "cardType": f"type-{number}", "parent": parent, "faceup": is_face_up}
        for copy in range(1, card_type.copies + 1):
            copies.append(_widget(kind, f"{key}-{number}-{copy}", place) | state)
    return [deck, *reversed(copies)]


def room_file(widgets: Sequence[Widget], pictures: Mapping[str, bytes]) -> bytes:
    """Returns the room's zip file. Later widgets lie on earlier ones."""
    stacked = [widget | {"z": z} for z, widget in enumerate(widgets, 1)]
    members = {"widgets.json": json.dumps(stacked).encode(), "schemaVersion": _SCHEMA_VERSION}
    members |= {f"userassets/{name}": data for name, data in pictures.items()}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in members.items():
            # A ZipInfo's date is fixed. Its system is stated, so that the bytes are the same everywhere.
            member = zipfile.ZipInfo(name)
            member.create_system = _UNIX
            member.external_attr = _READABLE_FILE
            archive.writestr(member, data, zipfile.ZIP_STORED if name.endswith(".png") else zipfile.ZIP_DEFLATED)
    return file.getvalue()
