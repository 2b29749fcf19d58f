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

# Turns a content stream into spaces, an "a" for each letter, and a "0" for anything else.
_KINDS = bytes(
    ord(" " if byte in b"\0\t\n\f\r )]>" else "a" if bytes([byte]).isalpha() else "0") for byte in range(256)
)
_DRAWN_OBJECT = re.compile(rb"/([^\s/\[\]()<>]+)\s+Do\b")
# A curve, the longest step, has six numbers.
_NUMBERS_TO_A_STEP = 6


def objects_in(page: Any) -> Iterator[Any]:
    """Each array, dictionary and stream that the page draws from, once."""
    waiting, seen = [page.get("/Contents"), page.get("/Resources")], set()
    while waiting:
        one = waiting.pop()
        if not isinstance(one, pikepdf.Array | pikepdf.Dictionary | pikepdf.Stream) or one.objgen in seen:
            continue
        seen |= {one.objgen} if one.is_indirect else set()
        waiting += list(one) if isinstance(one, pikepdf.Array) else [value for _, value in one.items()]
        yield one


def vet_streams(page: Any, name: str) -> None:
    left = limits.FILE_BYTES
    for one in (one for one in objects_in(page) if isinstance(one, pikepdf.Stream)):
        if one.get("/Subtype") == "/Image":
            if int(one.get("/Width", 0)) * int(one.get("/Height", 0)) > limits.PICTURE_PIXELS:
                what = f"the number of pixels of a picture in '{name}'"
                raise limits.exceeded(what, limits.PICTURE_PIXELS, "Scale the picture down.")
        elif (left := left - _unpacked_size(one.read_raw_bytes(), left)) <= 0:
            raise limits.exceeded(f"the unpacked size of '{name}' in bytes", limits.FILE_BYTES, "Simplify the drawing.")
    if _StepCounter().page(page) > limits.PDF_OPERATORS:
        raise too_many_steps()


def too_many_steps() -> Problem:
    hint = "Simplify the drawing, or export it as PNG."
    return limits.exceeded("the number of steps in this drawing", limits.PDF_OPERATORS, hint)


def _unpacked_size(data: bytes, most: int) -> int:
    """Streams may be deflated more than once."""
    with suppress(zlib.error):
        while len(data) < most and (inner := zlib.decompressobj().decompress(data, most)):
            data = inner
    return len(data)


class _StepCounter:
    """Counts operators without parsing them. A form counts each time that it is drawn."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, int], int] = {}

    def page(self, page: Any) -> int:
        contents, resources = page.get("/Contents"), page.get("/Resources")
        streams = contents if isinstance(contents, pikepdf.Array) else [contents]
        tiles = [one for one in objects_in(page) if isinstance(one, pikepdf.Stream) and "/XStep" in one]
        return sum(self._steps(stream, resources) for stream in (*streams, *tiles))

    def _steps(self, stream: Any, resources: Any) -> int:
        if not isinstance(stream, pikepdf.Stream) or stream.get("/Subtype") == "/Image":
            return 0
        if stream.objgen not in self._known:
            # A form that draws itself adds nothing the second time.
            self._known[stream.objgen] = 0
            data, resources = stream.read_bytes(), stream.get("/Resources", resources)
            kinds = data.translate(_KINDS)
            steps = max(kinds.count(b" a"), kinds.count(b" 0") // _NUMBERS_TO_A_STEP)
            forms = resources.get("/XObject") if isinstance(resources, pikepdf.Dictionary) else None
            if isinstance(forms, pikepdf.Dictionary) and steps <= limits.PDF_OPERATORS:
                for name, times in Counter(_DRAWN_OBJECT.findall(data)).items():
                    steps += times * self._steps(forms.get("/" + name.decode("latin-1")), resources)
            self._known[stream.objgen] = steps
        return self._known[stream.objgen]
