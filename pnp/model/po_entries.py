"""Looks an edition's phrases up in its .po files: the game's own, and then those of the games that it extends."""

import gettext
from collections.abc import Collection
from typing import Any

from pnp.core.findings import Findings, Place, Problem
from pnp.core.patterns import pattern
from pnp.model.phrases import Phrase, Phrasebook
from pnp.model.plurals import example_numbers
from pnp.model.templates import Template
from pnp.source.folder import Folder
from pnp.source.po_file import PoFile, forms_of, read_po_file
from pnp.source.values import Text, text

# Stands between the forms of a counted word, and of a keyword.
FORM_SEPARATOR = "|"
_TEMPLATE_TAG = pattern(r"\{[{%#]")
_TEMPLATE_HINT = "Keep what is inside {{ }} and {% %} as the original has it, but for words in quotes that are printed."


def read_po_files(book: Phrasebook, folder: Folder, findings: Findings) -> None:
    """Reads the phrasebook's files, and looks up each phrase that it has so far."""
    book.files = {}
    book.mistakes = {}
    names = [name for name in folder.in_each_game(book.file) if folder.has(name)]
    for name in names:
        with findings.catching(Place(name, 1)):
            book.files[name] = read_po_file(folder, name)
    book.is_broken = len(book.files) < len(names)
    for phrase in book.phrases.values():
        _look_up(book, phrase)


def phrase_for(
    book: Phrasebook, context: str, source: Any, owner: str, plural: str = "", is_template: bool = False
) -> Phrase:
    """Returns the one phrase for this text in this field, and notes that `owner` has it."""
    key = (context, str(source))
    if key not in book.phrases:
        book.phrases[key] = Phrase(context, str(source), source.place, plural, is_template)
        _look_up(book, book.phrases[key])
    book.phrases[key].owners[owner] = None
    return book.phrases[key]


def _look_up(book: Phrasebook, phrase: Phrase) -> None:
    translation = translation_in(book, book.files, phrase)
    if phrase.is_template and translation is not None:
        damage = _damage(phrase.source, translation)
        if damage:
            message = f"this translation breaks the layout's template: {damage}"
            book.mistakes[phrase] = Problem("template", message, _TEMPLATE_HINT, translation.place)
            translation = None
    phrase.translation = translation


def translation_in(book: Phrasebook, files: Collection[str], phrase: Phrase) -> Text | None:
    """Returns the first finished translation that those of the phrasebook's files have."""
    for name in files:
        po_file = book.files[name]
        message = po_file.messages.get((phrase.context, phrase.source))
        if message is None or message.fuzzy or bool(phrase.plural) != message.pluralizable:
            continue
        forms = forms_of(message)
        if phrase.plural:
            forms = _in_order_of_plural(forms, po_file, book.language)
        if all(form.strip() for form in forms):
            return text(FORM_SEPARATOR.join(forms), Place(name, message.lineno or 1))
    return None


def _in_order_of_plural(forms: list[str], po_file: PoFile, language: str) -> list[str]:
    """Returns the forms in the order that `plural` takes. A .po file numbers them by a rule of its own."""
    try:
        index_of = gettext.c2py(po_file.catalog.plural_expr)
        return [forms[index_of(number)] for number in example_numbers(language)]
    except (ValueError, IndexError, ZeroDivisionError):
        return [""]


def _damage(source: str, translation: Text) -> str:
    """Says how a translation changes the logic of a template. It is empty if that is intact."""
    if not _TEMPLATE_TAG.search(f"{source} {translation}"):
        return ""
    from pnp.model.template_words import parts_of

    try:
        Template(translation, translation.place)
    except Problem as problem:
        return problem.message
    original = parts_of(source)
    translated = parts_of(translation)
    if original is None or translated is None:
        return ""
    differences = []
    if lost := original.logic - translated.logic:
        differences.append(f"lacks {', '.join(sorted(lost))}")
    if added := translated.logic - original.logic:
        differences.append(f"adds {', '.join(sorted(added))}")
    return f"it {' and '.join(differences)}" if differences else ""
