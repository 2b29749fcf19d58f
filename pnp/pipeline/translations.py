"""Finds what an edition prints as words although it was never translated, and translations that look wrong."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from pnp.core.findings import Choice, Findings, Place, Problem, Question
from pnp.core.patterns import pattern
from pnp.graphics.drawing import Drawing
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import GlyphRun
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, Item
from pnp.model.phrases import ICONS_AND_STYLES, Phrase, Phrasebook
from pnp.pipeline.job import DrawnEdition, designs_of
from pnp.pipeline.shared_markdown import check_markdown_files

# Shorter values are often names, or the same in every language.
_FEWEST_WORDS = 3
_TEMPLATE_TAG = pattern(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
# An icon, a gap in one of pnp's own words, or a number. Languages differ in how they part a number's digits.
_SIGN = pattern(r":[\w/-]+:|(?<!\])\{[a-z]+\}|\d+(?:[., \u00a0\u202f]\d{3}(?!\d))*(?:[.,]\d+)?")
_LONGEST_QUOTATION = 40
_NOT_LETTERS = pattern(r"[\W\d_]+")
# Chinese and Japanese have no spaces, and about two signs to a word.
_TWO_IDEOGRAPHS = pattern(r"[\u3040-\u30ff\u3400-\u9fff]{2}")
# Gives the letters that are printed where an item's fields may be.
_Printed = Callable[[Item], str]


def check_translations(drawn: DrawnEdition) -> None:
    """Asks once about each such field. A value with no translations counts as the first language's."""
    check_markdown_files(drawn.piece_set)
    phrasebook = drawn.piece_set.edition.phrasebook
    if phrasebook:
        _check_phrasebook(drawn.piece_set, phrasebook)
        return
    all_letters = cache(partial(_letters_of_edition, drawn))

    def printed_anywhere(_: Item) -> str:
        return all_letters()

    for component in drawn.piece_set.edition.components.values():
        _check_component(drawn.piece_set, component, printed_anywhere)
    _check_tables(drawn.piece_set, printed_anywhere)


def printed_phrases(piece_set: PieceSet, phrasebook: Phrasebook) -> list[Phrase]:
    """Returns what an edition that has been drawn prints as words, in the order in which the game has it."""
    # Another process may have drawn some of the pieces.
    for component, item in designs_of(piece_set.edition):
        piece_set.draw(component, item)
    printed = piece_set.printed_phrases.union(phrasebook.of_settings)
    return [phrase for phrase in phrasebook.phrases.values() if phrase in printed]


def _check_phrasebook(piece_set: PieceSet, phrasebook: Phrasebook) -> None:
    if phrasebook.is_broken:
        return
    phrases = printed_phrases(piece_set, phrasebook)
    for phrase in phrases:
        if phrase.translation is None and phrase not in phrasebook.mistakes:
            piece_set.findings.add(_missing_entry(phrase, phrasebook))
    check_entries(phrases, phrasebook, piece_set.findings)


def _missing_entry(phrase: Phrase, phrasebook: Phrasebook) -> Problem:
    words = " ".join(phrase.source.split())
    if len(words) > _LONGEST_QUOTATION:
        words = words[: _LONGEST_QUOTATION - 1] + "…"
    subject = f"'{words}' ({phrase.context})"
    message = f"{subject} has no translation into {phrasebook.language}"
    for name, po_file in phrasebook.files.items():
        entry = po_file.messages.get((phrase.context, phrase.source))
        if entry is None:
            continue
        hint = "Fill in its msgstr. If it is the same in both languages, copy the original."
        if entry.fuzzy:
            message = f"{subject} has changed since it was translated into {phrasebook.language}"
            hint = "Mend the translation, and take away its mark `fuzzy`, which editors call Needs work."
        return Problem("missing-translation", message, hint, Place(name, entry.lineno or 1))
    hint = f"Run `pnp translate --to {phrasebook.language}` to add it to {phrasebook.file}, and translate it there."
    return Problem("missing-translation", message, hint, phrase.place)


def check_entries(phrases: Iterable[Phrase], phrasebook: Phrasebook, findings: Findings) -> None:
    """Reports each translation that breaks its template, and warns of one with other numbers or icons."""
    for phrase in phrases:
        if phrase in phrasebook.mistakes:
            findings.add(phrasebook.mistakes[phrase])
        if phrase.translation is None or phrase.plural:
            continue
        original = _signs(phrase.source, phrase, phrasebook)
        translation = _signs(phrase.translation, phrase, phrasebook)
        differences = []
        if lost := original - translation:
            differences.append(f"lacks {', '.join(lost.elements())}")
        if added := translation - original:
            differences.append(f"adds {', '.join(added.elements())}")
        if differences:
            message = f"this translation's numbers or icons differ from the original's: it {' and '.join(differences)}"
            hint = f"Compare it with {phrase.place}."
            findings.warn(Problem("missing-translation", message, hint, phrase.translation.place))


def _signs(text: str, phrase: Phrase, phrasebook: Phrasebook) -> Counter[str]:
    """Counts the numbers, icons and symbols in the phrase's original or translation."""
    if phrase.is_template:
        text = _TEMPLATE_TAG.sub(" ", text)
    signs: Counter[str] = Counter()
    for symbol in sorted(phrasebook.symbols, key=len, reverse=True):
        signs[symbol] = text.count(symbol)
        text = text.replace(symbol, " ")
    for sign in _SIGN.findall(text):
        signs[_plain_number(sign) if sign[0].isdecimal() else sign] += 1
    return signs


