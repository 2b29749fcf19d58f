"""Changes to text that are worked out with \\n line ends, and made with the line ends that the text has."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from pnp.core.findings import UsageError


class Splice(NamedTuple):
    start: int
    end: int
    # A slice stands for that part of the old text, with its own line ends.
    new: str | slice = ""


def usual_line_end(raw: str) -> str:
    pairs = raw.count("\r\n")
    counts = {"\n": raw.count("\n") - pairs, "\r\n": pairs, "\r": raw.count("\r") - pairs}
    return max(counts, key=counts.__getitem__)


def joined(pieces: Iterable[str]) -> str:
    """Keeps a CR that ends one piece and an LF that starts the next from becoming one line end."""
    kept = [""]
    for piece in filter(None, pieces):
        kept.append("\r" + piece if piece[0] == "\n" and kept[-1].endswith("\r") else piece)
    return "".join(kept)


class Lines:
    """In `text` every line ends in \\n, the last one too. All positions are in that."""

    def __init__(self, raw: str) -> None:
        self.raw = raw
        self._line_end = usual_line_end(raw)
        self._is_unfinished = raw[-1:] not in ("", "\n", "\r")
        self._finished = raw + self._line_end * self._is_unfinished
        self.text = self._finished.replace("\r\n", "\n").replace("\r", "\n")

    def line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def line_end(self, at: int) -> int:
        return self.text.find("\n", at) if at < len(self.text) else at

    def column(self, at: int) -> int:
        return at - self.line_start(at)

    def starts_line(self, at: int) -> bool:
        return not self.text[self.line_start(at) : at].strip()

    def spliced(self, splices: Iterable[Splice]) -> str:
        """The raw text with the changes. Those at one position are made in the order given."""
        pieces = []
        done = 0
        for start, end, new in sorted(splices, key=lambda splice: splice[:2]):
            if start < done:
                raise UsageError("Two of these changes are to the same value. Make them one at a time.")
            pieces.append(self._raw_part(done, start))
            pieces.append(
                new.replace("\n", self._line_end) if isinstance(new, str) else self._raw_part(new.start, new.stop)
            )
            done = end
        result = joined([*pieces, self._raw_part(done, len(self.text))])
        return result.removesuffix("\n").removesuffix("\r") if self._is_unfinished else result

    @cached_property
    def _pairs(self) -> list[int]:
        """Where `text` has one character for the two of CR LF."""
        return [match.start() - index for index, match in enumerate(re.finditer("\r\n", self._finished))]

    def _raw_part(self, start: int, end: int) -> str:
        return self._finished[start + bisect_left(self._pairs, start) : end + bisect_left(self._pairs, end)]
