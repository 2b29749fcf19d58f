"""Web fonts and collections, unpacked into the TTF or OTF files that they hold."""

import io
import zlib

from pnp.core import limits
from pnp.core.findings import Problem
from pnp.core.memory import raise_if_lack_of_memory

COLLECTION_SUFFIXES = (".ttc", ".otc")
FONT_SUFFIXES = (".ttf", ".otf", *COLLECTION_SUFFIXES, ".woff", ".woff2")
BAD_FONT_HINT = "Use a TTF, OTF, WOFF or WOFF2 file with outlines."
# The length of a WOFF2 header, and where two of its fields are.
_WOFF2_HEADER = 48
_WOFF2_TABLE_COUNT = slice(12, 14)
_WOFF2_PACKED_SIZE = slice(20, 24)


def unpacked_font(data: bytes, file: str) -> bytes:
    """Returns the font inside a WOFF or WOFF2 file. Any other font is returned as it is."""
    if not data.startswith((b"wOFF", b"wOF2")):
        return data
    from fontTools.ttLib import TTFont

    try:
        if _unpacked_size(data) > limits.FILE_BYTES:
            raise limits.exceeded(f"the unpacked size of '{file}' in bytes", limits.FILE_BYTES, "Use a smaller font.")
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        plain = io.BytesIO()
        font.save(plain, reorderTables=False)
    except Problem:
        raise
    except Exception as error:  # fontTools raises whatever a damaged table leads to
        raise_if_lack_of_memory(error)
        raise Problem("bad-font", f"'{file}' is not a font that can be read", BAD_FONT_HINT) from error
    return plain.getvalue()


def collection_member(data: bytes, number: int, file: str) -> bytes:
    """Returns one font of a collection as a file of its own."""
    from fontTools.ttLib import TTFont

    try:
        member = TTFont(io.BytesIO(data), fontNumber=number, recalcBBoxes=False, recalcTimestamp=False)
        plain = io.BytesIO()
        member.save(plain)
    except Exception as error:  # fontTools raises whatever a damaged table leads to
        raise_if_lack_of_memory(error)
        raise Problem("bad-font", f"'{file}' is not a font that can be read", BAD_FONT_HINT) from error
    return plain.getvalue()


def _unpacked_size(data: bytes) -> int:
    """Unpacks the font up to the limit to learn its size, since the header may be wrong."""
    most = limits.FILE_BYTES + 1
    return _woff_size(data, most) if data.startswith(b"wOFF") else _woff2_size(data, most)


def _woff_size(data: bytes, most: int) -> int:
    from fontTools.ttLib.sfnt import SFNTReader

    size = 0
    for table in SFNTReader(io.BytesIO(data)).tables.values():
        content = data[table.offset : table.offset + table.length]
        if table.length < table.origLength:
            content = zlib.decompressobj().decompress(content, most)
        size += len(content)
        if size >= most:
            break
    return size


def _woff2_size(data: bytes, most: int) -> int:
    import brotli
    from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

    stream = io.BytesIO(data[_WOFF2_HEADER:])
    # The packed tables follow their directory, whose entries vary in length.
    for _ in range(int.from_bytes(data[_WOFF2_TABLE_COUNT])):
        WOFF2DirectoryEntry().fromFile(stream)
    packed = stream.read(int.from_bytes(data[_WOFF2_PACKED_SIZE]))
    return len(brotli.Decompressor().process(packed, output_buffer_limit=most))
