"""The filters of templates: Jinja's and pnp's own, each metered and keeping a text's looks and translation."""

from collections.abc import Callable, Mapping
from functools import partial, wraps
from typing import Any

from jinja2 import pass_context
from jinja2.filters import make_attrgetter
from jinja2.runtime import Context

from pnp.core.findings import Problem
from pnp.core.letter_case import lower_case, upper_case
from pnp.model import metering
from pnp.model.expressions import Markup, printed
from pnp.model.first_language import as_compared
from pnp.model.looks import keeping_looks, marked_markdown, sliced
from pnp.model.phrases import Translatable, in_both_languages
from pnp.model.plurals import plural
from pnp.source.values import Styled

# `random` would give other pages for the same input. The rest are for web pages, or print Python's view of a value.
_WITHHELD_FILTERS = ("random", "pprint", "urlize", "xmlattr", "tojson")


def game_filters(of_jinja: Mapping[str, Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    """Returns the filters that games may use, and those that compiling puts into their templates."""
    offered = {name: function for name, function in of_jinja.items() if name not in _WITHHELD_FILTERS}
    offered |= {
        "plural": _plural,
        "upper": _upper,
        "lower": _lower,
        "markup": lambda value: Markup(marked_markdown(printed(value))),
    }
    filters = {
        name: metering.metered_filter(name, _filter_keeping_looks(name, function)) for name, function in offered.items()
    }
    filters |= metering.METERS
    filters["_joined"] = _filter_keeping_looks("_joined", metering.METERS["_joined"])
    filters["_sliced"] = lambda value, *bounds: in_both_languages(sliced, value, slice(*bounds))
    filters["_as_compared"] = as_compared
    return filters


def keeping_looks_and_translation(function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
    """Calls a function so that any text that it makes has the looks and the translation of its arguments."""

    def with_looks(*given: Any, **by_name: Any) -> Any:
        return keeping_looks(partial(function, **by_name), *given)

    return in_both_languages(with_looks, *arguments, **named)


def _filter_keeping_looks(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    """Wraps a filter so that its result keeps the looks and the translation of its arguments."""
    # Jinja passes some filters its context before the subject.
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
        return keeping_looks_and_translation(partial(function, *arguments[:skipped]), *given, **named)

    return call


def _refuse_false_number(cell: Styled) -> None:
    if any(stretch.looks & {"struck", "raised", "lowered"} for stretch in cell.stretches):
        message = f"a part of '{cell}' is struck out, raised or lowered, so it can't be used as a number"
        raise Problem("template", message, "Put the number alone in a column of its own.", cell.place)


@pass_context
def _plural(context: Context, number: Any, *forms: Any) -> str:
    return plural(number, [str(form) for form in forms], context["game"]["language"])


def _language_of(value: Any, context: Context) -> str:
    """Returns the language that the value's letters are in. A Translatable's are in the first."""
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
