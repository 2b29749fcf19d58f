"""Gapless grids of pictures, which virtual tables slice back into pieces."""

from collections.abc import Sequence

from PIL import Image

from pnp.core.records import Record, replace
from pnp.core.units import MM_PER_INCH
from pnp.graphics.digests import digest_of
from pnp.graphics.drawing import Drawing, turned
from pnp.graphics.geometry import Box
from pnp.graphics.nodes import Group
from pnp.impose.sheets import Batch, Piece, Side
from pnp.output.raster import PixelSize, piece_pictures, png_file
from pnp.pipeline.stage import Stage

MOST_PIXELS = 4096
_DIGEST_LENGTH = 8


def designs(batch: Batch) -> list[Batch]:
    """Groups the pieces that look alike on both sides."""
    by_look: dict[tuple[str, str], list[Piece]] = {}
    for piece in batch.pieces:
        by_look.setdefault((piece.face.drawing.look, piece.back_look), []).append(piece)
    return [Batch(pieces) for pieces in by_look.values()]


def back_count(batch: Batch) -> int:
    """Counts the different backs. Bare paper is one of them."""
    return len({piece.back_look for piece in batch.pieces})


def blank_side(batch: Batch) -> Drawing:
    """Returns bare paper of the pieces' size and shape."""
    return replace(batch.first_face, root=Group(()))


def finest_dpi(drawing: Drawing) -> float:
    """Returns the highest resolution at which a virtual table takes a picture of it."""
    return (MOST_PIXELS - 0.5) * MM_PER_INCH / drawing.size.longer


def with_digest(stem: str, data: bytes) -> str:
    """Returns the stem with a digest of the file's bytes before its name, so that a changed file is renamed."""
    folder, slash, name = stem.rpartition("/")
    return f"{folder}{slash}{digest_of(data)[:_DIGEST_LENGTH]}-{name}"


class GridWriter(Record):
    """Writes the grids of one component."""

    stage: Stage
    # What a cell with no sides shows. It gives every cell its size.
    blank: Drawing
    most_dpi: float
    rotation: int = 0
    # Whether the area round a shape, and spare cells, are clear rather than filled.
    is_clear: bool = False
    # Whether a file's name has a digest of its bytes.
    has_digest: bool = False

    def write(self, name: str, cells: Sequence[Sequence[Side]], columns: int, rows: int) -> str:
        """Writes a grid, and returns its path. Each cell is given as the sides that share it."""
        cell = turned(self.blank, self.rotation).size
        pixels_per_mm = min(
            self.most_dpi / MM_PER_INCH, MOST_PIXELS // columns / cell.width, MOST_PIXELS // rows / cell.height
        )
        dpi = pixels_per_mm * MM_PER_INCH
        width = max(1, int(cell.width * pixels_per_mm + 1e-6))
        height = max(1, int(cell.height * pixels_per_mm + 1e-6))
        grid = self._empty_grid(columns * width, rows * height)
        drawings = [turned(sides[0].drawing if sides else self.blank, self.rotation) for sides in cells]
        for index, picture in enumerate(piece_pictures(drawings, dpi, size=PixelSize(width, height))):
            row, column = divmod(index, columns)
            grid.paste(picture, (column * width, row * height))
        data = png_file(grid, dpi)
        path = self.stage.write(with_digest(name, data) if self.has_digest else name, ".png", data, "sheets")
        for index, sides in enumerate(cells):
            row, column = divmod(index, columns)
            box = Box(column * cell.width, row * cell.height, *cell)
            for side in sides:
                self.stage.list_piece(side, path, 1, box, self.rotation)
        return path

    def _empty_grid(self, width: int, height: int) -> Image.Image:
        if self.is_clear:
            return Image.new("RGBA", (width, height), (255, 255, 255, 0))
        return Image.new("RGB", (width, height), "white")
