"""A game's fonts, art, icons and colours, each made ready once."""

from collections.abc import Mapping
from dataclasses import replace

from pnp.color import BLACK, WHITE, Color, parse_color
from pnp.drawing import Group, recolored
from pnp.findings import AlreadyReported, Findings, Problem, suggest
from pnp.layout.icons import Icons
from pnp.model.game import Game
from pnp.source.art import CURRENT_COLOR, Art, read_art
from pnp.source.font_files import FamilyFiles, catalogue, own_family
from pnp.text.faces import Face, Faces
from pnp.text.paragraph import Inline

Swaps = tuple[tuple[Color, Color], ...]
# An inline icon's size and its drop below the baseline, in ems: as tall as a capital once its own margin is taken off.
_ICON_HEIGHT, _ICON_DROP, _ICON_SIDE = 0.92, 0.1, 0.04


class Assets:
    def __init__(self, game: Game, findings: Findings, is_for_print: bool = False) -> None:
        """`is_for_print` asks for a warning of each picture that is too coarse for a press."""
        self.game, self.findings, self.is_for_print = game, findings, is_for_print
        self.palette: Mapping[str, Color] = {"black": BLACK, "white": WHITE, **game.colors}
        self._inks = {color.rgb: color for color in reversed(list(self.palette.values())) if color.cmyk}
        roles, fallbacks = catalogue()
        self._label_family = roles["narrow"]
        self._families = roles | {name: own_family(game.folder, files) for name, files in game.fonts.items()}
        self._faces = Faces([*fallbacks, *(self._families[name] for name, files in game.fonts.items() if files)])
        self._named_faces: dict[tuple[str, str, bool, bool, float], Face] = {}
        self._files: dict[str, Art] = {}
        self._painted: dict[tuple[Art, Swaps], Art] = {}
        self.icons = Icons(game, findings)
        self._icons: dict[str, Art] = {}

    def color(self, name: str) -> Color:
        return self._with_inks(parse_color(name, self.palette))

    def _with_inks(self, color: Color) -> Color:
        return color if color.cmyk else self._inks.get(color.rgb, color)

    def face(self, font: str, language: str, bold: bool = False, italic: bool = False, tracking: float = 0) -> Face:
        if (key := (font, language, bold, italic, tracking)) not in self._named_faces:
            self._named_faces[key] = self._faces.face(self._family(font), bold, italic, language, tracking)
        return self._named_faces[key]

    def label_face(self, language: str) -> Face:
        return self._faces.face(self._label_family, False, False, language)

    def missing_style(self, font: str, bold: bool, italic: bool) -> Problem | None:
        if not (style := self._faces.lacks(self._family(font), bold, italic)):
            return None
        hint = f"Give a `{style}` file under `fonts` in game.yaml, or use another font."
        return Problem("missing-style", f"the font '{font}' has no {style}, so the text is set without it", hint)

    def _family(self, font: str) -> FamilyFiles:
        if font not in self._families and font.lower().endswith((".ttf", ".otf", ".ttc")):
            self._families[font] = own_family(self.game.folder, {"regular": font})
        if font not in self._families:
            hint = suggest(font, self._families, "Name your own TTF or OTF under `fonts` in game.yaml.")
            raise Problem("unknown-font", f"there is no font '{font}'", hint)
        if not self._families[font]:
            raise AlreadyReported
        return self._families[font]

    def art(self, name: str, color: Color = BLACK, swaps: Swaps = ()) -> Art:
        """`color` is what SVG's currentColor stands for."""
        if name not in self._files:
            self._files[name] = read_art(
                self.game.folder, name, lambda problem: self.findings.add(problem, warning=True)
            )
        return self._recolored(self._files[name], ((CURRENT_COLOR, color), *swaps))

    def icon(self, name: str, color: Color) -> Art:
        """What is pure black in an icon takes the colour too: many sets are drawn that way."""
        if name not in self._icons:
            self._icons[name] = self.icons.art(name)
        return self._recolored(self._icons[name], ((CURRENT_COLOR, color), (BLACK, color)))

    def inline_icon(self, name: str, color: Color) -> Inline:
        icon = self.icon(name, color)
        scale = _ICON_HEIGHT / icon.height
        node = Group((icon.node,), (scale, 0, 0, scale, _ICON_SIDE, _ICON_DROP - _ICON_HEIGHT))
        return Inline(node, icon.width * scale + 2 * _ICON_SIDE)

    def _recolored(self, art: Art, swaps: Swaps) -> Art:
        if (art, swaps) not in self._painted:
            instead = {old.rgb: new for old, new in swaps}
            children = (
                recolored(child, lambda old: instead.get(old.rgb) or self._with_inks(old))
                for child in art.node.children
            )
            self._painted[art, swaps] = art._replace(node=replace(art.node, children=tuple(children)))
        return self._painted[art, swaps]
