"""Whether each claim of an edition holds."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pnp.claims import links, looks, numbers
from pnp.claims.relations import Relations
from pnp.claims.selection import CountedItem, Grouping, Selection, items_named, picked
from pnp.claims.wording import as_found
from pnp.core.findings import Choice, Findings, Problem, Question
from pnp.model.expressions import edition_scope
from pnp.model.game import Claim, Component, Edition, Game
from pnp.model.keys import as_flag, with_keys
from pnp.model.where import Picker
from pnp.source.values import Map

# Yields a sentence for each thing that is untrue.
Test = Callable[[Selection], Iterator[str]]
_TESTS_OF_DATA: Mapping[str, Test] = {
    "count": numbers.count,
    "share": numbers.share,
    "sum": numbers.sum_of,
    "distinct": numbers.distinct,
    "unique": numbers.unique,
    "every": numbers.every,
    "copies": numbers.copies,
    "connected": links.connected,
    "links": links.links,
}
# These keys pick and group the items. Every other key of a claim is a test.
GROUPING_KEYS = ("of", "where", "per", "by", "any_order")
TESTS = (*_TESTS_OF_DATA, "backs", "hidden", "fits", "steps", "supplied")
KEYS = (*GROUPING_KEYS, *TESTS)
_FAULTS_SHOWN = 6


class Judge:
    """Judges the claims of one edition."""

    def __init__(self, game: Game, edition: Edition, sides: looks.Sides, findings: Findings) -> None:
        self.edition = edition
        self.findings = findings
        self.scope = sides.claimed_fields.watching(edition_scope(edition)) | {"_reads": sides.claimed_fields}
        # What each claim that was judged found, in words.
        self.found: dict[str, str] = {}
        self.picker = Picker(game, edition.language)
        relations = Relations(edition, self.scope, findings, self.picker)
        self.tests: Mapping[str, Test] = {
            **_TESTS_OF_DATA,
            "fits": relations.fits,
            "steps": relations.steps,
            "supplied": relations.supplied,
            "backs": partial(looks.backs, sides=sides),
            "hidden": partial(looks.hidden, sides=sides),
        }

    def faults(self, claim: Claim) -> list[str] | None:
        """Returns a sentence for each untrue thing in the claim, or None if a mistake keeps it from being judged."""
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
        whole, groups = self.selections(stated)
        if not whole.items and ("per" in stated or tests != ["count"]):
            return ["no item is picked, so the claim proves nothing"]
        if "hidden" in stated and not as_flag(stated.get("any_order", "no"), "`any_order`"):
            self._ask_about_order(claim, whole)
        faults: list[str] = []
        summaries: list[str] = []
        for test in tests:
            tested = _groups_for(test, whole, groups or [whole])
            faults_of_test = list(self._run_test(test, whole, tested))
            faults += faults_of_test
            summaries.append(f"{test}: {as_found(test, tested, faults_of_test)}")
        self.found[claim.name] = ", ".join(summaries)
        return faults

    def selections(self, stated: Map) -> tuple[Selection, list[Selection]]:
        """Returns all the items that a claim picks, and their groups if it has a `per`."""
        items = items_named(stated["of"], self.edition, self.scope, stated.places["of"])
        by = _grouping(stated, "by", items)
        per = _grouping(stated, "per", items)
        whole = self._selection(stated, items, by)
        return whole, whole.split(per) if per else []

    def _selection(self, stated: Map, items: list[CountedItem], by: Grouping | None) -> Selection:
        sources = dict.fromkeys(counted.source for counted in items)
        subject = " with ".join(sources) or str(stated["of"])
        noun = _noun(items)
        if "where" in stated:
            subject = f"the selection from {subject}"
            items = picked(items, stated["where"], stated.places["where"], self.picker)
        return Selection(subject, items, by, stated, noun)

    def _ask_about_order(self, claim: Claim, whole: Selection) -> None:
        for source, field in looks.telling_order(whole):
            choices = [
                Choice("Keep this order, if no player cuts the sheets", "any_order", "yes", ("claims", claim.name)),
                Choice("Mix the pieces", "order", "shuffle", ("components", source)),
            ]
            message = f"{claim.name}: the order of {source} on the sheets gives away {field}"
            advice = "`order: {keep: FIELD}` mixes them within groups."
            self.findings.add(Question("telling-order", message, choices, claim.place, advice))

    def _run_test(self, test: str, whole: Selection, groups: list[Selection]) -> Iterator[str]:
        """Yields a test's faults in each group, each with its group's name in it."""
        for group in groups:
            for fault in self.tests[test](group):
                names_its_group = group is whole or group.subject in fault
                yield fault if names_its_group else f"in {group.subject}, {fault}"


def _grouping(stated: Map, key: str, items: list[CountedItem]) -> Grouping | None:
    return Grouping(stated[key], f"`{key}`", items, stated.places[key]) if key in stated else None


def _groups_for(test: str, whole: Selection, groups: list[Selection]) -> list[Selection]:
    """Returns the groups that a test runs on. For a test that doesn't read `by` itself, `by` splits them further."""
    if test == "hidden":
        # A field is hidden among all its values, whatever the groups.
        return [whole]
    if whole.by is None or test in ("count", "share", "backs"):
        return groups
    return [inner for group in groups for inner in group.split(whole.by)]


def _noun(items: list[CountedItem]) -> str:
    """Returns the word that a message uses for the items, such as "card"."""
    nouns = {_noun_for(counted.component) for counted in items}
    return nouns.pop() if len(nouns) == 1 else "item"


def _noun_for(component: Component | None) -> str:
    if component is None:
        return "item"
    if component.board:
        return "cell" if component.board.grid else "place"
    is_upright = component.size is not None and component.size.height > component.size.width
    return "card" if is_upright and not component.is_small else "item"


def merged_faults(faults: Mapping[str, list[str]]) -> list[str]:
    """Merges the faults of each language into one list. A fault that only some languages have names them."""
    languages_with: dict[str, list[str]] = {}
    for language, listed in faults.items():
        for fault in dict.fromkeys(listed):
            languages_with.setdefault(fault, []).append(language)
    merged = []
    for fault, languages in languages_with.items():
        is_in_all = len(languages) == len(faults)
        merged.append(fault if is_in_all else f"{fault} (in {', '.join(languages)})")
    return merged


def failure(claim: Claim, faults: list[str]) -> Problem:
    """Returns the error for a claim that doesn't hold. A long list is cut to its first fault and a count."""
    message = "; ".join(faults)
    hint = "Mend the pieces, or the claim if the rules have changed."
    if len(faults) > _FAULTS_SHOWN:
        message = f"{faults[0]}, and {len(faults) - 1} more like it: {len(faults)} in all"
        hint += f" `pnp check --json` lists all {len(faults)}."
    return Problem("claim", f"{claim.name}: {message}", hint, claim.place)
