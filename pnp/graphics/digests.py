"""Short hashes, and the exact form in which a drawing's parts are written down for its `look`.

A look is kept in manifests and compared by later releases, so it depends only on what is stated here and in each
node's `key`: numbers with a fixed precision, in a fixed order, hashed with BLAKE2b, or SHA-256 for fonts and pictures.
"""

from array import array
from collections.abc import Iterable
from functools import lru_cache
from hashlib import blake2b, sha256

from pnp.graphics.color import Color
from pnp.graphics.geometry import Outline

# Raise this whenever the same drawing gets another look. `--since` compares only looks of one version.
LOOK_VERSION = 4
# Added to a coordinate before it becomes a 32-bit float, which then rounds it to about a ten-thousandth.
_COORDINATE_OFFSET = 1024.0


def digest_of(content: str | bytes) -> str:
    """Returns 24 hexadecimal digits that stand for the text or bytes."""
    if isinstance(content, str):
        content = content.encode("utf-8", "replace")
    return blake2b(content, digest_size=12).hexdigest()


def bulk_digest(data: bytes) -> str:
    """Returns as many digits for a file or for pixels. Most processors have instructions that make it far faster."""
    return sha256(data).hexdigest()[:24]


def numbers_key(numbers: Iterable[float], decimals: int) -> str:
    """Writes numbers with so many decimals, and with no sign on a zero."""
    form = f"z.{decimals}f"
    return " ".join([format(number, form) for number in numbers])


@lru_cache(maxsize=4096)
def color_key(color: Color) -> str:
    """Writes a colour as its hex digits, its alpha, and any inks."""
    return f"{color.hex} {numbers_key((color.alpha, *(color.cmyk or ())), 3)}"


def outline_key(outline: Outline) -> str:
    """Returns the digest of an outline's verbs, followed by its coordinates as 32-bit floats."""
    verbs = "".join([verb for verb, _ in outline])
    coordinates = array("f", [number + _COORDINATE_OFFSET for _, numbers in outline for number in numbers])
    return digest_of(verbs.encode() + coordinates.tobytes())
