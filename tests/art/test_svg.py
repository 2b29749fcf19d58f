import base64
import gzip
import io
import subprocess

import pikepdf
import pytest
import resvg_py
from PIL import Image, ImageChops, ImageFilter

import pnp
from pnp.pipeline.press_choice import separator_for
from pnp.source.font_files import catalogue, read_packaged_font
from tests.support import (
    Built,
    color_at,
    deck,
    found,
    ink_box,
    inks_at,
    only_finding,
    picture_bytes,
    pictures_in,
    plates,
    program,
    svg,
    write,
)

FACE = '- {background: "#ffe0a0"}\n- {image: a.svg, box: [10, 10, 40, 40]}'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
SQUARE = '<rect x="1" y="1" width="8" height="8" fill="url(#g)"/>'
BLUR = '<filter id="f"><feGaussianBlur stdDeviation=".3"/></filter>'
DOT = base64.b64encode(picture_bytes(Image.new("RGBA", (600, 600), (0, 128, 0, 128)))).decode()
VECTORS = {
    "css": '<style>.a{fill:#0a0;stroke:#00f;stroke-width:.6}</style><circle class="a" cx="5" cy="5" r="3"/>',
    "linear": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue"/></linearGradient>'
    '<rect x="1" y="2" width="8" height="5" fill="url(#g)"/>',
    "radial": '<radialGradient id="g"><stop stop-color="#000"/><stop offset=".6" stop-color="#ff0"/></radialGradient>'
    '<ellipse cx="5" cy="4" rx="4" ry="3" fill="url(#g)"/>',
    "clip": '<clipPath id="c"><circle cx="3" cy="3" r="3"/></clipPath><rect width="5" height="9" clip-path="url(#c)"/>',
    "holes": '<path fill-rule="evenodd" d="M1 1H9V9H1ZM3 3H6V7H3Z"/>',
    "wound": '<path d="M1 1H9V9H1ZM3 3H6V7H3Z"/>',
    "open": '<path d="M1 1L9 1L9 9" fill="#0a0" stroke="#000"/><polyline points="1,3 1,9 7,9" fill="#00f" stroke="#000"/>',
    "use": '<defs><rect id="r" width="2" height="3"/></defs><use href="#r" x="1"/><use href="#r" transform="rotate(30) translate(6)"/>',
    "strokes": '<line x1="1" y1="2" x2="9" y2="2" stroke="#000" stroke-dasharray="2 1"/>'
    '<path d="M2 8A3 3 0 0 1 8 8" fill="none" stroke="#000" stroke-linecap="round" stroke-width="2"/>',
    "opacity": '<rect width="9" height="4" opacity=".3"/><rect y="5" width="9" height="4" fill-opacity=".3" stroke="#000"/>',
    "dashed ring": '<circle cx="5" cy="5" r="3" fill="none" stroke="#000" stroke-dasharray="2.5" stroke-dashoffset="1"/>',
    "styled ring": '<circle cx="5" cy="5" r="3" style="fill:none;stroke:#000;stroke-dasharray:2.5;stroke-dashoffset:1"/>',
    "spill": '<circle cx="10" cy="10" r="8"/>',
    "moved gradient": f'<linearGradient id="g">{STOPS}</linearGradient><rect width="6" height="4" fill="url(#g)" transform="translate(4) rotate(40)"/>',
    "focus": f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="5" cy="5" r="4" fx="3">{STOPS}</radialGradient>{SQUARE}',
    "gradient stroke": f'<linearGradient id="g">{STOPS}</linearGradient><circle cx="5" cy="5" r="3" fill="none" stroke="url(#g)" stroke-width="2" stroke-dasharray="3 1"/>',
    "stroked gradient": f'<linearGradient id="g">{STOPS}</linearGradient><g stroke="#000">{SQUARE}</g>',
    "fade": f'<style>.a{{stop-opacity:.2}}</style><linearGradient id="g"><stop class="a"/><stop offset="1" stop-color="rgba(0,0,255,.7)"/></linearGradient>{SQUARE}',
    "hard stop": f'<linearGradient id="g" x1=".3"><stop/>{STOPS}</linearGradient>{SQUARE}',
    "repeat": f'<linearGradient id="g" x2=".4" spreadMethod="repeat">{STOPS}</linearGradient>{SQUARE}',
    "reflect": f'<radialGradient id="g" r=".2" spreadMethod="reflect">{STOPS}</radialGradient>{SQUARE}',
    "faint group": '<g opacity=".5"><circle cx="4" cy="5" r="3"/><circle cx="6" cy="5" r="3"/></g>',
    "clip with a hole": '<clipPath id="c"><path clip-rule="evenodd" d="M1 1H9V9H1ZM3 3H6V7H3Z"/></clipPath><rect width="9" height="9" clip-path="url(#c)"/>',
    "multiply": '<rect width="6" height="6" fill="#0cf"/><rect x="3" y="3" width="6" height="6" fill="#f6c" style="mix-blend-mode:multiply"/>',
    "mask": f'<linearGradient id="g">{STOPS}</linearGradient><mask id="m">{SQUARE}<circle cx="5" cy="5" r="2" fill="#fff"/></mask><rect width="9" height="9" mask="url(#m)"/>',
    "pattern": f'<pattern id="g" width="2" height="2" patternUnits="userSpaceOnUse" patternTransform="rotate(30)"><circle cx="1" cy="1" r=".7"/></pattern>{SQUARE}',
    "arrow": '<marker id="m" orient="auto" refY="1.5"><path d="M0 0L3 1.5L0 3Z" fill="red"/></marker><path d="M1 1L6 6" stroke="#000" marker-end="url(#m)"/>',
    "sharp corner": '<path d="M3 9L4 4L5 9" fill="none" stroke="#000" stroke-miterlimit="10" transform="scale(1.5 1)"/>',
    "dot": '<path d="M5 5L5 5" stroke="#000" stroke-width="4" stroke-linecap="round"/>',
    "styled dots": '<g style="stroke:#000;stroke-width:3;stroke-linecap:round"><path d="M3 3z"/><line x1="7" y1="7" x2="7" y2="7"/></g>',
    "text": '<text x="1" y="7" font-family="PT Sans" font-weight="bold" font-size="6">Hi<tspan fill="red">я</tspan></text>',
}
PIXELS = {
    "blur": f'{BLUR}<g transform="rotate(20)" opacity=".8"><rect x="3" y="1" width="4" height="4" filter="url(#f)"/></g><circle cx="6" cy="6" r="2" fill="red"/>',
    "shadow": '<style>rect{filter:drop-shadow(1px 1px .3px blue)}</style><rect x="2" y="2" width="5" height="5" fill="#0a0"/>',
    "used blur": f'{BLUR}<defs><circle id="c" cx="3" cy="3" r="2" filter="url(#f)"/></defs><use href="#c"/><use href="#c" x="4" y="4"/>',
    "picture": f'<image x="2" y="1" width="6" height="6" href="data:image/png;base64,{DOT}"/>',
}


