"""Templates and bare expressions. The commonest kinds, plain text and `{{ field }}`, never load Jinja."""

import re
from collections.abc import Callable
from typing import Any

from pnp.core import limits
from pnp.core.findings import Place, Problem
from pnp.core.patterns import pattern
from pnp.model.expressions import Scope, look_up, printed, printed_with_marks
from pnp.model.looks import unmarked

_NAME = r"(?!(?:true|false|none|True|False|None|not)\b)[^\W\d]\w*"
_FIELD = pattern(rf"\{{\{{\s*({_NAME})\s*\}}\}}")
_ONE_EXPRESSION = pattern(r"\{\{(?!-)((?:(?!\{\{|\}\}).)+)(?<!-)\}\}", re.DOTALL)
_JINJA = pattern(r"\{[{%#]")


class Expression:
    """An expression without braces, as `if` has. `names` are the variables that its value depends on."""

    def __init__(self, source: str, place: Place) -> None:
        self.source = source.strip()
        self.place = place
        self._evaluate: Callable[[Scope], Any]
        if wrapped := _ONE_EXPRESSION.fullmatch(self.source):
            self.source = wrapped[1].strip()
        if re.fullmatch(_NAME, self.source):
            self.names = frozenset([self.source])
            self._evaluate = lambda scope: look_up(self.source, scope)
        else:
            from pnp.model.compiling import compile_expression

            self._evaluate, self.names = compile_expression(self.source, place)

    def value(self, scope: Scope) -> Any:
        try:
            return self._evaluate(scope)
        except Problem as problem:
            raise problem.at(self.place) from None


class Template:
    def __init__(self, source: Any, place: Place) -> None:
        self.source = source
        self.place = place
        self._whole: Expression | None = None
        self._render: Callable[[Scope], str] | None = None
        # Literal text and the names of fields, by turns.
        self._parts = _FIELD.split(str(source))
        self.names = frozenset(self._parts[1::2])
        if _ONE_EXPRESSION.fullmatch(str(source)):
            self._whole = Expression(source, place)
            self.names = self._whole.names
        elif any(map(_JINJA.search, self._parts[::2])):
            from pnp.model.compiling import compile_template

            self._render, self.names = compile_template(source, place)

    def value(self, scope: Scope) -> Any:
        """Returns the value of a lone `{{ … }}`, which may be a number or a list. Any other template gives its text."""
        if self._whole:
            return self._whole.value(scope)
        return self.text(scope) if self.names or self._render else self.source

    def text(self, scope: Scope, show: Callable[[Any], str] = printed_with_marks) -> str:
        return unmarked(self.rendered(scope, show), self.place)

    def rendered(self, scope: Scope, show: Callable[[Any], str]) -> str:
        """Returns the text with each value as `show` gives it."""
        try:
            if self._whole:
                return show(self._whole.value(scope))
            if self._render:
                return self._render({**scope, "_show": show})
            parts = [show(look_up(part, scope)) if at % 2 else part for at, part in enumerate(self._parts)]
            limits.allow_length(sum(map(len, parts)))
            return "".join(parts)
        except Problem as problem:
            raise problem.at(self.place) from None

    def origin(self, scope: Scope, containing: str = "") -> Place:
        """Returns where the longest of the printed values was written: the place to mend a text that can't be set."""
        values: list[Any] = []

        def noted(value: Any) -> str:
            values.append(value)
            return printed(value)

        self.text(scope, noted)
        # A filter such as `upper` makes a new string, so the fields that went into it count too.
        values += [scope[name] for name in sorted(self.names) if isinstance(scope.get(name), str)]
        located = [
            value for value in values if hasattr(value, "place") and containing.lower() in printed(value).lower()
        ]
        return max(located, key=lambda value: len(printed(value))).place if located else self.place
