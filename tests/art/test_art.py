import io

import pytest
import resvg_py
from PIL import Image

from pnp.art.art import Surroundings
from pnp.art.reading import read_art
from pnp.assets.rendering import render_art
from pnp.core.shipped import shipped_games
from pnp.graphics.drawing import Drawing
from pnp.output.raster import rasterised
from pnp.source.folder import Folder
from tests.support import Built, color_at, deck, found, picture_bytes, pictures_in, svg, unlike

RED, BLUE = (255, 0, 0), (0, 0, 255)
OVER_RED = '- {background: "#ff0000"}\n- {image: %s, box: [10, 10, 40, 40]}'


def test_svg_art_stays_vectors(lighthouse):
    assert pictures_in(Built(lighthouse).file("cards.pdf")) == 0


@pytest.mark.parametrize(
    ("art", "finding"),
    [
        (svg("\n<flowRoot><flowPara>Hi</flowPara></flowRoot>"), ("unsupported-svg", "a.svg", 2)),
        (svg('\n<text y="5" font-family="Zapfino, serif">Hi</text>'), ("missing-font", "a.svg", 2)),
        (svg('\n<text y="5">龍</text>'), ("missing-glyph", "a.svg", 2)),
        (svg('<rect width="5" height="5" fill="oklch(0.5 0.1)"/>'), ("unsupported-svg", "a.svg", 1)),
        (svg('<filter id="f"><feImage href="../../x.png"/></filter>'), ("outside-folder", "a.svg", 1)),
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
        art = read_art(folder, name, Surroundings(pytest.fail, render=render_art))
        (ours,) = rasterised([Drawing(art.width, art.height, art.node)], dpi=25.4 * 300 / art.width)
        png = resvg_py.svg_to_bytes(svg_string=folder.read_text(name), width=300, background="#ffffff")
        assert unlike(ours, Image.open(io.BytesIO(bytes(png))).convert("RGB")) < 0.003, name
