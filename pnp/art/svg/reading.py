"""Reads an SVG file as art. Common drawings are read directly, and anything else through usvg and resvg."""

from hashlib import sha256

from pnp.art.art import Art, Files, Surroundings
from pnp.art.packing import packed, unpacked
from pnp.art.trimming import trimmed
from pnp.core.findings import Problem
from pnp.core.records import replace

# A file this short is read sooner than it is stored in the cache.
_SHORTEST_CACHED = 1000


def read_svg(data: bytes, files: Files, name: str, surroundings: Surroundings, sprite: str = "") -> Art:
    """Returns the whole drawing, or only the element whose id is `sprite`."""
    is_checked = surroundings.render is not None
    key = f"svg {sha256(data).hexdigest()} {is_checked} {sprite}"
    stored = surroundings.cache.get(key)
    if stored is not None:
        return unpacked(stored)

    art = None if sprite else _read_directly(data, files.label + name)
    if art:
        is_worth_caching = len(data) >= _SHORTEST_CACHED
    else:
        art, is_worth_caching = _read_fully(data, files, name, surroundings, sprite)
    if not is_worth_caching or art.redraw:
        return art
    art = replace(art, hides_nothing=trimmed(art.node) is art.node)
    stored = packed(art)
    if stored:
        surroundings.cache.put(key, stored)
    return art


def _read_directly(data: bytes, file: str) -> Art | None:
    from pnp.art.svg.direct.reading import read_directly
    from pnp.art.svg.document import parsed
    from pnp.art.svg.styles import has_styles, inline_styles

    root = parsed(data, file)
    if has_styles(root):
        inline_styles(root)
    return read_directly(root)


def _read_fully(data: bytes, files: Files, name: str, surroundings: Surroundings, sprite: str) -> tuple[Art, bool]:
    """Returns the art, and whether it stands alone: it gave no finding, and needs no font or other file."""
    from pnp.art.svg.converting import converted
    from pnp.art.svg.document import named, parsed

    problems: list[Problem] = []

    def warn(problem: Problem) -> None:
        problems.append(problem)
        surroundings.warn(problem)

    def report(problem: Problem) -> None:
        problems.append(problem)
        surroundings.report(problem)

    root = parsed(data, files.label + name)
    needs_others = bool(named(root, "text", "image", "feImage"))
    art = converted(root, files, name, replace(surroundings, warn=warn, report=report), sprite)
    return art, not problems and not needs_others
