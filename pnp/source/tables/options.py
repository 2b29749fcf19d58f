"""The settings that say how to read a table, and the questions that ask for one."""

from pnp.core.findings import Choice, Findings, Place, Question, SettingsPath
from pnp.core.records import Record

# The words for each value that a setting may take.
Labels = dict[str | tuple[str, ...], str]
# The columns that give the copies unasked.
COUNT_NAMES = ("qty", "quantity", "copies", "количество", "кол-во")
ROW_SETTINGS = ("hidden_rows", "struck_rows", "total_rows", "heading_rows", "nameless_rows")
TABLE_CHOICES = {
    "cells": ("values", "shown"),
    **dict.fromkeys(ROW_SETTINGS, ("skip", "print")),
    "side_notes": ("skip",),
    "merged_cells": ("first", "each"),
    "failed_formulas": ("print",),
}


class TableOptions(Record):
    """Each is empty unless the game states it."""

    encoding: str = ""
    delimiter: str = ""
    sheet: str = ""
    decimal: str = ""
    # The column that gives the copies, or "auto" or "ask".
    count: str = ""
    cells: str = ""
    # The row of column names, or two rows as in "3-4".
    header: str = ""
    hidden_rows: str = ""
    struck_rows: str = ""
    total_rows: str = ""
    heading_rows: str = ""
    nameless_rows: str = ""
    side_notes: str = ""
    merged_cells: str = ""
    failed_formulas: str = ""


class Questions(Record):
    """Records what a table leaves open. The reader goes on with the first choice, which a draft prints."""

    findings: Findings
    # Leads to where the table's settings stand in game.yaml.
    path: SettingsPath = ()

    def about(self, code: str, setting: str, message: str, labels: Labels, place: Place, advice: str = "") -> Question:
        choices = [Choice(label, setting, value, self.path) for value, label in labels.items()]
        return Question(code, message, choices, place, advice)

    def ask(self, setting: str, message: str, labels: Labels, place: Place, advice: str = "") -> None:
        self.findings.add(self.about("table", setting, message, labels, place, advice))
