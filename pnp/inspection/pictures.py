"""The inks of a PDF's CMYK pictures. Each is decoded once, in a thread, and forgotten after its last page."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image

from pnp.core import limits
from pnp.core.memory import raise_if_lack_of_memory
from pnp.core.records import Record
from pnp.core.runtime import Runtime
from pnp.inspection.inking import PROCESS, cmyk_picture, heaviest_sum

_SAMPLE_SIDE = 400
# A picture is summed in strips of this many pixels, to spare memory.
_STRIP = 500_000
_PNG_PREDICTORS = range(10, 16)
ObjectNumber = tuple[int, int]


class MeasuredInks(Record):
    """What is kept of a picture once it has been decoded."""

    # The most ink on any pixel, in percent.
    heaviest: float
    # A sample of its pixels, by plate.
    plates: dict[str, Image.Image]


class PictureInks:
    """Measures the pictures of one PDF."""

    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._measurements: dict[ObjectNumber, MeasuredInks | None] = {}

    def of(self, image: Any, inline: Any = None) -> MeasuredInks | None:
        """Returns a picture's inks, or None if it can't be decoded."""
        if inline is not None:
            return _measured(partial(cmyk_picture, image, inline))
        if image.objgen not in self._measurements:
            self._measurements[image.objgen] = _measured(partial(cmyk_picture, image))
        return self._measurements[image.objgen]

    def page_by_page(self, pages: Sequence[pikepdf.Page]) -> Iterator[list[ObjectNumber]]:
        """Yields once for each page, when its pictures are measured. It yields those that no later page has."""
        shown = [_pictures_in(page.obj) for page in pages]
        last_page = {number: index for index, pictures in enumerate(shown) for number in pictures}
        packed: dict[ObjectNumber, Any] = {}
        for pictures in shown:
            packed |= {number: image for number, image in pictures.items() if _is_packed_as_png(image)}
        results = self._runtime.in_order(partial(_measured, _unpacker(image)) for image in packed.values())
        ready = zip(packed, results, strict=True)
        for index, pictures in enumerate(shown):
            while any(number in packed and number not in self._measurements for number in pictures):
                number, measured = next(ready)
                self._measurements[number] = measured
            finished = [number for number in pictures if last_page[number] == index]
            yield finished
            for number in finished:
                self._measurements.pop(number, None)


def _pictures_in(page: Any) -> dict[ObjectNumber, Any]:
    """Returns the pictures that a page and its forms name. Damage here is reported by the reader of contents."""
    objects: dict[ObjectNumber, Any] = {}
    owners = [page]
    while owners:
        resources = owners.pop().get("/Resources")
        listed = resources.get("/XObject") if isinstance(resources, Dictionary) else None
        if not isinstance(listed, Dictionary):
            continue
        for _, drawn in listed.items():
            if isinstance(drawn, pikepdf.Stream) and drawn.objgen not in objects:
                objects[drawn.objgen] = drawn
                owners.append(drawn)
    return {number: drawn for number, drawn in objects.items() if drawn.get("/Subtype") == Name.Image}


def _is_packed_as_png(image: Any) -> bool:
    """Such a picture, as pnp's own are, can be decoded without pikepdf, which serves only one thread."""
    packing = image.get("/DecodeParms")
    return bool(
        image.get("/ColorSpace") == Name.DeviceCMYK
        and image.get("/Filter") == Name.FlateDecode
        and image.get("/BitsPerComponent") == 8
        and "/Decode" not in image
        and isinstance(packing, Dictionary)
        and packing.get("/Predictor") in _PNG_PREDICTORS
        and packing.get("/Colors") == 4
        and packing.get("/Columns") == image.get("/Width")
        and all(isinstance(image.get(side), int) for side in ("/Width", "/Height"))
        and image.Width * image.Height <= limits.RASTER_PIXELS
    )


def _unpacker(image: Any) -> Callable[[], Image.Image]:
    """Reads the picture's bytes now, and returns a function that any thread may call to decode them."""
    size = (int(image.Width), int(image.Height))
    data = image.read_raw_bytes()
    return partial(Image.frombytes, "CMYK", size, data, "zip", "CMYK")


def _measured(decode: Callable[[], Image.Image]) -> MeasuredInks | None:
    try:
        picture = decode()
        width, height = picture.size
        rows = max(1, _STRIP // picture.width)
        strips = (picture.crop((0, top, width, min(height, top + rows))) for top in range(0, height, rows))
        sample = picture.resize((min(width, _SAMPLE_SIDE), min(height, _SAMPLE_SIDE)), Image.Resampling.NEAREST)
        heaviest = max(heaviest_sum(list(strip.split())) for strip in strips)
    except Exception as error:  # Pillow and pikepdf each have their own ways to refuse a picture
        raise_if_lack_of_memory(error)
        return None
    return MeasuredInks(heaviest, dict(zip(PROCESS, sample.split(), strict=True)))
