"""What to call an item in anything that players get. An id may give away what the piece doesn't show."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, Edition, Item, label_of
from pnp.model.item_ids import slug_of
from pnp.model.keys import as_list
from pnp.model.phrases import translation_of
from pnp.source.values import plain, unstruck


class PublicNames:
    """Names the items of an edition whose pieces have all been drawn."""

    def __init__(self, piece_set: PieceSet) -> None:
        self._piece_set = piece_set
        self._fields: dict[str, frozenset[str]] = {}
        self._names: dict[str, dict[str, str]] = {}

    def name(self, component: str, item: str) -> str:
        """Returns the id if that says no more than the piece does, else the title, else the item's number."""
        if component not in self._names:
            self._names[component] = dict(self._names_of(self._piece_set.edition.components[component]))
        return self._names[component].get(item, item)

    def file_name(self, component: str, item: str) -> str:
        """Names the designer's own pictures, which scripts find by id. Only a deck with a secret hides its ids."""
        edition = self._piece_set.edition
        has_secret = any(_hidden_fields(edition, edition.components[component]))
        return self.name(component, item) if has_secret else item

    def label(self, component: Component, item: Item) -> str:
        """Returns a few of the item's printed words, by which a person would know it."""
        names = self._shown_fields(component)
        shown = {name: plain(translation_of(value)) for name, value in item.fields.items() if name in names}
        return label_of(shown)

    def printed_fields(self, component: Component, item: Item) -> dict[str, str]:
        """Returns the fields that the component's layouts print, as plain text."""
        shown = self._shown_fields(component)
        return {name: _as_words(translation_of(value)) for name, value in item.fields.items() if name in shown}

    def _shown_fields(self, component: Component) -> frozenset[str]:
        if component.key not in self._fields:
            hidden = _hidden_fields(self._piece_set.edition, component)
            self._fields[component.key] = self._piece_set.fields_drawn(component).difference(hidden)
        return self._fields[component.key]

    def _names_of(self, component: Component) -> Iterator[tuple[str, str]]:
        """Yields each item's id with its public name. Items that would share a name are numbered."""
        shown = self._shown_fields(component)
        # Ids are made from the first language's titles.
        in_first_language = self._piece_set.assets.game.edition().components.get(component.key, component)
        originals = {item.id: item for item in in_first_language.designs}
        uses: Counter[str] = Counter()
        for number, item in enumerate(component.designs, 1):
            if item is component.whole or _says_no_more(originals.get(item.id, item), shown):
                name = item.id
            else:
                name = _title_slug(item, shown) or str(number)
            uses[name] += 1
            yield item.id, name if uses[name] == 1 else f"{name}-{uses[name]}"


def _as_words(value: object) -> str:
    # Nearly every value is one of these, and the test for a Mapping is slow.
    if isinstance(value, (str, int, float)):
        return unstruck(value)
    if isinstance(value, Mapping):
        return ", ".join(f"{name} {_as_words(part)}" for name, part in value.items())
    if isinstance(value, list | tuple):
        return ", ".join(map(_as_words, value))
    return "" if value is None else unstruck(value)


def _title_slug(item: Item, shown: Collection[str]) -> str:
    titles = (value for key, value in item.fields.items() if key in shown and key in ("title", "name"))
    return slug_of(unstruck(next(titles, "")))


def _says_no_more(item: Item, shown: Collection[str]) -> bool:
    """Says whether each word of the item's id is in a field that is shown."""
    if not set(item.varied).issubset(shown):
        return False
    if "id" in shown:
        return True
    unseen_words = set(slug_of(item.id).split("-"))
    values = [value for name in shown for value in as_list(item.fields.get(name, ""))]
    # An id usually comes from a short field, so a card's long text need not be read.
    for value in sorted(values, key=lambda value: len(str(value))):
        unseen_words.difference_update(slug_of(unstruck(value)).split("-"))
        if not unseen_words:
            return True
    return False


def _hidden_fields(edition: Edition, component: Component) -> Iterator[str]:
    """Yields the fields that a claim says must not show."""
    for claim in edition.claims.values():
        if component.key in as_list(claim.stated.get("of", "")):
            yield from map(str, as_list(claim.stated.get("hidden", "")))
