"""The workers of one playtest. Their answers come back in the order of the tasks.

They run a designer's code, so each must be killable, and a death must be traced to the task that caused it. A pool of
`concurrent.futures` can do neither, so they are plain child processes.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, Self

from pnp.core.child import Child
from pnp.core.records import Record
from pnp.play.tasks import Mistake, Opening, Task
from pnp.play.worker import serve

_DIED = Mistake(1, "the process that ran play.py has died", "Does it run out of memory, or end the process itself?")
# Without it, the order of a set of words would differ from one process to the next.
_ENVIRONMENT = {"PYTHONHASHSEED": "0"}


class _WorkerReply(Record):
    """An answer, with the number of the worker that it came from."""

    worker: int
    answer: Any


class Pool:
    """Hands tasks to whichever worker is idle."""

    def __init__(self, opening: Opening, size: int) -> None:
        self._opening = opening
        self._size = size
        self._replies: SimpleQueue[_WorkerReply] = SimpleQueue()
        self._workers: list[Child] = []

    def strategies(self) -> list[str] | Mistake:
        """Starts the workers, each of which loads play.py. Returns the names of its strategies, or its mistake."""
        for number in range(self._size):
            worker = Child(serve, partial(self._receive, number), environment=_ENVIRONMENT)
            self._workers.append(worker)
            worker.send(self._opening)
        answers: list[list[str] | Mistake] = [self._next_reply().answer for _ in self._workers]
        mistakes = [answer for answer in answers if isinstance(answer, Mistake)]
        return mistakes[0] if mistakes else answers[0]

    def _receive(self, worker: int, message: Any) -> None:
        self._replies.put(_WorkerReply(worker, _DIED if message is None else message))

    def _next_reply(self) -> _WorkerReply:
        while True:
            # On Windows, Ctrl+C doesn't end a wait that has no limit.
            with suppress(Empty):
                return self._replies.get(timeout=0.1)

    def answers(self, tasks: Sequence[Task]) -> Iterator[Any]:
        """Yields each task's answer. The caller must stop at the first Mistake."""
        unsent = deque(range(len(tasks)))
        task_of_worker: dict[int, int] = {}
        answer_of_task: dict[int, Any] = {}
        for wanted in range(len(tasks)):
            while wanted not in answer_of_task:
                for number, worker in enumerate(self._workers):
                    if unsent and number not in task_of_worker:
                        task_of_worker[number] = unsent.popleft()
                        worker.send(tasks[task_of_worker[number]])
                reply = self._next_reply()
                if isinstance(reply.answer, Mistake):
                    # Only the tasks before it still matter.
                    unsent.clear()
                if reply.worker in task_of_worker:
                    answer_of_task[task_of_worker.pop(reply.worker)] = reply.answer
                elif wanted not in task_of_worker.values():
                    # An idle worker has died, and no other will answer this task.
                    answer_of_task[wanted] = reply.answer
            yield answer_of_task.pop(wanted)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.close()
