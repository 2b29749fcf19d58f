"""Reads a table of which nothing is known: finds its decks and its languages, and asks what it leaves open."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from pnp.core.findings import Choice, Finding, Findings, GameError, Place
from pnp.core.records import Entity, field, replace
from pnp.model.entries import Entry, Origin
from pnp.model.item_counts import count_fields
from pnp.model.item_settings import ItemSettings
from pnp.source.folder import Folder
from pnp.source.tables import COUNT_NAMES, TableOptions, TableRows, read_table
from pnp.source.tables.reading import WORKBOOK_SUFFIXES
from pnp.source.values import Map, Seq, text

# An asker is given each open question. It returns the answer, or None to leave the question in the game.
Asker = Callable[[Finding], Choice | None]
# These name the copies as plainly as `qty` does, so the game is started with them.
_PLAIN_COUNT_NAMES = (*COUNT_NAMES, "копии", "штук", "כמות", "anzahl", "menge", "cantidad", "quantité", "ilość")
# The likeliest language of each alphabet. Kana come before the characters that Chinese shares.
_ALPHABETS = {
    "ru": "[А-я]",
    "el": "[Α-ω]",
    "he": "[א-ת]",
    "ar": "[ء-ي]",
    "hi": "[अ-ह]",
    "th": "[ก-ฮ]",
    "ko": "[가-힣]",
    "ja": "[ぁ-ヶ]",
    "zh": "[一-鿿]",
}
_LANGUAGE = re.compile(r"[a-z]{2}(-[A-Za-z]{2})?")
# The other questions about a table depend on the answers to these.
_ASKED_FIRST = ("encoding", "header")


class TableDeck(Entity):
    """The rows that make one component: a whole file, or the like sheets of a workbook."""

    sheets: tuple[str, ...]
    options: TableOptions
    rows: list[dict[str, Any]] = field(default_factory=list)
    hidden_fields: list[str] = field(default_factory=list)
    # The column that gives the copies.
    copies: str = "count"
    # Why a setting was written.
    reasons: dict[str, str] = field(default_factory=dict)


def read_decks(folder: Folder, name: str, options: TableOptions, ask: Asker) -> tuple[list[TableDeck], list[str]]:
    """Returns the table's decks and its languages. Raises GameError if it can't be read."""
    findings = Findings()
    with findings.catching(Place(name, 1)):
        decks = _decks_in(folder, name, options)
        for deck in decks:
            _ask_questions(deck, folder, name, ask)
        languages = _languages([row for deck in decks for row in deck.rows])
        for deck in decks:
            _read_rows(deck, folder, name, tuple(languages))
        return decks, languages
    raise GameError(findings)


def _decks_in(folder: Folder, name: str, options: TableOptions) -> list[TableDeck]:
    if options.sheet or not name.lower().endswith(WORKBOOK_SUFFIXES):
        return [TableDeck((options.sheet,) if options.sheet else (), replace(options, sheet=""))]
    from pnp.source.tables.workbooks import decks_in_workbook

    sheet_groups = decks_in_workbook(folder.read_bytes(name), name)
    if not sheet_groups:
        return [TableDeck((), options)]
    return [TableDeck(sheets, options) for sheets in sheet_groups]


def _ask_questions(deck: TableDeck, folder: Folder, name: str, ask: Asker) -> None:
    """Reads the deck again after each answer, until no question is new."""
    asked: set[str] = set()
    while True:
        questions = [question for question in _read_rows(deck, folder, name) if _setting_of(question) not in asked]
        if not questions:
            return
        question = min(questions, key=lambda question: _setting_of(question) not in _ASKED_FIRST)
        asked.add(_setting_of(question))
        if choice := ask(question):
            deck.options = replace(deck.options, **{choice.setting: str(choice.value)})
            deck.reasons[choice.setting] = question.message
        elif question.code == "encoding":
            raise GameError([question])


def _setting_of(question: Finding) -> str:
    return question.choices[0].setting


def _read_rows(deck: TableDeck, folder: Folder, name: str, languages: tuple[str, ...] = ()) -> list[Finding]:
    """Fills in the deck's rows, and returns its open questions. With no `languages`, text.en is a field of its own."""
    findings = Findings()
    path = ("components", "cards")
    deck.rows = []
    deck.hidden_fields = []
    entries = []
    for sheet in deck.sheets or [""]:
        options = replace(deck.options, sheet=sheet)
        table = read_table(folder, name, languages or ("en",), options, findings, bool(languages), path=path)
        rows = list(_flat_rows(table))
        if len(deck.sheets) > 1:
            rows = [row | {"sheet": row.get("sheet", text(sheet, table.place))} for row in rows]
        deck.rows += rows
        if isinstance(table, TableRows):
            deck.hidden_fields += table.hidden_fields
        entries += [Entry(row, {}, table.place, table.place, Origin(name)) for row in rows]
    if not deck.options.count:
        _choose_count(deck)
    settings = ItemSettings(replace(deck.options, count=deck.options.count or "auto"), path=path)
    deck.copies = count_fields(entries, settings, findings).get(name, "count")
    return [finding for finding in findings if finding.choices]