def _plain_number(typed: str) -> str:
    """Writes a number in ASCII digits, with a decimal point and nothing between its thousands."""
    digits = "".join(str(unicodedata.decimal(sign, sign)) for sign in typed)
    return re.sub(r"\D(?=\d{3}(?!\d))", "", digits).replace(",", ".")


def _check_component(piece_set: PieceSet, component: Component, printed_anywhere: _Printed) -> None:
    """Looks for a field on the item's own piece or, if other layouts and documents quote it, anywhere."""
    original = piece_set.assets.game.edition().components.get(component.key)
    originals = original.items if original else ()
    quoted_fields = piece_set.quoted_fields[component.key] - component.untranslated
    drawn_fields = piece_set.fields_drawn(component) - component.untranslated - quoted_fields
    printed_on_piece = partial(_letters_of_item, piece_set, component)
    for fields, printed in ((drawn_fields, printed_on_piece), (quoted_fields, printed_anywhere)):
        for field, item in _untranslated(component.written_items, originals, fields, printed):
            _ask(piece_set, component, field, item, listed_as=field)


def _check_tables(piece_set: PieceSet, printed_anywhere: _Printed) -> None:
    """A table has no settings of its own, so any component may list its field as untranslated, as TABLE.FIELD."""
    components = list(piece_set.edition.components.values())
    if not components:
        return
    listed = {name for component in components for name in component.untranslated}
    original_tables = piece_set.assets.game.edition().tables
    for key, rows in piece_set.edition.tables.items():
        fields = {field for field in piece_set.quoted_fields[key] if f"{key}.{field}" not in listed}
        for field, row in _untranslated(rows, original_tables.get(key, ()), fields, printed_anywhere):
            _ask(piece_set, components[0], field, row, listed_as=f"{key}.{field}")


def _untranslated(
    items: Sequence[Item], originals: Sequence[Item], fields: Iterable[str], printed: _Printed
) -> Iterator[tuple[str, Item]]:
    """Yields each field that is printed as in the first language's `originals`, with the first item that shows it."""
    for field in sorted(fields):
        in_first_language = {str(item.fields[field]) for item in originals if field in item.fields}
        for item in items:
            if field in item.translated or str(item.fields.get(field, "")) not in in_first_language:
                continue
            phrases = list(_phrases(item.fields.get(field)))
            if phrases:
                letters = printed(item)
                if any(phrase in letters for phrase in phrases):
                    yield field, item
                    break


def _phrases(value: Any) -> Iterator[str]:
    """Yields the letters of each run of three words. One is enough, since a layout may change a part of the text."""
    if isinstance(value, dict):
        yield from _phrases(list(value.values()))
    elif isinstance(value, list):
        for inner in value:
            yield from _phrases(inner)
    elif isinstance(value, str):
        spaced = _TWO_IDEOGRAPHS.sub(r" \g<0> ", ICONS_AND_STYLES.sub(" ", value))
        words = [letters for letters in map(_letters, spaced.split()) if letters]
        for start in range(len(words) - _FEWEST_WORDS + 1):
            run = words[start : start + _FEWEST_WORDS]
            # Single letters, as in "N E S", are codes.
            if max(map(len, run)) > 1:
                yield "".join(run)


def _letters(text: str) -> str:
    """Keeps only the letters, so that line breaks, hyphens, markup and capitals make no difference."""
    return _NOT_LETTERS.sub("", text.casefold())


def _letters_on(drawings: Iterable[Drawing]) -> str:
    texts = []
    for drawing in drawings:
        texts += [leaf.text for leaf, _ in leaves(drawing.root) if isinstance(leaf, GlyphRun)]
    return _letters("".join(texts))


def _letters_of_item(piece_set: PieceSet, component: Component, item: Item) -> str:
    return _letters_on(piece_set.draw(component, component.whole if component.board else item))


def _letters_of_edition(drawn: DrawnEdition) -> str:
    drawings = []
    for component, item in designs_of(drawn.piece_set.edition):
        drawings += drawn.piece_set.draw(component, item)
    for document in drawn.documents["home"].values():
        drawings += document.pages
    return _letters_on(dict.fromkeys(drawings))


def _ask(piece_set: PieceSet, component: Component, field: str, item: Item, listed_as: str) -> None:
    """Reports the field, with the choice to list it as untranslated."""
    language = piece_set.edition.language
    listed = (*sorted(component.untranslated), listed_as)
    choice = Choice("Print it in every language as it is", "untranslated", listed, ("components", component.key))
    first = piece_set.assets.game.languages[0]
    advice = (
        f"To translate it, name its column `{field}.{first}` and add a column `{field}.{language}`; "
        f"in YAML, write `{field}: {{{first}: …, {language}: …}}`. "
        f"For a translator, run `pnp translate --to {language}`."
    )
    # The message names no language, so that it is asked once for all of them.
    subject = f"'{field}' of {component.key}" if listed_as == field else f"'{listed_as}'"
    message = f"{subject} has no translation, so it would print the same words in every language"
    place = getattr(item.fields[field], "place", item.place)
    question = Question("missing-translation", message, [choice], place, advice)
    piece_set.findings.add(question, component=component.key)
