"""Questions whose answer is to type a part of a line otherwise."""

import re
from collections.abc import Mapping

from pnp.assets.assets import Assets
from pnp.assets.typed_lines import yaml_line
from pnp.core.findings import Choice, Place, Problem, Question
from pnp.core.patterns import pattern
from pnp.elements.layer import Layer

_WORDS = pattern(r"\S+|\s+")


def question(code: str, message: str, line: str, readings: Mapping[str, str], place: Place, assets: Assets) -> Problem:
    """Asks how a line is meant. `readings` has each choice's label, and the line as that choice would have it.

    A template may have made the faulty text. Then no reading changes the typed line, and a plain Problem is returned.
    """
    typed = yaml_line(place, assets)
    choices = [_choice(label, line, new, typed) for label, new in readings.items() if new != line]
    if not choices:
        return Problem(code, message, "Mend the expression or the value that makes this line.", place)
    return Question(code, message, choices, place)


def or_meant(problem: Problem, flag: str, layer: Layer, assets: Assets) -> Problem:
    """Turns the problem into a question, whose one choice sets a flag on the layer. A stock layout can't take it."""
    place = layer.places[layer.kind]
    line = yaml_line(place, assets)
    key = re.search(rf"\b{layer.kind}:", line)
    if not key:
        return problem.at(place)
    is_in_braces = bool(line[: key.start()].strip(" -")) or line.rstrip().endswith(",")
    separator = ", " if is_in_braces else "\n" + " " * key.start()
    meant = Choice("If it is meant", old=key[0], new=f"{flag}: true{separator}{key[0]}")
    return Question(problem.code, problem.message, [meant], place, f"Otherwise: {problem.hint}")


def _choice(label: str, before: str, after: str, typed: str) -> Choice:
    """Makes a choice that names only the words that change, with as many before them as it takes to find them."""
    old_words = _WORDS.findall(before)
    new_words = _WORDS.findall(after)
    while min(len(old_words), len(new_words)) > 1 and old_words[-1] == new_words[-1]:
        old_words.pop()
        new_words.pop()
    start = 0
    while start < min(len(old_words), len(new_words)) - 1 and old_words[start] == new_words[start]:
        start += 1
    while start and (old_words[start].isspace() or before.count("".join(old_words[start:])) > 1):
        start -= 1
    old = "".join(old_words[start:])
    new = "".join(new_words[start:])
    is_in_quotes = old in typed and typed[: typed.index(old)].count('"') % 2 == 1
    if is_in_quotes:
        # Between double quotes, YAML and JSON write a backslash twice.
        new = new.replace("\\", "\\\\")
    return Choice(label, old=old, new=new)
