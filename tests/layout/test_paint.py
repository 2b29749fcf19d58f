import subprocess

import pytest
from PIL import Image

import pnp
from pnp.graphics.color import Color
from pnp.pipeline.press_choice import separator_for
from pnp.press.soft_proof import SoftProof
from tests.support import Built, color_at, deck, found, inks_at, picture_bytes, plates, program, svg

W, R, B, K = (255, 255, 255), (255, 0, 0), (0, 0, 255), (0, 0, 0)
BOX = "[10, 10, 40, 40]"
FADE = Image.new("RGBA", (600, 600), "black")
FADE.putalpha(Image.linear_gradient("L").resize((600, 600)))
FILES = {
    "halves.svg": svg(
        '<rect width="10" height="10" fill="red"/><rect x="10" width="10" height="10" fill="blue"/>', "0 0 20 10"
    ),
    "edge.svg": svg('<rect width="63" height="88" fill="blue"/><rect width="1" height="88" fill="red"/>', "0 0 63 88"),
    "fade.png": picture_bytes(FADE),
}
# Each with the colours that CSS gives at some points.
CASES = {
    "down": (f"{{rect: {BOX}, fill: {{linear: [red, blue]}}}}", {(30, 20): (191, 0, 64), (30, 40): (64, 0, 191)}),
    "angle and stops": (
        f"{{rect: {BOX}, fill: {{linear: [red, [50%, red], [50%, white], blue], angle: 90}}}}",
        {(28, 30): R, (40, 30): (128, 128, 255)},
    ),
    "corner to corner": (
        "{rect: [10, 10, 40, 20], fill: {linear: [black, white], angle: 135}}",
        {(30, 20): (128, 128, 128), (15, 15): (43, 43, 43)},
    ),
    "radial": (
        "{rect: [10, 10, 40, 20], fill: {radial: [white, black]}}",
        {(30, 20): W, (40, 20): (165, 165, 165), (30, 25): (165, 165, 165)},
    ),
    "gradient stroke": (
        f"{{rect: {BOX}, stroke: {{linear: [red, red, blue, blue]}}, stroke_width: 4}}",
        {(30, 10): R, (30, 50): B, (30, 30): W},
    ),
    "fade": (f"{{rect: {BOX}, fill: {{linear: [red, transparent]}}}}", {(30, 30): (255, 128, 128)}),
    "alpha": (
        f'{{rect: [5, 5, 25, 50], fill: blue}}\n- {{rect: {BOX}, fill: "#ff000080"}}',
        {(20, 30): (128, 0, 127), (40, 30): (255, 127, 127)},
    ),
    "faint icon": (f'{{icon: heart, box: {BOX}, color: "#0008"}}', {(30, 30): (119, 119, 119)}),
    "css name": (f"{{rect: {BOX}, fill: RebeccaPurple}}", {(30, 30): (102, 51, 153)}),
    "corners": (
        f"{{rect: {BOX}, fill: red, radius: [0, 15, 0, 5]}}",
        {(10.7, 10.7): R, (47, 13): W, (49.3, 49.3): R, (10.7, 49.3): W, (13, 47): R},
    ),
    "flip": (f"{{image: halves.svg, box: {BOX}, flip: x}}", {(15, 30): B, (45, 30): R}),
    "focus": (f"{{image: halves.svg, box: {BOX}, fit: cover, focus: [75%, 50%]}}", {(18, 30): R, (22, 30): B}),
    "focus in words": (f"{{image: halves.svg, box: {BOX}, focus: top}}", {(15, 12): R, (15, 35): W}),
    "circle": ("{rect: [10, 10, 40, 20], fill: red, mask: circle}", {(30, 11): R, (17, 20): W}),
    "hex": (f"{{rect: {BOX}, fill: red, mask: hex}}", {(30, 12): R, (11, 30): W, (14, 30): R, (16, 13): W}),
    "path mask": (f"{{rect: {BOX}, fill: red, mask: M 0 0 H 1 L 0 1 Z}}", {(25, 25): R, (35, 35): W}),
    "file mask": (f"{{rect: {BOX}, fill: red, mask: fade.png}}", {(30, 20): (255, 191, 191), (30, 40): (255, 64, 64)}),
    "hard shadow": (
        f"{{rect: {BOX}, fill: red, shadow: {{offset: [4, 2], color: blue}}}}",
        {(30, 30): R, (52, 30): B, (12, 51): W},
    ),
    "soft shadow": (
        f"{{rect: {BOX}, fill: red, shadow: {{offset: [5, 0], blur: 3}}}}",
        {(30, 30): R, (55, 30): (128, 128, 128), (56.5, 30): (215, 215, 215)},
    ),
    "multiply": (
        f"{{rect: [5, 5, 25, 50], fill: yellow}}\n- {{rect: {BOX}, fill: cyan, blend: multiply}}",
        {(20, 30): (0, 255, 0), (40, 30): (0, 255, 255)},
    ),
    "blend with paper": (f"{{rect: {BOX}, fill: red, blend: difference}}", {(30, 30): (0, 255, 255)}),
    "mirror": ("{image: edge.svg, bleed: mirror}", {(-0.5, 30): R, (-2, 30): B, (65, 90): B, (30, -2): B}),
}
PRESS = separator_for(pnp.Options())


