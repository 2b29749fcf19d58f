"""Changes to text that are worked out with \\n line ends, and made with the line ends that the text has."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from pnp.core.findings import UsageError


class Splice(NamedTuple):
    """New text in the place of a span of the old."""

    start: int
    end: int
    # A slice stands for that part of the old text, with its own line ends.
    new: str | slice = ""


def usual_line_end(raw: str) -> str:
    """Returns the line end that the text has most often."""
    pairs = raw.count("\r\n")
    counts = {"\n": raw.count("\n") - pairs, "\r\n": pairs, "\r": raw.count("\r") - pairs}
    return max(counts, key=counts.__getitem__)


def joined(pieces: Iterable[str]) -> str:
    """Joins pieces of text, so that a CR which ends one and an LF which starts the next stay two line ends."""
    kept = [""]
    for piece in filter(None, pieces):
        if piece.startswith("\n") and kept[-1].endswith("\r"):
            kept.append("\r")
        kept.append(piece)
    return "".join(kept)


class Lines:
    """A text with any line ends. In `text` every line ends in \\n, the last one too, and all positions are in that."""

    def __init__(self, raw: str) -> None:
        self.raw = raw
        self._line_end = usual_line_end(raw)
        self._is_unfinished = raw[-1:] not in ("", "\n", "\r")
        self._finished = raw + self._line_end if self._is_unfinished else raw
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
        """Returns the raw text with the changes. Those at one position are made in the order given."""
        pieces = []
        copied_up_to = 0
        for start, end, new in sorted(splices, key=lambda splice: (splice.start, splice.end)):
            if start < copied_up_to:
                raise UsageError("Two of these changes are to the same value. Make them one at a time.")
            pieces.append(self._raw_part(copied_up_to, start))
            if isinstance(new, str):
                pieces.append(new.replace("\n", self._line_end))
            else:
                pieces.append(self._raw_part(new.start, new.stop))
            copied_up_to = end
        result = joined([*pieces, self._raw_part(copied_up_to, len(self.text))])
        return result.removesuffix("\n").removesuffix("\r") if self._is_unfinished else result

    @cached_property
    def _crlf_positions(self) -> list[int]:
        """The positions at which `text` has one character for the two of CR LF."""
        return [match.start() - index for index, match in enumerate(re.finditer("\r\n", self._finished))]

    def _raw_part(self, start: int, end: int) -> str:
        raw_start = start + bisect_left(self._crlf_positions, start)
        raw_end = end + bisect_left(self._crlf_positions, end)
        return self._finished[raw_start:raw_end]
