"""The `colors`, `icons` and `style` of game.yaml, which are the same in every language."""

from typing import Any

from pnp.core.findings import Findings, Problem
from pnp.graphics.color import Color, parse_color
from pnp.model.keys import as_list, as_text, section_of, with_keys
from pnp.source.stock import stock_data
from pnp.source.values import Map, Text, text


def read_colors(top: Map, findings: Findings) -> dict[str, Color]:
    palette: dict[str, Color] = {}
    section = section_of(top, "colors", findings)
    for name, value in section.items():
        with findings.catching(section.places[name]):
            palette[name] = _color(name, value, palette, findings)
        # After a mistake the colour is black, so that the layers which use it report nothing more.
        palette.setdefault(name, Color((0, 0, 0)))
    return palette


def _color(name: str, value: Any, earlier: dict[str, Color], findings: Findings) -> Color:
    if not isinstance(value, Map):
        return parse_color(as_text(value, f"colour '{name}'"), earlier)
    with_keys(value, f"colour '{name}'", ("rgb", "cmyk"), findings, required=("rgb",))
    color = parse_color(as_text(value["rgb"], "`rgb`"), earlier)
    if "cmyk" not in value:
        return color
    inks = as_list(value["cmyk"])
    if len(inks) != 4 or not all(isinstance(ink, int | float) and 0 <= ink <= 100 for ink in inks):
        raise Problem(
            "bad-value", "`cmyk` must be four numbers from 0 to 100", "Write [95, 70, 25, 25].", value.places["cmyk"]
        )
    cyan, magenta, yellow, black = map(float, inks)
    return Color(color.rgb, (cyan, magenta, yellow, black), color.alpha)


def read_icon_sets(top: Map, findings: Findings) -> tuple[tuple[Text, str], ...]:
    sets = []
    for value in as_list(top.get("icons", [])):
        with findings.catching(value.place):
            entry = {"file": value}
            if isinstance(value, Map):
                entry = with_keys(value, "an icon set", ("file", "credit"), findings, required=("file",))
            credit = as_text(entry["credit"], "`credit`") if "credit" in entry else ""
            sets.append((text(as_text(entry["file"], "`icons`"), value.place), credit))
    return tuple(sets)


def read_style(top: Map, findings: Findings) -> dict[str, Any]:
    """Returns every key of `style`: as the game states it, or else as its look or the stock style has it."""
    defaults = stock_data("style")
    stated = with_keys(section_of(top, "style", findings), "`style`", defaults, findings)
    of_look = stock_data("looks").get(str(stated.get("look")), {})
    return {key: stated.get(key, of_look.get(key, default)) for key, default in defaults.items()}
