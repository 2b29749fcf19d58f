"""Finding the field that gives each item's copies."""

import re

from pnp.core.findings import Findings, Place, suggest
from pnp.model.entries import Entry
from pnp.model.item_settings import ItemSettings
from pnp.source.tables import COUNT_NAMES, Questions
from pnp.source.tables.headers import TITLE_NAMES
from pnp.source.tables.options import Labels

# A column's name may mean the copies if it has one of these words, and no others but the plain ones below.
_COUNT_WORDS = frozenset(
    (
        *COUNT_NAMES,
        *("count", "cnt", "amount", "amt", "copy", "pcs", "quant", "frequency", "freq", "many", "duplicates"),
        *("anzahl", "anz", "menge", "stück", "stk", "stückzahl", "kopien", "cantidad", "copias", "quantité", "qté"),
        *("exemplaires", "quantità", "copie", "quantidade", "qtd", "aantal", "antal", "ilość", "liczba", "počet"),
        *("määrä", "darab", "adet", "копии", "копий", "штук", "шт", "кол", "тираж", "кількість", "כמות"),
        *("数量", "枚数", "张数", "수량"),
    )
)
_NUMBER_WORDS = frozenset(("number", "num", "no", "#", "число"))
_SUIT_NAMES = ("suit", "color", "colour", "set", "масть", "цвет")
_PLAIN_WORDS = frozenset(
    ("of", "in", "per", "to", "how", "the", "card", "cards", "deck", "print", "total", "в", "карт", "колоде")
)


def count_fields(entries: list[Entry], settings: ItemSettings, findings: Findings) -> dict[str, str]:
    """Returns the field that gives the copies, for each file in which that is not `count`."""
    setting = settings.table.count.strip().lower()
    if setting == "count":
        return {}
    by_file: dict[str, list[Entry]] = {}
    for entry in entries:
        by_file.setdefault(entry.place.file, []).append(entry)
    questions = Questions(findings, settings.path)
    chosen = {}
    for file, own in by_file.items():
        names = _field_names(own)
        wanted = COUNT_NAMES if setting == "auto" else (setting,)
        matching = [name for name in names if name.lower() in wanted]
        # A group's count passes down to a table's rows, but says less than their own column.
        has_count = "count" in names and any(map(_has_own_count, own))
        if len(matching) == 1 and not (has_count and setting == "auto"):
            chosen[file] = matching[0]
        elif not has_count and not _names_own_column(setting, settings):
            _ask_about_likely_columns(own, names, setting, questions)
    if entries and settings.count_place and _names_own_column(setting, settings):
        # Every table must have the column. Of other files, one is enough.
        lacking = [own for file, own in by_file.items() if file not in chosen and (own[0].header or not chosen)]
        if lacking:
            _ask_about_missing_column(lacking[0], setting, settings.count_place, questions)
    return chosen


def _names_own_column(setting: str, settings: ItemSettings) -> bool:
    """Says whether `count` names a column, and is set for these items alone and not for the whole game."""
    return settings.count_place is not None and setting not in ("auto", "ask")


def _field_names(entries: list[Entry]) -> list[str]:
    # The rows of a sheet all have the same fields.
    samples = {id(entry.origin): entry for entry in entries}.values()
    return list(dict.fromkeys(name for entry in samples for name in (*entry.fields, *entry.each)))


def _has_own_count(entry: Entry) -> bool:
    return "count" in entry.each or ("count" in entry.fields and entry.fields["count"].place.file == entry.place.file)


def may_mean_copies(name: str) -> bool:
    words = set(re.findall(r"кол-во|#|[^\W_]+", name.lower()))
    says_number_of_cards = bool(words & _NUMBER_WORDS) and bool(words & {"cards", "deck", "карт"})
    has_other_words = bool(words - _COUNT_WORDS - _NUMBER_WORDS - _PLAIN_WORDS)
    return not has_other_words and (bool(words & _COUNT_WORDS) or says_number_of_cards)


def _would_change_the_copies(entries: list[Entry], name: str) -> bool:
    values = [entry.fields[name] for entry in entries if entry.fields.get(name, "") != ""]
    are_whole = all(isinstance(value, int | float) and value >= 0 and value % 1 == 0 for value in values)
    return are_whole and any(value != 1 for value in values)


def _repeats_its_numbers(entries: list[Entry], name: str) -> bool:
    """Says whether a column such as # repeats its numbers, in a table of named cards that have no suits."""
    if name not in _NUMBER_WORDS or not entries[0].header:
        return False
    columns = entries[0].fields.keys()
    if columns.isdisjoint(TITLE_NAMES) or not columns.isdisjoint(_SUIT_NAMES):
        return False
    return len({str(entry.fields.get(name, "")) for entry in entries}) < len(entries)


def _labels(names: list[str]) -> Labels:
    return {"count": "One copy of each", **{name: f"As many as '{name}' says" for name in names}}


def _ask_about_likely_columns(entries: list[Entry], names: list[str], setting: str, questions: Questions) -> None:
    # A table under `tables` is not printed, so only a column that `auto` would take is in doubt there.
    if questions.path[:1] == ("tables",):
        names = [name for name in names if name.lower() in COUNT_NAMES and setting == "ask"]
    likely = [
        name for name in names if name != "count" and may_mean_copies(name) and _would_change_the_copies(entries, name)
    ]
    likely += [
        name for name in names if _repeats_its_numbers(entries, name) and _would_change_the_copies(entries, name)
    ]
    if likely:
        message = f"{' or '.join(map(repr, likely))} may give the number of copies"
        place = entries[0].header or next(entry.place for entry in entries if likely[0] in entry.fields)
        questions.findings.add(questions.about("count", "count", message, _labels(likely), place))


def _ask_about_missing_column(entries: list[Entry], setting: str, place: Place, questions: Questions) -> None:
    names = _field_names(entries)
    numeric = [name for name in names if name not in ("id", "count") and _would_change_the_copies(entries, name)]
    message = f"`count` names '{setting}', but no item of {entries[0].place.file} has that"
    question = questions.about("unknown-name", "count", message, _labels(numeric[:5]), place, suggest(setting, names))
    questions.findings.add(question)
