"""A component's entry in game.yaml."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from pnp.core import limits
from pnp.core.findings import AlreadyReported, Place, Problem, suggest
from pnp.core.records import Record
from pnp.core.units import parse_length, short
from pnp.graphics.geometry import Outline, Size, outline_box
from pnp.model.board import Board
from pnp.model.boards import read_grid
from pnp.model.game import Component, Item, is_small
from pnp.model.item_settings import ITEM_SETTINGS
from pnp.model.items import ItemFiles, RowsLost, in_order, read_items
from pnp.model.keys import as_choice, as_flag, as_layout_name, as_list, as_mapping, as_text, as_whole, with_keys
from pnp.model.languages import Translator
from pnp.model.plurals import plural
from pnp.model.shapes import read_outline, read_path, read_size
from pnp.source.folder import Folder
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
    "map",
    "folds",
    "die",
    "printed",
    "in_box",
    "counted",
    "corner",
    "own_sheets",
    "untranslated",
    *ITEM_SETTINGS,
)
_CARD_SAFE = 3.0
_TOKEN_SAFE = 1.5
_FOLD_TOLERANCE_MM = 0.5
_CUBE_FACES = 6
_EXCLUSIVE_KEYS = (
    ("grid", "map"),
    *(("die", key) for key in ("grid", "map", "standee", "pad", "folds", "back")),
    *(("standee", key) for key in ("map", "folds")),
)
_PRINTED_ONLY = ("standee", "pad", "folds")
T = TypeVar("T")


class _KeyReader:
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


class _Contents(Record):
    """A component's items in each form that `Component` keeps, and the board that they make."""

    whole: Item
    rows: tuple[Item, ...]
    written_items: tuple[Item, ...]
    items: tuple[Item, ...]
    board: Board | None


class ComponentReader:
    """Reads the components of one edition. If only some items of one can be read, its key is added to `broken`."""

    def __init__(
        self, tables: Mapping[str, tuple[Item, ...]], files: ItemFiles, translator: Translator, broken: set[str]
    ) -> None:
        self._tables = tables
        self._files = files
        self._translator = translator
        self._broken = broken

    def read(self, key: str, value: Any, place: Place) -> Component:
        findings = self._files.findings
        entry = as_mapping(_without_empty_back(value), f"component '{key}'")
        keys = _KeyReader(entry, self._translator)
        is_printed = keys.flag("printed", True)
        with_keys(entry, f"component '{key}'", KEYS, findings, required=_needed_keys(entry, is_printed))
        component = self._component(key, place, keys, is_printed)
        if keys.has_failed:
            raise AlreadyReported
        if component.die and key in self._broken:
            # Without its lost rows it would be another die.
            raise AlreadyReported
        _check_keys_agree(component, entry)
        if not component.items:
            hint = "Give it an item with a count above 0, or remove the component."
            findings.warn(Problem("no-items", f"component '{key}' has nothing to print", hint, entry.places["items"]))
        return component

    def _component(self, key: str, place: Place, keys: _KeyReader, is_printed: bool) -> Component:
        folder = self._files.folder
        shape = keys.words("shape", "rectangle")
        size = keys.read("size", lambda value: read_size(value, shape), None)
        outline = keys.read("shape", lambda _: read_outline(shape, size, folder), None)
        contents = self._contents(key, place, keys, size)
        return Component(
            key=key,
            name=keys.read("name", lambda value: text(as_text(value, "`name`"), value.place), text(key, place)),
            place=place,
            size=size,
            shape=shape,
            outline=outline,
            items=contents.items,
            face=keys.read("face", as_layout_name, text("", place)),
            back=keys.read("back", as_layout_name, None),
            copies=keys.read("copies", lambda value: as_whole(value, "`copies`", 1), 1),
            safe=keys.length("safe", _TOKEN_SAFE if is_small(size) else _CARD_SAFE),
            stock=keys.words("stock"),
            is_pad=keys.flag("pad"),
            is_standee=keys.flag("standee"),
            board=contents.board,
            whole=contents.whole,
            written_items=contents.written_items,
            rows=contents.rows,
            group_field=_group_field(keys.entry.get("order")),
            counted=keys.read("counted", lambda value: _plural_forms(value, self._translator.language), ()),
            corner=keys.length("corner", 0.0),
            has_own_sheets=keys.flag("own_sheets"),
            folds=keys.read("folds", lambda value: _folds(value, size, folder), ()),
            die=keys.read("die", lambda value: as_choice(value, "`die`", ("fold", "stickers")), ""),
            is_printed=is_printed,
            is_in_box=keys.flag("in_box", True),
            untranslated=keys.read("untranslated", _field_names, frozenset()),
        )

    def _contents(self, key: str, place: Place, keys: _KeyReader, size: Size | None) -> _Contents:
        findings = self._files.findings
        whole = Item(key, 1, place, {"id": text(key, place), "count": scalar("1", place)})
        rows: tuple[Item, ...] = keys.read("items", lambda value: self._rows(value, key, keys.entry), (whole,))
        written = tuple(item for item in rows if item.count)
        if keys.has_failed:
            # The order and the board depend on the keys read so far, whose mistakes they would only repeat.
            return _Contents(whole, rows, written, written, None)
        items = keys.read("order", lambda value: in_order(written, value, findings), written)
        board = keys.read("grid", lambda value: self._grid(value, items, size), None)
        board = keys.read("map", lambda value: self._map(value, key, written, size), board)
        return _Contents(whole, rows, written, items, board)

    def _rows(self, value: Any, key: str, entry: Map) -> tuple[Item, ...]:
        """Returns the items that can be read, even if others can't, so that their own mistakes are found too."""
        try:
            return read_items(value, self._files, self._translator, ("components", key), entry, keeps_unprinted=True)
        except RowsLost as lost:
            self._broken.add(key)
            if not any(item.count for item in lost.items):
                raise
            return lost.items

    def _grid(self, value: Any, items: tuple[Item, ...], size: Size | None) -> Board:
        return read_grid(self._translator.deep(value, "grid"), items, size, self._files.findings)

    def _map(self, value: Any, key: str, items: tuple[Item, ...], size: Size | None) -> Board:
        from pnp.model.maps import read_map

        entry = self._translator.deep(value, "map")
        files = self._files
        return read_map(entry, items, size, lambda links: self._link_rows(links, key), files.folder, files.findings)

    def _link_rows(self, links: Any, key: str) -> tuple[Item, ...]:
        """Returns the rows of a map's `links`, which names a table or is written as `items` is."""
        name = links if isinstance(links, str) else ""
        if name in self._broken:
            raise AlreadyReported
        if name in self._tables:
            return self._tables[name]
        if name and "." not in name:
            raise Problem("unknown-name", f"there is no table '{name}'", suggest(name, self._tables), links.place)
        return read_items(links, self._files, self._translator, ("components", key, "map", "links"), None)