def by_resvg(art, tmp_path):
    font = write(tmp_path, {"bold.ttf": read_packaged_font(catalogue()[0]["sans"]["bold"])}) / "bold.ttf"
    png = resvg_py.svg_to_bytes(svg_string=art, width=400, skip_system_fonts=True, font_files=[str(font)])
    ground = Image.new("RGBA", (400, 400), "#ffe0a0")
    return Image.alpha_composite(ground, Image.open(io.BytesIO(bytes(png)))).convert("RGB")


def wrong_share(first, second, level=24):
    """Of the pixels that differ, edges aside."""
    red, green, blue = ImageChops.difference(first, second).split()
    wrong = ImageChops.lighter(ImageChops.lighter(red, green), blue).point(lambda own: 255 * (own >= level))
    # Only a pixel whose neighbours are all wrong stays white.
    levels = wrong.filter(ImageFilter.BoxBlur(2)).histogram()
    return levels[255] / sum(levels)


@pytest.mark.parametrize("name", VECTORS | PIXELS)
def test_it_prints_as_resvg_draws_it(tmp_path, name):
    art = svg((VECTORS | PIXELS)[name])
    game, reference = deck(tmp_path, face=FACE, files={"a.svg": art}), by_resvg(art, tmp_path)
    home, drawn = Built(game), Built(game, target="svg")
    for built in (home, drawn):
        assert wrong_share(built.picture(dots=10).crop((100, 100, 500, 500)), reference) < 0.001
    assert (pictures_in(home.file("cards.pdf")) == 0) == (name in VECTORS) and found(game) == []


