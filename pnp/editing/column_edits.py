"""Renames, moves and deletes a component's columns. Each change is tried out before it is returned for saving."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing import delimited_columns, yaml_columns
from pnp.editing.column_uses import ColumnUses
from pnp.editing.field_tokens import Renaming
from pnp.editing.following_columns import ColumnDeletion, following_rename
from pnp.editing.item_edits import ItemEditor
from pnp.editing.item_files import ItemSources, with_item_settings
from pnp.editing.item_outline import items_in
from pnp.editing.names import STRUCTURE_KEYS, checked_name
from pnp.editing.saving import NewFiles
from pnp.editing.trial import Trial
from pnp.editing.yaml_edits import with_value
from pnp.editing.yaml_spans import YamlDocument
from pnp.model.game import Item
from pnp.source.values import plain


class ColumnEditor:
    """Works out changes to the columns of a component, and of any other that reads the same files."""

    def __init__(self, trial: Trial, key: str) -> None:
        self._trial = trial
        self._key = key
        self._rows = trial.rows(key)
        if not self._rows:
            raise UsageError("Add a row first.")
        self._keys = frozenset[str]()
        self._include([key])

    def _include(self, keys: Collection[str]) -> None:
        """Extends the changes to these components, and to any other that reads the same files."""
        trial = self._trial
        files = ItemSources(trial, frozenset(keys)).names
        others = trial.game.edition().item_lists
        sharing = [other for other in others if any(row.place.file in files for row in trial.rows(other))]
        self._keys = self._keys.union(keys, sharing)
        editor = ItemEditor(trial.game, trial.folder, self._key)
        for file in sorted(ItemSources(trial, self._keys).names):
            if reason := editor.file_reason(file):
                raise UsageError(reason)

    def _include_compared(self, old: str, new: str) -> list[str]:
        """Includes the components that a claim compares with these by the column, and returns their keys."""
        included: list[str] = []
        while True:
            compared = ColumnUses(self._trial, Renaming(old, new, self._keys)).compared_keys() - self._keys
            with_column = [key for key in sorted(compared) if any(old in row.fields for row in self._trial.rows(key))]
            if not with_column:
                return included
            included += with_column
            self._include(with_column)

    def _written_name(self, field: str) -> str:
        """Returns what the files call a field. Raises UsageError if none of them has it."""
        name = self._rows[0].count_field if field == "count" else field
        if not any(row.entry and name in row.entry.fields | row.entry.each for row in self._rows):
            raise UsageError(f"pnp works out “{field}” by itself, so the table has no such column to change.")
        return name

    def _refuse_if_it_places_cells(self, field: str) -> None:
        board = self._trial.game.edition().components[self._key].board
        if board is None:
            return
        placing_fields = ("row", "column") if board.grid else ("x", "y")
        if field in placing_fields:
            raise UsageError(f"“{field}” says where each place of the board lies, so the board needs it by that name.")

    def renamed(self, field: str, typed: str, confirm: Callable[[list[str]], None]) -> NewFiles:
        """Renames a column and all that reads it. Raises UsageError unless the game then prints as it did.

        `confirm` is told in which other components it has to be renamed too, and may raise.
        """
        old = self._written_name(field)
        typed = checked_name(" ".join(typed.split()))
        others = [] if old == "count" else self._include_compared(old, typed)
        new = typed.lower() if ItemSources(self._trial, self._keys).tables else typed
        if field == "id":
            raise UsageError("pnp knows each row by its “id”, so that column keeps its name.")
        self._refuse_if_it_places_cells(field)
        is_taken = new != field and any(new in row.fields for key in self._keys for row in self._trial.rows(key))
        if new != old and (is_taken or new in STRUCTURE_KEYS):
            raise UsageError(f"The name “{new}” is taken. Choose another.")

        trial = self._trial
        if new != old and old != "count":
            trial = following_rename(trial, Renaming(old, new, self._keys))
        trial = ItemSources(trial, self._keys).changed(
            partial(delimited_columns.with_column_renamed, old=old, new=typed),
            partial(yaml_columns.with_field_renamed, old=old, new=new),
        )
        if field == "count" and new != old:
            trial = self._with_count_setting(trial, new)
        trial = self._keeping_ids(trial)
        if difference := trial.outcome().difference(self._trial.outcome()):
            raise UsageError(f"“{old}” was not renamed: as “{new}”, {difference}.")
        confirm(others)
        return trial.changes

    def deleted(self, field: str, confirm: Callable[[list[str]], None]) -> NewFiles:
        """Deletes a column and what used it. `confirm` is told what that is, and may raise."""
        name = self._written_name(field)
        self._refuse_if_it_places_cells(field)
        trial = self._trial
        users = ["the number of copies"] if field == "count" else []
        # Every item has an id and a count even without those columns, so nothing that reads them breaks.
        if name not in ("id", "count"):
            deletion = ColumnDeletion(trial, name, self._keys)
            if deletion.documents:
                raise UsageError(f"{deletion.documents[0]} quotes “{name}”. Take it out of that text first.")
            users += deletion.users
            trial = deletion.followed()
        trial = ItemSources(trial, self._keys).changed(
            partial(delimited_columns.without_column, field=name),
            partial(yaml_columns.without_field, field=name),
        )
        if field == "count":
            trial = self._with_count_setting(trial, "")
        if field != "id":
            trial = self._keeping_ids(trial)
        if error := trial.outcome().new_error(self._trial.outcome(), ignored_codes=("claim", "overflow")):
            raise UsageError(f"“{name}” was not deleted: without it, {error}.")
        if len(trial.rows(self._key)) != len(self._rows):
            raise UsageError(f"“{name}” was not deleted: some rows would go with it. Delete those first.")
        confirm(users)
        return trial.changes

    def moved(self, field: str, earlier_fields: Sequence[str]) -> NewFiles:
        """Moves a column to stand right after `earlier_fields`."""
        name = self._written_name(field)
        earlier = [self._rows[0].count_field if other == "count" else other for other in earlier_fields]
        trial = ItemSources(self._with_fields_on_first_item([name, *earlier]), frozenset([self._key])).changed(
            partial(delimited_columns.with_column_moved, field=name, earlier=earlier),
            partial(yaml_columns.with_field_moved, field=name, earlier=earlier),
        )
        if _contents(trial.rows(self._key)) != _contents(self._rows):
            raise UsageError(f"“{name}” was not moved, since the table would then be read differently.")
        return trial.changes

    def _with_fields_on_first_item(self, names: list[str]) -> Trial:
        """Writes the fields that the first item in YAML lacks, since that item gives the columns their order."""
        first = self._rows[0].entry
        trial = self._trial
        if first is None or first.header or first.origin.is_pictured:
            return trial
        path = first.origin.path
        if first.origin.file == "game.yaml":
            path = (*items_in(YamlDocument(trial.folder.read_text("game.yaml")).value, self._key).path, *path)
        for name in names:
            if name not in first.fields and name not in first.each:
                trial = trial.with_rewritten(first.origin.file, partial(with_value, path=(*path, name), value=""))
        return trial

    def _with_count_setting(self, trial: Trial, column: str) -> Trial:
        """Writes in game.yaml which column gives the copies. An empty `column` takes that setting out."""
        for key in sorted(self._keys):
            trial = with_item_settings(trial, key, {"count": column})
        return trial

    def _keeping_ids(self, trial: Trial) -> Trial:
        """Writes the ids down if they were made from the column, since pictures and rules may name a card by its id."""
        for key in sorted(self._keys):
            old_rows = self._trial.rows(key)
            new_rows = trial.rows(key)
            if len(old_rows) == len(new_rows):
                ids = [(new, old.id) for old, new in zip(old_rows, new_rows, strict=True) if old.id != new.id]
                trial = trial.then(ItemEditor(trial.game, trial.folder, key).with_ids(ids))
        return trial


def _contents(rows: Sequence[Item]) -> list[Any]:
    return [plain(dict(row.fields)) for row in rows]