def _needed_keys(entry: Map, is_printed: bool) -> tuple[str, ...]:
    if is_printed:
        return "size", "face"
    # A loose part needs no picture, but a picture needs a size.
    return ("size", "face") if "face" in entry or "back" in entry else ()


def _folds(value: Any, size: Size | None, folder: Folder) -> Outline:
    if size is None:
        raise Problem("bad-value", "`folds` needs a piece of a known size", "Give the component's `size` in mm.")
    path = read_path(as_text(value, "`folds`"), size, folder)
    if not any(verb != "M" for verb, _ in path):
        raise Problem("bad-value", "`folds` has no line", "Draw each crease, as in M 60 0 V 80 M 180 0 V 80.")
    if not outline_box(path).within(size.box.grown(_FOLD_TOLERANCE_MM)):
        hint = f"Measure it in mm from the top left of the piece, which is {short(size.width)} × {short(size.height)}."
        raise Problem("bad-value", "a fold runs off the piece", hint)
    return path


def _check_die(component: Component, entry: Map) -> None:
    place = entry.places["die"]
    faces = sum(item.count for item in component.items)
    if faces < 2:
        raise Problem("bad-value", "a die needs two faces or more", "List its faces under `items`.", place)
    if component.size is None and component.face:
        raise Problem("bad-value", "a die's `size` is that of one face", "Give it in mm, as in 20mm.", place)
    if component.die != "fold" or not component.is_printed:
        return
    if faces != _CUBE_FACES:
        hint = "Give a face a `count` to repeat it. For another kind of die, write `die: stickers`."
        raise Problem("bad-value", f"a die to fold is a cube, and needs six faces, not {faces}", hint, place)
    size = component.size
    if size is None or size.width != size.height or component.outline or component.corner:
        raise Problem("bad-value", "the faces of a die to fold are squares", "Give one length, as in 20mm.", place)


def _check_loose_part(component: Component, entry: Map) -> None:
    if not component.is_in_box:
        message = "a part that is neither printed nor in the box would appear nowhere"
        raise Problem("bad-value", message, "Drop `in_box`, or the whole component.", entry.places["in_box"])
    if component.face and component.size is None:
        message = "a part that is not printed can't be the size of the page"
        raise Problem("bad-value", message, "Give its size in mm, as in 8mm.", entry.places["size"])
    for key in _keys_in_use(component, entry):
        if key in _PRINTED_ONLY:
            message = f"`{key}` is for a component that is printed"
            raise Problem("bad-value", message, f"Drop `{key}`, or `printed: false`.", entry.places[key])


def _keys_in_use(component: Component, entry: Map) -> list[str]:
    """Returns the keys that say what kind of thing the component is, leaving out those that are false or empty."""
    values = {
        "grid": "grid" in entry,
        "map": "map" in entry,
        "die": component.die,
        "standee": component.is_standee,
        "pad": component.is_pad,
        "folds": component.folds,
        "back": component.back,
    }
    return [key for key, value in values.items() if value]


def _check_keys_agree(component: Component, entry: Map) -> None:
    in_use = _keys_in_use(component, entry)
    for first, second in _EXCLUSIVE_KEYS:
        if first in in_use and second in in_use:
            message = f"a component can't have both `{first}` and `{second}`"
            raise Problem("bad-value", message, "Drop one of them.", entry.places[second])
    if not component.is_printed:
        _check_loose_part(component, entry)
    if component.die:
        _check_die(component, entry)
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


def _group_field(order: object) -> str:
    return str(order.get("keep", "")) if isinstance(order, Map) else ""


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
    """Returns the entry without `back` if that is empty, which means the same as none."""
    if not isinstance(entry, Map) or entry.get("back") != "":
        return entry
    kept = entry.copied()
    del kept["back"]
    del kept.places["back"]
    return kept
