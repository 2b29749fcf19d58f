"""The one place where Python's garbage collector is tuned."""

import atexit
import gc

_OBJECTS_BETWEEN_COLLECTIONS = 10_000_000


def tune_collector() -> None:
    """Makes collections rare. Call it once, at the start of a process that is pnp's own.

    A build makes millions of objects and frees almost none, so looking for cycles is nearly all waste.
    A process that lives long calls `gc.collect()` between its tasks.
    """
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    # Python collects once more as it exits, and passes over what is frozen.
    atexit.register(gc.freeze)
