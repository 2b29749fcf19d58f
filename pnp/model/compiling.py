"""Compiles an expression or a template into a function that runs in the sandbox."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, cast

from jinja2 import Template, TemplateSyntaxError, Undefined, nodes
from jinja2.environment import TemplateExpression
from jinja2.parser import Parser
from jinja2.visitor import NodeTransformer

from pnp.core.findings import Place, Problem
from pnp.model import metering
from pnp.model.expressions import Scope, printed
from pnp.model.phrases import TranslatedOutput
from pnp.model.sandbox import Sandbox, sandbox_for
from pnp.model.template_errors import explained, template_line

_EXPRESSIONS_KEPT = 1024
# What compiling a broken or monstrous template raises.
_COMPILING_ERRORS = (TemplateSyntaxError, RecursionError, SyntaxError, ValueError, MemoryError)
_SYNTAX_HINT = "Check the brackets and quotes. Compare with ==, and put words in quotes."


def compile_expression(source: str, place: Place) -> tuple[Callable[[Scope], Any], frozenset[str]]:
    """Returns a function that evaluates the expression, and the names that it reads."""
    try:
        expression, names = _compiled_expression(source)
    except _COMPILING_ERRORS as error:
        raise Problem("template", f"'{source[:200]}' is not an expression: {error}", _SYNTAX_HINT, place) from error

    def evaluate(scope: Scope) -> Any:
        try:
            with metering.metered():
                return _settled(expression(scope))
        except Exception as error:
            raise explained(error, scope) from error

    return evaluate, names


# The studio reads every layout again after each edit.
@lru_cache(maxsize=_EXPRESSIONS_KEPT)
def _compiled_expression(source: str) -> tuple[TemplateExpression, frozenset[str]]:
    environment = sandbox_for(is_document=False)
    parser = Parser(environment, source, state="variable")
    value = parser.parse_expression()
    if not parser.stream.eos:
        raise TemplateSyntaxError(f"unexpected '{parser.stream.current.value}'", 1)
    tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), value, lineno=1)], lineno=1)
    names = _names_read(tree)
    return TemplateExpression(_compiled(tree, environment), undefined_to_none=False), names


def _settled(value: Any) -> Any:
    """Returns the value with nothing lazy or undefined left in it."""
    if isinstance(value, Undefined):
        return str(value)
    if type(value) in (list, tuple) or isinstance(value, Iterator) or type(value).__name__.startswith("dict_"):
        return [_settled(inner) for inner in value]
    return value


def compile_template(
    source: str, place: Place, is_document: bool = False
) -> tuple[Callable[[Scope], str], frozenset[str]]:
    """Returns a function that renders the template, and the names that it reads."""
    environment = sandbox_for(is_document)
    try:
        tree = environment.parse(source)
        # A document is never cached by the names that it reads.
        names = frozenset() if is_document else _names_read(tree)
        template = _compiled(tree, environment)
    except _COMPILING_ERRORS as error:
        message = f"this template is not valid: {getattr(error, 'message', error)}"
        at = Place(place.file, getattr(error, "lineno", 1)) if is_document else place
        raise Problem("template", message, _SYNTAX_HINT, at) from error

    def render(scope: Scope) -> str:
        try:
            with metering.metered():
                if is_document and "_printed_phrases" in scope:
                    return _translated_document(template, scope)
                return metering.joined(template.generate(scope))
        except Exception as error:
            problem = explained(error, scope)
            if is_document and isinstance(problem, Problem):
                problem.at(Place(place.file, template_line(error.__traceback__)))
            raise problem from None

    return render, names


def _translated_document(template: Template, scope: Scope) -> str:
    """Renders a document with each value as its translation, since a document is words throughout."""
    output = TranslatedOutput(scope["_show"])

    def show(value: Any) -> str:
        return output.show(printed(value))

    text = output.finished(metering.joined(template.generate({**scope, "_show": show})))
    for value in output.printed:
        scope["_printed_phrases"].update(value.phrases)
    return text


def _names_read(tree: nodes.Template) -> frozenset[str]:
    return frozenset(name.name for name in tree.find_all(nodes.Name) if name.ctx == "load")


def _compiled(tree: nodes.Template, environment: Sandbox) -> Template:
    if tree.find(nodes.Slice):
        _Slices().visit(tree)
    for comparison in list(tree.find_all(nodes.Compare)):
        _compare_in_first_language(comparison)
    # Jinja may work out constants as it compiles.
    with metering.metered():
        return environment.from_string(cast(nodes.Template, metering.Meters().visit(tree).set_environment(environment)))


class _Slices(NodeTransformer):
    """Turns each slice into a filter. Jinja would hand it straight to Python, which drops a cell's looks."""

    def visit_Getitem(self, node: nodes.Getitem) -> nodes.Node:
        self.generic_visit(node)
        part = node.arg
        if not isinstance(part, nodes.Slice):
            return node
        bounds = [bound or nodes.Const(None) for bound in (part.start, part.stop, part.step)]
        return nodes.Filter(node.node, "_sliced", bounds, [], None, None, lineno=node.lineno)


def _compare_in_first_language(comparison: nodes.Compare) -> None:
    """Makes a comparison with words in quotes come out the same in every language."""
    operand = comparison.ops[0]
    if len(comparison.ops) > 1 or operand.op not in ("eq", "ne", "in", "notin"):
        return

    def compared(cell: nodes.Expr, words: list[str], is_searched: bool) -> nodes.Expr:
        arguments = [nodes.Const(words), nodes.Const(is_searched)]
        return nodes.Filter(cell, "_as_compared", arguments, [], None, None, lineno=cell.lineno)

    if words := _quoted_words(operand.expr):
        comparison.expr = compared(comparison.expr, words, False)
    elif words := _quoted_words(comparison.expr):
        operand.expr = compared(operand.expr, words, operand.op in ("in", "notin"))


def _quoted_words(node: nodes.Expr) -> list[str]:
    members = node.items if isinstance(node, nodes.List | nodes.Tuple) else [node]
    values = [member.value for member in members if isinstance(member, nodes.Const)]
    return [value for value in values if isinstance(value, str) and value]
