"""Finds the fields that an edition prints as words, although they were never translated."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any

from pnp.core.findings import Choice, Question
from pnp.graphics.drawing import Drawing, GlyphRun, leaves
from pnp.layout.piece_set import PieceSet
from pnp.model.game import Component, Item
from pnp.pipeline.job import DrawnEdition

# Shorter values are often names, or the same in every language.
_FEWEST_WORDS = 3
_ICONS_AND_STYLES = re.compile(r":[\w/-]+:|(?<=\])\{[^{}]*\}")
_NOT_LETTERS = re.compile(r"[\W\d_]+")
# Chinese and Japanese have no spaces, and about two signs to a word.
_TWO_IDEOGRAPHS = re.compile(r"[\u3040-\u30ff\u3400-\u9fff]{2}")
# Gives the letters that are printed where an item's fields may be.
_Printed = Callable[[Item], str]


def check_translations(drawn: DrawnEdition) -> None:
    """Asks once about each such field. A value with no translations counts as the first language's."""
    piece_set = drawn.piece_set
    edition, first = piece_set.edition, piece_set.assets.game.edition()
    if edition.language == first.language or piece_set.findings.is_past_limit:
        return
    everything = cache(partial(_letters_of_edition, drawn))
    for key, component in edition.components.items():
        quoted = piece_set.quoted_fields[key] - component.untranslated
        own = piece_set.fields_drawn(component) - component.untranslated - quoted
        originals = first.components[key].items if key in first.components else ()
        found = [
            *_untranslated(component.written_items, originals, own, partial(_letters_of_item, piece_set, component)),
            *_untranslated(component.written_items, originals, quoted, lambda _: everything()),
        ]
        for field, item in found:
            _ask(piece_set, component, field, item, listed_as=field)
    # A table has no settings of its own, so any component may list its field, as TABLE.FIELD.
    listed = {name for component in edition.components.values() for name in component.untranslated}
    for key, rows in edition.tables.items() if edition.components else ():
        fields = {field for field in piece_set.quoted_fields[key] if f"{key}.{field}" not in listed}
        for field, row in _untranslated(rows, first.tables.get(key, ()), fields, lambda _: everything()):
            _ask(piece_set, next(iter(edition.components.values())), field, row, listed_as=f"{key}.{field}")


def _untranslated(
    items: Sequence[Item], originals: Sequence[Item], fields: Iterable[str], printed: _Printed
) -> Iterator[tuple[str, Item]]:
    """Each field that is printed as in the first language's `originals`, with the first item that shows it."""
    for field in sorted(fields):
        in_first_language = {str(item.fields[field]) for item in originals if field in item.fields}
        for item in items:
            if field in item.translated or str(item.fields.get(field, "")) not in in_first_language:
                continue
            if phrases := list(_phrases(item.fields.get(field))):
                letters = printed(item)
                if any(phrase in letters for phrase in phrases):
                    yield field, item
                    break


def _phrases(value: Any) -> Iterator[str]:
    """The letters of each run of three words. One run is enough, since a layout may change a part of the text."""
    if isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _phrases(inner)
    elif isinstance(value, str):
        spaced = _TWO_IDEOGRAPHS.sub(r" \g<0> ", _ICONS_AND_STYLES.sub(" ", value))
        words = [letters for word in spaced.split() if (letters := _letters(word))]
        for start in range(len(words) - _FEWEST_WORDS + 1):
            run = words[start : start + _FEWEST_WORDS]
            # Single letters, as in "N E S", are codes.
            if max(map(len, run)) > 1:
                yield "".join(run)


def _letters(text: str) -> str:
    """Only the letters, so that line breaks, hyphens, markup and capitals make no difference."""
    return _NOT_LETTERS.sub("", text.casefold())


def _letters_on(drawings: Iterable[Drawing]) -> str:
    runs = (leaf for drawing in drawings for leaf, _ in leaves(drawing.root) if isinstance(leaf, GlyphRun))
    return _letters("".join(run.text for run in runs))


def _letters_of_item(piece_set: PieceSet, component: Component, item: Item) -> str:
    return _letters_on(piece_set.draw(component, component.whole if component.grid else item))


def _letters_of_edition(drawn: DrawnEdition) -> str:
    components = drawn.piece_set.edition.components.values()
    sides = [side for one in components for item in one.designs for side in drawn.piece_set.draw(one, item)]
    pages = [page for document in drawn.documents["home"].values() for page in document.pages]
    return _letters_on(dict.fromkeys([*sides, *pages]))


def _ask(piece_set: PieceSet, component: Component, field: str, item: Item, listed_as: str) -> None:
    language = piece_set.edition.language
    listed = (*sorted(component.untranslated), listed_as)
    choice = Choice("Print it in every language as it is", "untranslated", listed, ("components", component.key))
    first = piece_set.assets.game.languages[0]
    advice = (
        f"To translate it, name its column `{field}.{first}` and add a column `{field}.{language}`; "
        f"in YAML, write `{field}: {{{first}: …, {language}: …}}`."
    )
    # The message names no language, so that it is asked once for all of them.
    subject = f"'{field}' of {component.key}" if listed_as == field else f"'{listed_as}'"
    message = f"{subject} has no translation, so it would print the same words in every language"
    place = getattr(item.fields[field], "place", item.place)
    question = Question("missing-translation", message, [choice], place, advice)
    piece_set.findings.add(question, component=component.key)
