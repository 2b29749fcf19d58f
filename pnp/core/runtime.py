"""What a run may use to go faster: the cache on disk, and cores. Neither changes what it makes."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, TypeVar

from pnp.core.disk_cache import DiskCache
from pnp.core.records import Record

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
# Each thread holds a decoded picture, so their number bounds the memory.
_MOST_THREADS = 4


def usable_cores() -> int:
    return os.cpu_count() or 1


class Runtime(Record):
    """The cache and the cores of one build or check."""

    cache: DiskCache = DiskCache()
    cores: int = 1
    # The most worker processes that it may start (core/pool.py). With 1, the caller has allowed none.
    processes: int = 1

    @contextmanager
    def threads(self) -> Iterator[Callable[[Callable[[], T]], "Future[T]"]]:
        """Gives a function that queues a task. Those that have not begun when the block ends are dropped."""
        from concurrent.futures import ThreadPoolExecutor

        pool = ThreadPoolExecutor(min(self.cores, _MOST_THREADS))

        def queue(task: Callable[[], T]) -> "Future[T]":
            try:
                return pool.submit(task)
            except RuntimeError as error:
                # There was no room for a thread's stack.
                raise MemoryError from error

        try:
            yield queue
        finally:
            pool.shutdown(cancel_futures=True)

    def in_order(self, tasks: Iterable[Callable[[], T]]) -> Iterator[T]:
        """Yields the tasks' results. They run only a few ahead of the reader, so that few are held at once."""
        if self.cores == 1:
            yield from (task() for task in tasks)
            return
        most_waiting = min(self.cores, _MOST_THREADS) + 1
        waiting: deque[Future[T]] = deque()
        with self.threads() as queue:
            for task in tasks:
                waiting.append(queue(task))
                if len(waiting) > most_waiting:
                    yield waiting.popleft().result()
            while waiting:
                yield waiting.popleft().result()


# One core, and no cache.
PLAIN = Runtime()
