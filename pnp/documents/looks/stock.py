"""The looks that `style` may name."""

from importlib import import_module

from pnp.documents.looks.plain import PlainLook
from pnp.documents.style import DocumentStyle
from pnp.layout.fragment import Pieces


def look_of(style: DocumentStyle, piece_set: Pieces) -> PlainLook:
    """Returns the style's look. Only its own module is loaded, since every build sets a document."""
    module = import_module(f"pnp.documents.looks.{style.look}")
    look: PlainLook = getattr(module, f"{style.look.title()}Look")(style, piece_set)
    return look
