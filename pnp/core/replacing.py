"""Writes a file so that no failure leaves it half written."""

import os
import shutil
from pathlib import Path

from pnp.core.writing import writing_to


def replace_file(path: Path, data: bytes) -> None:
    """Replaces the file in one step, or raises WriteError and leaves it as it was."""
    temporary = path.with_name(f".pnp-saving-{os.urandom(6).hex()}")
    with writing_to(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with temporary.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if path.exists():
                shutil.copymode(path, temporary)
            temporary.replace(path)
        finally:
            temporary.unlink(missing_ok=True)
