"""The objects of a PDF file. Each stream is written out as soon as it is made."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

import deflate

from pnp.core.records import Record
from pnp.core.runtime import Runtime
from pnp.core.units import short

_HEADER = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"
_COMPRESSION_LEVEL = 1
# The syntax that points at an object, such as "12 0 R".
Reference = str


class Sink(Protocol):
    """Where a file's bytes go."""

    def write(self, data: bytes, /) -> int: ...


class _LateStreams(Record):
    """Streams whose dictionaries are in the file, and whose data `make` gives at the end."""

    references: Sequence[Reference]
    make: Callable[[], Sequence[bytes]]


def text_string(text: str) -> str:
    """Returns any text as a PDF string."""
    return f"<feff{text.encode('utf-16-be').hex()}>"


def _syntax(value: Any) -> str:
    """Returns a value as a PDF writes it."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return "<<" + " ".join([f"/{key} {_syntax(inner)}" for key, inner in value.items()]) + ">>"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return short(value, 6)
    return "[" + " ".join(map(_syntax, value)) + "]"


class PdfObjects:
    """One file's objects. A value is a dict, a list, a number, or a str of ready PDF syntax, as a reference is."""

    def __init__(self, out: Sink, runtime: Runtime) -> None:
        self._out = out
        self._runtime = runtime
        # The /ID is a hash of the file, so files that differ only in title or page size don't share one.
        self._hash = hashlib.sha256()
        self._length = 0
        # Where each object starts in the file, in the order of their numbers. It is 0 until the object is written.
        self._offsets: dict[Reference, int] = {}
        self._unwritten: dict[Reference, Any] = {}
        self._late: list[_LateStreams] = []
        self._write(_HEADER)

    def add(self, value: dict[str, Any] | list[Any]) -> Reference:
        """Adds an object, and returns a reference to it."""
        reference = f"{len(self._offsets) + 1} 0 R"
        self._offsets[reference] = 0
        self._unwritten[reference] = value.copy()
        return reference

    def reserve(self) -> Reference:
        """Returns a reference to a dictionary that `fill` completes, for objects that point at each other."""
        return self.add({})

    def fill(self, reference: Reference, entries: Mapping[str, Any]) -> None:
        self._unwritten[reference].update(entries)

    def stream(self, data: bytes, entries: Mapping[str, Any] | None = None) -> Reference:
        """Compresses and writes a stream, and returns a reference to it."""
        reference = self.add({**(entries or {}), "Filter": "/FlateDecode"})
        self._write_stream(reference, bytes(deflate.zlib_compress(data, _COMPRESSION_LEVEL)))
        return reference

    def late_streams(self, references: Sequence[Reference], make: Callable[[], Sequence[bytes]]) -> None:
        """Makes those dictionaries into streams. Their data is made at the end, a few at a time, in threads."""
        self._late.append(_LateStreams(references, make))

    def finish(self, catalog: dict[str, Any], info: dict[str, Any]) -> None:
        """Writes all that is not yet written, and then the table of objects and the trailer."""
        catalog_reference = self.add(catalog)
        info_reference = self.add(info)
        if self._late:
            self._write_late_streams()
        for reference in list(self._unwritten):
            self._write_object(reference, ending=b"endobj\n")
        size = len(self._offsets) + 1
        rows = "".join(f"{offset:010} 00000 n \n" for offset in self._offsets.values())
        table = f"xref\n0 {size}\n0000000000 65535 f \n{rows}"
        file_id = f"<{self._hash.hexdigest()[:32]}>"
        trailer = {"Size": size, "Root": catalog_reference, "Info": info_reference, "ID": [file_id, file_id]}
        self._write(f"{table}trailer\n{_syntax(trailer)}\nstartxref\n{self._length}\n%%EOF\n".encode())

    def _write_late_streams(self) -> None:
        results = self._runtime.in_order(late.make for late in self._late)
        for streams, late in zip(results, self._late, strict=True):
            for reference, data in zip(late.references, streams, strict=True):
                self._write_stream(reference, data)

    def _write_stream(self, reference: Reference, data: bytes) -> None:
        self.fill(reference, {"Length": len(data)})
        self._write_object(reference, ending=b"stream\n")
        # A checksum stands for the data in the file's hash, which would be slow on gigabytes of pictures.
        self._hash.update(deflate.crc32(data).to_bytes(4))
        self._length += self._out.write(data)
        self._write(b"\nendstream\nendobj\n")

    def _write_object(self, reference: Reference, ending: bytes) -> None:
        self._offsets[reference] = self._length
        opening = reference.removesuffix("R") + "obj"
        value = _syntax(self._unwritten.pop(reference))
        self._write(f"{opening}\n{value}\n".encode("latin-1") + ending)

    def _write(self, data: bytes) -> None:
        self._hash.update(data)
        self._length += self._out.write(data)
