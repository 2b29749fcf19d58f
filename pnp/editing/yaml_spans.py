"""A YAML file as a tree of nodes, each with the span of text that it is written in."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal

import yaml

from pnp.core.findings import Findings, Problem, UsageError
from pnp.core.records import Entity, Record, field
from pnp.editing.splices import Lines, Splice
from pnp.editing.text_file import refusal
from pnp.source.decoding import tidied
from pnp.source.yaml_file import parse_yaml, yaml_events

# The keys and indexes that lead to a value. As Steps, a path can be a key itself.
Path = Sequence[str | int]
Steps = tuple[str | int, ...]
_BLANK = re.compile(r"(?:\s|#.*)*+")
_ANCHOR_AND_TAG = re.compile(r"[&!][^\s,\[\]{}]*+(?:\s++[&!][^\s,\[\]{}]*+)?")


class Alias(Record):
    """An alias as it is written, which is equal only to an alias of the same anchor."""

    anchor: str


class Node(Entity):
    """One value in the text. Its positions are indexes into `YamlDocument.text`."""

    kind: Literal["scalar", "alias", "list", "mapping"]
    # The value itself, without its anchor, or any comment or blank line after it.
    start: int
    end: int
    # Where the colon, dash or anchor before the value ends.
    lead: int
    # Where its key or dash starts, and the column of that. The whole document has an indent of -1.
    entry: int
    indent: int
    in_flow: bool
    key: str = ""
    # A scalar's text, or the anchor that an alias names.
    text: str = ""
    # A quote, | or >; the opening bracket of a flow collection; else empty.
    style: str = ""
    anchor: str = ""
    members: list["Node"] = field(default_factory=list)

    @property
    def is_block_collection(self) -> bool:
        return self.kind in ("list", "mapping") and not self.style

    @property
    def is_empty(self) -> bool:
        return self.kind != "alias" and not self.text and not self.members

    @property
    def is_unwritten(self) -> bool:
        """Whether nothing at all stands for the value, as after `key:`."""
        return self.start == self.end

    @property
    def is_whole_file(self) -> bool:
        return self.indent < 0

    def member(self, step: str | int) -> "Node | None":
        """Returns the member with that key or index, or None."""
        if self.kind == "list":
            return self.members[step] if isinstance(step, int) and 0 <= step < len(self.members) else None
        key = tidied(str(step))
        return next((member for member in self.members if member.key == key), None)

    def walk(self) -> Iterator["Node"]:
        yield self
        for member in self.members:
            yield from member.walk()

    def written(self) -> Any:
        """Returns the value in built-in types, with aliases and merges left as they are."""
        if self.kind == "list":
            return [member.written() for member in self.members]
        if self.kind == "mapping":
            # Of two equal keys, the reader keeps the first.
            return {member.key: member.written() for member in reversed(self.members)}
        return Alias(self.text) if self.kind == "alias" else self.text


def path_name(path: Path) -> str:
    return f"'{'.'.join(map(str, path))}'" if path else "the top of the file"


class YamlDocument(Lines):
    """A YAML text. `value` is what pnp's reader makes of it, and `root` says where each part is written."""

    def __init__(self, raw: str, name: str = "The file") -> None:
        super().__init__(raw)
        findings = Findings()
        try:
            self.value = parse_yaml(tidied(raw), "", findings)
        except Problem as problem:
            raise refusal(problem, name) from problem
        self.errors = sum(finding.severity == "error" for finding in findings)
        # The first two events open the stream and the document.
        self._events: Iterator[Any] = iter(yaml_events(self.text)[2:])
        first = next(self._events, None)
        if first is None:
            end = len(self.text)
            self.root = Node("scalar", start=end, end=end, lead=end, entry=0, indent=-1, in_flow=False)
        else:
            self.root = self._node(first, first.start_mark.index, entry=0, indent=-1, in_flow=False)

    def reach(self, path: Path) -> tuple[Node, Path]:
        """Returns the last node on the path that is written, and the steps that are left."""
        node = self.root
        for depth, step in enumerate(path):
            if node.kind == "alias":
                raise UsageError(
                    f"{path_name(path[:depth])} is the alias *{node.text}, so a change inside it would show elsewhere "
                    f"too. Change it at &{node.text}, or give it a value of its own."
                )
            member = node.member(step)
            if member is None:
                return node, path[depth:]
            node = member
        return node, ()

    def find(self, path: Path) -> Node:
        """Returns the node at a path. Raises UsageError if it is not written there."""
        node, rest = self.reach(path)
        if rest and node.member("<<") and rest[0] in self.read(path[: -len(rest)]):
            raise UsageError(f"{path_name(path)} comes from another mapping, through `<<`. Change it there.")
        if rest:
            raise UsageError(f"The file has no {path_name(path)}. Check the path, or load the file again.")
        return node

    def read(self, path: Path) -> Any:
        """Returns what the reader finds at the path, or None."""
        value: Any = self.value
        for step in path:
            if isinstance(value, list) and isinstance(step, int) and 0 <= step < len(value):
                value = value[step]
            elif isinstance(value, dict):
                value = value.get(tidied(str(step)))
            else:
                return None
        return value

    def changed(self, splices: Iterable[Splice], expected: Any) -> "YamlDocument | None":
        """Returns the document after the splices, or None unless it is written as expected and has no new mistake."""
        raw = self.spliced(splices)
        try:
            after = YamlDocument(raw)
        except UsageError:
            return None
        return after if after.root.written() == expected and after.errors <= self.errors else None

    def skip_blank(self, at: int) -> int:
        """Returns where the next thing starts that is no space and no comment."""
        match = _BLANK.match(self.text, at)
        return match.end() if match else at

    def _node(self, event: Any, lead: int, entry: int, indent: int, in_flow: bool) -> Node:
        """Makes the node that begins with an event, and reads the events of its members."""
        start = event.start_mark.index
        end = event.end_mark.index
        node = Node("scalar", start, end, lead, start if entry < 0 else entry, indent, in_flow)
        if isinstance(event, yaml.AliasEvent):
            node.kind = "alias"
            node.text = str(event.anchor)
            return node
        marks = _ANCHOR_AND_TAG.match(self.text, start) if event.anchor or event.tag else None
        if marks:
            node.anchor = event.anchor or ""
            node.lead = marks.end()
            node.start = self.skip_blank(marks.end())
        if isinstance(event, yaml.ScalarEvent):
            self._fill_scalar(node, event)
        else:
            self._fill_collection(node, event)
        return node

    def _fill_scalar(self, node: Node, event: Any) -> None:
        node.text = tidied(event.value)
        node.style = event.style or ""
        if node.style in ("|", ">"):
            node.text = node.text.rstrip("\n")
            block = self.text[node.start : node.end].rstrip(" \n")
            node.end = self.line_end(node.start + len(block))
        elif not node.style and not node.text:
            node.start = node.end = node.lead

    def _fill_collection(self, node: Node, event: Any) -> None:
        is_flow = bool(event.flow_style)
        node.kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
        if is_flow:
            node.style = "[" if node.kind == "list" else "{"
        node.end = node.start
        for inner in self._events:
            if type(inner) in (yaml.SequenceEndEvent, yaml.MappingEndEvent):
                if is_flow:
                    node.end = inner.end_mark.index
                return
            if node.kind == "mapping":
                member = self._mapping_member(inner, is_flow)
            elif is_flow:
                start = inner.start_mark.index
                member = self._node(inner, lead=start, entry=-1, indent=self.column(start), in_flow=True)
            else:
                dash = self.skip_blank(node.end)
                member = self._node(inner, lead=dash + 1, entry=dash, indent=self.column(dash), in_flow=False)
            node.members.append(member)
            node.end = member.end

    def _mapping_member(self, key_event: Any, in_flow: bool) -> Node:
        key_start = key_event.start_mark.index
        key_end = key_event.end_mark.index
        colon = self.skip_blank(key_end)
        lead = colon + 1 if self.text.startswith(":", colon) else key_end
        member = self._node(next(self._events), lead, key_start, self.column(key_start), in_flow)
        member.key = tidied(key_event.value)
        return member
