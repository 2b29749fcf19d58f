"""`playtest` and `variants` in game.yaml: what a game claims about its play, and its optional rules."""

import math
import re
from collections.abc import Callable, Iterator
from typing import Any

from pnp.core.findings import Findings, Place, Problem, suggest
from pnp.core.records import Record
from pnp.model.keys import as_list, as_mapping, as_range, as_text, section_of, with_keys, wrong
from pnp.model.languages import Translator
from pnp.source.values import Map

CLAIM_KEYS = ("ends", "turns", "fair", "notes")
KEYS = (*CLAIM_KEYS, "bots", "variants")


class PlayClaim(Record):
    """A figure of play that must lie from `low` to `high`. Shares are from 0 to 1."""

    key: str
    # The figure's name, under `notes`.
    note: str
    # None stands for any number of players.
    players: int | None
    low: float
    high: float
    place: Place
    # Empty for the standard game.
    variant: str = ""


class PlaySettings(Record):
    claims: tuple[PlayClaim, ...]
    # The bots' names, seat by seat, for each number of players or for None.
    bots: dict[int | None, tuple[str, ...]]
    bots_place: Place


def read_playtest(top: Map, findings: Findings) -> PlaySettings:
    section = with_keys(section_of(top, "playtest", findings), "`playtest`", KEYS, findings)
    claims = _claims(section, "", findings)
    bots: dict[int | None, tuple[str, ...]] = {}
    of_variants = section_of(section, "variants", findings)
    known = section_of(top, "variants", Findings())
    for name, stated in of_variants.items():
        with findings.catching(of_variants.places[name]):
            if name not in known:
                hint = suggest(name, known, "Describe it under the game's own `variants` first.")
                raise Problem("unknown-name", f"there is no variant '{name}'", hint)
            claims += _claims(with_keys(stated, f"the variant '{name}'", CLAIM_KEYS, findings), name, findings)
    if "bots" in section:
        for players, stated in _by_players(section["bots"], "`bots`", findings):
            with findings.catching(stated.place):
                bots[players] = _bot_names(stated)
    return PlaySettings(tuple(claims), bots, section.places.get("bots", section.place))


def _claims(section: Map, variant: str, findings: Findings) -> list[PlayClaim]:
    claims = []

    def add(key: str, note: str, value: Any, parse: Callable[[Any, str], tuple[float, float]]) -> None:
        for players, stated in _by_players(value, f"`{note or key}`", findings):
            with findings.catching(stated.place):
                claims.append(PlayClaim(key, note, players, *parse(stated, f"`{note or key}`"), stated.place, variant))

    for key, parse in (("ends", _least_share), ("turns", _turns), ("fair", _greatest_share)):
        if key in section:
            add(key, "", section[key], parse)
    if "notes" in section:
        with findings.catching(section.places["notes"]):
            for note, value in as_mapping(section["notes"], "`notes`").items():
                add("notes", note, value, _range)
    return claims


def read_variants(top: Map, translator: Translator) -> dict[str, str]:
    """Returns each variant's description by its name."""
    section = section_of(top, "variants", translator.findings)
    variants = {}
    for name, value in section.items():
        with translator.findings.catching(section.places[name]):
            variants[name] = as_text(translator.pick(value, name), f"variant '{name}'")
    return variants


def _by_players(value: Any, what: str, findings: Findings) -> Iterator[tuple[int | None, Any]]:
    """Yields each number of players with its value. A single value is for any number, which is None."""
    if not isinstance(value, Map) or not value:
        yield None, value
        return
    for key, stated in value.items():
        if re.fullmatch("[1-9][0-9]{0,5}", key):
            yield int(key), stated
        else:
            hint = "Write one value, or one for each number of players: {2: …, 3: …}."
            findings.add(Problem("bad-value", f"'{key}' in {what} is not a number of players", hint, value.places[key]))


def _share(value: Any, what: str, example: str) -> float:
    match = re.fullmatch(r"(\d{1,3}(?:\.\d{1,9})?)\s*%", str(value))
    if not match or float(match[1]) > 100:
        raise wrong(value, what, "a percentage from 0% to 100%", f"Write it with its sign, as in {example}.")
    return float(match[1]) / 100


def _least_share(value: Any, what: str) -> tuple[float, float]:
    return _share(value, what, "100%"), 1


def _greatest_share(value: Any, what: str) -> tuple[float, float]:
    return 0, _share(value, what, "5%")


def _range(value: Any, what: str) -> tuple[float, float]:
    least, most = as_range(value, what, "Write 12, 20-60 or 20+.")
    return float(least), math.inf if most is None else float(most)


def _turns(value: Any, what: str) -> tuple[float, float]:
    low, high = _range(value, what)
    if low < 0:
        raise wrong(value, what, "0 or more", "Write 12, 20-60 or 20+.")
    return low, high


def _bot_names(value: Any) -> tuple[str, ...]:
    listed = as_list(value)
    names = [name.strip() for one in listed if isinstance(one, str) for name in one.split(",")]
    if not names or not all(names) or not all(isinstance(one, str) for one in listed):
        raise wrong(value, "`bots`", "a bot's name or a list of names", "Write search, or [search, random].")
    return tuple(names)
