import io

import pikepdf
import pytest
import resvg_py
from PIL import Image

from pnp.drawing import Drawing
from pnp.output.raster import rasterised
from pnp.shipped import shipped_games
from pnp.source.art import read_art
from pnp.source.folder import Folder
from tests.support import Built, color_at, deck, found, picture_bytes, render, svg, unlike, write

RED, BLUE = (255, 0, 0), (0, 0, 255)
OVER_RED = '- {background: "#ff0000"}\n- {image: %s, box: [10, 10, 40, 40]}'
DRAWINGS = {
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
}


@pytest.mark.parametrize("target", ["home", "svg"])
@pytest.mark.parametrize("name", DRAWINGS)
def test_svg_art_looks_as_another_renderer_draws_it(tmp_path, name, target):
    art = svg(DRAWINGS[name])
    built = Built(deck(tmp_path, face="- {image: a.svg, box: [10, 10, 40, 40]}", files={"a.svg": art}), target=target)
    framed = f'<svg xmlns="http://www.w3.org/2000/svg" width="50mm" height="50mm" viewBox="-5 -5 50 50">{art}</svg>'
    write(
        tmp_path, {"reference.svg": framed.replace('viewBox="0 0 10 10"', 'viewBox="0 0 10 10" width="40" height="40"')}
    )
    assert unlike(built.picture().crop((20, 20, 220, 220)), render(tmp_path / "reference.svg")) < 0.002


def pictures_in(path):
    with pikepdf.open(path) as pdf:
        return sum(isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Image" for one in pdf.objects)


def test_svg_art_stays_vectors(lighthouse):
    assert pictures_in(Built(lighthouse).file("cards.pdf")) == 0


@pytest.mark.parametrize(
    ("art", "finding"),
    [
        (svg("\n<text>Hi</text>"), ("unsupported-svg", "a.svg", 2)),
        (svg('<filter id="f"/><rect width="5" height="5" filter="url(#f)"/>'), ("unsupported-svg", "a.svg", 1)),
        (svg('<image href="../../x.png"/>'), ("outside-folder", "a.svg", 1)),
        ("<svg>\n<g></svg>", ("bad-picture", "a.svg", 2)),
        ("<svg/>", ("bad-picture", "a.svg", 1)),
    ],
)
def test_what_svg_art_would_lose_is_told(tmp_path, art, finding):
    assert found(deck(tmp_path, face="- {image: a.svg, box: [10, 10, 40, 40]}", files={"a.svg": art})) == [finding]


@pytest.mark.parametrize("target", ["home", "svg"])
def test_clear_corners_show_what_is_beneath(tmp_path, target):
    disc = Image.new("RGBA", (40, 40))
    disc.paste((*BLUE, 255), (10, 10, 30, 30))
    picture = Built(
        deck(tmp_path, face=OVER_RED % "a.png", files={"a.png": picture_bytes(disc, dpi=(0, 0))}), target=target
    ).picture()
    assert (color_at(picture, 12, 12), color_at(picture, 30, 30)) == (RED, BLUE)


@pytest.mark.parametrize("target", ["home", "svg"])
@pytest.mark.parametrize(("orientation", "black", "white"), [(1, (15, 30), (45, 30)), (6, (30, 15), (30, 45))])
def test_a_photo_stands_upright(tmp_path, target, orientation, black, white):
    photo, exif = Image.new("RGB", (64, 32), "white"), Image.Exif()
    photo.paste("black", (0, 0, 32, 32))
    exif[0x0112] = orientation
    picture = Built(
        deck(tmp_path, face=OVER_RED % "a.jpg", files={"a.jpg": picture_bytes(photo, "JPEG", exif=exif)}), target=target
    ).picture()
    assert max(color_at(picture, *black)) < 20 and min(color_at(picture, *white)) > 235


@pytest.mark.parametrize(
    ("mode", "color", "kind"),
    [("P", 0, "PNG"), ("1", 0, "PNG"), ("I;16", 300, "PNG"), ("LA", (0, 255), "PNG"), ("CMYK", (0, 0, 0, 255), "JPEG")],
)
def test_pictures_of_every_mode(tmp_path, mode, color, kind):
    game = deck(tmp_path, face=OVER_RED % "a.pic", files={"a.pic": picture_bytes(Image.new(mode, (8, 8), color), kind)})
    assert max(color_at(Built(game).picture(), 30, 30)) < 10


def test_one_picture_on_200_cards_is_stored_once(tmp_path):
    files = {"a.png": picture_bytes(Image.new("RGB", (8, 8), BLUE))}
    game = deck(
        tmp_path, "- each: {n: 1..200}", OVER_RED % "a.png" + '\n- {text: "{{ n }}", box: [6, 60, 40, 9]}', files=files
    )
    assert pictures_in(Built(game).file("cards.pdf")) == 1


def test_a_file_that_is_no_picture_or_is_missing(tmp_path):
    assert found(deck(tmp_path, face=OVER_RED % "a.png", files={"a.png": "text"})) == [
        ("bad-picture", "layouts/face.yaml", 3)
    ]
    game = deck(tmp_path, "- title: x\n  art: gone.png", OVER_RED % '"{{ art }}"')
    assert found(game) == [("missing-file", "cards.yaml", 2)]


@pytest.mark.parametrize("game", shipped_games())
def test_shipped_art_is_read_as_another_renderer_draws_it(tmp_path, game):
    folder = Folder(shipped_games()[game])
    for name in folder.glob("art/**/*.svg"):
        art = read_art(folder, name, warn=pytest.fail)
        (ours,) = rasterised([Drawing(art.width, art.height, art.node)], dpi=25.4 * 300 / art.width)
        png = resvg_py.svg_to_bytes(svg_string=folder.read_text(name), width=300, background="#ffffff")
        assert unlike(ours, Image.open(io.BytesIO(bytes(png))).convert("RGB")) < 0.003, name
