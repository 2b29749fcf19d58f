"""YAML as located values. Scalars stay as typed: `No` is not false and `010` is not eight."""

import json
import re
from typing import Any

import yaml

from pnp.core import limits
from pnp.core.findings import Choice, Findings, Place, Problem, Question
from pnp.core.patterns import pattern
from pnp.source.values import Map, Seq, Value, scalar, text

_LOADER: Any = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_BARE_COLOR = pattern(r"[:\[,-]\s+(#(?:[0-9a-fA-F]{3}){1,2})(?![\w#])")
# What follows a value and may belong to it: " #tag", " # 8" or "  #7". Two spaces and "# " are surely a comment.
_DOUBTFUL_COMMENT = pattern(r"(?: #[^\s#]| # \d| +#\d).*")
_COLON = pattern(r"\s*:")
_QUOTE_TEMPLATE = 'Put a value that starts with {{ in quotes: "{{ title }}".'
_FENCE = "Delete the ``` lines: they belong to the page that this was copied from."
_NO_BREAK = "There is a no-break space here or just above, as in text copied from a page. Type a plain one."
# What text copied from a page brings with it: a code fence, and no-break spaces in an indent or after a key.
_PASTED = pattern(r"^```|^[- \xa0]*+[\w.-]++: *+\xa0[ \xa0]*|^[- ]*+\xa0[- \xa0]*", re.MULTILINE)
# One character for another, so that every place in the file stays where it is.
_UNPASTE = str.maketrans("`\xa0", "# ")


def parse_yaml(source: str, file: str, findings: Findings) -> Value:
    """Returns the file's value. It raises a Problem if nothing can be read, and lesser mistakes go to `findings`."""
    if len(source) > limits.YAML_BYTES:
        raise limits.exceeded(
            "the length of a YAML file", limits.YAML_BYTES, "Split it, or use a table.", Place(file, 1)
        )
    try:
        return _parsed(source, file, findings)
    except Problem as problem:
        if problem.code != "yaml" or not _PASTED.search(source):
            raise
        try:
            return _parsed(_unpasted(source), file, findings)
        except Problem:
            raise problem from None


def yaml_events(source: str) -> list[Any]:
    """Returns the parser's events, each with its span, for text that `parse_yaml` can read."""
    try:
        return list(yaml.parse(source, _LOADER))
    except yaml.YAMLError:
        return list(yaml.parse(_unpasted(source), _LOADER))


def _unpasted(source: str) -> str:
    return _PASTED.sub(lambda match: match[0].translate(_UNPASTE), source)


def _parsed(source: str, file: str, findings: Findings) -> Value:
    reader = _YamlReader(source, file, findings)
    try:
        return reader.document()
    except yaml.MarkedYAMLError as error:
        raise reader.explain(error) from error
    except yaml.reader.ReaderError as error:
        stray = re.search(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]", source)
        place = Place(file, source.count("\n", 0, stray.start() if stray else 0) + 1)
        raise Problem(
            "yaml", "this line has a control character", "Delete it, or type the line anew.", place
        ) from error


