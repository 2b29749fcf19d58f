"""Works out as much of an expression as is the same for all of a component's items, and leaves the rest."""

from collections.abc import Callable, Collection, Mapping
from copy import copy
from typing import Any

from jinja2 import nodes
from jinja2.nodes import Const, Expr

from pnp.core.records import Record, replace
from pnp.editing.formulas import compared, source_of, template_of

_OPPOSITES = {"eq": "ne", "ne": "eq", "in": "notin", "notin": "in"}


class KnownValues(Record):
    """What is known before an item is chosen."""

    # What `let`, `with` and `for` have named, in terms of the columns.
    names: Mapping[str, Expr]
    columns: Collection[str]
    # Values such as `piece.width`, by those two words.
    facts: Mapping[tuple[str, str], Any]

    def with_names(self, names: Mapping[str, Expr]) -> "KnownValues":
        return replace(self, names={**self.names, **names})


class ListMember(Record):
    """A member of a list, and the test of whether an item has it."""

    test: Expr
    value: Expr


def folded(node: Expr, known: KnownValues) -> Expr:
    """Returns the expression in terms of the columns alone. It is a Const if it reads none."""
    match node:
        case nodes.Name():
            return known.names.get(node.name, node)
        case nodes.Getattr(node=nodes.Name(name=owner)) if (owner, node.attr) in known.facts:
            return Const(known.facts[owner, node.attr])
        case nodes.Filter(name="default", node=Expr() as subject):
            return _defaulted(subject, node.args, known)
        case nodes.CondExpr():
            test = as_test(folded(node.test, known))
            otherwise = node.expr2 or Const("")
            if isinstance(test, Const):
                return folded(node.expr1 if test.value else otherwise, known)
            return nodes.CondExpr(test, folded(node.expr1, known), folded(otherwise, known))
        case nodes.Or():
            return _or_else(folded(node.left, known), folded(node.right, known))
        case nodes.And():
            return both(as_test(folded(node.left, known)), as_test(folded(node.right, known)))
        case nodes.Not():
            return _negated(as_test(folded(node.node, known)))
    return worked_out(_with_operands(node, lambda operand: folded(operand, known)))


def _with_operands(node: Any, change: Callable[[Expr], Expr]) -> Any:
    """Returns a copy of a node, with `change` applied to each operand. The function that a call names is kept."""

    def changed(part: Any) -> Any:
        if isinstance(part, list):
            return [changed(member) for member in part]
        if isinstance(part, nodes.Helper):
            return _with_operands(part, change)
        return change(part) if isinstance(part, Expr) else part

    if isinstance(node, Const):
        return node
    result = copy(node)
    for field, part in node.iter_fields():
        is_called = isinstance(node, nodes.Call) and field == "node"
        setattr(result, field, _with_operands(part, change) if is_called else changed(part))
    return result


def worked_out(node: Expr) -> Expr:
    """Returns a Const if all of a node's operands are constants, and else the node simplified."""
    operands: dict[str, Expr] = {}

    def named(operand: Expr) -> Expr:
        name = f"operand{len(operands)}"
        operands[name] = operand
        return nodes.Name(name, "load")

    # With names for its operands, `a * b` is compiled once for all products.
    pattern = _with_operands(node, named)
    values = {name: operand.value for name, operand in operands.items() if isinstance(operand, Const)}
    if isinstance(node, Const) or len(values) < len(operands):
        return _simplified(node)
    return Const(template_of(f"{{{{ {source_of(pattern)} }}}}").value(values))


def _simplified(node: Expr) -> Expr:
    """Simplifies the few shapes that the stock designs leave behind. Any other node is returned as it is."""
    match node:
        # `[a, b] | length > 0` is the test of whether the list has any member.
        case nodes.Compare(expr=nodes.Filter(name="length", node=Expr() as listed)):
            if node == compared(node.expr, "gt", 0) and members_of(listed) is not None:
                return as_test(listed)
        # `('' if a else b) != ''` is `not a and b != ''`.
        case nodes.Compare(expr=nodes.CondExpr(expr1=Const(value=""), expr2=Expr() as otherwise) as choice):
            if node == compared(choice, "ne", ""):
                return both(_negated(choice.test), worked_out(compared(otherwise, "ne", "")))
        case nodes.Filter(name="list") if members_of(node) == []:
            return Const([])
    return node


