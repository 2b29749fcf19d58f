"""The paper in the printer, by its name or its size."""

from pnp.core.findings import UsageError, suggest
from pnp.core.units import parse_size, short
from pnp.source.stock import stock_data

_SMALLEST, _LARGEST = 100, 1500


def paper_size(paper: str) -> tuple[float, float]:
    """In mm, upright: pieces are turned to fit, and the edge to flip on is named for an upright page."""
    names = stock_data("papers")
    width, height = parse_size(str(names.get(paper.lower(), paper))) or (0, None)
    if height is None:
        raise UsageError(f"'{paper}' is not a paper. {suggest(paper, names)} Or give a size, as in 13x19in.")
    if not _SMALLEST <= min(width, height) <= max(width, height) <= _LARGEST:
        size = f"{short(width, 1)} × {short(height, 1)} mm"
        raise UsageError(f"A paper's sides are {_SMALLEST} to {_LARGEST} mm, and '{paper}' is {size}. Check its unit.")
    return min(width, height), max(width, height)


def paper_name(paper: str) -> str:
    """As people write it."""
    if paper.lower() in stock_data("papers"):
        return paper.capitalize() if paper.isalpha() else paper.upper()
    size = paper.lower().replace("×", "x").replace(" ", "")
    unit = size.lstrip("0123456789.x") or "mm"
    return f"{size.removesuffix(unit).replace('x', ' × ')} {unit}" if unit.isalpha() and "x" not in unit else size
