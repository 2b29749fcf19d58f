"""Refuses a PDF page that would unpack to more than the limits, before any reader spends time on it."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import pikepdf

from pnp.core import limits
from pnp.core.findings import Problem

_DRAWN_OBJECT = re.compile(rb"/([^\s/\[\]()<>]+)\s+Do\b")
# A curve, the longest step, has six numbers.
_NUMBERS_TO_A_STEP = 6


def objects_in(page: Any) -> Iterator[Any]:
    """Yields each array, dictionary and stream that the page draws from, once."""
    waiting = [page.get("/Contents"), page.get("/Resources")]
    seen = set()
    while waiting:
        part = waiting.pop()
        if not isinstance(part, pikepdf.Array | pikepdf.Dictionary | pikepdf.Stream) or part.objgen in seen:
            continue
        if part.is_indirect:
            seen.add(part.objgen)
        waiting += list(part) if isinstance(part, pikepdf.Array) else [value for _, value in part.items()]
        yield part


def _streams_in(page: Any) -> list[Any]:
    return [part for part in objects_in(page) if isinstance(part, pikepdf.Stream)]


def vet_streams(page: Any, name: str) -> None:
    """Raises a Problem if the page has too large a picture, too many bytes or too many steps."""
    bytes_left = limits.FILE_BYTES
    for stream in _streams_in(page):
        if stream.get("/Subtype") == "/Image":
            if int(stream.get("/Width", 0)) * int(stream.get("/Height", 0)) > limits.PICTURE_PIXELS:
                what = f"the number of pixels of a picture in '{name}'"
                raise limits.exceeded(what, limits.PICTURE_PIXELS, "Scale the picture down.")
            continue
        bytes_left -= _unpacked_size(stream.read_raw_bytes(), bytes_left)
        if bytes_left <= 0:
            raise limits.exceeded(f"the unpacked size of '{name}' in bytes", limits.FILE_BYTES, "Simplify the drawing.")
    if _StepCounter().page(page) > limits.PDF_OPERATORS:
        raise too_many_steps()


def too_many_steps() -> Problem:
    hint = "Simplify the drawing, or export it as PNG."
    return limits.exceeded("the number of steps in this drawing", limits.PDF_OPERATORS, hint)


def _unpacked_size(data: bytes, most: int) -> int:
    """Returns a stream's size, or `most` if it is larger. It may be deflated more than once."""
    with suppress(zlib.error):
        while len(data) < most:
            inflated = zlib.decompressobj().decompress(data, most)
            if not inflated:
                break
            data = inflated
    return len(data)


def _kind_of_byte(byte: int) -> int:
    """Returns a space for a byte that ends a word, an "a" for a letter, and a "0" for anything else."""
    if byte in b"\0\t\n\f\r )]>":
        return ord(" ")
    return ord("a") if bytes([byte]).isalpha() else ord("0")


_KINDS = bytes(map(_kind_of_byte, range(256)))


class _StepCounter:
    """Counts operators without parsing them. A form counts each time that it is drawn."""

    def __init__(self) -> None:
        self._counted: dict[tuple[int, int], int] = {}

    def page(self, page: Any) -> int:
        contents = page.get("/Contents")
        streams = contents if isinstance(contents, pikepdf.Array) else [contents]
        tiles = [stream for stream in _streams_in(page) if "/XStep" in stream]
        return sum(self._steps(stream, page.get("/Resources")) for stream in (*streams, *tiles))

    def _steps(self, stream: Any, resources: Any) -> int:
        if not isinstance(stream, pikepdf.Stream) or stream.get("/Subtype") == "/Image":
            return 0
        if stream.objgen not in self._counted:
            # A form that draws itself adds nothing the second time.
            self._counted[stream.objgen] = 0
            self._counted[stream.objgen] = self._count(stream.read_bytes(), stream.get("/Resources", resources))
        return self._counted[stream.objgen]

    def _count(self, content: bytes, resources: Any) -> int:
        kinds = content.translate(_KINDS)
        steps = max(kinds.count(b" a"), kinds.count(b" 0") // _NUMBERS_TO_A_STEP)
        forms = resources.get("/XObject") if isinstance(resources, pikepdf.Dictionary) else None
        if isinstance(forms, pikepdf.Dictionary) and steps <= limits.PDF_OPERATORS:
            for name, times in Counter(_DRAWN_OBJECT.findall(content)).items():
                steps += times * self._steps(forms.get("/" + name.decode("latin-1")), resources)
        return steps
