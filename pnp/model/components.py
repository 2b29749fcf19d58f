"""A component's entry in game.yaml."""

from collections.abc import Callable
from typing import Any, TypeVar

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Place, Problem
from pnp.core.units import parse_length, short
from pnp.model.boards import read_grid
from pnp.model.game import Component, Item, is_small
from pnp.model.item_settings import ITEM_SETTINGS
from pnp.model.items import ItemFiles, RowsLost, in_order, read_items
from pnp.model.keys import as_flag, as_list, as_text, as_whole, with_keys
from pnp.model.languages import Translator
from pnp.model.plurals import plural
from pnp.model.shapes import read_outline, read_size
from pnp.source.values import Map, Text, scalar, text

KEYS = (
    "name",
    "size",
    "items",
    "face",
    "back",
    "shape",
    "order",
    "copies",
    "safe",
    "stock",
    "pad",
    "standee",
    "grid",
    "counted",
    "corner",
    "own_sheets",
    "untranslated",
    *ITEM_SETTINGS,
)
_CARD_SAFE = 3.0
_TOKEN_SAFE = 1.5
T = TypeVar("T")


def read_component(
    key: str, value: Any, place: Place, files: ItemFiles, translator: Translator, broken: set[str]
) -> Component:
    findings = files.findings
    entry = with_keys(_without_empty_back(value), f"component '{key}'", KEYS, findings, required=("size", "face"))
    failed: list[str] = []

    def read(name: str, parse: Callable[[Any], T], default: T) -> T:
        """Goes on after a mistake, so that one run reports every key."""
        if name not in entry:
            return default
        with findings.catching(entry.places[name]):
            return parse(translator.pick(entry[name], name))
        failed.append(name)
        return default

    def readable_items(value: Any) -> tuple[Item, ...]:
        """Keeps the items that could be read, so that their own mistakes are found too."""
        try:
            return read_items(value, files, translator, ("components", key), entry)
        except RowsLost as partly:
            broken.add(key)
            if not partly.items:
                raise
            return partly.items

    def plural_forms(value: Any) -> tuple[str, ...]:
        forms = tuple(as_text(form, "each form of `counted`") for form in as_list(value))
        try:
            plural(1, forms, translator.language)
        except Problem as problem:
            raise Problem("bad-value", problem.message.replace("plural", "counted"), problem.hint) from None
        return forms

    def layout_name(value: Any) -> Text:
        return text(as_text(value, "a layout's name"), value.place)

    shape = read("shape", lambda value: as_text(value, "`shape`"), "rectangle")
    size = read("size", lambda value: read_size(value, shape), None)
    only_item = Item(key, 1, place, {"id": text(key, place), "count": scalar("1", place)})
    items: tuple[Item, ...] = read("items", readable_items, (only_item,))
    component = Component(
        key=key,
        name=read("name", lambda value: text(as_text(value, "`name`"), value.place), text(key, place)),
        place=place,
        size=size,
        shape=shape,
        outline=read("shape", lambda _: read_outline(shape, size, files.folder), None),
        items=items if failed else read("order", lambda value: in_order(items, value, findings), items),
        face=read("face", layout_name, text("", place)),
        back=read("back", layout_name, None),
        copies=read("copies", lambda value: as_whole(value, "`copies`", 1), 1),
        safe=read(
            "safe",
            lambda value: parse_length(str(value)),
            _TOKEN_SAFE if is_small(size) else _CARD_SAFE,
        ),
        stock=read("stock", lambda value: as_text(value, "`stock`"), ""),
        is_pad=read("pad", lambda value: as_flag(value, "`pad`"), False),
        is_standee=read("standee", lambda value: as_flag(value, "`standee`"), False),
        grid=None
        if failed
        else read("grid", lambda value: read_grid(translator.deep(value, "grid"), items, size, findings), None),
        whole=only_item,
        written_items=items,
        counted=read("counted", plural_forms, ()),
        corner=read("corner", lambda value: parse_length(as_text(value, "`corner`")), 0.0),
        has_own_sheets=read("own_sheets", lambda value: as_flag(value, "`own_sheets`"), False),
        untranslated=read("untranslated", _field_names, frozenset()),
    )
    if failed:
        raise AlreadyReported
    if "items" not in entry and "count" in entry:
        hint = "Write `copies` to print the component several times."
        raise Problem("bad-value", "`count` names a column of `items`, and there are none", hint, entry.places["count"])
    if component.is_pad and (component.back is not None or component.is_standee):
        raise Problem(
            "bad-value", "a pad is one-sided and flat", "Drop `back` and `standee`, or `pad`.", entry.places["pad"]
        )
    if component.is_standee and (size is None or shape != "rectangle" or max(size) > limits.STANDEE_MM):
        message = f"a standee is a rectangle of at most {limits.STANDEE_MM} mm, so that its strip fits a sheet"
        raise Problem("bad-value", message, "Give the figure's size, as in 18x30mm.", entry.places["standee"])
    if component.corner:
        _check_corner(component, entry.places["corner"])
    if component.count > limits.PIECES:
        raise limits.exceeded("the number of pieces", limits.PIECES, "Lower `copies`.", entry.places.get("copies"))
    if not component.items:
        hint = "Give it an item with a count above 0, or remove the component."
        findings.add(
            Problem("no-items", f"component '{key}' has nothing to print", hint, entry.places["items"]), warning=True
        )
    return component


def _field_names(value: Any) -> frozenset[str]:
    return frozenset(as_text(name, "each field of `untranslated`") for name in as_list(value))


def _check_corner(component: Component, place: Place) -> None:
    if component.size is None or component.outline or component.is_standee:
        message = "only a rectangle that is cut out has a `corner`"
        raise Problem("bad-value", message, "Drop `corner`: a page, a shape and a standee have none.", place)
    most = min(component.size) / 2
    if not 0 <= component.corner <= most:
        message = f"`corner` must be from 0 to {short(most)} mm, which is half the shorter side"
        raise Problem("bad-value", message, "It is the radius. Playing cards have about 3 mm.", place)


def _without_empty_back(entry: Any) -> Any:
    """An empty `back` is the same as none."""
    if not isinstance(entry, Map) or entry.get("back") != "":
        return entry
    kept = Map(entry.place)
    for key, value in entry.items():
        if key != "back":
            kept.put(key, value, entry.places[key])
    return kept
