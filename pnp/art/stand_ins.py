"""The names by which art may ask for a font, and what is asked of the designer when no font has that name."""

import re
from functools import lru_cache

import uharfbuzz as hb

from pnp.art.art import FontFile
from pnp.core.findings import Choice, Place, Question
from pnp.core.records import Record
from pnp.source.font_members import FAMILY, FULL_NAME, POSTSCRIPT_NAME, TYPOGRAPHIC_FAMILY

# Words in a font's name that show which stock font it is like.
_TELLTALE_WORDS = {
    "mono": "mono|courier|consol",
    "serif": "(?<!sans)serif|times|georgia|garamond|minion|palatino|roman",
}


class FontFacts(Record):
    """What is needed to choose a font for some text."""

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
    font = hb.Font(face)
    family = face.get_name(TYPOGRAPHIC_FAMILY) or face.get_name(FAMILY) or file.name
    family_names = frozenset([plain_name(family), plain_name(file.name)])
    all_names = frozenset(plain_name(face.get_name(number) or "") for number in (FULL_NAME, POSTSCRIPT_NAME, FAMILY))
    return FontFacts(
        family,
        family_names,
        style_names=all_names - family_names,
        weight=round(font.get_style_value(hb.StyleTag.WEIGHT)),
        is_italic=bool(font.get_style_value(hb.StyleTag.ITALIC)),
        characters=frozenset(face.unicodes),
    )


def plain_name(name: str) -> str:
    """Returns only the name's letters and digits, in lower case."""
    return re.sub(r"[\W_]", "", name.casefold())


def stand_in_role(name: str) -> str:
    """Returns the stock font that a font of this name is likeliest to look like."""
    for role, words in _TELLTALE_WORDS.items():
        if re.search(words, plain_name(name)):
            return role
    return "sans"


def missing_font(name: str, stand_in: str, place: Place) -> Question:
    choice = Choice(f"To print it in {stand_in}, add under `fonts` in game.yaml", name, stand_in, ("fonts",))
    advice = "To keep its look, name the font's own file there, or convert the text to outlines in your editor."
    return Question("missing-font", f"the font '{name}' of this art is not in the game", [choice], place, advice)
