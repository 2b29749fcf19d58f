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
    controls: dict[str, list[dict[str, Any]]] = {}
    for kind in kinds.KINDS:
        keys = kinds.KEYS.get(kind, {})
        names = ["let"] if kind == "let" else [*keys, "if", "for"]
        controls[kind] = []
        for section, controls_by_key in stock_data("studio/keys").items():
            for name, stated in controls_by_key.items():
                if name in names:
                    controls[kind].append(_control(name, keys.get(name), section, stated))
    return controls


def _control(name: str, key: Key | None, section: str, stated: dict[str, Any]) -> dict[str, Any]:
    """Describes one key's control for the page. `stated` is the key's entry in keys.yaml."""
    parser = key.parse if key else None
    words = stated.get("words", {})
    choices = parser.choices if isinstance(parser, values.OneOf) else words
    return {
        "name": name,
        "label": str(stated["label"]),
        "section": "" if section == "content" else section,
        "control": str(stated.get("control", _kind_of_control(parser))),
        "choices": [[choice, str(words.get(choice, choice.replace("-", " ").capitalize()))] for choice in choices],
        "unit": str(stated.get("unit", "")),
        "default": _default_text(key.default) if key else "",
        "is_usual": "usual" in stated,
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
