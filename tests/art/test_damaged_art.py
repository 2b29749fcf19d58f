"""Damaged copies of our own samples give art or a finding, never a traceback."""

import io
import re
from contextlib import suppress
from functools import cache

import pikepdf
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from pnp.art.art import Surroundings
from pnp.art.reading import read_art
from pnp.art.trimming import trimmed
from pnp.assets.rendering import render_art
from pnp.core.findings import Problem
from pnp.graphics.changing import fitted
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box
from pnp.output.pdf import pdf_file
from pnp.output.svg import SvgWriter
from tests.art.test_leaks import camera_data, embedding, layers, pdf_art, telling_jpeg
from tests.art.test_photographs import noise
from tests.support import picture_bytes, svg

seeded = settings(max_examples=30)
ODD_WORDS = [
    "",
    "0",
    "-1",
    "1e9",
    "1e-9",
    "1e999",
    "99999999999999999999",
    "nan",
    "%",
    "(",
    "[",
    "/X",
    "none",
    "url(#a)",
]
# Each is a place, and what to put there: an odd word, or the word from another place.
word_changes = st.lists(
    st.tuples(st.integers(0, 999), st.sampled_from(ODD_WORDS) | st.integers(0, 999)), min_size=1, max_size=3
)
byte_changes = st.lists(
    st.tuples(st.integers(0, 999), st.binary(max_size=4), st.integers(0, 6)), min_size=1, max_size=3
)

PLAIN_SVG = svg(
    '<clipPath id="a"><circle cx="5" cy="5" r="4"/></clipPath><g clip-path="url(#a)" transform="rotate(9 5 5)">'
    '<path d="M1 1L9 2A3 3 0 0 1 5 9Q1 9 1 5z" fill="#c31" stroke="red" stroke-width="2" stroke-dasharray="1 2"/>'
    '<rect x="2" y="2" width="4" height="4" rx="1"/><polygon points="1 1 2 2 1 3"/></g>'
)
RICH_SVG = svg(
    "<style>.b { fill: oklch(0.6 0.2 30); stroke: color-mix(in srgb, red 20%, blue) }</style>"
    '<linearGradient id="g" spreadMethod="repeat" x2="0.5"><stop offset="0" stop-color="red"/><stop offset="1"/></linearGradient>'
    '<filter id="f"><feOffset dx="1" width="2" height="2"/><feTile/></filter>'
    '<clipPath id="a"><circle cx="5" cy="5" r="3"/></clipPath><rect width="9" height="4" fill="url(#g)"/>'
    '<circle id="c" class="b" cx="3" cy="6" r="2" filter="url(#f)" transform="scale(1)"/><use href="#c" x="4" opacity="0.5"/>'
    + embedding(picture_bytes(Image.new("RGB", (4, 4), "blue")), "png", 'clip-path="url(#a)"')
)
SVG_VALUES = r'(?<=[" (,ML])(-?[\d.]+%?|#\w+|red|repeat)(?=[" ),zLAQ])'
PDF_CONTENT = (
    "q 1 0 0 rg 10 10 80 80 re f 2 w [ 3 1 ] 0 d 1 J 0 0 m 50 90 70 20 90 190 c S Q"
    " /OC /both BDC BT /F 12 Tf 10 50 Td [ (a) -90 (b) ] TJ ET EMC BT /F 20 Tf 0 Tr 9 150 Td (Imp) Tj ET"
    " q 0 0 m 90 0 l 40 90 l h W* n 99 0 0 99 0 0 cm /P Do Q"
)


class OneFile:
    label = ""

    def __init__(self, data):
        self.data = data

    def has(self, name):
        return True

    def read_bytes(self, name):
        return self.data


def read_and_write(name, data):
    """The art goes as far as a PDF and an SVG, since pictures are decoded only then."""
    with suppress(Problem):
        art = read_art(OneFile(data), name, Surroundings(render=render_art))
        drawing = Drawing(50, 50, fitted(trimmed(art.node), art.width, art.height, Box(0, 0, 50, 50)))
        with pikepdf.open(io.BytesIO(pdf_file([drawing], "", "en"))) as pdf:
            assert not re.search(rb"\b(nan|inf)\b", pdf.pages[0].Contents.read_bytes())
        assert SvgWriter().file(drawing, "")
        return art


def with_words_changed(text, pattern, changes):
    for place, word in changes:
        words = list(re.finditer(pattern, text))
        old = words[place % len(words)]
        text = (
            text[: old.start()] + (word if isinstance(word, str) else words[word % len(words)][0]) + text[old.end() :]
        )
    return text


def with_bytes_changed(data, changes):
    for place, new, length in changes:
        at = place % len(data)
        data = data[:at] + new + data[at + length :]
    return data


@cache
def sample_pdf(content=PDF_CONTENT):
    return pdf_art(content, picture_bytes(Image.new("RGB", (8, 8), "blue"), "JPEG"), layers)


PICTURES = {
    "a.jpg": telling_jpeg(1),
    "b.jpg": picture_bytes(noise("RGB", (16, 16)), "JPEG", progressive=True, **camera_data()),
    "a.png": picture_bytes(noise("RGB", (8, 8)), **camera_data()),
    "a.webp": picture_bytes(noise("RGBA", (8, 8)), "WEBP", **camera_data()),
    "a.avif": picture_bytes(noise("RGB", (8, 8)), "AVIF", **camera_data()),
    "a.tiff": picture_bytes(noise("RGB", (8, 8)), "TIFF"),
}


def test_the_samples_are_whole():
    samples = {"a.svg": PLAIN_SVG.encode(), "b.svg": RICH_SVG.encode(), "a.pdf": sample_pdf(), **PICTURES}
    assert all(read_and_write(name, data) for name, data in samples.items())


@seeded
@given(word_changes)
def test_a_plain_svg_with_wrong_values(changes):
    read_and_write("a.svg", with_words_changed(PLAIN_SVG, SVG_VALUES, changes).encode())


@settings(max_examples=12)
@given(word_changes)
def test_a_rich_svg_with_wrong_values(changes):
    read_and_write("a.svg", with_words_changed(RICH_SVG, SVG_VALUES, changes).encode())


@seeded
@given(word_changes)
def test_a_pdf_with_wrong_steps(changes):
    read_and_write("a.pdf", sample_pdf(with_words_changed(PDF_CONTENT, r"\S+", changes)))


@seeded
@given(word_changes)
def test_a_pdf_with_wrong_objects(changes):
    text = with_words_changed(sample_pdf().decode("latin-1"), r"(?<= )(/\w+|\d+ 0 R|\d+)(?= )", changes)
    read_and_write("a.pdf", text.encode("latin-1"))


@pytest.mark.parametrize("name", PICTURES)
@pytest.mark.filterwarnings("ignore")
@seeded
@given(byte_changes)
def test_a_picture_with_wrong_bytes(name, changes):
    art = read_and_write(name, with_bytes_changed(PICTURES[name], changes))
    if art and (original := (bitmap := art.node.children[0].bitmap).original):
        bare = Image.open(io.BytesIO(original.read()))
        bare.load()
        assert bare.size == original.stored_size(bitmap.width, bitmap.height)
