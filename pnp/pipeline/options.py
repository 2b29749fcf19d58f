"""What a build is asked for."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast, get_args

from pnp.findings import UsageError, suggest
from pnp.impose.sheets import Duplex, Printer
from pnp.source.stock import stock_data
from pnp.units import BLEED, parse_size

TARGETS = ("home", "svg")
DEFAULT_TARGETS = ("home", "svg")
_FARTHEST_OFFSET = 20


@dataclass(frozen=True, kw_only=True)
class Options:
    """The flags of `pnp build`, with lengths in mm. A wrong value raises UsageError."""

    languages: Sequence[str] = ()
    targets: Sequence[str] = DEFAULT_TARGETS
    paper: str = "a4"
    duplex: str = "long"
    bleed: float | None = None
    back_offset: tuple[float, float] = (0, 0)
    only: Sequence[str] = ()
    # A field's value, or a list of the values that are wanted.
    where: Mapping[str, Any] = field(default_factory=dict)
    ink_saver: bool = False

    def __post_init__(self) -> None:
        for name in ("languages", "targets", "only"):
            given = getattr(self, name)
            object.__setattr__(self, name, (given,) if isinstance(given, str) else tuple(dict.fromkeys(given)))
        for target in self.targets:
            _one_of(target, TARGETS, "target")
        _one_of(self.paper, stock_data("papers"), "paper")
        _one_of(self.duplex, get_args(Duplex), "way to print both sides")
        if self.bleed is not None and not 0 <= self.bleed <= BLEED:
            raise UsageError(f"The bleed must be from 0 to {BLEED} mm, which is what pieces are drawn with.")
        if len(self.back_offset) != 2 or not all(math.fabs(shift) <= _FARTHEST_OFFSET for shift in self.back_offset):
            raise UsageError(f"The back offset must be two lengths, each within {_FARTHEST_OFFSET} mm.")

    @property
    def printer(self) -> Printer:
        width, height = cast(tuple[float, float], parse_size(stock_data("papers")[self.paper]))
        return Printer((width, height), cast(Duplex, self.duplex), self.bleed, self.back_offset)

    def folder_name(self, target: str) -> str:
        """Another edition, or a part, never replaces a full build."""
        return target + "-ink-saver" * self.ink_saver + "-part" * self.is_selection

    @property
    def is_selection(self) -> bool:
        return bool(self.only or self.where)


def _one_of(value: str, known: Collection[str], what: str) -> None:
    if value not in known:
        raise UsageError(f"'{value}' is not a {what}. {suggest(value, known)}")
