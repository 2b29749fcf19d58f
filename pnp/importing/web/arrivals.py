"""Whether what a server sent is the kind of file that was asked for."""

import io
import re
import zipfile

from pnp.core.findings import Problem
from pnp.importing.web.download import SHARE_IT, Download

_START_OF_A_PAGE = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?(?:<!--.*?-->\s*)*+<(?:!doctype\s+html|html|head|body|meta|script|title)\b",
    re.IGNORECASE | re.DOTALL,
)
_PAGE_TYPES = ("text/html", "application/xhtml+xml")
_TYPES_OF_NO_TABLE = re.compile(r"image/.*|application/pdf|.*[/+](json|xml)")
_DELIMITED = (".csv", ".tsv")
_WORKBOOKS = (".xlsx", ".xlsm", ".ods")


def vet_arrival(arrived: Download, ending: str) -> None:
    """Raises a Problem unless the download can be a file with that ending."""
    if arrived.kind in _PAGE_TYPES or _START_OF_A_PAGE.match(arrived.data[:4096]):
        hint = f"If it is private: {SHARE_IT[0].lower()}{SHARE_IT[1:]} Otherwise give the address of the file itself."
        raise Problem("download", "the server sent a web page, perhaps to sign in, and not the file", hint)
    if not arrived.data.strip():
        raise Problem("download", "the server sent an empty file", "Check that the link is to the right sheet.")
    workbook = workbook_ending(arrived.data)
    if ending in _WORKBOOKS and not workbook:
        hint = "Try again, or end the file's name in .csv if that is what it is."
        raise Problem("download", "what the server sent is not a whole workbook", hint)
    if workbook and ending in (*_DELIMITED, *_WORKBOOKS) and workbook != ending.replace("xlsm", "xlsx"):
        raise Problem("download", f"the server sent a workbook, not {ending}", f"End the file's name in {workbook}.")
    if ending in _DELIMITED and _TYPES_OF_NO_TABLE.fullmatch(arrived.kind):
        raise Problem("download", f"the server sent {arrived.kind!r}, not a table", "Give the address of the table.")


def workbook_ending(data: bytes) -> str:
    """Returns .xlsx or .ods for a whole workbook, and nothing for anything else."""
    try:
        names = zipfile.ZipFile(io.BytesIO(data)).namelist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        return ""
    if "content.xml" in names:
        return ".ods"
    if any(name.startswith("xl/") for name in names):
        return ".xlsx"
    return ""
