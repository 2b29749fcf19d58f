"""Bytes to text: by the byte order mark, then as UTF-8, then in the code page of the game's languages."""

import codecs
import re
import unicodedata

from pnp.findings import Place, Problem

_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_CODE_PAGES = {"cp1251": "ru uk be bg sr mk kk", "cp1250": "pl cs sk hu sl hr ro", "cp1253": "el", "cp1254": "tr"}
_SAVE_AS_UTF8 = "Save the file as UTF-8, or give its `encoding` where a table is named."


def decode(data: bytes, file: str, languages: tuple[str, ...] = (), encoding: str = "") -> str:
    """The text with \\n line ends and composed letters."""
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), encoding) or _unmarked_utf16(data)
    try:
        text = data.decode(encoding or "utf-8")
    except LookupError as error:
        hint = "Use a name such as utf-8, utf-16, windows-1251 or windows-1252."
        raise Problem("encoding", f"'{encoding}' is not an encoding", hint) from error
    except UnicodeError as error:
        place = Place(file, data[: getattr(error, "start", 0)].count(b"\n") + 1)
        if encoding or not languages:
            raise Problem("encoding", f"this is not {encoding or 'UTF-8'} text", _SAVE_AS_UTF8, place) from error
        text = _in_code_page(data, languages, place)
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text)


def _unmarked_utf16(data: bytes) -> str:
    start = data[:400]
    if start.count(0) * 10 <= len(start):
        return ""
    return "utf-16-le" if start[1::2].count(0) > start[::2].count(0) else "utf-16-be"


def _in_code_page(data: bytes, languages: tuple[str, ...], place: Place) -> str:
    if len(re.findall(rb"[\xd0\xd1][\x80-\xbf]", data)) * 3 > len(re.findall(rb"[\x80-\xff]", data)):
        raise Problem("encoding", "this line is not UTF-8, but most of the file is", "Type the line anew.", place)
    codes = [language.split("-")[0] for language in languages]
    page = next((page for page, users in _CODE_PAGES.items() if set(codes) & set(users.split())), "cp1252")
    try:
        text = data.decode(page)
    except UnicodeDecodeError as error:
        raise Problem("encoding", f"this is neither UTF-8 nor {page} text", _SAVE_AS_UTF8, place) from error
    # The wrong page shows as words that mix alphabets (Cafй), or that are all accents (Øëþï).
    odd = re.search(r"[A-Za-z]{2}[А-яЁё]|[А-яЁё][a-z]{2}|[а-я][А-Я]{3}" if page == "cp1251" else r"[À-ÿ]{4}", text)
    if odd and page in ("cp1251", "cp1252"):
        place = Place(place.file, text.count("\n", 0, odd.start()) + 1)
        raise Problem("encoding", f"this is not UTF-8, and as {page} it reads '{odd[0]}'", _SAVE_AS_UTF8, place)
    return text
