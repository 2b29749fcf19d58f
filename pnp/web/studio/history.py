"""Undo and redo. A step knows the bytes of its files before and after, and never overwrites anything else."""

from pnp.core.findings import UsageError
from pnp.core.records import Record, replace
from pnp.editing.saving import Changes
from pnp.editing.workspace import EditingWorkspace

_MOST_BYTES = 400_000_000


class UndoStep(Record):
    label: str
    # Edits of one gesture, such as typing in one cell, are undone together.
    gesture: str
    before: Changes
    after: Changes


class History:
    def __init__(self, workspace: EditingWorkspace) -> None:
        self._workspace = workspace
        self.done: list[UndoStep] = []
        self.undone: list[UndoStep] = []

    def saved(self, changes: Changes, label: str, gesture: str = "") -> UndoStep:
        """Writes the files that differ, and returns the step. It can be undone only once it is given to `keep`."""
        before = {name: self._content(name) for name in changes}
        after = {name: data for name, data in changes.items() if data != before[name]}
        self._workspace.save(after)
        return UndoStep(label, gesture, {name: before[name] for name in after}, after)

    def keep(self, step: UndoStep) -> None:
        """Adds a step that was saved. If it continues the last step's gesture, the two become one."""
        if not step.after:
            return
        if self._continues_last(step):
            last = self.done.pop()
            step = replace(step, before={**step.before, **last.before}, after={**last.after, **step.after})
        if step.before != step.after:
            self.done.append(step)
        self.undone = []
        while len(self.done) > 1 and sum(map(_size, self.done)) > _MOST_BYTES:
            del self.done[0]

    def _continues_last(self, step: UndoStep) -> bool:
        if self.undone or not self.done or not step.gesture:
            return False
        last = self.done[-1]
        is_unchanged_since = all(last.after.get(name, data) == data for name, data in step.before.items())
        return is_unchanged_since and step.gesture == last.gesture

    def undo(self) -> UndoStep:
        if not self.done:
            raise UsageError("There is nothing to undo.")
        step = self.done[-1]
        self._require_content(step.after, f"“{step.label}” can't be undone")
        self._workspace.save(dict(reversed(list(step.before.items()))))
        self.undone.append(self.done.pop())
        return step

    def redo(self) -> UndoStep:
        if not self.undone:
            raise UsageError("There is nothing to redo.")
        step = self.undone[-1]
        self._require_content(step.before, f"“{step.label}” can't be redone")
        self._workspace.save(step.after)
        self.done.append(self.undone.pop())
        return step

    def _require_content(self, expected: Changes, consequence: str) -> None:
        """Raises UsageError unless the files still hold what a step left in them."""
        for name, data in expected.items():
            if self._content(name) != data:
                raise UsageError(
                    f"Another program has changed {name} since, so {consequence}. "
                    "Take that change back there, and try again."
                )

    def _content(self, name: str) -> bytes | None:
        path = self._workspace.require_unchanged(name)
        return self._workspace.folder.read_bytes(name) if path.is_file() else None


def _size(step: UndoStep) -> int:
    contents = [*step.before.values(), *step.after.values()]
    return sum(len(data) for data in contents if data)
