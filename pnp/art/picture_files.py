"""PNG, JPEG and their like. A file is checked once, and decoded again whenever its pixels are needed."""

import io
import json
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache

from PIL import Image

from pnp.art.pictures import color_channels, foreign_profile, in_srgb, without_erased_parts
from pnp.art.quiet import quietly
from pnp.core import limits
from pnp.core.disk_cache import DiskCache
from pnp.core.findings import Problem
from pnp.core.memory import raise_if_lack_of_memory, require_memory
from pnp.core.picture_formats import PILLOW_FORMATS
from pnp.core.records import Record, as_dict
from pnp.graphics.bitmaps import Bitmap, Original
from pnp.graphics.digests import bulk_digest
from pnp.graphics.fingerprints import pixel_digest
from pnp.graphics.picture_bytes import JpegSegment, bare_jpeg, bare_png, jpeg_segments, jpeg_stub

# Many cameras add a second picture, which makes the file an MPO.
_JPEGS = ("JPEG", "MPO")
_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
# A PNG's depth, colour type, compression, filtering and interlacing, as PDF can take them: plain grey and RGB.
_PNG_HEADER = slice(24, 29)
_PLAIN_PNGS = (b"\x08\0\0\0\0", b"\x08\x02\0\0\0")


class PictureFacts(Record):
    """What checking a file has shown."""

    digest: str
    width: int
    height: int
    channels: int
    has_alpha: bool = False
    has_inks: bool = False
    # "jpeg" or "png", if the file can be used as it is.
    original: str = ""
    orientation: int = 1
    has_profile: bool = False
    # Of a JPEG. Finding them takes a pass over the whole file.
    segments: Sequence[JpegSegment] = ()


def read_picture(data: bytes, name: str) -> Bitmap:
    """Returns a bitmap that holds on to the file's bytes."""
    return bitmap_from(checked(data, name, DiskCache()), lambda: data, name)


def checked(data: bytes, name: str, cache: DiskCache) -> PictureFacts:
    """Returns the facts of a file. Raises a Problem if it is no picture, or is cut short."""
    picture = _opened(data, name)
    digest = bulk_digest(data)
    if _is_usable_jpeg(picture):
        segments = jpeg_segments(data)
        if stub := jpeg_stub(data, segments):
            _loaded(_opened(stub, name), name)
            return _jpeg_facts(picture, segments, digest, name)

    def decode() -> bytes:
        return json.dumps(as_dict(_decoded_facts(picture, data, digest, name))).encode()

    return PictureFacts(**json.loads(cache.made(f"facts {digest}", decode)))


def bitmap_from(facts: PictureFacts, read: Callable[[], bytes], name: str) -> Bitmap:
    """Returns the bitmap of a file that has been checked. `read` gives the file's bytes again."""

    def upright() -> Image.Image:
        return _upright(_loaded(_opened(read(), name), name), facts.orientation)

    def rough(size: tuple[int, int]) -> Image.Image:
        picture = _opened(read(), name)
        picture.draft(None, _turned_size(size, facts.orientation))
        return in_srgb(_upright(_loaded(picture, name), facts.orientation))

    def bare() -> bytes:
        return bare_jpeg(read(), facts.segments) if facts.original == "jpeg" else bare_png(read())

    profile = _shared(foreign_profile(_opened(read(), name))) if facts.has_profile else b""
    original = Original(bare, rough, facts.original == "jpeg", facts.orientation, profile)
    return Bitmap(
        facts.digest,
        facts.width,
        facts.height,
        facts.channels,
        picture=lambda: without_erased_parts(in_srgb(upright())),
        has_alpha=facts.has_alpha,
        inks=upright if facts.has_inks else None,
        original=original if facts.original else None,
    )


def _is_usable_jpeg(picture: Image.Image) -> bool:
    """Returns whether the picture is a JPEG that can go into a PDF as it is."""
    if picture.format not in _JPEGS:
        return False
    if profile := foreign_profile(picture):
        return picture.mode == "RGB" and _is_rgb_profile(profile)
    return picture.mode in ("L", "RGB")


