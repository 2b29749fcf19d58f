"""The pictures of the guide that are no screenshots, each drawn from its game's files."""

import csv
import json
from collections.abc import Callable
from pathlib import Path
from string import ascii_uppercase

import fontpkg
import pypdfium2
from PIL import Image, ImageDraw, ImageFont

from docs.pictures.example_drawing import GAP, TABLE
from docs.pictures.guide_journey import MATERIALS

HOME = Path("build/monsters/en/home")
CUT_LINE, RULING, MARGIN = "#ff2d87", "#c9ccd1", "#f1f3f4"
# Pixels to the mm.
CARD_DOTS, SHEET_DOTS, CLOSE_DOTS = 3.4, 2.2, 12


def spreadsheet(game: Path) -> Image.Image:
    header, *rows = csv.reader((MATERIALS / "monsters.csv").read_text("utf-8").splitlines())
    cells = [["", *ascii_uppercase[: len(header)]], *([str(n), *row] for n, row in enumerate([header, *rows], 1))]
    font, height, padding = _font(19), 34, 14
    widths = [round(max(map(font.getlength, column))) + 2 * padding for column in zip(*cells, strict=True)]
    picture = Image.new("RGB", (sum(widths) + 1, height * len(cells) + 1))
    pen = ImageDraw.Draw(picture)
    for row, texts in enumerate(cells):
        for column, text in enumerate(texts):
            left, top, is_margin = sum(widths[:column]), row * height, 0 in (row, column)
            pen.rectangle((left, top, left + widths[column], top + height), MARGIN if is_margin else "white", RULING)
            x, anchor = (widths[column] / 2, "mm") if is_margin else (padding, "lm")
            pen.text((left + x, top + height / 2), text, "#5f6368" if is_margin else "black", font, anchor)
    return picture


def cuts(game: Path) -> Image.Image:
    boxes = [row["box"] for row in _pieces(game / HOME)]
    downs = sorted({round(x + side, 2) for x, _, width, _ in boxes for side in (0, width)})
    acrosses = sorted({round(y + side, 2) for _, y, _, height in boxes for side in (0, height)})
    views = [_page(game / HOME / "monsters-en-cards.pdf", 1, dots) for dots in (SHEET_DOTS, CLOSE_DOTS)]
    for view, dots in zip(views, (SHEET_DOTS, CLOSE_DOTS), strict=True):
        # The lines stop short of the printed marks, to leave them in sight.
        for x in downs:
            _dash(view, [(x * dots, y * dots) for y in _steps(acrosses)])
        for y in acrosses:
            _dash(view, [(x * dots, y * dots) for x in _steps(downs)])
    corner = views[1].crop((0, 0, *views[0].size))
    pen, x, y = ImageDraw.Draw(corner), downs[0] * CLOSE_DOTS, acrosses[0] * CLOSE_DOTS
    pen.text((x + 10, y - 65), "mark", "black", _font(22), "lm")
    pen.text((x + 190, y - 19), "bleed", "white", _font(22), "lm")
    pen.text((x + 190, y + 19), "card", "white", _font(22), "lm")
    return _side_by_side([views[0], corner])


def cut_cards(game: Path) -> Image.Image:
    """Fanned, and drawn at twice the size for smooth edges."""
    dots = 2 * CARD_DOTS
    faces, backs = (_page(game / HOME / "monsters-en-cards.pdf", page, dots) for page in (1, 2))
    back = _cut_out(backs, _pieces(game / HOME, "back")[0], dots)
    cards = [_cut_out(faces, row, dots) for row in _pieces(game / HOME)[1:]]
    table = Image.new("RGB", (2100, 860), TABLE)
    for place, card in enumerate([back, *cards]):
        offset = place - len(cards) / 2
        turned = card.convert("RGBA").rotate(-4.5 * offset, Image.Resampling.BICUBIC, expand=True)
        x, y = round(1050 + 176 * offset - turned.width / 2), round(365 + 7 * offset**2 - turned.height / 2)
        table.paste("#b9b09a", (x - 4, y + 4), turned)
        table.paste(turned, (x, y), turned)
    return table.reduce(2)


def _font(size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(fontpkg.path("PT Sans"), size)


def _pieces(folder: Path, side: str = "face") -> list[dict]:
    return [row for row in json.loads((folder / "manifest.json").read_bytes())["pieces"] if row["side"] == side]


def _page(file: Path, number: int, dots: float) -> Image.Image:
    with pypdfium2.PdfDocument(file) as document:
        return document[number - 1].render(scale=dots * 25.4 / 72).to_pil().convert("RGB")


def _cut_out(page: Image.Image, row: dict, dots: float) -> Image.Image:
    x, y, width, height = (round(length * dots) for length in row["box"])
    return page.crop((x, y, x + width, y + height))


def _steps(edges: list[float]) -> range:
    return range(round(edges[0]) - 2, round(edges[-1]) + 4, 2)


def _dash(picture: Image.Image, points: list[tuple[float, float]]) -> None:
    for start, end in zip(points[::2], points[1::2], strict=False):
        ImageDraw.Draw(picture).line([start, end], CUT_LINE, 2)


def _side_by_side(pictures: list[Image.Image]) -> Image.Image:
    size = sum(one.width + GAP for one in pictures) + GAP, max(one.height for one in pictures) + 2 * GAP
    table, left = Image.new("RGB", size, TABLE), GAP
    for one in pictures:
        table.paste(one, (left, GAP))
        left += one.width + GAP
    return table


DRAWINGS: dict[str, Callable[[Path], Image.Image]] = {
    "spreadsheet": spreadsheet,
    "cuts": cuts,
    "cut": cut_cards,
}
