"""A function run in a Python process of its own, which can be ended at any moment."""

import os
import pickle
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

# multiprocessing would import the caller's script again. -P keeps a game's own folder off the import path.
_START = """
import importlib, signal, sys, typing
signal.signal(signal.SIGINT, signal.SIG_IGN)
sys.path[:] = sys.argv[1:2]
import pnp
sys.path[:] = sys.argv[2:]
from pnp.core.child import serve
serve()
"""
# The child must get this very copy of pnp, even if another is installed.
_HOME = str(Path(__file__).parents[2])
# The packed app has no Python to start, so it starts itself with this.
CHILD_FLAG = "--pnp-child"
Send = Callable[[Any], None]


class Child:
    """A process that calls `function(inbox, send)`. What it sends reaches `on_message`, and then None as it ends."""

    def __init__(
        self,
        function: Callable[["SimpleQueue[Any]", Send], None],
        on_message: Send,
        environment: Mapping[str, str] = {},
    ) -> None:
        self._process = subprocess.Popen(
            _command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, **environment},
            # Ctrl+C is for the parent, which then ends it.
            process_group=0,
        )
        self._lock = threading.Lock()
        self.send((function.__module__, function.__name__))
        self._reader = threading.Thread(target=_relay, args=(self._process.stdout, on_message), daemon=True)
        self._reader.start()

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def send(self, message: Any) -> None:
        assert self._process.stdin
        with self._lock, suppress(OSError, ValueError):
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def close(self) -> None:
        self._process.kill()
        self._reader.join()
        with suppress(OSError), self._process:
            pass


def _command() -> list[str]:
    if getattr(sys, "frozen", False):
        return [sys.executable, CHILD_FLAG]
    return [sys.executable, "-P", "-c", _START, _HOME, *_import_path()]


def _import_path() -> list[str]:
    """Returns our import path. The working directory may be a game's, so it stays only if pnp lies there."""
    home = str(Path(__file__).resolve().parents[2])
    paths = []
    for path in sys.path:
        if path == home or (Path(path).is_absolute() and not _is_working_directory(path)):
            paths.append(path)
    return [*paths, home]


def _is_working_directory(path: str) -> bool:
    with suppress(OSError):
        return Path(path).samefile(".")
    return False


def _relay(stream: IO[bytes], receive: Send) -> None:
    """Hands each message in the stream to `receive`, and then None when the stream has ended."""
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            receive(pickle.load(stream))
    receive(None)


def serve() -> None:
    """Runs the function in the child, which ends as soon as its parent does."""
    module, name = pickle.load(sys.stdin.buffer)
    inbox: SimpleQueue[Any] = SimpleQueue()
    # Whatever a library prints must not get among the messages.
    pipe = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    def send(message: Any) -> None:
        sys.stdout.flush()
        pickle.dump(message, pipe)
        pipe.flush()

    def receive(message: Any) -> None:
        if message is None:
            os._exit(0)
        inbox.put(message)

    threading.Thread(target=_relay, args=(sys.stdin.buffer, receive), daemon=True).start()
    try:
        getattr(import_module(module), name)(inbox, send)
    except BrokenPipeError:
        pass
    except Exception:
        traceback.print_exc()
    # An ordinary exit would wait for the thread that reads.
    os._exit(0)
