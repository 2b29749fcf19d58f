"""An element is a layer with its values worked out for one item. These are the keys that every kind has."""

import re
from collections.abc import Mapping
from typing import Any, ClassVar, NamedTuple, Self

from pnp.core.findings import Place, Problem, suggest
from pnp.core.records import Record, replace
from pnp.core.units import parse_length
from pnp.elements import values
from pnp.elements.layer import Layer
from pnp.elements.values import Definitions, Length, OneOf, Parser, StatedBox
from pnp.graphics.color import Color
from pnp.graphics.geometry import Outline, Point, outline_box
from pnp.graphics.nodes import BLEND_MODES
from pnp.model.expressions import Scope, printed
from pnp.model.keys import as_list, wrong
from pnp.model.templates import Template

MASK_SHAPES = ("circle", "hex", "hex-flat")
_SHADOW_HINT = 'Write {offset: [0.4, 0.4], blur: 0.8, color: "#00000088"}.'
_WIDEST_BLUR = 50


class Key(Record):
    """A key of a layer: how its value is read, and the attribute of the element that gets it."""

    parse: Parser
    default: Any
    name: str
    attribute: str = ""


def key(parse: Parser, default: Any = None, name: str = "") -> Any:
    """Declares a key as an attribute of an element. `name` is for a key that Python reserves."""
    return Key(parse, default, name)


class Keyed:
    """Gathers the keys that a class declares. Dataclasses would add 30 ms to every start, and are slower to make."""

    keys: ClassVar[Mapping[str, Key]] = {}

    def __init_subclass__(cls) -> None:
        keys: dict[str, Key] = {}
        for base in reversed(cls.__bases__):
            keys.update(getattr(base, "keys", {}))
        for attribute, declared in list(vars(cls).items()):
            if isinstance(declared, Key):
                keys[declared.name or attribute] = replace(declared, attribute=attribute)
                setattr(cls, attribute, declared.default)
        cls.keys = keys

    def __init__(self, fields: dict[str, Any]) -> None:
        """Attributes that `fields` leaves out keep their defaults."""
        self.__dict__ = fields


class Shadow(NamedTuple):
    offset: Point
    blur: float
    color: Color


def _shadow(value: Any, name: str, definitions: Definitions) -> Shadow | None:
    if value in ("none", ""):
        return None
    parts = values.with_parts(value, name, Shadow._fields, _SHADOW_HINT)
    lengths = as_list(parts.get("offset", 0))
    if len(lengths) not in (1, 2):
        raise wrong(parts["offset"], "`offset`", "two lengths", _SHADOW_HINT)
    blur = values.distance(parts.get("blur", 0), "blur", definitions)
    if blur > _WIDEST_BLUR:
        raise wrong(parts["blur"], "`blur`", f"at most {_WIDEST_BLUR} mm", _SHADOW_HINT)
    color = values.color(parts.get("color", "black"), "color", definitions)
    if color is None:
        return None
    # One length stands for both.
    offset = Point(parse_length(printed(lengths[0])), parse_length(printed(lengths[-1])))
    return Shadow(offset, blur, color)


def _mask(value: Any, name: str, definitions: Definitions) -> str | Outline | None:
    """Reads a mask: a shape's name, a file's name, or an outline."""
    typed = values.words(value, name, definitions)
    if typed in ("", "none"):
        return None
    is_file = re.search(r"\.[A-Za-z]{2,4}(#.+)?$", typed)
    if typed in MASK_SHAPES or is_file:
        return typed
    if not re.match(r"[Mm][\s\d.,-]", typed):
        hint = suggest(typed, MASK_SHAPES, "Give a shape, SVG path data or a picture's file.")
        raise Problem("bad-value", f"'{typed}' is not a mask", hint)
    outline = values.path_data(typed, name, definitions)
    if outline_box(outline).is_empty:
        raise Problem("bad-value", "the mask's outline encloses nothing", "Draw it as a closed path.")
    return outline


class Element(Keyed):
    """A layer with its values worked out for one item. Items with the same values share it."""

    layer: Layer
    # The values of the names that the layer reads, by which a mistake is traced to the item's own line.
    scope: Scope
    children: tuple["Element", ...] = ()

    rotate: float = key(values.Number(), 0.0)
    opacity: float = key(values.share, 1.0)
    flip: str = key(OneOf(("x", "y", "none")), "none")
    mask: str | Outline | None = key(_mask)
    shadow: Shadow | None = key(_shadow)
    blend: str = key(OneOf(BLEND_MODES), "normal")

    width: Length | None = key(values.side)
    height: Length | None = key(values.side)
    min_width: Length | None = key(values.side)
    min_height: Length | None = key(values.side)
    max_width: Length | None = key(values.side)
    max_height: Length | None = key(values.side)
    grow: float = key(values.Number(least=0), 0.0)

    @classmethod
    def made(cls, fields: dict[str, Any], definitions: Definitions) -> Self:
        """Makes an element of the fields that the layer gives. A kind may fill in more, or check them."""
        return cls(fields)

    @property
    def place(self) -> Place:
        return self.layer.place

    @property
    def area(self) -> StatedBox | None:
        """Its own box, if it has one."""
        return None

    @property
    def flows(self) -> bool:
        """Whether a stack places it."""
        return self.area is None

    @property
    def flowing_children(self) -> list["Element"]:
        return [child for child in self.children if child.flows]

    def origin(self, name: str, containing: str = "") -> Place:
        return origin(self.layer, name, self.scope, containing)


def origin(layer: Layer, name: str, scope: Scope, containing: str = "") -> Place:
    """Returns the item's own line if the key's value came from there, else the layout's.

    Of several fields, the one `containing` that text is chosen.
    """
    value = layer.values.get(name)
    if isinstance(value, Template):
        return value.origin(scope, containing)
    return layer.places.get(name, layer.place)


class Boxed(Element):
    """An element that may state its `box`."""

    box: StatedBox | None = key(values.area)

    @property
    def area(self) -> StatedBox | None:
        return self.box


class Faulty(Boxed):
    """Stands for a layer that has a mistake. The problem is None if that has been reported already."""

    problem: Problem | None
