"""Writes vector art as bytes for the cache on disk, and reads it back. The bytes hold only numbers and text."""

import marshal
from functools import lru_cache
from typing import Any

from pnp.art.art import Art
from pnp.graphics.color import Color
from pnp.graphics.geometry import Box
from pnp.graphics.nodes import Gradient, Group, Node, Path, Stroke

# A node as tuples. A group's children are indexes into a list of these, so that a node used twice is stored once.
Record = tuple[Any, ...]


class _HasPixels(Exception):
    """The art holds something other than paths and groups."""


def packed(art: Art) -> bytes | None:
    """Returns the art as bytes, or None if any part of it is pixels."""
    if art.redraw:
        return None
    packer = _ArtPacker()
    try:
        packer.add(art.node)
    except _HasPixels:
        return None
    return marshal.dumps((art.width, art.height, art.finest_repeat, art.hides_nothing, packer.records))


def unpacked(data: bytes) -> Art:
    width, height, finest_repeat, hides_nothing, records = marshal.loads(data)
    nodes: list[Any] = []
    for kind, *fields in records:
        nodes.append(_path(*fields) if kind == "path" else _group(nodes, *fields))
    return Art(width, height, nodes[-1], finest_repeat=finest_repeat, hides_nothing=hides_nothing)


class _ArtPacker:
    def __init__(self) -> None:
        self.records: list[Record] = []
        self._indexes: dict[Node, int] = {}

    def add(self, node: Node) -> int:
        """Adds the node after all that it holds, and returns its index."""
        if node not in self._indexes:
            self.records.append(self._record(node))
            self._indexes[node] = len(self.records) - 1
        return self._indexes[node]

    def _record(self, node: Node) -> Record:
        if isinstance(node, Path):
            stroke = (tuple(node.stroke.color), *node.stroke[1:]) if node.stroke else None
            box = tuple(node.control_box) if node.outline else ()
            return "path", node.outline, _fill_record(node.fill), stroke, node.even_odd, node.key, box
        if not isinstance(node, Group):
            raise _HasPixels
        children = [self.add(child) for child in node.children]
        mask = self.add(node.mask) if node.mask else None
        return "group", children, mask, node.transform, node.clip, node.opacity, node.shared, node.blend, node.isolated


def _fill_record(fill: Color | Gradient | None) -> Record | None:
    if fill is None:
        return None
    if isinstance(fill, Color):
        return "color", tuple(fill)
    return "gradient", fill.coordinates, [(offset, tuple(color)) for offset, color in fill.stops], fill.transform


@lru_cache(maxsize=4096)
def _color(record: Record) -> Color:
    return Color(*record)


def _fill(kind: str, *fields: Any) -> Color | Gradient:
    if kind == "color":
        return _color(*fields)
    coordinates, stops, transform = fields
    return Gradient(coordinates, tuple([(offset, _color(color)) for offset, color in stops]), transform)


def _path(outline: Any, fill: Record | None, stroke: Record | None, even_odd: bool, key: str, box: Record) -> Path:
    line = Stroke(_color(stroke[0]), *stroke[1:]) if stroke else None
    path = Path(outline, _fill(*fill) if fill else None, line, even_odd)
    if box:
        path.remember(key, Box(*box))
    return path


def _group(nodes: list[Node], children: list[int], mask: int | None, *fields: Any) -> Group:
    transform, clip, opacity, shared, blend, isolated = fields
    mask_node = None if mask is None else nodes[mask]
    return Group(
        tuple([nodes[index] for index in children]), transform, clip, opacity, shared, mask_node, blend, isolated
    )