def _turned_size(size: tuple[int, int], orientation: int) -> tuple[int, int]:
    """Returns the size after the orientation is applied. Orientations 5 to 8 lay a picture on its side."""
    width, height = size
    return (height, width) if orientation >= 5 else size


def _stated_orientation(picture: Image.Image, name: str) -> int:
    """Returns the picture's Exif orientation, or 1 (as it lies) if that is missing or wrong."""
    with _reading(name), quietly():
        stated = picture.getexif().get(_ORIENTATION, 1)
    return int(stated) if stated in _TURNS else 1


def _jpeg_facts(picture: Image.Image, segments: Sequence[JpegSegment], digest: str, name: str) -> PictureFacts:
    orientation = _stated_orientation(picture, name)
    width, height = _turned_size(picture.size, orientation)
    return PictureFacts(
        digest,
        width,
        height,
        len(picture.mode),
        original="jpeg",
        orientation=orientation,
        has_profile=bool(foreign_profile(picture)),
        segments=segments,
    )


def _decoded_facts(picture: Image.Image, data: bytes, digest: str, name: str) -> PictureFacts:
    if _is_usable_jpeg(picture):
        facts = _jpeg_facts(picture, jpeg_segments(data), digest, name)
        # At an eighth of its size it is still read to its end.
        picture.draft("L", (1, 1))
        _loaded(picture, name)
        return facts
    orientation = _stated_orientation(_loaded(picture, name), name)
    is_plain_png = picture.format == "PNG" and data[_PNG_HEADER] in _PLAIN_PNGS
    shows_as_stored = orientation == 1 and not foreign_profile(picture) and not picture.has_transparency_data
    with _reading(name):
        picture = _upright(picture, orientation)
        shown = in_srgb(picture)
    inks = picture if picture.mode == "CMYK" else None
    return PictureFacts(
        pixel_digest(shown, inks),
        shown.width,
        shown.height,
        color_channels(shown),
        has_alpha=shown.has_transparency_data,
        has_inks=inks is not None,
        original="png" if is_plain_png and shows_as_stored else "",
        orientation=orientation,
    )


def _opened(data: bytes, name: str) -> Image.Image:
    with _reading(name), quietly():
        picture = Image.open(io.BytesIO(data), formats=PILLOW_FORMATS)
    if picture.width * picture.height > limits.PICTURE_PIXELS:
        raise _too_big(name)
    # In one piece, so that a thread waits for Python's lock only once.
    picture.decodermaxblock = len(data)
    return picture


def _loaded(picture: Image.Image, name: str) -> Image.Image:
    with _reading(name):
        try:
            if picture.format == "TIFF":
                with quietly():
                    picture.load()
            picture.load()
        except OSError:
            # A decoder that lacks memory calls the file broken.
            require_memory(8 * picture.width * picture.height + 20_000_000)
            raise
    return picture


def _upright(picture: Image.Image, orientation: int) -> Image.Image:
    return picture.transpose(_TURNS[orientation]) if orientation in _TURNS else picture


@contextmanager
def _reading(name: str) -> Iterator[None]:
    """Turns Pillow's errors into findings."""
    try:
        yield
    except Image.DecompressionBombError as error:
        raise _too_big(name) from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise_if_lack_of_memory(error)
        hint = "Save it as PNG, JPEG, WebP, AVIF, TIFF, SVG or PDF."
        raise Problem("bad-picture", f"'{name}' is not a picture that can be read", hint) from error


def _too_big(name: str) -> Problem:
    return limits.exceeded(f"the number of pixels in '{name}'", limits.PICTURE_PIXELS, "Scale the picture down.")


@lru_cache(maxsize=16)
def _shared(profile: bytes) -> bytes:
    """Keeps one copy of a profile for all of a camera's photographs."""
    return profile


@lru_cache(maxsize=16)
def _is_rgb_profile(profile: bytes) -> bool:
    """Returns whether a PDF reader can use the profile for an RGB picture."""
    from PIL import ImageCms

    try:
        ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), "RGB", "RGB")
    except (ImageCms.PyCMSError, OSError):
        return False
    version = profile[8]
    device_class = profile[12:16]
    return version <= 4 and device_class in (b"mntr", b"scnr", b"spac")
