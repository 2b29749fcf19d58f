"""Writes a stock design for one component as a plain layout, with numbers in place of its formulas."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from jinja2 import nodes
from jinja2.nodes import Const, Expr

from pnp.core import limits
from pnp.core.records import Record, replace
from pnp.editing.folding import KnownValues, as_test, both, folded, members_of, worked_out
from pnp.editing.formulas import compared, not_plain, parsed, parsed_expression, source_of, template_of
from pnp.editing.layer_edits import box_key, is_template
from pnp.editing.plain_values import plain_value, template_text
from pnp.editing.yaml_writing import BlockMapping, BlockWriter, FlowMapping, as_typed
from pnp.elements.kinds import HOLDERS, KINDS
from pnp.elements.scopes import BUILT_INS
from pnp.graphics.geometry import Size
from pnp.model.expressions import Scope, printed
from pnp.source.stock import STOCK, stock_data
from pnp.source.values import is_by_column

_HEADING = "# Layers go bottom first. A box is [x, y, width, height] in mm from the top left.\n"
# A number that differs from item to item is worked out for this many samples.
_ITEMS_TRIED = 60
# A longer loop reads better as a loop.
_MOST_ITERATIONS_WRITTEN_OUT = 40
_READS_ART = re.compile(r"\bart\b")
LayerDict = dict[str, Any]


class LayoutSubject(Record):
    """The component that a design is written for."""

    size: Size
    style: Mapping[str, Any]
    columns: Collection[str]
    # What expressions see of each item, in the first language.
    items: Sequence[Scope]


class _LayerContext(Record):
    """What is known at a layer's place in the design."""

    known: KnownValues
    # The sample items that pass the tests of the layers round it.
    items: Sequence[Scope]
    is_in_stack: bool = False
    depth: int = 0

    def with_names(self, names: Mapping[str, Expr]) -> "_LayerContext":
        return replace(self, known=self.known.with_names(names))


class _Iteration(NamedTuple):
    """One of the copies that a layer's `for` is written out as."""

    context: _LayerContext
    # Whether an item has this copy.
    test: Expr
    # The layer's new `for`, if the loop can't be written out.
    loop: str = ""


def plain_layout(layers: Sequence[LayerDict], subject: LayoutSubject) -> str:
    """Returns a layout file that draws what those layers draw. Raises a Problem if there can be none."""
    facts = {
        ("piece", "width"): float(subject.size.width),
        ("piece", "height"): float(subject.size.height),
        ("game", "style"): subject.style,
    }
    columns = subject.columns
    samples = _samples(subject)
    # Pictures often come after the words, so the design keeps its place for them.
    awaits_art = "art" not in columns
    if awaits_art:
        columns = [*columns, "art"]
        samples = [{**item, "art": art} for item in samples for art in ("", "picture")]
    plain_layers = _layers(layers, _LayerContext(KnownValues({}, columns, facts), samples))
    if awaits_art and _READS_ART.search(str(plain_layers)):
        plain_layers.insert(0, {"let": {"art": "{{ art | default('') }}"}})
    return _HEADING + BlockWriter().pair("layers", _styled(as_typed(plain_layers)), 0)


def _samples(subject: LayoutSubject) -> list[Scope]:
    """Returns items from all through the table, and one more for each other set of empty cells that it has."""
    step = len(subject.items) // _ITEMS_TRIED + 1
    samples = list(subject.items[::step])
    if step == 1:
        return samples
    by_empty_cells = {tuple([item[column] == "" for column in subject.columns]): item for item in subject.items}
    return samples + list(by_empty_cells.values())[:_ITEMS_TRIED]


def _styled(layers: list[LayerDict]) -> list[LayerDict]:
    """Marks each layer for one line, unless it holds others or names values."""
    styled: list[LayerDict] = []
    for layer in layers:
        holder = next((key for key in HOLDERS if layer.get(key)), None)
        if holder:
            own_keys = {key: value for key, value in layer.items() if key != holder}
            styled.append(BlockMapping(own_keys | {holder: _styled(layer[holder])}))
        else:
            styled.append(BlockMapping(layer) if "let" in layer else FlowMapping(layer))
    return styled


