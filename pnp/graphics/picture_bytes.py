"""The parts of JPEG and PNG files that hold their pixels."""

import re
import struct
from collections.abc import Iterator, Sequence

_PNG_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"
_JPEG_START, _JPEG_END = b"\xff\xd8", b"\xff\xd9"
_TALLEST_JPEG = 65_500
# A JPEG's markers. Those below the first of them are damage among the pixels, which a decoder passes over.
_FIRST_MARKER, _SEQUENTIAL_FRAMES = 0xC0, (0xC0, 0xC1)
_START, _END, _SCAN = 0xD8, 0xD9, 0xDA
# From the first application segment on, markers are notes: EXIF, XMP, profiles, thumbnails and comments.
_FIRST_NOTE, _JFIF, _ADOBE = 0xE0, 0xE0, 0xEE
# Two notes say how the colours are coded. They are written afresh, with nothing else in them.
_BARE_JFIF = b"\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0"
_BARE_ADOBE, _ADOBE_CODING = b"\xff\xee\0\x0eAdobe\0\x64\0\0\0\0", slice(15, 16)
# Any marker but a restart, which belongs to the pixels.
_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")
# An ICC profile's tags that give colours, with the two that every profile must have.
_COLOR_TAG = re.compile(rb"[rgb](XYZ|TRC)|[AD]2B\d|B2[AD]\d|wtpt|bkpt|chad|desc|cprt")
_PROFILE_HEADER, _TAG_ENTRY = 128, struct.Struct(">4sII")
# In its header: the device's maker and model; the profile's author and checksum.
_PROFILE_ORIGINS = (slice(48, 56), slice(80, _PROFILE_HEADER))
# A segment's marker, start and end. A scan includes its pixels.
Segment = tuple[int, int, int]


def _png_chunks(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each one's kind, and the whole of it."""
    start = len(_PNG_SIGNATURE)
    while start + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, start)
        if kind == b"IEND":
            return
        yield kind, data[start : start + length + 12]
        start += length + 12


def png_rows(data: bytes) -> bytes:
    return b"".join(chunk[8 : 8 + int.from_bytes(chunk[:4])] for kind, chunk in _png_chunks(data) if kind == b"IDAT")


def bare_png(data: bytes) -> bytes:
    """Without its gamma, animation and notes, which only some viewers follow."""
    return b"".join(
        [_PNG_SIGNATURE, *(chunk for kind, chunk in _png_chunks(data) if kind in (b"IHDR", b"IDAT")), _PNG_END]
    )


def jpeg_segments(data: bytes) -> list[Segment]:
    """The segments of the file's first picture, with the marker that ends it, if it has one."""
    segments: list[Segment] = []
    found = _MARKER.search(data, len(_JPEG_START))
    while found:
        marker, start = found[0][1], found.start()
        if marker == _END:
            return [*segments, (marker, start, found.end())]
        has_length = marker >= _FIRST_MARKER and marker != _START
        end = _end_of_header(data, start) if has_length else found.end()
        found = _MARKER.search(data, end)
        if marker == _SCAN or marker < _FIRST_MARKER:
            end = found.start() if found else len(data)
        segments.append((marker, start, end))
    return segments


def _end_of_header(data: bytes, start: int) -> int:
    return start + 2 + max(2, int.from_bytes(data[start + 2 : start + 4]))


def bare_jpeg(data: bytes, segments: Sequence[Segment]) -> bytes:
    """Only what draws the picture: no camera data, thumbnail, comment, profile, second picture or trailing bytes."""
    parts: list[bytes | memoryview] = [_JPEG_START]
    for marker, start, end in segments:
        if marker < _FIRST_NOTE and marker != _END:
            parts.append(memoryview(data)[start:end])
        elif marker == _JFIF and data.startswith(b"JFIF\0", start + 4) and end - start >= len(_BARE_JFIF):
            parts.append(_BARE_JFIF)
        elif marker == _ADOBE and data.startswith(b"Adobe", start + 4) and end - start > len(_BARE_ADOBE):
            parts.append(_BARE_ADOBE + data[start:end][_ADOBE_CODING])
    return b"".join([*parts, _JPEG_END])


def jpeg_stub(data: bytes, segments: Sequence[Segment]) -> bytes | None:
    """A JPEG one row high that can be decoded if, and only if, this one can. None unless it is whole and has one scan.

    A decoder stops at a wrong table or marker, or at an early end, but never at the pixels themselves.
    """
    markers = [marker for marker, _, _ in segments]
    frames = [start for marker, start, _ in segments if marker in _SEQUENTIAL_FRAMES]
    if len(frames) != 1 or markers.count(_SCAN) != 1 or markers[-2:] != [_SCAN, _END]:
        return None
    _, scan_start, _ = segments[-2]
    height_at, pixels_at = frames[0] + 5, _end_of_header(data, scan_start)
    if not 0 < int.from_bytes(data[height_at : height_at + 2]) <= _TALLEST_JPEG:
        return None
    return b"".join([data[:height_at], b"\0\1", data[height_at + 2 : pixels_at], _JPEG_END])


def bare_profile(profile: bytes) -> bytes:
    """A sound ICC profile without the tags that tell which camera or screen it was made for."""
    table = _PROFILE_HEADER + 4
    count = int.from_bytes(profile[_PROFILE_HEADER:table])
    entries = _TAG_ENTRY.iter_unpack(profile[table : table + count * _TAG_ENTRY.size])
    tags = {name: profile[start : start + size] for name, start, size in entries if _COLOR_TAG.fullmatch(name)}
    header, body = bytearray(profile[:_PROFILE_HEADER] + len(tags).to_bytes(4)), b""
    for part in _PROFILE_ORIGINS:
        header[part] = bytes(part.stop - part.start)
    for name, data in tags.items():
        header += _TAG_ENTRY.pack(name, table + len(tags) * _TAG_ENTRY.size + len(body), len(data))
        body += data + bytes(-len(data) % 4)
    header[:4] = (len(header) + len(body)).to_bytes(4)
    return bytes(header) + body
