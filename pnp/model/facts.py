"""What templates see as `game` and `words`."""

import re
from typing import Any

from pnp.model.keys import as_flag, as_text, as_whole, section_of, with_keys, wrong
from pnp.model.languages import Translator
from pnp.source.stock import stock_words
from pnp.source.values import Map, Seq, text


def read_facts(top: Map, translator: Translator, style: dict[str, Any]) -> dict[str, Any]:
    facts: dict[str, Any] = {"title": "", "players": "", "minutes": "", "min_players": "", "max_players": ""}
    facts |= {"language": translator.language, "languages": list(translator.languages), "style": style}
    facts |= {"version": "", "credits": "", "host": False}
    stated = [key for key in ("title", "players", "minutes", "host") if key in top]
    stated += [key for key in ("version", "credits") if top.get(key, "") != ""]
    for key in stated:
        with translator.findings.catching(top.places[key]):
            facts |= _facts_from(key, top[key], translator)
    return facts


def _facts_from(key: str, written: Any, translator: Translator) -> dict[str, Any]:
    """Returns the facts that one key of game.yaml states."""
    if key == "host":
        return {key: as_flag(written, "`host`")}
    value = translator.pick(written, key)
    if key not in ("players", "minutes"):
        return {key: text(as_text(value, f"`{key}`"), value.place)}
    numbers = _numbers(value, key)
    if isinstance(value, Seq):
        value = text(", ".join(map(str, numbers)), value.place)
    return {key: value, f"min_{key}": min(numbers), f"max_{key}": max(numbers)}


def read_words(top: Map, translator: Translator) -> dict[str, str]:
    """Returns the words that pnp itself prints. A game may replace any of them, in some languages or in all."""
    words = stock_words(translator.language)
    findings = translator.findings
    own = with_keys(section_of(top, "words", findings), "`words`", words, findings)
    for key, written in own.items():
        value = written.get(translator.language) if isinstance(written, Map) else written
        if key in words and value is not None:
            with findings.catching(own.places[key]):
                words[key] = text(as_text(value, f"`{key}`"), value.place)
    return words


def _numbers(value: Any, key: str) -> list[int]:
    if isinstance(value, Seq) and value:
        return [as_whole(number, f"`{key}`", 1) for number in value]
    span = re.fullmatch(r"(\d{1,6})(?:\s*[-–]\s*(\d{1,6})|\+)?", str(value))
    if not span or int(span[1]) > int(span[2] or span[1]):
        raise wrong(value, f"`{key}`", "a number, a range or a list", "Write 4, 2-4 or [2, 4].")
    return [int(number) for number in span.groups() if number]