@pytest.mark.parametrize("name", ["fade", "faint group", "multiply", "mask", "pattern", "moved gradient", *PIXELS])
def test_the_press_file_passes_preflight_and_shows_the_same(tmp_path, name):
    art = svg((VECTORS | PIXELS)[name])
    file = Built(deck(tmp_path, face=FACE, files={"a.svg": art}), target="press").file("cards.pdf")
    assert pnp.preflight(file) == ()
    press = separator_for(pnp.Options())
    flags = ["-q", "-sDEVICE=tiff32nc", "-r254", "-dUseFastColor", "-o", tmp_path / "p.tif", file]
    subprocess.run([program("gs"), *flags], check=True)
    with Image.open(tmp_path / "p.tif") as inks:
        printed = press.profile.shown(inks).crop((130, 130, 530, 530))
    wanted = press.profile.shown(press.separated(by_resvg(art, tmp_path).convert("RGB")))
    assert wrong_share(printed, wanted, 40) < 0.002


def test_only_the_blurred_part_becomes_pixels_at_press_resolution_and_takes_the_colours(tmp_path):
    art = svg(
        f'{BLUR}<rect width="10" height="3" fill="red"/><circle cx="3" cy="7" r="1.5" fill="currentColor" filter="url(#f)"/><circle cx="7" cy="7" r="1.5" style="fill:red;filter:url(#f)"/>'
    )
    face = '- {image: a.svg, box: [10, 10, 40, 40], color: "#0000ff", recolor: {"#ff0000": moss}}'
    game = deck(
        tmp_path, face=face, files={"a.svg": art}, more='colors: {moss: {rgb: "#008000", cmyk: [70, 10, 90, 20]}}'
    )
    home = Built(game)
    assert [color_at(home.picture(), *at) for at in ((30, 15), (22, 38), (38, 38))] == [
        (0, 128, 0),
        (0, 0, 255),
        (0, 128, 0),
    ]
    with pikepdf.open(home.file("cards.pdf")) as pdf:
        (size,) = {
            (one.Width, one.Height) for one in pdf.objects if isinstance(one, pikepdf.Stream) and "/Width" in one
        }
    assert 28 / 25.4 * 600 < size[0] < 40 / 25.4 * 720 and size[1] < 0.6 * size[0]
    assert inks_at(plates(Built(game, target="press").file("cards.pdf")), 33, 18) == pytest.approx(
        (70, 10, 90, 20), abs=1
    )


def test_an_icons_colour_leaves_its_mask_alone(tmp_path):
    art = svg(
        '<mask id="m"><rect width="10" height="10" fill="#fff"/><circle cx="5" cy="5" r="2"/></mask><rect width="10" height="10" mask="url(#m)"/>'
    )
    picture = Built(
        deck(tmp_path, face='- {icon: a, box: [10, 10, 40, 40], color: "#ffff00"}', files={"icons/a.svg": art})
    ).picture()
    assert (color_at(picture, 12, 12), color_at(picture, 30, 30)) == ((255, 255, 0), (255, 255, 255))


