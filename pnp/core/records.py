"""Classes with named fields. A build loads hundreds, and dataclasses and named tuples are slow to define."""

import dataclasses
from functools import cache
from typing import TYPE_CHECKING, Any, dataclass_transform

from msgspec import Struct, field, structs

__all__ = ["Entity", "Record", "as_dict", "field", "field_names", "replace"]


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record(Struct, frozen=True):
    """A value that never changes, and equals another with equal fields. Declare them as in a dataclass."""


class Entity(Struct, eq=False):
    """A thing that equals only itself, and whose fields may be set.

    A field whose name starts with _ remembers what was worked out from the others.
    """


def as_dict(record: Record) -> dict[str, Any]:
    return structs.asdict(record)


def field_names(kind: type[Struct]) -> tuple[str, ...]:
    return kind.__struct_fields__


@cache
def _nothing_remembered(kind: type[Struct]) -> dict[str, Any]:
    """Returns the default of each field whose name starts with _."""
    defaults = zip(reversed(kind.__struct_fields__), reversed(kind.__struct_defaults__), strict=False)
    return {name: default for name, default in defaults if name.startswith("_")}


if TYPE_CHECKING:
    # Under this name, mypy checks the names and types of the fields.
    from dataclasses import replace
else:

    def replace(original: Any, /, **changes: Any) -> Any:
        """Returns a copy of a record, an entity or a dataclass, with those fields changed and nothing remembered."""
        if isinstance(original, Struct):
            return structs.replace(original, **_nothing_remembered(type(original)), **changes)
        return dataclasses.replace(original, **changes)
