"""The pictures that are packed into a room's file."""

import math
from collections.abc import Callable, Iterable

from PIL import Image, ImageChops, ImageStat

from pnp.core.records import Record
from pnp.graphics.drawing import Drawing
from pnp.impose.sheets import Batch, Piece
from pnp.output.raster import piece_pictures
from pnp.pipeline.job import Job
from pnp.pipeline.picture_grids import blank_side, finest_dpi
from pnp.pipeline.stage import Stage

_REDUCTION = 0.8
# A palette is used if it changes no channel by more than this, as a root mean square out of 255.
_MOST_PALETTE_ERROR = 2.5


class PictureFormat(Record):
    """How a program takes its pictures. `encode` gets a picture and its dpi."""

    encode: Callable[[Image.Image, float], bytes]
    too_many_bytes: int


def picture_files(drawings: Iterable[Drawing], most_dpi: float, format: PictureFormat) -> dict[str, bytes]:
    """Returns a file for each distinct look. The drawings should be of one size, since they share a resolution."""
    by_look = {drawing.look: drawing for drawing in drawings}
    distinct = list(by_look.values())
    dpi = min([most_dpi, *map(finest_dpi, distinct)])
    files = [_small_enough(picture, dpi, format) for picture in piece_pictures(distinct, dpi)]
    return dict(zip(by_look, files, strict=True))


def _small_enough(picture: Image.Image, dpi: float, format: PictureFormat) -> bytes:
    data = format.encode(_with_palette(picture), dpi)
    scale = 1.0
    while len(data) >= format.too_many_bytes:
        scale *= _REDUCTION
        size = math.ceil(picture.width * scale), math.ceil(picture.height * scale)
        data = format.encode(picture.resize(size), dpi * scale)
    return data


def _with_palette(picture: Image.Image) -> Image.Image:
    """Gives flat art and text a palette, which packs far smaller. A picture that it would harm keeps its colours."""
    indexed = picture.quantize(method=Image.Quantize.FASTOCTREE)
    errors = ImageStat.Stat(ImageChops.difference(picture, indexed.convert(picture.mode))).rms
    return indexed if max(errors) <= _MOST_PALETTE_ERROR else picture


class Reverses:
    """Says what each piece of a batch shows when it is turned over."""

    def __init__(self, batch: Batch) -> None:
        self._blank = blank_side(batch) if batch.has_backs else None

    def of(self, piece: Piece) -> Drawing:
        """Among pieces with backs, one with none shows bare paper. If none has a back, each shows its face again."""
        if piece.back:
            return piece.back.drawing
        return self._blank or piece.face.drawing


def both_sides(batch: Batch) -> list[Drawing]:
    """Returns all that the batch's pieces can show."""
    reverses = Reverses(batch)
    return [drawing for piece in batch.pieces for drawing in (piece.face.drawing, reverses.of(piece))]


def write_room(job: Job, stage: Stage, suffix: str, data: bytes) -> None:
    """Writes a room's file, and lists every piece as being in it."""
    path = stage.write(job.edition_stem, suffix, data, "object")
    for batch in job.in_room.values():
        for side in batch.sides:
            stage.list_piece(side, path, 1, side.drawing.box)
