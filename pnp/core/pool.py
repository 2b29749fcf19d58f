"""The pool of worker processes. They are spawned, so every system behaves alike."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, TypeVar

from pnp.core.collector import tune_collector
from pnp.core.findings import UsageError

T = TypeVar("T")


def in_processes(
    function: Callable[..., T], tasks: Sequence[tuple[Any, ...]], workers: int, on_progress: Callable[[int], None]
) -> list[T]:
    """Calls the function with each task's arguments, and returns the results in the order of the tasks.

    `on_progress` is called with the number of tasks that are done.
    """
    context = multiprocessing.get_context("spawn")
    workers_end, parents_end = context.Pipe(duplex=False)
    size = min(workers, len(tasks))
    with _safe_import_path(), ProcessPoolExecutor(size, context, _start_worker, (workers_end,)) as pool, workers_end:
        try:
            futures = [pool.submit(_run_task, function, task) for task in tasks]
            on_progress(0)
            for done, future in enumerate(as_completed(futures), 1):
                # This raises a task's error at once, without waiting for the others.
                future.result()
                on_progress(done)
            return [future.result() for future in futures]
        except BrokenProcessPool as error:
            raise UsageError("A worker process died, perhaps for want of memory. Try --jobs 1.") from error
        finally:
            parents_end.close()


@contextmanager
def _safe_import_path() -> Iterator[None]:
    """Keeps a spawned Python from importing from the working directory, which may be a game's folder."""
    was_set = "PYTHONSAFEPATH" in os.environ
    os.environ.setdefault("PYTHONSAFEPATH", "1")
    try:
        yield
    finally:
        if not was_set:
            os.environ.pop("PYTHONSAFEPATH", None)


def _start_worker(pipe: Any) -> None:
    """Prepares a worker, which ends as soon as its parent closes the pipe or is killed."""

    def end_with_parent() -> None:
        try:
            pipe.recv()
        finally:
            # Only this ends a process from a thread, in the middle of a task.
            os._exit(0)

    # Ctrl+C is for the parent, which then closes the pipe.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
    tune_collector()


def _run_task(function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    """Runs one task, after freeing what the last one left."""
    gc.collect()
    return function(*arguments)
