"""A game as it would be after some changes, which can be read and drawn before anything is written."""

import posixpath
from collections.abc import Callable, Mapping

from pnp.core import limits
from pnp.core.findings import Finding
from pnp.core.records import Record
from pnp.editing.text_file import TextFile
from pnp.model.game import Item
from pnp.pipeline.options import Options
from pnp.pipeline.workspace import Workspace
from pnp.source.folder import Folder
from pnp.source.watched_folder import WatchedFolder


class _ChangedFolder(WatchedFolder):
    """Gives the changed files from memory, and the others from the disk."""

    def __init__(self, real: Folder, changes: Mapping[str, bytes]) -> None:
        super().__init__(real.root, real.granted)
        self._changes = changes

    def has(self, name: str) -> bool:
        return posixpath.normpath(name) in self._changes or super().has(name)

    def read_bytes(self, name: str, limit: int = limits.FILE_BYTES) -> bytes:
        if posixpath.normpath(name) in self._changes:
            return self._changes[posixpath.normpath(name)]
        return super().read_bytes(name, limit)


class _PartState(Record):
    """One piece, document or claim of an outcome."""

    # What a message calls it.
    name: str
    # All that must stay the same, such as a piece's count and looks.
    state: object


class TrialOutcome(Record):
    """All that a game prints and proves. Two games with the same outcome print alike."""

    errors: tuple[Finding, ...]
    parts: dict[object, _PartState]

    def new_error(self, before: "TrialOutcome", ignored_codes: tuple[str, ...] = ()) -> str:
        """Describes an error that the game didn't have before. It is empty if there is none."""
        errors = [error for error in self.errors if error.code not in ignored_codes]
        old_errors = [error for error in before.errors if error.code not in ignored_codes]
        if len(errors) <= len(old_errors):
            return ""
        old_messages = {error.message for error in old_errors}
        error = min(errors, key=lambda error: error.message in old_messages)
        return f"{error.file} would have an error on line {error.line}: {error.message}"

    def difference(self, before: "TrialOutcome") -> str:
        """Describes how it differs from an earlier outcome. It is empty if it doesn't."""
        if error := self.new_error(before):
            return error
        parts = self.parts | before.parts
        names = [part.name for key, part in parts.items() if self._state_of(key) != before._state_of(key)]
        names = list(dict.fromkeys(names))
        if not names:
            return ""
        others = f" and {len(names) - 1} more" if len(names) > 1 else ""
        return f"{names[0]}{others} would not be the same"

    def _state_of(self, key: object) -> object:
        return self.parts[key].state if key in self.parts else None


class Trial(Workspace):
    """A workspace that reads `changes` in place of the files with those names."""

    def __init__(self, real: Folder, changes: Mapping[str, bytes] = {}) -> None:
        super().__init__(real.root, real.granted)
        self.changes = {posixpath.normpath(name): data for name, data in changes.items()}
        self._read_from(_ChangedFolder(real, self.changes))

    def then(self, changes: Mapping[str, bytes]) -> "Trial":
        """Returns the game after these changes too."""
        return Trial(self.folder, {**self.changes, **changes}) if changes else self

    def rewritten(self, name: str, change: Callable[[str], str]) -> dict[str, bytes]:
        """Returns the change to a text file, or none if its text stays as it is."""
        file = TextFile(self.folder.read_bytes(name), name, self.game.encoding_of(name))
        text = change(file.text)
        return {} if text == file.text else {name: file.encoded(text)}

    def with_rewritten(self, name: str, change: Callable[[str], str]) -> "Trial":
        """Returns the game after a change to one text file."""
        return self.then(self.rewritten(name, change))

    def rows(self, key: str, language: str | None = None) -> tuple[Item, ...]:
        """Returns the rows of a component or table as they are written, or none if it can't be read."""
        edition = self.game.edition(language)
        return edition.components[key].rows if key in edition.components else edition.tables.get(key, ())

    def outcome(self) -> TrialOutcome:
        """Draws every piece and document, and judges every claim, in every language."""
        report, editions = self.prove(Options())
        parts: dict[object, _PartState] = {}
        for claim in report.claims:
            parts["claim", claim.name] = _PartState(f"the claim “{claim.name}”", claim.holds)
        for drawn in editions:
            edition = drawn.piece_set.edition
            for component in edition.components.values():
                for number, item in enumerate(component.designs):
                    sides = drawn.piece_set.side_names(component, item)
                    looks = [drawn.side(component, item, side).look for side in sides]
                    name = f"“{item.label or item.id}”"
                    parts[edition.language, component.key, number] = _PartState(name, (item.count, looks))
            for booklet, document in drawn.documents.get("home", {}).items():
                looks = [page.look for page in document.pages]
                parts[edition.language, booklet.key] = _PartState(str(booklet.file), looks)
        return TrialOutcome(report.errors, parts)