def printed(game, target, tmp_path):
    """At ten pixels to the mm, with 3 mm round the piece."""
    if target == "png":
        built = Built(game, target="png", dpi=254, bleed=3)
        with Image.open(built.folder / built.row()["file"]) as picture:
            return picture.convert("RGB")
    if target != "press":
        return Built(game, target=target).picture(dots=10, margin=3)
    file = Built(game, target="press").file("cards.pdf")
    assert pnp.preflight(file) == ()
    subprocess.run(
        [program("gs"), "-q", "-sDEVICE=tiff32nc", "-r254", "-dUseFastColor", "-o", tmp_path / "p.tif", file],
        check=True,
    )
    with Image.open(tmp_path / "p.tif") as inks:
        return PRESS.profile.shown(inks)


@pytest.mark.parametrize("name", CASES)
def test_paint_is_alike_in_every_target(tmp_path, name):
    layers, colors = CASES[name]
    game = deck(tmp_path, face=f"- {layers}", files=FILES)
    assert found(game) == []
    # A piece's SVG is trimmed.
    for target in ("home", "png", "press", *["svg"] * (name != "mirror")):
        picture = printed(game, target, tmp_path)
        for (x, y), color in colors.items():
            wanted = SoftProof(PRESS).color(Color(color)).rgb if target == "press" else color
            assert color_at(picture, x + 3, y + 3, 10) == pytest.approx(wanted, abs=12), (target, x, y)


def test_the_games_own_name_for_a_colour_wins(tmp_path):
    game = deck(tmp_path, face="- background: red", more='colors: {red: "#00f", glass: "#00000080"}')
    assert color_at(Built(game).picture(), 30, 30) == B


def test_a_texts_shadow_is_not_copied_with_it(tmp_path):
    assert Built(deck(tmp_path, face="- {text: Once, box: [6, 6, 40, 20], shadow: {offset: 1}}")).lines() == ["Once"]


def test_a_shadow_over_a_gradient_leaves_no_edge_on_the_plates(tmp_path):
    face = f'- background: {{linear: [fire, "#111"]}}\n- {{rect: {BOX}, fill: white, shadow: {{blur: 2}}}}'
    game = deck(tmp_path, face=face, more='colors: {fire: {rgb: "#c9341f", cmyk: [10, 90, 100, 5]}}')
    separated = plates(Built(game, target="press").file("cards.pdf"))
    for y in (15, 30, 50):
        assert inks_at(separated, 10.3, y) == pytest.approx(inks_at(separated, 5, y), abs=2)
