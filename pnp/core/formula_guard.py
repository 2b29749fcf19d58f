"""The apostrophe that keeps a spreadsheet program from running a CSV cell as a formula."""

from pnp.core.patterns import pattern

# A text that has apostrophes of its own before the sign gets one more, so that reading can always take one off.
_LIKE_A_FORMULA = pattern(r"'*\s*[-=+@]")
_NUMBER = pattern(r"[-+]\d+([.,]\d+)?%?")


def guarded(text: str) -> str:
    """Returns the text as a CSV cell. A number with a sign stays a number."""
    return "'" + text if _LIKE_A_FORMULA.match(text) and not _NUMBER.fullmatch(text) else text


def unguarded(cell: str) -> str:
    """Returns the text that a CSV cell stands for."""
    return cell[1:] if cell.startswith("'") and _LIKE_A_FORMULA.match(cell) else cell
