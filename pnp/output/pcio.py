"""The widgets of a PlayingCards.io room, and the zip that holds them. Lengths are the table's pixels."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from pnp.graphics.geometry import Box, Size
from pnp.output.room_zip import room_zip

Widget = dict[str, Any]
TABLE = Box(0, 0, 1600, 1000)
# A holder is this much larger than its cards on each side. Its label is drawn above it, and its button below.
HOLDER_RIM = 4
LABEL_HEIGHT = 40
BUTTON_HEIGHT = 40
# The sizes that the site gives its own die and its spinner.
DIE = Size(50, 50)
SPINNER = Size(110, 110)
_DIE_SIDES = 6
_TITLE_SIZE = 24
# From version 6 a `cardPile` is called `holder`.
_SCHEMA_VERSION = b"3"


class CardType(NamedTuple):
    """Copies that look alike. `face` and `back` are the looks of pictures in the room."""

    face: str
    back: str

    @property
    def key(self) -> str:
        return f"{self.face}-{self.back}"


def _widget(kind: str, key: str, box: Box, turn: float = 0) -> Widget:
    widget = {"id": key, "type": kind, "x": round(box.x), "y": round(box.y)}
    return widget | {"r": turn} if turn else widget


def _pixels(length: float) -> int:
    return max(1, round(length))


def _sized(kind: str, key: str, box: Box, turn: float = 0) -> Widget:
    return _widget(kind, key, box, turn) | {"width": _pixels(box.width), "height": _pixels(box.height)}


def _address(look: str) -> str:
    return f"package://userassets/{look}.png"


def title(text: str, box: Box) -> Widget:
    style = {"textSize": _TITLE_SIZE, "bold": True, "textAlign": "left"}
    return _sized("labelText", "title", box) | {"labelContent": text} | style


def hand(box: Box) -> Widget:
    return _sized("hand", "hand", box) | {"enabled": True}


def board(key: str, look: str, box: Box, turn: float = 0) -> Widget:
    return _sized("board", key, box, turn) | {"boardImage": _address(look)}


def holder(key: str, label: str, box: Box, turn: float, deck_key: str, has_button: bool) -> Widget:
    """Returns a holder that takes the cards of one deck. Its button recalls the deck, if that belongs to it."""
    settings = {"label": label, "hasShuffleButton": has_button, "allowedDecks": [deck_key]}
    return _sized("cardPile", key, box, turn) | settings


def plain_die_size(sides: int) -> Size:
    return DIE if sides == _DIE_SIDES else SPINNER


def plain_die(key: str, sides: int, box: Box) -> Widget:
    """Returns a die with pips, or a spinner if it hasn't six sides."""
    if sides == _DIE_SIDES:
        return _widget("dice", key, box)
    return _widget("spinner", key, box) | {"options": list(range(1, sides + 1))}


def deck(key: str, label: str, card_types: Sequence[CardType], box: Box, is_cards: bool) -> Widget:
    """Returns what a component's copies share. Unlike cards, pieces have no white rectangle behind them."""
    width = _pixels(box.width)
    height = _pixels(box.height)

    def template(side: str) -> Widget:
        picture = {"type": "image", "valueType": "dynamic", "value": side, "x": 0, "y": 0, "w": width, "h": height}
        return {"includeBorder": is_cards, "includeRadius": is_cards, "objects": [picture | {"color": "transparent"}]}

    return _widget("cardDeck", key, box) | {
        "parent": None,
        "collectionType": "cards" if is_cards else "pieces",
        "cardWidth": width,
        "cardHeight": height,
        "enlarge": is_cards,
        # Otherwise a card would turn face down as it is played.
        "onRemoveFromHand": None,
        "faceTemplate": template("face"),
        "backTemplate": template("back"),
        # Any player can read a label, even on a card that lies face down, so all have the same.
        "cardTypes": {
            card_type.key: {"label": label, "face": _address(card_type.face), "back": _address(card_type.back)}
            for card_type in sorted(set(card_types))
        },
    }


def card(
    key: str, its_deck: Widget, card_type: CardType, box: Box, turn: float, parent: str | None, is_face_up: bool
) -> Widget:
    kind = "card" if its_deck["collectionType"] == "cards" else "piece"
    state = {"deck": its_deck["id"], "cardType": card_type.key, "parent": parent, "faceup": is_face_up}
    return _widget(kind, key, box, turn) | state


def room_file(boards: Sequence[Widget], others: Sequence[Widget], pictures: Mapping[str, bytes]) -> bytes:
    """Returns the room's zip file. Later widgets lie on earlier ones, and `pictures` are given by look."""
    # Among boards, the lowest `z` is on top.
    stacked = [widget | {"z": z} for z, widget in enumerate([*reversed(boards), *others], 1)]
    texts = {"widgets.json": json.dumps(stacked).encode(), "schemaVersion": _SCHEMA_VERSION}
    return room_zip(texts, {f"userassets/{look}.png": data for look, data in pictures.items()})
