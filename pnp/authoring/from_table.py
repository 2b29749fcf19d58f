"""The files of a game that prints a table, with every column somewhere on the card."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from pnp.findings import Findings, GameError, Place, Problem
from pnp.source.folder import Folder
from pnp.source.stock import STOCK
from pnp.source.tables import TableOptions, read_table
from pnp.source.values import Map

_TITLES = ("title", "name", "card", "название", "имя", "заголовок", "карта")
_TEXTS = ("text", "description", "effect", "rules", "текст", "описание", "эффект")
_COUNTS = ("qty", "quantity", "copies", "количество", "кол-во", "копии", "штук")
_PICTURE = re.compile(r"\.(svg|png|jpe?g|webp)$", re.IGNORECASE)


def files_for_table(table: Path, title: str, options: TableOptions) -> dict[str, bytes]:
    folder, name = Folder(table.parent), "cards" + table.suffix.lower()
    rows, languages = _read(folder, table.name, options)
    columns = {
        key: [str(value) for row in rows for value in _versions(row[key]) if value != ""]
        for key in (rows[0] if rows else ())
    }
    counts = [key for key in _COUNTS if key in columns and all(value.isdecimal() for value in columns[key])]
    options = replace(options, count=counts[0]) if counts and "count" not in columns else options
    free = [key for key, values in columns.items() if key not in ("id", "count", options.count) and values]
    picture = next(
        (key for key in free if all(_PICTURE.search(value) and _is_beside(folder, value) for value in columns[key])), ""
    )
    free = [key for key in free if key != picture]
    wordy = [key for key in free if any(re.search(r"[^\W\d]", value) for value in columns[key])]
    body = next((key for key in _TEXTS if key in free), "")
    heading = next((key for key in (*_TITLES, *wordy, *free) if key in free and key != body), "id")
    body = body or max(
        (key for key in wordy if key != heading), key=lambda key: sum(map(len, columns[key])), default=""
    )
    given = {key: value for key, value in vars(options).items() if value}
    parts = {"title": _field(heading), "text": _field(body), "art": _field(picture)} | (
        {"icon": ""} if "icon" in columns else {}
    )
    fills = {
        "TITLE": title,
        "LANGUAGES": json.dumps(languages),
        "ITEMS": json.dumps({"file": name, **given}, ensure_ascii=False) if given else name,
        "PARTS": "".join(f"\n      {key}: {_quoted(value)}" for key, value in parts.items()),
        "FACTS": "".join(
            f"\n        - [{_quoted(_literal(key.capitalize()))}, {_quoted(_field(key))}]"
            for key in free
            if key not in (heading, body)
        )
        or " []",
    }
    files = {value.replace("\\", "/"): folder.read_bytes(value) for value in columns.get(picture, ())}
    for file in ("game.yaml", "layouts/face.yaml"):
        files[file] = re.sub(r"<([A-Z]+)>", lambda mark: fills[mark[1]], STOCK.read_text(f"from-table/{file}")).encode()
    return files | {name: folder.read_bytes(table.name)}


def _read(folder: Folder, name: str, options: TableOptions) -> tuple[list[Map], list[str]]:
    """Columns such as text.ru give the languages; without them, the alphabet chooses between English and Russian."""
    findings = Findings()
    with findings.catching(Place(name, 1)):
        try:
            rows = read_table(folder, name, ("en",), options, Findings(), translates=False)
        except Problem as problem:
            if problem.code != "encoding":
                raise
            rows = read_table(folder, name, ("ru",), options, Findings(), translates=False)
        named = [key.rpartition(".")[2] for key in (rows[0] if rows else ()) if re.search(r".\.[a-z]{2}$", key)]
        letters = "".join(str(value) for row in rows for value in row.values())
        is_cyrillic = len(re.findall("[А-я]", letters)) > 0.2 * len(re.findall(r"[^\W\d]", letters))
        languages = list(dict.fromkeys(named)) or ["ru" if is_cyrillic else "en"]
        return read_table(folder, name, tuple(languages), options, Findings()), languages
    raise GameError(findings)


def _versions(value: Any) -> Sequence[Any]:
    return list(value.values()) if isinstance(value, Map) else [value]


def _is_beside(folder: Folder, file: str) -> bool:
    try:
        return folder.has(file) and ".." not in file
    except Problem:
        return False


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


def _literal(text: str) -> str:
    return f"{{{{ {text!r} }}}}" if "{" in text else text


def _field(key: str) -> str:
    is_name = key.isidentifier() and key not in (
        "not",
        "if",
        "in",
        "is",
        "or",
        "and",
        "else",
        "true",
        "false",
        "none",
        "self",
    )
    return "" if not key else f"{{{{ {key} }}}}" if is_name else f"{{{{ fields[{key!r}] }}}}"
