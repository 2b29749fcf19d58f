"""A game's fonts, art, icons and colours, each made ready once."""

from pnp.art.art import Art, Surroundings
from pnp.assets.art_files import ArtFiles
from pnp.assets.art_store import ArtStore, ColorSwaps, picture_in
from pnp.assets.game_fonts import GameFonts
from pnp.assets.icons import Icons
from pnp.assets.rendering import render_art
from pnp.core.findings import Findings
from pnp.graphics.color import BLACK, Color, Palette
from pnp.graphics.geometry import Outline, Size
from pnp.graphics.nodes import Group
from pnp.model.game import Game
from pnp.model.shapes import read_path
from pnp.text.paragraph import Inline

# In mm: the most that a picture in a document, and an icon in a line, are likely to cover.
_DOCUMENT_PICTURE = Size(120, 120)
_INLINE_ICON = Size(12, 12)
_NEARLY_BLACK = 40
# In ems: an inline icon is as tall as a capital once its own margin is taken off, and drops below the baseline.
ICON_HEIGHT = 0.92
ICON_DROP = 0.1
_ICON_MARGIN = 0.04


class Assets:
    """All that layouts and documents ask for by name."""

    def __init__(self, game: Game, art_files: ArtFiles, findings: Findings, is_for_print: bool = False) -> None:
        """`is_for_print` asks for a warning of each picture that is too coarse for a press."""
        self.game = game
        self.findings = findings
        self.is_for_print = is_for_print
        self._art_files = art_files
        self.folder = art_files.folder
        # The game may have been read through another folder object.
        self.folder.bases = game.bases
        self.runtime = art_files.runtime
        self.reading_ahead = art_files.reading_ahead
        self.palette = Palette(game.colors)
        self.color = self.palette.color
        self.fonts = GameFonts(game, self.folder, findings)
        self.face = self.fonts.face
        self.label_face = self.fonts.label_face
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
        self.icons = Icons(game, self.folder, findings, self._surroundings)
        self._icons: dict[str, tuple[Art, Color | None]] = {}
        self._paths: dict[tuple[str, Size], Outline] = {}

    def unreported(self) -> "Assets":
        """Returns the same assets for a trial drawing, whose findings are no concern of the build."""
        return Assets(self.game, self._art_files, Findings())

    def art(self, name: str, color: Color | None = None, swaps: ColorSwaps = (), size: Size = _DOCUMENT_PICTURE) -> Art:
        """Returns a file's art, to cover `size` in mm. `color` is SVG's currentColor, or a picture's tint."""
        if name not in self._files:
            self._files[name] = self._art_files.read(name, self._surroundings)
        return self._store.painted(self._files[name], color, swaps, size)

    def icon(self, name: str, color: Color | None, size: Size, is_inline: bool = False) -> Art:
        """Returns an icon whose black parts take the colour. So does any picture of one colour, except in a line."""
        if name not in self._icons:
            art = self.icons.art(name)
            self._icons[name] = art, _sole_color(art)
        art, sole_color = self._icons[name]
        if not art.is_picture:
            return self._store.painted(art, color, ((BLACK, color or BLACK),), size)
        is_tinted = sole_color is not None and (max(sole_color.rgb) < _NEARLY_BLACK or not is_inline)
        return self._store.painted(art, color if is_tinted else None, (), size)

    def path(self, name: str, piece_size: Size) -> Outline:
        """Returns the path of an element of a drawing that is stretched over a piece of that size."""
        if (name, piece_size) not in self._paths:
            self._paths[name, piece_size] = read_path(name, piece_size, self.folder)
        return self._paths[name, piece_size]

    def inline_icon(self, name: str, color: Color) -> Inline:
        """Returns an icon that stands in a line of text, measured in ems."""
        icon = self.icon(name, color, _INLINE_ICON, is_inline=True)
        scale = ICON_HEIGHT / icon.height
        node = Group((icon.node,), (scale, 0, 0, scale, _ICON_MARGIN, ICON_DROP - ICON_HEIGHT))
        return Inline(node, icon.width * scale + 2 * _ICON_MARGIN)


def _sole_color(art: Art) -> Color | None:
    if not art.is_picture:
        return None
    from pnp.art.pictures import sole_color

    return sole_color(picture_in(art).bitmap)
