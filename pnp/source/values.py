"""Values that print as they were typed and know where they were written."""

import re
from typing import Any

from pnp.findings import Place

_NUMBER = re.compile(r"[-+]?[0-9]{1,18}(\.[0-9]{1,18})?")
_FALSE = frozenset({"", "no", "false", "0"})


class Text(str):
    place: Place

    def __bool__(self) -> bool:
        return len(self) > 8 or self.strip().lower() not in _FALSE


class _Typed:
    """A number that prints as typed, and equals its own text so that `case == "3"` means what it says."""

    typed: str
    place: Place

    def __str__(self) -> str:
        return self.typed

    def __format__(self, spec: str) -> str:
        return super().__format__(spec) if spec else self.typed

    def __eq__(self, other: object) -> bool:
        return self.typed == other if isinstance(other, str) else super().__eq__(other)

    def __ne__(self, other: object) -> bool:
        return self.typed != other if isinstance(other, str) else super().__ne__(other)

    def __hash__(self) -> int:
        return super().__hash__()


class Whole(_Typed, int):
    pass


class Decimal(_Typed, float):
    pass


class Map(dict[str, Any]):
    """A mapping. `places` has the line of each key."""

    def __init__(self, place: Place) -> None:
        super().__init__()
        self.place = place
        self.places: dict[str, Place] = {}

    def put(self, key: str, value: Any, place: Place) -> None:
        self[key] = value
        self.places[key] = place


class Seq(list[Any]):
    def __init__(self, place: Place, values: Any = ()) -> None:
        super().__init__(values)
        self.place = place


Scalar = Text | Whole | Decimal
Value = Scalar | Map | Seq


def text(typed: str, place: Place) -> Text:
    value = Text(typed)
    value.place = place
    return value


def scalar(typed: str, place: Place) -> Scalar:
    """Text, or a number if it is a plain one."""
    if not (match := _NUMBER.fullmatch(typed)):
        return text(typed, place)
    number = Decimal(typed) if match[1] else Whole(typed)
    number.typed, number.place = typed, place
    return number


def plain(value: Any) -> Any:
    """The value in built-in types. It is a number only if that prints back as typed."""
    if isinstance(value, Whole | Decimal):
        number = int(value) if isinstance(value, Whole) else float(value)
        return number if str(number) == value.typed else value.typed
    if isinstance(value, dict):
        return {str(key): plain(inner) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [plain(inner) for inner in value]
    return str(value) if isinstance(value, Text) else value
