"""How one component's items are read: the game's settings, with what stands beside `items` or inside it."""

from typing import Any

from pnp.core.findings import Findings, Place, Problem, SettingsPath
from pnp.core.records import Record, field_names, replace
from pnp.model.keys import as_choice, as_list, as_text
from pnp.model.languages import Translator
from pnp.source.tables import TABLE_CHOICES, TableOptions
from pnp.source.values import Map

ITEM_SETTINGS = (*field_names(TableOptions), "id")
ITEM_CHOICES = {**TABLE_CHOICES, "id": ("hash", "title")}
# Those that may stand at the top of game.yaml too, for every component.
GAME_SETTINGS = ("cells", "count", "id")
_USUAL_OPTIONS = TableOptions(count="auto")


class ItemSettings(Record):
    table: TableOptions = _USUAL_OPTIONS
    # The sheets of a workbook that are read as one list. With none, pnp looks for the one that has items.
    sheets: tuple[str, ...] = ()
    # What a missing id is made from.
    id: str = "title"
    # Where `count` is set, if it is for these items alone: then they must have that column.
    count_place: Place | None = None
    # Where a question's answer is written.
    path: SettingsPath = ()


def game_settings(top: Map, findings: Findings) -> ItemSettings:
    given: dict[str, str] = {}
    for key in GAME_SETTINGS:
        if key in top:
            with findings.catching(top.places[key]):
                given[key] = _setting(key, top[key])
    return _with_values(ItemSettings(), given)


def with_settings(settings: ItemSettings, written: Map, translator: Translator) -> ItemSettings:
    given = {}
    for key in ITEM_SETTINGS:
        value = translator.pick(written.get(key, ""), key)
        if key == "sheet" and value != "":
            settings = replace(settings, sheets=tuple(as_text(name, "`sheet`") for name in as_list(value)))
        elif value != "":
            given[key] = _setting(key, value)
    if "count" in given:
        if given["count"].isdecimal() and "file" not in written:
            message = "`count` names the column of copies here, and can't be a number"
            hint = (
                f"Write `copies: {given['count']}` to print the component that many times, or give its items a `count`."
            )
            raise Problem("bad-value", message, hint, written.places["count"])
        settings = replace(settings, count_place=written.places["count"])
    return _with_values(settings, given)


def table_source(written: Any) -> tuple[Any, Map | None]:
    """Returns the items of an entry under `tables`, and the mapping of settings that they stand in, if they do."""
    if not isinstance(written, Map) or "items" not in written or not set(written) <= {"items", *ITEM_SETTINGS}:
        return written, None
    # A group may pass a count or an id down to its items.
    is_group = "id" in written or isinstance(written.get("count"), int)
    return (written, None) if is_group else (written["items"], written)


def _setting(key: str, value: object) -> str:
    if key in ITEM_CHOICES:
        return as_choice(value, f"`{key}`", ITEM_CHOICES[key])
    # A delimiter may be a space.
    return str(value) if key == "delimiter" else as_text(value, f"`{key}`")


def _with_values(settings: ItemSettings, given: dict[str, str]) -> ItemSettings:
    for_table = {key: value for key, value in given.items() if key != "id"}
    return replace(settings, table=replace(settings.table, **for_table), id=given.get("id", settings.id))