def _layers(entries: Sequence[LayerDict], context: _LayerContext) -> list[LayerDict]:
    """Returns the plain layers that stand for a list of the design's. The values of a `let` are put in its place."""
    layers: list[LayerDict] = []
    for entry in entries:
        if "let" in entry:
            for name, value in entry["let"].items():
                context = _with_name(name, value, context, layers)
        else:
            for iteration in _iterations(entry, context):
                layers += _layer(entry, iteration)
    return layers


def _with_name(name: str, value: Any, context: _LayerContext, layers: list[LayerDict]) -> _LayerContext:
    """Returns the context with one name of a `let` defined. If it has to stay a `let`, that is added to `layers`."""
    node = _expression(value, context.known)
    if isinstance(node, nodes.TemplateData):
        # A loop has no place inside an expression, so it keeps a name, which must hide no column.
        kept = name
        while kept in context.known.columns:
            kept += "_"
        layers.append({"let": {kept: node.data}})
        template = template_of(node.data)
        context = replace(context, items=[{**item, kept: template.value(item)} for item in context.items])
        node = nodes.Name(kept, "load")
    return context.with_names({name: node})


def _iterations(entry: LayerDict, context: _LayerContext) -> Iterator[_Iteration]:
    """Yields an iteration for each member of a layer's `for`. A layer with no `for`, or one that stays, has one."""
    if "for" not in entry:
        yield _Iteration(context, Const(True))
        return
    variables, _, listed = entry["for"].partition(" in ")
    names = [name.strip() for name in variables.split(",")]
    values = folded(parsed_expression(listed), context.known)
    members = members_of(values)
    if members is None or len(members) > _MOST_ITERATIONS_WRITTEN_OUT:
        unknown: dict[str, Expr] = {name: nodes.Name(name, "load") for name in (*names, "loop")}
        yield _Iteration(context.with_names(unknown), Const(True), f"{variables} in {source_of(values)}")
        return
    for index, member in enumerate(members):
        parts = [member] if len(names) == 1 else members_of(member.value)
        if parts is None or len(parts) != len(names):
            raise not_plain()
        given = {name: part.value for name, part in zip(names, parts, strict=True)}
        given["loop"] = Const({"index": index + 1, "index0": index, "length": len(members)})
        yield _Iteration(context.with_names(given), member.test)


def _layer(entry: LayerDict, iteration: _Iteration) -> list[LayerDict]:
    """Returns the plain layers that stand for one of the design's. There are none if no item could show it."""
    context, test, loop = iteration
    if "if" in entry:
        own_test = folded(parsed_expression(str(entry["if"])), context.known)
        test = both(test, as_test(own_test))
    if isinstance(test, Const) and not test.value:
        return []
    context = replace(context, items=_passing(test, context.items))
    layer = _plain_keys(entry, context)
    if loop:
        layer["for"] = loop
    if not isinstance(test, Const):
        layer["if"] = source_of(test)
    if list(layer) == ["group"] and not context.is_in_stack:
        return list(layer["group"])
    return [] if _draws_nothing(layer, context) else [layer]


def _plain_keys(entry: LayerDict, context: _LayerContext) -> LayerDict:
    """Returns a layer's keys with plain values, without `if` and `for`. A `use` becomes a group."""
    left_out = ("if", "for", "with") if "use" in entry else ("if", "for")
    layer: LayerDict = {}
    for key, value in entry.items():
        if key in HOLDERS:
            layer[key] = _layers(value, replace(context, is_in_stack=key != "group"))
        elif key == "use":
            layer["group"] = _used(entry, context)
        elif key not in left_out:
            layer[key] = plain_value(key, _expression(value, context.known), context.items)
    for key in ("grow", "rotate"):
        if layer.get(key) == "0":
            del layer[key]
    return layer


def _passing(test: Expr, items: Sequence[Scope]) -> Sequence[Scope]:
    """Returns the items for which a test holds, or all of them if it holds for none."""
    if isinstance(test, Const):
        return items
    template = template_of(template_text(test))
    return [item for item in items if template.names <= item.keys() and template.value(item)] or items


def _draws_nothing(layer: LayerDict, context: _LayerContext) -> bool:
    """Says whether a layer draws nothing, and takes up no room."""
    kind = next(key for key in layer if key in KINDS)
    takes_room = context.is_in_stack and layer.get(box_key(kind), "auto") == "auto"
    return layer[kind] in ("", []) and not takes_room and not {"fill", "stroke"} & layer.keys()


