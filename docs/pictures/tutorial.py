"""Follows the tutorial, and saves its pictures: `python -m docs.pictures.tutorial`."""

import tempfile
from contextlib import chdir
from pathlib import Path

from PIL import Image

from docs.pictures.tutorial_drawing import DRAWINGS
from docs.pictures.tutorial_steps import follow, read


def save(picture: Image.Image, name: str) -> None:
    palette = picture.convert("RGB").quantize(256, kmeans=3, dither=Image.Dither.NONE)
    palette.save(Path(__file__).parent / f"{name}.png", optimize=True)


def draw(text: str) -> None:
    for name in follow(text):
        if name in DRAWINGS:
            save(DRAWINGS[name](), name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        draw(read("tutorial.md"))
