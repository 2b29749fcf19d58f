"""A JSON file of items as located values. Numbers stay as typed, and null is empty."""

import json
import math
import re

from pnp.core import limits
from pnp.core.findings import Findings, Place, Problem
from pnp.core.patterns import pattern
from pnp.source.decoding import tidied
from pnp.source.values import Map, Seq, Value, number, scalar, text

# Comments, a comma before a closing bracket and a chat's code fence are not JSON, but their meaning is plain.
_BLANK = pattern(r"(?:\s+|//[^\n]*|/\*.*?\*/|```\w*)*+", re.DOTALL)
_STRING = pattern(r'"(?:[^"\\\n]++|\\.)*+"')
_BARE = pattern(r"(?:-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|null)(?![\w.])", re.ASCII)
_LIST_OF_OBJECTS = 'Write a list of objects: [{"title": "Imp"}, {"title": "Ogre"}].'


def parse_json_items(source: str, file: str, findings: Findings) -> Seq:
    """Returns the file's list of objects. The list may be an object's only value, or have no brackets at all."""
    if len(source) > limits.YAML_BYTES:
        hint = "Split it, or use a table."
        raise limits.exceeded("the length of a JSON file", limits.YAML_BYTES, hint, Place(file, 1))
    reader = _JsonReader(source, file, findings)
    values = Seq(Place(file, 1))
    while reader.peek():
        values.append(reader.value(0))
    if not values:
        raise Problem("json", "this file is empty", _LIST_OF_OBJECTS, values.place)
    inner = _only_list(values[0]) if len(values) == 1 else None
    if inner is not None:
        values = inner
    for value in values:
        if not isinstance(value, Map):
            found = "a list" if isinstance(value, Seq) else f"'{value[:40] if isinstance(value, str) else value}'"
            raise Problem("json", f"an item must be an object, not {found}", _LIST_OF_OBJECTS, value.place)
    return values


def _only_list(value: Value) -> Seq | None:
    """Returns the list that the value is or wraps. A group, which has `items`, gives None."""
    if not isinstance(value, Map) or "items" in value:
        return value if isinstance(value, Seq) else None
    inner = next(iter(value.values()), None)
    if len(value) == 1 and isinstance(inner, Seq) and inner:
        return inner
    raise Problem("json", "this file is one object, not a list of items", _LIST_OF_OBJECTS, value.place)


class _JsonReader:
    def __init__(self, source: str, file: str, findings: Findings) -> None:
        self.source = source
        self.file = file
        self.findings = findings
        self.at = 0
        self.line = 1
        self.values = 0

    @property
    def place(self) -> Place:
        return Place(self.file, self.line)

    def peek(self) -> str:
        """Returns the next character that means something; empty at the end."""
        if blank := _BLANK.match(self.source, self.at):
            self.at = blank.end()
            self.line = self.line + blank[0].count("\n")
        return self.source[self.at : self.at + 1]

    def take(self, sign: str) -> bool:
        """Moves past the sign if it comes next, and says whether it did."""
        if self.peek() != sign:
            return False
        self.at += 1
        return True

    def value(self, depth: int) -> Value:
        sign = self.peek()
        place = self.place
        self.values += 1
        if depth > limits.NESTING:
            raise limits.exceeded("the depth of nesting", limits.NESTING, "Flatten the data.", place)
        if self.values > limits.YAML_VALUES:
            raise limits.exceeded("the number of values", limits.YAML_VALUES, "Split the file or use a table.", place)
        if sign == '"':
            return scalar(self.string(), place)
        if self.take("["):
            listed = Seq(place)
            while not self.take("]"):
                listed.append(self.value(depth + 1))
                self.comma_or("]")
            return listed
        if self.take("{"):
            return self.mapping(place, depth)
        bare = _BARE.match(self.source, self.at)
        if not bare:
            raise self.expected("a value")
        self.at = bare.end()
        if bare[0].isalpha():
            return text("" if bare[0] == "null" else bare[0], place)
        if "e" in bare[0].lower() and math.isfinite(float(bare[0])):
            return number(float(bare[0]), bare[0], place)
        return scalar(bare[0], place)

    def mapping(self, place: Place, depth: int) -> Map:
        mapping = Map(place)
        while not self.take("}"):
            if self.peek() != '"':
                raise self.expected("a key in double quotes")
            at = self.place
            key = self.string()
            if not self.take(":"):
                raise self.expected("a colon")
            value = self.value(depth + 1)
            if key in mapping:
                message = f"'{key}' is set twice, on lines {mapping.places[key].line} and {at.line}"
                self.findings.add(Problem("duplicate-key", message, "Keep one of them.", at))
            else:
                mapping.put(key, value, at)
            self.comma_or("}")
        return mapping

    def comma_or(self, end: str) -> None:
        if not self.take(",") and self.peek() != end:
            raise self.expected(f"a comma or {end}")

    def string(self) -> str:
        quoted = _STRING.match(self.source, self.at)
        if not quoted:
            hint = "Close the quote, and write a line break as \\n."
            raise Problem("json", "this text's quote is not closed on its line", hint, self.place)
        self.at = quoted.end()
        if "\\" not in quoted[0]:
            return quoted[0][1:-1]
        try:
            # Encoding it finds half of a surrogate pair.
            words: str = json.loads(quoted[0], strict=False).encode().decode()
        except ValueError as error:
            hint = "Write a backslash as \\\\, and a character as itself."
            raise Problem("json", "this text has a backslash that JSON can't read", hint, self.place) from error
        return tidied(words)

    def expected(self, what: str) -> Problem:
        found = self.source[self.at : self.at + 20].partition("\n")[0]
        where = f"before `{found}`" if found else "where the file ends"
        message = f"this is not valid JSON: {what} should come {where}"
        hint = 'Put keys and text in straight double quotes, commas between values, and null for none: {"cost": null}.'
        return Problem("json", message, hint, self.place)
