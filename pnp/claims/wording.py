"""A claim in a few words, as it is stated and as the pieces are found to be."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Any

from pnp.claims.numbers import distinct_values, readers_of, summed
from pnp.claims.selection import Selection, total
from pnp.model.expressions import printed
from pnp.model.keys import as_list

# The tests whose result is a figure. The others are true or have faults.
_MEASURING_TESTS = ("count", "share", "sum", "distinct")
_FAULTS_SHOWN = 2


def inline(value: Any) -> str:
    """Returns the value as it would be typed on one line of YAML."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return str(value)


def listed(value: Any, conjunction: str = "and") -> str:
    """Returns a list in words, as in "a, b and c". A single value is returned alone."""
    members = [inline(member) for member in as_list(value)]
    if len(members) < 2:
        return "".join(members)
    return f"{', '.join(members[:-1])} {conjunction} {members[-1]}"


def as_found(test: str, groups: Sequence[Selection], faults: Sequence[str]) -> str:
    """Words what a test found, for the table of claims. Groups with the same result are named together."""
    if test not in _MEASURING_TESTS:
        return _verdict(groups, faults)
    subjects_by_figure: dict[str, list[str]] = {}
    for group in groups:
        subjects_by_figure.setdefault(_figure(test, group), []).append(group.subject)
    if len(groups) == 1:
        return next(iter(subjects_by_figure))
    phrases = []
    for figure, subjects in subjects_by_figure.items():
        where = subjects[0] if len(subjects) == 1 else f"each of {len(subjects)} groups"
        phrases.append(f"{figure} in {where}")
    return "; ".join(phrases)


def _verdict(groups: Sequence[Selection], faults: Sequence[str]) -> str:
    if not faults:
        pieces = sum(group.pieces for group in groups)
        return f"true of all {pieces}" if pieces > 1 else f"true of {pieces}"
    shown = "; ".join(faults[:_FAULTS_SHOWN])
    return f"{len(faults)} faults: {shown}" if len(faults) > _FAULTS_SHOWN else shown


def _figure(test: str, group: Selection) -> str:
    if test == "distinct":
        return inline({read.name: distinct_values(read, group.items) for read, _ in readers_of(group, test)})
    if test == "sum":
        return inline({read.name: printed(float(summed(read, group.items))) for read, _ in readers_of(group, test)})
    if group.by is None:
        return str(group.pieces)
    counts = {"-".join(key): total(items) for key, items in sorted(group.by.groups(group.items).items())}
    are_all_alike = len(set(counts.values())) == 1
    if are_all_alike and not isinstance(group.stated[test], dict):
        return f"{len(counts)} kinds of {next(iter(counts.values()))}"
    if test == "share":
        return inline({kind: Fraction(pieces, group.pieces) for kind, pieces in counts.items()})
    return inline(counts)
