"""Opening a workbook, and choosing the sheet that has the items."""

import io
import re
import zipfile
import zlib
from xml.parsers.expat import ExpatError

from pnp.core import limits
from pnp.core.findings import Findings, Place, Problem, suggest
from pnp.core.patterns import pattern
from pnp.source.tables.headers import USUAL_NAMES, find_header
from pnp.source.tables.ods import ods_sheets
from pnp.source.tables.options import Labels, Questions
from pnp.source.tables.sheets import Worksheet, filled_columns
from pnp.source.tables.xlsx import xlsx_sheets

# The names of sheets that people keep beside their cards.
_NOTES_NAME = pattern(
    r"\b(notes?|read ?me|about|instructions|changes|change ?log|log|history|versions?|to ?do|ideas|scratch\w*|drafts?"
    r"|calc\w*|maths?|balanc\w+|stats|summary|lookups?|lists|old|archive|backup|te?mp|notizen|änderungen"
    r"|заметки|примечания|изменения|история|черновик|расч[её]ты?|баланс|идеи|архив)\b",
    re.IGNORECASE,
)
# What a damaged archive, or XML that is no workbook, comes to. A password gives a RuntimeError.
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ExpatError, LookupError, ValueError, RuntimeError, OverflowError)


def workbook_sheet(data: bytes, file: str, wanted: str, language: str, questions: Questions) -> Worksheet:
    sheets = _sheets(data, file, wanted, language)
    if not wanted:
        return _only_deck(_sheets_of_items(sheets) or [Worksheet(file)], questions)
    if found := next((sheet for sheet in sheets if sheet.name == wanted), None):
        return found
    raise Problem("table", f"'{file}' has no sheet '{wanted}'", suggest(wanted, [sheet.name for sheet in sheets]))


def decks_in_workbook(data: bytes, file: str) -> list[tuple[str, ...]]:
    """Returns the names of the sheets that hold items. Those with like columns are together, as one deck."""
    decks: list[list[Worksheet]] = []
    for sheet in _sheets_of_items(_sheets(data, file, "", "en")):
        if deck := next((deck for deck in decks if _are_alike(deck[0], sheet)), None):
            deck.append(sheet)
        else:
            decks.append([sheet])
    return [tuple(sheet.name for sheet in deck) for deck in decks]


def _sheets(data: bytes, file: str, wanted: str, language: str) -> list[Worksheet]:
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
        if sum(entry.file_size for entry in archive.infolist()) > limits.FILE_BYTES:
            raise limits.exceeded(f"the unpacked size of '{file}' in bytes", limits.FILE_BYTES, "Split the workbook.")
        if "content.xml" in archive.namelist():
            return ods_sheets(archive.read("content.xml"), file)
        return list(xlsx_sheets(archive, file, wanted, language))
    except _DAMAGE as error:
        message = "this is not a workbook that can be read" if data else "this file is empty"
        raise Problem(
            "table", message, "Save it again as .xlsx or .ods, without a password.", Place(file, 1)
        ) from error


def _sheets_of_items(sheets: list[Worksheet]) -> list[Worksheet]:
    """Returns the visible sheets that have a header and a row, but for those that are plainly notes or sums."""
    visible = [sheet for sheet in sheets if sheet.rows and not sheet.is_hidden]
    tables = [sheet for sheet in visible if len(_sound_widths(sheet)) > 1]
    decks = [sheet for sheet in tables if not _seems_to_be_notes(sheet)]
    # In a quiz, History and Maths are decks like the others.
    found = [sheet for sheet in tables if sheet in decks or any(_are_alike(sheet, deck) for deck in decks)]
    return found or tables or visible[:1]


def _only_deck(sheets: list[Worksheet], questions: Questions) -> Worksheet:
    """Returns the sheet that looks most like a deck. If there are several sheets, it asks which is meant."""
    if len(sheets) == 1:
        return sheets[0]
    likeliest = max(
        sheets, key=lambda sheet: (_is_wide(sheet), not _NOTES_NAME.search(sheet.name), _has_usual_names(sheet))
    )
    labels: Labels = {sheet.name: f"Read {sheet.name}" for sheet in (likeliest, *sheets)}
    alike = tuple(sheet.name for sheet in sheets if _are_alike(sheet, likeliest))
    if len(alike) > 1:
        labels[alike] = f"Read {', '.join(alike)} as one deck"
    message = f"'{likeliest.file}' has several sheets: {', '.join(sheet.name for sheet in sheets)}"
    questions.ask("sheet", message, labels, likeliest.place(likeliest.rows[0][0]))
    return likeliest


def _sound_widths(sheet: Worksheet) -> list[int]:
    """Returns the number of cells without an error in each row that has any."""
    widths = (sum((line, at) not in sheet.errors for at in filled_columns(cells)) for line, cells in sheet.rows)
    return [width for width in widths if width]


def _is_wide(sheet: Worksheet) -> bool:
    return sum(width > 1 for width in _sound_widths(sheet)) > 1


def _seems_to_be_notes(sheet: Worksheet) -> bool:
    return bool(_NOTES_NAME.search(sheet.name) or (sheet.errors and not _has_usual_names(sheet)))


def _column_names(sheet: Worksheet) -> set[str]:
    return set(find_header(sheet, "", (), Questions(Findings())).names) - {""}


def _has_usual_names(sheet: Worksheet) -> bool:
    return any(name.partition(".")[0] in USUAL_NAMES for name in _column_names(sheet))


def _are_alike(first: Worksheet, second: Worksheet) -> bool:
    """Says whether three of every four columns are in both."""
    names = _column_names(first)
    others = _column_names(second)
    return 4 * len(names & others) >= 3 * max(len(names), len(others))
