"""Gapless grids of pictures, which virtual tables slice back into pieces."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from PIL import Image

from pnp.graphics.drawing import Drawing, Group, turned
from pnp.graphics.geometry import Box
from pnp.impose.sheets import Batch, Piece, Side
from pnp.output.raster import piece_pictures, png_file
from pnp.pipeline.stage import Stage

MOST_PIXELS = 4096


def designs(batch: Batch) -> list[list[Piece]]:
    """The pieces, with those that look alike on both sides together."""
    alike: dict[tuple[str, str], list[Piece]] = {}
    for piece in batch.pieces:
        alike.setdefault((piece.face.drawing.look, piece.back.drawing.look if piece.back else ""), []).append(piece)
    return list(alike.values())


def back_count(batch: Batch) -> int:
    """How many different backs there are. Bare paper is one of them."""
    return len({piece.back and piece.back.drawing.look for piece in batch.pieces})


def blank_side(batch: Batch) -> Drawing:
    return replace(batch.pieces[0].face.drawing, root=Group(()))


class GridWriter(NamedTuple):
    stage: Stage
    # What a cell with no sides shows. It gives every cell its size.
    blank: Drawing
    most_dpi: float
    turn: int = 0
    # Whether the area round a shape, and spare cells, are clear rather than filled.
    is_clear: bool = False

    def write(self, name: str, cells: Sequence[Sequence[Side]], columns: int, rows: int) -> str:
        """Each cell is given as the sides that share it. Returns the file's path."""
        cell = turned(self.blank, self.turn).box
        dots = min(self.most_dpi / 25.4, MOST_PIXELS // columns / cell.width, MOST_PIXELS // rows / cell.height)
        width, height = (max(1, int(side * dots + 1e-6)) for side in cell[2:])
        size = columns * width, rows * height
        grid = Image.new("RGBA", size, (255, 255, 255, 0)) if self.is_clear else Image.new("RGB", size, "white")
        drawings = [turned(sides[0].drawing if sides else self.blank, self.turn) for sides in cells]
        for index, picture in enumerate(piece_pictures(drawings, dots * 25.4, size=(width, height))):
            grid.paste(picture, (index % columns * width, index // columns * height))
        path = self.stage.write(name, ".png", png_file(grid, dots * 25.4), "sheets")
        for index, sides in enumerate(cells):
            box = Box(index % columns * cell.width, index // columns * cell.height, cell.width, cell.height)
            for side in sides:
                self.stage.list_piece(side, path, 1, box, self.turn)
        return path
