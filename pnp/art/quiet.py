"""Libraries warn of damaged files on standard error. pnp has its own findings for those."""

import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

# Python's list of ignored warnings is shared by all threads.
_SILENCE = threading.Lock()


@contextmanager
def quietly() -> Iterator[None]:
    """Ignores Python's warnings within the block."""
    with _SILENCE, warnings.catch_warnings(action="ignore"):
        yield
