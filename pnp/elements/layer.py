"""A layer as a layout file has it, with its templates compiled and its fixed values read."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from pnp.core.findings import Place, Problem, suggest
from pnp.core.records import Entity
from pnp.model.expressions import Scope, look_up, printed
from pnp.model.first_language import in_first_language
from pnp.model.keys import as_mapping, as_text
from pnp.model.phrases import Translatable
from pnp.model.templates import Expression, Template
from pnp.source.values import Map, Seq, is_by_column, unstruck

Compiled = Template | list["Compiled"] | dict[str, "Compiled"]
_BY_HINT = "Write {by: type, values: {Ship: blue, Event: red}, else: black}."


class Loop(NamedTuple):
    """A layer's `for`."""

    names: tuple[str, ...]
    values: Expression


class Layer(Entity):
    """One entry of a layout. It is shared by every item, and never changed."""

    kind: str
    place: Place
    # Each key's value and place.
    values: Mapping[str, Compiled] = {}
    places: Mapping[str, Place] = {}
    condition: Expression | None = None
    loop: Loop | None = None
    children: tuple["Layer", ...] = ()
    # The variables that its values depend on, and the keys that depend on any.
    names: tuple[str, ...] = ()
    varying: tuple[str, ...] = ()
    # The other keys: those that are right, as their element's fields, and those that are wrong.
    fixed: Mapping[str, Any] = {}
    mistakes: Mapping[str, Problem] = {}
    # False if it can't tell one item's `piece` from another's.
    may_read_number: bool = False
    # Its index in the file's list, after those of the layers that hold it.
    position: tuple[int, ...] = ()


class ByColumn(Template):
    """Gives the value that is listed for the item's cell, as the first language has that cell."""

    def __init__(self, written: Map) -> None:
        for key in written:
            if key not in ("by", "values", "else"):
                raise Problem("unknown-key", f"a choice by a column has no key '{key}'", _BY_HINT, written.places[key])
        self.place = written.place
        self.column = str(as_text(written["by"], "`by`"))
        listed = as_mapping(written["values"], "`values`")
        self._listed = {str(cell): compiled(value) for cell, value in listed.items()}
        self._otherwise = compiled(written["else"]) if "else" in written else None
        self.options = list(self._listed.values())
        if self._otherwise is not None:
            self.options.append(self._otherwise)
        inner = list(templates(self.options))
        self.names = frozenset([self.column]).union(*(template.names for template in inner))
        # Those who ask what a layer may read look for it in here.
        self.source = " ".join([f"{{{{ {self.column} }}}}", *(str(template.source) for template in inner)])

    def _chosen(self, scope: Scope) -> Compiled:
        try:
            cell = in_first_language(look_up(self.column, scope))
            words = unstruck(printed(cell))
        except Problem as problem:
            raise problem.at(self.place) from None
        chosen = self._listed.get(words, self._otherwise)
        if chosen is None:
            raise self._unlisted(words, getattr(getattr(cell, "original", cell), "place", self.place))
        return chosen

    def _unlisted(self, words: str, place: Place) -> Problem:
        cell = f"'{words}'" if words else "an empty cell"
        message = f"nothing is chosen for {cell} in the column '{self.column}'"
        advice = f"List it under `values` at {self.place}, or give an `else` there."
        guess = suggest(words, self._listed)
        return Problem("bad-value", message, f"{guess} {advice}" if guess.startswith("Did") else advice, place)

    def value(self, scope: Scope) -> Any:
        return evaluated(self._chosen(scope), scope)

    def rendered(self, scope: Scope, show: Callable[[Any], str]) -> str:
        return show(self.value(scope))

    def origin(self, scope: Scope, containing: str = "") -> Place:
        chosen = self._chosen(scope)
        return chosen.origin(scope, containing) if isinstance(chosen, Template) else self.place


def compiled(value: Any) -> Compiled:
    """Returns a value of a layout file with each of its texts and numbers as a template."""
    if is_by_column(value):
        return ByColumn(value)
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
