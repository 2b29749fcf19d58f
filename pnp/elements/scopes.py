"""The names that `let`, `for` and the piece itself give to layers."""

from collections.abc import Iterator, Mapping
from typing import Any

from pnp.core import limits
from pnp.core.findings import Problem
from pnp.elements.layer import Layer, evaluated
from pnp.model.expressions import Scope


class PieceFacts(dict[str, Any]):
    """What expressions see as `piece`."""

    def __init__(self, shared: Mapping[str, Any], number: int) -> None:
        super().__init__(shared, number=number)
        # The same for every item of a component's side.
        self.shared_id = id(shared)


def with_built_ins(scope: Scope) -> Scope:
    """For a stock layout, which must work even if a column of the designer's is named `piece`, `sin` or `cos`."""
    hidden = {"piece", "sin", "cos"} & scope["fields"].keys()
    if not hidden:
        return scope
    return {name: value for name, value in scope.items() if name not in hidden} | {"piece": scope["_piece"]}


def with_names(layer: Layer, scope: Scope) -> Scope:
    """Each name of a `let` may use the ones before it."""
    scope = dict(scope)
    names = layer.values["let"]
    for name, value in names.items() if isinstance(names, dict) else ():
        scope[name] = evaluated(value, scope)
    return scope


def loop_scopes(layer: Layer, scope: Scope) -> Iterator[Scope]:
    """One for each value of the layer's `for`."""
    assert layer.loop
    names, expression = layer.loop
    values = expression.value(scope)
    if isinstance(values, int):
        values = range(values)
    elif isinstance(values, Mapping):
        values = list(values.items()) if len(names) == 2 else list(values)
    elif not isinstance(values, list | tuple | range):
        values = [] if values == "" else [values]
    if len(values) > limits.LOOP_TURNS:
        raise limits.exceeded(
            "the number of turns of `for`", limits.LOOP_TURNS, "Loop over fewer values.", expression.place
        )
    for index, value in enumerate(values):
        if len(names) > 1 and (not isinstance(value, list | tuple) or len(value) != len(names)):
            raise Problem(
                "bad-value", f"`for` needs {len(names)} values in each turn", "Give a list of lists.", expression.place
            )
        given = dict(zip(names, value, strict=True)) if len(names) > 1 else {names[0]: value}
        yield {**scope, "loop": {"index": index + 1, "index0": index, "length": len(values)}, **given}
