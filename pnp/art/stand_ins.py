"""The names by which art may ask for a font, and what is asked of the designer when none answers."""

import re
from functools import lru_cache
from typing import NamedTuple

import uharfbuzz as hb

from pnp.art.art import FontFile
from pnp.core.findings import Choice, Place, Question

_LOOKS_LIKE = {"mono": "mono|courier|consol", "serif": "(?<!sans)serif|times|georgia|garamond|minion|palatino|roman"}
# The numbers of a font's names.
_FAMILY, _FULL_NAME, _POSTSCRIPT_NAME, _TYPOGRAPHIC_FAMILY = 1, 4, 6, 16


class FontFacts(NamedTuple):
    family: str
    # Any of these names it, in lower case and without spaces: the whole family, or this one style.
    family_names: frozenset[str]
    style_names: frozenset[str]
    weight: int
    is_italic: bool
    characters: frozenset[int]


@lru_cache(maxsize=64)
def described(file: FontFile) -> FontFacts:
    face = hb.Face(file.data)
    family, font = face.get_name(_TYPOGRAPHIC_FAMILY) or face.get_name(_FAMILY) or file.name, hb.Font(face)
    families = frozenset(map(plain_name, (family, file.name)))
    styles = frozenset(plain_name(face.get_name(key) or "") for key in (_FULL_NAME, _POSTSCRIPT_NAME, _FAMILY))
    weight, slant = (font.get_style_value(tag) for tag in (hb.StyleTag.WEIGHT, hb.StyleTag.ITALIC))
    return FontFacts(family, families, styles - families, round(weight), bool(slant), frozenset(face.unicodes))


def plain_name(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


def stand_in_role(name: str) -> str:
    """The stock font that a font of this name is likeliest to look like."""
    return next((role for role, signs in _LOOKS_LIKE.items() if re.search(signs, plain_name(name))), "sans")


def missing_font(name: str, stand_in: str, place: Place) -> Question:
    choice = Choice(f"To print it in {stand_in}, add under `fonts` in game.yaml", name, stand_in, ("fonts",))
    advice = "To keep its look, name the font's own file there, or convert the text to outlines in your editor."
    return Question("missing-font", f"the font '{name}' of this art is not in the game", [choice], place, advice)
