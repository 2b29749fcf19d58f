"""Sums and differences of whole pictures. Pillow's own `add` and `subtract` use floats, and take twice as long."""

from PIL import Image, ImageChops


def minus(picture: Image.Image, amounts: Image.Image) -> Image.Image:
    """Returns the picture less the amounts. No level falls below 0."""
    return ImageChops.subtract_modulo(ImageChops.lighter(picture, amounts), amounts)


def plus(picture: Image.Image, amounts: Image.Image) -> Image.Image:
    """Returns the picture with the amounts added. No level rises above 255."""
    room = ImageChops.invert(picture)
    return ImageChops.add_modulo(picture, ImageChops.darker(amounts, room))


def changed_alike(picture: Image.Image, before: Image.Image, after: Image.Image, share: Image.Image) -> Image.Image:
    """Returns the picture with each level moved by a share of its move from `before` to `after`. White is all of it."""
    shares = Image.merge(picture.mode, [share] * len(picture.mode))
    common = ImageChops.darker(before, after)
    lost = ImageChops.multiply(ImageChops.subtract_modulo(before, common), shares)
    gained = ImageChops.multiply(ImageChops.subtract_modulo(after, common), shares)
    return plus(minus(picture, lost), gained)