@pytest.mark.parametrize(
    "art",
    [
        svg('<rect width="10" height="10" fill="#f00" style="fill:#f00;fill:color(display-p3 1 0 0)"/>'),
        svg('<style>svg{--ink:red} g>rect{fill:var(--ink)}</style><g><rect width="10" height="10"/></g>'),
        svg('<rect width="10" height="10" style="fill:#f00 icc-color(a, 0, 1, 1, 0)"/>'),
        svg('<switch><foreignObject>x</foreignObject><rect width="10" height="10" fill="red"/></switch>'),
        svg('<image width="10" height="10" href="in/b.svg"/>'),
        '<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="red"/></svg>',
        '<svg xmlns="http://www.w3.org/2000/svg"><rect width="30" height="30" fill="red"/></svg>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" inkscape:version="0.48" width="10mm" height="10mm"><rect width="100%" height="100%" fill="red"/></svg>',
        gzip.compress(svg('<rect width="10" height="10" fill="red"/>').encode(), mtime=0),
    ],
)
def test_files_as_editors_save_them(tmp_path, art):
    files = {"a.svg": art, "in/b.svg": svg('<rect width="10" height="10" fill="red"/>')}
    game = deck(tmp_path, face="- {image: a.svg, box: [10, 10, 40, 40]}", files=files)
    picture = Built(game).picture()
    assert ink_box(picture) == pytest.approx([10, 10, 50, 50], abs=0.3) and color_at(picture, 30, 30) == (255, 0, 0)
    assert found(game) == []


SHEET = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" style="display:none">
<rect width="100" height="100" fill="blue"/>
<symbol id="boxed" viewBox="0 0 4 4"><rect width="2" height="4" fill="red"/></symbol>
<defs><rect id="defined" x="7" y="7" width="8" height="4" fill="red"/></defs>
<g transform="translate(300) scale(1 2)" fill="red"><rect id="off-page" width="4" height="4"/><rect width="9" height="9" fill="blue"/></g>
<g id="nothing"/></svg>"""


@pytest.mark.parametrize(
    ("name", "ink"), [("boxed", [10, 10, 30, 50]), ("defined", [10, 20, 50, 40]), ("off-page", [20, 10, 40, 50])]
)
def test_a_sprite_is_drawn_alone_and_cropped(tmp_path, name, ink):
    picture = Built(
        deck(tmp_path, face=f'- {{image: "a.svg#{name}", box: [10, 10, 40, 40]}}', files={"a.svg": SHEET})
    ).picture()
    assert ink_box(picture) == pytest.approx(ink, abs=0.3) and color_at(picture, 25, 30) == (255, 0, 0)


@pytest.mark.parametrize(("name", "words"), [("boxd", "Did you mean 'boxed'"), ("nothing", "draws nothing")])
def test_a_wrong_sprite_is_told(tmp_path, name, words):
    finding = only_finding(deck(tmp_path, face=f'- image: "a.svg#{name}"', files={"a.svg": SHEET}))
    assert (finding.code, finding.line) == ("bad-picture", 2) and words in finding.message + finding.hint


def test_text_takes_the_games_font(tmp_path):
    files = {
        "a.svg": svg('<text y="8" style="font: 8px Plate">iii</text>', "0 0 20 10"),
        "f.ttf": read_packaged_font(catalogue()[0]["mono"]["regular"]),
    }
    game = deck(tmp_path, face="- {image: a.svg, box: [10, 10, 40, 20]}", files=files, more="fonts: {plate: f.ttf}")
    assert found(game) == [] and 36 < ink_box(Built(game).picture())[2] < 39


@pytest.mark.parametrize(("side", "findings"), [(40, []), (1, [("fine-pattern", "layouts/face.yaml", 2)])])
def test_a_pattern_too_fine_to_print_is_told(tmp_path, side, findings):
    files = {"a.svg": svg(VECTORS["pattern"])}
    assert found(deck(tmp_path, face=f"- {{image: a.svg, box: [9, 9, {side}, {side}]}}", files=files)) == findings
