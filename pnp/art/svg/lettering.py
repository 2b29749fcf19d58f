"""Chooses one of the fonts at hand for each piece of live text in an SVG."""

import io
import re
import tempfile
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from fontTools.ttLib import TTFont, newTable

from pnp.art.art import FontFile
from pnp.art.stand_ins import FontFacts, described, missing_font, plain_name, stand_in_role
from pnp.art.svg.document import Element, inherited, named, place_of
from pnp.art.svg.links import data_of
from pnp.core.findings import Place, Problem
from pnp.core.font_formats import unpacked_font
from pnp.graphics.digests import digest_of
from pnp.source.font_members import FAMILY, POSTSCRIPT_NAME

# The stock font that stands for each of CSS's generic families.
_GENERIC = {
    "serif": "serif",
    "sansserif": "sans",
    "monospace": "mono",
    "systemui": "sans",
    "cursive": "serif",
    "fantasy": "serif",
}


def embedded_fonts(font_faces: list[dict[str, str]]) -> Iterator[FontFile]:
    """Yields the fonts whose data is in those @font-face rules."""
    for rule in font_faces:
        if address := re.search(r"data:[^)'\"]+", rule.get("src", "")):
            name = rule.get("font-family", "").strip("'\"")
            yield FontFile(name, unpacked_font(data_of(address[0]), name))


def choose_fonts(root: Element, files: Sequence[FontFile], file: str, report: Callable[[Problem], None]) -> None:
    """Names a family that is at hand on each piece of text, since usvg would drop any other."""
    fonts = [described(font_file) for font_file in files]
    # These are all read first, since an element would otherwise inherit the choice that was made for its parent.
    families = {
        element: inherited(element, "font-family") for element in named(root, "text", "tspan", "textPath", "tref")
    }
    for element, family_list in families.items():
        place = place_of(element, file)
        words = "".join([element.text or "", *(child.tail or "" for child in element)])
        names = [name.strip(" '\"\t\n") for name in family_list.split(",")]
        wanted = [_GENERIC.get(plain_name(name), plain_name(name)) for name in names if name] or ["serif"]
        chosen, font = _first_at_hand([*wanted, stand_in_role(wanted[0])], fonts)
        is_stand_in = chosen not in wanted or (chosen != wanted[0] and chosen in _GENERIC.values())
        if is_stand_in and words.strip():
            report(missing_font(names[0], font.family, place))

        element.set("font-family", _alias(font.family))
        if chosen in font.style_names:
            element.set("font-weight", str(round(font.weight, -2)))
            element.set("font-style", "italic" if font.is_italic else "normal")
        _require_letters(words, fonts, place)


def _first_at_hand(names: list[str], fonts: list[FontFacts]) -> tuple[str, FontFacts]:
    """Returns the first of the names that a font has, with that font."""
    return next((name, font) for name in names for font in fonts if name in font.family_names | font.style_names)


def _require_letters(words: str, fonts: list[FontFacts], place: Place) -> None:
    for letter in words:
        # Controls, spaces and combining marks need no glyph of their own.
        if unicodedata.category(letter).startswith(("C", "Z", "M")):
            continue
        if not any(ord(letter) in font.characters for font in fonts):
            hint = "Name a font that has it under `fonts` in game.yaml, or convert the text to paths."
            raise Problem("missing-glyph", f"no font has '{letter}' (U+{ord(letter):04X})", hint, place)


def _alias(family: str) -> str:
    """Returns the name that the renderers know a family by. Typst would take "PT Sans Narrow" for "PT Sans"."""
    return "F" + digest_of(family)


@lru_cache(maxsize=64)
def _under_alias(file: FontFile) -> bytes:
    """Returns the font file with its family's alias as its only name."""
    font = TTFont(io.BytesIO(file.data), fontNumber=0, recalcBBoxes=False, recalcTimestamp=False)
    names = newTable("name")
    names.names = []
    for number in (FAMILY, POSTSCRIPT_NAME):
        names.addMultilingualName({"en": _alias(described(file).family)}, nameID=number, mac=False)
    font["name"] = names
    renamed = io.BytesIO()
    font.save(renamed, reorderTables=None)
    return renamed.getvalue()


@contextmanager
def on_disk(files: Sequence[FontFile]) -> Iterator[list[Path]]:
    """Writes the fonts to a folder of their own, since the renderers take fonts only as files."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.ttf") for number in range(len(files))]
        for path, file in zip(paths, files, strict=True):
            path.write_bytes(_under_alias(file))
        yield paths
