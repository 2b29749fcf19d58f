"""A PDF's page as PDFium sees it: its boxes, thin lines and ink, in mm from the top left."""

import ctypes
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import pypdfium2
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

from pnp.core.units import BLEED, PT
from pnp.graphics.geometry import Box, Matrix, chain, enclosing, rotation, scaling, transformed_box, translation

# Pixels to the mm, and the most that one picture has.
_DOTS = 12
_MOST_PIXELS = 30_000_000
# A level above this is paper.
_PAPER = 243
# In mm: the widest line that may be a mark, and the edge of a card that marks and neighbours may reach.
THIN = 0.6
_RIM = 1.6


class Page:
    def __init__(self, page: pypdfium2.PdfPage, number: int) -> None:
        self._page = page
        self.number = number
        upright = chain(scaling(PT, -PT), rotation(page.get_rotation()))
        placed = transformed_box(_box(page.get_bbox()), upright)
        self.box = Box(0, 0, placed.width, placed.height)
        self._matrix = chain(upright, translation(-placed.x, -placed.y))
        self.dots = min(_DOTS, (_MOST_PIXELS / placed.width / placed.height) ** 0.5)

    @property
    def trim(self) -> Box | None:
        """The TrimBox, if the page has one."""
        stated = self._page.get_trimbox(fallback_ok=False)
        return transformed_box(_box(stated), self._matrix).overlap(self.box) if stated else None

    def room_round(self, box: Box) -> float:
        return min(box.x, box.y, self.box.right - box.right, self.box.bottom - box.bottom)

    def picture(self, box: Box) -> Image.Image:
        """The pixels start exactly at the box, so that equal cards give equal pictures."""
        width, height = (max(1, round(side * self.dots)) for side in box[2:])
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        matrix = raw.FS_MATRIX(self.dots * PT, 0, 0, self.dots * PT, -box.x * self.dots, -box.y * self.dots)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self._page, matrix, raw.FS_RECTF(0, 0, width, height), 0)
        picture: Image.Image = bitmap.to_pil().convert("RGB")
        return picture

    def look(self, card: Box) -> Image.Image | None:
        """A small picture to compare it by, or None for bare paper."""
        picture = self.picture(card.grown(-min(_RIM, min(card[2:]) / 4)))
        return picture.reduce(4) if _inked(picture).getbbox() else None

    def ink(self) -> Image.Image:
        """White where the page is inked."""
        return _inked(self.picture(self.box))

    def bleed_round(self, card: Box, room: float) -> float | None:
        """How far the card's ink runs on past its cut, within the room. None if its edges are bare."""
        room = round(min(room, self.room_round(card), BLEED), 3)
        if room < 0.5:
            return 0
        ink = _inked(self.picture(card.grown(room)))

        def share(beyond: float) -> float:
            at = round((room - beyond) * self.dots)
            right, bottom = ink.width - at, ink.height - at
            edges = [(at, at, right, at + 1), (at, at, at + 1, bottom)]
            edges += [(at, bottom - 1, right, bottom), (right - 1, at, right, bottom)]
            return float(sum(ImageStat.Stat(ink.crop(edge)).mean[0] for edge in edges)) / 4 / 255

        inside = share(-THIN)
        if inside < 0.03:
            return None
        reached = 0.0
        for reach in [*(step / 2 for step in range(2, 7) if step / 2 < room), room]:
            if share(reach - 0.15) < 0.85 * inside:
                break
            reached = reach
        return reached

    @cached_property
    def lines(self) -> list[Box]:
        """Each level or upright line that is drawn by itself, with no thickness."""
        lines = []
        for path in self._page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=6):
            matrix: Matrix = path.get_matrix().get()
            form = path.container
            while form is not None:
                matrix = chain(matrix, form.get_matrix().get())
                form = form.container
            for points in _strokes(path):
                # A rule may be a thin rectangle, and a corner mark an L.
                parts = [points] if len(points) > 3 else list(map(list, pairwise(points)))
                for x, y, width, height in (
                    transformed_box(enclosing(part), chain(matrix, self._matrix)) for part in parts
                ):
                    if width <= THIN and height > 1:
                        lines.append(Box(x + width / 2, y, 0, height))
                    elif height <= THIN and width > 1:
                        lines.append(Box(x, y + height / 2, width, 0))
        return lines


def _box(edges: tuple[float, float, float, float]) -> Box:
    return enclosing([edges[:2], edges[2:]])


def _inked(picture: Image.Image) -> Image.Image:
    red, green, blue = picture.split()
    return ImageChops.darker(ImageChops.darker(red, green), blue).point(lambda level: 255 * (level <= _PAPER))


def _strokes(path: pypdfium2.PdfObject) -> Iterator[list[tuple[float, float]]]:
    """The points of each part of the path that has no curve."""
    points: list[tuple[float, float]] = []
    x = ctypes.c_float()
    y = ctypes.c_float()
    is_straight = True
    for index in range(raw.FPDFPath_CountSegments(path)):
        segment = raw.FPDFPath_GetPathSegment(path, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO:
            if points and is_straight:
                yield points
            points = []
            is_straight = True
        is_straight &= kind != raw.FPDF_SEGMENT_BEZIERTO
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append((x.value, y.value))
    if points and is_straight:
        yield points
