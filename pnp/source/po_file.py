"""Reads a translator's .po file. Babel would guess at a broken one and drop text, so its form is checked first."""

import re
from collections.abc import Iterator

from babel.messages.catalog import Catalog, Message
from babel.messages.pofile import PoFileError, read_po, unescape

from pnp.core.findings import Place, Problem
from pnp.core.patterns import pattern
from pnp.core.records import Record
from pnp.source.folder import Folder

# A message's context and its original.
MessageKey = tuple[str, str]

_LINE = pattern(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?)?\s*(.*)")
_QUOTED = pattern(r'"(?:[^"\\]|\\[\\"nrt])*"')
# The keywords that may follow each keyword. An entry may end where a new one may start.
_STARTS = ("msgctxt", "msgid")
_FOLLOWERS = {
    "": _STARTS,
    "msgctxt": ("msgid",),
    "msgid": ("msgstr", "msgid_plural"),
    "msgid_plural": ("msgstr[0]",),
    "msgstr": _STARTS,
    **{f"msgstr[{index}]": (*_STARTS, f"msgstr[{index + 1}]") for index in range(10)},
}
_QUOTES_HINT = 'Put the text in straight quotes. Inside them, write \\" for a quote and \\\\ for a backslash.'
_ORDER_HINT = "Each entry has a msgid line, and then a msgstr line with its translation."


class PoFile(Record):
    catalog: Catalog
    # The header as it was typed, with the comments above it.
    header: str
    messages: dict[MessageKey, Message]
    obsolete: list[Message]


class _Statement(Record):
    """A keyword with its text, which may go on over several lines."""

    keyword: str
    parts: list[str]
    line: int
    is_obsolete: bool


def key_of_message(message: Message) -> MessageKey:
    return message.context or "", message.id if isinstance(message.id, str) else message.id[0]


def forms_of(message: Message) -> list[str]:
    """Returns the message's translation, or one for each plural form."""
    return [message.string] if isinstance(message.string, str) else list(message.string or [""])


def read_po_file(folder: Folder, file: str) -> PoFile:
    """Returns the file's messages. It raises a Problem at the line of the first mistake."""
    lines = folder.read_text(file).split("\n")
    statements = list(_statements(lines, file))
    _refuse_duplicates(statements, file)
    try:
        catalog = read_po(map(_for_babel, lines), abort_invalid=True)
    except PoFileError as error:
        message = f"this entry can't be read: {str(error).rpartition(' on ')[0]}"
        raise _broken(message, _ORDER_HINT, file, error.lineno + 1) from None
    except (ValueError, LookupError) as error:
        raise _broken(f"the header can't be read: {error}", "Mend that line of the header.", file, 1) from None
    messages = {key_of_message(message): message for message in catalog if message.id}
    return PoFile(catalog, _header(lines, statements), messages, list(catalog.obsolete.values()))


def _for_babel(line: str) -> str:
    """Returns the line in a form that Babel reads rightly.

    Babel takes a former original (#|) for the translator's comment, or for a mistake, so that is passed as a note.
    """
    line = line.strip()
    if line.startswith("#~|"):
        return ""
    if line.startswith("#|"):
        return f"#.{line[1:]}"
    return re.sub(r'^((?:#~ *)?msg[\w\[\]]+)\s*"', r'\1 "', line)


def _statements(lines: list[str], file: str) -> Iterator[_Statement]:
    current = _Statement("", [], 1, False)
    for number, typed in enumerate(lines, 1):
        line = typed.strip()
        is_obsolete = line.startswith("#~") and not line.startswith("#~|")
        if is_obsolete:
            line = line[2:].strip()
        if line.startswith("#"):
            _require_whole_entry(current, file)
        if not line or line.startswith("#"):
            continue
        parts = _LINE.fullmatch(line)
        assert parts
        keyword, quoted = parts.groups()
        if not _QUOTED.fullmatch(quoted) or not (keyword or current.keyword):
            raise _broken(f"this line can't be read: {line[:60]}", _QUOTES_HINT, file, number)
        if keyword:
            if keyword not in _FOLLOWERS[current.keyword]:
                expected = " or ".join(_FOLLOWERS[current.keyword])
                raise _broken(f"{expected} must come here, not {keyword}", _ORDER_HINT, file, number)
            current = _Statement(keyword, [], number, is_obsolete)
            yield current
        current.parts.append(unescape(quoted))
    _require_whole_entry(current, file)


def _require_whole_entry(last: _Statement, file: str) -> None:
    if "msgctxt" not in _FOLLOWERS[last.keyword]:
        raise _broken("this entry has no msgstr", _ORDER_HINT, file, last.line)


def _refuse_duplicates(statements: list[_Statement], file: str) -> None:
    first_lines: dict[MessageKey, int] = {}
    context = ""
    for statement in statements:
        if statement.keyword == "msgctxt":
            context = "".join(statement.parts)
        if statement.keyword != "msgid":
            continue
        key = (context, "".join(statement.parts))
        context = ""
        if statement.is_obsolete:
            continue
        if key in first_lines:
            message = f"this text has an entry already, on line {first_lines[key]}"
            raise _broken(message, "Delete one of the two.", file, statement.line)
        first_lines[key] = statement.line


def _header(lines: list[str], statements: list[_Statement]) -> str:
    """Returns the lines up to the end of the first entry, if that has no original."""
    if len(statements) < 2 or statements[0].keyword != "msgid" or any(statements[0].parts):
        return ""
    end = statements[1].line
    while end < len(lines) and lines[end].lstrip().startswith('"'):
        end += 1
    return "\n".join(lines[:end]) + "\n"


def _broken(message: str, hint: str, file: str, line: int) -> Problem:
    return Problem("bad-value", message, hint, Place(file, line))
