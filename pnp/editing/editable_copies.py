"""Copies a table that can't be edited here, such as a workbook, into a file that can. The original stays."""

import csv
import io
import posixpath
import re
from collections.abc import Iterator
from functools import partial
from typing import Any

from pnp.core.findings import Findings, UsageError
from pnp.core.formula_guard import guarded
from pnp.core.records import Record, replace
from pnp.editing.item_edits import ItemEditor
from pnp.editing.item_files import ItemSources, with_item_settings
from pnp.editing.item_outline import ItemOutline
from pnp.editing.names import free_names
from pnp.editing.saving import NewFiles
from pnp.editing.trial import Trial
from pnp.editing.yaml_edits import flow_text, with_value
from pnp.model.languages import Translator
from pnp.source.folder import Folder
from pnp.source.tables import TableOptions, read_table
from pnp.source.tables.reading import WORKBOOK_SUFFIXES
from pnp.source.values import Stretch, Styled, Translations, unstruck

_WORKBOOK_SETTINGS = ("sheet", "header", "hidden_rows", "struck_rows", "side_notes", "merged_cells")
_ROW_SETTINGS = ("total_rows", "heading_rows", "nameless_rows")
_MARKUP_OFF = re.compile(r"(?<=\bmarkup: )false\b")


class EditableCopy(Record):
    changes: NewFiles
    # How the game would then print differently. It is empty if it wouldn't.
    difference: str


def editable_copy(trial: Trial, key: str) -> EditableCopy:
    """Returns the simplest copy with which the game prints as it did. If there is none, it returns the simplest."""
    before = trial.outcome()
    attempts = []
    for attempt in _attempts(trial, key):
        attempts.append(EditableCopy(attempt.changes, attempt.outcome().difference(before)))
        if not attempts[-1].difference:
            return attempts[-1]
    return attempts[0]


def _attempts(trial: Trial, key: str) -> Iterator[Trial]:
    """Yields the game with the copies, and then the same with markup turned on, if some cells are styled."""
    copied = _with_copies(trial, key)
    if len(copied.rows(key)) != len(trial.rows(key)) or len(copied.game.findings) > len(trial.game.findings):
        # Without the workbook's looks, a card may be taken for a heading or a total.
        copied = with_item_settings(copied, key, dict.fromkeys(_ROW_SETTINGS, "print"))
    yield copied
    if any(isinstance(value, Styled) for row in trial.rows(key) for value in row.fields.values()):
        component = trial.game.edition().components[key]
        layout = f"layouts/{component.face}.yaml"
        if trial.folder.has(layout):
            yield copied.with_rewritten(layout, partial(_MARKUP_OFF.sub, "true"))


def _with_copies(trial: Trial, key: str) -> Trial:
    """Returns the game with a copy of each table that can't be edited, named in the original's place."""
    game = trial.game
    editor = ItemEditor(game, trial.folder, key)
    sources = ItemSources(trial, frozenset([key]))
    locked = [name for name in sources.tables if editor.file_reason(name)]
    if not locked:
        raise UsageError(editor.read_only_reason() or "This table can be edited already.")
    translator = Translator(game.languages[0], game.languages, Findings())
    sheets = ItemOutline(game, trial.folder, key, translator).settings.sheets
    copies = {}
    for name in locked:
        copies[name], files = _copy_of(trial, key, name, sources.tables[name], sheets)
        trial = trial.then(files)
    for file, source in sources.yaml.items():
        for part in reversed(source.parts):
            names = sources.files_named_by(part)
            if not copies.keys().isdisjoint(names):
                names = [copies.get(name, name) for name in names]
                value = names if len(names) > 1 else names[0]
                trial = trial.with_rewritten(file, partial(with_value, path=part.path, value=value))
    if all(name.lower().endswith(WORKBOOK_SUFFIXES) for name in sources.tables):
        trial = with_item_settings(trial, key, dict.fromkeys(_WORKBOOK_SETTINGS, ""))
    return trial


def _copy_of(trial: Trial, key: str, name: str, options: TableOptions, sheets: tuple[str, ...]) -> tuple[str, NewFiles]:
    """Returns the copy's name, and its file with any pictures that lay in the table."""
    folder = trial.folder
    suffix = posixpath.splitext(name)[1].lower()
    if suffix in (".csv", ".tsv"):
        copy = _free_name(folder, key, suffix)
        return copy, {copy: folder.read_bytes(name)}
    if suffix == ".json":
        items = read_table(folder, name, trial.game.languages, options, Findings())
        copy = _free_name(folder, key, ".yaml")
        return copy, {copy: "".join(f"- {flow_text(item)}\n" for item in items).encode()}
    rows = []
    pictures: NewFiles = {}
    has_several_sheets = len(sheets) > 1
    copied_sheets = sheets if has_several_sheets else (options.sheet,)
    for sheet in copied_sheets:
        for row in read_table(folder, name, trial.game.languages, replace(options, sheet=sheet), Findings()):
            cells = typed_cells(row, folder, folder, pictures)
            if has_several_sheets:
                cells.setdefault("sheet", sheet)
            rows.append(cells)
    copy = _free_name(folder, key, ".csv")
    return copy, {copy: _csv_of(rows)} | pictures


def _free_name(folder: Folder, stem: str, suffix: str) -> str:
    names = (free + suffix for free in free_names(stem, "cards"))
    return next(name for name in names if not folder.has(name))


def typed_cells(row: dict[str, Any], source: Folder, game: Folder, pictures: NewFiles) -> dict[str, Any]:
    """Returns a table's row as it would be typed. The pictures in its cells are added to `pictures`, for the game."""
    cells: dict[str, Any] = {}
    for field, value in row.items():
        if isinstance(value, Translations):
            versions = {f"{field}.{language}": version for language, version in value.items()}
            cells |= typed_cells(versions, source, game, pictures)
        elif isinstance(value, dict | list):
            cells[field] = value
        elif isinstance(value, Styled):
            cells[field] = "".join(map(_as_markup, value.stretches))
        elif re.match(r"(?i)[^#]+\.(xlsx|xlsm|ods)#(xl|Pictures)/", str(value)):
            cells[field] = _kept_picture(str(value), source.read_bytes(value), game, pictures)
        else:
            cells[field] = unstruck(value)
    return cells


def _kept_picture(name: str, data: bytes, game: Folder, pictures: NewFiles) -> str:
    """Adds a picture from a workbook to `pictures` under a free name in art/, and returns that name."""
    stem, suffix = posixpath.splitext(posixpath.basename(name))
    files = (f"art/{free}{suffix.lower()}" for free in free_names(stem, "picture"))
    file = next(file for file in files if not game.has(file) and pictures.get(file, data) == data)
    pictures[file] = data
    return file


def _as_markup(stretch: Stretch) -> str:
    """Returns a part of a cell with its bold or italic. What is struck out must not come back as plain words."""
    if "struck" in stretch.looks:
        return ""
    words = stretch.text.strip()
    if not words:
        return stretch.text
    stars = {"bold": "**", "italic": "*"}
    marks = "".join(stars.get(look, "") for look in stretch.looks)
    raised = "^" if "raised" in stretch.looks else ""
    return stretch.text.replace(words, f"{raised}{marks}{words}{marks}", 1)


def _csv_of(rows: list[dict[str, str]]) -> bytes:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(guarded, columns))
    writer.writerows([guarded(row.get(column, "")) for column in columns] for row in rows)
    # Without the mark, Excel would misread all but English.
    return text.getvalue().encode("utf-8" if text.getvalue().isascii() else "utf-8-sig")
