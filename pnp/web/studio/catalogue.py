"""What the panels choose from: the game's colours, fonts, icons, files and settings."""

from typing import Any

from pnp.art.art import Art
from pnp.assets.assets import Assets
from pnp.core.picture_formats import PICTURE_SUFFIXES
from pnp.editing.saving import TEXT_SUFFIXES
from pnp.graphics.changing import fitted
from pnp.graphics.color import BLACK
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box
from pnp.graphics.nodes import Group
from pnp.model.shapes import SHAPES
from pnp.output.screen_svg import ScreenWriter
from pnp.schema.controls import layer_controls
from pnp.source.font_files import catalogue as font_catalogue
from pnp.source.stock import STOCK, stock_data
from pnp.source.values import plain
from pnp.web.live_game import LiveGame
from pnp.web.studio.column_values import column_values

_ICON_BOX = Box(0, 0, 10, 10)
_THUMBNAIL_BOX = Box(0, 0, 20, 20)
_ICON_DPI = 150


def catalogue(game: LiveGame, language: str) -> dict[str, Any]:
    """Returns all the choices. Colours, fonts, icons, styles and columns are empty while no deck can be read."""
    folder = game.workspace.folder
    decks = game.decks(language)
    files = folder.own_files()
    of_bases = [name.removeprefix(base) for base in folder.bases for name in folder.glob(f"{base}layouts/*.yaml")]
    layouts = [name for name in (*files, *of_bases, *STOCK.glob("layouts/*.yaml")) if name.startswith("layouts/")]
    choices: dict[str, Any] = {
        "version": game.version,
        "controls": layer_controls(),
        "new_layers": list(stock_data("studio/layers")),
        "texts": [name for name in files if name.lower().endswith(TEXT_SUFFIXES) and not name.startswith("schema/")],
        "pictures": [name for name in files if name.lower().endswith(PICTURE_SUFFIXES)],
        "layouts": list(dict.fromkeys(name.removeprefix("layouts/").rpartition(".")[0] for name in layouts)),
        "sizes": plain(stock_data("sizes")),
        "shapes": SHAPES,
        "colors": {},
        "fonts": [],
        "icons": [],
        "styles": [],
        "columns": {},
    }
    if decks:
        deck = list(decks.values())[-1]
        assets = deck.piece_set.assets
        choices["colors"] = {name: color.hex for name, color in assets.game.colors.items()}
        choices["fonts"] = list(dict.fromkeys([*assets.game.fonts, *font_catalogue()[0]]))
        choices["icons"] = assets.icons.names()
        choices["styles"] = list(deck.piece_set.edition.styles)
        choices["columns"] = column_values(assets, set(choices["icons"]))
    return choices


def icon_picture(assets: Assets, name: str) -> bytes:
    """Draws an icon in black, as an SVG file."""
    return _svg_file(assets.icon(name, BLACK, _ICON_BOX.size), _ICON_BOX)


def thumbnail(assets: Assets, file: str) -> bytes:
    """Draws one of the game's pictures in small, as an SVG file."""
    return _svg_file(assets.art(file, size=_THUMBNAIL_BOX.size), _THUMBNAIL_BOX)


def _svg_file(art: Art, box: Box) -> bytes:
    node = fitted(art.node, art.width, art.height, box)
    return ScreenWriter(_ICON_DPI).file(Drawing(box.width, box.height, Group((node,))), "")
