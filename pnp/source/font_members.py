"""What the fonts in a file or collection are called, and which of them serves each style of a family."""

from collections.abc import Iterator, Sequence
from typing import Any

import uharfbuzz as hb

from pnp.core.records import Record, replace
from pnp.source.font_files import STYLES, FamilyFiles, FontAddress

# The numbers of a font's names.
FAMILY = 1
FULL_NAME = 4
POSTSCRIPT_NAME = 6
TYPOGRAPHIC_FAMILY = 16
_MOST_MEMBERS = 500


class Member(Record):
    address: FontAddress
    family: str
    # In lower case: the names of its family, and those of this one style.
    family_names: frozenset[str]
    own_names: frozenset[str]
    weight: float
    width: float
    is_italic: bool
    has_weights: bool


def members_of(source: Any, address: FontAddress) -> Iterator[Member]:
    """Yields each font in a file. `source` is the file's bytes, or a HarfBuzz blob of them."""
    for number in range(min(hb.Face(source).count, _MOST_MEMBERS)):
        face = hb.Face(source, number)
        font = hb.Font(face)
        yield Member(
            replace(address, number=number),
            family=face.get_name(TYPOGRAPHIC_FAMILY) or face.get_name(FAMILY) or "",
            family_names=_names(face, FAMILY, TYPOGRAPHIC_FAMILY),
            own_names=_names(face, FULL_NAME, POSTSCRIPT_NAME),
            weight=font.get_style_value(hb.StyleTag.WEIGHT),
            width=font.get_style_value(hb.StyleTag.WIDTH),
            is_italic=bool(font.get_style_value(hb.StyleTag.ITALIC)),
            has_weights=any(axis.tag == "wght" for axis in face.axis_infos),
        )


def _names(face: Any, *keys: int) -> frozenset[str]:
    return frozenset(name.casefold() for name in map(face.get_name, keys) if name)


def named(members: Sequence[Member], name: str) -> list[Member]:
    """Returns a whole family, or the one style that the name picks."""
    key = name.casefold().strip()
    family = [member for member in members if key in member.family_names]
    return family or [member for member in members if key in member.own_names]


def by_style(members: Sequence[Member]) -> FamilyFiles:
    family = {}
    for style, (weight, italic) in STYLES.items():
        fitting = [one for one in members if one.is_italic == italic and _serves(one, weight)]
        if not fitting and style == "regular":
            fitting = list(members)
        if fitting:
            family[style] = min(fitting, key=lambda one: (abs(one.width - 100), abs(one.weight - weight))).address
    return family


def _serves(member: Member, weight: int) -> bool:
    if weight == 700:
        return member.weight >= 600 or member.has_weights
    return weight == 400 or (abs(member.weight - weight) < 50 and not member.has_weights)
