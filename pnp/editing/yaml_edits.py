"""Edits of YAML text that keep every character outside the value. A path is a list of keys and indexes.

A change to a value that has an anchor shows in its aliases too, as it would if it were typed.
"""

from collections.abc import Callable, Sequence
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing.splices import Splice
from pnp.editing.yaml_members import adding_pairs, copying, inserting, moving, removing
from pnp.editing.yaml_replacing import overwriting, replacing
from pnp.editing.yaml_spans import Document, Node, Path, path_name
from pnp.editing.yaml_writing import BlockWriter, FlowMapping, as_typed, flow, in_block_style

# The splices of an edit, and what the whole file is then written as.
_Plan = tuple[list[Splice], Any]


def flow_text(value: Any) -> str:
    """Any value as one line of YAML."""
    return flow(as_typed(value))


def with_value(text: str, path: Path, value: Any, *, block: bool = False) -> str:
    """Sets or adds one value. With `block`, a new list or mapping has a line for each member."""
    return with_values(Document(text), [(path, value)], block=block).raw


def with_values(document: Document, changes: Sequence[tuple[Path, Any]], *, block: bool = False) -> Document:
    """Sets several values, none of which lies inside another."""
    style = in_block_style if block else lambda value: value
    values = {tuple(path): style(as_typed(value)) for path, value in changes}
    after = _carried_out(document, lambda writer: _setting(document, values, style, writer), changes[0][0])
    for path, value in values.items():
        if as_typed(after.read(path)) != value:
            raise _unsafe(path)
    return after


def without(text: str, path: Path) -> str:
    """Removes a key or a member of a list, with the comment beside it."""
    document = Document(text)
    if not path:
        raise UsageError("The top of the file can't be removed. Name a key or a member of a list.")
    member = document.find(path)
    parent = document.find(path[:-1])
    inside = set(member.walk())
    needed = {node.text for node in document.root.walk() if node.kind == "alias" and node not in inside}
    if anchors := sorted(needed & {node.anchor for node in inside}):
        raise UsageError(
            f"{path_name(path)} has the anchor &{anchors[0]}, which an alias needs. Replace *{anchors[0]} first."
        )
    index = parent.members.index(member)
    rest = parent.written()
    del rest[index if parent.kind == "list" else member.key]
    if rest or parent.style:
        splices = removing(document, parent, index)
    else:
        splices = overwriting(document, parent, rest, BlockWriter())
    return _carried_out(document, lambda _: (splices, _expected(document, path[:-1], rest)), path).raw


def with_inserted(text: str, path: Path, value: Any, *, block: bool = False) -> str:
    """Inserts into a list, at the index that ends the path."""
    return with_all_inserted(Document(text), path, [value], block=block).raw


def with_all_inserted(document: Document, path: Path, values: Sequence[Any], *, block: bool = False) -> Document:
    """Inserts the values in a row. A list that is missing or inherited is written first."""
    members = [in_block_style(as_typed(value)) if block else as_typed(value) for value in values]
    parent, rest = document.reach(path)
    old = document.read(path[:-1])
    old = [] if old is None or old == "" else old
    if not path or not isinstance(old, list) or not isinstance(index := path[-1], int) or not 0 <= index <= len(old):
        raise UsageError(f"{path_name(path)} is no place in a list. Check the path, or load the file again.")
    if len(rest) > 1 or not old:
        members = [FlowMapping(member) if type(member) is dict else member for member in members]
        whole = {tuple(path[:-1]): [*as_typed(old[:index]), *members, *as_typed(old[index:])]}
        return _carried_out(document, lambda writer: _setting(document, whole, lambda value: value, writer), path)
    parent = document.find(path[:-1])
    written = parent.written()
    expected = _expected(document, path[:-1], [*written[:index], *members, *written[index:]])
    return _carried_out(document, lambda writer: (inserting(document, parent, index, members, writer), expected), path)


def with_copy(text: str, path: Path) -> str:
    """Repeats a member of a list, as it is typed, right after itself."""
    document = Document(text)
    parent, index = _list_member(document, path)
    written = parent.written()
    written.insert(index, written[index])
    plan = copying(document, parent, parent.members[index]), _expected(document, path[:-1], written)
    return _carried_out(document, lambda _: plan, path).raw


