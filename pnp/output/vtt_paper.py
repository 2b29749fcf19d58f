"""What is written on and read in a VirtualTabletop room: the sheets of pads, and books."""

from collections.abc import Mapping, Sequence

from pnp.graphics.geometry import Box, Point, Size
from pnp.output import vtt

# The bar above a sheet has its buttons, and is what it is dragged by.
BAR = Size(244, 26)
_TOOL = Size(47, 20)
_TOOL_FONT_SIZE = 11
_ZOOM_WIDTH = 18
_TOOL_GAP = 3
# A canvas has this many dots each way at most.
_MOST_DOTS = 500
_PIXELS_PER_DOT = 1.5
# The numbers of a canvas's colours.
_ERASER = 0
_PEN = 1
_INKS = ["transparent", "#1b3a8c"]
_PRESSED = "#f0b63f"
_MOST_ZOOM = 3
_BOOK_MARGIN = 6
_BOOK_BUTTON = Size(52, 52)
_BOOK_FONT_SIZE = 28


def sheet(key: str, picture: str, box: Box, turn: float, fits_hand: bool, words: Mapping[str, str]) -> list[vtt.Widget]:
    """Returns a sheet with a clear canvas over it, and the bar with its tools.

    A sheet that is too large for a hand can be hidden and enlarged instead.
    """
    canvas_key = f"{key}-canvas"
    paper = {"id": key, **vtt.placed(box, turn), "image": picture, "layer": vtt.PAD_LAYER, "clickable": False}
    paper |= {"css": "background-size: 100% 100%", "fitsHand": fits_hand}
    canvas = {"id": canvas_key, "type": "canvas", **vtt.placed(box.size.box), "movable": False, "css": "border: none"}
    canvas |= {"colorMap": _INKS, "resolution": min(_MOST_DOTS, round(box.size.longer / _PIXELS_PER_DOT, -1))}
    bar_box = Box(0, -BAR.height, max(BAR.width, box.width), BAR.height)
    bar = {"id": f"{key}-bar", **vtt.placed(bar_box), "movable": False, "layer": vtt.PAD_LAYER - 1}
    bar["css"] = f"background: {vtt.DARK}; border-radius: 6px 6px 0 0; cursor: move"
    on_canvas = {"func": "CANVAS", "collection": [canvas_key]}
    are_you_sure = vtt.confirmation(words["room_wipe_question"], words["room_yes"], words["room_no"])
    routines: dict[str, vtt.Routine] = {
        "pen": [on_canvas | {"mode": "set", "value": _PEN}],
        "eraser": [on_canvas | {"mode": "set", "value": _ERASER}],
        "wipe": [are_you_sure, on_canvas | {"mode": "reset"}],
    }
    if not fits_hand:
        routines["hide"] = _hiding(key)
    parts = [canvas, bar]
    for number, (tool, routine) in enumerate(routines.items()):
        place = Box(_TOOL_GAP + number * (_TOOL.width + _TOOL_GAP), bar_box.y + _TOOL_GAP, *_TOOL)
        parts.append(vtt.button(f"{key}-{tool}", words[f"room_{tool}"], place, routine, _TOOL_FONT_SIZE))
    if not fits_hand:
        place = Box(place.right + _TOOL_GAP, place.y, _ZOOM_WIDTH, _TOOL.height)
        parts.append(vtt.button(f"{key}-zoom", "+", place, _zooming(key, box, turn)))
    return [paper, *(part | {"parent": key} for part in parts)]


def _setting(key: str, properties: vtt.Widget) -> vtt.Routine:
    return [
        {"func": "SET", "collection": [key], "property": name, "value": value} for name, value in properties.items()
    ]


def _hiding(key: str) -> vtt.Routine:
    """Returns the steps that hide a sheet from all but whoever presses the button, or show it again."""
    is_hidden = {"func": "IF", "condition": f"${{PROPERTY owner OF {key}}}"}
    show = [*_setting(key, {"owner": None}), *_setting(f"{key}-hide", {"backgroundColor": vtt.BUTTON_COLOR})]
    hide = [*_setting(key, {"owner": "${playerName}"}), *_setting(f"{key}-hide", {"backgroundColor": _PRESSED})]
    return [is_hidden | {"thenRoutine": show, "elseRoutine": hide}]


def _zooming(key: str, box: Box, turn: float) -> vtt.Routine:
    """Returns the steps that enlarge a sheet in the middle of the room, or put it back where it first lay."""
    scale = min(vtt.ROOM.width / box.width, vtt.ROOM.height / (box.height + 2 * BAR.height), _MOST_ZOOM)
    middle = Box.around(vtt.ROOM.center, box.size)
    large = {**vtt.at(middle.origin), "scale": round(scale, 2), "rotation": 0, "layer": vtt.BOOK_LAYER - 1}
    small = {**vtt.at(box.origin), "scale": 1, "rotation": turn, "layer": vtt.PAD_LAYER}
    is_small = {"func": "IF", "operand1": f"${{PROPERTY layer OF {key}}}", "operand2": vtt.PAD_LAYER}
    return [is_small | {"thenRoutine": _setting(key, large), "elseRoutine": _setting(key, small)}]


def page_box(page: Size) -> Box:
    """Returns where a book's page is shown: as large as the room allows, with its buttons to the right."""
    room = vtt.ROOM.grown(-_BOOK_MARGIN)
    width = room.width - 2 * (_BOOK_BUTTON.width + _BOOK_MARGIN)
    return Box.around(room.center, page.scaled(min(width / page.width, room.height / page.height)))


def book(key: str, name: str, pages: Sequence[str], page: Size, opener: Box) -> list[vtt.Widget]:
    """Returns a hidden book, and a button that gives whoever presses it a copy that nobody else sees."""
    box = page_box(page)
    hidden = {"id": key, **vtt.placed(box), "display": False, "layer": vtt.BOOK_LAYER}
    hidden["faces"] = [{"image": address} for address in pages]
    hidden["css"] = "background-size: 100% 100%; box-shadow: 0 0 40px 10px #0009"
    this_copy = {"func": "SELECT", "property": "id", "value": "${PROPERTY parent}"}
    routines: dict[str, vtt.Routine] = {
        "×": [this_copy, {"func": "DELETE"}],
        "›": [this_copy, {"func": "FLIP", "faceCycle": "forward"}],
        "‹": [this_copy, {"func": "FLIP", "faceCycle": "backward"}],
    }
    widgets = [hidden]
    for number, (sign, routine) in enumerate(routines.items()):
        corner = Point(box.width + _BOOK_MARGIN, number * (_BOOK_BUTTON.height + _BOOK_MARGIN))
        control = vtt.button(f"{key}-control-{number}", sign, Box(*corner, *_BOOK_BUTTON), routine, _BOOK_FONT_SIZE)
        widgets.append(control | {"parent": key})
    for_reader = {"display": True, "owner": "${playerName}"}
    open_it = [{"func": "CLONE", "source": [key], "recursive": True, "properties": for_reader}]
    return [*widgets, vtt.button(f"{key}-open", name, opener, open_it, font_size=16)]
