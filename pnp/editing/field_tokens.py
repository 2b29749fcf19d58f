"""Finds where expressions and templates name a field, by their tokens, and gives it another name there."""

import re
from collections.abc import Collection
from typing import NamedTuple

from pnp.core.records import Record, replace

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
_RESERVED_WORDS = frozenset(
    (
        *("and", "or", "not", "if", "else", "in", "is", "true", "false", "none", "True", "False", "None", "self"),
        *("piece", "fields", "row", "rows", "words", "loop", "range", "cell", "grid", "map", "link"),
    )
)
# The first argument of these names a field.
_FUNCTIONS_OF_A_FIELD = ("selectattr", "rejectattr", "groupby", "get", "borders", "attr")
_OPENERS = {")": "(", "]": "["}


class Visibility(Record):
    """What an expression can see of the table whose field is renamed."""

    # Whether the expression is worked out for one of the table's items.
    has_item: bool = False
    # The names that `let`, `for`, `with` and `set` have defined. They hide fields of the same name.
    local_names: frozenset[str] = frozenset()
    # The names whose values are rows of the table.
    row_names: frozenset[str] = frozenset()

    def with_names(self, names: Collection[str], are_rows: bool) -> "Visibility":
        """Returns the visibility once those names are defined. `are_rows` says if their values are the table's rows."""
        row_names = self.row_names.union(names) if are_rows else self.row_names.difference(names)
        return replace(self, local_names=self.local_names.union(names), row_names=row_names)

    def sees(self, field: str) -> bool:
        """Says whether the bare name reads that field of the table's item."""
        return self.has_item and field not in self.local_names


class Renaming(NamedTuple):
    """A field's two names, and the keys of the components and tables that have it."""

    old: str
    new: str
    keys: frozenset[str]

    def reference(self, visibility: Visibility) -> str:
        """Returns the expression that reads the field by its new name."""
        is_taken = self.new in _RESERVED_WORDS or self.new in visibility.local_names
        is_plain = self.new.isidentifier() and not is_taken
        return self.new if is_plain else f"fields[{self.new!r}]"

    def in_template(self, source: str, visibility: Visibility) -> str:
        """Returns a template with the field renamed in each of its tags."""
        # A stack, with one more visibility for each `for` that is open.
        visibilities = [visibility]

        def renamed_tag(tag: re.Match[str]) -> str:
            if not tag.lastgroup:
                return tag[0]
            inside = tag[tag.lastgroup]
            if tag.lastgroup == "statement":
                inside = self._in_statement(inside, visibilities)
            else:
                inside = self.in_expression(inside, visibilities[-1])
            return source[tag.start() : tag.start(tag.lastgroup)] + inside + source[tag.end(tag.lastgroup) : tag.end()]

        return _TAG.sub(renamed_tag, source)

    def _in_statement(self, source: str, visibilities: list[Visibility]) -> str:
        """Renames the field in a `{% … %}` tag, and updates `visibilities` for the names that the tag defines."""
        visibility = visibilities[-1]
        binding = _BINDING.fullmatch(source)
        if not binding:
            if source.strip(" -+") == "endfor" and len(visibilities) > 1:
                visibilities.pop()
            return self.in_expression(source, visibility)
        names = re.findall(r"\w+", binding["looped"] or binding["set"])
        inner = visibility.with_names(names, self.gives_rows(binding["value"], visibility))
        if binding["set"]:
            visibilities[-1] = inner
            return binding["head"] + self.in_expression(binding["value"], visibility)
        visibilities.append(inner)
        # A loop's own `if` sees its variables.
        in_head = replace(visibility, row_names=visibility.row_names | inner.row_names)
        return binding["head"] + self.in_expression(binding["value"], in_head)

    def in_expression(self, source: str, visibility: Visibility) -> str:
        """Returns an expression with the field renamed."""
        renamed = _Tokens(source, self, visibility).renamed()
        while (unpacked := _Tokens(renamed, self, visibility).with_keyword_unpacked()) != renamed:
            renamed = unpacked
        return renamed

    def gives_rows(self, source: str, visibility: Visibility) -> bool:
        """Says whether an expression's value may be one or more of the table's rows."""
        tokens = _Tokens(source, self, visibility)
        return any(map(tokens.starts_rows, range(len(tokens.matches))))


class _Tokens:
    """One expression. A token is known by its index."""

    def __init__(self, source: str, renaming: Renaming, visibility: Visibility) -> None:
        self._source = source
        self._renaming = renaming
        self._visibility = visibility
        self.matches = list(_TOKEN.finditer(source))

    def renamed(self) -> str:
        source = self._source
        for at in reversed(range(len(self.matches))):
            match = self.matches[at]
            if match[0] == self._renaming.old:
                start, new = self._replacement_of_name(at)
                source = source[:start] + new + source[match.end() :]
            elif self._string(at) == self._renaming.old and self._names_the_field(at):
                source = source[: match.start()] + repr(self._renaming.new) + source[match.end() :]
        return source

    def with_keyword_unpacked(self) -> str:
        """Returns the source with its first argument `old=1` rewritten as `**{'new name': 1}`, last in its call.

        That is needed only if the new name can't be a keyword. Otherwise the source is returned as it is.
        """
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

    def _replacement_of_name(self, at: int) -> tuple[int, str]:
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
            if new.isidentifier():
                return start, new
            # An index takes the place of the dot too.
            return self.matches[at - 1].start(), f"[{new!r}]"
        if self._word(at + 1) == "=":
            is_renamed_keyword = self._picks_rows(at) and new.isidentifier()
            return start, (new if is_renamed_keyword else old)
        if self._visibility.sees(old):
            return start, self._renaming.reference(self._visibility)
        return start, old

    def _names_the_field(self, at: int) -> bool:
        """Says whether a string names the field, and is not just a text that is spelt the same."""
        before = self._word(at - 1)
        if before == "[":
            return self._word(at + 1) == "]" and self._is_row(at - 2)
        is_argument = before == "(" and self._word(at - 2) in _FUNCTIONS_OF_A_FIELD
        is_attribute = before == "=" and self._word(at - 2) == "attribute"
        return (is_argument or is_attribute) and self._is_row(self._opener(at) - 1)

    def _picks_rows(self, at: int) -> bool:
        """Says whether a keyword argument stands in a call such as rows('cards', …) or grid.area(…)."""
        function = self._opener(at) - 1
        return self.starts_rows(function) or (self._word(function) == "area" and self._is_row(function))

    def starts_rows(self, at: int) -> bool:
        """Says whether the token begins a value that is made of the table's rows, such as rows('cards')."""
        word = self._word(at)
        if self._word(at - 1) in (".", "|"):
            return False
        if word in ("row", "rows") and self._word(at + 1) == "(":
            return self._string(at + 2) in self._renaming.keys
        if word in ("fields", "grid", "map"):
            return self._visibility.sees(word)
        return word in self._visibility.row_names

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
        """Says whether the chain is like claims.NAME.sum, whose keys are fields. `row_names` lists such claims."""
        if self._word(start) != "claims" or self._word(end) not in ("sum", "distinct", "where"):
            return False
        name = self._string(start + 2) or self._word(start + 2)
        return f"claims.{name}" in self._visibility.row_names

    def _opener(self, inside: int) -> int:
        """Returns the index of the bracket that a token stands in, or that it closes. It is -1 if there is none."""
        depth = 0
        for at in range(inside - 1, -1, -1):
            if self._word(at) in _OPENERS:
                depth += 1
            elif self._word(at) in _OPENERS.values():
                if not depth:
                    return at
                depth -= 1
        return -1
