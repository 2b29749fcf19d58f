"""Web fonts and collections, unpacked into the TTF or OTF files that they hold."""

import io
import zlib

from pnp.core import limits
from pnp.core.findings import Problem
from pnp.core.memory import raise_if_lack_of_memory

COLLECTION_SUFFIXES = (".ttc", ".otc")
FONT_SUFFIXES = (".ttf", ".otf", *COLLECTION_SUFFIXES, ".woff", ".woff2")
BAD_FONT_HINT = "Use a TTF, OTF, WOFF or WOFF2 file with outlines."
_WOFF2_HEADER = 48


def unpacked_font(data: bytes, file: str) -> bytes:
    if not data.startswith((b"wOFF", b"wOF2")):
        return data
    from fontTools.ttLib import TTFont

    try:
        if _unpacked_size(data) > limits.FILE_BYTES:
            raise limits.exceeded(f"the unpacked size of '{file}' in bytes", limits.FILE_BYTES, "Use a smaller font.")
        font = TTFont(io.BytesIO(data), recalcBBoxes=False, recalcTimestamp=False)
        font.flavor = None
        font.save(plain := io.BytesIO(), reorderTables=False)
    except Problem:
        raise
    except Exception as error:  # fontTools raises whatever a damaged table leads to
        raise_if_lack_of_memory(error)
        raise Problem("bad-font", f"'{file}' is not a font that can be read", BAD_FONT_HINT) from error
    return plain.getvalue()


def collection_member(data: bytes, number: int, file: str) -> bytes:
    from fontTools.ttLib import TTFont

    try:
        member = TTFont(io.BytesIO(data), fontNumber=number, recalcBBoxes=False, recalcTimestamp=False)
        member.save(alone := io.BytesIO())
    except Exception as error:  # fontTools raises whatever a damaged table leads to
        raise_if_lack_of_memory(error)
        raise Problem("bad-font", f"'{file}' is not a font that can be read", BAD_FONT_HINT) from error
    return alone.getvalue()


def _unpacked_size(data: bytes) -> int:
    """Unpacks the font up to the limit to learn its size, since the header may be wrong."""
    most = limits.FILE_BYTES + 1
    if data.startswith(b"wOFF"):
        from fontTools.ttLib.sfnt import SFNTReader

        size = 0
        for table in SFNTReader(io.BytesIO(data)).tables.values():
            packed = data[table.offset : table.offset + table.length]
            if size < most:
                size += len(
                    zlib.decompressobj().decompress(packed, most) if table.length < table.origLength else packed
                )
        return size
    import brotli
    from fontTools.ttLib.woff2 import WOFF2DirectoryEntry

    stream = io.BytesIO(data[_WOFF2_HEADER:])
    for _ in range(int.from_bytes(data[12:14])):
        WOFF2DirectoryEntry().fromFile(stream)
    return len(brotli.Decompressor().process(stream.read(int.from_bytes(data[20:24])), output_buffer_limit=most))
