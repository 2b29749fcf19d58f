"""Draws the README's picture of the games' covers: `python -m docs.pictures.covers`."""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

import pnp
from docs.pictures.example_drawing import TABLE
from pnp.core.shipped import shipped_games

COVER_SIZE = (250, 354)
ACROSS = 5
GAP = 14


def cover(game: str, language: str) -> Image.Image:
    with tempfile.TemporaryDirectory() as out:
        (output,) = pnp.build(game, out, pnp.Options(targets=["home"], languages=[language])).outputs
        with pypdfium2.PdfDocument(output.folder / f"{game}-{language}-rules.pdf") as book:
            return book[0].render(scale=1.5).to_pil().resize(COVER_SIZE, Image.Resampling.LANCZOS)


width, height = (length + GAP for length in COVER_SIZE)
table = Image.new("RGB", (ACROSS * width + GAP, 2 * height + GAP), TABLE)
for number, game in enumerate(shipped_games()):
    row, column = divmod(number, ACROSS)
    table.paste(cover(game, "ru" if number % 3 == 2 else "en"), (GAP + column * width, GAP + row * height))
table.quantize(256, dither=Image.Dither.NONE).save(Path(__file__).with_name("covers.png"), optimize=True)
