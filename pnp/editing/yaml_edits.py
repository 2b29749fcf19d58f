"""Edits of YAML text that keep every character outside the value. A path is a list of keys and indexes.

A change to a value that has an anchor shows in its aliases too, as it would if it were typed.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from pnp.core.findings import UsageError
from pnp.editing.splices import Splice
from pnp.editing.yaml_members import adding_pairs, copying, inserting, moving, removing
from pnp.editing.yaml_replacing import overwriting, replacing
from pnp.editing.yaml_spans import Node, Path, Steps, YamlDocument, path_name
from pnp.editing.yaml_writing import BlockWriter, FlowMapping, as_typed, flow, in_block_style

# A style marks a new list or mapping with how it is to be written.
_Style = Callable[[Any], Any]


class _EditPlan(NamedTuple):
    splices: list[Splice]
    # What the whole file must then be written as.
    expected: Any


class _Growth(NamedTuple):
    """A list or mapping that gains members."""

    path: Steps
    # All that it then holds.
    content: Any


def _unstyled(value: Any) -> Any:
    return value


def flow_text(value: Any) -> str:
    """Returns any value as one line of YAML."""
    return flow(as_typed(value))


def with_value(text: str, path: Path, value: Any, *, block: bool = False) -> str:
    """Sets or adds one value. With `block`, a new list or mapping has a line for each member."""
    return with_values(YamlDocument(text), [(path, value)], block=block).raw


def with_values(document: YamlDocument, changes: Sequence[tuple[Path, Any]], *, block: bool = False) -> YamlDocument:
    """Sets several values, none of which lies inside another."""
    style = in_block_style if block else _unstyled
    values = {tuple(path): style(as_typed(value)) for path, value in changes}
    first_path = next(iter(values))
    after = _carried_out(document, lambda writer: _plan_for_setting(document, values, style, writer), first_path)
    for path, value in values.items():
        if as_typed(after.read(path)) != value:
            raise _unsafe(path)
    return after


def without(text: str, path: Path) -> str:
    """Removes a key or a member of a list, with the comment beside it."""
    document = YamlDocument(text)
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
    remaining = parent.written()
    del remaining[index if parent.kind == "list" else member.key]
    if remaining or parent.style:
        splices = removing(document, parent, index)
    else:
        splices = overwriting(document, parent, remaining, BlockWriter())
    plan = _EditPlan(splices, _expected(document, path[:-1], remaining))
    return _carried_out(document, lambda _: plan, path).raw


def with_inserted(text: str, path: Path, value: Any, *, block: bool = False) -> str:
    """Inserts into a list, at the index that ends the path."""
    return with_all_inserted(YamlDocument(text), path, [value], block=block).raw


def with_all_inserted(
    document: YamlDocument, path: Path, values: Sequence[Any], *, block: bool = False
) -> YamlDocument:
    """Inserts the values one after another. A list that is missing or inherited is written first."""
    style = in_block_style if block else _unstyled
    members = [style(as_typed(value)) for value in values]
    _, unwritten_steps = document.reach(path)
    list_path = path[:-1]
    index = path[-1] if path else None
    old = document.read(list_path)
    if old is None or old == "":
        old = []
    if not isinstance(old, list) or not isinstance(index, int) or not 0 <= index <= len(old):
        raise UsageError(f"{path_name(path)} is no place in a list. Check the path, or load the file again.")

    if len(unwritten_steps) > 1 or not old:
        members = [FlowMapping(member) if type(member) is dict else member for member in members]
        new_list = {tuple(list_path): [*as_typed(old[:index]), *members, *as_typed(old[index:])]}
        return _carried_out(document, lambda writer: _plan_for_setting(document, new_list, _unstyled, writer), path)

    parent = document.find(list_path)
    written = parent.written()
    expected = _expected(document, list_path, [*written[:index], *members, *written[index:]])

    def plan(writer: BlockWriter) -> _EditPlan:
        return _EditPlan(inserting(document, parent, index, members, writer), expected)

    return _carried_out(document, plan, path)


def with_copy(text: str, path: Path) -> str:
    """Repeats a member of a list, as it is typed, right after itself."""
    document = YamlDocument(text)
    parent, index = _list_member(document, path)
    written = parent.written()
    written.insert(index, written[index])
    plan = _EditPlan(copying(document, parent, parent.members[index]), _expected(document, path[:-1], written))
    return _carried_out(document, lambda _: plan, path).raw


def with_moved(text: str, path: Path, index: int) -> str:
    """Moves a member of a list, with the comments above it, so that it ends up at `index`."""
    document = YamlDocument(text)
    parent, old = _list_member(document, path)
    if not 0 <= index < len(parent.members):
        raise UsageError(f"{path_name(path[:-1])} has no place {index}. Give one from 0 to {len(parent.members) - 1}.")
    members = list(parent.members)
    members.insert(index, members.pop(old))
    if index != old:
        _require_anchors_first(members)
    written = [member.written() for member in members]
    plan = _EditPlan(moving(document, parent, old, index), _expected(document, path[:-1], written))
    return _carried_out(document, lambda _: plan, path).raw


def _require_anchors_first(members: list[Node]) -> None:
    """Refuses an order of members in which an alias comes before its anchor."""
    nodes = [node for member in members for node in member.walk()]
    anchors_to_come = {node.anchor for node in nodes}
    for node in nodes:
        anchors_to_come.discard(node.anchor)
        if node.kind == "alias" and node.text in anchors_to_come:
            raise UsageError(f"The alias *{node.text} would come before its anchor. Give it a value of its own first.")


def _list_member(document: YamlDocument, path: Path) -> tuple[Node, int]:
    """Returns the list that holds the member at a path, and the member's index in it."""
    member = document.find(path)
    parent = document.find(path[:-1])
    if not path or parent.kind != "list":
        raise UsageError(f"{path_name(path)} is not a member of a list. End the path with an index.")
    return parent, parent.members.index(member)


