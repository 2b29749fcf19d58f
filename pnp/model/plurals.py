"""A number with the form of a word that its language needs."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from pnp.core.findings import Problem
from pnp.model.expressions import printed

_ORDER = ("zero", "one", "two", "few", "many", "other")


@cache
def _rule(language: str) -> tuple[Callable[[float], str], list[str]]:
    """Returns the function that gives a number's plural category, and the categories that whole numbers have."""
    from babel import Locale, UnknownLocaleError

    try:
        rule = Locale.parse(language, sep="-").plural_form
    except (UnknownLocaleError, ValueError):
        rule = Locale("en").plural_form
    return rule, sorted({rule(whole) for whole in range(200)}, key=_ORDER.index)


def example_numbers(language: str) -> list[int]:
    """Returns a number that takes each of the language's forms, in the order of `plural`."""
    rule, of_whole_numbers = _rule(language)
    return [next(whole for whole in [*range(1, 200), 0] if rule(whole) == kind) for kind in of_whole_numbers]


def plural(number: Any, forms: Sequence[str], language: str) -> str:
    """Returns the number with the form that it takes. A range such as 2-4 takes the form of its last number."""
    shown = printed(number)
    last = re.search(r"(\d+(?:\.\d+)?)\+?$", shown)
    if not last:
        raise Problem("template", f"`plural` needs a number, not '{shown}'", 'Write n | plural("card", "cards").')
    rule, of_whole_numbers = _rule(language)
    if len(forms) < len(of_whole_numbers):
        examples = map(str, example_numbers(language))
        message = f"`plural` needs {len(of_whole_numbers)} forms in {language}, not {len(forms)}"
        raise Problem("template", message, f"Give the forms for {', '.join(examples)}, in that order.")
    kind = rule(float(last[1]) if "." in last[1] else int(last[1]))
    # Slavic fractions have a kind of their own, which takes the form of 2.
    if kind not in of_whole_numbers:
        kind = rule(2)
    return f"{shown} {forms[of_whole_numbers.index(kind)]}"
