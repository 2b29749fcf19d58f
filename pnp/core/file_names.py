"""Names on disk stay UTF-8 even where the locale is plain ASCII, in which Python could not write them."""

import sys

_IS_ASCII = sys.getfilesystemencoding() == "ascii"


def on_disk(name: str) -> str:
    """Returns the name as Python must be given it, to store it in UTF-8."""
    if not _IS_ASCII:
        return name
    return name.encode("utf-8", "surrogateescape").decode("ascii", "surrogateescape")


def from_disk(name: str) -> str:
    """Returns a name that the system gave as plain text."""
    return name.encode("utf-8", "surrogateescape").decode("utf-8", "replace")
