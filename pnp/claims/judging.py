"""Whether each claim of an edition holds."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pnp.claims import looks, numbers
from pnp.claims.relations import Relations
from pnp.claims.selection import Entry, Grouping, Part, entries_of, picked
from pnp.claims.wording import as_found
from pnp.core.findings import Choice, Findings, Problem, Question
from pnp.model.expressions import edition_scope
from pnp.model.game import Claim, Edition, Game
from pnp.model.keys import as_flag, with_keys
from pnp.model.where import Picker

Test = Callable[[Part], Iterator[str]]
_ON_DATA: Mapping[str, Test] = {
    "count": numbers.count,
    "share": numbers.share,
    "sum": numbers.sum_of,
    "distinct": numbers.distinct,
    "unique": numbers.unique,
    "every": numbers.every,
    "copies": numbers.copies,
}
TESTS = (*_ON_DATA, "backs", "hidden", "fits", "steps", "supplied")
KEYS = ("of", "where", "per", "by", "any_order", *TESTS)
_FAULTS_SHOWN = 6


class Judge:
    def __init__(self, game: Game, edition: Edition, sides: looks.Sides, findings: Findings) -> None:
        self.edition = edition
        self.findings = findings
        self.scope = sides.claimed_fields.watching(edition_scope(edition)) | {"_reads": sides.claimed_fields}
        # What each claim that was judged found, in words.
        self.found: dict[str, str] = {}
        self.picker = Picker(game, edition.language)
        relations = Relations(edition, self.scope, findings, self.picker)
        self.tests: Mapping[str, Test] = {
            **_ON_DATA,
            "fits": relations.fits,
            "steps": relations.steps,
            "supplied": relations.supplied,
            "backs": partial(looks.backs, sides=sides),
            "hidden": partial(looks.hidden, sides=sides),
        }

    def faults(self, claim: Claim) -> list[str] | None:
        """What is untrue in the claim; None if a mistake keeps it from being judged."""
        if self.findings.is_past_limit:
            return None
        with self.findings.catching(claim.place):
            try:
                return self._faults(claim)
            except Problem as problem:
                problem.message = f"{claim.name}: {problem.message}"
                raise
        return None

    def _faults(self, claim: Claim) -> list[str] | None:
        stated = with_keys(claim.stated, f"claim '{claim.name}'", KEYS, self.findings, required=("of",))
        if not set(stated) <= set(KEYS):
            return None
        tests = [key for key in stated if key in TESTS]
        if not tests:
            raise Problem("missing-key", "the claim states nothing", f"Add one of {', '.join(TESTS)}.")
        entries = entries_of(stated["of"], self.edition, self.scope, stated.places["of"])
        by, per = (
            Grouping(stated[key], f"`{key}`", entries, stated.places[key]) if key in stated else None
            for key in ("by", "per")
        )
        whole = Part(
            " with ".join(dict.fromkeys(entry.source for entry in entries)) or str(stated["of"]),
            entries,
            by,
            stated,
            _noun(entries),
        )
        if "where" in stated:
            whole = whole._replace(
                subject=f"the selection from {whole.subject}",
                entries=picked(entries, stated["where"], stated.places["where"], self.picker),
            )
        if not whole.entries and (per or tests != ["count"]):
            return ["no item is picked, so the claim proves nothing"]
        groups = per.groups(whole.entries).items() if per else ()
        parts = [whole._replace(subject=per.describe(key), entries=group) for key, group in groups if per] or [whole]
        if "hidden" in stated and not as_flag(stated.get("any_order", "no"), "`any_order`"):
            self._ask_about_order(claim, whole)
        results = [self._run_test(test, whole, parts) for test in tests]
        self.found[claim.name] = ", ".join(f"{test}: {found}" for test, (_, found) in zip(tests, results, strict=True))
        return [fault for faults, _ in results for fault in faults]

    def _ask_about_order(self, claim: Claim, whole: Part) -> None:
        for source, field in looks.telling_order(whole):
            choices = [
                Choice("Keep this order, if no player cuts the sheets", "any_order", "yes", ("claims", claim.name)),
                Choice("Mix the pieces", "order", "shuffle", ("components", source)),
            ]
            message = f"{claim.name}: the order of {source} on the sheets gives away {field}"
            advice = "`order: {keep: FIELD}` mixes them within groups."
            self.findings.add(Question("telling-order", message, choices, claim.place, advice))

    def _run_test(self, test: str, whole: Part, parts: list[Part]) -> tuple[list[str], str]:
        """The faults, and what was found."""
        # A field is hidden among all its values, whatever the groups.
        parts = [inner for part in ([whole] if test == "hidden" else parts) for inner in self._parts_by(part, test)]
        faults = [
            fault if part is whole or part.subject in fault else f"in {part.subject}, {fault}"
            for part in parts
            for fault in self.tests[test](part)
        ]
        return faults, as_found(test, parts, faults)

    @staticmethod
    def _parts_by(part: Part, test: str) -> list[Part]:
        """Splits the part by `by`, as `per` does, for the tests that don't use `by` themselves."""
        if part.by is None or test in ("count", "share", "backs", "hidden"):
            return [part]
        return [
            part._replace(subject=part.by.describe(key), entries=group)
            for key, group in part.by.groups(part.entries).items()
        ]


def _noun(entries: list[Entry]) -> str:
    """What a message calls the entries."""
    components = {entry.component for entry in entries}
    if components and all(one and one.grid for one in components):
        return "cell"
    are_upright = all(one and one.size and one.size[1] > one.size[0] and not one.is_small for one in components)
    return "card" if components and are_upright else "item"


def merged_faults(faults: Mapping[str, list[str]]) -> list[str]:
    """One list from those of each language. A fault that only some languages have names them."""
    languages: dict[str, dict[str, None]] = {}
    for language, listed in faults.items():
        for fault in listed:
            languages.setdefault(fault, {})[language] = None
    return [
        fault if len(codes) == len(faults) else f"{fault} (in {', '.join(codes)})" for fault, codes in languages.items()
    ]


def failure(claim: Claim, faults: list[str]) -> Problem:
    """The error for a claim that doesn't hold. A long list is cut to its first fault and a count."""
    told = "; ".join(faults)
    hint = "Mend the pieces, or the claim if the rules have changed."
    if len(faults) > _FAULTS_SHOWN:
        told = f"{faults[0]}, and {len(faults) - 1} more like it: {len(faults)} in all"
        hint += f" `pnp check --json` lists all {len(faults)}."
    return Problem("claim", f"{claim.name}: {told}", hint, claim.place)
