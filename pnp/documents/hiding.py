"""Keeps an expression's value from being read as Markdown."""

import string
from typing import Any

from pnp.model.expressions import Markup, printed_with_marks
from pnp.model.looks import LOOK_MARK

# A value's punctuation hides in a private plane while Markdown is read, so a value is never markup.
_HIDE = {ord(sign): 0xF0000 + ord(sign) for sign in string.punctuation + "\n"}
_REVEAL = {hidden: sign for sign, hidden in _HIDE.items()}


def revealed(text: str) -> str:
    """Returns the text with its hidden punctuation restored, and without the marks of a cell's looks."""
    return LOOK_MARK.sub("", text).translate(_REVEAL)


def shown(value: Any) -> str:
    """Returns an expression's value as Markdown gets it: with its punctuation hidden, unless it is markup."""
    return value if isinstance(value, Markup) else printed_with_marks(value).translate(_HIDE)
