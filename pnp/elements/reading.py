"""A layout's entries as layers. Every value that is no template is checked here, whether or not it is drawn."""

import re
from typing import Any

from pnp.core.findings import AlreadyReported, Findings, Place, Problem, suggest
from pnp.elements.kinds import COMMON, HOLDERS, KEYS, KINDS
from pnp.elements.layer import Compiled, Layer, compiled, evaluated, templates
from pnp.elements.values import Definitions
from pnp.model.keys import as_mapping, as_text, with_keys, wrong
from pnp.model.templates import Expression
from pnp.source.values import Map, Seq

_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


def read_layers(
    listed: Any, known: Definitions, findings: Findings, in_stack: bool = False, within: tuple[int, ...] = ()
) -> tuple[Layer, ...]:
    if not isinstance(listed, Seq):
        raise wrong(listed, "the layers", "a list", "Start each layer with a dash.")
    layers = []
    for index, entry in enumerate(listed):
        with findings.catching(entry.place):
            layers.append(_layer(as_mapping(entry, "a layer"), known, findings, in_stack, (*within, index)))
            continue
        # Later layers may need what a broken `let` would have named.
        if isinstance(entry, Map) and "let" in entry:
            break
    return tuple(layers)


def _kind(entry: Map, findings: Findings) -> str:
    kinds = [key for key in entry if key in KINDS]
    if len(kinds) > 1:
        message = f"a layer is of one kind, and this has {' and '.join(kinds)}"
        raise Problem("bad-value", message, "Start each layer with a dash of its own.", entry.places[kinds[1]])
    if not kinds:
        others = {*COMMON, *(key for keys in KINDS.values() for key in keys)}
        odd = next((key for key in entry if key not in others), "")
        message = f"'{odd}' is not a kind of layer" if odd else "this layer doesn't say what it draws"
        raise Problem("unknown-key", message, suggest(odd, KINDS), entry.places.get(odd))
    (kind,) = kinds
    allowed = (kind, *KINDS[kind], *(() if kind == "let" else COMMON))
    with_keys(entry, f"this {kind} layer", allowed, findings)
    if not set(entry) <= set(allowed):
        raise AlreadyReported
    return kind


def _layer(entry: Map, known: Definitions, findings: Findings, in_stack: bool, position: tuple[int, ...]) -> Layer:
    kind = _kind(entry, findings)
    for key in ("let", "with", "recolor"):
        if key in entry:
            as_mapping(entry[key], f"`{key}`")
    _refuse_idle_keys(entry, kind, in_stack)
    values = {key: compiled(value) for key, value in entry.items() if key not in ("if", "for", *HOLDERS)}
    reads = {key: {name for template in templates(value) for name in template.names} for key, value in values.items()}
    # Even a template with no names may need the game's language.
    varying = tuple(key for key, value in values.items() if any("{" in str(one.source) for one in templates(value)))
    fixed = {}
    mistakes = {}
    for key in (key for key in values if kind != "let" and (key not in varying or _is_listed_text(key, values[key]))):
        try:
            fixed[KEYS[kind][key].attribute] = _fixed_value(kind, key, values[key], known)
        except Problem as problem:
            mistakes[key] = problem.at(entry.places[key])
    return Layer(
        kind,
        entry.place,
        values,
        entry.places,
        Expression(as_text(entry["if"], "`if`"), entry.places["if"]) if "if" in entry else None,
        _loop(entry["for"], entry.places["for"]) if "for" in entry else None,
        read_layers(entry[kind], known, findings, kind != "group", position) if kind in HOLDERS else (),
        tuple(sorted(set().union(*reads.values()))),
        varying,
        fixed,
        mistakes,
        any(re.search(r"piece(?!\.(width|height|side|name|total)\b)", str(one.source)) for one in templates(values)),
        position,
    )


def _is_listed_text(key: str, value: Compiled) -> bool:
    return key == "text" and isinstance(value, list)


def _fixed_value(kind: str, key: str, value: Compiled, known: Definitions) -> Any:
    if _is_listed_text(key, value):
        raise Problem("bad-value", "`text` must be text, not a list", "Put it in quotes.")
    return KEYS[kind][key].parse(evaluated(value, {}), key, known)


def _refuse_idle_keys(entry: Map, kind: str, in_stack: bool) -> None:
    """A key that would do nothing where it stands is a slip."""
    own_box = kind if kind in ("rect", "ellipse") else "box"
    has_box = own_box in entry and entry[own_box] != "auto"
    for key in (key for key in ("width", "height", "grow") if key in entry):
        if has_box:
            hint = f"Drop `{key}`, or " + ("the `box`." if own_box == "box" else f"write `{kind}: auto`.")
            raise Problem("bad-value", f"a layer with a box of its own takes no `{key}`", hint, entry.places[key])
        if key == "grow" and not in_stack:
            hint = "Put the layer in one, or give it a `box`."
            raise Problem("bad-value", "`grow` works only in a `row` or `column`", hint, entry.places[key])


def _loop(value: Any, place: Place) -> tuple[tuple[str, ...], Expression]:
    if not isinstance(value, str) or not (match := _LOOP.fullmatch(value)):
        raise wrong(value, "`for`", "a name, `in` and a list", "Write `for: n in range(3)` or `for: tag in tags`.")
    return tuple(name.strip() for name in match[1].split(",")), Expression(match[2], place)
