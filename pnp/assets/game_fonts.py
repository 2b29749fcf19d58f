"""The fonts that a game can use, by the names that its layouts give them."""

from functools import cached_property, partial
from typing import Any

from pnp.art.art import FontFile
from pnp.assets.rendering import render_art
from pnp.core.findings import AlreadyReported, Findings, Problem, suggest
from pnp.core.font_formats import unpacked_font
from pnp.graphics.color import Color
from pnp.graphics.nodes import Node
from pnp.model.fonts import named_family, names_a_font_file, own_family
from pnp.model.game import Game
from pnp.source.folder import Folder
from pnp.source.font_files import STYLES, FamilyFiles, catalogue, read_font, sign_fonts
from pnp.text.faces import Face, Lettering
from pnp.text.families import BOLD, REGULAR, Faces, Family
from pnp.text.font import characters_of
from pnp.text.scripts import is_sign


class GameFonts:
    """Finds a font by its role, by its key in game.yaml, by its family's name or by its file."""

    def __init__(self, game: Game, folder: Folder, findings: Findings) -> None:
        self._game_fonts = game.fonts
        self._folder = folder
        self._findings = findings
        self._roles, self._fallbacks = catalogue()
        self._files = {**self._roles, **game.fonts}
        fallbacks = [self._readable(files) for files in (*self._fallbacks, *game.fonts.values()) if files]
        signs = [(file.name, partial(read_font, file, folder)) for file in sign_fonts()]
        self._faces = Faces(fallbacks, signs, self._paint_glyph)
        self._families: dict[str, Family] = {}
        self._named_faces: dict[tuple[str, str, Lettering], Face] = {}

    def lettered(self, font: str, language: str, lettering: Lettering) -> Face:
        """Returns the named font's face. Raises a Problem if there is no such font."""
        key = (font, language, lettering)
        if key not in self._named_faces:
            self._named_faces[key] = self._faces.face(self._family(font), language, lettering)
        return self._named_faces[key]

    def face(self, font: str, language: str, bold: bool = False, italic: bool = False, tracking: float = 0) -> Face:
        return self.lettered(font, language, Lettering(BOLD if bold else REGULAR, italic, tracking))

    def label_face(self, language: str) -> Face:
        """Returns the face of pnp's own labels, which a game can't change."""
        return self._faces.face(self._readable(self._roles["narrow"]), language, Lettering())

    def _paint_glyph(self, font: Any, glyph: int, color: Color) -> Node | None:
        from pnp.art.color_glyphs import color_glyph

        return color_glyph(font, glyph, color, self._folder, render_art)

    @cached_property
    def for_art(self) -> list[FontFile]:
        """Every font that the text in an SVG file may name."""
        families = [*self._game_fonts.items(), *self._roles.items(), *(("", family) for family in self._fallbacks)]
        return [
            FontFile(name, unpacked_font(read_font(file, self._folder), file.name))
            for name, family in families
            for file in family.values()
        ]

    def signs_for_art(self, words: str) -> list[FontFile]:
        """Returns the fonts for symbols and emoji that those words in an SVG file need."""
        lacking = {letter for letter in words if not letter.isascii() and not letter.isspace() and is_sign(letter)}
        for file in self.for_art:
            if lacking:
                lacking -= characters_of(file.data)
        needed = []
        for address in sign_fonts():
            if not lacking:
                break
            data = unpacked_font(read_font(address, self._folder), address.name)
            if supplied := lacking & characters_of(data):
                needed.append(FontFile("", data))
                lacking -= supplied
        return needed

    def _family(self, font: str) -> Family:
        if font not in self._families:
            files = self._files[font] if font in self._files else self._unlisted(font)
            self._families[font] = self._readable(files)
        if not self._families[font]:
            raise AlreadyReported
        return self._families[font]

    def _unlisted(self, font: str) -> FamilyFiles:
        """Finds a font that is neither a role nor a key of `fonts`: a file, or a family by its name."""
        place = getattr(font, "place", None)
        if names_a_font_file(font):
            return own_family(font, place, self._folder, self._findings)
        if family := named_family(font, place, self._findings):
            return family
        hint = suggest(font, self._files, "Name your own font's file under `fonts` in game.yaml.")
        raise Problem("unknown-font", f"there is no font '{font}'", hint)

    def _readable(self, files: FamilyFiles) -> Family:
        """Returns the family with a way to read each file, and reads none yet."""
        return {STYLES[style]: (file.name, partial(read_font, file, self._folder)) for style, file in files.items()}
