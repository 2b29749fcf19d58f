"""The names of files, layouts and fields: what they say, and which are free for something new."""

import posixpath
import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import count
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing.yaml_writing import as_typed
from pnp.model.items import RESERVED_FIELDS
from pnp.source.folder import Folder
from pnp.source.stock import STOCK

YAML_SUFFIXES = (".yaml", ".yml")
DELIMITED_SUFFIXES = (".csv", ".tsv")
# Among items that are written in YAML, these keys hold other items, and are no fields.
STRUCTURE_KEYS = ("items", "each", "<<")


def is_yaml(file: str) -> bool:
    return file.lower().endswith(YAML_SUFFIXES)


def is_delimited(file: str) -> bool:
    return file.lower().endswith(DELIMITED_SUFFIXES)


def normal_name(file: str) -> str:
    """Returns a file's name with forward slashes, and without steps such as `./`."""
    return posixpath.normpath(file.replace("\\", "/"))


def numbered_names(stem: str) -> Iterator[str]:
    """Yields the stem, and then stem-2, stem-3 and so on."""
    yield stem
    for number in count(2):
        yield f"{stem}-{number}"


def free_names(wanted: str, fallback: str) -> Iterator[str]:
    """Yields names to try for a file or a key: the words joined by hyphens, and then the same with a number."""
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFC", wanted).lower())
    return numbered_names("-".join(words)[:60] or fallback)


def is_free_layout(folder: Folder, name: str) -> bool:
    """Says whether neither the game, its base games nor pnp has a layout of that name."""
    files = [f"layouts/{name}{suffix}" for suffix in YAML_SUFFIXES]
    return not any(map(folder.has, folder.in_each_game(*files))) and not any(map(STOCK.has, files))


def typed_row(row: Mapping[str, Any], count_field: str) -> dict[str, Any]:
    """Returns a new row without its blank values, and with its count in the field that the file uses for that."""
    typed = {}
    for name, value in as_typed(row).items():
        if isinstance(value, str) and not value.strip():
            continue
        field = count_field if name == "count" else checked_name(name)
        typed[field] = value
    return typed


def checked_name(field: str) -> str:
    """Returns a field's name as it is written. Raises UsageError if no field may have that name."""
    if not field.strip() or field.strip().lower() in RESERVED_FIELDS:
        raise UsageError(f"A field can't be named '{field}'. Choose another name.")
    return str(as_typed(field))
