"""Fonts that a PDF names but doesn't hold. The game may supply them."""

import re
from collections.abc import Iterator
from typing import Any

import pikepdf

from pnp.art.art import Surroundings
from pnp.art.pdf.unpacking import objects_in
from pnp.art.quiet import quietly
from pnp.art.stand_ins import described, missing_font, plain_name, stand_in_role
from pnp.core.findings import Place, Problem

# Every PDF reader has these, or their twins with the same widths.
_STANDARD = re.compile(
    r"(helvetica|arial|times|timesnewroman|courier|couriernew)(ps)?(mt)?(roman|bold)?(italic|oblique)?(mt)?"
    r"|symbol(mt)?|zapfdingbats"
)
# What follows the family in a name such as Futura-Bold or Calibri,Italic.
_STYLE = re.compile(r"[-,].*")
_NO_SYMBOLS = 32


def supply_fonts(pdf: pikepdf.Pdf, name: str, surroundings: Surroundings) -> None:
    """Embeds the game's font for each that the first page lacks. If there is none, a stand-in serves for a draft."""
    for font in list(_lacking(pdf.pages[0])):
        wanted = str(font.get("/BaseFont", "/?"))[1:]
        if font.get("/Subtype") == "/Type0":
            # Its text is the numbers of that one font's glyphs, which mean nothing in another.
            hint = "Export the PDF again with its fonts embedded, or with its text as outlines."
            surroundings.report(Problem("missing-font", f"'{name}' lacks its font {wanted}", hint, Place(name, 1)))
            continue
        if _STANDARD.fullmatch(plain_name(wanted)):
            continue
        family, fonts = _STYLE.sub("", wanted), {file: described(file) for file in surroundings.fonts()}
        files = [file for file, one in fonts.items() if plain_name(wanted) in one.style_names]
        files = files or [file for file, one in fonts.items() if plain_name(family) in one.family_names]
        if not files:
            files = [file for file, one in fonts.items() if stand_in_role(family) in one.family_names]
            stand_in = fonts[files[0]].family if files else ""
            surroundings.report(missing_font(family, stand_in, Place(name, 1)))
        if files:
            weight, is_italic = 700 if "Bold" in wanted else 400, bool(re.search("Italic|Oblique", wanted))
            best = min(files, key=lambda file: (fonts[file].is_italic != is_italic, abs(fonts[file].weight - weight)))
            descriptor = {"/Flags": _NO_SYMBOLS, "/FontName": font.BaseFont, "/FontFile2": pdf.make_stream(best.data)}
            font.FontDescriptor = pikepdf.Dictionary(descriptor)
            font.Subtype = pikepdf.Name.TrueType
            font.Encoding = font.get("/Encoding", pikepdf.Name.WinAnsiEncoding)


def _lacking(page: Any) -> Iterator[Any]:
    """The fonts that are not embedded, and that the page shows some text in. Many files list more than they use."""
    resources = page.obj.get("/Resources", {})
    forms = [one for one in objects_in(page.obj) if isinstance(one, pikepdf.Stream) and "/BBox" in one]
    for content, named in [(page, resources), *((form, form.get("/Resources", resources)) for form in forms)]:
        if absent := {key: font for key, font in named.get("/Font", {}).items() if not _is_embedded(font)}:
            shown = _fonts_shown(content)
            yield from (font for key, font in absent.items() if key in shown)


def _is_embedded(font: Any) -> bool:
    if not isinstance(font, pikepdf.Dictionary) or font.get("/Subtype") == "/Type3":
        return True
    inner: Any = font.DescendantFonts[0] if font.get("/Subtype") == "/Type0" else font
    return any(key.startswith("/FontFile") for key in inner.get("/FontDescriptor", {}))


def _fonts_shown(content: Any) -> set[str]:
    """A scan's searchable text is set in a mode that paints nothing."""
    shown: set[str] = set()
    font, is_painted, saved = "", True, list[tuple[str, bool]]()
    with quietly():
        instructions = pikepdf.parse_content_stream(content, "q Q Tf Tr Tj TJ ' \"")
    for instruction in instructions:
        operator, operands = str(instruction.operator), instruction.operands
        if operator == "q":
            saved.append((font, is_painted))
        elif operator == "Q":
            font, is_painted = saved.pop() if saved else (font, is_painted)
        elif operator == "Tf":
            font = str(operands[0])
        elif operator == "Tr":
            is_painted = operands[0] != 3
        elif is_painted:
            shown.add(font)
    return shown
