"""A claim that is still in its form: whether it would hold, and the numbers with which it would."""

from collections.abc import Iterable
from contextlib import suppress
from fractions import Fraction
from typing import Any

from pnp.claims.judging import Judge
from pnp.claims.numbers import distinct_values, readers_of, summed
from pnp.claims.selection import Selection, total
from pnp.core.findings import AlreadyReported, Findings, Problem
from pnp.editing.yaml_edits import flow_text
from pnp.layout.piece_set import PieceSet
from pnp.model.expressions import printed
from pnp.model.game import Claim
from pnp.model.languages import Translator
from pnp.source.yaml_file import parse_yaml
from pnp.web.studio.claim_sentences import claim_sentence

# It starts the message of each mistake.
_NAME = "this claim"


def tried_claim(piece_set: PieceSet, written: dict[str, Any]) -> dict[str, Any]:
    """Returns the claim's sentence, its faults and mistakes, and `measured`: what it could truly state."""
    game = piece_set.assets.game
    edition = piece_set.edition
    findings = Findings()
    parsed = parse_yaml(flow_text(written), "game.yaml", findings)
    stated = Translator(edition.language, game.languages, findings).deep(parsed, "claims")
    judge = Judge(game, edition, piece_set, findings)
    faults = judge.faults(Claim(_NAME, stated.place, stated))
    measured = {}
    # The judge has reported whatever is raised here.
    with suppress(Problem, AlreadyReported):
        if stated.get("of"):
            measured = _measured(*judge.selections(stated))
    mistakes = [f"{found.message.removeprefix(f'{_NAME}: ')}. {found.hint}" for found in findings if not found.choices]
    return {
        "sentence": claim_sentence(stated, {key: component.name for key, component in edition.components.items()}),
        "is_judged": faults is not None,
        "faults": faults or mistakes,
        "measured": measured,
    }


def _measured(whole: Selection, groups: list[Selection]) -> dict[str, Any]:
    stated = whole.stated
    groups = groups or [whole]
    kinds = [kind for group in groups for kind in group.split(whole.by)] if whole.by else groups
    measured: dict[str, Any] = {}
    if "count" in stated and whole.by and isinstance(stated["count"], dict):
        counts = [_counts_by_kind(group) for group in groups]
        measured["count"] = {kind: _span(count.get(kind, 0) for count in counts) for kind in _counts_by_kind(whole)}
    elif "count" in stated:
        measured["count"] = _span(kind.pieces for kind in kinds)
    if "share" in stated and whole.pieces:
        measured["share"] = {kind: _share(pieces, whole.pieces) for kind, pieces in _counts_by_kind(whole).items()}
    for test, measure in (("sum", summed), ("distinct", distinct_values)):
        if test in stated:
            readers = [read for read, _ in readers_of(whole, test)]
            measured[test] = {read.name: _span(measure(read, kind.items) for kind in kinds) for read in readers}
    if "copies" in stated:
        measured["copies"] = _span(component.copies for component in whole.components.values() if component)
    return measured


def _counts_by_kind(selection: Selection) -> dict[str, int]:
    groups = selection.by.groups(selection.items) if selection.by else {}
    return {"-".join(key): total(items) for key, items in groups.items()}


def _span(numbers: Iterable[int | Fraction]) -> str:
    """Returns the number, or the range of them if they differ."""
    ordered = sorted(numbers) or [0]
    least, most = (str(printed(float(number))) for number in (ordered[0], ordered[-1]))
    return least if least == most else f"{least}-{most}"


def _share(part: int, whole: int) -> str:
    percentage = Fraction(100 * part, whole)
    return f"{percentage}%" if percentage.denominator == 1 else str(Fraction(part, whole))
