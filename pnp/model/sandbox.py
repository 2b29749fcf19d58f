"""Jinja as games get it: sandboxed, metered and strict about names."""

import math
from collections.abc import Iterator, Mapping, Sized
from functools import cache
from typing import Any

from jinja2 import Undefined, pass_context
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from pnp.core import limits
from pnp.core.findings import Problem
from pnp.model import metering
from pnp.model.expressions import printed, printed_with_marks
from pnp.model.phrases import Translatable, in_both_languages
from pnp.model.template_errors import Unknown
from pnp.model.template_filters import game_filters, keeping_looks_and_translation
from pnp.source.values import Text, UnclearNumber

_STEPS_IN_A_CALL = 3
_OWN_ATTRIBUTES = ("place", "places", "put", "copied", "original", "translation", "phrases")


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(["*", "**", "+", "%"])
    concat = staticmethod(metering.joined)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Mapping):
            if attribute in obj:
                return obj[attribute]
            if attribute not in ("items", "keys", "values", "get"):
                return self.undefined(obj=obj, name=attribute)
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        # YAML keys are text, and a field that indexes them may be a number.
        if isinstance(obj, Mapping) and isinstance(argument, int | float) and argument not in obj:
            argument = printed(argument)
        if isinstance(obj, Translatable) and argument in (0, -1):
            return in_both_languages(super().getitem, obj, argument)
        return super().getitem(obj, argument)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return attr not in _OWN_ATTRIBUTES and super().is_safe_attribute(obj, attr, value)

    def call(self, context: Context, function: Any, /, *arguments: Any, **named: Any) -> Any:
        metering.spend(_STEPS_IN_A_CALL)
        given = [*arguments, *(value for name, value in named.items() if not name.startswith("_"))]
        inner = getattr(function, "__wrapped__", function)
        owner = getattr(inner, "__self__", None)
        metering.vet(getattr(inner, "__name__", ""), owner, given)
        if isinstance(owner, str):
            # One of a text's own methods, such as `split`. It is looked up again, since the text may gain marks.
            call = super().call

            def method(text: str, /, *given: Any, **by_name: Any) -> Any:
                return call(context, self.getattr(text, inner.__name__), *given, **by_name)

            result = keeping_looks_and_translation(method, owner, *arguments, **named)
        else:
            result = super().call(context, function, *arguments, **named)
        return metering.weighed_whole(result) if function is dict else metering.weighed(result)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if isinstance(left, int | float) and isinstance(right, int | float):
            # As a float, a huge power overflows at once.
            is_huge = operator == "**" and (right < 0 or abs(math.pow(left, right)) > 1e18)
            return math.pow(left, right) if is_huge else metering.weighed(self.binop_table[operator](left, right))
        if operator == "%":
            metering.vet("format", left, [right])
        if operator == "*":
            _vet_repetition(left, right)
            _vet_repetition(right, left)
        operation = self.binop_table[operator]
        if operator == "+" and isinstance(left, str) and isinstance(right, str):
            return metering.weighed(keeping_looks_and_translation("".join, [left, right]))
        return metering.weighed_whole(metering.weighed(keeping_looks_and_translation(operation, left, right)))


def _vet_repetition(repeated: Any, times: Any) -> None:
    if isinstance(repeated, Sized) and isinstance(times, int):
        if isinstance(repeated, Text) and any(map(str.isdigit, repeated)):
            _refuse_to_repeat(repeated)
        limits.allow_length(len(repeated) * times)


def _refuse_to_repeat(field: Text) -> None:
    """Raises a Problem, since multiplying a text such as "2 kg" would only repeat it."""
    if not isinstance(field, UnclearNumber):
        hint = "Type a plain number there. To repeat the text, write `(field ~ '') * 2`."
        raise Problem("template", f"'{field[:40]}' is not a number, so it can't be multiplied", hint, field.place)


class _LineMarks(Extension):
    """Starts each line of a document's text with a mark that holds its line number."""

    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                first, *others = token.value.split("\n")
                marked = [f"\n\ufdd1{token.lineno + number}\ufdd2{line}" for number, line in enumerate(others, 1)]
                token = Token(token.lineno, "data", f"\ufdd1{token.lineno}\ufdd2{first}" + "".join(marked))
            yield token


@pass_context
def _show_value(context: Context, value: Any) -> str:
    if isinstance(value, Undefined):
        # `a if b`, with no else, gives a lenient Undefined that prints as nothing.
        return str(value)
    return context.get("_show", printed_with_marks)(value)  # type: ignore[no-any-return]


def _range(*bounds: int) -> range:
    numbers = range(*bounds)
    if len(numbers) > limits.LOOP_TURNS:
        raise limits.exceeded("the length of a range", limits.LOOP_TURNS, "Use a shorter one.")
    return numbers


@cache
def sandbox_for(is_document: bool) -> Sandbox:
    environment = Sandbox(
        undefined=Unknown,
        optimized=False,
        finalize=_show_value,
        extensions=[_LineMarks] if is_document else [],
        trim_blocks=is_document,
        lstrip_blocks=is_document,
    )
    environment.globals = {
        "range": _range,
        "dict": dict,
        "namespace": environment.globals["namespace"],
        "sin": lambda degrees: math.sin(math.radians(degrees)),
        "cos": lambda degrees: math.cos(math.radians(degrees)),
        "atan2": lambda y, x: math.degrees(math.atan2(y, x)),
        "hypot": lambda x, y: math.hypot(x, y),
    }
    environment.filters = game_filters(environment.filters)
    return environment
