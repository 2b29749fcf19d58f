"""The press that the options name: its inks, and how they look."""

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


def separator_for(options: Options) -> Separator:
    """With the shop's profile, else the vendor's or the usual one."""
    if (data := options.profile()) is None:
        name = vendor.profile if (vendor := options.vendor_for("press")) else stock_data("press")["profile"]
        data = (TEMPLATES / "profiles" / name).read_bytes()
    return Separator(options.ink_limit, Profile(data))


def soft_proof_for(options: Options) -> SoftProof:
    return SoftProof(separator_for(options))


def shortfall(color: Color, proof: SoftProof) -> tuple[Color, float] | None:
    """What a colour out of the press's reach prints as, and its ΔE2000. Stated inks and greys print as they should."""
    if color.cmyk or len(set(color.rgb)) == 1:
        return None
    printed = proof.color(color)
    difference = delta_e(lab_of(color.rgb), lab_of(printed.rgb))
    return (printed, difference) if difference >= _PLAINLY_OFF else None
