"""Writes a file so that no failure leaves it half written."""

import os
import shutil
from pathlib import Path


def replace_file(path: Path, data: bytes) -> None:
    """Replaces the file in one step, so that it is never half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    waiting = path.with_name(f".pnp-saving-{os.urandom(6).hex()}")
    try:
        with waiting.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            shutil.copymode(path, waiting)
        waiting.replace(path)
    finally:
        waiting.unlink(missing_ok=True)
