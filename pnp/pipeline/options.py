"""What a build is asked for."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any, cast, get_args

from pnp.core.findings import UsageError, suggest
from pnp.core.records import replace
from pnp.core.units import BLEED
from pnp.impose.sheets import MARGIN, CutMarks, Duplex, Printer
from pnp.pipeline.cutters import CUTTER_TARGETS, Cutter, find_cutter
from pnp.pipeline.papers import paper_size
from pnp.pipeline.stage import safe_name
from pnp.pipeline.target_table import TARGETS
from pnp.pipeline.vendors import Vendor, find_vendor
from pnp.source.stock import stock_data

# In mm.
_FARTHEST_OFFSET = 20
# As a share of the paper's shorter side.
_WIDEST_MARGIN = 0.15


@dataclass(frozen=True, kw_only=True)
class Options:
    """The flags of `pnp build`, with lengths in mm. A wrong value raises UsageError."""

    languages: Sequence[str] = ()
    targets: Sequence[str] = ()
    # One paper, or several. Targets that make no sheets take the first.
    paper: str | Sequence[str] = "a4"
    duplex: str = "long"
    marks: str = "crop"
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
        self._set("languages", _distinct(self.languages))
        self._set("targets", _distinct(self.targets))
        self._set("only", _distinct(self.only))
        self._set("where", dict(self.where))
        vendor = find_vendor(self.vendor) if self.vendor else None
        if not self.targets:
            self._set("targets", self._default_targets(vendor))
        self._check_targets(vendor)
        self._check_values()
        self._check_printer()
        if self.cutting_machine:
            self._suit_cutter(self.cutting_machine)

    def _set(self, name: str, value: object) -> None:
        """Sets a field while the frozen object is being made."""
        object.__setattr__(self, name, value)

    def _default_targets(self, vendor: Vendor | None) -> tuple[str, ...]:
        targets = []
        if self.cutter:
            targets += ["home", "cut"]
        if vendor:
            targets.append(vendor.target)
        if not targets:
            targets = [name for name, target in TARGETS.items() if target.is_default and self._allows(name)]
        return tuple(targets)

    def _allows(self, target: str) -> bool:
        return not self.draft or TARGETS[target].is_allowed_in_draft

    def _check_targets(self, vendor: Vendor | None) -> None:
        for target in self.targets:
            _one_of(target, TARGETS, "target")
        if (self.draft and vendor) or not all(map(self._allows, self.targets)):
            raise UsageError("A draft never makes files for a press or a vendor. Leave out --draft, or ask for home.")
        if vendor and vendor.target not in self.targets:
            raise UsageError(f"{vendor.name} takes the target {vendor.target}. Add it, or leave --target out.")
        if vendor and vendor.target == "png" and self.dpi != vendor.dpi:
            raise UsageError(f"{vendor.name} takes pictures at {vendor.dpi} dpi. Leave --dpi out.")
        if self.since and "box" in self.targets:
            raise UsageError("Boxes are made for whole decks. Build the target box without --since.")

    def _check_values(self) -> None:
        if not 10 <= self.dpi <= 2400:
            raise UsageError("The resolution must be from 10 to 2400 dpi.")
        if not 0.05 <= self.thickness <= 3:
            raise UsageError("A card's thickness must be from 0.05 to 3 mm.")
        if self.base_url is not None and not self.base_url.startswith(("http://", "https://", "file://")):
            raise UsageError("The base URL must start with https://, http:// or file://.")

    def _check_printer(self) -> None:
        if not self.papers:
            raise UsageError("Name a paper, such as a4 or letter.")
        widest = min(paper_size(paper).shorter for paper in self.papers) * _WIDEST_MARGIN
        if not 0 <= self.margin <= widest:
            raise UsageError(f"On this paper, the margin must be from 0 to {widest:.0f} mm.")
        _one_of(self.duplex, (*get_args(Duplex), "manual"), "way to print both sides")
        _one_of(self.marks, get_args(CutMarks), "kind of cut marks")
        if self.bleed is not None and not 0 <= self.bleed <= BLEED:
            raise UsageError(f"The bleed must be from 0 to {BLEED} mm, which is what pieces are drawn with.")
        if len(self.back_offset) != 2 or not all(abs(shift) <= _FARTHEST_OFFSET for shift in self.back_offset):
            raise UsageError(f"The back offset must be two lengths, each within {_FARTHEST_OFFSET} mm.")

    def _suit_cutter(self, cutter: Cutter) -> None:
        """Checks that the cutter can cut these sheets, and adds the target that it can't do without."""
        cutter.machine(self.printer)
        if not set(CUTTER_TARGETS).intersection(self.targets):
            raise UsageError(f"A {cutter.name} takes the targets home and cut. Add them, or leave --target out.")
        if not cutter.marks and "home" in self.targets and "cut" not in self.targets:
            # Its pieces are printed from the pictures in `cut`, so `home` alone would lack them.
            self._set("targets", (*self.targets, "cut"))

    @property
    def cutting_machine(self) -> Cutter | None:
        return find_cutter(self.cutter) if self.cutter else None

    @property
    def papers(self) -> tuple[str, ...]:
        return _distinct(self.paper)

    def for_each_paper(self) -> list["Options"]:
        """Returns these options once for each paper, with that paper first."""
        return [replace(self, paper=(paper, *self.papers)) for paper in self.papers]

    @property
    def printer(self) -> Printer:
        """The printer, with the first paper in it."""
        is_turned_by_hand = self.duplex == "manual"
        return Printer(
            paper=paper_size(self.papers[0]),
            duplex="long" if is_turned_by_hand else cast(Duplex, self.duplex),
            bleed=self.bleed,
            back_offset=self.back_offset,
            margin=self.margin,
            marks=cast(CutMarks, self.marks),
            is_turned_by_hand=is_turned_by_hand,
        )

    def vendor_for(self, target: str) -> Vendor | None:
        """Returns the vendor, if there is one and it takes this target's files."""
        if not self.vendor:
            return None
        vendor = find_vendor(self.vendor)
        return vendor if vendor.target == target else None

    @property
    def condition(self) -> str:
        """The name of the press's printing condition."""
        vendor = self.vendor_for("press")
        return vendor.condition if vendor else str(stock_data("press")["condition"])

    @property
    def ink_limit(self) -> float:
        """The most ink that the press takes, in per cent."""
        vendor = self.vendor_for("press")
        return vendor.ink_limit if vendor else float(stock_data("press")["ink_limit"])

    def profile(self) -> bytes | None:
        """Reads the shop's profile, if one is named."""
        try:
            return None if self.icc is None else Path(self.icc).read_bytes()
        except OSError as error:
            raise UsageError(f"--icc: can't read {self.icc}: {error.strerror}.") from error

    def folder_name(self, target: str) -> str:
        """Drafts, selections and the like get folders of their own, so that they never replace a full build."""
        parts = [target]
        if len(self.papers) > 1 and TARGETS[target].makes_sheets:
            parts.append(safe_name(self.papers[0].lower()))
        if self.vendor and self.vendor_for(target):
            parts.append(self.vendor)
        if self.cutter and target in CUTTER_TARGETS:
            parts.append(self.cutter)
        if self.ink_saver:
            parts.append("ink-saver")
        if self.is_selection:
            parts.append("part")
        if self.draft:
            parts.append("draft")
        return "-".join(parts)

    @property
    def is_selection(self) -> bool:
        return bool(self.only or self.where or self.since)


def _distinct(names: Sequence[str]) -> tuple[str, ...]:
    """Returns each name once. A single name may be given as it is."""
    return (names,) if isinstance(names, str) else tuple(dict.fromkeys(names))


def _one_of(value: str, known: Collection[str], what: str) -> None:
    if value not in known:
        raise UsageError(f"'{value}' is not a {what}. {suggest(value, known)}")
