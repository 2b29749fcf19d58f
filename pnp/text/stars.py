"""Which stars mean bold or italic. Those in */*, 2*level and 2 * 3 don't."""

from collections.abc import Iterable, Iterator

from pnp.core.records import Entity
from pnp.text.scripts import has

_LONGEST_RUN = 6


class _Stars(Entity):
    """A run of stars, or what is left of it once some have been paired."""

    start: int
    count: int
    opens: bool
    closes: bool
    # A lone star between two letters or digits may be a multiplication sign.
    is_inside_word: bool


def paired_stars(text: str, runs: Iterable[tuple[int, int]]) -> Iterator[tuple[int, int, int]]:
    """Yields where each pair opens and closes, and its number of stars. `runs` are the spans of stars."""
    waiting: list[_Stars] = []
    for start, end in runs:
        if end - start > _LONGEST_RUN:
            continue
        stars = _read(text, start, end)
        while stars.closes and stars.count and waiting:
            opener = waiting[-1]
            if opener.is_inside_word and stars.count > 1 and not stars.opens:
                waiting.pop()
                continue
            if not _can_pair(text, opener, stars):
                break
            count = min(2, opener.count, stars.count)
            opener.count -= count
            yield opener.start + opener.count, stars.start, count
            stars.start += count
            stars.count -= count
            if not opener.count:
                waiting.pop()
        if stars.opens and stars.count:
            waiting.append(stars)


def _read(text: str, start: int, end: int) -> _Stars:
    """Judges from its neighbours whether a run of stars may open a pair, and whether it may close one."""
    before = text[start - 1 : start] or " "
    after = text[end : end + 1] or " "
    opens = not after.isspace()
    closes = not before.isspace()
    if end - start > 1 or has("unspaced", before + after):
        return _Stars(start, end - start, opens, closes, is_inside_word=False)
    ends_word = (before.isalnum() or before == "/") and not after.isalnum()
    if after in "/)" or before.isdigit() or ends_word:
        opens = False
    if before in "/(":
        closes = False
    return _Stars(start, 1, opens, closes, is_inside_word=before.isalnum() and after.isalnum())


def _can_pair(text: str, opener: _Stars, closer: _Stars) -> bool:
    if closer.is_inside_word:
        may_multiply = opener.is_inside_word or text[closer.start - 1].isdigit()
        spans_words = text.find(" ", opener.start, closer.start) >= 0
        return opener.count != 2 and not (may_multiply and spans_words)
    # As in *a**b**c*, where the middle stars open a pair of their own.
    return not (closer.opens and opener.count + closer.count == 3)
