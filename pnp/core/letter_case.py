"""Capital and small letters, by the rules of a language. ICU is slow to load, so it is asked only where they differ."""

import re

# The languages that have rules of their own, each with the one whose rules ICU knows.
_SPECIAL_LANGUAGES = {"tr": "tr", "az": "tr", "crh": "tr", "tt-latn": "tr", "lt": "lt"}
_GREEK_WORD = "[\u0370-\u03ff\u1f00-\u1fff][\u0370-\u03ff\u1f00-\u1fff\u0300-\u0345]*"


def upper_case(text: str, language: str) -> str:
    if not text.isascii():
        # Greek capitals lose their accents in a text of any language.
        text = re.sub(_GREEK_WORD, lambda word: _upper_case_by_icu(word[0], "el"), text)
    locale = _special_locale(language)
    return _upper_case_by_icu(text, locale) if locale else text.upper()


def lower_case(text: str, language: str) -> str:
    locale = _special_locale(language)
    if not locale:
        return text.lower()
    import icu

    return str(icu.UnicodeString(text).toLower(icu.Locale(locale)))


def _upper_case_by_icu(text: str, locale: str) -> str:
    import icu

    # ICU leaves the accent of the word ή as a mark of its own, which few fonts have.
    capitals = str(icu.UnicodeString(text).toUpper(icu.Locale(locale)))
    return capitals.replace("\u0397\u0301", "\u0389")


def _special_locale(language: str) -> str | None:
    tag = language.lower()
    return _SPECIAL_LANGUAGES.get(tag) or _SPECIAL_LANGUAGES.get(tag.split("-")[0])
