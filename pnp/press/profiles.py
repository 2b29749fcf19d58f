"""A press's ICC profile: what it is, and pictures taken through it in both directions."""

import io
import re
import struct
from bisect import bisect_left
from functools import cached_property
from typing import Any

from PIL import Image, ImageChops, ImageCms

from pnp.core.findings import UsageError
from pnp.press.levels import minus, plus

# A colour whose channels differ by this many levels is left wholly to the profile.
_NEAR_GREY = 48
# Parts of a profile's header.
_VERSION = 8
_DEVICE_AND_SPACE = slice(12, 20)
_SIGNATURE = slice(36, 40)
_REGISTERED = re.compile(rb"FOGRA ?\d\d|IFRA ?\d\d|JC ?200\d{3}|CGATS21[-_ ]CRPC\d|TR ?00[1-6]")
# Profiles that go by the paper's name, and not the condition's.
_TRADE_NAMES = {"iso coated v2": "FOGRA39", "pso coated v3": "FOGRA51", "pso uncoated v3": "FOGRA52"}


class Profile:
    """A press's profile. Conversions are relative colorimetric, with black point compensation."""

    def __init__(self, data: bytes) -> None:
        """Raises a UsageError if the file is of no use for PDF/X-1a."""
        self.data = data
        unfit = UsageError("--icc: this is not a CMYK output profile. Ask the shop for its .icc file.")
        if data[_DEVICE_AND_SPACE] != b"prtrCMYK" or data[_SIGNATURE] != b"acsp":
            raise unfit
        version = data[_VERSION]
        if version > 2:
            raise UsageError(
                f"--icc: this is an ICC version {version} profile, and PDF/X-1a can carry only version 2. "
                "Ask the shop for a version 2 profile."
            )
        try:
            press = ImageCms.ImageCmsProfile(io.BytesIO(data))
            screen = ImageCms.createProfile("sRGB")
            self.name = ImageCms.getProfileDescription(press).strip() or "Custom"
            self._to_inks = _transform(screen, press, "RGB", "CMYK")
            self._to_light = _transform(press, screen, "CMYK", "RGB")
        except (ImageCms.PyCMSError, OSError) as error:
            raise unfit from error

    @property
    def condition(self) -> str | None:
        """The registered printing condition that it was made for, if its measurements or its name say."""
        measurements = self._tag(b"targ")[:1000]
        registered = _REGISTERED.search(measurements) or _REGISTERED.search(self.name.upper().encode())
        if not registered:
            return next((name for trade, name in _TRADE_NAMES.items() if trade in self.name.lower()), None)
        name = registered.group().decode().replace(" ", "")
        return f"CGATS TR {name[2:]}" if name.startswith("TR") else re.sub("[-_]?CRPC", "-CRPC", name)

    def _tag(self, wanted: bytes) -> bytes:
        (count,) = struct.unpack_from(">I", self.data, 128)
        tags = struct.iter_unpack(">4sII", self.data[132 : 132 + 12 * count])
        return next((self.data[start : start + size] for name, start, size in tags if name == wanted), b"")

    def shown(self, inks: Image.Image) -> Image.Image:
        """Returns how a CMYK picture looks in print, in sRGB."""
        return _converted(inks, self._to_light)

    def separated(self, picture: Image.Image) -> Image.Image:
        """Returns an RGB picture's inks. Greys are black alone, and colours near them nearly so, to leave no seam."""
        red, green, blue = picture.split()
        grey = ImageChops.lighter(ImageChops.lighter(red, green), blue)
        chroma = ImageChops.subtract_modulo(grey, ImageChops.darker(ImageChops.darker(red, green), blue))
        inks = _converted(picture, self._to_inks)
        greyness = chroma.point(_GREYNESS)
        area = greyness.getbbox()
        if area:
            inks.paste(self._with_grey_in_black(inks.crop(area), grey.crop(area)), area, greyness.crop(area))
        return inks

    def _with_grey_in_black(self, inks: Image.Image, grey: Image.Image) -> Image.Image:
        """Takes out the grey that each colour holds, as the profile would print it, and puts it back in black."""
        in_four_inks, in_black = self._grey_tables
        greys = Image.merge("CMYK", [grey.point(table) for table in in_four_inks])
        *colors, black = minus(inks, greys).split()
        return Image.merge("CMYK", [*colors, plus(black, grey.point(in_black))])

    def separated_color(self, rgb: tuple[int, int, int]) -> list[int]:
        """Returns what `separated` gives for one pixel. It is far quicker, and a deck of drawings has many colours."""
        grey = max(rgb)
        greyness = _GREYNESS[grey - min(rgb)]
        in_four_inks, in_black = self._grey_tables
        inks = _converted(Image.new("RGB", (1, 1), rgb), self._to_inks).tobytes()
        *colors, black = (max(0, ink - table[grey]) for ink, table in zip(inks, in_four_inks, strict=True))
        replaced = (*colors, min(255, black + in_black[grey]))
        return [round((new * greyness + old * (255 - greyness)) / 255) for new, old in zip(replaced, inks, strict=True)]

    @cached_property
    def _grey_tables(self) -> tuple[list[bytes], bytes]:
        """For each level of grey: the profile's ink on each plate, and the ink of black alone that is as light."""
        ramp = Image.frombytes("L", (256, 1), bytes(range(256)))
        none = Image.new("L", (256, 1))
        in_four_inks = [plate.tobytes() for plate in _converted(ramp.convert("RGB"), self._to_inks).split()]
        lightness = sorted(self.shown(Image.merge("CMYK", [none, none, none, ramp])).convert("L").tobytes())
        # Black alone is not as dark as a screen's black, so the shadows are eased into it and keep their detail.
        darkest = lightness[0]
        eased = [darkest + level**2 / (4 * darkest) if level < 2 * darkest else level for level in range(255)]
        black = [max(0, 255 - bisect_left(lightness, round(level))) for level in eased]
        # White has no black in it.
        return in_four_inks, bytes([*black, 0])


def _greyness(chroma: int) -> int:
    """Returns 255 for a grey and 0 for a colour. It is level at both ends, so that noise doesn't show in plates."""
    share = min(1, chroma / _NEAR_GREY)
    return round(255 * (1 - share * share * (3 - 2 * share)))


_GREYNESS = [_greyness(chroma) for chroma in range(256)]


def _converted(picture: Image.Image, transform: Any) -> Image.Image:
    """Pillow's own `apply` also copies the whole profile into each result, which takes longer than a small picture."""
    picture.load()
    result = Image.new(transform.output_mode, picture.size)
    transform.transform.apply(picture.getim(), result.getim())
    return result


def _transform(source: Any, target: Any, source_mode: str, target_mode: str) -> Any:
    intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
    flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(source, target, source_mode, target_mode, intent, flags)
