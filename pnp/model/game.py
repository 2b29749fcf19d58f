"""A game as it was read: frozen, with every group, `each` and translation worked out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from pnp.core.findings import Finding, Findings, Place, SettingsPath, UsageError, suggest
from pnp.core.records import Record, replace
from pnp.core.units import LARGEST_CARD, LARGEST_MAT, SMALLEST_CARD
from pnp.graphics.color import Color
from pnp.graphics.geometry import Outline, Size
from pnp.model.board import Board
from pnp.model.entries import Entry
from pnp.model.item_settings import ItemSettings
from pnp.model.phrases import Phrasebook
from pnp.model.playtest import PlaySettings
from pnp.source.font_files import FamilyFiles
from pnp.source.values import Map, Text, plain

# What a component is made as. A "grid" is a board with places, and a "board" is a large piece with none. A "die" is
# a net to fold, and a "loose" part is not printed at all.
PieceKind = Literal["loose", "die", "page", "pad", "grid", "standee", "board", "mat", "token", "card"]
_LONGEST_LABEL = 60


@dataclass(frozen=True, eq=False, slots=True)
class Item(Mapping[str, Any]):
    """One design of a component, or a row of a table. Read a field as `item["kind"]`."""

    id: str
    count: int
    place: Place
    # The fields with `id` and `count`, as located values that print as typed.
    fields: Mapping[str, Any] = field(repr=False)
    # The fields that `each` set, whose values end the id.
    varied: tuple[str, ...] = field(default=(), repr=False)
    # If this is an item only imagined: the real one that it stands for.
    original: "Item | None" = field(default=None, repr=False)
    # What it was made from; None for the one piece of a component that has no `items`.
    entry: Entry | None = field(default=None, repr=False)
    # For each field of `varied`, the member of its list that this item has, with all its languages.
    chosen: tuple[Any, ...] = field(default=(), repr=False)
    # What its file calls `count`.
    count_field: str = field(default="count", repr=False)
    # The fields that are written for each language.
    translated: frozenset[str] = field(default=frozenset(), repr=False)

    def __getitem__(self, name: str) -> Any:
        return self.id if name == "id" else plain(self.fields[name])

    def __iter__(self) -> Iterator[str]:
        return iter(self.fields)

    def __len__(self) -> int:
        return len(self.fields)

    @property
    def variables(self) -> Mapping[str, Any]:
        """What expressions see: the fields, with the copies under their column's own name too."""
        if self.count_field == "count":
            return self.fields
        return {self.count_field: self.fields["count"], **self.fields}

    @property
    def label(self) -> str:
        """A few words by which a person would know it."""
        return label_of(self.fields)

    def with_field(self, name: str, value: Any) -> "Item":
        """Returns the item as it would be if it had been written with another value."""
        fields = {**self.fields, name: value}
        if name in self.varied:
            ending = "-".join(str(self.fields[key]) for key in self.varied)
            fields["id"] = self.id.removesuffix(ending) + "-".join(str(fields[key]) for key in self.varied)
        return replace(self, fields=fields, original=self)


def label_of(fields: Mapping[str, Any]) -> str:
    """Returns the first few words of the title, or else of the longest text."""
    texts = {name: value for name, value in fields.items() if name != "id" and isinstance(value, str) and value != ""}
    chosen = texts.get("title", texts.get("name"))
    if chosen is None:
        chosen = max(texts.values(), key=len, default="")
    words = " ".join(str(chosen).split())
    return words if len(words) <= _LONGEST_LABEL else words[: _LONGEST_LABEL - 1] + "…"


def is_small(size: Size | None) -> bool:
    return size is not None and min(size) < SMALLEST_CARD


class Component(Record, eq=False):
    """A set of pieces of one size. `key` is its name in game.yaml, and `name` what players call it."""

    key: str
    name: str
    place: Place
    # Width and height in mm; None for the paper's printable area.
    size: Size | None
    shape: str
    outline: Outline | None
    items: tuple[Item, ...]
    face: Text
    back: Text | None
    copies: int
    safe: float
    stock: str
    is_pad: bool
    is_standee: bool
    # Its places and their neighbours, if its items are the places of one board.
    board: Board | None
    # The component as one item: a board is printed as this, since its items are only its places.
    whole: Item
    # The items before `order` is applied.
    written_items: tuple[Item, ...] = ()
    # The written items together with those whose count is 0, which are not printed.
    rows: tuple[Item, ...] = ()
    # The field by which its `order` keeps groups of items together, such as the cards of one chapter.
    group_field: str = ""
    # The radius of a rectangle's corners, in mm.
    corner: float = 0.0
    has_own_sheets: bool = False
    # What it is called after a number, in each of the language's forms.
    counted: tuple[str, ...] = ()
    # The fields that are meant to print the same in every language.
    untranslated: frozenset[str] = frozenset()
    # Its creases, in the mm of its face.
    folds: Outline = ()
    # "fold" or "stickers" if its items are the faces of a die. `size` is then a face's, and `copies` counts the dice.
    die: str = ""
    # If it is not printed, its `size` may be None, and its `face` empty.
    is_printed: bool = True
    is_in_box: bool = True

    @property
    def copies_of_each_item(self) -> int:
        """How many times each item is in the box. The places of a board and the faces of a die count once."""
        return 1 if self.board or self.die else self.copies

    @property
    def kind(self) -> PieceKind:
        if not self.is_printed:
            return "loose"
        if self.die == "fold":
            return "die"
        if self.size is None:
            return "page"
        if self.is_pad:
            return "pad"
        if self.board:
            return "grid"
        if self.is_standee:
            return "standee"
        if max(self.size) > LARGEST_CARD:
            return "board" if max(self.size) > LARGEST_MAT else "mat"
        return "token" if self.outline or self.is_small else "card"

    @property
    def is_small(self) -> bool:
        """Whether it is narrower than any card."""
        return is_small(self.size)

    @property
    def is_coin(self) -> bool:
        """Whether it is a die of two faces, for which no blank is sold."""
        return self.die == "stickers" and sum(item.count for item in self.items) == 2

    @property
    def is_plain_rectangle(self) -> bool:
        """Whether four straight cuts make it: it has no outline or cells, and is not a page, pad or standee."""
        return self.kind in ("board", "mat", "token", "card") and not self.outline

    @property
    def designs(self) -> tuple[Item, ...]:
        """The items that are printed as pieces. A board is one piece."""
        return (self.whole,) if self.board else self.items

    @property
    def count(self) -> int:
        """The number of pieces in the box."""
        if self.die:
            return self.copies
        return self.copies * sum(item.count for item in self.designs)


