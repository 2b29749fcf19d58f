"""Parses Jinja's templates into syntax trees, and writes such trees as text again."""

import json
from functools import lru_cache
from typing import Any

from jinja2 import Environment, nodes

from pnp.core.findings import Place, Problem
from pnp.core.units import short
from pnp.model.templates import Template

_SIGNS = {"eq": "==", "ne": "!=", "gt": ">", "gteq": ">=", "lt": "<", "lteq": "<=", "in": "in", "notin": "not in"}
# From the loosest to the tightest. Whatever is not listed needs no brackets.
_PRECEDENCE: tuple[Any, ...] = (
    nodes.CondExpr,
    nodes.Or,
    nodes.And,
    nodes.Not,
    nodes.Compare,
    nodes.Add | nodes.Sub,
    nodes.Concat,
    nodes.Mul | nodes.Div | nodes.FloorDiv | nodes.Mod,
    nodes.Pow,
    nodes.Neg | nodes.Pos,
    nodes.Filter | nodes.Test,
)
_DECIMALS = 4
_PARSER = Environment()


@lru_cache(maxsize=2048)
def parsed(source: str) -> nodes.Template:
    """Returns a template's tree, which must not be changed."""
    return _PARSER.parse(source)


def parsed_expression(source: str) -> nodes.Expr:
    braced = source if source.lstrip().startswith("{{") else f"{{{{ {source} }}}}"
    output = parsed(braced.strip()).body[0]
    assert isinstance(output, nodes.Output)
    return output.nodes[0]


@lru_cache(maxsize=2048)
def template_of(source: str) -> Template:
    return Template(source, Place("", 0))


def source_of(node: nodes.Node) -> str:
    """Returns an expression as text, with no more brackets than it needs."""
    match node:
        case nodes.Const():
            return _constant(node.value)
        case nodes.Name():
            return node.name
        case nodes.List():
            return f"[{', '.join(map(source_of, node.items))}]"
        case nodes.Dict():
            pairs = [f"{source_of(pair.key)}: {source_of(pair.value)}" for pair in node.items]
            return "{" + ", ".join(pairs) + "}"
        case nodes.Tuple():
            members = [f"{source_of(member)}, " for member in node.items]
            return f"({''.join(members)})"
        case nodes.CondExpr() | nodes.BinExpr() | nodes.UnaryExpr() | nodes.Compare() | nodes.Concat():
            return _operation(node)
    return _application(node)


def _operation(node: nodes.CondExpr | nodes.BinExpr | nodes.UnaryExpr | nodes.Compare | nodes.Concat) -> str:
    """Returns an operator with its operands as text."""
    match node:
        case nodes.CondExpr():
            otherwise = f" else {source_of(node.expr2)}" if node.expr2 else ""
            return f"{_tight_operand(node.expr1, node)} if {_tight_operand(node.test, node)}{otherwise}"
        case nodes.BinExpr():
            is_associative = isinstance(node, nodes.And | nodes.Or)
            right = _operand(node.right, node) if is_associative else _tight_operand(node.right, node)
            return f"{_operand(node.left, node)} {node.operator} {right}"
        case nodes.UnaryExpr():
            sign = "not " if isinstance(node, nodes.Not) else node.operator
            return sign + _operand(node.node, node)
        case nodes.Compare():
            others = [f"{_SIGNS[operand.op]} {_tight_operand(operand.expr, node)}" for operand in node.ops]
            return " ".join([_tight_operand(node.expr, node), *others])
        case nodes.Concat():
            return " ~ ".join(_tight_operand(part, node) for part in node.nodes)


def _application(node: nodes.Node) -> str:
    """Returns a look-up, a call, a filter or a test as text."""
    match node:
        case nodes.Getattr():
            return f"{_operand(node.node, node)}.{node.attr}"
        case nodes.Getitem():
            return f"{_operand(node.node, node)}[{source_of(node.arg)}]"
        case nodes.Call():
            return f"{_operand(node.node, node)}({_arguments(node)})"
        case nodes.Filter(node=nodes.Node() as subject):
            arguments = f"({_arguments(node)})" if node.args or node.kwargs else ""
            return f"{_operand(subject, node)} | {node.name}{arguments}"
        case nodes.Test():
            return f"({_operand(node.node, node)} is {node.name}({_arguments(node)}))"
    raise not_plain()


def not_plain() -> Problem:
    """Returns the error for a design that has no plain layout."""
    return Problem("template", "this layout can't be written with plain values", "Edit its file.")


def _arguments(node: nodes.Call | nodes.Filter | nodes.Test) -> str:
    named = [f"{keyword.key}={source_of(keyword.value)}" for keyword in node.kwargs]
    return ", ".join([*map(source_of, node.args), *named])


def _precedence(node: nodes.Node) -> int:
    return next((rank for rank, kinds in enumerate(_PRECEDENCE) if isinstance(node, kinds)), len(_PRECEDENCE))


def _operand(node: nodes.Node, parent: nodes.Node) -> str:
    """Returns an operand as text, in brackets if it binds more loosely than its parent."""
    return source_of(node) if _precedence(node) >= _precedence(parent) else f"({source_of(node)})"


def _tight_operand(node: nodes.Node, parent: nodes.Node) -> str:
    """Returns an operand as text, in brackets unless it binds more tightly than its parent."""
    return source_of(node) if _precedence(node) > _precedence(parent) else f"({source_of(node)})"


def _constant(value: Any) -> str:
    if isinstance(value, str):
        escaped = json.dumps(value, ensure_ascii=False)
        return escaped if "'" in value or "\\" in escaped else f"'{value}'"
    if isinstance(value, bool) or value is None:
        return str(value).lower()
    if isinstance(value, int | float):
        return short(value, _DECIMALS)
    if isinstance(value, list | tuple | range):
        return f"[{', '.join(map(_constant, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_constant(key)}: {_constant(inner)}" for key, inner in value.items()) + "}"
    raise not_plain()


def column_of(node: nodes.Node) -> str:
    """Returns the name of the column that an expression simply reads. For any other expression it is empty."""
    match node:
        case nodes.Name():
            return node.name
        case nodes.Getitem(node=nodes.Name(name="fields"), arg=nodes.Const(value=str(name))):
            return name
    return ""


def names_in(node: nodes.Node) -> list[str]:
    """Returns the names that an expression reads, with the columns that it reads through `fields`."""
    parts = [node, *node.find_all((nodes.Name, nodes.Getitem))]
    return [name for name in dict.fromkeys(map(column_of, parts)) if name not in ("", "fields")]


def compared(node: nodes.Expr, sign: str, value: Any) -> nodes.Expr:
    """Returns the tree that compares an expression with a constant. `sign` is Jinja's name, such as "eq"."""
    return nodes.Compare(node, [nodes.Operand(sign, nodes.Const(value))])
