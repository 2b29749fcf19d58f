"""The control that suits each key of a layer: the one that templates/studio/keys.yaml names, or else its reader's."""

from functools import cache
from typing import Any

from pnp.elements import kinds, values
from pnp.elements.element import Key
from pnp.source.stock import stock_data

_BY_PARSER: dict[Any, str] = {
    values.flag: "flag",
    values.color: "color",
    values.paint: "paint",
    values.area: "box",
    values.share: "share",
    values.mapping: "names",
    values.distance: "length",
    values.side: "length",
}


@cache
def layer_controls() -> dict[str, list[dict[str, Any]]]:
    """Returns the controls for each kind of layer, in the order of the panel."""
    controls = {}
    for kind in kinds.KINDS:
        keys = kinds.KEYS.get(kind, {})
        names = ["let"] if kind == "let" else [*keys, "if", "for"]
        controls[kind] = [
            _control(name, keys.get(name), section, look)
            for section, looks in stock_data("studio/keys").items()
            for name, look in looks.items()
            if name in names
        ]
    return controls


def _control(name: str, key: Key | None, section: str, look: dict[str, Any]) -> dict[str, Any]:
    parser = key.parse if key else None
    words = look.get("words", {})
    choices = parser.choices if isinstance(parser, values.OneOf) else words
    return {
        "name": name,
        "label": str(look["label"]),
        "section": "" if section == "content" else section,
        "control": str(look.get("control", _kind_of_control(parser))),
        "choices": [[choice, str(words.get(choice, choice.replace("-", " ").capitalize()))] for choice in choices],
        "unit": str(look.get("unit", "")),
        "default": _default_text(key.default) if key else "",
        "is_usual": "usual" in look,
    }


def _kind_of_control(parser: Any) -> str:
    if isinstance(parser, values.OneOf):
        return "choice"
    if isinstance(parser, values.Number):
        return "number"
    return _BY_PARSER.get(parser, "text")


def _default_text(default: Any) -> str:
    """Returns a default as an empty box shows it. Only numbers and words are shown."""
    if type(default) in (int, float):
        return f"{default:g}"
    return default if isinstance(default, str) else ""
