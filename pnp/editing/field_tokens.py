"""Finds where expressions and templates name a field, by their tokens, and gives it another name there."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import NamedTuple

_TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|\w+|[=!<>]=|\S""")
_QUOTED = r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*\""""
_TAG = re.compile(
    r"\{#.*?#\}|\{%[-+]?\s*raw\s*[-+]?%\}.*?\{%[-+]?\s*endraw\s*[-+]?%\}"
    rf"|\{{\{{(?P<expression>(?:{_QUOTED}|[^'\"])*?)\}}\}}|\{{%[-+]?(?P<statement>(?:{_QUOTED}|[^'\"])*?)%\}}",
    re.DOTALL,
)
_BINDING = re.compile(
    r"(?P<head>\s*(?:for\s+(?P<looped>[\w\s,()]+?)\s+in\b|set\s+(?P<set>[\w\s,]+)=))(?P<value>.*)", re.S
)
_OWN_WORDS = frozenset(
    (
        *("and", "or", "not", "if", "else", "in", "is", "true", "false", "none", "True", "False", "None", "self"),
        *("piece", "fields", "row", "rows", "words", "loop", "range", "cell", "grid", "map", "link"),
    )
)
# The first argument of these names a field.
_TAKE_A_FIELD = ("selectattr", "rejectattr", "groupby", "get", "borders", "attr")
_OPENERS = {")": "(", "]": "["}


@dataclass(frozen=True)
class Sight:
    """What an expression can see of the table whose field is renamed."""

    # Whether it is worked out for one of the table's items.
    has_item: bool = False
    # The names that `let`, `for`, `with` and `set` have given, which hide fields.
    given: frozenset[str] = frozenset()
    # Those of them that hold the table's rows.
    holders: frozenset[str] = frozenset()

    def with_names(self, names: Collection[str], hold_rows: bool) -> "Sight":
        holders = self.holders.union(names) if hold_rows else self.holders.difference(names)
        return replace(self, given=self.given.union(names), holders=holders)

    def sees(self, field: str) -> bool:
        return self.has_item and field not in self.given


class Renaming(NamedTuple):
    """A field's two names, and the keys of the components and tables that have it."""

    old: str
    new: str
    keys: frozenset[str]

    def reference(self, sight: Sight) -> str:
        """Returns the expression that reads the field by its new name."""
        is_plain = self.new.isidentifier() and self.new not in _OWN_WORDS and self.new not in sight.given
        return self.new if is_plain else f"fields[{self.new!r}]"

    def in_template(self, source: str, sight: Sight) -> str:
        # The sight outside each `for` that is open, and last the present one.
        sights = [sight]

        def renamed_tag(tag: re.Match[str]) -> str:
            if not tag.lastgroup:
                return tag[0]
            inside = tag[tag.lastgroup]
            if tag.lastgroup == "statement":
                inside = self._in_statement(inside, sights)
            else:
                inside = self.in_expression(inside, sights[-1])
            return source[tag.start() : tag.start(tag.lastgroup)] + inside + source[tag.end(tag.lastgroup) : tag.end()]

        return _TAG.sub(renamed_tag, source)

    def _in_statement(self, source: str, sights: list[Sight]) -> str:
        sight = sights[-1]
        binding = _BINDING.fullmatch(source)
        if not binding:
            if source.strip(" -+") == "endfor" and len(sights) > 1:
                sights.pop()
            return self.in_expression(source, sight)
        names = re.findall(r"\w+", binding["looped"] or binding["set"])
        inner = sight.with_names(names, self.gives_rows(binding["value"], sight))
        if binding["set"]:
            sights[-1] = inner
            return binding["head"] + self.in_expression(binding["value"], sight)
        sights.append(inner)
        # A loop's own `if` sees its variables.
        return binding["head"] + self.in_expression(
            binding["value"], replace(sight, holders=sight.holders | inner.holders)
        )

    def in_expression(self, source: str, sight: Sight) -> str:
        renamed = _Tokens(source, self, sight).renamed()
        while (unpacked := _Tokens(renamed, self, sight).with_keyword_unpacked()) != renamed:
            renamed = unpacked
        return renamed

    def gives_rows(self, source: str, sight: Sight) -> bool:
        """Says whether an expression's value may be one or more of the table's rows."""
        tokens = _Tokens(source, self, sight)
        return any(map(tokens.starts_rows, range(len(tokens.matches))))