def _defaulted(subject: Expr, arguments: list[Expr], known: KnownValues) -> Expr:
    """Folds `subject | default(…)`. With a second argument, the filter replaces an empty value too."""
    fallback = arguments[0] if arguments else Const("")
    if _is_missing(subject, known):
        return folded(fallback, known)
    value = folded(subject, known)
    return _or_else(value, folded(fallback, known)) if len(arguments) > 1 else value


def _is_missing(node: Expr, known: KnownValues) -> bool:
    """Says whether an expression is a name that is neither a column nor defined."""
    if isinstance(node, nodes.Filter) and node.name == "default" and node.node and node.args:
        return _is_missing(node.node, known) and _is_missing(node.args[0], known)
    return isinstance(node, nodes.Name) and node.name not in known.names and node.name not in known.columns


def _or_else(value: Expr, fallback: Expr) -> Expr:
    """Returns `value or fallback`, simplified where that keeps its value."""
    if isinstance(value, Const):
        return value if value.value else fallback
    if isinstance(value, nodes.List):
        return value
    if isinstance(value, nodes.CondExpr) and isinstance(value.expr1, Const) and value.expr2:
        return nodes.CondExpr(value.test, _or_else(value.expr1, fallback), _or_else(value.expr2, fallback))
    if isinstance(fallback, Const) and not fallback.value:
        return value
    return nodes.Or(value, fallback)


def as_test(node: Expr) -> Expr:
    """Returns an expression simplified for a place where only its truth matters."""
    if isinstance(node, nodes.Or):
        return _either(as_test(node.left), as_test(node.right))
    if isinstance(node, nodes.CondExpr) and isinstance(node.expr2, Const) and not node.expr2.value:
        return both(node.test, as_test(node.expr1))
    if isinstance(node, nodes.Concat) and any(isinstance(part, Const) and part.value for part in node.nodes):
        return Const(True)
    members = None if isinstance(node, Const) else members_of(node)
    if members is None:
        return node
    test: Expr = Const(False)
    for member in members:
        test = _either(test, member.test)
    return test


def both(first: Expr, second: Expr) -> Expr:
    """Returns `first and second`, simplified if one is a constant."""
    if isinstance(first, Const):
        return second if first.value else first
    if isinstance(second, Const):
        return first if second.value else second
    return nodes.And(first, second)


def _either(first: Expr, second: Expr) -> Expr:
    """Returns `first or second` as a test, simplified if one is a constant."""
    if isinstance(first, Const):
        return first if first.value else second
    if isinstance(second, Const):
        return second if second.value else first
    return nodes.Or(first, second)


def _negated(test: Expr) -> Expr:
    match test:
        case Const():
            return Const(not test.value)
        case nodes.Not():
            return test.node
        case nodes.Or():
            return both(_negated(test.left), _negated(test.right))
        case nodes.Compare(ops=[operand]) if operand.op in _OPPOSITES:
            return nodes.Compare(test.expr, [nodes.Operand(_OPPOSITES[operand.op], operand.expr)])
    return nodes.Not(test)


def members_of(node: Expr | None) -> list[ListMember] | None:
    """Returns a list's members, or None if they can't be known without an item."""
    match node:
        case Const(value=list() | tuple() | range() as values):
            return [ListMember(Const(True), Const(value)) for value in values]
        case nodes.List():
            return [ListMember(Const(True), value) for value in node.items]
        case nodes.Filter(name="list"):
            return members_of(node.node)
        case nodes.Filter(name="rejectattr", args=[Const(value=int(index)), Const(value="eq"), Const(value=unwanted)]):
            return _without(members_of(node.node), index, unwanted)
    return None


def _without(members: list[ListMember] | None, index: int, unwanted: Any) -> list[ListMember] | None:
    """Folds `rejectattr(index, 'eq', unwanted)`, by adding to each member's test that its part differs."""
    if members is None:
        return None
    kept = []
    for member in members:
        parts = members_of(member.value)
        if parts is None:
            return None
        test = both(member.test, worked_out(compared(parts[index].value, "ne", unwanted)))
        if not isinstance(test, Const) or test.value:
            kept.append(ListMember(test, member.value))
    return kept
