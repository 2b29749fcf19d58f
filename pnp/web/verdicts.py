"""The claims as the page shows them. A claim that depends on something broken is shown as not judged."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from typing import Any

from pnp.core.findings import Finding
from pnp.model.game import Claim, Edition
from pnp.pipeline.proving import ClaimResult

_NOT_JUDGED = "not judged"
# With these errors, the items are still all there as they are written.
_HARMLESS_CODES = ("claim", "missing-translation")
_KEYS_ABOUT_LOOKS = {"backs", "hidden"}


def verdicts(results: Iterable[ClaimResult], edition: Edition, findings: Iterable[Finding]) -> list[dict[str, Any]]:
    """Returns each claim's result as the page shows it."""
    errors = [finding for finding in findings if finding.severity == "error" and finding.code not in _HARMLESS_CODES]
    shown = []
    for result in results:
        verdict = asdict(result) | {"is_judged": True}
        is_unsound = result.found == _NOT_JUDGED or _rests_on(edition.claims[result.name], edition, errors)
        shown.append(not_judged(verdict) if is_unsound else verdict)
    return shown


def not_judged(verdict: dict[str, Any]) -> dict[str, Any]:
    return verdict | {"holds": False, "is_judged": False, "found": _NOT_JUDGED, "faults": ()}


def _rests_on(claim: Claim, edition: Edition, errors: Sequence[Finding]) -> bool:
    """Says whether an error is in game.yaml, in the items that the claim names, or in a drawing that it compares."""
    if not errors:
        return False
    items = {**edition.tables, **{key: component.items for key, component in edition.components.items()}}
    named = [key for key in items if re.search(rf"(?<![\w-]){re.escape(key)}(?![\w-])", str(claim.stated))]
    tables = {item.place.file for key in named for item in items[key]}
    # An error with a component was met in drawing one of its pieces.
    if any(not error.component and error.file in ("game.yaml", *tables) for error in errors):
        return True
    is_about_looks = not _KEYS_ABOUT_LOOKS.isdisjoint(claim.stated)
    return is_about_looks and any(error.component in named or "layouts/" in error.file for error in errors)
