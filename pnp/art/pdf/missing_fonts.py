"""Fonts that a PDF names but doesn't hold. The game may supply them."""

from collections.abc import Iterator
from typing import Any

import pikepdf

from pnp.art.art import FontFile, Surroundings
from pnp.art.pdf.unpacking import objects_in
from pnp.art.quiet import quietly
from pnp.art.stand_ins import described, missing_font, plain_name, stand_in_role
from pnp.core.findings import Place, Problem
from pnp.core.patterns import pattern

# Every PDF reader has these, or their twins with the same widths.
_STANDARD = pattern(
    r"(helvetica|arial|times|timesnewroman|courier|couriernew)(ps)?(mt)?(roman|bold)?(italic|oblique)?(mt)?"
    r"|symbol(mt)?|zapfdingbats"
)
# What follows the family in a name such as Futura-Bold or Calibri,Italic.
_STYLE = pattern(r"[-,].*")
# The flag of a font that holds ordinary letters.
_NO_SYMBOLS = 32
_INVISIBLE_MODE = 3


def supply_fonts(pdf: pikepdf.Pdf, name: str, surroundings: Surroundings) -> None:
    """Embeds the game's font for each that the first page lacks. If there is none, a stand-in serves for a draft."""
    place = Place(name, 1)
    for font in list(_lacking(pdf.pages[0])):
        wanted = str(font.get("/BaseFont", "/?")).removeprefix("/")
        if font.get("/Subtype") == "/Type0":
            # Its text is the numbers of that one font's glyphs, which mean nothing in another.
            hint = "Export the PDF again with its fonts embedded, or with its text as outlines."
            surroundings.report(Problem("missing-font", f"'{name}' lacks its font {wanted}", hint, place))
        elif not _STANDARD.fullmatch(plain_name(wanted)):
            files = _files_for(wanted, surroundings, place)
            if files:
                _embed(_nearest_style(wanted, files), font, pdf)


def _files_for(wanted: str, surroundings: Surroundings, place: Place) -> list[FontFile]:
    """Returns the files of that style, else of its family, else of a stand-in, which is reported."""
    family = _STYLE.sub("", wanted)
    fonts = {file: described(file) for file in surroundings.fonts()}
    of_style = [file for file, font in fonts.items() if plain_name(wanted) in font.style_names]
    of_family = [file for file, font in fonts.items() if plain_name(family) in font.family_names]
    if of_style or of_family:
        return of_style or of_family
    stand_ins = [file for file, font in fonts.items() if stand_in_role(family) in font.family_names]
    surroundings.report(missing_font(family, fonts[stand_ins[0]].family if stand_ins else "", place))
    return stand_ins


def _nearest_style(wanted: str, files: list[FontFile]) -> FontFile:
    weight = 700 if "Bold" in wanted else 400
    is_italic = "Italic" in wanted or "Oblique" in wanted

    def distance(file: FontFile) -> tuple[bool, int]:
        font = described(file)
        return font.is_italic != is_italic, abs(font.weight - weight)

    return min(files, key=distance)


def _embed(file: FontFile, font: Any, pdf: pikepdf.Pdf) -> None:
    descriptor = {"/Flags": _NO_SYMBOLS, "/FontName": font.BaseFont, "/FontFile2": pdf.make_stream(file.data)}
    font.FontDescriptor = pikepdf.Dictionary(descriptor)
    font.Subtype = pikepdf.Name.TrueType
    font.Encoding = font.get("/Encoding", pikepdf.Name.WinAnsiEncoding)


def _lacking(page: Any) -> Iterator[Any]:
    """Yields the fonts that are not embedded, and that some text shows in. Many files list more than they use."""
    page_resources = page.obj.get("/Resources", {})
    contents = [(page, page_resources)]
    for part in objects_in(page.obj):
        if isinstance(part, pikepdf.Stream) and "/BBox" in part:
            contents.append((part, part.get("/Resources", page_resources)))
    for content, resources in contents:
        absent = {key: font for key, font in resources.get("/Font", {}).items() if not _is_embedded(font)}
        if absent:
            shown = _fonts_shown(content)
            yield from (font for key, font in absent.items() if key in shown)


def _is_embedded(font: Any) -> bool:
    if not isinstance(font, pikepdf.Dictionary) or font.get("/Subtype") == "/Type3":
        return True
    inner: Any = font.DescendantFonts[0] if font.get("/Subtype") == "/Type0" else font
    return any(key.startswith("/FontFile") for key in inner.get("/FontDescriptor", {}))


def _fonts_shown(content: Any) -> set[str]:
    """Returns the names of the fonts that paint something. A scan's searchable text paints nothing."""
    shown: set[str] = set()
    font = ""
    is_painted = True
    saved: list[tuple[str, bool]] = []
    with quietly():
        instructions = pikepdf.parse_content_stream(content, "q Q Tf Tr Tj TJ ' \"")
    for instruction in instructions:
        operator = str(instruction.operator)
        if operator == "q":
            saved.append((font, is_painted))
        elif operator == "Q":
            if saved:
                font, is_painted = saved.pop()
        elif operator == "Tf":
            font = str(instruction.operands[0])
        elif operator == "Tr":
            is_painted = instruction.operands[0] != _INVISIBLE_MODE
        elif is_painted:
            shown.add(font)
    return shown
