"""A PDF's page as PDFium sees it: its boxes, thin lines and ink, in mm from the top left."""

import ctypes
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise

import pypdfium2
from PIL import Image, ImageChops, ImageStat
from pypdfium2 import raw

from pnp.core.units import BLEED, PT
from pnp.graphics.geometry import Box, Matrix, Pair, chain, enclosing, rotation, scaling, transformed_box, translation

# Pixels to the mm, and the most that one picture has.
_DOTS_PER_MM = 12
_MOST_PIXELS = 30_000_000
# A level above this is paper.
_DARKEST_PAPER = 243
# In mm: the widest line that may be a mark, and the edge of a card that marks and neighbours may reach.
THIN = 0.6
_RIM = 1.6
# In mm: bleed is measured in such steps, from the second on.
_BLEED_STEP = 0.5
# An edge with a smaller share of ink is bare.
_LEAST_INK = 0.03
# A bleed has at least this much of the ink that the card's edge has.
_LEAST_INK_IN_BLEED = 0.85


class PdfPage:
    def __init__(self, page: pypdfium2.PdfPage, number: int) -> None:
        self._page = page
        self.number = number
        upright = chain(scaling(PT, -PT), rotation(page.get_rotation()))
        placed = transformed_box(_box(page.get_bbox()), upright)
        self.box = Box(0, 0, placed.width, placed.height)
        self._matrix = chain(upright, translation(-placed.x, -placed.y))
        self.dots = min(_DOTS_PER_MM, (_MOST_PIXELS / placed.width / placed.height) ** 0.5)

    @property
    def trim(self) -> Box | None:
        """The TrimBox, if the page has one."""
        stated = self._page.get_trimbox(fallback_ok=False)
        return transformed_box(_box(stated), self._matrix).overlap(self.box) if stated else None

    def room_round(self, box: Box) -> float:
        """Returns the distance from a box to the nearest edge of the page."""
        return min(box.x, box.y, self.box.right - box.right, self.box.bottom - box.bottom)

    def picture(self, box: Box) -> Image.Image:
        """Renders a part of the page. The pixels start exactly at the box, so equal cards give equal pictures."""
        width, height = (max(1, round(side * self.dots)) for side in box.size)
        bitmap = pypdfium2.PdfBitmap.new_native(width, height, raw.FPDFBitmap_BGRx)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, width, height)
        matrix = raw.FS_MATRIX(self.dots * PT, 0, 0, self.dots * PT, -box.x * self.dots, -box.y * self.dots)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self._page, matrix, raw.FS_RECTF(0, 0, width, height), 0)
        picture: Image.Image = bitmap.to_pil().convert("RGB")
        return picture

    def look(self, card: Box) -> Image.Image | None:
        """Returns a small picture to compare a card by, or None for bare paper."""
        picture = self.picture(card.grown(-min(_RIM, card.size.shorter / 4)))
        return picture.reduce(4) if _inked(picture).getbbox() else None

    def ink(self) -> Image.Image:
        """Returns a mask that is white where the page is inked."""
        return _inked(self.picture(self.box))

    def bleed_round(self, card: Box, room: float) -> float | None:
        """Measures how far a card's ink runs on past its cut, within the room. None means that its edges are bare."""
        room = round(min(room, self.room_round(card), BLEED), 3)
        if room < _BLEED_STEP:
            return 0
        ink = _inked(self.picture(card.grown(room)))

        def ink_share(past_cut: float) -> float:
            return _ink_share_of_frame(ink, inset=round((room - past_cut) * self.dots))

        inside = ink_share(-THIN)
        if inside < _LEAST_INK:
            return None
        steps = [step * _BLEED_STEP for step in range(2, 7)]
        reaches = [reach for reach in steps if reach < room] + [room]
        reached = 0.0
        for reach in reaches:
            # The very end of a bleed may be blurred.
            if ink_share(reach - 0.15) < _LEAST_INK_IN_BLEED * inside:
                break
            reached = reach
        return reached

    @cached_property
    def lines(self) -> list[Box]:
        """Each level or upright line that is drawn by itself, as a box with no thickness."""
        lines = []
        for path in self._page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=6):
            matrix = chain(_matrix_on_page(path), self._matrix)
            for part in _straight_parts(path):
                box = transformed_box(part, matrix)
                if box.width <= THIN and box.height > 1:
                    lines.append(Box(box.center.x, box.y, 0, box.height))
                elif box.height <= THIN and box.width > 1:
                    lines.append(Box(box.x, box.center.y, box.width, 0))
        return lines


def _box(edges: tuple[float, float, float, float]) -> Box:
    left, bottom, right, top = edges
    return enclosing([(left, bottom), (right, top)])


def _ink_share_of_frame(ink: Image.Image, inset: int) -> float:
    """Returns how much is inked of a frame one pixel wide, which lies so many pixels inside the mask's edge."""
    left = top = inset
    right = ink.width - inset
    bottom = ink.height - inset
    edges = [
        (left, top, right, top + 1),
        (left, top, left + 1, bottom),
        (left, bottom - 1, right, bottom),
        (right - 1, top, right, bottom),
    ]
    levels = [ImageStat.Stat(ink.crop(edge)).mean[0] for edge in edges]
    return float(sum(levels)) / len(levels) / 255


def _matrix_on_page(path: pypdfium2.PdfObject) -> Matrix:
    """Returns a path's transform, with those of the forms that it lies in."""
    matrix: Matrix = path.get_matrix().get()
    form = path.container
    while form is not None:
        matrix = chain(matrix, form.get_matrix().get())
        form = form.container
    return matrix


def _straight_parts(path: pypdfium2.PdfObject) -> Iterator[Box]:
    """Yields the box of each part that may be a line. A rule may be a thin rectangle, and a corner mark an L."""
    for points in _strokes(path):
        if len(points) > 3:
            yield enclosing(points)
        else:
            yield from map(enclosing, pairwise(points))


def _inked(picture: Image.Image) -> Image.Image:
    red, green, blue = picture.split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    return darkest.point(lambda level: 255 if level <= _DARKEST_PAPER else 0)


def _strokes(path: pypdfium2.PdfObject) -> Iterator[list[Pair]]:
    """Yields the points of each part of the path that has no curve."""
    points: list[Pair] = []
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
        elif kind == raw.FPDF_SEGMENT_BEZIERTO:
            is_straight = False
        raw.FPDFPathSegment_GetPoint(segment, x, y)
        points.append((x.value, y.value))
    if points and is_straight:
        yield points
