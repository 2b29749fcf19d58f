"""The looks that `style` may name."""

from pnp.documents.looks.classic import ClassicLook
from pnp.documents.looks.modern import ModernLook
from pnp.documents.looks.plain import PlainLook
from pnp.documents.looks.playful import PlayfulLook
from pnp.documents.style import DocumentStyle
from pnp.layout.fragment import Pieces

_LOOKS = {"plain": PlainLook, "classic": ClassicLook, "modern": ModernLook, "playful": PlayfulLook}


def look_of(style: DocumentStyle, piece_set: Pieces) -> PlainLook:
    return _LOOKS[style.look](style, piece_set)
