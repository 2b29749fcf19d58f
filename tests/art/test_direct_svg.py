"""SVG that is read directly, without a check: it must look as resvg draws it, and come back whole from the cache."""

import io

import pytest
import resvg_py
from fontTools.svgLib.path.parser import parse_path as draw_path
from PIL import Image

from pnp.art.art import Surroundings
from pnp.art.checking import looks_like
from pnp.art.reading import read_art
from pnp.art.svg.direct.reading import read_directly
from pnp.art.svg.document import parsed
from pnp.art.svg.styles import inline_styles
from pnp.assets.rendering import render_art
from pnp.core.disk_cache import DiskCache
from pnp.graphics.color import BLACK, Color
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import Box, rectangle, scaling
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import Gradient, Group, Path, Stroke
from pnp.graphics.path_data import parse_path
from pnp.graphics.pen import OutlinePen
from pnp.source.folder import Folder
from tests.benchmarks.make_drawings import drawing

STOPS = '<stop stop-color="red"/><stop offset="80%" stop-color="blue" stop-opacity=".2"/>'
SQUARE = '<rect x="10" y="20" width="80" height="50" fill="url(#g)"/>'
HOLE = 'd="M10 10H90V90H10ZM30 30H60V70H30Z"'
CLIPPED = '<rect width="70" height="100" fill="green" clip-path="url(#c)" transform="translate(9)"/>'
COMMON = {
    "linear": f'<linearGradient id="g" x2="0" y2="1">{STOPS}</linearGradient>{SQUARE}',
    "radial with a focus": f'<radialGradient id="g" fx=".3" r="60%">{STOPS}</radialGradient>{SQUARE}',
    "focus on the rim": f'<radialGradient id="g" fx="-.1" r=".6">{STOPS}</radialGradient>{SQUARE}',
    "template": f'<linearGradient id="t" gradientUnits="userSpaceOnUse" x1="9" x2="70">{STOPS}</linearGradient>'
    f'<linearGradient id="g" href="#t" gradientTransform="skewX(30)"/>{SQUARE}',
    "gradient stroke": f'<linearGradient id="g">{STOPS}</linearGradient>'
    '<circle cx="50" cy="50" r="30" fill="gold" stroke="url(#g)" stroke-width="14"/>',
    "even-odd clip": f'<clipPath id="c"><path clip-rule="evenodd" {HOLE}/></clipPath>{CLIPPED}',
    "clip of opposite windings": '<clipPath id="c"><path d="M0 0H60V60H0Z"/><path d="M20 20V90H90V20Z"/></clipPath>'
    + CLIPPED,
    "clipped clip": '<defs><circle id="a" cx="40" cy="40" r="35"/><use id="b" href="#a" x="9"/></defs>'
    '<clipPath id="d"><rect y="30" width="99" height="60"/></clipPath>'
    f'<clipPath id="c" transform="scale(1 1.2)"><use href="#b" clip-path="url(#d)"/></clipPath>{CLIPPED}',
    "opacities": f'<g opacity=".6"><path {HOLE} fill="red" fill-opacity=".5" stroke="#00f8" stroke-width="12"/></g>',
    "use inherits": f'<defs><path id="p" {HOLE}/></defs><use href="#p" fill="teal" fill-rule="evenodd" y="5"/>',
    "css": f'<style>.a{{fill:rgb(0,99,0)}}</style><path class="a" {HOLE}/><path style="display:none" {HOLE}/>',
}
UNCOMMON = {
    "repeating": f'<linearGradient id="g" spreadMethod="repeat">{STOPS}</linearGradient>{SQUARE}',
    "behind a focus on the rim": f'<radialGradient id="g" fx=".2" r=".3">{STOPS}</radialGradient>{SQUARE}',
    "missing gradient": SQUARE,
    "stroke first": f'<path {HOLE} stroke="red" paint-order="stroke"/>',
    "hidden": f'<path {HOLE} visibility="hidden"/>',
    "blend": f'<path {HOLE} style="mix-blend-mode:multiply"/>',
    "use of itself": '<g id="a"><use href="#a"/></g>',
    "clip of itself": f'<clipPath id="c"><path {HOLE} clip-path="url(#c)"/></clipPath>{CLIPPED}',
    "empty clip": f'<clipPath id="c"/>{CLIPPED}',
    "too fine for three decimals": '<path d="M0 0H.0104V.0104Z" transform="scale(9000)"/>',
}


