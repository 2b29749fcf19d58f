"""A press's ICC profile: what it is, and pictures taken through it in both directions."""

import io
import re
import struct
from bisect import bisect_left
from functools import cached_property
from typing import Any

from PIL import Image, ImageChops, ImageCms

from pnp.core.findings import UsageError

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
        chroma = ImageChops.subtract(grey, ImageChops.darker(ImageChops.darker(red, green), blue))
        inks = _converted(picture, self._to_inks)
        # The grey that a colour holds is taken out as the profile would print it, and put back in black.
        greys = Image.merge("CMYK", [grey] * 4)
        in_four_inks, in_black = self._grey_tables
        replaced = ImageChops.add(ImageChops.subtract(inks, greys.point(in_four_inks)), greys.point(in_black))
        return Image.composite(replaced, inks, chroma.point(_GREYNESS))

    def separated_color(self, rgb: tuple[int, int, int]) -> list[int]:
        """Returns what `separated` gives for one pixel. It is far quicker, and gradients need it for every step."""
        grey = max(rgb)
        greyness = _GREYNESS[grey - min(rgb)]
        in_four_inks, in_black = self._grey_tables
        levels = []
        for plate, ink in enumerate(_converted(Image.new("RGB", (1, 1), rgb), self._to_inks).tobytes()):
            entry = 256 * plate + grey
            replaced = min(255, max(0, ink - in_four_inks[entry]) + in_black[entry])
            levels.append(round((replaced * greyness + ink * (255 - greyness)) / 255))
        return levels

    @cached_property
    def _grey_tables(self) -> tuple[list[int], list[int]]:
        """For each plate and level of grey: the profile's ink, and the ink of black alone that is as light."""
        ramp = Image.frombytes("L", (256, 1), bytes(range(256)))
        none = Image.new("L", (256, 1))
        in_four_inks = [
            ink for plate in _converted(ramp.convert("RGB"), self._to_inks).split() for ink in plate.tobytes()
        ]
        lightness = sorted(self.shown(Image.merge("CMYK", [none, none, none, ramp])).convert("L").tobytes())
        # Black alone is not as dark as a screen's black, so the shadows are eased into it and keep their detail.
        darkest = lightness[0]
        eased = [darkest + level**2 / (4 * darkest) if level < 2 * darkest else level for level in range(255)]
        black = [max(0, 255 - bisect_left(lightness, round(level))) for level in eased]
        no_ink = [0] * 256
        # White has no black in it.
        return in_four_inks, [*no_ink, *no_ink, *no_ink, *black, 0]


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
