"""A component's `map`: places that lie where their rows say, or along a path, and the links between them."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from typing import Any

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Findings, Place, Problem, suggest
from pnp.core.units import parse_length, short
from pnp.graphics.geometry import Box, Point, Size, outline_box, rectangle
from pnp.graphics.routes import Route, only_route
from pnp.model.board import Board, Link
from pnp.model.game import Item
from pnp.model.keys import as_layout_name, as_text, as_whole, with_keys, wrong
from pnp.model.place_shapes import PlaceShape, bent_link, link_along, overlapping
from pnp.model.shapes import read_outline, read_path, read_size
from pnp.source.folder import Folder
from pnp.source.values import Map, Text, scalar, text

KEYS = ("size", "shape", "face", "links", "link_face", "along")
_EDGE_TOLERANCE_MM = 0.01


def read_map(
    value: Any,
    items: tuple[Item, ...],
    board_size: Size | None,
    read_rows: Callable[[Any], tuple[Item, ...]],
    folder: Folder,
    findings: Findings,
) -> Board:
    """Returns the board, or raises AlreadyReported after reporting each faulty row.

    `read_rows` gives the rows that `links` stands for.
    """
    entry = with_keys(value, "`map`", KEYS, findings, required=("size",))
    if board_size is None:
        raise Problem("bad-value", "a map needs a board of a known size", "Give the component's `size` in mm.")
    shape = _place_shape(entry, folder)
    with findings.listening() as errors:
        _check_each_is_one_place(items, findings)
        links: list[Link] = []
        if "along" in entry:
            route = _route(entry, board_size, folder)
            distances = _spread(route, len(items))
            centers = {item.id: route.point(distance) for item, distance in zip(items, distances, strict=True)}
            links += _links_along(route, items, distances, shape)
        else:
            centers = _stated_centers(items, findings)
        boxes = {place: Box.around(center, shape.size) for place, center in centers.items()}
        _check_places(items, boxes, shape, board_size, entry, findings)
        if "links" in entry and not errors:
            links += _listed_links(read_rows(entry["links"]), centers, shape, board_size, findings)
    if errors:
        raise AlreadyReported
    face = _layout(entry, "face", "parts/space" if "along" in entry else "parts/place")
    link_face = _layout(entry, "link_face", "parts/link")
    link_table = str(entry["links"]) if isinstance(entry.get("links"), str) else ""
    return Board(shape.size, shape.outline, boxes, face, None, tuple(links), link_face, link_table, board_size)


def _place_shape(entry: Map, folder: Folder) -> PlaceShape:
    name = as_text(entry.get("shape", "rectangle"), "a place's `shape`")
    size = read_size(entry["size"], name)
    if size is None:
        raise wrong(entry["size"], "a place's `size`", "a length", "Write it like 18mm.")
    return PlaceShape(name, size, read_outline(name, size, folder) or rectangle(size.box))


def _layout(entry: Map, key: str, stock: str) -> Text:
    """Returns the layout that the key names, or else that stock one."""
    return as_layout_name(entry[key]) if key in entry else text(stock, entry.place)


def _check_each_is_one_place(items: tuple[Item, ...], findings: Findings) -> None:
    for item in items:
        if item.count > 1:
            hint = "Give each place a row of its own, or use `each`."
            findings.add(
                Problem("duplicate-cell", f"the place '{item.id}' has a count of {item.count}", hint, item.place)
            )


def _route(entry: Map, board_size: Size, folder: Folder) -> Route:
    try:
        return only_route(read_path(as_text(entry["along"], "`along`"), board_size, folder))
    except Problem as problem:
        raise problem.at(entry.places["along"]) from None


def _spread(route: Route, count: int) -> list[float]:
    """Returns equal distances along the route, from its start to its end. On a ring the end is the start."""
    gaps = count if route.is_closed else count - 1
    return [route.length * index / max(1, gaps) for index in range(count)]


def _links_along(route: Route, items: tuple[Item, ...], distances: list[float], shape: PlaceShape) -> Iterator[Link]:
    stops = list(zip(items, distances, strict=True))
    if route.is_closed and len(items) > 2:
        stops.append((items[0], route.length))
    for (start, leaves), (end, arrives) in pairwise(stops):
        place = start.place
        fields = {"from": text(start.id, place), "to": text(end.id, place), "length": scalar("1", place)}
        yield Link(start.id, end.id, 1, link_along(route, leaves, arrives, shape), fields, place)


def _stated_centers(items: tuple[Item, ...], findings: Findings) -> dict[str, Point]:
    if items and not {"x", "y"} <= items[0].fields.keys():
        hint = "Give each item an `x` and a `y`: its centre, in mm. Or spread them on a path with `along`."
        raise Problem("missing-key", "a map's items are its places, and these don't say where they lie", hint)
    centers = {}
    for item in items:
        with findings.catching(item.place):
            centers[item.id] = Point(_length(item, "x"), _length(item, "y"))
    return centers


def _length(row: Item, field: str) -> float:
    value = row.fields[field]
    if isinstance(value, int | float):
        return float(value)
    try:
        return parse_length(as_text(value, f"`{field}`"))
    except Problem:
        raise wrong(value, f"`{field}`", "a length", "Write it in mm, as in 42.") from None


def _check_places(
    items: tuple[Item, ...], boxes: dict[str, Box], shape: PlaceShape, board_size: Size, entry: Map, findings: Findings
) -> None:
    lines = {item.id: item.place for item in items}
    is_track = "along" in entry
    board = board_size.box.grown(_EDGE_TOLERANCE_MM)
    for place, box in boxes.items():
        if not box.within(board):
            x, y = box.center
            message = f"the place '{place}' runs off the board: its centre is at {short(x, 1)}, {short(y, 1)}"
            hint = (
                f"Keep each centre at least {short(shape.size.longer / 2, 1)} mm from the edge, or enlarge the board."
            )
            findings.add(Problem("overflow", message, hint, lines[place]))
    for place, covered in overlapping(boxes, shape):
        hint = "Move one of them, or give the places a smaller `size`."
        if is_track:
            hint = "Lengthen the path, ease its bends, or give the places a smaller `size`."
        findings.add(Problem("duplicate-cell", f"the places '{covered}' and '{place}' overlap", hint, lines[place]))
        # On a track that is too short they all do, for one reason.
        if is_track:
            break


def _listed_links(
    rows: tuple[Item, ...], centers: dict[str, Point], shape: PlaceShape, board_size: Size, findings: Findings
) -> Iterator[Link]:
    if rows and not {"from", "to"} <= rows[0].fields.keys():
        hint = "Give the table the columns `from` and `to`, with the ids of places."
        raise Problem("missing-key", "the links don't say which places they join", hint, _header_of(rows[0]))
    for row in rows:
        with findings.catching(row.place):
            start = _place_named(row, "from", centers)
            end = _place_named(row, "to", centers)
            if start == end:
                raise Problem("bad-value", f"this link leads from '{start}' to itself", "Name another place in `to`.")
            length = as_whole(row.fields["length"], "`length`", 1) if row.fields.get("length", "") != "" else 1
            bend = _length(row, "bend") if row.fields.get("bend", "") != "" else 0.0
            if abs(bend) > limits.PIECE_MM:
                raise limits.exceeded("a link's `bend` in mm", limits.PIECE_MM, "Check the unit.")
            path = bent_link(centers[start], centers[end], bend, shape)
            if not outline_box(path).within(board_size.box.grown(_EDGE_TOLERANCE_MM)):
                message = f"the link from '{start}' to '{end}' bends off the board"
                raise Problem(
                    "overflow", message, "Give it a smaller `bend`, or change its sign to bend the other way."
                )
            fields = {**row.fields, "length": scalar(str(length), row.place)}
            yield Link(start, end, length, path, fields, row.place)


def _header_of(row: Item) -> Place:
    return row.entry.header if row.entry and row.entry.header else row.place


def _place_named(row: Item, field: str, centers: dict[str, Point]) -> str:
    name = str(row.fields[field])
    if name not in centers:
        raise Problem("unknown-name", f"`{field}` names '{name}', which is no place of the map", suggest(name, centers))
    return name
