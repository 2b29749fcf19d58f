"""The renderer that the readers of art are handed, to check what they have read."""

from typing import TYPE_CHECKING

from pnp.graphics.drawing import Drawing

if TYPE_CHECKING:
    import PIL.Image


def render_art(drawing: Drawing) -> "PIL.Image.Image":
    """Returns the drawing as it would print, with one pixel to each mm."""
    from pnp.output.raster import rasterised

    (picture,) = rasterised([drawing], dpi=25.4)
    return picture
