"""Live text in an SVG: which of the fonts at hand each piece of it gets."""

import re
import tempfile
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from pnp.art.art import FontFile
from pnp.art.stand_ins import described, missing_font, plain_name, stand_in_role
from pnp.art.svg.document import Element, inherited, named
from pnp.art.svg.links import data_of
from pnp.core.findings import Place, Problem
from pnp.core.font_formats import unpacked_font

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
    for rule in font_faces:
        if address := re.search(r"data:[^)'\"]+", rule.get("src", "")):
            name = rule.get("font-family", "").strip("'\"")
            yield FontFile(name, unpacked_font(data_of(address[0]), name))


def choose_fonts(root: Element, files: Sequence[FontFile], file: str, report: Callable[[Problem], None]) -> None:
    """Names a family that is at hand on each piece of text, since usvg would drop any other."""
    fonts = list(map(described, files))
    parts = [(part, inherited(part, "font-family")) for part in named(root, "text", "tspan", "textPath", "tref")]
    for part, wanted in parts:
        words = "".join([part.text or "", *(child.tail or "" for child in part)])
        names, place = [name.strip(" '\"\t\n") for name in wanted.split(",")], Place(file, part.sourceline or 1)
        keys = [_GENERIC.get(plain_name(name), plain_name(name)) for name in names if name] or ["serif"]
        likest = stand_in_role(keys[0])
        key, font = next(
            (key, font) for key in (*keys, likest) for font in fonts if key in font.family_names | font.style_names
        )
        if words.strip() and (key not in keys or (key != keys[0] and key in _GENERIC.values())):
            report(missing_font(names[0], font.family, place))
        part.set("font-family", f'"{font.family}"')
        if key in font.style_names:
            part.attrib.update(
                {"font-weight": str(round(font.weight, -2)), "font-style": "italic" if font.is_italic else "normal"}
            )
        for letter in (letter for letter in words if unicodedata.category(letter)[0] not in "CZM"):
            if not any(ord(letter) in one.characters for one in fonts):
                hint = "Name a font that has it under `fonts` in game.yaml, or convert the text to paths."
                raise Problem("missing-glyph", f"no font has '{letter}' (U+{ord(letter):04X})", hint, place)


@contextmanager
def on_disk(files: Sequence[FontFile]) -> Iterator[list[str]]:
    """The renderers take fonts only as files."""
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.ttf") for number in range(len(files))]
        for path, file in zip(paths, files, strict=True):
            path.write_bytes(file.data)
        yield list(map(str, paths))
