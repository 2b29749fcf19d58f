"""Tells a template's words, which a translator may change, from its logic."""

from collections.abc import Iterator

from jinja2 import Environment, TemplateSyntaxError, nodes

from pnp.core.patterns import pattern
from pnp.core.records import Record
from pnp.model.phrases import has_words

# The filters that print their arguments.
_PRINTING_FILTERS = ("default", "d", "join", "plural", "format", "truncate")
_FORMAT_CODE = pattern(r"%[-+0-9.]*[sdfg]|\{[^{}]*\}")


class TemplateParts(Record):
    has_words: bool
    # The names, keys and constants that it works with.
    logic: frozenset[str]


def parts_of(source: str) -> TemplateParts | None:
    """Returns whether the template has words, and what its logic is. It returns None for an invalid template."""
    try:
        tree = Environment().parse(source)
        texts = [text for output in tree.find_all(nodes.Output) for part in output.nodes for text in _texts(part)]
        texts += [text for assignment in tree.find_all(nodes.Assign) for text in _texts(assignment.node)]
        logic = {name.name for name in tree.find_all(nodes.Name)}
    except (TemplateSyntaxError, RecursionError, ValueError):
        return None
    printed = set(map(id, texts))
    logic |= {f".{attribute.attr}" for attribute in tree.find_all(nodes.Getattr)}
    logic |= {repr(constant.value) for constant in tree.find_all(nodes.Const) if id(constant) not in printed}
    # Joined, the letters on both sides of a value in :{{ name }}_big: are seen to name an icon.
    words = "0".join(text.data if isinstance(text, nodes.TemplateData) else text.value for text in texts)
    return TemplateParts(has_words(_FORMAT_CODE.sub("", words)), frozenset(logic))


def _texts(node: nodes.Node | None) -> Iterator[nodes.TemplateData | nodes.Const]:
    """Yields the literal texts that may become a part of an expression's value."""
    if isinstance(node, nodes.TemplateData) or (isinstance(node, nodes.Const) and isinstance(node.value, str)):
        yield node
        return
    for inner in _printed_operands(node):
        yield from _texts(inner)


def _printed_operands(node: nodes.Node | None) -> list[nodes.Expr | None]:
    match node:
        case nodes.CondExpr():
            return [node.expr1, node.expr2]
        case nodes.Add() | nodes.Mul() | nodes.Mod() | nodes.Or() | nodes.And():
            return [node.left, node.right]
        case nodes.Concat():
            return [*node.nodes]
        case nodes.List() | nodes.Tuple():
            return [*node.items]
        case nodes.Dict():
            return [pair.value for pair in node.items]
        case nodes.Getitem() | nodes.Getattr() | nodes.Call():
            return [node.node]
        case nodes.Filter() if node.name in _PRINTING_FILTERS:
            return [node.node, *node.args]
        case nodes.Filter() if node.name == "replace":
            return [node.node, *node.args[1:]]
        case nodes.Filter():
            return [node.node]
    return []