def file_of(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


def read(body):
    root = parsed(file_of(body).encode(), "a.svg")
    inline_styles(root)
    return read_directly(root)


@pytest.mark.parametrize("name", COMMON)
def test_common_svg_is_read_directly_and_looks_as_resvg_draws_it(name):
    png = resvg_py.svg_to_bytes(svg_string=file_of(COMMON[name]), width=360, height=360)
    reference = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
    assert looks_like(Group((read(COMMON[name]).node,), scaling(10, 10)), reference, render_art)
    assert not looks_like(Group(()), reference, render_art)


@pytest.mark.parametrize("name", UNCOMMON)
def test_anything_else_is_left_to_the_full_reader(name):
    assert read(UNCOMMON[name]) is None


@pytest.mark.parametrize(
    "data",
    [
        "m1 2 3 4-5.5.5h2v-1e1z",
        "M0 0c1 2 3 4 5 6s1 1 2 0S9 9 8 1Q1 1 2 5t3 3T1 1L2 2s1 1 3 0",
        "M9 9a5 3 30 0 1 4 2a5 3 30 1 0 4 2A1 1 0 1 1 40 40a9 9 0 003-3",
    ],
)
def test_path_data_is_read_as_fonttools_reads_it(data):
    pen = OutlinePen()
    draw_path(data, pen)
    assert list(parse_path(data)) == [(verb, pytest.approx(numbers, abs=1e-6)) for verb, numbers in pen.segments]


@pytest.mark.parametrize("source", [drawing(7), file_of(UNCOMMON["repeating"])])
def test_a_drawing_comes_back_from_the_cache_unread(source, tmp_path, monkeypatch):
    (tmp_path / "a.svg").write_text(source)
    surroundings = Surroundings(render=render_art, cache=DiskCache(tmp_path / "cache", 10**8))
    first = read_art(Folder(tmp_path), "a.svg", surroundings)
    monkeypatch.setattr("pnp.art.svg.document.parsed", pytest.fail)
    second = read_art(Folder(tmp_path), "a.svg", surroundings)
    assert second.size == first.size
    assert second.node.key == first.node.key
    assert second.node.shared


def test_a_drawing_that_links_to_a_file_is_read_again(tmp_path):
    (tmp_path / "a.svg").write_text(file_of('<image href="b.svg" width="100" height="100"/>'))
    surroundings = Surroundings(render=render_art, cache=DiskCache(tmp_path / "cache", 10**8))
    for name, rgb in (("red", (255, 0, 0)), ("blue", (0, 0, 255))):
        (tmp_path / "b.svg").write_text(file_of(f'<path {HOLE} fill="{name}"/>'))
        art = read_art(Folder(tmp_path), "a.svg", surroundings)
        assert [path.fill.rgb for path, _ in leaves(art.node)] == [rgb]


def look_of(x=0.0, offset=1.0, width=0.5):
    gradient = Gradient((0, 0, 9, 0), ((0.0, BLACK), (offset, Color((1, 2, 3)))))
    path = Path(rectangle(Box(x, 0, 5, 5)), gradient, Stroke(BLACK, width))
    return Drawing(63, 88, Group((path,), scaling(2, 2), opacity=0.5)).look


def test_a_look_is_what_this_version_states():
    """If this must change, raise LOOK_VERSION."""
    assert look_of() == "29899e28f2cc"


def test_a_look_ignores_how_a_number_is_held_but_not_its_value():
    assert look_of(x=-1e-12, offset=1) == look_of()
    assert len({look_of(), look_of(x=0.001), look_of(offset=0.99), look_of(width=0.51)}) == 4
