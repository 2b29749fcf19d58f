"""Bytes to text: by the byte order mark, else in the stated encoding, else as UTF-8. Anything else is a question."""

import codecs
import re
import unicodedata

import webencodings

from pnp.core.findings import Choice, Place, Problem, Question, SettingsPath
from pnp.core.patterns import pattern

# The encodings that a question offers, each with the words that a designer may know it by.
_SINGLE_BYTE = {
    "windows-1252": "Western",
    "windows-1251": "Cyrillic",
    "windows-1250": "Central European",
    "mac-roman": "From an old Mac",
}
_DOUBLE_BYTE = {"utf-16-le": "Unicode from Windows", "utf-16-be": "Unicode, high byte first"}
_ADVICE = "Or save the file as UTF-8, which Excel calls CSV UTF-8."
_WORD_BEYOND_ASCII = pattern(r"[A-Za-z]{0,12}[^\n\t -~][^\n\t ,;\"]{0,12}")
_SAMPLE_BYTES = 100_000
_SAMPLE_WORDS = 3


def decode(data: bytes, file: str, encoding: str = "", path: SettingsPath = ()) -> str:
    """Returns the text with \n line ends and composed letters. `path` leads to where its `encoding` can be set."""
    return tidied(decode_as_typed(data, file, encoding, path)[0])


def tidied(text: str) -> str:
    """Returns the text with plain line ends and composed letters."""
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def decode_as_typed(data: bytes, file: str, encoding: str = "", path: SettingsPath = ()) -> tuple[str, str]:
    """Returns the text as it was typed, without a byte order mark, and the encoding that it was read in."""
    try:
        text, used = webencodings.decode(data, _named(encoding or "utf-8"), errors="strict")
    except UnicodeError as error:
        line = _line_at(data, getattr(error, "start", 0))
        raise _which_encoding(f"this is not {encoding or 'UTF-8'} text", data, Place(file, line), path) from error
    if "\0" in text:
        place = Place(file, text.count("\n", 0, text.index("\0")) + 1)
        raise _which_encoding("this line has a null character, as UTF-16 text and damaged files do", data, place, path)
    # A file that is saved again as UTF-8 would otherwise print as garbage under its old setting.
    if encoding and not data.isascii() and _is_utf8(data) and text != data.decode("utf-8-sig"):
        message = f"this is UTF-8 text, but its `encoding` is {encoding}, in which it reads {_sample(text)}"
        choice = Choice(f"UTF-8, {_sample(data.decode())}", "encoding", "utf-8", path)
        raise Question("encoding", message, [choice], Place(file, 1))
    return text.removeprefix("\ufeff"), used.codec_info.name


def _named(encoding: str) -> webencodings.Encoding:
    try:
        # This refuses the codecs that are not for text, such as hex.
        "a".encode(encoding)
    except (LookupError, ValueError) as error:
        hint = "Use a name such as utf-8, utf-16, windows-1251 or windows-1252."
        raise Problem("encoding", f"'{encoding}' is not an encoding", hint) from error
    return webencodings.Encoding(encoding, codecs.lookup(encoding))


def _is_utf8(data: bytes) -> bool:
    return data.decode("utf-8", "ignore").encode() == data


def _line_at(data: bytes, offset: int) -> int:
    return len(re.findall(rb"\r\n?|\n", data[:offset])) + 1


def _which_encoding(message: str, data: bytes, place: Place, path: SettingsPath) -> Problem:
    """Returns the question which encoding the file has. Each choice shows how its first unusual words would read."""
    choices = []
    for encoding, name in (_DOUBLE_BYTE if b"\0" in data else _SINGLE_BYTE).items():
        try:
            text = webencodings.decode(data, _named(encoding), errors="strict")[0]
        except UnicodeError:
            continue
        if "\0" not in text:
            choices.append(Choice(f"{name}, {_sample(text)}", "encoding", encoding, path))
    advice = _ADVICE
    if any(_is_utf8(line) and not line.isascii() for line in data.splitlines()) and b"\0" not in data:
        advice = "Other lines are UTF-8, so this one was probably pasted in. Then choose none, and type it anew."
    if not choices:
        return Problem("encoding", message, "Save the file as UTF-8, which Excel calls CSV UTF-8.", place)
    return Question("encoding", message, choices, place, advice)


def _sample(text: str) -> str:
    text = tidied(text[:_SAMPLE_BYTES])
    words = list(dict.fromkeys(_WORD_BEYOND_ASCII.findall(text))) or text.split()
    shown = " ".join(word[:25] for word in words[:_SAMPLE_WORDS])
    return "'" + "".join(sign if sign.isprintable() else "?" for sign in shown) + "'"
