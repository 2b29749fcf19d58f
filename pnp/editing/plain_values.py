"""Writes what is left of an expression as a designer would: a number, a column, or a choice by a column."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from jinja2 import nodes
from jinja2.nodes import Const, Expr

from pnp.core.findings import Problem
from pnp.core.units import short
from pnp.editing.formulas import column_of, names_in, source_of, template_of
from pnp.editing.yaml_writing import FlowMapping
from pnp.elements.kinds import BOX_SHAPES
from pnp.model.expressions import Scope, printed

# These say what is drawn, and not how large, so they must be right for items that are not written yet.
_CONTENT_KEYS = ("text", "markdown", "image", "icon", "qr", "path", "color", "fill", "stroke", "background", "let")
# Rounding adds up along a line.
_FINE_KEYS = ("path", "along", "dash")
_LONG_NUMBER = re.compile(r"-?\d+\.\d{3,}(?:e-\d+)?|-?\d+e-\d+")


class _CellTest(NamedTuple):
    """A test that compares a column with one value."""

    column: str
    value: str
    # Whether it holds for that value, and not for all the others.
    is_equal: bool


def plain_value(key: str, node: Expr, items: Sequence[Scope]) -> Any:
    """Returns a key's value for a layout file. `items` are the scopes of those that the layer is drawn on."""
    if isinstance(node, Const):
        return _literal(key, node.value)
    # The panel edits a stack's corners or edges together, so a column chooses all four at once.
    if isinstance(node, nodes.List) and key not in ("radius", "padding"):
        return [plain_value(key, member, items) for member in node.items]
    if isinstance(node, nodes.Dict):
        return {pair.key.as_const(): plain_value(key, pair.value, items) for pair in node.items}
    if key not in _CONTENT_KEYS and not column_of(node):
        # A value that differs between a loop's iterations can't be worked out, and stays a formula.
        with suppress(Problem):
            return _settled(key, node, items)
    # A picture's name stays one template, which tells the studio the cell that a dropped file belongs in.
    if key != "image" and isinstance(node, nodes.CondExpr) and _tested_cell(node.test):
        return _choice(key, node, items)
    return template_text(node)


def template_text(node: Expr) -> str:
    parts = node.nodes if isinstance(node, nodes.Concat) else [node]
    return "".join(map(_template_part, parts))


def _template_part(node: Expr) -> str:
    if isinstance(node, Const) and not isinstance(node.value, dict | list) and "{" not in str(node.value):
        return short(node.value, 2) if type(node.value) is float else str(node.value)
    return f"{{{{ {source_of(node)} }}}}"


def _literal(key: str, value: Any) -> Any:
    """Returns a constant as it is written for that key, with long numbers rounded."""
    if isinstance(value, list | tuple):
        return [_literal(key, member) for member in value]
    if isinstance(value, dict):
        return {name: _literal(key, member) for name, member in value.items()}
    if isinstance(value, bool):
        return value
    words = str(printed(value))
    if key in ("text", "markdown", "image", "icon", "qr"):
        return _template_part(Const(words))
    decimals = 3 if key in _FINE_KEYS else 2
    return _LONG_NUMBER.sub(lambda number: short(float(number[0]), decimals), " ".join(words.split()))


def _settled(key: str, node: Expr, items: Sequence[Scope]) -> Any:
    """Returns the one value that suits the items, or a choice by whether some column is empty."""
    template = template_of(template_text(node))
    values = [_literal(key, template.value(item)) for item in items]
    if key in ("box", *BOX_SHAPES) and any(value != values[0] for value in values):
        # One place for all could lie over another layer, and one that a column chooses could not be dragged.
        return template_text(node)
    return _by_empty_cells(key, list(zip(items, values, strict=True)), names_in(node))


def _by_empty_cells(key: str, results: list[tuple[Scope, Any]], columns: list[str]) -> Any:
    """Returns a choice by each column whose being empty changes the result, and else the one likeliest result.

    `results` has each item with the value that was worked out for it.
    """
    for column in columns:
        empty = [(item, value) for item, value in results if item.get(column) == ""]
        filled = [(item, value) for item, value in results if item.get(column) != ""]
        if not empty or not filled:
            continue
        others = columns[columns.index(column) + 1 :]
        when_empty = _by_empty_cells(key, empty, others)
        when_filled = _by_empty_cells(key, filled, others)
        if when_empty != when_filled:
            return FlowMapping({"by": column, "values": {"": when_empty}, "else": when_filled})
    values = [value for _, value in results]
    if key == "size":
        # The largest size is taken, since longer texts shrink to fit.
        return max(values, key=float)
    counts = Counter(map(str, values))
    return max(values, key=lambda value: counts[str(value)])


def _tested_cell(test: Expr) -> _CellTest | None:
    """Reads a test such as `type == 'Ship'`, or a column's bare name. Returns None for any other test."""
    match test:
        case nodes.Compare(ops=[nodes.Operand(op="eq" | "ne" as sign, expr=Const(value=str(cell)))]):
            tested = _CellTest(column_of(test.expr), cell, is_equal=sign == "eq")
        case _:
            tested = _CellTest(column_of(test), "", is_equal=False)
    return tested if tested.column else None


def _choice(key: str, node: nodes.CondExpr, items: Sequence[Scope]) -> Any:
    """Writes `a if type == 'Ship' else b`, and a chain of such, with `by`."""
    tested = _tested_cell(node.test)
    assert tested and node.expr2
    column, cell, is_equal = tested
    listed, other = (node.expr1, node.expr2) if is_equal else (node.expr2, node.expr1)
    otherwise = plain_value(key, other, items)
    if cell == "" and listed == Const("") and column_of(other) == column:
        return otherwise
    values = {cell: plain_value(key, listed, items)}
    if isinstance(otherwise, dict) and otherwise.get("by") == column:
        return FlowMapping(otherwise | {"values": values | otherwise["values"]})
    return FlowMapping({"by": column, "values": values, "else": otherwise})
