"""Options, draws and figures in words that are the same in every process."""

import re
from typing import Any

_LONGEST = 60


def label(value: Any) -> str:
    """Returns any value in a few words, with no memory address in them."""
    words = _words(value, is_inner=False)
    return words if len(words) <= _LONGEST else words[: _LONGEST - 1] + "…"


def _words(value: Any, is_inner: bool = True) -> str:
    if isinstance(value, list | tuple | set | frozenset):
        parts = list(map(_words, value))
        joined = ", ".join(parts if isinstance(value, list | tuple) else sorted(parts))
        return f"({joined})" if is_inner or not parts else joined
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_words(key)}: {_words(inner)}" for key, inner in value.items()) + "}"
    if callable(value) and hasattr(value, "__name__"):
        return str(value.__name__)
    words = str(value)
    if re.fullmatch(r"<.* at 0x\w+>", words):
        return type(value).__name__
    return re.sub(r" at 0x\w+>", ">", words)
