"""Jinja as games get it: sandboxed, strict about names, and with its errors as findings."""

import math
from collections.abc import Callable, Iterator, Mapping, Sized
from functools import cache, lru_cache, partial, wraps
from types import TracebackType
from typing import Any, cast

from jinja2 import StrictUndefined, Template, TemplateSyntaxError, Undefined, UndefinedError, nodes, pass_context
from jinja2.environment import TemplateExpression
from jinja2.exceptions import SecurityError
from jinja2.ext import Extension
from jinja2.filters import make_attrgetter
from jinja2.lexer import Token, TokenStream
from jinja2.parser import Parser
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import missing
from jinja2.visitor import NodeTransformer

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Place, Problem, suggest
from pnp.core.letter_case import lower_case, upper_case
from pnp.core.memory import is_lack_of_memory
from pnp.model import metering
from pnp.model.expressions import Markup, Scope, printed, printed_with_marks, unknown_name
from pnp.model.first_language import as_compared
from pnp.model.looks import keeping_looks, marked_markdown, sliced
from pnp.model.phrases import Translatable, TranslatedOutput, in_both_languages
from pnp.model.plurals import plural
from pnp.source.values import Styled, Text, UnclearNumber

_STEPS_IN_A_CALL = 3
_EXPRESSIONS_KEPT = 1024
_OWN_ATTRIBUTES = ("place", "places", "put", "copied", "original", "translation", "phrases")
_SYNTAX_HINT = "Check the brackets and quotes. Compare with ==, and put words in quotes."


class _Unknown(StrictUndefined):
    __slots__ = ()

    def __init__(
        self, hint: str | None = None, obj: Any = missing, name: str | None = None, exc: Any = UndefinedError
    ) -> None:
        def error(message: str) -> Exception:
            if hint or exc is not UndefinedError:
                return exc(message)  # type: ignore[no-any-return]
            return _UnknownName(str(name), None if obj is missing else obj)

        super().__init__(hint, obj, name, error)  # type: ignore[arg-type]


class _UnknownName(UndefinedError):
    def __init__(self, name: str, owner: Any) -> None:
        super().__init__(name)
        self.name = name
        self.owner = owner


class _Sandbox(ImmutableSandboxedEnvironment):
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
        metering.vet(getattr(inner, "__name__", ""), getattr(inner, "__self__", None), given)
        owner = getattr(inner, "__self__", None)
        if isinstance(owner, str):
            # One of a text's own methods, such as `split`. It is looked up again, since the text may gain marks.
            call = super().call

            def method(text: str, /, *given: Any, **by_name: Any) -> Any:
                return call(context, self.getattr(text, inner.__name__), *given, **by_name)

            result = _carrying(method, owner, *arguments, **named)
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
            return metering.weighed(_carrying("".join, [left, right]))
        return metering.weighed_whole(metering.weighed(_carrying(operation, left, right)))


