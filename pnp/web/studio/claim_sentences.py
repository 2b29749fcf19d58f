"""A claim as a sentence. What it has no words for is given as it is written."""

from collections.abc import Mapping
from typing import Any

from pnp.claims.judging import GROUPING_KEYS
from pnp.claims.wording import inline, listed
from pnp.model.keys import as_list

_SIGNS = {" == ": " is ", " != ": " is not ", " >= ": " ≥ ", " <= ": " ≤ "}


def claim_sentence(claim: Any, names: Mapping[str, str]) -> str:
    """Words a claim. `names` has what players call each component."""
    if not isinstance(claim, dict):
        return inline(claim)
    subject = _sources(claim.get("of", ""), names)
    if "where" in claim:
        subject += f" where {_condition(claim['where'])}"
    groups = as_list(claim.get("per", []))
    if claim.keys().isdisjoint({"count", "share", "backs"}):
        groups = [*groups, *as_list(claim.get("by", []))]
    if groups:
        subject += f", for each {listed(groups)}"
    statements = [_statement(key, claim, names) for key in claim if key not in GROUPING_KEYS]
    return f"{subject[:1].upper()}{subject[1:]}: {'; '.join(statements) or 'nothing is stated'}."


def _sources(value: Any, names: Mapping[str, str]) -> str:
    return listed([names.get(str(key), key) for key in as_list(value)])


def _condition(where: Any) -> str:
    if isinstance(where, dict):
        return " and ".join(f"{field} is {listed(values, 'or') or 'empty'}" for field, values in where.items())
    words = inline(where)
    for sign, meaning in _SIGNS.items():
        words = words.replace(sign, meaning)
    return words


def _amount(stated: Any) -> str:
    typed = inline(stated)
    return f"at least {typed[:-1]}" if typed.endswith("+") else typed


def _kinds(stated: dict[str, Any], prefix: str = "") -> list[str]:
    """Returns a phrase such as "7 red" for each kind."""
    phrases = []
    for kind, amount in stated.items():
        if isinstance(amount, dict):
            phrases += _kinds(amount, f"{prefix}{kind} ")
        else:
            name = f"{prefix}{kind}"
            phrases.append(f"{_amount(amount)} {_kind(name)}")
    return phrases


def _counted(key: str, claim: dict[str, Any]) -> str:
    stated = claim[key]
    by = listed(claim.get("by", []))
    if isinstance(stated, dict):
        return f"by {by} there are {listed(_kinds(stated))}"
    verb = "is" if str(stated) == "1" else "are"
    return f"there {verb} {_amount(stated)} of each {by}" if by else f"there {verb} {_amount(stated)}"


def _statement(key: str, claim: dict[str, Any], names: Mapping[str, str]) -> str:
    stated = claim[key]
    if key in ("count", "share"):
        return _counted(key, claim)
    if isinstance(stated, dict):
        return _statement_with_parts(key, stated, names)
    kinds = f" by {listed(claim['by'])}" if "by" in claim else ""
    sentences = {
        "unique": f"no two have the same {listed(stated)}",
        "every": f"in every one, {_condition(stated)}",
        "copies": "it is printed once" if str(stated) == "1" else f"it is printed {_amount(stated)} times",
        "backs": f"the backs differ{kinds}" if stated == "differ" else f"the backs look the same{kinds}",
        "hidden": f"nothing gives their {listed(stated)} away",
        "fits": f"each fits a cell of {_sources(stated, names)}",
        "connected": "a way leads between any two" if stated else "some can't be reached from the others",
        "links": f"each has {_amount(stated)} links",
    }
    return sentences.get(key, f"{key}: {inline(stated)}")


def _statement_with_parts(key: str, stated: dict[str, Any], names: Mapping[str, str]) -> str:
    if key == "sum":
        return listed([f"{field} adds up to {_amount(amount)}" for field, amount in stated.items()])
    if key == "distinct":
        return listed([f"{field} has {_amount(amount)} different values" for field, amount in stated.items()])
    if key == "supplied":
        times = f", {stated['times']} times over" if "times" in stated else ""
        return f"there are enough {_sources(stated.get('from', ''), names)} for each {stated.get('needs', '')}{times}"
    if key == "steps":
        distance = f"{_amount(stated['number'])} steps" if "number" in stated else "equally far"
        through = f", through those where {_condition(stated['through'])}" if "through" in stated else ""
        return f"each is {distance} from the nearest place where {_condition(stated.get('to', ''))}{through}"
    return f"{key}: {inline(stated)}"


def _kind(name: str) -> str:
    """Returns a value as it reads after a number."""
    if not name:
        return "left empty"
    return name if name[0].isalpha() else f"of “{name}”"
