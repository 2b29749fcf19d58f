"""Asks which sheet of an uploaded workbook is meant."""

from collections.abc import Mapping
from typing import Any

from pnp.source.tables.reading import WORKBOOK_SUFFIXES
from pnp.web.studio.decisions import decided


def chosen_sheet(asked: Mapping[str, Any], data: bytes, label_for_all: str = "") -> str:
    """Returns the sheet's name. It is empty if there is nothing to choose from, or if all were chosen."""
    name = str(asked["name"])
    if not name.lower().endswith(WORKBOOK_SUFFIXES):
        return ""
    from pnp.source.tables.workbooks import decks_in_workbook

    sheets = [sheet for deck in decks_in_workbook(data, name) for sheet in deck]
    if len(sheets) < 2:
        return ""
    # No sheet's name has a star in it.
    labels = {"*": label_for_all} if label_for_all else {}
    labels |= {sheet: f"Only “{sheet}”" for sheet in sheets}
    answer = decided(asked, "sheet", f"{name} has {len(sheets)} sheets. Which has the cards?", labels)
    return "" if answer == "*" else answer
