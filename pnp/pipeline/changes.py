"""What has changed since an earlier build, as a tester would put it: "Imp: cost 1 → 2"."""

from collections.abc import Iterator, Mapping
from typing import Literal

from pnp.core.records import Record, replace

# With more pieces than this that merely look different, the design has changed, and one line says so.
_FEW_LOOKS = 8


class ItemRecord(Record):
    """An item as it lies in the box."""

    title: str
    # The fields that its layouts print.
    fields: Mapping[str, str]
    copies: int
    # The looks of its sides. A place on a board, or a face of a die, has those of the whole piece.
    looks: Mapping[str, str]


class Change(Record):
    """One difference. `name` is the component's or the document's, and `title` the item's, if it is about one."""

    name: str
    title: str
    kind: Literal["new", "removed", "copies", "field", "look"]
    field: str = ""
    before: str = ""
    after: str = ""


def changes_in(name: str, before: Mapping[str, ItemRecord], after: Mapping[str, ItemRecord]) -> list[Change]:
    """Compares the items of one component, which are given by their ids."""
    gone = {item: record for item, record in before.items() if item not in after}
    changes = []
    restyled = []
    for item, record in after.items():
        earlier = before.get(item) or _take_renamed(record, gone)
        if earlier is None:
            changes.append(Change(name, record.title, "new"))
            continue
        in_words = list(_field_changes(name, earlier, record))
        if earlier.looks != record.looks and not in_words:
            restyled.append(Change(name, record.title, "look"))
        changes += in_words
        if earlier.copies != record.copies:
            changes.append(Change(name, record.title, "copies", "", str(earlier.copies), str(record.copies)))
    changes += [Change(name, record.title, "removed") for record in gone.values()]
    return changes + _summed_up(restyled, changes, after)


def _take_renamed(record: ItemRecord, gone: dict[str, ItemRecord]) -> ItemRecord | None:
    """Finds the old item that this one was, since a new title gives an item a new id. It is taken out of `gone`."""
    candidates = [item for item, earlier in gone.items() if _is_same_but_for_title(earlier, record)]
    return gone.pop(candidates[0]) if len(candidates) == 1 else None


def _is_same_but_for_title(earlier: ItemRecord, record: ItemRecord) -> bool:
    if earlier.looks == record.looks and earlier.fields == record.fields:
        return True
    others = [field for field in record.fields if field not in ("title", "name")]
    has_something_in_common = any(record.fields[field] for field in others)
    return has_something_in_common and all(earlier.fields.get(field) == record.fields[field] for field in others)


def _field_changes(name: str, earlier: ItemRecord, record: ItemRecord) -> Iterator[Change]:
    # A field that a layout reads may still not show on this piece.
    if earlier.looks == record.looks:
        return
    for field, value in record.fields.items():
        if earlier.fields.get(field, value) != value:
            title = earlier.title if field in ("title", "name") else record.title
            yield Change(name, title, "field", field, earlier.fields[field], value)


def _summed_up(restyled: list[Change], others: list[Change], records: Mapping[str, ItemRecord]) -> list[Change]:
    """Returns the changes of look, or one for the whole component in their place."""
    if not restyled:
        return []
    whole = [replace(restyled[0], title="")]
    first = next(iter(records.values()))
    is_one_piece = all(record.looks is first.looks for record in records.values())
    if is_one_piece:
        # Any other change to a board or a die is why it looks different.
        return [] if others else whole
    return whole if len(restyled) > _FEW_LOOKS else restyled
