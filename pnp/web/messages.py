"""What the page and the server send each other: requests, replies and refusals.

A request is checked as it comes in. So an exception that a route raises later is pnp's fault, and not the page's.
"""

import json
from collections.abc import Mapping, Sequence
from http import HTTPStatus
from typing import Any, NoReturn, TypeVar

from pnp.core.records import Record

T = TypeVar("T")

# The shape of each JSON parameter. `[shape]` is a list of any length, and a tuple is a list with just those members.
_SHAPES: dict[str, Any] = {
    "action": str,
    "among": dict,
    "answers": dict,
    "at_least": int,
    "at_most": int,
    "cells": [(int, str, object)],
    "choice": int,
    "chosen": dict,
    "claim": dict,
    "component": str,
    "content": str,
    "design": str,
    "draw": int,
    "file": str,
    "finding": int,
    "flow": str,
    "for_pieces": [int],
    "game": str,
    "index": int,
    "kind": str,
    "needed_cells": dict,
    "lang": str,
    "measured": (int | float,) * 4,
    "names": [str],
    "new_rows": [dict],
    "parts": [dict],
    "path": [str | int],
    "point": (int | float,) * 2,
    "purpose": str,
    "row": int,
    "rows": [int],
    "shifts": (int | float,) * 4,
    "side": str,
    "version": int,
    "where": dict,
}


class Refusal(Exception):
    """A request that is not carried out. `details` are sent to the page beside the message."""

    def __init__(self, status: HTTPStatus, message: str, details: Mapping[str, Any] | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.details = details or {}


class BadRequest(Refusal):
    """A request that is malformed, or that names something which the game doesn't have."""

    def __init__(self, reason: str) -> None:
        super().__init__(HTTPStatus.BAD_REQUEST, f"pnp can't make sense of this request: {reason}.")


class Parameters(dict[str, Any]):
    """A request's named values. Reading one that is missing refuses the request."""

    def __missing__(self, name: str) -> NoReturn:
        raise BadRequest(f"it has no '{name}'")

    @classmethod
    def from_json(cls, text: str | bytes) -> "Parameters":
        """Reads a JSON object, and checks its members' shapes. A null counts as left out."""
        members = read_json(text, dict | None) or {}
        parameters = cls({name: value for name, value in members.items() if value is not None})
        for name, value in parameters.items():
            if not has_shape(value, _SHAPES.get(name, object)):
                raise BadRequest(f"its '{name}' is of the wrong kind")
        return parameters

    def number(self, name: str) -> int:
        """Returns a whole number that is written in the address."""
        try:
            return int(self[name])
        except ValueError as error:
            raise BadRequest(f"its '{name}' is not a number") from error


class PageRequest(Record):
    # What follows the route's own path.
    rest: str
    query: Parameters
    body: bytes

    @property
    def language(self) -> str:
        """The language that the page shows. It is empty until the page knows the game's languages."""
        return str(self.query.get("lang", ""))

    def json(self) -> Parameters:
        return Parameters.from_json(self.body)


class Reply(Record):
    body: bytes
    content_type: str
    status: HTTPStatus = HTTPStatus.OK
    headers: Mapping[str, str] = {}
    is_own_page: bool = False


def json_reply(value: Any, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return Reply(text.encode(errors="replace"), "application/json; charset=utf-8", status)


def read_json(text: str | bytes, shape: Any) -> Any:
    """Returns the JSON value of a request, which must have that shape."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise BadRequest("it is not JSON") from error
    if not has_shape(value, shape):
        raise BadRequest("its JSON is of the wrong kind")
    return value


def member_at(members: Sequence[T], index: int) -> T:
    """Returns the row, finding or choice that a request names by its number."""
    if not 0 <= index < len(members):
        raise BadRequest(f"there is nothing with the number {index}")
    return members[index]


def member_or_last(members: Sequence[T], index: int) -> T:
    """Returns the member with that number, or the last one if the list has become shorter."""
    return member_at(members, min(index, len(members) - 1))


def has_shape(value: Any, shape: Any) -> bool:
    if isinstance(shape, list):
        return isinstance(value, list) and all(has_shape(member, shape[0]) for member in value)
    if isinstance(shape, tuple):
        return isinstance(value, list) and len(value) == len(shape) and all(map(has_shape, value, shape))
    return isinstance(value, shape)
