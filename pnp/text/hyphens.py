"""Where a word may be hyphenated, by Liang's method and pyphen's dictionaries.

pyphen parses every pattern of a dictionary as it opens it, which takes longer than hyphenating a whole deck.
Here a pattern is parsed when a word first has its letters.
"""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from pnp.core.patterns import pattern
from pnp.text.scripts import has

_SOFT_HYPHEN = "\u00ad"
# The fewest letters before a hyphen, and after it.
_SHORTEST_HEAD = 2
_SHORTEST_TAIL = 3
_LETTERS = pattern(r"[^\W\d_]{5,}")
# A comment, a setting, or another spelling for the broken word.
_NOT_A_PATTERN = pattern(r"^(?:[%#]|(?:COMPOUND)?(?:LEFT|RIGHT)HYPHENMIN).*|/(?=.*=).*", re.MULTILINE)
_ESCAPED_LETTER = pattern(r"\^\^([0-9a-f]{2})")
_WEIGHT_AND_LETTER = pattern(r"(\d?)(\D?)")


class _Dictionary:
    """One language's patterns. Each has weights between its letters, and the largest wins. An odd one is a hyphen."""

    def __init__(self, file: Path) -> None:
        first_line, _, data = file.read_bytes().partition(b"\n")
        encoding = first_line.decode().strip().lower().removeprefix("microsoft-")
        text = _NOT_A_PATTERN.sub("", data.decode(encoding))
        text = _ESCAPED_LETTER.sub(lambda escape: chr(int(escape[1], 16)), text)
        without_weights = text
        for digit in "0123456789":
            without_weights = without_weights.replace(digit, "")
        letters = map(str.strip, without_weights.split("\n"))
        pairs = zip(letters, text.split("\n"), strict=True)
        self._patterns = {bare: written for bare, written in pairs if bare != written}
        self._longest = max(map(len, self._patterns))

    def points(self, word: str) -> list[int]:
        """Returns the numbers of letters after which the word may break."""
        dotted = f".{word.lower()}."
        weights = [0] * (len(dotted) + 1)
        for start in range(len(dotted) - 1):
            for end in range(start + 1, min(start + self._longest, len(dotted)) + 1):
                if written := self._patterns.get(dotted[start:end]):
                    for offset, weight in _weights_of(written):
                        weights[start + offset] = max(weights[start + offset], weight)
        allowed = range(_SHORTEST_HEAD, len(word) - _SHORTEST_TAIL + 1)
        return [point for point in allowed if weights[point + 1] % 2]


@cache
def _weights_of(written: str) -> list[tuple[int, int]]:
    """Returns a pattern's weights, each after the number of letters before it."""
    pairs = _WEIGHT_AND_LETTER.findall(written.strip())
    return [(offset, int(digit)) for offset, (digit, _) in enumerate(pairs) if digit]


@cache
def _dictionary(language: str) -> _Dictionary | None:
    """Returns the dictionary of the language and its region, or else the first of the language."""
    # Importing pyphen only to name a file would add a hundredth to a small build.
    package = find_spec("pyphen")
    assert package and package.origin
    files: dict[str, Path] = {}
    for file in sorted(Path(package.origin).with_name("dictionaries").glob("hyph_*.dic")):
        name = file.stem.removeprefix("hyph_").lower()
        files[name] = file
        files.setdefault(name.partition("_")[0], file)
    wanted = "en_us" if language == "en" else language.lower().replace("-", "_")
    while wanted and wanted not in files:
        wanted = wanted.rpartition("_")[0]
    return _Dictionary(files[wanted]) if wanted else None


@cache
def hyphen_points(word: str, language: str) -> tuple[int, ...]:
    """Returns where the word may break, last first. A word's own soft hyphens overrule the dictionary."""
    if _SOFT_HYPHEN in word:
        return tuple(index + 1 for index in reversed(range(1, len(word) - 1)) if word[index] == _SOFT_HYPHEN)
    if has("unspaced", word):
        return ()
    dictionary = _dictionary(language)
    if dictionary is None:
        return ()
    points = []
    for run in _LETTERS.finditer(word):
        points += [run.start() + point for point in dictionary.points(run[0])]
    return tuple(reversed(points))
