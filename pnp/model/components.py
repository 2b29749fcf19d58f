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
from pnp.model.keys import as_flag, as_layout_name, as_list, as_text, as_whole, with_keys
from pnp.model.languages import Translator
from pnp.model.plurals import plural
from pnp.model.shapes import read_outline, read_size
from pnp.source.values import Map, scalar, text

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


class _Keys:
    """Reads a component's keys. It goes on after a mistake, so that one run reports every key."""

    def __init__(self, entry: Map, translator: Translator) -> None:
        self.entry = entry
        self.translator = translator
        self.has_failed = False

    def read(self, key: str, parse: Callable[[Any], T], default: T) -> T:
        if key not in self.entry:
            return default
        with self.translator.findings.catching(self.entry.places[key]):
            return parse(self.translator.pick(self.entry[key], key))
        self.has_failed = True
        return default

    def words(self, key: str, default: str = "") -> str:
        return self.read(key, lambda value: as_text(value, f"`{key}`"), default)

    def flag(self, key: str, default: bool = False) -> bool:
        return self.read(key, lambda value: as_flag(value, f"`{key}`"), default)

    def length(self, key: str, default: float) -> float:
        return self.read(key, lambda value: parse_length(as_text(value, f"`{key}`")), default)


def read_component(
    key: str, value: Any, place: Place, files: ItemFiles, translator: Translator, broken: set[str]
) -> Component:
    """If only some of its items can be read, its key is added to `broken`."""
    findings = files.findings
    entry = with_keys(_without_empty_back(value), f"component '{key}'", KEYS, findings, required=("size", "face"))
    keys = _Keys(entry, translator)

    def readable_items(value: Any) -> tuple[Item, ...]:
        """Keeps the items that could be read, so that their own mistakes are found too."""
        try:
            return read_items(value, files, translator, ("components", key), entry)
        except RowsLost as partly:
            broken.add(key)
            if not partly.items:
                raise
            return partly.items

    shape = keys.words("shape", "rectangle")
    size = keys.read("size", lambda value: read_size(value, shape), None)
    outline = keys.read("shape", lambda _: read_outline(shape, size, files.folder), None)
    only_item = Item(key, 1, place, {"id": text(key, place), "count": scalar("1", place)})
    written_items: tuple[Item, ...] = keys.read("items", readable_items, (only_item,))
    items = written_items
    board = None
    # These depend on the keys above, whose mistakes they would only repeat.
    if not keys.has_failed:
        items = keys.read("order", lambda value: in_order(written_items, value, findings), items)
        board = keys.read("grid", lambda value: read_grid(translator.deep(value, "grid"), items, size, findings), None)
    component = Component(
        key=key,
        name=keys.read("name", lambda value: text(as_text(value, "`name`"), value.place), text(key, place)),
        place=place,
        size=size,
        shape=shape,
        outline=outline,
        items=items,
        face=keys.read("face", as_layout_name, text("", place)),
        back=keys.read("back", as_layout_name, None),
        copies=keys.read("copies", lambda value: as_whole(value, "`copies`", 1), 1),
        safe=keys.length("safe", _TOKEN_SAFE if is_small(size) else _CARD_SAFE),
        stock=keys.words("stock"),
        is_pad=keys.flag("pad"),
        is_standee=keys.flag("standee"),
        board=board,
        whole=only_item,
        written_items=written_items,
        counted=keys.read("counted", lambda value: _plural_forms(value, translator.language), ()),
        corner=keys.length("corner", 0.0),
        has_own_sheets=keys.flag("own_sheets"),
        untranslated=keys.read("untranslated", _field_names, frozenset()),
    )
    if keys.has_failed:
        raise AlreadyReported
    _check_keys_agree(component, entry)
    if not component.items:
        hint = "Give it an item with a count above 0, or remove the component."
        findings.warn(Problem("no-items", f"component '{key}' has nothing to print", hint, entry.places["items"]))
    return component


def _check_keys_agree(component: Component, entry: Map) -> None:
    if "items" not in entry and "count" in entry:
        hint = "Write `copies` to print the component several times."
        raise Problem("bad-value", "`count` names a column of `items`, and there are none", hint, entry.places["count"])
    if component.is_pad and (component.back is not None or component.is_standee):
        hint = "Drop `back` and `standee`, or `pad`."
        raise Problem("bad-value", "a pad is one-sided and flat", hint, entry.places["pad"])
    size = component.size
    if component.is_standee and (size is None or component.outline or size.longer > limits.STANDEE_MM):
        message = f"a standee is a rectangle of at most {limits.STANDEE_MM} mm, so that its strip fits a sheet"
        raise Problem("bad-value", message, "Give the figure's size, as in 18x30mm.", entry.places["standee"])
    if component.corner:
        _check_corner(component, entry.places["corner"])
    if component.count > limits.PIECES:
        raise limits.exceeded("the number of pieces", limits.PIECES, "Lower `copies`.", entry.places.get("copies"))


def _plural_forms(value: Any, language: str) -> tuple[str, ...]:
    forms = tuple(as_text(form, "each form of `counted`") for form in as_list(value))
    try:
        plural(1, forms, language)
    except Problem as problem:
        raise Problem("bad-value", problem.message.replace("plural", "counted"), problem.hint) from None
    return forms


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