def _choose_count(deck: TableDeck) -> None:
    """Writes `count` if one column plainly gives the copies, or plainly doesn't, and a build could not tell."""
    columns = dict.fromkeys(key for row in deck.rows for key in row)
    named = [key for key in columns if key.lower() in _PLAIN_COUNT_NAMES]
    if "count" in columns or len(named) != 1:
        return
    values = [row[named[0]] for row in deck.rows if row.get(named[0], "") != ""]
    if not all(isinstance(value, int | float) and value % 1 == 0 for value in values):
        deck.options = replace(deck.options, count="count")
        deck.reasons["count"] = f"'{named[0]}' doesn't hold whole numbers, so it is not the copies"
    elif named[0].lower() not in COUNT_NAMES:
        deck.options = replace(deck.options, count=named[0])
        deck.reasons["count"] = "that column gives the copies"


def _languages(rows: list[dict[str, Any]]) -> list[str]:
    return _named_languages(rows) or [_language_by_alphabet(rows)]


def _named_languages(rows: list[dict[str, Any]]) -> list[str]:
    """Returns the languages that columns such as text.ru name, or the keys of translations."""
    from babel.localedata import exists

    columns = dict.fromkeys(key for row in rows for key in row)
    groups_of_codes: list[tuple[str, ...]] = [(key.rpartition(".")[2],) for key in columns if "." in key[1:]]
    for row in rows:
        groups_of_codes += [tuple(value) for value in row.values() if isinstance(value, Map) and _is_all_text(value)]
    languages = []
    for codes in dict.fromkeys(groups_of_codes):
        if all(_LANGUAGE.fullmatch(code) and exists(code[:2]) for code in codes):
            languages += [code[:2] + code[2:].upper() for code in codes]
    return list(dict.fromkeys(languages))


def _language_by_alphabet(rows: list[dict[str, Any]]) -> str:
    """Returns the language of an alphabet that has a fifth of the letters. Latin letters mean English."""
    all_text = "".join(str(value) for row in rows for value in row.values())
    letter_count = len(re.findall(r"[^\W\d]", all_text))
    for code, alphabet in _ALPHABETS.items():
        if len(re.findall(alphabet, all_text)) > 0.2 * letter_count:
            return code
    return "en"


def _flat_rows(rows: list[Any]) -> Iterator[dict[str, Any]]:
    """Yields the rows without their groups. In JSON, an object with `items` is a group."""
    for row in rows:
        if isinstance(rows, TableRows) or not isinstance(row.get("items"), Seq):
            yield row
        else:
            shared = {key: value for key, value in row.items() if key not in ("items", "each")}
            members = [member for member in row["items"] if isinstance(member, Map)]
            for inner in _flat_rows(members):
                yield shared | inner


def _is_all_text(mapping: Map) -> bool:
    return all(isinstance(value, str) for value in mapping.values())


def versions(value: Any, languages: list[str]) -> list[Any]:
    """Returns each language's version of a translation, or else the one value."""
    return list(value.values()) if isinstance(value, Map) and value and set(value) <= set(languages) else [value]


def has_parts(value: Any) -> bool:
    """Says whether a value is a mapping or holds one, and so can't be printed as text."""
    return isinstance(value, Map) or (isinstance(value, Seq) and any(map(has_parts, value)))
