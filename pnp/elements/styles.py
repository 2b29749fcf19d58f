"""`styles`, `keywords` and `symbols` in game.yaml. All are checked, whether or not anything uses them."""

from collections.abc import Callable, Mapping
from typing import Any

from pnp.core.findings import Findings, Problem
from pnp.core.records import Record
from pnp.elements import text_values
from pnp.elements.element import Boxed
from pnp.elements.text import Sized, min_size_too_large
from pnp.elements.values import Definitions
from pnp.model.keys import as_text, with_keys
from pnp.source.values import Map

# A style has the keys of text, and two of those that every layer has.
_NOT_IN_A_STYLE = {*Boxed.keys, "style"} - {"shadow", "opacity"}
STYLE_KEYS = {name: key for name, key in Sized.keys.items() if name not in _NOT_IN_A_STYLE}
# Each raises a Problem if the game has no font, or no icon, of that name.
Check = Callable[[str], object]


class TextNames(Record):
    """The names that a game defines for its text."""

    # The fields that each style gives, without any that is wrong.
    styles: Mapping[str, Mapping[str, Any]]
    # Each word's style, and each symbol's icon.
    keywords: Mapping[str, str]
    symbols: Mapping[str, str]


def read_text_names(definitions: Definitions, findings: Findings, check_font: Check, check_icon: Check) -> TextNames:
    """Reads the edition's styles, keywords and symbols, and reports their mistakes."""
    written = definitions.edition.styles
    styles: dict[str, Mapping[str, Any]] = {name: {} for name in written}
    for name, keys in written.items():
        with findings.catching(written.places[name]):
            checked = with_keys(keys, f"the style '{name}'", STYLE_KEYS, findings)
            styles[name] = _style(checked, definitions, findings, check_font)

    def check_style(name: str) -> None:
        if name not in styles:
            raise text_values.unknown_style(name, styles)

    keywords = _table(definitions.edition.keywords, "keyword", "style", check_style, findings)
    symbols = _table(definitions.edition.symbols, "symbol", "icon", check_icon, findings)
    return TextNames(styles, keywords, symbols)


def _style(keys: Map, definitions: Definitions, findings: Findings, check_font: Check) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in keys.items():
        with findings.catching(keys.places[name]):
            if isinstance(value, str) and "{{" in value:
                raise Problem("bad-value", "a style can't hold a template", f"Give `{name}` in the layer instead.")
            if name == "font":
                check_font(as_text(value, "`font`"))
            if name == "size" and isinstance(value, str) and value.endswith("%"):
                fields[name] = text_values.share(value, name)
            elif name in STYLE_KEYS:
                fields[name] = STYLE_KEYS[name].parse(value, name, definitions)
    size = fields.get("size")
    if isinstance(size, float) and fields.get("min_size", 0) > size:
        findings.add(min_size_too_large(fields.pop("min_size"), size).at(keys.places["min_size"]))
    return fields


def _table(written: Map, key_noun: str, value_noun: str, check: Check, findings: Findings) -> dict[str, str]:
    """Reads keywords with their styles, or symbols with their icons. The nouns are for messages."""
    table = {}
    for typed, value in written.items():
        with findings.catching(written.places[typed]):
            if not typed.strip():
                raise Problem("bad-value", f"a {key_noun} can't be blank", "Write the text that is to be found.")
            name = as_text(value, f"the {value_noun} of '{typed}'")
            check(name)
            table[str(typed)] = str(name)
    return table
