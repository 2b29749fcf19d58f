"""Carries out the page's edits, and refuses one that was made on a file which has changed since the page saw it."""

from http import HTTPStatus
from typing import Any

from pnp.core.findings import GameError, Problem, UsageError
from pnp.editing.saving import sole_editor
from pnp.web.live_game import LiveGame
from pnp.web.messages import Parameters, Refusal
from pnp.web.studio.actions import Actions
from pnp.web.studio.answer_actions import AnswerActions
from pnp.web.studio.column_actions import ColumnActions
from pnp.web.studio.drop_actions import DropActions
from pnp.web.studio.file_actions import FileActions
from pnp.web.studio.game_actions import GameActions
from pnp.web.studio.grid_actions import GridActions
from pnp.web.studio.history import History, UndoStep
from pnp.web.studio.language_actions import LanguageActions
from pnp.web.studio.layer_actions import LayerActions
from pnp.web.studio.map_actions import MapActions
from pnp.web.studio.panel_actions import PanelActions
from pnp.web.studio.setting_actions import SettingActions
from pnp.web.studio.table_actions import TableActions

_ACTION_CLASSES = (
    LayerActions,
    MapActions,
    PanelActions,
    SettingActions,
    TableActions,
    ColumnActions,
    FileActions,
    DropActions,
    AnswerActions,
    GameActions,
    GridActions,
    LanguageActions,
)
# These name rows by their number, which a change to any of the component's files may shift.
_ACTIONS_BY_ROW = ("set_cells", "copy_rows", "delete_rows", "move_place", "delete_place", "add_link", "drop")
# These are sent on each key, with the whole value so far.
_ACTIONS_WHILE_TYPING = ("set_cells", "set")


def _class_with(action: str) -> type[Actions]:
    """Returns the class that has a public method of that name."""
    for action_class in _ACTION_CLASSES:
        if action in vars(action_class) and not action.startswith("_"):
            return action_class
    raise UsageError(f"There is no action '{action}'.")


class Editor:
    """Saves the edits of all the pages that show one game, and keeps their history."""

    def __init__(self, game: LiveGame) -> None:
        self._game = game
        self.history = History(game.workspace)

    def apply(self, asked: Parameters, upload: bytes = b"") -> dict[str, Any]:
        """Saves an edit, and returns the reply for the page.

        The request's `version` is the one that the page showed, and its `page` tells that page's changes from others'.
        """
        action = asked["action"]
        page = str(asked["page"])
        game = self._game
        if not page:
            raise UsageError("An edit must name its page.")
        if asked.get("path") == []:
            raise UsageError("An edit's path is a list of keys and indexes, with one at least.")
        with game.lock, sole_editor(game.workspace.folder.root):
            game.catch_up()
            if action in ("undo", "redo"):
                step = self.history.undo() if action == "undo" else self.history.redo()
                # Every page has to read these files again, its own too.
                return self._announced(step, "", "")
            if action == "take_back":
                return self._announced(self._taken_back(str(asked["gesture"])), page, "")
            self._refuse_if_outdated(asked)
            try:
                return self._carried_out(asked, upload)
            except (UsageError, GameError, Problem):
                if action in _ACTIONS_WHILE_TYPING:
                    # What was saved on the way to a refused value was never meant.
                    self._announced(self._taken_back(str(asked.get("gesture", ""))), page, "")
                raise

    def _carried_out(self, asked: Parameters, upload: bytes) -> dict[str, Any]:
        action = asked["action"]
        page = str(asked["page"])
        rows = self._row_count(asked)
        if action != "drop" and self._is_continued(str(asked.get("gesture", ""))):
            # Whether its layout is shared is slow to find out, and was settled when the gesture began.
            asked = Parameters(asked, layer=None)
        actions = _class_with(action)(self._game, asked, upload)
        edit = getattr(actions, action)()
        step = self.history.saved(edit.files, edit.label, str(asked.get("gesture", "")))
        if action == "set_cells" and self._row_count(asked) < rows:
            reason = self._first_error(step) or "A row needs a value."
            self._game.workspace.save(step.before)
            self._announced(step, page, "")
            raise UsageError(f"That would take the row out of the deck. {reason}")
        self.history.keep(step)
        return self._announced(step, page, edit.made)

    def _is_continued(self, gesture: str) -> bool:
        """Says whether the last step belongs to this gesture."""
        return bool(gesture and self.history.done and self.history.done[-1].gesture == gesture)

    def _taken_back(self, gesture: str) -> UndoStep:
        """Undoes a gesture so that it can't be redone, and returns its step.

        Saving the old text again would leave traces, such as quotes, or an inherited value written out.
        """
        if not self._is_continued(gesture):
            return UndoStep("", "", {}, {})
        self.history.undo()
        return self.history.undone.pop()

    def _first_error(self, step: UndoStep) -> str:
        try:
            findings = list(self._game.workspace.game.findings)
        except GameError as error:
            findings = list(error.findings)
        errors = (finding for finding in findings if finding.severity == "error" and finding.file in step.after)
        return next((f"{finding} {finding.hint}".strip() for finding in errors), "")

    def _announced(self, step: UndoStep, page: str, made: str) -> dict[str, Any]:
        """Tells every page of a step, and returns the reply for the page that made it."""
        if step.after:
            self._game.note_change([self._game.workspace.folder.root / name for name in step.after], page)
        return {"version": self._game.version, "label": step.label, "files": list(step.after), "made": made}

    def _files_relied_on(self, asked: Parameters) -> list[str]:
        """Returns the files that must be as the page saw them, for the edit to mean what it should."""
        files = [asked["file"]] if asked.get("file") else []
        deck = self._game.decks(asked.get("lang", "")).get(asked.get("component", ""))
        if deck and asked["action"] in _ACTIONS_BY_ROW:
            files += {"game.yaml", *(row.place.file for row in deck.rows)}
        return files

    def _row_count(self, asked: Parameters) -> int:
        try:
            edition = self._game.workspace.game.edition(self._game.language(asked.get("lang", "")))
        except GameError:
            return 0
        component = edition.components.get(asked.get("component", ""))
        return len(component.rows) if component else 0

    def _refuse_if_outdated(self, asked: Parameters) -> None:
        for file in self._files_relied_on(asked):
            if "\0" in file:
                raise UsageError(f"{file!r} is not a file's name.")
            changes = self._game.changes.get((self._game.workspace.folder.root / file).resolve(), {})
            if any(author != asked["page"] and version > asked["version"] for author, version in changes.items()):
                message = f"{file} was just changed elsewhere, so this edit was not saved. Look, and make it again."
                raise Refusal(HTTPStatus.CONFLICT, message)
