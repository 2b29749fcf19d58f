"""Questions whose answer is to type a part of a line otherwise."""

import re
from collections.abc import Mapping
from contextlib import suppress

from pnp.core.findings import Choice, Place, Problem, Question
from pnp.elements.layer import Layer
from pnp.source.folder import Folder

_WORDS = re.compile(r"\S+|\s+")


def question(code: str, message: str, line: str, readings: Mapping[str, str], place: Place, folder: Folder) -> Problem:
    """`readings` has each choice's label, and the line as that choice would have it.

    A template may have made the faulty text, and then no reading changes the line that was typed.
    """
    typed = yaml_line(place, folder)
    choices = [_choice(label, line, new, typed) for label, new in readings.items() if new != line]
    if not choices:
        return Problem(code, message, "Mend the expression or the value that makes this line.", place)
    return Question(code, message, choices, place)


def or_meant(problem: Problem, flag: str, layer: Layer, folder: Folder) -> Problem:
    """The problem as a question, whose one choice sets a flag on the layer. A stock layout can't take it."""
    place = layer.places[layer.kind]
    line = yaml_line(place, folder)
    if not (key := re.search(rf"\b{layer.kind}:", line)):
        return problem.at(place)
    is_in_braces = bool(line[: key.start()].strip(" -")) or line.rstrip().endswith(",")
    between = ", " if is_in_braces else "\n" + " " * key.start()
    meant = Choice("If it is meant", old=key[0], new=f"{flag}: true{between}{key[0]}")
    return Question(problem.code, problem.message, [meant], place, f"Otherwise: {problem.hint}")


def yaml_line(place: Place, folder: Folder) -> str:
    """It is empty unless the place is in one of the game's own YAML or JSON files."""
    if place.file.lower().endswith((".yaml", ".yml", ".json")):
        with suppress(Problem, IndexError):
            return folder.read_text(place.file).split("\n")[place.line - 1]
    return ""


def _choice(label: str, before: str, after: str, typed: str) -> Choice:
    """Names only the words that change, with as many before them as it takes to find them."""
    old, new = _WORDS.findall(before), _WORDS.findall(after)
    while min(len(old), len(new)) > 1 and old[-1] == new[-1]:
        old.pop()
        new.pop()
    start = 0
    while start < min(len(old), len(new)) - 1 and old[start] == new[start]:
        start += 1
    while start and (old[start].isspace() or before.count("".join(old[start:])) > 1):
        start -= 1
    was, becomes = "".join(old[start:]), "".join(new[start:])
    if was in typed and typed[: typed.index(was)].count('"') % 2:
        # Between double quotes, YAML and JSON write a backslash twice.
        becomes = becomes.replace("\\", "\\\\")
    return Choice(label, old=was, new=becomes)
