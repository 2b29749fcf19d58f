"""A game's fonts, art, icons and colours, each made ready once."""

from pnp.art.art import Art, Surroundings
from pnp.assets.art_files import ArtFiles
from pnp.assets.art_store import ArtStore, ColorSwaps, picture_in
from pnp.assets.game_fonts import GameFonts
from pnp.assets.icons import Icons
from pnp.assets.rendering import render_art
from pnp.core.findings import Findings
from pnp.graphics.color import BLACK, Color, Palette
from pnp.graphics.nodes import Group
from pnp.model.game import Game
from pnp.text.paragraph import Inline

Size = tuple[float, float]
# In mm: the most that a picture in a document, and an icon in a line, are likely to cover.
_DOCUMENT_PICTURE, _INLINE_ICON = (120, 120), (12, 12)
_NEARLY_BLACK = 40
# An inline icon's size and its drop below the baseline, in ems: as tall as a capital once its own margin is taken off.
ICON_HEIGHT, ICON_DROP, _ICON_SIDE = 0.92, 0.1, 0.04


class Assets:
    def __init__(self, game: Game, art_files: ArtFiles, findings: Findings, is_for_print: bool = False) -> None:
        """`is_for_print` asks for a warning of each picture that is too coarse for a press."""
        self._art_files, folder = art_files, art_files.folder
        self.game, self.folder, self.findings, self.is_for_print = game, folder, findings, is_for_print
        self.runtime, self.reading_ahead = art_files.runtime, art_files.reading_ahead
        self.palette = Palette(game.colors)
        self.color = self.palette.color
        self.fonts = GameFonts(game, folder, findings)
        self.face, self.label_face = self.fonts.face, self.fonts.label_face
        self._surroundings = Surroundings(
            warn=findings.warn,
            report=findings.add,
            fonts=lambda: self.fonts.for_art,
            sign_fonts=self.fonts.signs_for_art,
            render=render_art,
            cache=self.runtime.cache,
        )
        self._files: dict[str, Art] = {}
        self._store = ArtStore(self.palette.with_inks)
        self.icons = Icons(game, folder, findings, self._surroundings)
        self._icons: dict[str, tuple[Art, Color | None]] = {}

    def art(self, name: str, color: Color | None = None, swaps: ColorSwaps = (), size: Size = _DOCUMENT_PICTURE) -> Art:
        """`color` is what SVG's currentColor stands for, or a picture's tint. `size` is the mm that it will cover."""
        if name not in self._files:
            self._files[name] = self._art_files.read(name, self._surroundings)
        return self._store.painted(self._files[name], color, swaps, size)

    def icon(self, name: str, color: Color | None, size: Size, is_inline: bool = False) -> Art:
        """What is black in an icon takes the colour too. So does a picture in any one colour, except in a line."""
        if name not in self._icons:
            art = self.icons.art(name)
            self._icons[name] = art, _sole_color(art)
        art, own = self._icons[name]
        if not art.is_picture:
            return self._store.painted(art, color, ((BLACK, color or BLACK),), size)
        is_tinted = own and (max(own.rgb) < _NEARLY_BLACK or not is_inline)
        return self._store.painted(art, color if is_tinted else None, (), size)

    def inline_icon(self, name: str, color: Color) -> Inline:
        icon = self.icon(name, color, _INLINE_ICON, is_inline=True)
        scale = ICON_HEIGHT / icon.height
        node = Group((icon.node,), (scale, 0, 0, scale, _ICON_SIDE, ICON_DROP - ICON_HEIGHT))
        return Inline(node, icon.width * scale + 2 * _ICON_SIDE)


def _sole_color(art: Art) -> Color | None:
    if not art.is_picture:
        return None
    from pnp.art.pictures import sole_color

    return sole_color(picture_in(art).bitmap)
