"""Takes out the parts of JPEG and PNG files that hold their pixels."""

import re
import struct
from collections.abc import Iterator, Sequence

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_JPEG_START = b"\xff\xd8"
_JPEG_END = b"\xff\xd9"
_TALLEST_JPEG = 65_500
# A JPEG's markers. Those below the first of them are damage among the pixels, which a decoder passes over.
_FIRST_MARKER = 0xC0
_SEQUENTIAL_FRAMES = (0xC0, 0xC1)
_START = 0xD8
_END = 0xD9
_SCAN = 0xDA
# From the first application segment on, markers are notes: EXIF, XMP, profiles, thumbnails and comments.
_FIRST_NOTE = 0xE0
_JFIF = 0xE0
_ADOBE = 0xEE
# Two notes say how the colours are coded. They are written afresh, with nothing else in them.
_BARE_JFIF = b"\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"
_BARE_ADOBE = b"\xff\xee\0\x0eAdobe\0\x64\0\0\0\0"
_ADOBE_CODING = slice(15, 16)
# Any marker but a restart, which belongs to the pixels.
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
# An ICC profile's tags that give colours, with the two that every profile must have.
_COLOR_TAG = re.compile(rb"[rgb](XYZ|TRC)|[AD]2B\d|B2[AD]\d|wtpt|bkpt|chad|desc|cprt")
_PROFILE_HEADER = 128
_TAG_ENTRY = struct.Struct(">4sII")
# In its header: the device's maker and model; the profile's author and checksum.
_PROFILE_ORIGINS = (slice(48, 56), slice(80, _PROFILE_HEADER))
# A segment's marker, start and end. A scan includes its pixels.
JpegSegment = tuple[int, int, int]


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Yields each chunk's kind, and the whole of it: its length, kind, data and checksum."""
    start = len(_PNG_SIGNATURE)
    while start + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, start)
        if kind == b"IEND":
            return
        end = start + length + 12
        yield kind, data[start:end]
        start = end


def png_rows(data: bytes) -> bytes:
    """Returns a PNG's rows of pixels, still deflated."""
    chunks = [chunk for kind, chunk in _png_chunks(data) if kind == b"IDAT"]
    return b"".join(chunk[8 : 8 + int.from_bytes(chunk[:4])] for chunk in chunks)


def bare_png(data: bytes) -> bytes:
    """Returns the PNG without its gamma, animation and notes, which only some viewers follow."""
    chunks = [chunk for kind, chunk in _png_chunks(data) if kind in (b"IHDR", b"IDAT")]
    return b"".join([_PNG_SIGNATURE, *chunks, _PNG_END])


def jpeg_segments(data: bytes) -> list[JpegSegment]:
    """Returns the segments of the file's first picture, with the marker that ends it, if it has one."""
    segments: list[JpegSegment] = []
    match = _MARKER.search(data, len(_JPEG_START))
    while match:
        _, marker = match.group()
        start, end = match.span()
        if marker == _END:
            return [*segments, (marker, start, end)]
        has_length = marker >= _FIRST_MARKER and marker != _START
        if has_length:
            end = _end_of_header(data, start)
        match = _MARKER.search(data, end)
        # Pixels run on to the next marker.
        if marker == _SCAN or marker < _FIRST_MARKER:
            end = match.start() if match else len(data)
        segments.append((marker, start, end))
    return segments


def _end_of_header(data: bytes, start: int) -> int:
    return start + 2 + max(2, int.from_bytes(data[start + 2 : start + 4]))


def bare_jpeg(data: bytes, segments: Sequence[JpegSegment]) -> bytes:
    """Returns only what draws the picture: no camera data, thumbnail, comment, profile or second picture."""
    parts: list[bytes | memoryview] = [_JPEG_START]
    for marker, start, end in segments:
        if marker < _FIRST_NOTE and marker != _END:
            parts.append(memoryview(data)[start:end])
        elif marker == _JFIF and data.startswith(b"JFIF\0", start + 4) and end - start >= len(_BARE_JFIF):
            parts.append(_BARE_JFIF)
        elif marker == _ADOBE and data.startswith(b"Adobe", start + 4) and end - start > len(_BARE_ADOBE):
            parts.append(_BARE_ADOBE + data[start:end][_ADOBE_CODING])
    return b"".join([*parts, _JPEG_END])


def jpeg_stub(data: bytes, segments: Sequence[JpegSegment]) -> bytes | None:
    """Returns a JPEG one row high that can be decoded if, and only if, this one can.

    Returns None unless this one is whole and has one scan.
    A decoder stops at a wrong table or marker, or at an early end, but never at the pixels themselves.
    """
    markers = [marker for marker, _, _ in segments]
    frames = [start for marker, start, _ in segments if marker in _SEQUENTIAL_FRAMES]
    if len(frames) != 1 or markers.count(_SCAN) != 1 or markers[-2:] != [_SCAN, _END]:
        return None
    _, scan_start, _ = segments[-2]
    height_at = frames[0] + 5
    pixels_at = _end_of_header(data, scan_start)
    if not 0 < int.from_bytes(data[height_at : height_at + 2]) <= _TALLEST_JPEG:
        return None
    return b"".join([data[:height_at], b"\0\1", data[height_at + 2 : pixels_at], _JPEG_END])


def bare_profile(profile: bytes) -> bytes:
    """Returns a sound ICC profile without the tags that say which camera or screen it was made for."""
    table_start = _PROFILE_HEADER + 4
    count = int.from_bytes(profile[_PROFILE_HEADER:table_start])
    entries = _TAG_ENTRY.iter_unpack(profile[table_start : table_start + count * _TAG_ENTRY.size])
    tags = {name: profile[start : start + size] for name, start, size in entries if _COLOR_TAG.fullmatch(name)}

    header = bytearray(profile[:_PROFILE_HEADER] + len(tags).to_bytes(4))
    for origin in _PROFILE_ORIGINS:
        header[origin] = bytes(origin.stop - origin.start)
    body_start = table_start + len(tags) * _TAG_ENTRY.size
    body = b""
    for name, data in tags.items():
        header += _TAG_ENTRY.pack(name, body_start + len(body), len(data))
        padding = bytes(-len(data) % 4)
        body += data + padding
    header[:4] = (len(header) + len(body)).to_bytes(4)
    return bytes(header) + body
