"""A field of items that are written in YAML, renamed, moved or removed in all of them at once."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from pnp.editing.names import STRUCTURE_KEYS
from pnp.editing.splices import Splice
from pnp.editing.yaml_edits import flow_text, without
from pnp.editing.yaml_members import moving, removing
from pnp.editing.yaml_spans import Node, Steps, YamlDocument

_KEY = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|.*?(?=\s*(?::\s|:?[,}]|:?$))""", re.MULTILINE)


class ItemPart(NamedTuple):
    """A mapping whose keys are fields, or a single value that names files of items."""

    node: Node
    path: Steps


def item_parts(node: Node, path: Steps, languages: Collection[str]) -> Iterator[ItemPart]:
    """Yields the parts of what may stand after `items:`, with groups before their members."""
    if node.kind == "scalar":
        yield ItemPart(node, path)
    elif node.kind == "list":
        for index, member in enumerate(node.members):
            yield from item_parts(member, (*path, index), languages)
    elif node.members and all(member.key in languages for member in node.members):
        for member in node.members:
            yield from item_parts(member, (*path, member.key), languages)
    elif node.kind == "mapping":
        yield from _parts_of_mapping(node, path, languages)


def _parts_of_mapping(node: Node, path: Steps, languages: Collection[str]) -> Iterator[ItemPart]:
    is_whole_source = path[:1] in (("components",), ("tables",)) and len(path) <= 3
    file = node.member("file")
    if file and is_whole_source and not node.member("items"):
        yield from item_parts(file, (*path, "file"), languages)
        return
    yield ItemPart(node, path)
    for member in node.members:
        if member.key in STRUCTURE_KEYS:
            yield from item_parts(member, (*path, member.key), languages)
        elif member.key == "legend" and node.member("picture"):
            signs = [sign for sign in member.members if sign.kind == "mapping"]
            yield from (ItemPart(sign, (*path, "legend", sign.key)) for sign in signs)


def with_keys_renamed(document: YamlDocument, names: Mapping[Steps, str]) -> str:
    """Gives the key at the end of each path its new name."""
    splices = []
    for path, name in names.items():
        start = document.find(path).entry
        key = _KEY.match(document.text, start)
        assert key
        splices.append(Splice(start, key.end(), flow_text(name)))
    return document.spliced(splices)


def with_field_renamed(document: YamlDocument, parts: Sequence[ItemPart], old: str, new: str) -> str:
    return with_keys_renamed(document, {(*path, old): new for node, path in parts if node.member(old)})


def without_field(document: YamlDocument, parts: Sequence[ItemPart], field: str) -> str:
    splices = []
    only_keys = []
    for node, path in parts:
        member = node.member(field)
        if member and len(node.members) > 1:
            splices += removing(document, node, node.members.index(member))
        elif member:
            only_keys.append((*path, field))
    text = document.spliced(splices)
    for path in only_keys:
        text = without(text, path)
    return text


def with_field_moved(document: YamlDocument, parts: Sequence[ItemPart], field: str, earlier: Collection[str]) -> str:
    """Puts the field, in each item, right after the last of those that are to come `earlier`."""
    splices = []
    for node, _ in parts:
        member = node.member(field)
        if member is None or node.member("items"):
            continue
        others = [other.key for other in node.members if other is not member]
        index = max((at + 1 for at, key in enumerate(others) if key in earlier), default=0)
        if index != node.members.index(member):
            splices += moving(document, node, node.members.index(member), index)
    return document.spliced(splices)
