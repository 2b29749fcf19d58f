"""Writes the single files that commands make."""

from contextlib import suppress
from pathlib import Path

from pnp.core.replacing import replace_file
from pnp.core.writing import WriteError


def save(file: Path, data: bytes) -> None:
    """Replaces the file in one step. If that fails, as on a full disk, all stays as it was."""
    new_folders = [folder for folder in file.parents if not folder.exists()]
    try:
        replace_file(file.resolve(), data)
    except OSError as error:
        with suppress(OSError):
            for folder in new_folders:
                folder.rmdir()
        raise WriteError(error.errno, error.strerror, str(file)) from error