class Claim(Record, eq=False):
    name: str
    place: Place
    # As written, for the rulebook to quote.
    stated: Map


class Booklet(Record, eq=False):
    """A Markdown document: the rulebook, or another that goes in the box."""

    key: str
    name: str
    file: Text
    encoding: str = ""
    # Leads to its file's name in game.yaml.
    path: SettingsPath = ()
    # Whether game.yaml names a file for each language, even if that is the same one.
    is_for_each_language: bool = False
    # Whether the game can be played without it.
    is_optional: bool = False


class Band(Record, eq=False):
    """Paper bands that hold cards of several components together, one for each value of a field."""

    key: str
    name: str
    components: tuple[str, ...]
    per: str
    face: Text


class GameBox(Record, eq=False):
    """A lid and a tray. Each name is a layout's."""

    face: Text
    side: Text | None
    back: Text | None
    # The width, height and depth inside the tray, in mm. With None it is the least that holds everything.
    size: tuple[float, float, float] | None
    place: Place


class SetUp(Record, eq=False):
    """The table before the first turn, as a layout of `piece` layers."""

    size: Size
    face: Text
    place: Place


class Edition(Record, eq=False):
    """The game in one language."""

    language: str
    title: str
    players: str
    minutes: str
    components: Mapping[str, Component]
    tables: Mapping[str, tuple[Item, ...]]
    claims: Mapping[str, Claim]
    rules: Booklet | None
    booklets: tuple[Booklet, ...]
    bands: tuple[Band, ...]
    # Each optional rule's description by its name.
    variants: Mapping[str, str]
    # What templates see as `game`.
    facts: Mapping[str, Any]
    # What pnp itself prints, as the game words it.
    words: Mapping[str, str]
    # As written under `styles`, `keywords` and `symbols`; elements/ checks and reads them.
    styles: Map
    keywords: Map
    symbols: Map
    # Components, tables and claims whose mistakes are reported, so that what depends on them says no more.
    broken: frozenset[str]
    # What reading the game in this language found.
    findings: tuple[Finding, ...]
    box: GameBox | None = None
    set_up: SetUp | None = None
    # Its translations, if it has a .po file.
    phrasebook: Phrasebook | None = None

    @property
    def item_lists(self) -> dict[str, tuple[Item, ...]]:
        """The items of each table and component, by its name."""
        return {**self.tables, **{key: component.items for key, component in self.components.items()}}


class Game(Record, eq=False):
    name: str
    folder: Path
    # A second folder that the game may read from, if the user gave one with --root.
    root: Path | None
    # The files that `pnp pull` downloads.
    sources: tuple[str, ...]
    languages: tuple[str, ...]
    # How items are read, where a component doesn't say.
    item_settings: ItemSettings
    colors: Mapping[str, Color]
    color_places: Mapping[str, Place]
    fonts: Mapping[str, FamilyFiles]
    style: Mapping[str, Any]
    # Each set's path, and its credit if the game words one.
    icon_sets: tuple[tuple[Text, str], ...]
    playtest: PlaySettings
    editions: Mapping[str, Edition]
    # What concerns every language alike.
    shared_findings: tuple[Finding, ...]
    # The folders of the games that it extends, as in ../base/, with the nearest first; and their languages.
    bases: tuple[str, ...] = ()
    base_languages: tuple[str, ...] = ()

    @property
    def findings(self) -> tuple[Finding, ...]:
        return self.findings_in(self.languages)

    def findings_in(self, languages: Sequence[str]) -> tuple[Finding, ...]:
        """Returns the findings from reading the game in these languages, or in all if none is named."""
        own = [finding for code in languages or self.languages for finding in self.edition(code).findings]
        return tuple(Findings([*self.shared_findings, *own]))

    def edition(self, language: str | None = None) -> Edition:
        """Returns the game in one language; by default its first."""
        language = language or self.languages[0]
        if language not in self.editions:
            raise UsageError(f"{self.name} is not in '{language}'. Its languages: {', '.join(self.languages)}.")
        return self.editions[language]

    def encoding_of(self, file: str) -> str:
        """Returns the encoding that game.yaml states for a file of items or a document, if any."""
        for edition in self.editions.values():
            for booklet in filter(None, [edition.rules, *edition.booklets]):
                if booklet.file == file:
                    return booklet.encoding
            for items in edition.item_lists.values():
                for item in items:
                    if item.entry and item.entry.origin.file == file:
                        return item.entry.origin.options.encoding
        return ""

    def items(self, component: str, language: str | None = None) -> tuple[Item, ...]:
        """Returns the items of a component or table, in the order of printing."""
        known = self.edition(language).item_lists
        if component not in known:
            raise UsageError(f"{self.name} has no component '{component}'. {suggest(component, known)}")
        return known[component]
