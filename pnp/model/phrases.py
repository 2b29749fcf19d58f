"""Carries a translation beside its original, through templates and their filters.

A `Translatable` counts, compares and names files as its original, so a game's logic stays in its first language.
It becomes its translation only in `translated`, which is called where a value is printed as words.
"""

import re
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING, Any

from pnp.core.findings import Place, Problem
from pnp.core.patterns import pattern
from pnp.source.values import Text

if TYPE_CHECKING:
    from pnp.source.po_file import PoFile

ICONS_AND_STYLES = pattern(r":[\w/-]+:|(?<=\])\{[^{}]*\}")
# Unicode keeps these characters for a program's own use. They enclose a value's number and its translation.
_MARKED = "\ufdea([0-9]+)\ufdeb([^\ufdea\ufdec]*)\ufdec"
_MARKED_VALUE = pattern(_MARKED)
# In a document, each line of output starts with the number of its source line between these.
LINE_MARK = pattern("\ufdd1([0-9]+)\ufdd2")
# The name of an icon or a style, of which values may be a part.
_NAME_OF_VALUES = pattern(rf":(?:[\w/-]|{_MARKED}|{LINE_MARK.pattern})+:|(?<=\])\{{[^{{}}]*\}}")


class Phrase:
    """A text in the game's first language: one entry of a .po file."""

    def __init__(self, context: str, source: str, place: Place, plural: str, is_template: bool) -> None:
        # The field that it is in.
        self.context = context
        self.source = source
        # Where it is first written.
        self.place = place
        # Its form after a number, if it is counted.
        self.plural = plural
        self.is_template = is_template
        # The cards, rows or layouts that have it.
        self.owners: dict[str, None] = {}
        # It is None if there is none, or if that is fuzzy.
        self.translation: Text | None = None


class Phrasebook:
    """An edition's .po files, and the phrases of the game that were looked up in them."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.file = po_file_name(language)
        # Those that could be read, by their names: the game's own, and its bases'.
        self.files: dict[str, PoFile] = {}
        self.is_broken = False
        # By their contexts and originals.
        self.phrases: dict[tuple[str, str], Phrase] = {}
        # The phrases of game.yaml, which are printed whatever the layouts do.
        self.of_settings: list[Phrase] = []
        # The translations that would break their templates, and so are not used.
        self.mistakes: dict[Phrase, Problem] = {}
        # What the game types for icons, which a translation must keep.
        self.symbols: Collection[str] = ()


def po_file_name(language: str) -> str:
    return f"translations/{language}.po"


class Translatable(Text):
    """A text as the first language has it. Its `place` is where its translation is written."""

    original: str
    translation: str
    # What the translation was made from.
    phrases: tuple[Phrase, ...]

    def __bool__(self) -> bool:
        return bool(self.original)

    @property
    def stored(self) -> str:
        return getattr(self.original, "stored", "")


def translatable(original: str, translation: str, phrases: Iterable[Phrase], place: Place) -> Translatable:
    value = Translatable(original)
    value.original = original
    value.translation = translation
    value.phrases = tuple(dict.fromkeys(phrases))
    value.place = place
    return value


def has_words(text: str) -> bool:
    """Says whether the text has letters besides the names of icons and styles."""
    return any(map(str.isalpha, ICONS_AND_STYLES.sub("", text)))


def translated(value: Any, printed_phrases: set[Phrase]) -> Any:
    """Returns a value as it is printed in words, and notes its phrases among those that are printed."""
    if not isinstance(value, Translatable):
        return value
    printed_phrases.update(value.phrases)
    return value.translation


def translation_of(value: Any, exceptions: Collection[str] = ()) -> Any:
    """Returns the value, or each member of a list, in the edition's language."""
    if isinstance(value, Translatable):
        return value.original if value in exceptions else value.translation
    if isinstance(value, (list, tuple)):
        members = [translation_of(member, exceptions) for member in value]
        return tuple(members) if isinstance(value, tuple) else members
    return value


def in_both_languages(function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Any:
    """Calls a function that knows nothing of translations. Any new text that it makes is made in both languages."""
    result = function(*arguments, **named)
    if isinstance(result, Translatable):
        return result
    is_split = type(result) in (list, tuple) and isinstance(arguments[0], Translatable)
    if not is_split and not isinstance(result, str):
        return result
    given = list(members_of_lists([*arguments, *named.values()]))
    sources = [value for value in given if isinstance(value, Translatable)]
    icon_names = [] if is_split else [source for source in sources if _only_names_icons(source, result)]
    sources = [source for source in sources if source not in icon_names]
    if not sources or any(result is value for value in given):
        return result
    translated_arguments = [translation_of(value, icon_names) for value in arguments]
    named_translations = {name: translation_of(value, icon_names) for name, value in named.items()}
    translation = function(*translated_arguments, **named_translations)
    phrases = [phrase for source in sources for phrase in source.phrases]
    place = max(sources, key=len).place
    if not is_split:
        return translatable(result, translation, phrases, place)
    if not all(isinstance(piece, str) for piece in result):
        return result
    # If the pieces don't pair off, those of the translation must all be printed.
    originals = result if len(result) == len(translation) else translation
    return [translatable(*pair, phrases, place) for pair in zip(originals, translation, strict=True)]


def _only_names_icons(value: str, text: str) -> bool:
    """Says whether the text has the value only inside the names of icons and styles."""
    is_name = not ICONS_AND_STYLES.search(value)
    return is_name and value in text and value not in ICONS_AND_STYLES.sub(" ", text)


def members_of_lists(values: Iterable[Any]) -> Iterable[Any]:
    """Yields the values, with each list among them replaced by its members."""
    for value in values:
        if isinstance(value, list | tuple):
            yield from value
        else:
            yield value


class TranslatedOutput:
    """Puts translations into one template's output, but not where a value names an icon or a style."""

    def __init__(self, show: Callable[[Any], str]) -> None:
        self._show = show
        self._values: list[Translatable] = []
        # The values whose translations are in the finished text.
        self.printed: list[Translatable] = []

    def show(self, value: Any) -> str:
        """Returns the value as it goes into the output. A translation is marked until the output is finished."""
        if not isinstance(value, Translatable):
            return self._show(value)
        self._values.append(value)
        return f"\ufdea{len(self._values) - 1}\ufdeb{self._show(value.translation)}\ufdec"

    def finished(self, output: str) -> str:
        if self._values:
            output = _NAME_OF_VALUES.sub(self._name, output)
        # A macro's output is a value too, so marks may nest.
        while _MARKED_VALUE.search(output):
            output = _MARKED_VALUE.sub(self._translation, output)
        return output

    def _name(self, match: re.Match[str]) -> str:
        original = _MARKED_VALUE.sub(lambda mark: self._values[int(mark[1])], match[0])
        is_name = original.startswith("{") or ICONS_AND_STYLES.fullmatch(LINE_MARK.sub("", original))
        return original if is_name else match[0]

    def _translation(self, mark: re.Match[str]) -> str:
        self.printed.append(self._values[int(mark[1])])
        return mark[2]
