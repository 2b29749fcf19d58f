"""What a rulebook says of its own accord: the cover's players and minutes, and the number of each component."""

from collections.abc import Callable

from pnp.core.findings import Problem
from pnp.model.game import Component, Edition
from pnp.model.keys import GAME_START
from pnp.model.plurals import plural
from pnp.source.stock import stock_data, stock_words


def cover_fact(edition: Edition, key: str) -> str:
    """Words the game's "players" or "minutes" for the cover."""
    if key == "players" and edition.facts["host"]:
        return f"{_counted_fact(edition, key)} {edition.words['and_host']}"
    return _counted_fact(edition, key)


def _counted_fact(edition: Edition, key: str) -> str:
    """Returns the number with its word, as in "2–4 players". A game that words only the label gets "Label: 2–4"."""
    words = edition.words
    usual_words = stock_words(edition.language)
    forms_key = f"{key}_counted"
    value = str(getattr(edition, key)).replace("-", "–")
    has_own_forms = words[forms_key] != usual_words[forms_key]
    if not has_own_forms and words[key] != usual_words[key]:
        return f"{words[key]}: {value}"

    *others, last = value.split(", ")
    # The stock words of a language that pnp lacks are English, and so take English plurals.
    has_forms = has_own_forms or edition.language.split("-")[0] in stock_data("words")[forms_key]
    try:
        phrase = plural(last, words[forms_key].split("|"), edition.language if has_forms else "en")
    except Problem as problem:
        raise problem.at(getattr(words[forms_key], "place", GAME_START)) from None
    return f"{', '.join(others)} {words['or']} {phrase}" if others else phrase


def counted_caption(component: Component, language: str, shown: Callable[[str], str]) -> str:
    """Returns the component's name and number as Markdown, with the game's own words passed through `shown`."""
    if component.counted:
        number, _, words = plural(component.count, component.counted, language).partition(" ")
        return f"**{number}**\u00a0{shown(words)}"
    if component.count > 1:
        return f"{shown(component.name)}:\u00a0**{component.count}**"
    return shown(component.name)
