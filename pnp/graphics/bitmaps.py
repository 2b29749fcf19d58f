"""A picture that is known by its size and digest. Its pixels are made each time that they are asked for."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from pnp.core.records import Entity, Record
from pnp.graphics.color import Color
from pnp.graphics.geometry import IDENTITY, Matrix

if TYPE_CHECKING:
    import PIL.Image

# Makes a picture's pixels. It may be called from any thread.
Decode = Callable[[], "PIL.Image.Image"]
# For each EXIF orientation: what takes a square of the pixels as they are stored to the upright square.
_UPRIGHT: dict[int, Matrix] = {
    2: (-1, 0, 0, 1, 1, 0),
    3: (-1, 0, 0, -1, 1, 1),
    4: (1, 0, 0, -1, 0, 1),
    5: (0, 1, 1, 0, 0, 0),
    6: (0, 1, -1, 0, 1, 0),
    7: (0, -1, -1, 0, 1, 1),
    8: (0, -1, 1, 0, 0, 1),
}


class Original(Record):
    """A JPEG or PNG file whose compressed pixels can be used as they are."""

    # Gives only the parts of the file that draw it.
    read: Callable[[], bytes]
    # Decodes it upright and in sRGB, as small as is quick but no smaller than that size.
    rough: Callable[[tuple[int, int]], "PIL.Image.Image"]
    is_jpeg: bool
    # Of a JPEG: its EXIF orientation, and its ICC profile unless that is sRGB.
    orientation: int = 1
    profile: bytes = b""

    @property
    def is_plain_jpeg(self) -> bool:
        """Whether it is an upright JPEG in sRGB, which every reader shows alike."""
        return self.is_jpeg and self.orientation == 1 and not self.profile

    @property
    def upright(self) -> Matrix:
        """The transform from a square of the pixels as they are stored to the upright square."""
        return _UPRIGHT.get(self.orientation, IDENTITY)

    def stored_size(self, width: int, height: int) -> tuple[int, int]:
        """Returns the size in the file of a picture that has this size when it is upright."""
        lies_on_its_side = self.orientation in (5, 6, 7, 8)
        return (height, width) if lies_on_its_side else (width, height)


class Bitmap(Entity):
    """A picture of pixels. `picture` gives it upright, in grey, sRGB or CMYK, with any alpha."""

    # Equal digests mean equal pixels.
    digest: str
    width: int
    height: int
    channels: int
    picture: Decode
    has_alpha: bool = False
    # If every pixel is one colour: that colour, with its inks.
    color: Color | None = None
    # Of a picture that came in CMYK: its own inks, for a press.
    inks: Decode | None = None
    original: Original | None = None


def kept(picture: "PIL.Image.Image") -> Decode:
    """Holds pixels that can't be made again. They are held as bytes, which take less room than Pillow's pictures."""
    import PIL.Image

    return partial(PIL.Image.frombytes, picture.mode, picture.size, picture.tobytes())
