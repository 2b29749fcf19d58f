"""Cards that can be told apart once printed: each is one colour, with a black spot near its top left."""

from PIL import Image, ImageDraw

from tests.support import Built, color_at, picture_bytes

COLORS = {
    "red": (220, 40, 40),
    "green": (110, 190, 30),
    "blue": (45, 70, 150),
    "gold": (240, 200, 40),
    "pink": (240, 130, 200),
    "teal": (20, 150, 160),
    "black": (0, 0, 0),
    "white": (255, 255, 255),
}
# In mm from the cut.
SPOT, SPOT_SIDE = 8, 6


def card(color, size=(750, 1050), bleed=0, dots=300 / 25.4, rim=None):
    """`size` and `bleed` are pixels. The bleed has the colour `rim`."""
    picture = Image.new("RGB", size, COLORS[rim or color])
    pen = ImageDraw.Draw(picture)
    pen.rectangle([bleed, bleed, size[0] - bleed - 1, size[1] - bleed - 1], COLORS[color])
    pen.rectangle([bleed + SPOT * dots] * 2 + [bleed + (SPOT + SPOT_SIDE) * dots] * 2, "black")
    return picture


def png(color, *more, dpi=None, **keys):
    return picture_bytes(card(color, *more, **keys), **({"dpi": (dpi, dpi)} if dpi else {}))


def name_of(pixel):
    return min(COLORS, key=lambda name: sum(abs(a - b) for a, b in zip(COLORS[name], pixel, strict=True)))


def printed(game, rim=None):
    """Each card's face and back as they print, having checked where the spot lies and that the bleed is filled."""
    built, sides = Built(game, target="png", dpi=127, bleed=3), {"face": [], "back": {}}
    for row in built.pieces:
        picture = Image.open(built.folder / row["file"]).convert("RGB")

        def at(x, y, picture=picture):
            return name_of(color_at(picture, x + 3, y + 3, 5))

        color, (width, height) = at(25, 25), row["box"][2:]
        near, far = SPOT + 0.4, SPOT + SPOT_SIDE - 0.4
        assert {at(near, near), at(far, far)} == {"black"}
        assert {at(near - 0.8, near), at(near, near - 0.8), at(far + 0.8, far), at(far, far + 0.8)} == {color}
        assert {at(0.4, 20), at(width - 0.4, 20), at(20, 0.4), at(20, height - 0.4)} == {color}
        assert {at(-2, 20), at(width + 2, 20), at(20, -2), at(20, height + 2)} == {rim or color}
        if row["side"] == "face":
            sides["face"].append((row["item"], color))
        else:
            sides["back"][row["item"]] = color
    return [(color, sides["back"].get(item)) for item, color in sides["face"]]
