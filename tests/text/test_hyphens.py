"""Our reader of pyphen's dictionaries, against pyphen's own."""

import random

import pyphen
import pytest

from pnp.text.hyphens import hyphen_points


@pytest.mark.parametrize("language", ["ru", "en_US", "en-GB", "fr-CA", "pt", "pl", "uk", "el", "sv", "ca", "nl"])
def test_words_break_where_pyphen_breaks_them(language):
    theirs = pyphen.Pyphen(lang=language, left=2, right=3)
    syllables = [letters for letters in theirs.hd.patterns if letters.isalpha()]
    chance = random.Random(1)
    words = ["".join(chance.choices(syllables, k=5)).capitalize() for _ in range(300)]
    expected = {word: tuple(reversed(theirs.positions(word))) for word in words}
    assert any(expected.values())
    assert {word: hyphen_points(word, language) for word in words} == expected


def test_a_language_with_no_dictionary_gets_no_hyphens():
    assert hyphen_points("constitution", "en") and hyphen_points("constitution", "qaa-US") == ()
