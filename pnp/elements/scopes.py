"""The names that `let`, `for` and the piece itself give to layers."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from pnp.core import limits
from pnp.core.findings import Problem
from pnp.elements.layer import Layer, evaluated
from pnp.model.expressions import Scope

# The names that mean the same in every stock layout, whatever the columns are called.
BUILT_INS = frozenset({"piece", "sin", "cos", "atan2", "hypot"})


class PieceFacts(dict[str, Any]):
    """What expressions see as `piece`."""

    def __init__(self, shared: Mapping[str, Any], number: int) -> None:
        super().__init__(shared, number=number)
        # The same for every item of a component's side.
        self.shared_id = id(shared)


def with_built_ins(scope: Scope) -> Scope:
    """Returns the scope for a stock layout, which must work even if a column is named `piece` or `sin`."""
    hidden = BUILT_INS & scope["fields"].keys()
    if not hidden:
        return scope
    without_columns = {name: value for name, value in scope.items() if name not in hidden}
    return {**without_columns, "piece": scope["_piece"]}


def with_names(layer: Layer, scope: Scope) -> Scope:
    """Returns the scope with the names of a `let`. Each may use the ones before it."""
    names = layer.values["let"]
    assert isinstance(names, dict)
    scope = dict(scope)
    for name, value in names.items():
        scope[name] = evaluated(value, scope)
    return scope


def loop_scopes(layer: Layer, scope: Scope) -> Iterator[Scope]:
    """Yields a scope for each turn of the layer's `for`."""
    assert layer.loop
    names, expression = layer.loop
    turns = _turns(expression.value(scope), len(names))
    if len(turns) > limits.LOOP_TURNS:
        hint = "Loop over fewer values."
        raise limits.exceeded("the number of turns of `for`", limits.LOOP_TURNS, hint, expression.place)
    for index, turn in enumerate(turns):
        values = [turn] if len(names) == 1 else turn
        if not isinstance(values, list | tuple) or len(values) != len(names):
            message = f"`for` needs {len(names)} values in each turn"
            raise Problem("bad-value", message, "Give a list of lists.", expression.place)
        loop = {"index": index + 1, "index0": index, "length": len(turns)}
        yield {**scope, "loop": loop, **dict(zip(names, values, strict=True))}


def _turns(value: Any, name_count: int) -> Sequence[Any]:
    """Returns what a `for` goes through. A number is counted up to, and any other single value is one turn."""
    if isinstance(value, int):
        return range(value)
    if isinstance(value, Mapping):
        return list(value.items()) if name_count == 2 else list(value)
    if isinstance(value, list | tuple | range):
        return value
    return [] if value == "" else [value]
