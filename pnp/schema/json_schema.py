"""JSON Schema for game.yaml and layouts, made from the same key tables that read them."""

from collections.abc import Iterable
from typing import Any

from pnp.claims import judging
from pnp.elements import kinds
from pnp.elements.styles import STYLE_KEYS
from pnp.elements.values import OneOf
from pnp.model import boards, components, item_settings, loading, maps, migration, playtest
from pnp.source.stock import stock_data

Schema = dict[str, Any]
# Nearly any value may also be a template or a translation.
_TEMPLATE: Schema = {"type": "string", "pattern": r"\{[{%]"}
_TRANSLATION: Schema = {"type": "object", "minProperties": 1, "propertyNames": {"pattern": "^[a-z]{2,3}(-.+)?$"}}
_BY_COLUMN: Schema = {
    "type": "object",
    "properties": {"by": {"type": "string"}, "values": {"type": "object"}, "else": {}},
    "required": ["by", "values"],
    "additionalProperties": False,
}
_SCALAR: Schema = {"anyOf": [{"type": ["string", "number", "boolean"]}, _TRANSLATION]}
_BOX: Schema = {
    "anyOf": [{"type": "array", "minItems": 4, "maxItems": 4}, {"const": "bleed"}, _TEMPLATE, _TRANSLATION, _BY_COLUMN]
}
_BOX_OR_AUTO: Schema = {"anyOf": [*_BOX["anyOf"], {"const": "auto"}]}
_LAYERS: Schema = {"type": "array", "items": {"$ref": "#/definitions/layer"}}


def json_schema(kind: str | None) -> Schema:
    """Returns the schema of a "game" or a "layout". With no kind, it takes either."""
    parts = {"game": _game(), "layout": _layout()}
    top = parts[kind] if kind else {"anyOf": list(parts.values())}
    definitions = {} if kind == "game" else {"definitions": {"layer": _layer()}}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"pnp {kind or 'game or layout'}",
        **top,
        **definitions,
    }


def _object(section: str, keys: Iterable[str], required: Iterable[str] = (), **special: Schema) -> Schema:
    """Describes a mapping with just those keys, and with the notes that templates/schema.yaml has in that section."""
    notes = stock_data("schema").get(section, {})
    choices = stock_data("schema")["choices"]
    properties = {}
    for key in keys:
        schema: Schema = {}
        if key in special:
            schema |= special[key]
        elif key in choices:
            schema |= _one_of(map(str, choices[key]))
        if key in notes:
            schema["description"] = str(notes[key])
        properties[key] = schema
    return {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}


def _one_of(choices: Iterable[str]) -> Schema:
    return {"anyOf": [{"enum": list(choices)}, _TEMPLATE, _TRANSLATION]}


def _named(schema: Schema) -> Schema:
    """Describes a mapping whose keys are names of the designer's choosing."""
    return {"type": ["object", "null"], "additionalProperties": schema}


def _component() -> Schema:
    plain = dict.fromkeys(("name", "size", "face", "back", "shape", "safe", "stock"), _SCALAR)
    grid = _object("grid", boards.KEYS, ["size"])
    places = _object("map", maps.KEYS, ["size"])
    copies = {"anyOf": [{"type": "integer", "minimum": 1}, _TRANSLATION]}

    component = _object("component", components.KEYS, grid=grid, map=places, copies=copies, **plain, **_item_choices())
    # Only a part that is printed needs a size and a face.
    component["if"] = {"properties": {"printed": {"const": False}}, "required": ["printed"]}
    component["else"] = {"required": ["size", "face"]}
    return component


def _item_choices() -> Schema:
    """Describes the settings of items that take one of a few words."""
    return {key: {"enum": list(choices)} for key, choices in item_settings.ITEM_CHOICES.items()}


def _game() -> Schema:
    inks = {"type": "array", "minItems": 4, "maxItems": 4, "items": {"type": "number", "minimum": 0, "maximum": 100}}
    return _object(
        "game",
        loading.KEYS,
        ["format", "title", "components"],
        format={"enum": [1, migration.FORMAT]},
        **_item_choices(),
        title=_SCALAR,
        version=_SCALAR,
        credits=_SCALAR,
        extends=_SCALAR,
        playtest=_object("playtest", playtest.KEYS, notes={"type": "object"}),
        variants=_named(_SCALAR),
        languages={"type": ["array", "string"]},
        colors=_named({"anyOf": [{"type": "string"}, _object("color", ["rgb", "cmyk"], ["rgb"], cmyk=inks)]}),
        styles=_named(_object("layer", STYLE_KEYS, **_choices("text"))),
        keywords=_named(_SCALAR),
        symbols=_named(_SCALAR),
        style=_object("style", stock_data("style")),
        components=_named(_component()),
        claims=_named(_object("claim", judging.KEYS, ["of"])),
        booklets=_named(_object("booklet", ["name", "text", "optional"], ["name", "text"])),
        bands=_named(_object("band", ["name", "of", "per", "face"], ["of", "per"])),
    )


def _layout() -> Schema:
    return _object("layout", ["layers"], ["layers"], layers=_LAYERS)


def _choices(kind: str) -> dict[str, Schema]:
    """Describes the keys of a kind of layer that take one of a few words."""
    return {
        name: {"anyOf": [*_one_of(key.parse.choices)["anyOf"], _BY_COLUMN]}
        for name, key in kinds.KEYS.get(kind, {}).items()
        if isinstance(key.parse, OneOf)
    }


def _layer() -> Schema:
    special = {"box": _BOX, "let": {"type": "object"}}
    special |= dict.fromkeys(kinds.BOX_SHAPES, _BOX_OR_AUTO)
    special |= dict.fromkeys(kinds.HOLDERS, _LAYERS)
    schemas = []
    for kind, own_keys in kinds.KINDS.items():
        keys = [kind, *own_keys]
        if kind != "let":
            keys += kinds.COMMON
        schemas.append(_object("layer", keys, [kind], **(special | _choices(kind))))
    return {"anyOf": schemas}
