"""Makes layouts, claims, settings and documents follow when a column is renamed or deleted."""

import re
from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from pnp.core.findings import UsageError
from pnp.editing.column_uses import ColumnUses
from pnp.editing.field_tokens import Renaming
from pnp.editing.field_uses import Handover, Steps, Use
from pnp.editing.new_parts import free_names
from pnp.editing.trial import Trial
from pnp.editing.yaml_columns import with_keys_renamed
from pnp.editing.yaml_edits import with_value, with_values, without
from pnp.editing.yaml_spans import YamlDocument
from pnp.elements.kinds import HOLDERS, KINDS
from pnp.source.stock import STOCK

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
    for handover in found.handovers:
        trial = _handing_over(trial, handover, renaming.old, f"{{{{ {renaming.reference(handover.sight)} }}}}")
    return trial


def _files_of(uses: Iterable[Use]) -> list[str]:
    return list(dict.fromkeys(use.file for use in uses))


def _with_uses_renamed(text: str, uses: list[Use]) -> str:
    document = YamlDocument(text)
    if values := [(use.path, use.renamed) for use in uses if not use.is_key]:
        document = with_values(document, values)
    return with_keys_renamed(document, {use.path: use.renamed for use in uses if use.is_key})


def _handing_over(trial: Trial, handover: Handover, name: str, value: str) -> Trial:
    """Gives a layout that can't be changed a value under the name that it reads."""
    if handover.file != "game.yaml":
        path = (*handover.path, "with", name)
        return trial.then(trial.rewritten(handover.file, lambda text: with_value(text, path, value)))

    def is_free(layout: str) -> bool:
        files = trial.folder.in_each_game(f"layouts/{layout}.yaml", f"layouts/{layout}.yml")
        return not any(map(trial.folder.has, files)) and not STOCK.has(f"layouts/{layout}.yaml")

    used = str(YamlDocument(trial.folder.read_text("game.yaml")).read(handover.path))
    wrapper = next(filter(is_free, free_names(" ".join(map(str, handover.path[1:])), "face")))
    source = with_value(_WRAPPER, ["layers"], [{"use": used, "with": {name: value}}], block=True)
    changes = trial.rewritten("game.yaml", lambda text: with_value(text, handover.path, wrapper))
    return trial.then(changes | {f"layouts/{wrapper}.yaml": source.encode()})


class _Removal(NamedTuple):
    path: Steps
    # What it is to the designer.
    words: str
    # Whether its value is emptied, since other layers read its name.
    is_emptied: bool = False


class Deletion:
    """What goes with a column. `users` names each thing that uses it, and `documents` are those that quote it."""

    def __init__(self, trial: Trial, field: str, keys: frozenset[str]) -> None:
        self._trial = trial
        self._field = field
        found = ColumnUses(trial, Renaming(field, _GONE, keys))
        self.documents = list(found.documents)
        self._handovers = found.handovers
        self._removals: dict[str, list[_Removal]] = {}
        self.users = ["the design"] if found.handovers else []
        for file in _files_of(found.uses):
            document = YamlDocument(trial.folder.read_text(file), file)
            for use in found.uses:
                if use.file == file:
                    self._note(use, document)
        self.users = list(dict.fromkeys(self.users))

    def _note(self, use: Use, document: YamlDocument) -> None:
        if re.search(rf"\b{_GONE}\b\W*\|\s*default\b", use.renamed):
            # It does without the column by itself.
            self.users.append("the design")
            return
        removal = _of_setting(use) if use.file == "game.yaml" else _of_layer(use, document)
        self._removals.setdefault(use.file, []).append(removal)
        self.users.append(removal.words)

    def followed(self) -> Trial:
        """Returns the game without what used the column. Its tables are not changed."""
        trial = self._trial
        for handover in self._handovers:
            if not handover.is_stock:
                trial = _handing_over(trial, handover, self._field, "")
        for file, removals in self._removals.items():
            trial = trial.then(trial.rewritten(file, partial(_with_removals, removals=removals)))
        return trial


def _of_setting(use: Use) -> _Removal:
    section, name, setting, *_ = use.path
    if section == "claims":
        return _Removal(use.path[:2], f"the claim “{name}”")
    if section == "bands":
        return _Removal(use.path[:2], f"the bands “{name}”")
    if setting in ("untranslated", "order"):
        return _Removal(use.path, "the order of printing" if setting == "order" else "the list of untranslated columns")
    raise UsageError(f"This column chooses the {setting} of each of the {name}. Give them all one {setting} first.")


def _of_layer(use: Use, document: YamlDocument) -> _Removal:
    """A layer goes if the column is what it shows, or decides whether it does. Otherwise only that setting goes."""
    path = use.path
    depths = [at for at in range(1, len(path)) if isinstance(path[at], int) and path[at - 1] in ("layers", *HOLDERS)]
    if not depths or depths[-1] == len(path) - 1:
        raise UsageError(f"{use.file} uses this column outside a layer. Take it out there first.")
    layer_path = path[: depths[-1] + 1]
    key = path[len(layer_path)]
    if key == "let":
        return _Removal(path[: len(layer_path) + 2], "the design", is_emptied=True)
    if key == "with":
        return _of_given_value(path, len(layer_path), document)
    kind = next((name for name in document.read(layer_path) if name in KINDS), "")
    layer = f"{'an' if kind.startswith(('i', 'e')) else 'a'} {kind} layer"
    if key in (kind, "if", "for"):
        return _Removal(layer_path, layer)
    return _Removal((*layer_path, key), f"the {str(key).replace('_', ' ')} of {layer}")


def _of_given_value(path: Steps, depth: int, document: YamlDocument) -> _Removal:
    """Empties a value under `with`, or if that is a list, removes the one member."""
    given = path[: depth + 2]
    if isinstance(document.read(given), list):
        return _Removal(path[: depth + 3], "the design")
    return _Removal(given, "the design", is_emptied=True)


def _with_removals(text: str, removals: list[_Removal]) -> str:
    document = YamlDocument(text)
    by_path = {removal.path: removal for removal in removals}
    outermost = [path for path in by_path if not any(path[:depth] in by_path for depth in range(len(path)))]
    # From the end backwards, so that each path still leads where it did.
    for path in sorted(outermost, key=lambda path: document.find(path).start, reverse=True):
        text = with_value(text, path, "") if by_path[path].is_emptied else without(text, path)
    return text
