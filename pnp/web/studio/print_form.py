"""The Print dialog's form, from templates/studio/printing.yaml, and the options that its answers come to."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pnp.core.findings import UsageError
from pnp.core.records import replace
from pnp.pipeline.cutters import cutter_keys, find_cutter
from pnp.pipeline.options import Options
from pnp.pipeline.papers import paper_name
from pnp.pipeline.vendors import find_vendor
from pnp.source.stock import STOCK, stock_data
from pnp.source.values import plain
from pnp.web.live_game import LiveGame
from pnp.web.messages import BadRequest, has_shape
from pnp.web.studio.earlier_prints import EarlierPrint, earlier_prints

Purpose = dict[str, Any]
_SHAPE_BY_CONTROL: dict[str, Any] = {
    "one": str,
    "several": [str],
    "switch": bool,
    "text": str,
    "file": str,
    "numbers": [int | float | None],
    "condition": (str, str),
}


@cache
def _option_table() -> dict[str, dict[str, Any]]:
    return dict(plain(stock_data("studio/printing")["options"]))


@cache
def purposes() -> dict[str, Purpose]:
    """Returns all that files can be made for, by key. Each vendor is a purpose of its own."""
    table = {}
    for key, purpose in plain(stock_data("studio/printing")["purposes"]).items():
        purpose = {"more": [], "vendor": None, "is_release": False} | purpose
        if "for_each" not in purpose:
            table[key] = purpose
            continue
        for file in STOCK.glob("vendors/*.yaml"):
            vendor_key = Path(file).stem
            vendor = find_vendor(vendor_key)
            table[vendor_key] = purpose | {"name": vendor.name, "vendor": vendor_key, "targets": [vendor.target]}
    return table


def print_form(game: LiveGame, asked_language: str) -> list[Purpose]:
    """Returns each purpose, with the options that bear on it in this game."""
    language = game.language(asked_language)
    prints = _prints_of(game, language)
    form = []
    for key, purpose in purposes().items():
        offered = purpose | {"key": key, "unmade": _unmade(game, language, purpose)}
        for part in ("options", "more"):
            offered[part] = list(_offered_options(game, language, purpose, purpose[part], prints))
        form.append(offered)
    return form


def _prints_of(game: LiveGame, language: str) -> list[EarlierPrint]:
    root = game.workspace.folder.root
    return earlier_prints(root / "build" / root.name / language)


def _printed_components(game: LiveGame, language: str) -> dict[str, str]:
    components = (deck.component for deck in game.decks(language).values())
    return {component.key: component.name for component in components if component.is_printed or component.face}


def _unmade(game: LiveGame, language: str, purpose: Purpose) -> list[str]:
    """Returns the keys of the components that the purpose's vendor doesn't make."""
    if not purpose["vendor"]:
        return []
    vendor = find_vendor(purpose["vendor"])
    decks = game.decks(language)
    return [key for key in _printed_components(game, language) if not vendor.makes(decks[key].component)]


def _offered_options(
    game: LiveGame, language: str, purpose: Purpose, names: list[str], prints: list[EarlierPrint]
) -> Iterator[dict[str, Any]]:
    """Yields the options with their choices. It skips those that would change nothing in this game."""
    components = _printed_components(game, language)
    editions = [deck.piece_set.edition for deck in game.decks(language).values()]
    suitable = [earlier for earlier in prints if earlier.suits(purpose["targets"], purpose["vendor"])]
    choices = {
        "paper": {paper: paper_name(paper) for paper in (*game.options.papers, *stock_data("papers"))},
        "cutter": {key: find_cutter(key).label for key in cutter_keys()},
        "only": components,
        "since": {"": "Everything"} | {earlier.folder.name: earlier.label for earlier in suitable},
    }
    is_of_use = {
        "only": len(components) > 1,
        "since": bool(suitable),
        "all_languages": len(game.languages) > 1,
        "booklet": any(edition.rules or edition.booklets for edition in editions),
    }
    for name in names:
        if is_of_use.get(name, True):
            option = _option_table()[name]
            listed = choices.get(name, option.get("choices", {}))
            yield option | {"name": name, "choices": list(listed.items())}


def purpose_named(key: str) -> Purpose:
    if key not in purposes():
        raise BadRequest(f"there is no purpose '{key}'")
    return purposes()[key]


def chosen_options(
    game: LiveGame, language: str, purpose: Purpose, chosen: Mapping[str, Any], profile: Path | None, is_draft: bool
) -> Options:
    """Returns the options of a build. Only those that bear on the purpose are taken from `chosen`."""
    values = _stated_values(purpose, chosen)
    values["icc"] = profile
    values["languages"] = [language] if language else []
    if values.pop("all_languages", False) and "since" not in values:
        values["languages"] = game.languages
    own_paper = values.pop("own_paper", "").strip()
    if own_paper:
        values["paper"] = [*values.get("paper", ()), own_paper]
    if "since" in values:
        earlier = _print_named(game, language, values["since"])
        values["since"] = earlier.folder
        # Line art and full colour differ on every piece, so a reprint is made as its original was.
        values["ink_saver"] = earlier.saves_ink
    return replace(game.options, targets=purpose["targets"], vendor=purpose["vendor"], draft=is_draft, **values)


def _stated_values(purpose: Purpose, chosen: Mapping[str, Any]) -> dict[str, Any]:
    """Returns the values as Options takes them. An option that was left empty keeps its default."""
    values: dict[str, Any] = {}
    for name in (*purpose["options"], *purpose["more"]):
        if name not in chosen:
            continue
        value = chosen[name]
        control = _option_table()[name]["control"]
        if not has_shape(value, _SHAPE_BY_CONTROL[control]):
            raise BadRequest(f"its '{name}' is of the wrong kind")
        if control == "numbers":
            if len(value) != len(_option_table()[name]["units"]):
                raise BadRequest(f"its '{name}' is of the wrong length")
            if any(number is not None for number in value):
                numbers = tuple(number or 0 for number in value)
                values[name] = numbers if len(numbers) > 1 else numbers[0]
        elif control == "condition":
            field, wanted = value
            values[name] = {field: wanted} if field else {}
        elif value != "":
            values[name] = value
    return values


def _print_named(game: LiveGame, language: str, name: str) -> EarlierPrint:
    for earlier in _prints_of(game, language):
        if earlier.folder.name == name:
            return earlier
    raise UsageError("The files of that print are no longer there. Choose another, or print everything.")


def in_dialogs_words(text: str) -> str:
    """Returns a message with each of the terminal's flags replaced by the dialog's name for it."""

    def label(flag: re.Match[str]) -> str:
        option = _option_table().get(flag[1].replace("-", "_"))
        return f"“{option['label']}”" if option else flag[0]

    text = re.sub(r"add( --only [^\s.]+)+", "untick it under “Components”", text)
    text = re.sub(r"--target home or press", "“Home printer” or “Print shop”", text)
    text = re.sub(r"--(?:since|icc): (.)", lambda start: start[1].upper(), text)
    text = re.sub(r"Leave (--[a-z-]+) out", r"Leave \1 empty", text)
    return re.sub(r"--([a-z][a-z-]*)", label, text)
