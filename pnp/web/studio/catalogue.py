"""What the panels choose from: the game's colours, fonts, icons, files and settings."""

from contextlib import suppress
from typing import Any

from pnp.assets.assets import Assets
from pnp.core.findings import Findings, Problem
from pnp.core.picture_formats import PICTURE_SUFFIXES
from pnp.editing.saving import TEXT_SUFFIXES
from pnp.editing.yaml_edits import flow_text
from pnp.graphics.color import BLACK
from pnp.graphics.drawing import Drawing, Group, fitted
from pnp.graphics.geometry import Box
from pnp.model.shapes import SHAPES
from pnp.output.screen_svg import ScreenWriter
from pnp.pipeline.cutters import cutter_keys, find_cutter
from pnp.schema.controls import layer_controls
from pnp.source.font_files import catalogue as font_catalogue
from pnp.source.stock import STOCK, stock_data
from pnp.source.values import Map, plain
from pnp.source.yaml_file import parse_yaml
from pnp.web.live_game import LiveGame

_ICON = Box(0, 0, 10, 10)


def catalogue(game: LiveGame, language: str) -> dict[str, Any]:
    folder = game.workspace.folder
    decks = game.decks(language)
    files = folder.own_files()
    layouts = [name for name in (*files, *STOCK.glob("layouts/*.yaml")) if name.startswith("layouts/")]
    found: dict[str, Any] = {
        "version": game.version,
        "controls": layer_controls(),
        "new_layers": list(stock_data("studio/layers")),
        "texts": [name for name in files if name.lower().endswith(TEXT_SUFFIXES) and not name.startswith("schema/")],
        "pictures": [name for name in files if name.lower().endswith(PICTURE_SUFFIXES)],
        "layouts": list(dict.fromkeys(name.removeprefix("layouts/").rpartition(".")[0] for name in layouts)),
        "sizes": plain(stock_data("sizes")),
        "papers": plain(stock_data("papers")),
        "cutters": {key: find_cutter(key).label for key in cutter_keys()},
        "paper": game.options.paper,
        "shapes": SHAPES,
        "settings": _settings(game, game.language(language)),
        **{"colors": {}, "fonts": [], "icons": [], "styles": []},
    }
    for deck in list(decks.values())[-1:]:
        assets = deck.piece_set.assets
        found["colors"] = {name: color.hex for name, color in assets.game.colors.items()}
        found["fonts"] = list(dict.fromkeys([*assets.game.fonts, *font_catalogue()[0]]))
        found["icons"] = assets.icons.names()
        found["styles"] = list(deck.piece_set.edition.styles)
    return found


def _settings(game: LiveGame, language: str) -> dict[str, Any]:
    """The plain values of game.yaml as they are typed, by their paths joined with slashes."""
    found: dict[str, Any] = {}

    def add(value: Any, path: list[str]) -> None:
        is_translation = isinstance(value, Map) and language in value and set(value) <= set(game.languages)
        if isinstance(value, Map) and not is_translation:
            for key, inner in value.items() if len(path) < 3 else ():
                add(inner, [*path, key])
        elif path[-1:] != ["items"]:
            own = value[language] if is_translation else value
            typed = flow_text(own) if isinstance(own, dict | list) else str(own)
            found["/".join(path)] = {"text": typed, "path": [*path, *[language] * is_translation]}

    with suppress(Problem):
        add(parse_yaml(game.workspace.folder.read_text("game.yaml"), "game.yaml", Findings()), [])
    return found


def icon_picture(assets: Assets, name: str) -> bytes:
    icon = assets.icon(name, BLACK, _ICON[2:])
    return ScreenWriter(150).file(Drawing(*_ICON[2:], Group((fitted(icon.node, icon.width, icon.height, _ICON),))), "")
