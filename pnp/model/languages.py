"""Picking one language out of the translations in a value."""

from collections.abc import Iterable
from typing import Any

from pnp.core import limits
from pnp.core.findings import Findings, Problem, SettingsPath
from pnp.core.patterns import pattern
from pnp.core.picture_formats import PICTURE_SUFFIXES
from pnp.model.keys import as_list, wrong
from pnp.model.phrases import Phrasebook
from pnp.source.values import Map, Seq, Translations

LANGUAGE_CODE = pattern(r"[a-z]{2,3}(-[A-Za-z0-9]{2,8})*")
_FILE_SUFFIXES = (*PICTURE_SUFFIXES, ".md", ".markdown", ".txt")


def names_a_file(value: Any) -> bool:
    """Says whether the value names a picture or a document."""
    if isinstance(value, dict):
        return names_a_file(value.get("file"))
    return isinstance(value, str) and value.lower().partition("#")[0].endswith(_FILE_SUFFIXES)


def read_languages(top: Map) -> tuple[str, ...]:
    codes = as_list(top.get("languages", "en"))
    for code in codes:
        if not LANGUAGE_CODE.fullmatch(str(code)):
            raise wrong(code, "a language", "a code such as en, ru or pt-BR", "Write a list: [en, ru].")
    if len(codes) > limits.LANGUAGES:
        raise limits.exceeded("the number of languages", limits.LANGUAGES, "Name fewer.", top.places["languages"])
    if not codes or len(set(codes)) < len(codes):
        raise Problem(
            "bad-value", "`languages` must name each language once", "Write a list: [en, ru].", top.places["languages"]
        )
    return tuple(map(str, codes))


class Translator:
    """Picks what the game's own files write in one language. Where there is a .po file, a subclass adds to that."""

    phrasebook: Phrasebook | None = None

    def __init__(
        self, language: str, languages: tuple[str, ...], findings: Findings, of_bases: Iterable[str] = ()
    ) -> None:
        """`of_bases` are the languages of the games that this one extends, whose values may be written in more."""
        self.language = language
        self.languages = languages
        self.findings = findings
        self.known = frozenset([*languages, *of_bases])

    def is_translation(self, value: Any) -> bool:
        return isinstance(value, dict) and bool(value) and self.known.issuperset(value)

    def has_translation(self, value: Any) -> bool:
        """Says whether the value is a translation, or has one inside it."""
        if isinstance(value, dict):
            return self.is_translation(value) or any(map(self.has_translation, value.values()))
        return isinstance(value, list) and any(map(self.has_translation, value))

    def falls_back(self, value: Any) -> bool:
        """Says whether the value lacks this language, so that a .po file has to translate the first."""
        return False

    def settings(self, top: Map) -> Map:
        """Returns the top of game.yaml, ready for this language to be picked from it."""
        return top

    def item(self, item: Any, path: SettingsPath) -> Any:
        """Returns an item of the component or table at that path, ready to be printed in this language."""
        return item

    def layers(self, written: Any, is_stock: bool) -> Any:
        """Returns a layout's layers in this language."""
        return self.deep(written, "layers")

    def pick(self, value: Any, what: str) -> Any:
        """Returns this language's part of a translation, and any other value as it is."""
        if not isinstance(value, Map) or not self.is_translation(value):
            return value
        written = [part for part in value.values() if part != ""]
        if self.language not in value or (written and value[self.language] == ""):
            message = f"'{what}' has no translation into {self.language}"
            hint = f"Fill in {self.language}, or write one value for all languages."
            place = value.place
            if isinstance(value, Translations) and self.language not in value:
                message = f"'{what}' has no column in {self.language}"
                hint = f"Add the column {what}.{self.language}."
                place = value.header
            self.findings.add(Problem("missing-translation", message, hint, place))
            return (written or list(value.values()))[0]
        return value[self.language]

    def deep(self, value: Any, what: str) -> Any:
        """Returns the value with every translation inside it picked."""
        value = self.pick(value, what)
        if isinstance(value, Map):
            picked = Map(value.place)
            for key, inner in value.items():
                picked.put(key, self.deep(inner, key), value.places[key])
            return picked
        return Seq(value.place, [self.deep(inner, what) for inner in value]) if isinstance(value, Seq) else value
