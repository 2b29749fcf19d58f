"""Pixels as bitmaps in sRGB, and what a layer may do to one. A picture in CMYK keeps its inks too."""

import io
from dataclasses import replace

from PIL import Image, ImageChops, ImageFilter, ImageStat

from pnp.graphics.bitmaps import Bitmap, kept
from pnp.graphics.color import Color
from pnp.graphics.digests import digest_of
from pnp.graphics.fingerprints import pixel_digest

_SKETCH_PIXELS = 1200
_ALIKE = 24


def bitmap_of(picture: Image.Image, inks: Image.Image | None = None) -> Bitmap:
    """It holds its pixels."""
    inks, shown = picture if picture.mode == "CMYK" else inks, in_srgb(picture)
    has_alpha = shown.mode in ("LA", "RGBA")
    shape = *shown.size, len(shown.mode) - has_alpha
    return Bitmap(pixel_digest(shown, inks), *shape, kept(shown), has_alpha, inks=kept(inks) if inks else None)


def in_srgb(picture: Image.Image) -> Image.Image:
    """As grey or RGB, with alpha only if some of it is clear."""
    profile = foreign_profile(picture)
    if picture.mode.startswith("I"):
        picture = picture.convert("I").point(lambda level: level / 256).convert("L")
    alpha = picture.convert("RGBA").getchannel("A") if picture.has_transparency_data else None
    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    if picture.mode != "CMYK" and (alpha or picture.mode != mode):
        picture = (picture.convert("RGBA") if alpha else picture).convert(mode)
    picture = _through_profile(picture, profile) if profile else picture
    picture = picture.convert("RGB") if picture.mode == "CMYK" else picture
    if alpha and alpha.getextrema() != (255, 255):
        picture.putalpha(alpha)
    # Its profile and its clear colour have been applied, and must not be again.
    picture.info = {}
    return picture


def foreign_profile(picture: Image.Image) -> bytes:
    profile: bytes = picture.info.get("icc_profile") or b""
    return b"" if b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile else profile


def _through_profile(picture: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        return ImageCms.profileToProfile(picture, source, ImageCms.createProfile("sRGB"), outputMode="RGB") or picture
    except (ImageCms.PyCMSError, OSError):
        # As browsers do with a profile that is broken or made for other channels.
        return picture


def without_fringe(picture: Image.Image) -> Image.Image:
    """Clear pixels take their neighbours' colour. Left black, they would darken the edges when a viewer scales it."""
    alpha = picture.getchannel("A")
    spread = picture.reduce(4).resize(picture.size, Image.Resampling.BILINEAR).convert("RGB")
    spread.paste(picture.convert("RGB"), mask=alpha.point(lambda level: 255 * (level > 0)))
    spread.putalpha(alpha)
    return spread


def without_erased_parts(picture: Image.Image) -> Image.Image:
    """An editor's eraser only makes pixels clear, and what they showed is still in their colours."""
    if picture.mode not in ("LA", "RGBA"):
        return picture
    clear = picture.getchannel("A").point(lambda level: 255 * (level == 0))
    if all(low >= high for low, high in ImageStat.Stat(picture, clear).extrema):
        return picture
    return without_fringe(picture.convert("RGBA")).convert(picture.mode)


def sole_color(bitmap: Bitmap) -> Color | None:
    """The colour of a silhouette: a picture with clear parts, whose other pixels are all alike."""
    if not bitmap.has_alpha:
        return None
    picture = bitmap.picture().convert("RGBA")
    solid = picture.getchannel("A").point(lambda level: 255 * (level > 127))
    levels = ImageStat.Stat(picture.convert("RGB"), solid)
    if not levels.count[0] or any(high - low > _ALIKE for low, high in levels.extrema):
        return None
    red, green, blue = levels.median
    return Color((red, green, blue))


def tinted(bitmap: Bitmap, color: Color) -> Bitmap:
    """The picture's alpha, filled with one colour."""

    def picture() -> Image.Image:
        filled = Image.new("RGB", (bitmap.width, bitmap.height), color.rgb)
        if bitmap.has_alpha:
            filled.putalpha(bitmap.picture().getchannel("A"))
        return filled

    digest = digest_of(f"{bitmap.digest} {color}")
    return Bitmap(digest, bitmap.width, bitmap.height, 3, picture, bitmap.has_alpha, color)


def sketched(bitmap: Bitmap) -> Bitmap:
    """The picture's edges over a faint wash of its colours, to save ink."""
    return replace(bitmap_of(_sketch(bitmap)), picture=lambda: in_srgb(_sketch(bitmap)))


def _sketch(bitmap: Bitmap) -> Image.Image:
    whole = bitmap.picture().convert("RGBA")
    whole.thumbnail((_SKETCH_PIXELS, _SKETCH_PIXELS))
    flat = Image.alpha_composite(Image.new("RGBA", whole.size, "white"), whole).convert("RGB")
    edges = ImageChops.difference(flat.filter(ImageFilter.MaxFilter(3)), flat.filter(ImageFilter.MinFilter(3))).convert(
        "L"
    )
    lines = edges.point(lambda level: 255 - min(200, max(0, level - 24) * 2)).convert("RGB")
    sketch = ImageChops.multiply(lines, flat.point(lambda level: 255 - (255 - level) // 10))
    sketch.putalpha(whole.getchannel("A"))
    return sketch
