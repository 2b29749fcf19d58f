"""What a manifest records of the box besides its looks, and what has changed against an earlier record."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from pnp.impose.sheets import CopyId
from pnp.layout.public_names import PublicNames
from pnp.model.game import Component, Edition, Item
from pnp.pipeline.changes import Change, ItemRecord, changes_in
from pnp.pipeline.reprint import FieldsByItem, OldBuild, Unselected

LooksByCopy = Mapping[CopyId, Mapping[str, str]]


class BoxRecord:
    """The labels and the printed fields of the picked items, each by component and id."""

    def __init__(self, edition: Edition, picked: Mapping[Component, Sequence[Item]], names: PublicNames) -> None:
        self._edition = edition
        self._picked = picked
        self._names = names

    @cached_property
    def labels(self) -> dict[str, dict[str, str]]:
        """What a later list of pieces to take out will call each item."""
        return {component.key: self._labels_of(component, items) for component, items in self._picked.items()}

    @cached_property
    def fields(self) -> dict[str, FieldsByItem]:
        fields = {}
        for component, picked in self._picked.items():
            items = component.items if component.board and picked else picked
            fields[component.key] = {item.id: self._names.printed_fields(component, item) for item in items}
        return fields

    def _labels_of(self, component: Component, items: Sequence[Item]) -> dict[str, str]:
        """Labels the items. Of two with one title, an item with a telling id gets no label, and is known by its id."""
        if component.kind == "die":
            return {component.whole.id: component.name} if items else {}
        titles = {item.id: self._names.label(component, item) for item in component.designs}
        uses = Counter(titles.values())
        labels = {}
        for item in items:
            title = titles[item.id]
            if title and uses[title] == 1:
                labels[item.id] = title
                continue
            public_name = self._names.name(component.key, item.id)
            if public_name != item.id:
                labels[item.id] = title or public_name
        return labels

    def changes_since(self, old: OldBuild, unselected: Unselected, looks: LooksByCopy) -> list[Change]:
        """Compares today's pieces, which have these looks, with the old ones that the selection takes in."""
        sides = {side for by_side in looks.values() for side in by_side}
        old_looks = {}
        for copy, by_side in old.looks.items():
            if not unselected.has(copy):
                old_looks[copy] = {side: look for side, look in by_side.items() if side in sides or side == "face"}
        changes = []
        for key in dict.fromkeys(copy.component for copy in (*looks, *old_looks)):
            component = self._edition.components.get(key)
            if component and not component.is_in_box:
                continue
            before = _records(key, old_looks, old.labels.get(key, {}), old.fields.get(key, {}))
            after = _records(key, looks, self.labels.get(key, {}), self.fields.get(key, {}))
            name = component.name if component else key
            if before and after:
                changes += changes_in(name, before, after)
            else:
                changes.append(Change(name, "", "new" if after else "removed"))
        return changes


def _records(key: str, looks: LooksByCopy, labels: Mapping[str, str], fields: FieldsByItem) -> dict[str, ItemRecord]:
    """Returns a component's items by id. Those of a board or a die are its places or faces."""
    own_looks = {copy.item: sides for copy, sides in looks.items() if copy.component == key}
    copies = Counter(copy.item for copy in looks if copy.component == key)
    if len(own_looks) == 1 and fields and not own_looks.keys() & fields.keys():
        ((whole, sides),) = own_looks.items()
        records = {item: ItemRecord(_title_in(shown, item), shown, 1, sides) for item, shown in fields.items()}
        return {whole: ItemRecord("", {}, copies[whole], sides), **records}
    return {
        item: ItemRecord(labels.get(item, item), fields.get(item, {}), copies[item], sides)
        for item, sides in own_looks.items()
    }


def _title_in(fields: Mapping[str, str], otherwise: str) -> str:
    return fields.get("title") or fields.get("name") or otherwise


def carried_over(
    old: OldBuild, copies: Iterable[CopyId], picked: Mapping[str, FieldsByItem]
) -> dict[str, FieldsByItem]:
    """Returns the fields of the picked items, with those of the old copies that stay in the box."""
    fields: dict[str, FieldsByItem] = {}
    for copy in copies:
        earlier = old.fields.get(copy.component, {})
        if copy.item in earlier:
            fields.setdefault(copy.component, {})[copy.item] = earlier[copy.item]
        elif not picked.get(copy.component):
            # A board or a die, whose fields are those of its places or faces.
            fields[copy.component] = earlier
    for key, by_item in picked.items():
        fields[key] = fields.get(key, {}) | by_item
    return fields
