"""Undo and redo. A step knows the bytes of its files before and after, and never overwrites anything else."""

from typing import NamedTuple

from pnp.core.findings import UsageError
from pnp.editing.saving import Changes
from pnp.editing.workspace import EditingWorkspace

_MOST_BYTES = 400_000_000


class Step(NamedTuple):
    label: str
    # Edits of one gesture, such as typing in one cell, are undone together.
    gesture: str
    before: Changes
    after: Changes


class History:
    def __init__(self, workspace: EditingWorkspace) -> None:
        self._workspace = workspace
        self.done: list[Step] = []
        self.undone: list[Step] = []

    def saved(self, changes: Changes, label: str, gesture: str = "") -> Step:
        """Writes the files that differ. The step counts once it is given to `keep`."""
        before = {name: self._content(name) for name in changes}
        after = {name: data for name, data in changes.items() if data != before[name]}
        self._workspace.save(after)
        return Step(label, gesture, {name: before[name] for name in after}, after)

    def keep(self, step: Step) -> None:
        """Adds a step that was saved. If it continues the last step's gesture, the two become one."""
        if not step.after:
            return
        if self._continues_last(step):
            last = self.done.pop()
            step = step._replace(before={**step.before, **last.before}, after={**last.after, **step.after})
        if step.before != step.after:
            self.done.append(step)
        self.undone = []
        while len(self.done) > 1 and sum(map(_size, self.done)) > _MOST_BYTES:
            del self.done[0]

    def _continues_last(self, step: Step) -> bool:
        if self.undone or not self.done or not step.gesture:
            return False
        last = self.done[-1]
        is_unchanged_since = all(last.after.get(name, data) == data for name, data in step.before.items())
        return is_unchanged_since and step.gesture == last.gesture

    def undo(self) -> Step:
        return self._travel(self.done, self.undone, "undo")

    def redo(self) -> Step:
        return self._travel(self.undone, self.done, "redo")

    def _travel(self, source: list[Step], target: list[Step], verb: str) -> Step:
        """Undoes or redoes the last step of `source`, and moves it to `target`."""
        if not source:
            raise UsageError(f"There is nothing to {verb}.")
        step = source[-1]
        if verb == "undo":
            expected = step.after
            wanted: Changes = dict(reversed(list(step.before.items())))
        else:
            expected = step.before
            wanted = step.after
        for name, data in expected.items():
            if self._content(name) != data:
                raise UsageError(
                    f"Another program has changed {name} since, so “{step.label}” can't be {verb}ne. "
                    "Take that change back there, and try again."
                )
        self._workspace.save(wanted)
        target.append(source.pop())
        return step

    def _content(self, name: str) -> bytes | None:
        path = self._workspace.require_unchanged(name)
        return self._workspace.folder.read_bytes(name) if path.is_file() else None


def _size(step: Step) -> int:
    contents = [*step.before.values(), *step.after.values()]
    return sum(len(data) for data in contents if data)
