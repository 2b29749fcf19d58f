import io

import pytest
from fontTools.ttLib import TTFont
from PIL import Image, ImageStat

from pnp.source.font_files import catalogue, read_packaged_font
from tests.support import Built, color_at, deck, found, ink_box, inks_at, picture_bytes, plates, write

RED, WHITE = (255, 0, 0), (255, 255, 255)
MONO = read_packaged_font(catalogue()[0]["mono"]["regular"])


def disc(*colors, kind="PNG"):
    picture = Image.new("RGBA", (600, 600))
    for index, color in enumerate(colors):
        picture.paste(color, (150, 150 + 200 * index, 450, 450))
    return picture_bytes(picture, kind, lossless=True)


def test_color_tints_a_pictures_alpha_in_its_inks(tmp_path):
    face, colors = (
        "- {image: a.png, box: [10, 10, 40, 40], color: fire}",
        'colors: {fire: {rgb: "#ff0000", cmyk: [5, 90, 80, 0]}}',
    )
    game = deck(tmp_path, face=face, files={"a.png": disc("blue", "green")}, more=colors)
    picture = Built(game).picture()
    assert (color_at(picture, 30, 30), color_at(picture, 12, 12)) == (RED, WHITE)
    assert inks_at(plates(Built(game, target="press").file("cards.pdf")), 33, 33) == pytest.approx(
        (5, 90, 80, 0), abs=1
    )


@pytest.mark.parametrize("key", ["color: black", "recolor: {black: white}"])
def test_a_picture_that_cannot_take_a_colour_is_told(tmp_path, key):
    files = {"a.png": picture_bytes(Image.new("RGB", (200, 200)))}
    assert found(deck(tmp_path, face=f"- {{image: a.png, box: [9, 9, 9, 9], {key}}}", files=files)) == [
        ("not-recolored", "layouts/face.yaml", 2)
    ]


@pytest.mark.parametrize(
    ("file", "colors", "shown"),
    [("a.png", ["black"], RED), ("a.webp", ["white"], RED), ("a.PNG", ["blue", "green"], (0, 0, 255))],
)
def test_an_icon_of_one_colour_takes_the_layers(tmp_path, file, colors, shown):
    files = {f"icons/{file}": disc(*colors, kind=file[2:].upper())}
    game = deck(tmp_path, face='- {icon: a, box: [10, 10, 40, 40], color: "#ff0000"}', files=files)
    assert color_at(Built(game).picture(), 30, 25) == shown


@pytest.mark.parametrize(
    "layer", ["{path: M 10 20.02 H 50, stroke: black, stroke_width: 0.01}", "{rect: [10, 20, 40, 0.01], fill: black}"]
)
def test_a_hairline_has_its_true_weight_in_a_png(tmp_path, layer):
    built = Built(deck(tmp_path, face=f"- {layer}"), target="png")
    with Image.open(built.folder / built.row()["file"]) as picture:
        area = (255 - ImageStat.Stat(picture.convert("L")).mean[0]) / 255 * 63 * 88
    assert area == pytest.approx(0.4, rel=0.2)


def width_of_text(game):
    left, _, right, _ = ink_box(Built(game).picture())
    return right - left


@pytest.mark.parametrize("flavor", ["woff", "woff2"])
def test_a_web_font(tmp_path, flavor):
    font = TTFont(io.BytesIO(read_packaged_font(catalogue()[0]["narrow"]["regular"])))
    font.flavor = flavor
    font.save(data := io.BytesIO())
    face = "- {text: Wide words, box: [6, 6, 50, 20], font: %s}"
    game = deck(tmp_path, face=face % f"f.{flavor}", files={f"f.{flavor}": data.getvalue()})
    assert Built(game).lines() == ["Wide words"]
    assert Built(game).picture() == Built(deck(tmp_path / "stock", face=face % "narrow")).picture()
    write(game, {f"f.{flavor}": data.getvalue()[:900]})
    assert found(game) == [("bad-font", "layouts/face.yaml", 2)]


@pytest.mark.skipif("sys.platform != 'linux'")
@pytest.mark.parametrize(
    ("font", "more", "place"),
    [("own", "fonts: {own: Home Mono}", ("game.yaml", 5)), ("home mono", "", ("layouts/face.yaml", 2))],
)
def test_an_installed_font_is_used_with_a_warning(tmp_path, monkeypatch, font, more, place):
    renamed = TTFont(io.BytesIO(MONO))
    renamed["name"].setName("Home Mono", 1, 3, 1, 0x409)
    renamed.save(write(tmp_path, {"share/fonts/a.ttf": b""}) / "share/fonts/a.ttf")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    game = deck(tmp_path, face=f"- {{text: iiiiiiiiii, box: [6, 6, 50, 20], font: {font}}}", more=more)
    assert found(game) == [("installed-font", *place)] and width_of_text(game) == pytest.approx(20.7, abs=0.6)


def test_a_font_has_its_own_ascent_and_ligatures(tmp_path):
    def printed(name, keys):
        return Built(
            deck(tmp_path / name, face=f"- {{text: Hfi, box: [6, 6, 50, 40], size: 60, leading: 1.325{keys}}}")
        )

    joined, apart = printed("joined", ""), printed("apart", ", features: [-liga]")
    _, _, right, baseline = ink_box(joined.picture(dots=10), 10)
    # PT Serif rises 1.039 em.
    assert baseline == pytest.approx(6 + 1.039 * 21.17, abs=0.2)
    assert joined.lines() == ["Hfi"] and right < ink_box(apart.picture(dots=10), 10)[2] - 0.1
