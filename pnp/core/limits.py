"""Bounds on what a game may ask for, far above real use. docs/format.md lists the main ones."""

from pnp.core.findings import Place, Problem

FILE_BYTES = 100_000_000
TEXT_BYTES = 30_000_000
YAML_BYTES = 5_000_000
# Of YAML, of JSON and of groups of items.
NESTING = 60
# With the values that aliases make.
YAML_VALUES = 300_000
TABLE_CELLS = 5_000_000
LANGUAGES = 100
# With the elements that it repeats.
SVG_ELEMENTS = 200_000
SVG_DEPTH = 200
PDF_OPERATORS = 3_000_000
PIECES = 100_000
PIECE_MM = 5_000
STANDEE_MM = 100
# Layouts, groups or pieces within each other.
LAYOUT_DEPTH = 16
LAYERS_DRAWN = 10_000
LOOP_TURNS = 10_000
# Turns, calls, and the text and lists that a template makes.
TEMPLATE_STEPS = 200_000
TEMPLATE_CHARACTERS = 1_000_000
LAYER_CHARACTERS = 30_000
PICTURE_PIXELS = 80_000_000
RASTER_PIXELS = 250_000_000
DOWNLOAD_BYTES = 30_000_000
DOWNLOAD_SECONDS = 60
UPLOAD_BYTES = 50_000_000


def exceeded(what: str, limit: int, hint: str, place: Place | None = None) -> Problem:
    """Returns the error for something that is over its limit."""
    return Problem("limit", f"{what} is over the limit of {limit:,}", hint, place)


def allow_length(length: float) -> None:
    """Raises a Problem if a template would make a text or list of this length, and that is too long."""
    if length > TEMPLATE_CHARACTERS:
        raise exceeded("the length of a template's text or list", TEMPLATE_CHARACTERS, "Check its loops.")
