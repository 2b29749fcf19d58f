"""What to call an item in anything that players get. An id may give away what the piece doesn't show."""

from collections import Counter
from collections.abc import Collection, Iterator

from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, Edition, Item
from pnp.model.item_ids import slug_of
from pnp.model.keys import as_list
from pnp.source.values import unstruck


class PublicNames:
    """For an edition whose pieces have all been drawn."""

    def __init__(self, piece_set: PieceSet) -> None:
        self._piece_set = piece_set
        self._fields: dict[str, frozenset[str]] = {}
        self._names: dict[str, dict[str, str]] = {}

    def name(self, component: str, item: str) -> str:
        """Its id if that says no more than the piece does, else its title, else its number in the order of printing."""
        if component not in self._names:
            self._names[component] = dict(self._names_of(self._piece_set.edition.components[component]))
        return self._names[component].get(item, item)

    def file_name(self, component: str, item: str) -> str:
        """For the designer's own pictures, which scripts find by id. Only a deck with a secret hides its ids."""
        edition = self._piece_set.edition
        has_secret = any(_hidden_fields(edition, edition.components[component]))
        return self.name(component, item) if has_secret else item

    def label(self, component: Component, item: Item) -> str:
        """A few of its own words, by which a person would know it."""
        shown = {name: item[name] for name in item.fields if name in self._shown_fields(component)}
        return Item(item.id, item.count, item.place, shown).label

    def _shown_fields(self, component: Component) -> frozenset[str]:
        if component.key not in self._fields:
            hidden = _hidden_fields(self._piece_set.edition, component)
            self._fields[component.key] = self._piece_set.fields_drawn(component).difference(hidden)
        return self._fields[component.key]

    def _names_of(self, component: Component) -> Iterator[tuple[str, str]]:
        shown, twins = self._shown_fields(component), Counter[str]()
        # Ids are made from the first language's titles.
        first = self._piece_set.assets.game.edition().components.get(component.key, component)
        originals = {item.id: item for item in first.designs}
        for number, item in enumerate(component.designs, 1):
            if item is component.whole or _says_no_more(originals.get(item.id, item), shown):
                name = item.id
            else:
                titles = (value for key, value in item.fields.items() if key in shown and key in ("title", "name"))
                name = slug_of(unstruck(next(titles, ""))) or str(number)
            twins[name] += 1
            yield item.id, name if twins[name] == 1 else f"{name}-{twins[name]}"


def _says_no_more(item: Item, shown: Collection[str]) -> bool:
    """Whether each word of its id is in a field that is shown."""
    values = (value for name in shown for value in as_list(item.fields.get(name, "")))
    words = {word for value in values for word in slug_of(unstruck(value)).split("-")}
    return set(item.varied).issubset(shown) and words.issuperset(slug_of(item.id).split("-"))


def _hidden_fields(edition: Edition, component: Component) -> Iterator[str]:
    for claim in edition.claims.values():
        if component.key in as_list(claim.stated.get("of", "")):
            yield from map(str, as_list(claim.stated.get("hidden", "")))
