"""What `pnp pull` last wrote, so that it can tell a designer's edits from its own files."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path

from pnp.core.replacing import replace_file
from pnp.editing.saving import TEXT_SUFFIXES

_RECORD = ".pnp-pulled.json"


def is_as_pulled(game: Path, name: str, data: bytes) -> bool:
    """Says whether pnp pulled this file, and nobody has changed it since."""
    return _digests(game).get(name) == _digest(name, data)


def note_as_pulled(game: Path, name: str, data: bytes | None = None) -> None:
    """Records the file's content: `data`, or else what it now holds."""
    digests = _digests(game)
    digest = _digest(name, (game / name).read_bytes() if data is None else data)
    if digests.get(name) != digest:
        digests[name] = digest
        text = json.dumps(digests, indent=1, sort_keys=True) + "\n"
        replace_file(game / _RECORD, text.encode())


def _digests(game: Path) -> dict[str, str]:
    # Without a record, every file counts as the designer's own.
    with suppress(OSError, ValueError, TypeError):
        return dict(json.loads((game / _RECORD).read_bytes()))
    return {}


def _digest(name: str, data: bytes) -> str:
    if name.lower().endswith(TEXT_SUFFIXES):
        # Git changes line endings on Windows, which is no edit.
        data = data.replace(b"\r\n", b"\n")
    return hashlib.sha256(data).hexdigest()
