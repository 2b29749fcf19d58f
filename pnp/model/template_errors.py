"""Turns what goes wrong inside a template into a Problem."""

from collections.abc import Mapping
from types import TracebackType
from typing import Any

from jinja2 import StrictUndefined, UndefinedError
from jinja2.exceptions import SecurityError
from jinja2.utils import missing

from pnp.core.findings import AlreadyReported, Problem, suggest
from pnp.core.memory import is_lack_of_memory
from pnp.model.expressions import Scope, unknown_name

# What stands in a message for the words of Python's own errors.
_PLAIN_WORDS = {
    "'Text'": "text",
    "'Answer'": "text",
    "'TranslatedCell'": "text",
    "'Translatable'": "text",
    "'Styled'": "text",
    "'Whole'": "number",
    "'Decimal'": "number",
    "'Seq'": "list",
    "'Map'": "mapping",
    "'int'": "a number",
    "'float'": "a number",
    "not supported between instances of": "can't compare",
}


class Unknown(StrictUndefined):
    """What Jinja gives for a name that nothing has. Using it raises an error that keeps the name and its owner."""

    __slots__ = ()

    def __init__(
        self, hint: str | None = None, obj: Any = missing, name: str | None = None, exc: Any = UndefinedError
    ) -> None:
        def error(message: str) -> Exception:
            if hint or exc is not UndefinedError:
                return exc(message)  # type: ignore[no-any-return]
            return _UnknownName(str(name), None if obj is missing else obj)

        super().__init__(hint, obj, name, error)  # type: ignore[arg-type]


class _UnknownName(UndefinedError):
    def __init__(self, name: str, owner: Any) -> None:
        super().__init__(name)
        self.name = name
        self.owner = owner


def template_line(trace: TracebackType | None) -> int:
    """Returns the line of the template at which the error was raised."""
    line = 1
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == "<template>" else line
        trace = trace.tb_next
    return line


def explained(error: Exception, scope: Scope) -> Exception:
    """Returns a Problem that says in a designer's words what went wrong in a template."""
    if isinstance(error, Problem | AlreadyReported) or is_lack_of_memory(error):
        return error
    if isinstance(error, _UnknownName):
        if error.owner is None:
            return unknown_name(error.name, scope)
        if isinstance(error.owner, Mapping):
            return unknown_name(error.name, error.owner)
        message = f"'{str(error.owner)[:40]}' has no '{error.name}'"
        return Problem("unknown-name", message, suggest(error.name, [], "Check the value."))
    if isinstance(error, RecursionError):
        return Problem("limit", "a template calls itself too deeply", "Check its macros.")
    if isinstance(error, SecurityError):
        hint = "Use fields, filters and the documented functions."
        return Problem("template", "a template may not reach into Python", hint)
    reason = str(error)
    for python_words, plain_words in _PLAIN_WORDS.items():
        reason = reason.replace(python_words, plain_words)
    hint = "Check that each value is of the kind needed. An empty field is not a number: write `(cost or 0)`."
    return Problem("template", f"this can't be worked out: {reason}", hint)
