"""Real pieces as they lie on the table, for rulebooks and diagrams."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from pnp.core.findings import AlreadyReported, Problem, suggest
from pnp.graphics.changing import fitted
from pnp.graphics.color import BLACK, GREY, WHITE
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, Matrix, polygon, polyline, rectangle
from pnp.graphics.nodes import Group, Node, Path, Stroke
from pnp.model.game import Component, Edition, Item

# A rectangle is shown with corners of this share of its shorter side, up to this many mm.
_CORNER_SHARE = 0.04
_LARGEST_CORNER = 2.5
_CUBE_FACES = 6
# How much the top, left and right of a cube are darkened.
_SHADES = (0.0, 0.08, 0.22)
# The share of a blank die's side that a sticker covers.
_STICKER_SHARE = 0.86


def find_piece(
    edition: Edition, key: str, item: Any, side: str, has_back: Callable[[Component, Item], bool]
) -> tuple[Component, Item]:
    """Finds a piece to show. `item` is an id, a row from `rows()`, or None for the first that has the side."""
    component = find_component(edition, key)
    if not component.face and not component.is_printed:
        raise Problem("bad-value", f"'{key}' has no picture", "Give the component a `size` and a `face`.")
    if side not in ("face", "back") or (side == "back" and component.back is None):
        raise Problem("bad-value", f"'{key}' has no {side}", "A side is `face`, or `back` if the component has one.")
    wanted_id = None
    if item is not None:
        wanted_id = str(item.get("id") if isinstance(item, dict) else item)
    by_id = {candidate.id: candidate for candidate in (*component.designs, *component.items)}
    if means_whole_die(component, item):
        wanted_id = None
    matching = [candidate for candidate in by_id.values() if wanted_id in (None, candidate.id)]
    for candidate in matching:
        if side == "face" or has_back(component, candidate):
            return component, candidate

    if key in edition.broken:
        # It may be among the rows that could not be read.
        raise AlreadyReported
    if not matching:
        raise Problem("unknown-name", f"'{key}' has no item '{wanted_id}'", suggest(str(wanted_id), by_id))
    subject = f"'{key}'" if wanted_id is None else f"'{wanted_id}' of '{key}'"
    hint = "Its `back` is empty or `none`. Show its face, or another item."
    raise Problem("bad-value", f"{subject} has no back", hint)


def means_whole_die(component: Component, item: Any) -> bool:
    """Says whether a picture of that item is one of the die, and not of one of its faces."""
    if not component.die:
        return False
    return item is None or (item == component.whole.id and all(face.id != item for face in component.items))


def find_component(edition: Edition, key: str) -> Component:
    if key in edition.components:
        return edition.components[key]
    if key in edition.broken:
        raise AlreadyReported
    raise Problem("unknown-name", f"there is no component '{key}'", suggest(key, edition.components))


def on_table(drawing: Drawing) -> Group:
    """Draws the piece as it lies on the table: trimmed, on white, with a line round it."""
    side = drawing.size.shorter
    edge = drawing.shape or rectangle(drawing.box, min(side * _CORNER_SHARE, _LARGEST_CORNER))
    line = Stroke(GREY, max(0.3, side / 250))
    return Group((Path(edge, WHITE), Group((drawing.root,), clip=edge), Path(edge, None, line)), shared=True)


def die_picture(component: Component, draw_face: Callable[[Item], Drawing]) -> Drawing:
    """Draws a die. One with six faces is a cube that shows three, as unlike as they can be. Another is one face."""
    faces = [draw_face(item) for item in component.items for _ in range(item.count)]
    if len(faces) != _CUBE_FACES:
        return Drawing(*faces[0].size, Group((on_table(faces[0]),)))
    unlike = list({face.look: face for face in faces}.values())
    return _cube([*unlike, *faces][: len(_SHADES)], _STICKER_SHARE if component.die == "stickers" else 1)


def _cube(faces: Sequence[Drawing], share_covered: float) -> Drawing:
    """Draws a cube from above a corner, with the faces on its top, its left and its right."""
    edge = faces[0].size.longer
    square = Box(0, 0, edge, edge)
    covered = square.grown(-edge * (1 - share_covered) / 2)
    slope = math.sqrt(3) / 2
    middle = edge * slope
    sides: tuple[Matrix, ...] = (
        (slope, 0.5, -slope, 0.5, middle, 0),
        (slope, 0.5, 0, 1, 0, edge / 2),
        (slope, -0.5, 0, 1, middle, edge),
    )
    nodes: list[Node] = []
    for face, matrix, shade in zip(faces, sides, _SHADES, strict=True):
        art = fitted(Group((face.root,), clip=face.die), face.width, face.height, covered)
        shadow = Group((Path(rectangle(square), BLACK),), opacity=shade)
        nodes.append(Group((Path(rectangle(square), WHITE), art, shadow), matrix))
    upper_left = (0, edge / 2)
    upper_right = (2 * middle, edge / 2)
    nearest = (middle, edge)
    lowest = (middle, 2 * edge)
    rim = polygon([(middle, 0), upper_right, (2 * middle, 1.5 * edge), lowest, (0, 1.5 * edge), upper_left])
    near_edges = polyline([upper_left, nearest, upper_right]) + polyline([nearest, lowest])
    line = Stroke(GREY, edge / 60, join="round")
    nodes.append(Path(near_edges, None, line._replace(color=WHITE) if share_covered == 1 else line))
    nodes.append(Path(rim, None, line))
    return Drawing(2 * middle, 2 * edge, Group(tuple(nodes)))