class _YamlReader:
    def __init__(self, source: str, file: str, findings: Findings) -> None:
        self.source = source
        self.file = file
        self.findings = findings
        self.lines = re.split("[\n\x85\u2028\u2029]", source)
        # Each anchor's value, with the number of values in it and their depth below it.
        self.anchors: dict[str, tuple[Value, int, int]] = {}
        # How many values have been read, and the greatest depth inside the value at hand.
        self.values = 0
        self.deepest = 0

    def document(self) -> Value:
        self.next = _LOADER(self.source).get_event
        self.next()
        if isinstance(self.next(), yaml.StreamEndEvent):
            return text("", Place(self.file, 1))
        value = self.value(self.next(), 0)
        self.next()
        event = self.next()
        while type(event) is not yaml.StreamEndEvent:
            if isinstance(event, yaml.CollectionStartEvent) or getattr(event, "value", None):
                hint = "Remove the `---` line, and write the items as one list."
                raise Problem("yaml", "a second YAML document starts here", hint, self.place(event))
            event = self.next()
        return value

    def place(self, event: Any) -> Place:
        return Place(self.file, event.start_mark.line + 1)

    def value(self, event: Any, depth: int) -> Value:
        place = self.place(event)
        before = self.values
        kind = type(event)
        if kind is yaml.AliasEvent:
            return self.alias(event.anchor, place, depth)
        outer = self.deepest
        self.deepest = 0
        self.reach(depth, place)
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:"):
            raise Problem("yaml", f"YAML reads '{event.tag}' as a tag", "Put text that starts with ! in quotes.", place)
        self.count(1, place)
        value: Value
        if kind is yaml.ScalarEvent:
            value = self.scalar(event, place)
        elif kind is yaml.SequenceStartEvent:
            value = Seq(place)
            inner = self.next()
            while type(inner) is not yaml.SequenceEndEvent:
                value.append(self.value(inner, depth + 1))
                inner = self.next()
        else:
            value = self.mapping(place, depth, event.flow_style)
        if event.anchor:
            self.anchors[event.anchor] = value, self.values - before, self.deepest - depth
        self.deepest = max(outer, self.deepest)
        return value

    def alias(self, anchor: str, place: Place, depth: int) -> Value:
        if anchor not in self.anchors:
            hint = "Put text that starts with * in quotes, or define the anchor above with &."
            raise Problem("yaml", f"YAML reads '*{anchor}' as an alias, and no anchor has that name", hint, place)
        value, size, height = self.anchors[anchor]
        self.reach(depth + height, place)
        self.count(size, place)
        return value

    def reach(self, depth: int, place: Place) -> None:
        self.deepest = max(self.deepest, depth)
        if depth > limits.NESTING:
            raise limits.exceeded("the depth of nesting", limits.NESTING, "Flatten the data.", place)

    def count(self, values: int, place: Place) -> None:
        self.values += values
        if self.values > limits.YAML_VALUES:
            hint = "Split the file or use a table, and use groups rather than aliases."
            raise limits.exceeded(
                "the number of values, with those that aliases make,", limits.YAML_VALUES, hint, place
            )

    def scalar(self, event: Any, place: Place) -> Value:
        typed: str = event.value
        if event.style in ("|", ">"):
            return text(typed.rstrip("\n"), place)
        if typed and not event.style:
            self.ask_about_comment(event.start_mark, event.end_mark, place)
        return scalar(typed, place)

    def ask_about_comment(self, start: Any, end: Any, place: Place) -> None:
        """Asks whether a comment after a value is part of it, since YAML starts one even in Room #7."""
        line = self.lines[end.line] if end.line < len(self.lines) else ""
        comment = _DOUBTFUL_COMMENT.match(line, end.column)
        if not comment:
            return
        value = line[start.column : end.column] if start.line == end.line else ""
        words = comment[0].strip()
        # A comment such as "# 8 cards" beside a number is usual.
        if words.startswith("# ") and not any(map(str.isalpha, value)):
            return
        old = value + comment[0]
        choices = [Choice("It is a comment", old=old, new=f"{value}  # {words[1:].lstrip()}")]
        if start.line == end.line:
            quoted = json.dumps(old.strip(), ensure_ascii=False)
            choices.append(Choice("It is part of the text", old=old, new=quoted if value else f" {quoted}"))
        message = f"'{words[:40]}' may be part of the text, but YAML reads it as a comment"
        self.findings.add(Question("yaml-comment", message, choices, place._replace(line=end.line + 1)))

    def after_empty(self, key: Any, empty: Any, value: Value) -> Value:
        """Returns the value of a key that YAML reads as empty.

        It may have lost a colour or a text that starts with #.
        """
        if color := _BARE_COLOR.match(self.lines[key.end_mark.line], key.end_mark.column):
            self.findings.add(_bare_color(color[1], self.place(key)))
            return text(color[1], self.place(key))
        self.ask_about_comment(empty.start_mark, empty.end_mark, self.place(key))
        return value

    def mapping(self, place: Place, depth: int, in_braces: bool) -> Map:
        mapping = Map(place)
        inherited = list[Value]()
        event = self.next()
        while type(event) is not yaml.MappingEndEvent:
            at = self.place(event)
            if type(event) is not yaml.ScalarEvent:
                raise Problem("yaml", "YAML reads this as a mapping inside a key", _QUOTE_TEMPLATE, at)
            key = event.value
            inner = self.next()
            value = self.value(inner, depth + 1)
            if value == "" and not getattr(inner, "style", None):
                value = self.after_empty(event, inner, value)
            if key == "<<":
                inherited += value if isinstance(value, Seq) else [value]
            elif key in mapping:
                message = f"'{key}' is set twice, on lines {mapping.places[key].line} and {at.line}"
                self.findings.add(Problem("duplicate-key", message, "Keep one of them.", at))
            elif in_braces and value == "" and not self.has_colon_after(event):
                hint = "Inside { }, a comma ends a value. Put text with commas in quotes."
                self.findings.add(Problem("yaml", f"'{key}' is read as a key with no value", hint, at))
            else:
                mapping.put(key, value, at)
            event = self.next()
        for parent in inherited:
            _inherit(mapping, parent)
        return mapping

    def has_colon_after(self, event: Any) -> bool:
        return bool(_COLON.match(self.lines[event.end_mark.line], event.end_mark.column))

    def explain(self, error: yaml.MarkedYAMLError) -> Problem:
        marks = [mark for mark in (error.problem_mark, error.context_mark) if mark]
        numbers = [min(mark.line, len(self.lines) - 1) for mark in marks] or [0]
        if "nesting depth" in (error.problem or ""):
            return limits.exceeded(
                "the depth of nesting", limits.NESTING, "Flatten the data.", Place(self.file, numbers[0] + 1)
            )
        unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        # The parser trips on whatever follows the colour that a comment swallowed.
        before = next((number for number in reversed(range(min(numbers))) if self.lines[number].strip()), 0)
        for number in range(before, max(numbers) + 1):
            if color := _BARE_COLOR.search(self.lines[number]):
                return _bare_color(color[1], Place(self.file, number + 1))
        number = numbers[-1] if unclosed else numbers[0]
        hint = self.hint_for(number, before, unclosed)
        return Problem("yaml", f"this is not valid YAML: {error.problem}", hint, Place(self.file, number + 1))

    def hint_for(self, number: int, before: int, unclosed: bool) -> str:
        """Returns the likeliest cure for the line with that index. `before` is the filled line above the mistake."""
        line = self.lines[number]
        indent = line[: len(line) - len(line.lstrip())]
        if "\t" in indent:
            return "Indent with spaces, not tabs."
        if any(":\u00a0" in near or near.startswith("\u00a0") for near in self.lines[before : number + 1]):
            return _NO_BREAK
        if line.startswith("```"):
            return _FENCE
        if re.search(r"[:\[,-]\s*\{[{%]", line):
            return _QUOTE_TEMPLATE
        if unclosed:
            return "Close the bracket or quote that opens here, and put a colon after each key."
        return "Check the indentation, and put text with a colon or a leading sign in quotes."


def _inherit(mapping: Map, parent: Value) -> None:
    """Gives the mapping those keys of a `<<` that it lacks."""
    if not isinstance(parent, Map):
        raise Problem("yaml", "`<<` merges mappings only", "Write `<<: *name`.", mapping.place)
    for key, value in parent.items():
        if key not in mapping:
            mapping.put(key, value, parent.places[key])


def _bare_color(color: str, place: Place) -> Problem:
    message = f"{color} is read as a comment: quote it"
    return Problem("unquoted-color", message, f'Put the colour in quotes: "{color}".', place)