def _plan_for_setting(
    document: YamlDocument, values: dict[Steps, Any], style: _Style, writer: BlockWriter
) -> _EditPlan:
    """Plans to replace the values that are written already, and then to add the others."""
    splices: list[Splice] = []
    expected = document.root.written()
    growths: dict[Node, _Growth] = {}
    for path, value in values.items():
        node, unwritten_steps = document.reach(path)
        old = document.read(path)
        if not unwritten_steps:
            replacement = replacing(document, node, old, value, writer)
            splices += replacement.splices
            expected = _put(expected, path, replacement.written, style)
        elif old is None or as_typed(old) != value:
            node_path = path[: -len(unwritten_steps)]
            content = growths[node].content if node in growths else node.written()
            next_step = unwritten_steps[0]
            # A change inside an inherited value needs the rest of that value beside it.
            if isinstance(content, dict) and next_step not in content and len(unwritten_steps) > 1:
                content[str(next_step)] = as_typed(document.read([*node_path, next_step]))
            growths[node] = _Growth(node_path, _put(content, unwritten_steps, value, style, node_path))

    plan = _EditPlan(splices, expected)
    # Where an inner and an outer collection end on one line, the inner one's new members come first.
    for node in sorted(growths, key=lambda node: -len(growths[node].path)):
        plan = _with_growth(plan, document, node, growths[node], style, writer)
    return plan


def _with_growth(
    plan: _EditPlan, document: YamlDocument, node: Node, growth: _Growth, style: _Style, writer: BlockWriter
) -> _EditPlan:
    """Returns the plan, extended by the new members of one list or mapping."""
    path, content = growth
    if node.is_empty:
        is_empty_file = node is document.root and node.kind == "scalar"
        styled = in_block_style(content) if is_empty_file else style(content)
        splices = overwriting(document, node, styled, writer)
        return _EditPlan(plan.splices + splices, _put(plan.expected, path, content, style))
    if node.kind == "list":
        old_length = len(node.members)
        added = dict(enumerate(content[old_length:], old_length))
        splices = inserting(document, node, old_length, list(added.values()), writer)
    else:
        added = {key: value for key, value in content.items() if not node.member(key)}
        splices = adding_pairs(document, node, {str(key): value for key, value in added.items()}, writer)
    expected = plan.expected
    for step, value in added.items():
        expected = _put(expected, [*path, step], value, style)
    return _EditPlan(plan.splices + splices, expected)


def _put(whole: Any, path: Path, value: Any, style: _Style, above: Path = ()) -> Any:
    """Returns `whole` with the value set at the path, and any missing lists and dicts made.

    It changes `whole` in place. `above` is the path to `whole`, for an error's message.
    """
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
        if step == len(whole):
            whole.append("")
        whole[step] = _put(whole[step], rest, value, style, [*above, step])
    else:
        what = f"a list of {len(whole)}" if isinstance(whole, list) else "a single value"
        raise UsageError(f"The file has no {path_name([*above, step])}: {path_name(above)} is {what}. Check the path.")
    return whole


def _expected(document: YamlDocument, path: Path, value: Any) -> Any:
    """Returns the whole file's content as it would be with that value at the path."""
    return _put(document.root.written(), path, value, _unstyled)


def _carried_out(document: YamlDocument, plan: Callable[[BlockWriter], _EditPlan], path: Path) -> YamlDocument:
    """Makes the planned edit, and reads it back. If a block scalar spoils it, it is planned again without those."""
    for writer in (BlockWriter(), BlockWriter(uses_block_scalars=False)):
        splices, expected = plan(writer)
        if not splices:
            return document
        after = document.changed(splices, expected)
        if after:
            return after
    raise _unsafe(path)


def _unsafe(path: Path) -> UsageError:
    return UsageError(f"As {path_name(path)} is written, this change would alter other values. Make it in the text.")