def _carrying(function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
    """Calls a function so that any text that it makes has the looks and the translation of its arguments."""

    def with_looks(*given: Any, **by_name: Any) -> Any:
        return keeping_looks(partial(function, **by_name), *given)

    return in_both_languages(with_looks, *arguments, **named)


def _vet_repetition(repeated: Any, times: Any) -> None:
    if isinstance(repeated, Sized) and isinstance(times, int):
        if isinstance(repeated, Text) and any(map(str.isdigit, repeated)):
            _refuse_to_repeat(repeated)
        limits.allow_length(len(repeated) * times)


def _refuse_to_repeat(field: Text) -> None:
    """Text times 2 is that text twice, which no one means by "2 kg" or "about 3"."""
    if not isinstance(field, UnclearNumber):
        hint = "Type a plain number there. To repeat the text, write `(field ~ '') * 2`."
        raise Problem("template", f"'{field[:40]}' is not a number, so it can't be multiplied", hint, field.place)


class _LineMarks(Extension):
    def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
        for token in stream:
            if token.type == "data":
                first, *others = token.value.split("\n")
                marked = [f"\n\ufdd1{token.lineno + number}\ufdd2{line}" for number, line in enumerate(others, 1)]
                token = Token(token.lineno, "data", f"\ufdd1{token.lineno}\ufdd2{first}" + "".join(marked))
            yield token


@pass_context
def _show(context: Context, value: Any) -> str:
    if isinstance(value, Undefined):
        # `a if b`, with no else, gives a lenient Undefined that prints as nothing.
        return str(value)
    return context.get("_show", printed_with_marks)(value)  # type: ignore[no-any-return]


@pass_context
def _plural(context: Context, number: Any, *forms: Any) -> str:
    return plural(number, [str(form) for form in forms], context["game"]["language"])


def _language_of(value: Any, context: Context) -> str:
    game = context.get("game")
    if not game:
        return ""
    return game["languages"][0] if isinstance(value, Translatable) else game["language"]  # type: ignore[no-any-return]


@pass_context
def _upper(context: Context, value: Any) -> str:
    return upper_case(str(value), _language_of(value, context))


@pass_context
def _lower(context: Context, value: Any) -> str:
    return lower_case(str(value), _language_of(value, context))


def _range(*bounds: int) -> range:
    numbers = range(*bounds)
    if len(numbers) > limits.LOOP_TURNS:
        raise limits.exceeded("the length of a range", limits.LOOP_TURNS, "Use a shorter one.")
    return numbers


def _filter_keeping_looks(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    skipped = 1 if hasattr(function, "jinja_pass_arg") else 0

    @wraps(function)
    def call(*arguments: Any, **named: Any) -> Any:
        subject = arguments[skipped]
        if name in ("int", "float") and isinstance(subject, Styled):
            _refuse_false_number(subject)
        given = arguments[skipped:]
        if name == "join" and "attribute" in named:
            # The texts are taken out of their rows first, so that their translations are seen.
            field_of = make_attrgetter(arguments[0].environment, named.pop("attribute"))
            given = ([field_of(row) for row in subject], *given[1:])
        return _carrying(partial(function, *arguments[:skipped]), *given, **named)

    return call


def _refuse_false_number(cell: Styled) -> None:
    if any(stretch.looks & {"struck", "raised", "lowered"} for stretch in cell.stretches):
        message = f"a part of '{cell}' is struck out, raised or lowered, so it can't be used as a number"
        raise Problem("template", message, "Put the number alone in a column of its own.", cell.place)


class _Slices(NodeTransformer):
    """Jinja hands a slice straight to Python, which would drop a cell's looks."""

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


@cache
def _environment(for_documents: bool) -> _Sandbox:
    extensions = [_LineMarks] if for_documents else []
    environment = _Sandbox(
        undefined=_Unknown,
        optimized=False,
        finalize=_show,
        extensions=extensions,
        trim_blocks=for_documents,
        lstrip_blocks=for_documents,
    )
    environment.globals = {"range": _range, "dict": dict, "namespace": environment.globals["namespace"]}
    environment.globals |= {
        "sin": lambda degrees: math.sin(math.radians(degrees)),
        "cos": lambda degrees: math.cos(math.radians(degrees)),
        "atan2": lambda y, x: math.degrees(math.atan2(y, x)),
        "hypot": lambda x, y: math.hypot(x, y),
    }
    environment.filters |= {
        "plural": _plural,
        "upper": _upper,
        "lower": _lower,
        "markup": lambda value: Markup(marked_markdown(printed(value))),
    }
    # The same input must give the same pages.
    del environment.filters["random"]
    # These are for web pages, or print Python's own view of a value.
    for name in ("pprint", "urlize", "xmlattr", "tojson"):
        del environment.filters[name]
    environment.filters = {
        name: metering.metered_filter(name, _filter_keeping_looks(name, one))
        for name, one in environment.filters.items()
    }
    environment.filters |= metering.METERS
    environment.filters["_joined"] = _filter_keeping_looks("_joined", metering.METERS["_joined"])
    environment.filters["_sliced"] = lambda value, *bounds: in_both_languages(sliced, value, slice(*bounds))
    environment.filters["_as_compared"] = as_compared
    return environment


def _compiled(tree: nodes.Template, environment: _Sandbox) -> Template:
    if tree.find(nodes.Slice):
        _Slices().visit(tree)
    for comparison in list(tree.find_all(nodes.Compare)):
        _compare_in_first_language(comparison)
    # Jinja may work out constants as it compiles.
    with metering.metered():
        return environment.from_string(cast(nodes.Template, metering.Meters().visit(tree).set_environment(environment)))


# The studio reads every layout again after each edit.
@lru_cache(maxsize=_EXPRESSIONS_KEPT)
def _compiled_expression(source: str) -> tuple[TemplateExpression, frozenset[str]]:
    environment = _environment(False)
    parser = Parser(environment, source, state="variable")
    value = parser.parse_expression()
    if not parser.stream.eos:
        raise TemplateSyntaxError(f"unexpected '{parser.stream.current.value}'", 1)
    tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), value, lineno=1)], lineno=1)
    names = frozenset(name.name for name in tree.find_all(nodes.Name) if name.ctx == "load")
    return TemplateExpression(_compiled(tree, environment), undefined_to_none=False), names