def with_moved(text: str, path: Path, index: int) -> str:
    """Moves a member of a list, with the comments above it, so that it ends up at `index`."""
    document = Document(text)
    parent, old = _list_member(document, path)
    if not 0 <= index < len(parent.members):
        raise UsageError(f"{path_name(path[:-1])} has no place {index}. Give one from 0 to {len(parent.members) - 1}.")
    members = list(parent.members)
    members.insert(index, members.pop(old))
    to_come = {node.anchor for node in parent.walk() if node is not parent}
    for node in (node for member in members for node in member.walk()):
        to_come.discard(node.anchor)
        if node.kind == "alias" and node.text in to_come and index != old:
            raise UsageError(f"The alias *{node.text} would come before its anchor. Give it a value of its own first.")
    plan = moving(document, parent, old, index), _expected(document, path[:-1], [one.written() for one in members])
    return _carried_out(document, lambda _: plan, path).raw


def _list_member(document: Document, path: Path) -> tuple[Node, int]:
    member = document.find(path)
    parent = document.find(path[:-1])
    if not path or parent.kind != "list":
        raise UsageError(f"{path_name(path)} is not a member of a list. End the path with an index.")
    return parent, parent.members.index(member)


def _setting(
    document: Document, values: dict[tuple[str | int, ...], Any], style: Callable[[Any], Any], writer: BlockWriter
) -> _Plan:
    splices = list[Splice]()
    expected = document.root.written()
    # For each node that gains members: its path, and all that it then holds.
    grown: dict[Node, tuple[tuple[str | int, ...], Any]] = {}
    for path, value in values.items():
        node, rest = document.reach(path)
        if not rest:
            more, written = replacing(document, node, document.read(path), value, writer)
            splices = splices + more
            expected = _put(expected, path, written, style)
        elif (old := document.read(path)) is None or as_typed(old) != value:
            start = path[: -len(rest)]
            whole = grown[node][1] if node in grown else node.written()
            # A change inside an inherited value needs the rest of that value beside it.
            if isinstance(whole, dict) and rest[0] not in whole and len(rest) > 1:
                whole[str(rest[0])] = as_typed(document.read([*start, rest[0]]))
            grown[node] = start, _put(whole, rest, value, style, start)
    # Where an inner and an outer collection end on one line, the inner one's new members come first.
    for node, (start, whole) in sorted(grown.items(), key=lambda pair: -len(pair[1][0])):
        if node.is_empty:
            is_whole_file = node is document.root and node.kind == "scalar"
            splices += overwriting(document, node, in_block_style(whole) if is_whole_file else style(whole), writer)
            expected = _put(expected, start, whole, style)
            continue
        if node.kind == "list":
            added = dict(list(enumerate(whole))[len(node.members) :])
            splices += inserting(document, node, len(node.members), list(added.values()), writer)
        else:
            added = {key: value for key, value in whole.items() if not node.member(key)}
            splices += adding_pairs(document, node, {str(key): value for key, value in added.items()}, writer)
        for step, value in added.items():
            expected = _put(expected, [*start, step], value, style)
    return splices, expected


def _put(whole: Any, path: Path, value: Any, style: Callable[[Any], Any], above: Path = ()) -> Any:
    """Sets the value in built-in lists and dicts, making those that are missing."""
    if not path:
        return value
    step = path[0]
    rest = path[1:]
    if whole == "":
        whole = style([] if isinstance(step, int) else {})
    if isinstance(whole, dict):
        key = as_typed(str(step))
        whole[key] = _put(whole.get(key, ""), rest, value, style, [*above, step])
    elif isinstance(whole, list) and isinstance(step, int) and 0 <= step <= len(whole):
        whole[step : step + 1] = [_put(whole[step] if step < len(whole) else "", rest, value, style, [*above, step])]
    else:
        what = f"a list of {len(whole)}" if isinstance(whole, list) else "a single value"
        raise UsageError(f"The file has no {path_name([*above, step])}: {path_name(above)} is {what}. Check the path.")
    return whole


def _expected(document: Document, path: Path, value: Any) -> Any:
    return _put(document.root.written(), path, value, lambda made: made)


def _carried_out(document: Document, plan: Callable[[BlockWriter], _Plan], path: Path) -> Document:
    for writer in (BlockWriter(), BlockWriter(uses_block_scalars=False)):
        splices, expected = plan(writer)
        if after := document.changed(splices, expected) if splices else document:
            return after
    raise _unsafe(path)


def _unsafe(path: Path) -> UsageError:
    return UsageError(f"As {path_name(path)} is written, this change would alter other values. Make it in the text.")
