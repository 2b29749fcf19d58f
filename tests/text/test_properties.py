"""Whatever is typed, the markup reader and the line breaker keep every character."""

from functools import cache

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from pnp.graphics.color import BLACK
from pnp.graphics.nodes import Group
from pnp.text.breaking import break_lines
from pnp.text.faces import Lettering, Word
from pnp.text.families import Faces
from pnp.text.lines import line_nodes
from pnp.text.markup import Vocabulary, read_markup
from pnp.text.paragraph import Inline, Span, paragraphs
from tests.text.fonts import box_font

VOCABULARY = Vocabulary(["k"], {"Swift": "k", "速攻": "k"}, {"{S}": "star", "{*}": "coin"})
SIGNS = [
    "*",
    "**",
    "***",
    "[",
    "]",
    "]{k}",
    "{S}",
    "{*}",
    ":",
    ":a:",
    "\\",
    " ",
    "\n",
    "/",
    "2",
    "a",
    "Swift",
    "速攻",
    "א",
]
WORDS = [
    *(
        " ",
        " ",
        "  ",
        "\n",
        "\t",
        "\u00a0",
        "\u00ad",
        "\u200b",
        "\u200d",
        "\u200f",
        "\u202e",
        "\u2067",
        "\u2069",
        "\u0301",
    ),
    *(
        "hyphenation",
        "в",
        "a",
        "—",
        "-",
        "well-known",
        "(",
        ")",
        "12",
        "שלום",
        "سلام",
        "การ์ด",
        "「",
        "。",
        "引く",
        "\U00020000",
    ),
]
UNSEEN = dict.fromkeys(map(ord, " \n\t\u00a0\u00ad\u200b\u200f\u202e\u2067\u2069-"))


def typed(pieces):
    return st.lists(st.sampled_from(pieces), max_size=30).map("".join)


@seed(1)
@settings(max_examples=500)
@given(typed(SIGNS) | st.text())
def test_markup_drops_only_its_own_signs(source):
    printed = "".join(part.typed for part in read_markup(source, vocabulary=VOCABULARY))
    rest = iter(source)
    assert all(character in rest for character in printed)
    signs = dict.fromkeys(map(ord, "*\\[]{k}\ufe0f"))
    assert printed.translate(signs) == source.translate(signs)
    if "*" not in source and "\\" not in source and "]{k}" not in source and "\ufe0f" not in source:
        assert printed == source


@pytest.mark.parametrize("piece", ["*a ", "**a *", "[", "[a]{k", "*[", "a*", ":a", "\\", "***a"])
def test_the_longest_text_of_unclosed_signs_is_read(piece):
    source = piece * (30_000 // len(piece))
    assert "".join(part.typed for part in read_markup(source, vocabulary=VOCABULARY)).count("a") == source.count("a")


@cache
def faces():
    font = box_font("".join(WORDS))
    opened = Faces([], [], lambda *_: None)
    return [opened.face({(400, False): ("boxes", lambda: font)}, "en", Lettering(scale=scale)) for scale in (1, 0.5)]


@seed(1)
@settings(max_examples=500)
@given(
    st.lists(typed(WORDS) | st.none(), max_size=4),
    st.floats(0.1, 40),
    st.sampled_from(["never", "needed", "ragged", "tight"]),
    st.sampled_from([None, True, False]),
    st.sampled_from(["en", "ru", "ja"]),
)
def test_lines_keep_every_character(texts, measure, hyphens, is_rtl, language):
    content = [
        Inline(Group(()), 1) if text is None else Span(text, faces()[index % 2]) for index, text in enumerate(texts)
    ]
    lines = [
        line for paragraph in paragraphs(content, language, is_rtl) for line in break_lines(paragraph, measure, hyphens)
    ]
    whole = "".join("@" if text is None else text for text in texts).translate(UNSEEN)
    assert (
        "".join(atom.text if isinstance(atom, Word) else "@" for line in lines for atom in line.atoms).translate(UNSEEN)
        == whole
    )
    nodes = [node for line in lines for node in line_nodes(line, 0, measure, 0, 1, BLACK, "justify")]
    assert sorted("".join(getattr(node, "text", "@") for node in nodes).translate(UNSEEN)) == sorted(whole)
    assert all(line.width == pytest.approx(sum(atom.width for atom in line.atoms)) for line in lines)
