"""Merges a game's printed phrases into a .po file. No translation or comment that was in it is dropped."""

from collections.abc import Sequence
from difflib import get_close_matches

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import normalize

from pnp.model.phrases import Phrase
from pnp.source.po_file import PoFile, forms_of, key_of_message

# A note that starts so is a line of the entry's former original.
_FORMER = "|"
_LEAST_LIKENESS = 0.75
_ADVICE = {
    "keyword": "A word that is styled wherever it stands. List all its forms, with | between them.",
    "layout": "Keep what is inside {{ }} and {% %}, but for words in quotes that are printed.",
}


def merged_po(phrases: Sequence[Phrase], old: PoFile | None, title: str, language: str) -> str:
    """Returns the text of the file: an entry for each phrase, and then those that are no longer printed."""
    header = old.header if old and _is_whole(old.header) else _header(old, title, language)
    form_count = get_plural(_locale(language)).num_plurals
    if old and header == old.header:
        form_count = old.catalog.num_plurals
    current = dict(old.messages) if old else {}
    obsolete = {key_of_message(message): message for message in old.obsolete} if old else {}

    earlier: dict[Phrase, Message] = {}
    for phrase in phrases:
        key = (phrase.context, phrase.source)
        # An entry that is empty gives way to an obsolete one that is not.
        for messages in (current, obsolete):
            is_settled = phrase in earlier and _has_work(earlier[phrase])
            if key in messages and not is_settled:
                earlier[phrase] = messages.pop(key)
    left_over = [message for message in current.values() if _has_work(message)]
    new_phrases = [phrase for phrase in phrases if phrase not in earlier]
    earlier |= _predecessors(new_phrases, left_over, list(old.messages.values()) if old else [])

    entries = [_entry(phrase, earlier.get(phrase), form_count) for phrase in phrases]
    # A changed text's old entry stays too, so that it comes back if the change is undone.
    retired = obsolete | {key_of_message(message): message for message in left_over}
    entries += [_obsolete_entry(message) for message in retired.values()]
    return "\n".join([header, *entries])


def _has_work(message: Message) -> bool:
    """Says whether a translator has written anything in an entry."""
    return any(forms_of(message)) or bool(message.user_comments)


def _predecessors(
    phrases: list[Phrase], left_over: list[Message], all_messages: list[Message]
) -> dict[Phrase, Message]:
    """Returns the old entry that each new phrase came from: its card's and field's, or a like one that is unused."""
    by_owner: dict[tuple[str, str], list[Message]] = {}
    for message in filter(_has_work, all_messages):
        for owner in message.auto_comments:
            by_owner.setdefault((message.context or "", owner), []).append(message)
    unused = {key_of_message(message) for message in left_over}
    by_source = {key_of_message(message)[1]: message for message in left_over}
    found = {}
    for phrase in phrases:
        of_card = [message for owner in phrase.owners for message in by_owner.get((phrase.context, owner), [])]
        candidates = {key_of_message(message)[1]: message for message in of_card}
        # A layout or a list has many texts, and only one that has gone can have changed into this.
        if len(candidates) > 1 or phrase.is_template:
            candidates = {source: old for source, old in candidates.items() if key_of_message(old) in unused}
        if nearest := get_close_matches(phrase.source, candidates, 1, 0):
            found[phrase] = candidates[nearest[0]]
        elif nearest := get_close_matches(phrase.source, by_source, 1, _LEAST_LIKENESS):
            found[phrase] = by_source[nearest[0]]
    return found


def _entry(phrase: Phrase, earlier: Message | None, form_count: int) -> str:
    """Returns a phrase's entry, with the earlier entry's translation. That is marked fuzzy if the original differs."""
    source = (phrase.source, phrase.plural) if phrase.plural else phrase.source
    forms = forms_of(earlier) if earlier else []
    flags = _flags(earlier) if earlier else set()
    former = [note for note in earlier.auto_comments if note.startswith(_FORMER)] if earlier else []
    if earlier and any(forms) and (earlier.id != source or earlier.context != phrase.context):
        # A translation that was fuzzy already is still that of the original before.
        if not (former and earlier.fuzzy):
            former = [f"{_FORMER} {line}" for line in _statement("msgid", key_of_message(earlier)[1])]
        flags.add("fuzzy")

    lines = _translators_comments(earlier) if earlier else []
    lines += [f"#. {' '.join(owner.split())}" for owner in phrase.owners]
    if phrase.context == "keyword" or (phrase.is_template and "{" in phrase.source):
        lines.append(f"#. {_ADVICE[phrase.context]}")
    if flags:
        lines.append(f"#, {', '.join(sorted(flags))}")
    if "fuzzy" in flags:
        lines += [f"#{line}" for line in former]
    forms += [""] * (form_count - len(forms))
    return "\n".join([*lines, *_statements(phrase.context, source, forms)]) + "\n"


def _obsolete_entry(message: Message) -> str:
    lines = _translators_comments(message)
    if flags := _flags(message):
        lines.append(f"#, {', '.join(sorted(flags))}")
    lines += [f"#~ {line}" for line in _statements(message.context or "", message.id, forms_of(message))]
    return "\n".join(lines) + "\n"


def _flags(message: Message) -> set[str]:
    """Returns an entry's flags, without those for Python's formats.

    Babel takes "50% damage" for such a format, which would make editors refuse its translation.
    """
    return {flag for flag in message.flags if flag and not flag.startswith("python-")}


def _translators_comments(message: Message) -> list[str]:
    return [f"# {comment}".rstrip() for comment in message.user_comments]


def _statements(context: str, source: str | Sequence[str], forms: list[str]) -> list[str]:
    lines = _statement("msgctxt", context) if context else []
    if isinstance(source, str):
        return [*lines, *_statement("msgid", source), *_statement("msgstr", forms[0])]
    lines += [*_statement("msgid", source[0]), *_statement("msgid_plural", source[1])]
    for index, form in enumerate(forms):
        lines += _statement(f"msgstr[{index}]", form)
    return lines


def _statement(keyword: str, text: str) -> list[str]:
    return f"{keyword} {normalize(text, width=0)}".split("\n")


def _is_whole(header: str) -> bool:
    return all(part in header.lower() for part in ("language:", "plural-forms:", "charset=utf-8"))


def _locale(language: str) -> Locale:
    try:
        return Locale.parse(language, sep="-")
    except (UnknownLocaleError, ValueError):
        return Locale("en")


def _header(old: PoFile | None, title: str, language: str) -> str:
    """Returns a whole header, with the comments and the names that an earlier one had."""
    catalog = old.catalog if old else Catalog(last_translator="unknown", language_team="unknown")
    stated = dict(catalog.mime_headers)
    plural = get_plural(_locale(language))
    fields = {
        "Project-Id-Version": " ".join(title.split()),
        "PO-Revision-Date": stated["POT-Creation-Date"],
        "Last-Translator": stated["Last-Translator"],
        "Language-Team": stated["Language-Team"],
        "Language": language.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": f"nplurals={plural.num_plurals}; plural={plural.plural_expr};",
    }
    comments = [line for line in old.header.split("\n") if line.startswith("#")] if old else []
    body = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return "\n".join([*comments, 'msgid ""', *_statement("msgstr", body)]) + "\n"
