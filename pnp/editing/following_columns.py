"""Makes layouts, claims, settings and documents follow when a column is renamed or deleted."""

import re
from collections.abc import Iterable
from functools import partial

from pnp.core.findings import UsageError
from pnp.core.records import Record
from pnp.editing.column_uses import ColumnUses
from pnp.editing.field_tokens import Renaming
from pnp.editing.field_uses import SharedLayoutCall, Use
from pnp.editing.names import free_names, is_free_layout
from pnp.editing.trial import Trial
from pnp.editing.yaml_columns import with_keys_renamed
from pnp.editing.yaml_edits import with_value, with_values, without
from pnp.editing.yaml_spans import Steps, YamlDocument
from pnp.elements.kinds import HOLDERS, KINDS

_WRAPPER = "# Draws another layout, and tells it which column goes where.\n"
# A name that no column has, so that every use of the deleted one shows as a change.
_GONE = "deleted_column"


def following_rename(trial: Trial, renaming: Renaming) -> Trial:
    """Returns the game with the new name wherever the old one was read. Its tables are not changed."""
    found = ColumnUses(trial, renaming)
    changes = dict(found.documents)
    for file in _files_of(found.uses):
        uses = [use for use in found.uses if use.file == file]
        changes |= trial.rewritten(file, partial(_with_uses_renamed, uses=uses))
    trial = trial.then(changes)
    for call in found.shared_calls:
        template = "{{ " + renaming.reference(call.visibility) + " }}"
        trial = _with_value_passed(trial, call, renaming.old, template)
    return trial


def _files_of(uses: Iterable[Use]) -> list[str]:
    return list(dict.fromkeys(use.file for use in uses))


def _with_uses_renamed(text: str, uses: list[Use]) -> str:
    document = YamlDocument(text)
    if values := [(use.path, use.renamed) for use in uses if not use.is_key]:
        document = with_values(document, values)
    return with_keys_renamed(document, {use.path: use.renamed for use in uses if use.is_key})


def _with_value_passed(trial: Trial, call: SharedLayoutCall, name: str, value: str) -> Trial:
    """Returns the game in which a call passes a value to its layout under that name.

    A `face` or `back` in game.yaml has no `with`, so it gets a small layout of its own that has one.
    """
    if call.file != "game.yaml":
        path = (*call.path, "with", name)
        return trial.with_rewritten(call.file, lambda text: with_value(text, path, value))
    used = str(YamlDocument(trial.folder.read_text("game.yaml")).read(call.path))
    names = free_names(" ".join(map(str, call.path[1:])), "face")
    wrapper = next(layout for layout in names if is_free_layout(trial.folder, layout))
    source = with_value(_WRAPPER, ["layers"], [{"use": used, "with": {name: value}}], block=True)
    changes = trial.rewritten("game.yaml", lambda text: with_value(text, call.path, wrapper))
    return trial.then(changes | {f"layouts/{wrapper}.yaml": source.encode()})


class _RemovedValue(Record):
    """A value in a YAML file that goes with a deleted column."""

    path: Steps
    # What the designer is told it is, such as "a text layer".
    words: str
    # Whether its value is emptied, since other layers read its name.
    is_emptied: bool = False


class ColumnDeletion:
    """What goes with a column. `users` names each thing that uses it, and `documents` lists those that quote it."""

    def __init__(self, trial: Trial, field: str, keys: frozenset[str]) -> None:
        self._trial = trial
        self._field = field
        found = ColumnUses(trial, Renaming(field, _GONE, keys))
        self.documents = list(found.documents)
        self._shared_calls = found.shared_calls
        self._removed_values: dict[str, list[_RemovedValue]] = {}
        self.users = ["the design"] if found.shared_calls else []
        for file in _files_of(found.uses):
            document = YamlDocument(trial.folder.read_text(file), file)
            for use in found.uses:
                if use.file == file:
                    self._note(use, document)
        self.users = list(dict.fromkeys(self.users))

    def _note(self, use: Use, document: YamlDocument) -> None:
        if re.search(rf"\b{_GONE}\b\W*\|\s*default\b", use.renamed):
            # With its `default`, the expression still works once the column is gone.
            self.users.append("the design")
            return
        removed = _removed_in_game_file(use) if use.file == "game.yaml" else _removed_in_layout(use, document)
        self._removed_values.setdefault(use.file, []).append(removed)
        self.users.append(removed.words)

    def followed(self) -> Trial:
        """Returns the game without what used the column. Its tables are not changed."""
        trial = self._trial
        for call in self._shared_calls:
            if not call.is_stock:
                trial = _with_value_passed(trial, call, self._field, "")
        for file, removed_values in self._removed_values.items():
            trial = trial.with_rewritten(file, partial(_without_values, removed_values=removed_values))
        return trial


def _removed_in_game_file(use: Use) -> _RemovedValue:
    section, name, setting, *_ = use.path
    if section == "claims":
        return _RemovedValue(use.path[:2], f"the claim “{name}”")
    if section == "bands":
        return _RemovedValue(use.path[:2], f"the bands “{name}”")
    if setting == "order":
        return _RemovedValue(use.path, "the order of printing")
    if setting == "untranslated":
        return _RemovedValue(use.path, "the list of untranslated columns")
    raise UsageError(f"This column chooses the {setting} of each of the {name}. Give them all one {setting} first.")


def _removed_in_layout(use: Use, document: YamlDocument) -> _RemovedValue:
    """Returns the whole layer if it shows the column, or depends on it by `if` or `for`. Else it returns one key."""
    path = use.path
    depths = [at for at in range(1, len(path)) if isinstance(path[at], int) and path[at - 1] in ("layers", *HOLDERS)]
    if not depths or depths[-1] == len(path) - 1:
        raise UsageError(f"{use.file} uses this column outside a layer. Take it out there first.")
    layer_path = path[: depths[-1] + 1]
    key = path[len(layer_path)]
    if key == "let":
        return _RemovedValue(path[: len(layer_path) + 2], "the design", is_emptied=True)
    if key == "with":
        return _removed_in_with(path, len(layer_path), document)
    kind = next((name for name in document.read(layer_path) if name in KINDS), "")
    article = "an" if kind.startswith(("i", "e")) else "a"
    layer = f"{article} {kind} layer"
    if key in (kind, "if", "for"):
        return _RemovedValue(layer_path, layer)
    return _RemovedValue((*layer_path, key), f"the {str(key).replace('_', ' ')} of {layer}")


def _removed_in_with(path: Steps, depth: int, document: YamlDocument) -> _RemovedValue:
    """Returns a value under `with`, to be emptied. If that is a list, it returns the one member."""
    given = path[: depth + 2]
    if isinstance(document.read(given), list):
        return _RemovedValue(path[: depth + 3], "the design")
    return _RemovedValue(given, "the design", is_emptied=True)


def _without_values(text: str, removed_values: list[_RemovedValue]) -> str:
    document = YamlDocument(text)
    by_path = {removed.path: removed for removed in removed_values}
    outermost = [path for path in by_path if not any(path[:depth] in by_path for depth in range(len(path)))]
    # From the end backwards, so that each path still leads where it did.
    for path in sorted(outermost, key=lambda path: document.find(path).start, reverse=True):
        text = with_value(text, path, "") if by_path[path].is_emptied else without(text, path)
    return text
