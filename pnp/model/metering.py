"""Limits on what one template may do, so that a stranger's game can't take all the time or memory there is."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from pnp.core import limits
from pnp.core.findings import Problem
from pnp.core.patterns import pattern

# A step is a turn of a loop or a call; making this many characters, or list members, counts as one too.
_CHARACTERS_IN_A_STEP = 200
_MEMBERS_IN_A_STEP = 10
# About what a number or a bracket takes when printed, with its comma.
_LENGTH_OF_A_MEMBER = 5
_LARGEST_NUMBER = 10**100
_WIDEST_PADDING = 1000
_USUAL_PADDING = 10
# These make something as long as a number says.
_PADDERS = ("center", "ljust", "rjust", "zfill", "expandtabs", "indent", "batch", "slice", "round", "to_bytes")
_WIDE_FIELD = pattern(r"%[^a-zA-Z%]*(\*|\d{4})|\{[^{}]*:[^{}]*(\{|\d{4})")
_steps_left: ContextVar[list[float]] = ContextVar("steps_left")


@contextmanager
def metered() -> Iterator[None]:
    """Gives one template its allowance of steps. A template that it starts gets an allowance of its own."""
    token = _steps_left.set([limits.TEMPLATE_STEPS])
    try:
        yield
    finally:
        _steps_left.reset(token)


def spend(steps: float = 1) -> None:
    left = _steps_left.get(None) or [math.inf]
    left[0] -= steps
    if left[0] < 0:
        raise limits.exceeded("the work that a template does, in steps,", limits.TEMPLATE_STEPS, "Check its loops.")


def weighed(value: Any) -> Any:
    """Returns the value, having charged for its length."""
    if isinstance(value, str | bytes | list | tuple | dict):
        limits.allow_length(len(value))
        spend(1 + len(value) / (_CHARACTERS_IN_A_STEP if isinstance(value, str) else _MEMBERS_IN_A_STEP))
    elif isinstance(value, int) and abs(value) > _LARGEST_NUMBER:
        raise Problem("limit", "a number here has over 100 digits", "Check the arithmetic.")
    return value


def weighed_whole(value: Any) -> Any:
    """Returns the value, having charged for all that is inside it.

    A list that appears twice counts twice, since that is what printing or comparing it costs.
    """
    waiting = [value]
    length = 0
    while waiting:
        inner = waiting.pop()
        if isinstance(inner, list | tuple | dict):
            spend(len(inner) / _MEMBERS_IN_A_STEP)
            waiting += inner.values() if isinstance(inner, dict) else inner
        length += len(inner) if isinstance(inner, str) else _LENGTH_OF_A_MEMBER
        limits.allow_length(length)
    return value


def turns(values: Iterable[Any]) -> Iterable[Any]:
    """Returns what a loop goes through, having charged for each turn."""
    listed = values if isinstance(values, Sized) else list(values)
    spend(len(listed))
    return listed


def joined(parts: Iterable[str]) -> str:
    kept = []
    length = 0
    for part in parts:
        length += len(part)
        limits.allow_length(length)
        kept.append(part)
    spend(length / _CHARACTERS_IN_A_STEP)
    return "".join(kept)


def vet(name: str, subject: Any, arguments: list[Any]) -> None:
    """Stops a filter or method before it runs if its result would be too large."""
    if name in _PADDERS and any(isinstance(size, int | float) and abs(size) > _WIDEST_PADDING for size in arguments):
        raise limits.exceeded(f"the number given to `{name}`", _WIDEST_PADDING, "Use a smaller one.")
    if name.startswith("format") and isinstance(subject, str):
        if _WIDE_FIELD.search(subject):
            raise limits.exceeded(
                "the width of a formatted value", _WIDEST_PADDING - 1, "Write a smaller width, in digits."
            )
        limits.allow_length((subject.count("%") + subject.count("{")) * _longest(arguments))
    elif name in ("replace", "translate", "join", "indent", "wordwrap", "expandtabs") and isinstance(subject, Sized):
        limits.allow_length(_longest_result(name, subject, arguments))


def _longest_result(name: str, subject: Sized, arguments: list[Any]) -> int:
    """Returns a bound on the length of the result, for a function that inserts its arguments at many places."""
    lists = [value for value in (subject, *arguments) if isinstance(value, list | tuple)]
    places = len(subject)
    inserted = arguments
    if name == "replace":
        inserted = arguments[1:]
        if isinstance(subject, str) and arguments:
            places = subject.count(str(arguments[0]))
    padding = _USUAL_PADDING if name in _PADDERS else 0
    return places * max(_longest(inserted), padding) + sum(map(_text_in, lists))


def _longest(values: Iterable[Any]) -> int:
    lengths = (_text_in(value) if isinstance(value, list | tuple | dict) else len(str(value)) for value in values)
    return max(lengths, default=0)


def _text_in(container: Any) -> int:
    """Counts the characters in the container's members. A member that is no text counts as one."""
    members = container.values() if isinstance(container, Mapping) else container
    return sum(len(member) if isinstance(member, str) else 1 for member in members)


def metered_filter(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    skipped = 1 if hasattr(function, "jinja_pass_arg") else 0

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        subject, *others = arguments[skipped:]
        subject = weighed(list(subject) if isinstance(subject, Iterator) else subject)
        vet(name, subject, [*others, *named.values()])
        result = function(*arguments[:skipped], subject, *others, **named)
        return weighed(list(result) if isinstance(result, Iterator) else result)

    return call


class Meters(NodeTransformer):
    """Puts a meter on each loop, literal and `~` of a template."""

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        """Skips Jinja's search for a method named after the node, and the nodes that hold no others."""
        is_leaf = isinstance(node, nodes.Name | nodes.Const | nodes.TemplateData)
        return node if is_leaf else self.generic_visit(node)

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node, *args, **kwargs)
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "_turns")
        elif isinstance(node, nodes.Concat):
            return _filtered(nodes.List(node.nodes, lineno=node.lineno), "_joined")
        elif isinstance(node, nodes.List | nodes.Dict) or (isinstance(node, nodes.Tuple) and node.ctx == "load"):
            return _filtered(node, "_weighed")
        return node


def _filtered(node: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


METERS = {"_turns": turns, "_joined": lambda parts: joined(map(str, parts)), "_weighed": weighed_whole}