class _Tokens:
    """One expression. A token is known by its index."""

    def __init__(self, source: str, renaming: Renaming, sight: Sight) -> None:
        self._source = source
        self._renaming = renaming
        self._sight = sight
        self.matches = list(_TOKEN.finditer(source))

    def renamed(self) -> str:
        source = self._source
        for at in reversed(range(len(self.matches))):
            match = self.matches[at]
            if match[0] == self._renaming.old:
                start, new = self._for_name(at)
                source = source[:start] + new + source[match.end() :]
            elif self._string(at) == self._renaming.old and self._is_fields_name(at):
                source = source[: match.start()] + repr(self._renaming.new) + source[match.end() :]
        return source

    def with_keyword_unpacked(self) -> str:
        """Writes one argument `old=1` as `**{'new name': 1}`, last in its call, if the new name can't be a keyword."""
        old, new, _ = self._renaming
        indexes = range(len(self.matches))
        for at in indexes:
            if new.isidentifier() or self._word(at) != old or self._word(at + 1) != "=" or not self._picks_rows(at):
                continue
            opener = self._opener(at)
            ends = [end for end in indexes[at:] if self._word(end) in (",", ")") and self._opener(end) == opener]
            closer = next((end for end in ends if self._word(end) == ")"), None)
            if closer is None:
                break
            value = self._source[self.matches[at + 1].end() : self.matches[ends[0]].start()].strip()
            later = self._source[self.matches[ends[0]].end() : self.matches[closer].start()].strip()
            arguments = ", ".join(filter(None, [later, f"**{{{new!r}: {value}}}"]))
            return self._source[: self.matches[at].start()] + arguments + self._source[self.matches[closer].start() :]
        return self._source

    def _word(self, at: int) -> str:
        return self.matches[at][0] if 0 <= at < len(self.matches) else ""

    def _string(self, at: int) -> str | None:
        word = self._word(at)
        return word[1:-1] if word.startswith(("'", '"')) else None

    def _for_name(self, at: int) -> tuple[int, str]:
        """Returns what replaces a name that is spelt as the field is, and where the replacement starts."""
        old, new, _ = self._renaming
        start = self.matches[at].start()
        before = self._word(at - 1)
        is_test = before == "is" or (before == "not" and self._word(at - 2) == "is")
        if self._word(at + 1) == "(" or before == "|" or is_test:
            return start, old
        if before == ".":
            if not self._is_row(at - 2):
                return start, old
            return (start, new) if new.isidentifier() else (self.matches[at - 1].start(), f"[{new!r}]")
        if self._word(at + 1) == "=":
            return start, new if self._picks_rows(at) and new.isidentifier() else old
        return start, self._renaming.reference(self._sight) if self._sight.sees(old) else old

    def _is_fields_name(self, at: int) -> bool:
        """Says whether a string names the field, and is not just a text that is spelt the same."""
        before = self._word(at - 1)
        if before == "[":
            return self._word(at + 1) == "]" and self._is_row(at - 2)
        is_argument = before == "(" and self._word(at - 2) in _TAKE_A_FIELD
        is_attribute = before == "=" and self._word(at - 2) == "attribute"
        return (is_argument or is_attribute) and self._is_row(self._opener(at) - 1)

    def _picks_rows(self, at: int) -> bool:
        """Says whether a keyword argument stands in a call such as rows('cards', …) or grid.area(…)."""
        function = self._opener(at) - 1
        return self.starts_rows(function) or (self._word(function) == "area" and self._is_row(function))

    def starts_rows(self, at: int) -> bool:
        word = self._word(at)
        if self._word(at - 1) in (".", "|"):
            return False
        if word in ("row", "rows") and self._word(at + 1) == "(":
            return self._string(at + 2) in self._renaming.keys
        if word in ("fields", "grid", "map"):
            return self._sight.sees(word)
        return word in self._sight.holders

    def _is_row(self, end: int) -> bool:
        """Says whether the chain of calls, filters and members that ends at a token is made from the table's rows."""
        at = end
        while at >= 0:
            if self._word(at) in _OPENERS:
                opener = self._opener(at)
                before = self._word(opener - 1)
                is_called = before in _OPENERS or (before.isidentifier() and before not in ("if", "else", "in", "not"))
                if not is_called:
                    return any(map(self.starts_rows, range(opener, at)))
                at = opener - 1
            elif self._word(at - 1) in (".", "|"):
                at -= 2
            else:
                return self.starts_rows(at) or self._is_in_claim(at, end)
        return False

    def _is_in_claim(self, start: int, end: int) -> bool:
        """Says whether the chain is like claims.NAME.sum, whose keys are fields. Such claims are among the holders."""
        if self._word(start) != "claims" or self._word(end) not in ("sum", "distinct", "where"):
            return False
        name = self._string(start + 2) or self._word(start + 2)
        return f"claims.{name}" in self._sight.holders

    def _opener(self, inside: int) -> int:
        """Returns the bracket that a token stands in, or that it closes."""
        depth = 0
        for at in range(inside - 1, -1, -1):
            if self._word(at) in _OPENERS:
                depth += 1
            elif self._word(at) in _OPENERS.values():
                if not depth:
                    return at
                depth -= 1
        return -1
