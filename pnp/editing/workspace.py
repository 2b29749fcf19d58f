"""An open game that can be edited. This is the class that the API calls `pnp.Workspace`."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from os import PathLike
from pathlib import Path
from typing import Any

from pnp.core.findings import GameError, Problem, UsageError
from pnp.editing.item_edits import ItemEditor
from pnp.editing.names import is_yaml
from pnp.editing.saving import GAME_SUFFIXES, Changes, sole_editor, writable_path, write_all
from pnp.editing.text_file import TextFile
from pnp.editing.yaml_edits import with_value
from pnp.pipeline.workspace import Workspace, item_named

_EDITED_SUFFIXES = (*GAME_SUFFIXES, ".po")


class EditingWorkspace(Workspace):
    """A workspace that can save edits. It refuses one to a file that has changed on disk since it was read."""

    def __init__(self, game: str | PathLike[str], root: str | PathLike[str] | None = None) -> None:
        super().__init__(game, root)
        self._is_shipped = not Path(game).is_file() and not Path(game, "game.yaml").is_file()

    def edit(self, file: str, path: Sequence[str | int], value: Any) -> None:
        """Sets or adds one value in a YAML file. Every other byte stays."""
        if not is_yaml(str(file)):
            raise UsageError(f"'{file}' is not a YAML file. Use edit_item for a table.")
        self.save({str(file): self.rewritten(str(file), lambda text: with_value(text, path, value))})

    def edit_item(self, component: str, item: str, field: str, value: Any, language: str | None = None) -> list[str]:
        """Sets a field in the file that holds it. Returns the ids of all the items that are written there as one."""
        editor = ItemEditor(self.game, self.folder, component, language)
        edited = item_named(self.game.items(component, language), str(item), component)
        self.require_unchanged(edited.place.file)
        changed_ids = [sibling.id for sibling in editor.siblings(edited)]
        self.save(editor.set_fields([(edited, field, value)]))
        return changed_ids

    def rewritten(self, file: str, change: Callable[[str], str]) -> bytes:
        """Returns a text file's bytes with its text changed, in its own encoding. Nothing is written."""
        self.require_unchanged(file)
        try:
            source = TextFile(self.folder.read_bytes(file), file, self.encoding_of(file))
        except Problem as problem:
            raise UsageError(f"{file}: {problem.message}. {problem.hint}") from None
        return source.encoded(change(source.text))

    def encoding_of(self, file: str) -> str:
        """Returns the encoding that game.yaml states for the file. It is empty if none can be read there."""
        with suppress(GameError):
            return self.game.encoding_of(file)
        return ""

    def require_unchanged(self, file: str, suffixes: tuple[str, ...] = _EDITED_SUFFIXES) -> Path:
        """Returns the file's path. Raises UsageError unless it may be written, and is as it was read."""
        if self._is_shipped:
            raise UsageError("A shipped game can't be edited. Copy it first, with `pnp new FOLDER --from GAME`.")
        path = writable_path(self.folder, file, suffixes)
        if self.folder.has_changed(path):
            raise UsageError(f"'{file}' has changed on disk since it was read. Refresh, and make the edit again.")
        return path

    def save(self, changes: Changes) -> None:
        """Writes the files, or none if any has changed on disk since it was read."""
        with sole_editor(self.folder.root):
            files = {self.require_unchanged(name): data for name, data in changes.items()}
            write_all(files)
            written_names: set[str] = set()
            for path, data in files.items():
                written_names.update(self.folder.note_written(path, data))
            self._forget(written_names)
