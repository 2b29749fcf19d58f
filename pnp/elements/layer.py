"""A layer as a layout file has it, with its templates compiled and its fixed values read."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pnp.core.findings import Place, Problem
from pnp.model.expressions import Scope
from pnp.model.phrases import Translatable
from pnp.model.templates import Expression, Template
from pnp.source.values import Map, Seq

Compiled = Template | list["Compiled"] | dict[str, "Compiled"]


class Loop(NamedTuple):
    """A layer's `for`."""

    names: tuple[str, ...]
    values: Expression


@dataclass(eq=False)
class Layer:
    """One entry of a layout. It is shared by every item, and never changed."""

    kind: str
    place: Place
    # Each key's value and place.
    values: Mapping[str, Compiled] = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict)
    condition: Expression | None = None
    loop: Loop | None = None
    children: tuple["Layer", ...] = ()
    # The variables that its values depend on, and the keys that depend on any.
    names: tuple[str, ...] = ()
    varying: tuple[str, ...] = ()
    # The other keys: those that are right, as their element's fields, and those that are wrong.
    fixed: Mapping[str, Any] = field(default_factory=dict)
    mistakes: Mapping[str, Problem] = field(default_factory=dict)
    # False if it can't tell one item's `piece` from another's.
    may_read_number: bool = False
    # Its index in the file's list, after those of the layers that hold it.
    position: tuple[int, ...] = ()


def compiled(value: Any) -> Compiled:
    """Returns a value of a layout file with each of its texts and numbers as a template."""
    if isinstance(value, Map):
        return {key: compiled(inner) for key, inner in value.items()}
    if isinstance(value, Seq):
        return [compiled(inner) for inner in value]
    if isinstance(value, Translatable):
        from pnp.model.translated_templates import TranslatedTemplate

        return TranslatedTemplate(value)
    return Template(value, value.place)


def _members(value: list[Compiled] | dict[str, Compiled]) -> Iterable[Compiled]:
    return value.values() if isinstance(value, dict) else value


def templates(value: Compiled) -> Iterator[Template]:
    """Yields every template in the value."""
    if isinstance(value, Template):
        yield value
        return
    for member in _members(value):
        yield from templates(member)


def evaluated(value: Compiled, scope: Scope) -> Any:
    """Returns the value with each of its templates worked out."""
    if isinstance(value, Template):
        return value.value(scope)
    parts = [evaluated(member, scope) for member in _members(value)]
    # Only values from expressions can double and double again.
    if scope and any(isinstance(part, list | dict) for part in parts):
        from pnp.model import metering

        with metering.metered():
            metering.weighed_whole(parts)
    return parts if isinstance(value, list) else dict(zip(value, parts, strict=True))
