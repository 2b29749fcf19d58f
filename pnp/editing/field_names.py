"""The names that a new field or a new row's fields may have."""

from collections.abc import Mapping
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing.yaml_writing import as_typed
from pnp.model.items import RESERVED_FIELDS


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
    if not field.strip() or field.strip().lower() in RESERVED_FIELDS:
        raise UsageError(f"A field can't be named '{field}'. Choose another name.")
    return str(as_typed(field))
