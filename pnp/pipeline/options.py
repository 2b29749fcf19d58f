"""What a build is asked for."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, cast, get_args

from pnp.core.findings import UsageError, suggest
from pnp.core.units import BLEED
from pnp.impose.sheets import MARGIN, Duplex, Printer
from pnp.pipeline.cutters import CUTTER_TARGETS, Cutter, find_cutter
from pnp.pipeline.papers import paper_size
from pnp.pipeline.target_table import TARGETS
from pnp.pipeline.vendors import Vendor, find_vendor
from pnp.source.stock import stock_data

_FARTHEST_OFFSET, _WIDEST_MARGIN = 20, 0.15


@dataclass(frozen=True, kw_only=True)
class Options:
    """The flags of `pnp build`, with lengths in mm. A wrong value raises UsageError."""

    languages: Sequence[str] = ()
    targets: Sequence[str] = ()
    paper: str = "a4"
    duplex: str = "long"
    bleed: float | None = None
    back_offset: tuple[float, float] = (0, 0)
    only: Sequence[str] = ()
    # A field's value, or a list of the values that are wanted.
    where: Mapping[str, Any] = field(default_factory=dict)
    since: str | PathLike[str] | None = None
    ink_saver: bool = False
    booklet: bool = False
    vendor: str | None = None
    icc: str | PathLike[str] | None = None
    dpi: float = 300
    base_url: str | None = None
    thickness: float = 0.32
    draft: bool = False
    margin: float = MARGIN
    cutter: str | None = None
    # Whether to warn of colours that the press can't reach.
    gamut: bool = False
    # Whether to use the cache on disk.
    cache: bool = True

    def __post_init__(self) -> None:
        for name in ("languages", "targets", "only"):
            given = getattr(self, name)
            object.__setattr__(self, name, (given,) if isinstance(given, str) else tuple(dict.fromkeys(given)))
        object.__setattr__(self, "where", dict(self.where))
        vendor = find_vendor(self.vendor) if self.vendor else None
        barred = {name for name, target in TARGETS.items() if self.draft and not target.is_allowed_in_draft}
        if (self.draft and vendor) or barred.intersection(self.targets):
            raise UsageError("A draft never makes files for a press or a vendor. Leave out --draft, or ask for home.")
        usual = tuple(name for name, target in TARGETS.items() if target.is_default and name not in barred)
        if self.cutter and not self.targets:
            object.__setattr__(self, "targets", ("home", "cut", *([vendor.target] if vendor else [])))
        object.__setattr__(self, "targets", self.targets or ((vendor.target,) if vendor else usual))
        if vendor and vendor.target not in self.targets:
            raise UsageError(f"{vendor.name} takes the target {vendor.target}. Add it, or leave --target out.")
        if vendor and vendor.target == "png" and self.dpi != vendor.dpi:
            raise UsageError(f"{vendor.name} takes pictures at {vendor.dpi} dpi. Leave --dpi out.")
        if self.since and "box" in self.targets:
            raise UsageError("Boxes are made for whole decks. Build the target box without --since.")
        if not 10 <= self.dpi <= 2400:
            raise UsageError("The resolution must be from 10 to 2400 dpi.")
        if not 0.05 <= self.thickness <= 3:
            raise UsageError("A card's thickness must be from 0.05 to 3 mm.")
        if self.base_url is not None and not self.base_url.startswith(("http://", "https://", "file://")):
            raise UsageError("The base URL must start with https://, http:// or file://.")
        for target in self.targets:
            _one_of(target, TARGETS, "target")
        widest = min(paper_size(self.paper)) * _WIDEST_MARGIN
        if not 0 <= self.margin <= widest:
            raise UsageError(f"On this paper, the margin must be from 0 to {widest:.0f} mm.")
        _one_of(self.duplex, get_args(Duplex), "way to print both sides")
        if self.bleed is not None and not 0 <= self.bleed <= BLEED:
            raise UsageError(f"The bleed must be from 0 to {BLEED} mm, which is what pieces are drawn with.")
        if len(self.back_offset) != 2 or not all(math.fabs(shift) <= _FARTHEST_OFFSET for shift in self.back_offset):
            raise UsageError(f"The back offset must be two lengths, each within {_FARTHEST_OFFSET} mm.")
        if cutter := self.cutting_machine:
            self._suit(cutter)

    def _suit(self, cutter: Cutter) -> None:
        cutter.machine(self.printer)
        if not set(CUTTER_TARGETS).intersection(self.targets):
            raise UsageError(f"A {cutter.name} takes the targets home and cut. Add them, or leave --target out.")
        if not cutter.marks and "home" in self.targets and "cut" not in self.targets:
            # Its pieces are printed from the pictures in `cut`, so `home` alone would lack them.
            object.__setattr__(self, "targets", (*self.targets, "cut"))

    @property
    def cutting_machine(self) -> Cutter | None:
        return find_cutter(self.cutter) if self.cutter else None

    @property
    def printer(self) -> Printer:
        return Printer(paper_size(self.paper), cast(Duplex, self.duplex), self.bleed, self.back_offset, self.margin)

    def vendor_for(self, target: str) -> Vendor | None:
        return vendor if self.vendor and (vendor := find_vendor(self.vendor)).target == target else None

    @property
    def condition(self) -> str:
        return vendor.condition if (vendor := self.vendor_for("press")) else str(stock_data("press")["condition"])

    @property
    def ink_limit(self) -> float:
        return vendor.ink_limit if (vendor := self.vendor_for("press")) else float(stock_data("press")["ink_limit"])

    def profile(self) -> bytes | None:
        try:
            return None if self.icc is None else Path(self.icc).read_bytes()
        except OSError as error:
            raise UsageError(f"--icc: can't read {self.icc}: {error.strerror}.") from error

    def folder_name(self, target: str) -> str:
        """Drafts, selections and the like get folders of their own, so that they never replace a full build."""
        return (
            target
            + f"-{self.vendor}" * bool(self.vendor_for(target))
            + f"-{self.cutter}" * bool(self.cutter and target in CUTTER_TARGETS)
            + "-ink-saver" * self.ink_saver
            + "-part" * self.is_selection
            + "-draft" * self.draft
        )

    @property
    def is_selection(self) -> bool:
        return bool(self.only or self.where or self.since)


def _one_of(value: str, known: Collection[str], what: str) -> None:
    if value not in known:
        raise UsageError(f"'{value}' is not a {what}. {suggest(value, known)}")
