"""A failure to write pnp's output, told apart from every other OSError."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Self


class WriteError(OSError):
    """The system refused a file or folder that pnp was asked to write."""


@contextmanager
def writing_to(path: Path) -> Iterator[None]:
    """Turns an OSError in the block into a WriteError. The block should do nothing but write."""
    try:
        yield
    except WriteError:
        raise
    except OSError as error:
        raise _write_error(error, path) from error


def _write_error(error: OSError, path: Path) -> WriteError:
    return WriteError(error.errno, error.strerror or str(error), error.filename or str(path))


class OutputFile:
    """A file that is written bit by bit, between other work. Only its own failures are WriteErrors."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with writing_to(path):
            self._file = path.open("wb")

    def write(self, data: bytes, /) -> int:
        # A PDF takes thousands of small writes, and `writing_to` would cost more than each.
        try:
            return self._file.write(data)
        except OSError as error:
            raise _write_error(error, self._path) from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with writing_to(self._path):
            self._file.close()
