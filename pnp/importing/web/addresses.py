"""Web addresses: which may be asked, and which file a link to a sheet or to a shared file stands for."""

import posixpath
import re
from urllib.parse import SplitResult, parse_qsl, quote, urlencode, urlsplit, urlunsplit

from pnp.core.findings import Problem

_SHEET_HOST = "docs.google.com"
_SHEET_PATH = re.compile(
    r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(?P<published>e/)?(?P<id>[\w-]+)(?:/u/\d+)?"
    r"(?:/(?P<view>edit|view|preview|htmlview|copy|export|pub|pubhtml)(?:/sheet)?)?/?"
)
_DRIVE_PATH = re.compile(r"(?:/a/[^/]+)?/file(?:/u/\d+)?/d/(?P<id>[\w-]+)(?:/(?:view|edit|preview))?/?")
_DROPBOX_PATH = re.compile(r"/(?:s|sh|scl/fi|scl/fo)/.+")
_GITHUB_PATH = re.compile(r"(?P<repository>/[^/]+/[^/]+)/blob(?P<file>/.+)")
_ONE_SHEET = (".csv", ".tsv")
_WHOLE_BOOK = (".xlsx", ".ods")
_COPY_IT = "Copy the whole link from the browser, with its https://."


def is_address(text: str) -> bool:
    """Says whether a text is meant as an address rather than a file's name."""
    return re.match(r"\s*[A-Za-z][A-Za-z0-9+.-]+://", text) is not None


def vetted(address: str) -> str:
    """Returns the address as it is asked for: http or https, in plain ASCII, and without its fragment."""
    parts = _split(address)
    try:
        host = parts.netloc.encode("idna").decode("ascii")
    except UnicodeError as error:
        raise _not_an_address(address) from error
    path, query = (quote(part, safe="%/:=&?~+!$,;'@()*[]") for part in (parts.path, parts.query))
    return urlunsplit((parts.scheme, host, path, query, ""))


def _split(address: str) -> SplitResult:
    """Splits an address into its parts. Raises a Problem if it is not one that pnp may ask."""
    try:
        parts = urlsplit(address.strip())
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError as error:
        raise _not_an_address(address) from error
    if parts.scheme not in ("http", "https"):
        raise Problem("address", f"{address!r} is not an http or https address", _COPY_IT)
    if not has_host or not address.strip().isprintable() or " " in parts.netloc:
        raise _not_an_address(address)
    if "@" in parts.netloc:
        raise Problem("address", "the address has a user's name or password", "pnp never signs in. Use a public link.")
    return parts


def _not_an_address(address: str) -> Problem:
    return Problem("address", f"{address!r} is not an address", _COPY_IT)


def _sheet_link(parts: SplitResult) -> re.Match[str] | None:
    return _SHEET_PATH.fullmatch(parts.path) if parts.hostname == _SHEET_HOST else None


def _shared_file(parts: SplitResult) -> str | None:
    """Returns the address of the file that a page of Google Drive, Dropbox or GitHub shows, if this is such a page."""
    host = (parts.hostname or "").removeprefix("www.")
    query = dict(parse_qsl(parts.query))
    if host == "drive.google.com":
        return _drive_file(parts.path, query)
    if host == "dropbox.com" and _DROPBOX_PATH.fullmatch(parts.path):
        return f"https://www.dropbox.com{parts.path}?{urlencode(query | {'dl': '1'})}"
    blob = _GITHUB_PATH.fullmatch(parts.path)
    if host == "github.com" and blob:
        return f"https://raw.githubusercontent.com{blob['repository']}{blob['file']}"
    return None


def _drive_file(path: str, query: dict[str, str]) -> str | None:
    page = _DRIVE_PATH.fullmatch(path)
    if page:
        file_id = page["id"]
    elif path == "/open" and "id" in query:
        file_id = query["id"]
    else:
        return None
    wanted = {"export": "download", "id": file_id}
    if "resourcekey" in query:
        wanted["resourcekey"] = query["resourcekey"]
    return f"https://drive.google.com/uc?{urlencode(wanted)}"


def download_address(address: str, ending: str) -> str:
    """Returns the address of the file itself. For a Google sheet, that is its export in the format of `ending`."""
    parts = _split(address)
    link = _sheet_link(parts)
    if not link:
        return vetted(_shared_file(parts) or address)
    if ending not in (*_ONE_SHEET, *_WHOLE_BOOK):
        message = f"a Google sheet can't be saved as {ending}"
        raise Problem(
            "address", message, "End the file's name in .csv or .tsv, or for all its sheets in .xlsx or .ods."
        )
    # The fragment names the tab that was open.
    given = dict(parse_qsl(parts.query)) | dict(parse_qsl(parts.fragment))
    wanted_keys = []
    if ending in _ONE_SHEET:
        wanted_keys.append("gid")
        # In a link to the editor, a range is only what was selected.
        if link["view"] in ("export", "pub"):
            wanted_keys.append("range")
    wanted_keys.append("resourcekey")
    kept = {key: given[key] for key in wanted_keys if key in given}
    file_format = ending.removeprefix(".")
    if link["published"]:
        path = f"e/{link['id']}/pub"
        if "gid" in kept:
            kept["single"] = "true"
        query = kept | {"output": file_format}
    else:
        path = f"{link['id']}/export"
        query = {"format": file_format} | kept
    return vetted(f"https://{_SHEET_HOST}/spreadsheets/d/{path}?{urlencode(query)}")


def ending_of(address: str, wants_workbook: bool = False) -> str:
    """Returns the ending of the file that the address names, if it names one."""
    parts = _split(address)
    if not _sheet_link(parts):
        return posixpath.splitext(parts.path)[1].lower()
    query = dict(parse_qsl(parts.query))
    stated = "." + query.get("format", query.get("output", ""))
    if stated in _WHOLE_BOOK or (stated in _ONE_SHEET and not wants_workbook):
        return stated
    return ".xlsx" if wants_workbook else ".csv"
