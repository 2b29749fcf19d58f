"""What a rulebook says of its own accord: the cover's players and minutes, and the number of each component."""

from collections.abc import Callable

from pnp.core.findings import Problem
from pnp.model.game import Component, Edition
from pnp.model.keys import GAME_START
from pnp.model.plurals import plural
from pnp.source.stock import stock_data, stock_words


def cover_fact(edition: Edition, key: str) -> str:
    """`key` is "players" or "minutes". A game that words only the label keeps the label."""
    words, usual, counted = edition.words, stock_words(edition.language), f"{key}_counted"
    value = str(getattr(edition, key)).replace("-", "–")
    has_own_forms = words[counted] != usual[counted]
    if not has_own_forms and words[key] != usual[key]:
        return f"{words[key]}: {value}"
    *others, last = value.split(", ")
    is_known = has_own_forms or edition.language.split("-")[0] in stock_data("words")[counted]
    try:
        phrase = plural(last, words[counted].split("|"), edition.language if is_known else "en")
    except Problem as problem:
        raise problem.at(getattr(words[counted], "place", GAME_START)) from None
    return f"{', '.join(others)} {words['or']} {phrase}" if others else phrase


def counted_caption(component: Component, language: str, shown: Callable[[str], str]) -> str:
    """Markdown, with the game's own words passed through `shown`."""
    if component.counted:
        number, _, words = plural(component.count, component.counted, language).partition(" ")
        return f"**{number}**\u00a0{shown(words)}"
    return shown(component.name) + f":\u00a0**{component.count}**" * (component.count > 1)
