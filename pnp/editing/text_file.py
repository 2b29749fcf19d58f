"""A file's bytes as text, and changed text as bytes in the same encoding."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from contextlib import suppress
from difflib import SequenceMatcher

from pnp.core.findings import Problem, UsageError
from pnp.editing.splices import joined, usual_line_end
from pnp.source.decoding import decode, decode_as_typed, tidied

_SAVE_AS_UTF8 = "Save the file as UTF-8, and try again."


def refusal(problem: Problem, name: str) -> UsageError:
    """Returns the error for a file that has a mistake which keeps it from being read."""
    line = f" on line {problem.place.line}" if problem.place else ""
    return UsageError(f"{name} can't be changed until a mistake{line} is mended: {problem.message}. {problem.hint}")


def searchable_text(data: bytes) -> str:
    """Returns a file's text well enough to search it for names, even if its encoding is unknown."""
    codec = "utf-16" if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) else "utf-8"
    return data.decode(codec, errors="replace")


class TextFile:
    """A text file as it is saved. `text` has the file's own line ends and letters, and no byte order mark."""

    def __init__(self, data: bytes, name: str, encoding: str = "") -> None:
        self.data = data
        self.name = name
        self._stated = encoding
        try:
            self.text, self._encoding = decode_as_typed(data, name, encoding)
        except Problem as problem:
            raise refusal(problem, name) from problem

    def encoded(self, text: str) -> bytes:
        """Returns the bytes that the file would have with this text."""
        if text == self.text:
            return self.data
        mark, codec = self._mark_and_codec()
        try:
            data = (mark + text).encode(codec)
        except UnicodeEncodeError as error:
            letter = error.object[error.start]
            raise UsageError(f"{self.name} is saved as {codec}, which has no {letter!r}. {_SAVE_AS_UTF8}") from error
        # A few texts in a code page are valid UTF-8 too, and would raise a question.
        with suppress(Problem):
            if decode(data, self.name, self._stated) == tidied(text):
                return data
        raise UsageError(f"{self.name} is saved as {codec}, and would be misread with this text. {_SAVE_AS_UTF8}")

    def retyped(self, shown: str) -> bytes:
        """Returns the file's bytes for a whole new text, as an editor shows it. Unchanged lines keep their bytes."""
        parts = re.split(r"(\r\n?|\n)", self.text)
        usual_end = usual_line_end(self.text)
        typed_lines = parts[::2]
        ends = [*parts[1::2], usual_end]
        old = tidied(self.text).split("\n")
        new = tidied(shown).split("\n")
        pieces: list[str] = []
        for old_lines, new_lines in _matched(old, new):
            for offset, index in enumerate(new_lines):
                if offset >= len(old_lines):
                    pieces += [new[index], usual_end]
                    continue
                old_index = old_lines[offset]
                is_unchanged = old[old_index] == new[index]
                pieces.append(typed_lines[old_index] if is_unchanged else new[index])
                pieces.append(ends[old_index])
        return self.encoded(joined(pieces[:-1]))

    def _mark_and_codec(self) -> tuple[str, str]:
        """Returns the byte order mark and the codec that give back the very bytes that were read."""
        for codec in (self._encoding, f"{self._encoding}-le", f"{self._encoding}-be"):
            for mark in ("", "\ufeff"):
                with suppress(LookupError, UnicodeError):
                    if (mark + self.text).encode(codec) == self.data:
                        return mark, codec
        raise UsageError(f"{self.name} can't be saved as {self._encoding} without other changes. {_SAVE_AS_UTF8}")


def _matched(old: list[str], new: list[str]) -> list[tuple[range, range]]:
    """Returns runs of old lines, each with the new lines that take its place."""
    # Matching is slow on a long table, and most changes are in one place.
    most = min(len(old), len(new))
    head = next((index for index in range(most) if old[index] != new[index]), most)
    tail = next((index for index in range(most - head) if old[-1 - index] != new[-1 - index]), most - head)
    old_end = len(old) - tail
    new_end = len(new) - tail
    runs = SequenceMatcher(None, old[head:old_end], new[head:new_end]).get_opcodes()
    middle = [
        (range(head + old_start, head + old_stop), range(head + new_start, head + new_stop))
        for _, old_start, old_stop, new_start, new_stop in runs
    ]
    return [(range(head), range(head)), *middle, (range(old_end, len(old)), range(new_end, len(new)))]
