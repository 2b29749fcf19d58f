"""The objects of a PDF file, through reportlab's object layer. Each stream is written out as soon as it is made."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

import deflate
from reportlab.pdfbase import pdfdoc

from pnp.core.runtime import Runtime

_HEADER = b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n"
_LEVEL = 2


class Sink(Protocol):
    """Where a file's bytes go."""

    def write(self, data: bytes, /) -> int: ...


def text_string(text: str) -> bytes:
    return b"<feff" + text.encode("utf-16-be").hex().encode() + b">"


def deflated(data: bytes) -> bytes:
    return bytes(deflate.zlib_compress(data, _LEVEL))


class PdfObjects:
    """Values are Python's: a dict, a list, a number, a reference, or bytes or a str of ready PDF syntax."""

    def __init__(self, out: Sink, runtime: Runtime) -> None:
        self._document = pdfdoc.PDFDocument(invariant=1)
        self._out, self._runtime = out, runtime
        # The /ID is a hash of the file, so files that differ only in title or page size don't share one.
        self._hash, self._length = hashlib.sha256(), 0
        self._slow: list[tuple[Sequence[Any], Callable[[], Sequence[bytes]]]] = []
        self._write(_HEADER)

    def _converted(self, value: Any) -> Any:
        # reportlab's own way to encode it is slow.
        if isinstance(value, str):
            return value.encode("latin-1")
        if isinstance(value, dict):
            return pdfdoc.PDFDictionary({key: self._converted(inner) for key, inner in value.items()})
        if isinstance(value, list | tuple):
            return pdfdoc.PDFArray([self._converted(inner) for inner in value])
        return value

    def add(self, value: dict[str, Any] | list[Any]) -> Any:
        return self._document.Reference(self._converted(value))

    def reserve(self) -> Any:
        """A reference to a dictionary that `fill` completes, for objects that point at each other."""
        return self.add({})

    def fill(self, reference: Any, entries: Mapping[str, Any]) -> None:
        self._document.idToObject[reference.name].dict.update(self._converted(dict(entries)).dict)

    def stream(self, data: bytes, entries: Mapping[str, Any] | None = None) -> Any:
        """Adds a stream, deflated."""
        return self.deflated_stream(deflated(data), entries)

    def deflated_stream(self, data: bytes, entries: Mapping[str, Any] | None = None) -> Any:
        self._write_stream(reference := self.add({**(entries or {}), "Filter": b"/FlateDecode"}), data)
        return reference

    def slow_streams(self, references: Sequence[Any], make: Callable[[], Sequence[bytes]]) -> None:
        """Makes those dictionaries into streams. Their data is made at the end, a few at a time, in threads."""
        self._slow.append((references, make))

    def finish(self, catalog: dict[str, Any], info: dict[str, Any]) -> None:
        document, root, about = self._document, self.add(catalog), self.add(info)
        made = self._runtime.in_order(make for _, make in self._slow) if self._slow else ()
        for streams, (references, _) in zip(made, self._slow, strict=True):
            for reference, data in zip(references, streams, strict=True):
                self._write_stream(reference, data)
        names = list(document.numberToId.values())
        for name in names:
            if name not in document.idToOffset:
                document.idToOffset[name] = self._length
                self._write(pdfdoc.PDFIndirectObject(name, document.idToObject[name]).format(document))
        table, start, digest = pdfdoc.PDFCrossReferenceTable(), self._length, self._hash.hexdigest()[:32]
        table.addsection(0, names)
        trailer = pdfdoc.PDFTrailer(start, len(names) + 1, Root=root, Info=about, ID=f"[<{digest}><{digest}>]")
        self._write(table.format(document) + trailer.format(document))

    def _write_stream(self, reference: Any, data: bytes) -> None:
        document = self._document
        entries, number = document.idToObject[reference.name], document.idToObjectNumberAndVersion[reference.name][0]
        entries["Length"], document.idToOffset[reference.name] = b"%d" % len(data), self._length
        self._write(b"%d 0 obj\n%b\nstream\n" % (number, entries.format(document)))
        # A checksum stands for the data in the file's hash, which would be slow on gigabytes of pictures.
        self._hash.update(deflate.crc32(data).to_bytes(4))
        self._length += self._out.write(data)
        self._write(b"\nendstream\nendobj\n")

    def _write(self, data: bytes) -> None:
        self._hash.update(data)
        self._length += self._out.write(data)