def _used(entry: LayerDict, context: _LayerContext) -> list[LayerDict]:
    """Returns the plain layers of the stock layout that a `use` layer names."""
    name = _expression(entry["use"], context.known)
    if (
        not isinstance(name, Const)
        or not STOCK.has(f"layouts/{name.value}.yaml")
        or context.depth > limits.LAYOUT_DEPTH
    ):
        raise not_plain()
    given = {key: _expression(value, context.known) for key, value in entry.get("with", {}).items()}
    inside = _LayerContext(context.known.with_names(given), context.items, depth=context.depth + 1)
    return _layers(stock_data(f"layouts/{name.value}")["layers"], inside)


def _expression(value: Any, known: KnownValues) -> Expr:
    """Returns a value of a layout file as one expression, worked out as far as it can be."""
    if is_by_column(value):
        return _choice(value, known)
    if isinstance(value, list):
        return worked_out(nodes.List([_expression(member, known) for member in value]))
    if isinstance(value, dict):
        members = {key: _expression(member, known) for key, member in value.items()}
        constants = {key: member.value for key, member in members.items() if isinstance(member, Const)}
        if len(constants) == len(members):
            return Const(constants)
        return nodes.Dict([nodes.Pair(Const(key), member) for key, member in members.items()])
    if not is_template(value):
        return Const(value)
    body = parsed(str(value)).body
    if len(body) == 1 and isinstance(body[0], nodes.Output):
        return _output(body[0], known)
    return _with_statements(str(value), known)


def _choice(written: LayerDict, known: KnownValues) -> Expr:
    """Returns a value that is chosen `by` a column as a chain of conditional expressions."""
    if "else" not in written:
        raise not_plain()
    column = str(written["by"])
    cell = known.names.get(column, nodes.Getitem(nodes.Name("fields", "load"), Const(column), "load"))
    choice = _expression(written["else"], known)
    for listed, value in reversed(written["values"].items()):
        choice = nodes.CondExpr(compared(cell, "eq", str(listed)), _expression(value, known), choice)
    return choice


def _output(output: nodes.Output, known: KnownValues) -> Expr:
    """Returns a template's text and tags as one expression."""
    parts = [Const(part.data) if isinstance(part, nodes.TemplateData) else folded(part, known) for part in output.nodes]
    if len(parts) == 1:
        return parts[0]
    texts = [printed(part.value) for part in parts if isinstance(part, Const)]
    return Const("".join(texts)) if len(texts) == len(parts) else nodes.Concat(parts)


def _with_statements(source: str, known: KnownValues) -> Expr:
    """Works out a template that has `{% … %}`. If it reads an item, the result is TemplateData with its new source."""
    tree = parsed(source)
    read = {name.name for name in tree.find_all(nodes.Name) if name.ctx == "load"}
    own = {name.name for name in tree.find_all(nodes.Name) if name.ctx == "store"}
    given = {name: known.names[name] for name in read - own if name in known.names}
    values = {name: node.value for name, node in given.items() if isinstance(node, Const)}
    reads_a_column = any(name in known.columns for name in read - own - given.keys() - BUILT_INS)
    if len(values) == len(given) and not reads_a_column:
        piece = {name: value for (owner, name), value in known.facts.items() if owner == "piece"}
        return Const(template_of(source).value({**values, "piece": piece}))
    inside = known.with_names({name: nodes.Name(name, "load") for name in own})
    return nodes.TemplateData(_statements(tree.body, inside))


def _statements(body: Sequence[nodes.Node], known: KnownValues) -> str:
    source = ""
    for statement in body:
        if isinstance(statement, nodes.Output):
            source += template_text(_output(statement, known))
        elif isinstance(statement, nodes.For):
            source += _loop(statement, known)
        else:
            raise not_plain()
    return source


def _loop(loop: nodes.For, known: KnownValues) -> str:
    targets = loop.target.items if isinstance(loop.target, nodes.Tuple) else [loop.target]
    assert isinstance(loop.iter, Expr)
    head = f"for {', '.join(map(source_of, targets))} in {source_of(folded(loop.iter, known))}"
    if isinstance(loop.test, Expr):
        head += f" if {source_of(folded(loop.test, known))}"
    otherwise = "{% else %}" + _statements(loop.else_, known) if loop.else_ else ""
    return f"{{% {head} %}}{_statements(loop.body, known)}{otherwise}{{% endfor %}}"