def compile_expression(source: str, place: Place) -> tuple[Callable[[Scope], Any], frozenset[str]]:
    try:
        expression, names = _compiled_expression(source)
    except (TemplateSyntaxError, RecursionError, SyntaxError, ValueError, MemoryError) as error:
        raise Problem("template", f"'{source[:200]}' is not an expression: {error}", _SYNTAX_HINT, place) from error

    def evaluate(scope: Scope) -> Any:
        try:
            with metering.metered():
                return _settled(expression(scope))
        except Exception as error:
            raise _explained(error, scope) from error

    return evaluate, names


def _settled(value: Any) -> Any:
    """The value with nothing lazy or undefined left in it."""
    if isinstance(value, Undefined):
        return str(value)
    if type(value) in (list, tuple) or isinstance(value, Iterator) or type(value).__name__.startswith("dict_"):
        return [_settled(inner) for inner in value]
    return value


def compile_template(
    source: str, place: Place, is_document: bool = False
) -> tuple[Callable[[Scope], str], frozenset[str]]:
    environment = _environment(is_document)
    try:
        tree = environment.parse(source)
        # A document is never cached by the names that it reads.
        found = () if is_document else tree.find_all(nodes.Name)
        names = frozenset(name.name for name in found if name.ctx == "load")
        template = _compiled(tree, environment)
    except (TemplateSyntaxError, RecursionError, SyntaxError, ValueError, MemoryError) as error:
        at = Place(place.file, getattr(error, "lineno", 1)) if is_document else place
        raise Problem(
            "template", f"this template is not valid: {getattr(error, 'message', error)}", _SYNTAX_HINT, at
        ) from error

    def render(scope: Scope) -> str:
        try:
            with metering.metered():
                if is_document and "_printed_phrases" in scope:
                    return _translated_document(template, scope)
                return metering.joined(template.generate(scope))
        except Exception as error:
            problem = _explained(error, scope)
            if is_document and isinstance(problem, Problem):
                problem.at(Place(place.file, _template_line(error.__traceback__)))
            raise problem from None

    return render, names


def _translated_document(template: Template, scope: Scope) -> str:
    """A document is words throughout, so each value in it is printed as its translation."""
    output = TranslatedOutput(scope["_show"])

    def show(value: Any) -> str:
        return output.show(printed(value))

    text = output.finished(metering.joined(template.generate({**scope, "_show": show})))
    for value in output.printed:
        scope["_printed_phrases"].update(value.phrases)
    return text


def _template_line(trace: TracebackType | None) -> int:
    line = 1
    while trace:
        line = trace.tb_lineno if trace.tb_frame.f_code.co_filename == "<template>" else line
        trace = trace.tb_next
    return line


def _explained(error: Exception, scope: Scope) -> Exception:
    if isinstance(error, Problem | AlreadyReported) or is_lack_of_memory(error):
        return error
    if isinstance(error, _UnknownName):
        if error.owner is None or isinstance(error.owner, Mapping):
            return unknown_name(error.name, scope if error.owner is None else error.owner)
        return Problem(
            "unknown-name",
            f"'{str(error.owner)[:40]}' has no '{error.name}'",
            suggest(error.name, [], "Check the value."),
        )
    if isinstance(error, RecursionError):
        return Problem("limit", "a template calls itself too deeply", "Check its macros.")
    if isinstance(error, SecurityError):
        return Problem(
            "template", "a template may not reach into Python", "Use fields, filters and the documented functions."
        )
    hint = "Check that each value is of the kind needed. An empty field is not a number: write `(cost or 0)`."
    reason = str(error)
    for ours, theirs in (
        ("Text", "text"),
        ("Answer", "text"),
        ("TranslatedCell", "text"),
        ("Translatable", "text"),
        ("Styled", "text"),
        ("Whole", "number"),
        ("Decimal", "number"),
        ("Seq", "list"),
        ("Map", "mapping"),
    ):
        reason = reason.replace(f"'{ours}'", theirs)
    reason = (
        reason.replace("'int'", "a number")
        .replace("'float'", "a number")
        .replace("not supported between instances of", "can't compare")
    )
    return Problem("template", f"this can't be worked out: {reason}", hint)
