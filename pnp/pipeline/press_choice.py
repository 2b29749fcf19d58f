"""The press that the options name: its inks, and how they look."""

from pnp.core.records import Record
from pnp.core.shipped import TEMPLATES
from pnp.graphics.color import Color
from pnp.pipeline.options import Options
from pnp.press.difference import delta_e, lab_of
from pnp.press.profiles import Profile
from pnp.press.separation import Separator
from pnp.press.soft_proof import SoftProof
from pnp.source.stock import stock_data

# The ΔE2000 from which a colour is plainly not the one that was asked for.
_PLAINLY_OFF = 4


class Shortfall(Record):
    """What a colour that is out of the press's reach prints as, and its ΔE2000 from the one that was asked for."""

    printed: Color
    difference: float


def separator_for(options: Options) -> Separator:
    """Returns a separator with the shop's profile, or else with the vendor's or the usual one."""
    data = options.profile()
    if data is None:
        vendor = options.vendor_for("press")
        name = vendor.profile if vendor else stock_data("press")["profile"]
        data = (TEMPLATES / "profiles" / name).read_bytes()
    return Separator(options.ink_limit, Profile(data))


def soft_proof_for(options: Options) -> SoftProof:
    return SoftProof(separator_for(options))


def shortfall(color: Color, proof: SoftProof) -> Shortfall | None:
    """Returns None if the colour prints as it should, as stated inks and greys always do."""
    is_grey = len(set(color.rgb)) == 1
    if color.cmyk or is_grey:
        return None
    printed = proof.color(color)
    difference = delta_e(lab_of(color.rgb), lab_of(printed.rgb))
    return Shortfall(printed, difference) if difference >= _PLAINLY_OFF else None
