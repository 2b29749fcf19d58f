"""The faults of laid-out sides as findings."""

from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.core.findings import Findings, Place, Problem
from pnp.core.records import Record, replace
from pnp.layout.fragment import Fault
from pnp.model.game import Item
from pnp.text.faces import MissingGlyph

# When this many items have the same fault, the box or the font is what needs mending.
_MANY = 4
_MOST_NAMED = 100


class ItemFault(Record):
    """A fault, with the key of its component and its item. A diagram has neither."""

    component: str
    item: Item | None
    fault: Fault

    @property
    def item_id(self) -> str:
        """The id of the board's cell that has the fault, or else of the item."""
        if self.fault.item:
            return self.fault.item
        return "" if self.item is None else self.item.id

    @property
    def overflowing_layer(self) -> tuple[str, Place] | None:
        """The component's key and the layer's place, if the fault is an overflow."""
        fault = self.fault
        if fault.lost and fault.problem and fault.problem.code == "overflow":
            return self.component, fault.lost.element.place
        return None


def report_faults(faults: Sequence[ItemFault], findings: Findings) -> None:
    """Adds a finding for each fault, or one for all the items that overflow the same layer."""
    crowded = _crowded_layers(faults)
    for (component, place), problems in crowded.items():
        findings.add(_too_small(component, place, problems), component=component)
    for entry in _one_for_each_script(faults):
        fault = entry.fault
        if fault.problem and entry.overflowing_layer not in crowded:
            findings.add(fault.problem, warning=fault.is_warning, component=entry.component, item=entry.item_id)


def _crowded_layers(faults: Sequence[ItemFault]) -> dict[tuple[str, Place], dict[str, Problem]]:
    """Returns the layers that many items overflow, each with the problems by the items' ids."""
    overflows: dict[tuple[str, Place], dict[str, Problem]] = {}
    for entry in faults:
        layer = entry.overflowing_layer
        if layer and entry.item is not None and entry.fault.problem:
            overflows.setdefault(layer, {})[entry.item_id] = entry.fault.problem
    return {layer: problems for layer, problems in overflows.items() if len(problems) >= _MANY}


def _too_small(component: str, place: Place, problems: dict[str, Problem]) -> Problem:
    ids = list(problems)
    listed = ", ".join(ids[:_MOST_NAMED])
    if len(ids) > _MOST_NAMED:
        listed += ", …"
    example = f"On '{ids[0]}', {problems[ids[0]].message}"
    message = f"this layer is too small for {len(ids)} of {component}: {listed}. {example}"
    return Problem("overflow", message, "Enlarge it, or lower `min_size`.", place)


def _one_for_each_script(faults: Sequence[ItemFault]) -> Iterator[ItemFault]:
    """Yields the faults, but of many letters that one more font would supply, only the first."""
    hints = [_font_hint(entry.fault) for entry in faults]
    counts = Counter(filter(None, hints))
    reported_hints = set()
    for entry, hint in zip(faults, hints, strict=True):
        problem = entry.fault.problem
        if counts[hint] < _MANY or not problem:
            yield entry
        elif hint not in reported_hints:
            reported_hints.add(hint)
            message = f"{problem.message}, nor letters in {counts[hint] - 1} more texts"
            summary = Problem("missing-glyph", message, hint, problem.place)
            yield replace(entry, fault=replace(entry.fault, problem=summary))


def _font_hint(fault: Fault) -> str:
    """Returns the hint that names a font for a missing letter. Any other fault has none."""
    if isinstance(fault.problem, MissingGlyph) and fault.problem.character.isalpha():
        return fault.problem.hint
    return ""
