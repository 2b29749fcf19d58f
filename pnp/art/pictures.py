"""Makes bitmaps in sRGB, and does what a layer may do to one. A picture in CMYK keeps its inks too."""

import io
from collections.abc import Callable

from PIL import Image, ImageChops, ImageFilter, ImageStat

from pnp.core.records import replace
from pnp.graphics.bitmaps import Bitmap, kept
from pnp.graphics.color import Color
from pnp.graphics.digests import color_key, digest_of
from pnp.graphics.fingerprints import pixel_digest

_SKETCH_PIXELS = 1200
# The pixels of a silhouette differ by no more than this many levels.
_ALIKE = 24


def bitmap_of(picture: Image.Image, inks: Image.Image | None = None) -> Bitmap:
    """Returns a bitmap that holds the picture's pixels."""
    if picture.mode == "CMYK":
        inks = picture
    shown = in_srgb(picture)
    return Bitmap(
        pixel_digest(shown, inks),
        shown.width,
        shown.height,
        color_channels(shown),
        kept(shown),
        has_alpha=shown.mode in ("LA", "RGBA"),
        inks=kept(inks) if inks else None,
    )


def color_channels(picture: Image.Image) -> int:
    return len(picture.mode.removesuffix("A"))


def in_srgb(picture: Image.Image) -> Image.Image:
    """Returns the picture as grey or RGB, with alpha only if some of it is clear."""
    profile = foreign_profile(picture)
    if picture.mode.startswith("I"):
        # It has 16 bits.
        picture = picture.convert("I").point(lambda level: level / 256).convert("L")
    mode = "L" if picture.mode in ("1", "L", "LA") else "RGB"
    alpha = None
    if picture.has_transparency_data:
        picture = picture.convert("RGBA")
        alpha = picture.getchannel("A")
    if picture.mode not in ("CMYK", mode):
        picture = picture.convert(mode)
    if profile:
        picture = _through_profile(picture, profile)
    if picture.mode == "CMYK":
        picture = picture.convert("RGB")
    if alpha and alpha.getextrema() != (255, 255):
        picture.putalpha(alpha)
    # Its profile and its clear colour have been applied, and must not be again.
    picture.info = {}
    return picture


def foreign_profile(picture: Image.Image) -> bytes:
    """Returns the picture's ICC profile, or no bytes if that is sRGB."""
    profile: bytes = picture.info.get("icc_profile") or b""
    return b"" if is_srgb(profile) else profile


def is_srgb(profile: bytes) -> bool:
    return b"sRGB" in profile or "sRGB".encode("utf-16-be") in profile


def mask_where(levels: Image.Image, condition: Callable[[int], bool]) -> Image.Image:
    """Returns a grey picture that is white where the level meets the condition, and black elsewhere."""
    return levels.point([255 if condition(level) else 0 for level in range(256)])


def _through_profile(picture: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        return ImageCms.profileToProfile(picture, source, ImageCms.createProfile("sRGB"), outputMode="RGB") or picture
    except (ImageCms.PyCMSError, OSError):
        # Browsers too ignore a profile that is broken or made for other channels.
        return picture


def without_fringe(picture: Image.Image) -> Image.Image:
    """Gives clear pixels their neighbours' colour. Left black, they would darken the edges when a viewer scales."""
    alpha = picture.getchannel("A")
    spread = picture.reduce(4).resize(picture.size, Image.Resampling.BILINEAR).convert("RGB")
    spread.paste(picture.convert("RGB"), mask=mask_where(alpha, lambda level: level > 0))
    spread.putalpha(alpha)
    return spread


def without_erased_parts(picture: Image.Image) -> Image.Image:
    """Wipes the colours of clear pixels, which still hold what an editor's eraser took away."""
    if picture.mode not in ("LA", "RGBA"):
        return picture
    clear = mask_where(picture.getchannel("A"), lambda level: level == 0)
    if all(low >= high for low, high in ImageStat.Stat(picture, clear).extrema):
        return picture
    return without_fringe(picture.convert("RGBA")).convert(picture.mode)


def sole_color(bitmap: Bitmap) -> Color | None:
    """Returns the colour of a silhouette: a picture with clear parts, whose other pixels are all alike."""
    if not bitmap.has_alpha:
        return None
    picture = bitmap.picture().convert("RGBA")
    solid = mask_where(picture.getchannel("A"), lambda level: level > 127)
    levels = ImageStat.Stat(picture.convert("RGB"), solid)
    if not levels.count[0] or any(high - low > _ALIKE for low, high in levels.extrema):
        return None
    red, green, blue = levels.median
    return Color((red, green, blue))


def tinted(bitmap: Bitmap, color: Color) -> Bitmap:
    """Returns the picture's alpha, filled with one colour."""

    def picture() -> Image.Image:
        filled = Image.new("RGB", (bitmap.width, bitmap.height), color.rgb)
        if bitmap.has_alpha:
            filled.putalpha(bitmap.picture().getchannel("A"))
        return filled

    digest = digest_of(f"{bitmap.digest} {color_key(color)}")
    return Bitmap(digest, bitmap.width, bitmap.height, 3, picture, bitmap.has_alpha, color)


def sketched(bitmap: Bitmap) -> Bitmap:
    """Returns the picture's edges over a faint wash of its colours, to save ink."""
    return replace(bitmap_of(_sketch(bitmap)), picture=lambda: in_srgb(_sketch(bitmap)))


def _sketch(bitmap: Bitmap) -> Image.Image:
    whole = bitmap.picture().convert("RGBA")
    whole.thumbnail((_SKETCH_PIXELS, _SKETCH_PIXELS))
    flat = Image.alpha_composite(Image.new("RGBA", whole.size, "white"), whole).convert("RGB")
    lightest = flat.filter(ImageFilter.MaxFilter(3))
    darkest = flat.filter(ImageFilter.MinFilter(3))
    edges = ImageChops.difference(lightest, darkest).convert("L")
    lines = edges.point(lambda level: 255 - min(200, max(0, level - 24) * 2)).convert("RGB")
    wash = flat.point(lambda level: 255 - (255 - level) // 10)
    sketch = ImageChops.multiply(lines, wash)
    sketch.putalpha(whole.getchannel("A"))
    return sketch
