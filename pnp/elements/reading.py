"""A layout's entries as layers. Every value that is no template is checked here, whether or not it is drawn."""

import re
from typing import Any

from pnp.core.findings import AlreadyReported, Findings, Place, Problem, suggest
from pnp.core.patterns import pattern
from pnp.elements.kinds import BOX_SHAPES, COMMON, HOLDERS, KEYS, KINDS
from pnp.elements.layer import Compiled, Layer, Loop, compiled, evaluated, templates
from pnp.elements.values import Definitions
from pnp.model.keys import as_mapping, as_text, with_keys, wrong
from pnp.model.templates import Expression
from pnp.source.values import Map, Seq

# `piece`, unless it is for something that all of a component's items share.
_MAY_READ_NUMBER = r"piece(?!\.(width|height|side|name|total)\b)"
_LOOP = pattern(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


def read_layers(
    entries: Any, definitions: Definitions, findings: Findings, in_stack: bool = False, within: tuple[int, ...] = ()
) -> tuple[Layer, ...]:
    """Reads a list of layers, and leaves out those that can't be read. `within` is the position of their holder."""
    if not isinstance(entries, Seq):
        raise wrong(entries, "the layers", "a list", "Start each layer with a dash.")
    layers = []
    for index, entry in enumerate(entries):
        layer = None
        with findings.catching(entry.place):
            layer = _layer(as_mapping(entry, "a layer"), definitions, findings, in_stack, (*within, index))
        if layer:
            layers.append(layer)
        elif isinstance(entry, Map) and "let" in entry:
            # Later layers may need what a broken `let` would have named.
            break
    return tuple(layers)


def _kind(entry: Map, findings: Findings) -> str:
    """Returns the entry's kind, once it is sure that the entry has no key but that kind's."""
    kinds = [key for key in entry if key in KINDS]
    if len(kinds) > 1:
        message = f"a layer is of one kind, and this has {' and '.join(kinds)}"
        raise Problem("bad-value", message, "Start each layer with a dash of its own.", entry.places[kinds[1]])
    if not kinds:
        raise _no_kind(entry)
    (kind,) = kinds
    allowed = (kind,) if kind == "let" else (kind, *KINDS[kind], *COMMON)
    with_keys(entry, f"this {kind} layer", allowed, findings)
    if not set(entry).issubset(allowed):
        raise AlreadyReported
    return kind


def _no_kind(entry: Map) -> Problem:
    """Returns the error for an entry of no kind. A key that no layer has is likely to be a misspelt kind."""
    every_key = set(COMMON).union(*KINDS.values())
    unknown = next((key for key in entry if key not in every_key), "")
    message = f"'{unknown}' is not a kind of layer" if unknown else "this layer doesn't say what it draws"
    return Problem("unknown-key", message, suggest(unknown, KINDS), entry.places.get(unknown))


def _layer(
    entry: Map, definitions: Definitions, findings: Findings, in_stack: bool, position: tuple[int, ...]
) -> Layer:
    kind = _kind(entry, findings)
    for key in ("let", "with", "recolor"):
        if key in entry:
            as_mapping(entry[key], f"`{key}`")
    _refuse_idle_keys(entry, kind, in_stack)
    values = {key: compiled(value) for key, value in entry.items() if key not in ("if", "for", *HOLDERS)}
    names = {name for template in templates(values) for name in template.names}
    varying = tuple(key for key, value in values.items() if _may_vary(value))

    fixed = {}
    mistakes = {}
    for key, value in values.items():
        if kind == "let":
            continue
        try:
            if key not in varying or _is_listed_text(key, value):
                fixed[KEYS[kind][key].attribute] = _fixed_value(kind, key, value, definitions)
            else:
                _check_options(kind, key, value, definitions)
        except Problem as problem:
            mistakes[key] = problem.at(entry.places[key])

    is_stack = kind in ("row", "column")
    return Layer(
        kind=kind,
        place=entry.place,
        values=values,
        places=entry.places,
        condition=Expression(as_text(entry["if"], "`if`"), entry.places["if"]) if "if" in entry else None,
        loop=_loop(entry["for"], entry.places["for"]) if "for" in entry else None,
        children=read_layers(entry[kind], definitions, findings, is_stack, position) if kind in HOLDERS else (),
        names=tuple(sorted(names)),
        varying=varying,
        fixed=fixed,
        mistakes=mistakes,
        may_read_number=any(re.search(_MAY_READ_NUMBER, str(template.source)) for template in templates(values)),
        position=position,
    )


def _may_vary(value: Compiled) -> bool:
    # Even a template with no names may need the game's language.
    return any("{" in str(template.source) for template in templates(value))


def _is_listed_text(key: str, value: Compiled) -> bool:
    return key == "text" and isinstance(value, list)


def _fixed_value(kind: str, key: str, value: Compiled, definitions: Definitions) -> Any:
    if _is_listed_text(key, value):
        raise Problem("bad-value", "`text` must be text, not a list", "Put it in quotes.")
    return KEYS[kind][key].parse(evaluated(value, {}), key, definitions)


def _check_options(kind: str, key: str, value: Compiled, definitions: Definitions) -> None:
    """Checks each plain value that a column may choose, even one that no item has."""
    for option in getattr(value, "options", ()):
        if _may_vary(option):
            _check_options(kind, key, option, definitions)
        else:
            _fixed_value(kind, key, option, definitions)


def _refuse_idle_keys(entry: Map, kind: str, in_stack: bool) -> None:
    """Raises a Problem for a key that would do nothing where it stands."""
    box_key = kind if kind in BOX_SHAPES else "box"
    has_box = box_key in entry and entry[box_key] != "auto"
    for key in ("width", "height", "grow"):
        if key in entry and has_box:
            other_way = "the `box`" if box_key == "box" else f"write `{kind}: auto`"
            hint = f"Drop `{key}`, or {other_way}."
            raise Problem("bad-value", f"a layer with a box of its own takes no `{key}`", hint, entry.places[key])
    if "grow" in entry and not in_stack:
        hint = "Put the layer in one, or give it a `box`."
        raise Problem("bad-value", "`grow` works only in a `row` or `column`", hint, entry.places["grow"])


def _loop(value: Any, place: Place) -> Loop:
    match = _LOOP.fullmatch(value) if isinstance(value, str) else None
    if not match:
        raise wrong(value, "`for`", "a name, `in` and a list", "Write `for: n in range(3)` or `for: tag in tags`.")
    names, values = match.groups()
    return Loop(tuple(name.strip() for name in names.split(",")), Expression(values, place))
