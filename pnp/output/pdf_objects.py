"""The objects of a PDF file, through reportlab's object layer. Each stream is written out as soon as it is made."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

import deflate
from reportlab.pdfbase import pdfdoc

from pnp.core.runtime import Runtime
from pnp.core.units import short

_HEADER = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"
_COMPRESSION_LEVEL = 2
# The syntax that points at an object, such as "12 0 R".
Reference = str


class Sink(Protocol):
    """Where a file's bytes go."""

    def write(self, data: bytes, /) -> int: ...


class _LateStreams(NamedTuple):
    """Streams whose dictionaries are in the file, and whose data `make` gives at the end."""

    references: Sequence[Reference]
    make: Callable[[], Sequence[bytes]]


def text_string(text: str) -> str:
    """Returns any text as a PDF string."""
    return f"<feff{text.encode('utf-16-be').hex()}>"


def _syntax(value: Any) -> str:
    """Returns a value as a PDF writes it. reportlab's way takes half the time of a deck of drawings."""
    if isinstance(value, str):
        return value
    if isinstance(value, dict):
        return "<<" + " ".join([f"/{key} {_syntax(inner)}" for key, inner in value.items()]) + ">>"
    if isinstance(value, int):
        return str(value)
    if isinstance(value, float):
        return short(value, 6)
    return "[" + " ".join(map(_syntax, value)) + "]"


class _IndirectObject(pdfdoc.PDFObject):  # type: ignore[misc]
    """A dictionary or array that has a number of its own in the file."""

    def __init__(self, value: Any) -> None:
        self.value = value


class PdfObjects:
    """One file's objects. A value is a dict, a list, a number, or a str of ready PDF syntax, as a reference is."""

    def __init__(self, out: Sink, runtime: Runtime) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1)
        self._out = out
        self._runtime = runtime
        # The /ID is a hash of the file, so files that differ only in title or page size don't share one.
        self._hash = hashlib.sha256()
        self._length = 0
        # The objects that are not yet written, each with reportlab's name for it.
        self._unwritten: dict[Reference, str] = {}
        self._late: list[_LateStreams] = []
        self._write(_HEADER)
        # reportlab starts every file with an object of its own.
        for name, value in self._document.idToObject.items():
            self._document.idToOffset[name] = self._length
            self._write(pdfdoc.PDFIndirectObject(name, value).format(self._document))

    def add(self, value: dict[str, Any] | list[Any]) -> Reference:
        """Adds an object, and returns a reference to it."""
        name = self._document.Reference(_IndirectObject(value.copy())).name
        reference = f"{self._number(name)} 0 R"
        self._unwritten[reference] = name
        return reference

    def reserve(self) -> Reference:
        """Returns a reference to a dictionary that `fill` completes, for objects that point at each other."""
        return self.add({})

    def fill(self, reference: Reference, entries: Mapping[str, Any]) -> None:
        self._document.idToObject[self._unwritten[reference]].value.update(entries)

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
        names = list(self._document.numberToId.values())
        table = pdfdoc.PDFCrossReferenceTable()
        table.addsection(0, names)
        digest = self._hash.hexdigest()[:32]
        trailer = pdfdoc.PDFTrailer(
            self._length, len(names) + 1, Root=catalog_reference, Info=info_reference, ID=f"[<{digest}><{digest}>]"
        )
        self._write(table.format(self._document) + trailer.format(self._document))

    def _number(self, name: str) -> int:
        number, _ = self._document.idToObjectNumberAndVersion[name]
        return int(number)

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
        name = self._unwritten.pop(reference)
        self._document.idToOffset[name] = self._length
        value = _syntax(self._document.idToObject[name].value).encode("latin-1")
        self._write(b"%d 0 obj\n%b\n%b" % (self._number(name), value, ending))

    def _write(self, data: bytes) -> None:
        self._hash.update(data)
        self._length += self._out.write(data)
