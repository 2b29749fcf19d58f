"""The paper in the printer, by its name or its size."""

from pnp.core.findings import UsageError, suggest
from pnp.core.units import parse_size, short
from pnp.graphics.geometry import Size
from pnp.source.stock import stock_data

# The bounds on a paper's sides, in mm.
_SMALLEST = 100
_LARGEST = 1500


def paper_size(paper: str) -> Size:
    """Returns the size in mm, upright: pieces are turned to fit, and the edge to flip on is that of an upright page."""
    names = stock_data("papers")
    stated = str(names.get(paper.lower(), paper))
    width, height = parse_size(stated) or (0, None)
    if height is None:
        raise UsageError(f"'{paper}' is not a paper. {suggest(paper, names)} Or give a size, as in 13x19in.")
    size = Size(width, height)
    if size.shorter < _SMALLEST or size.longer > _LARGEST:
        shown = f"{short(width, 1)} × {short(height, 1)} mm"
        raise UsageError(f"A paper's sides are {_SMALLEST} to {_LARGEST} mm, and '{paper}' is {shown}. Check its unit.")
    return Size(size.shorter, size.longer)


def paper_name(paper: str) -> str:
    """Returns the paper's name as people write it: Letter, A4, or 13 × 19 in."""
    if paper.lower() in stock_data("papers"):
        return paper.capitalize() if paper.isalpha() else paper.upper()
    size = paper.lower().replace("×", "x").replace(" ", "")
    unit = size.lstrip("0123456789.x") or "mm"
    if not unit.isalpha() or "x" in unit:
        # Each side has a unit of its own.
        return size
    sides = size.removesuffix(unit).replace("x", " × ")
    return f"{sides} {unit}"
