"""Seeded books of every kind of block, on every paper. Each word is printed once, on the page, and clear of others."""

import re
from collections import Counter
from itertools import combinations
from random import Random

import pypdfium2
import pytest

from pnp.graphics.geometry import Box
from tests.support import Built, deck, svg

WORD = re.compile(r"w\d+x", re.IGNORECASE)
LOOKS = ("plain", "classic", "modern", "playful")


class Author:
    """Writes random Markdown in which no two words are alike."""

    def __init__(self, seed):
        self.dice = Random(seed)
        self.count = 0
        # The first word of each heading.
        self.headings = []
        self.notes = []

    def words(self, most):
        first = self.count
        self.count += self.dice.randint(1, most)
        return " ".join(f"w{number}x" for number in range(first, self.count))

    def paragraph(self):
        text = self.words(self.dice.choice((5, 30, 120)))
        if self.headings and self.dice.random() < 0.3:
            target = self.dice.choice(self.headings)
            text += f" [to{target[1:-1]}y](#{target}) {self.words(9)}"
        if self.dice.random() < 0.1:
            self.notes.append(f"[^{len(self.notes)}]: {self.words(25)}")
            text += f" ,[^{len(self.notes) - 1}]"
        return text

    def heading(self):
        words = self.words(3)
        self.headings.append(words.split()[0])
        return f"{'#' * self.dice.randint(2, 4)} {words} {{#{self.headings[-1]}}}\n\n{self.paragraph()}"

    def picture(self):
        side = self.dice.choice(("", "left", "right"))
        width = self.dice.choice((12, 25, 60, 150))
        return f'{{{{ art("dot.svg", {width}, caption="{self.words(6)}", float="{side}") }}}}'

    def steps(self):
        mark = self.dice.choice(("1.", "- "))
        return "\n".join(f"{mark} {self.paragraph()}" for _ in range(self.dice.randint(1, 7)))

    def table(self):
        rows = [f"| {self.words(2)} | {self.words(20)} |" for _ in range(self.dice.choice((2, 30)))]
        return "\n".join(["| Head | Head |", "| - | - |", *rows])

    def definitions(self):
        return f"{self.words(2)}\n: {self.paragraph()}"

    def fenced(self):
        name = self.dice.choice(("wide", "wide", "keep", "note", "example", "warning"))
        kinds = (self.paragraph, self.picture, self.steps, self.table, self.heading)
        blocks = [self.dice.choice(kinds)() for _ in range(self.dice.randint(1, 3))]
        return f"::: {name}\n" + "\n\n".join(blocks) + "\n:::"

    def command(self):
        return self.dice.choice(("{{ column_break() }}", "{{ page_break() }}", "---"))

    def quotation(self):
        return f"> {self.words(40)}"

    def book(self):
        kinds = (self.paragraph, self.heading, self.picture, self.steps, self.fenced) * 2
        kinds += (self.table, self.definitions, self.command, self.quotation)
        blocks = [self.dice.choice(kinds)() for _ in range(30)]
        return "\n\n".join([*blocks, "{{ last_page() }}", self.heading(), *self.notes])


def placed_words(page):
    """Yields each word above the page's foot, with its box in points from the lower left."""
    text = page.get_textpage()
    letters = "".join(chr(pypdfium2.raw.FPDFText_GetUnicode(text, index)) for index in range(text.count_chars()))
    for word in WORD.finditer(letters):
        left, bottom, _, top = text.get_charbox(word.start())
        _, _, right, _ = text.get_charbox(word.end() - 1)
        if bottom > page.get_width() * 0.095:
            yield word[0].lower(), Box.between(left, bottom, right, top)


@pytest.mark.parametrize("seed", range(24))
def test_every_word_is_printed_once_and_every_number_is_right(tmp_path, seed):
    author = Author(seed)
    markdown = author.book()
    trim = author.dice.choice(("page", "148x210mm", "200x200mm", "280x200mm"))
    style = f"{{columns: {1 + seed % 3}, look: {LOOKS[seed % 4]}, trim: {trim}, size: 9}}"
    files = {"rules.md": markdown, "dot.svg": svg('<circle cx="5" cy="5" r="5"/>')}
    game = deck(tmp_path, more=f"rules: rules.md\nstyle: {style}", files=files)
    target = "home" if trim == "page" else "press"
    built = Built(game, target=target, paper=author.dice.choice(("a4", "letter")))
    document = pypdfium2.PdfDocument(built.file("rules.pdf"))

    printed = Counter()
    pages_of_words = {}
    for number, page in enumerate(document, 1):
        words = list(placed_words(page))
        for word, box in words:
            printed[word] += 1
            pages_of_words[word] = number
            assert box.within(Box(0, 0, *page.get_size()).grown(-page.get_width() * 0.06)), word
        by_height = sorted(words, key=lambda placed: placed[1].y)
        for start in range(0, len(words), 30):
            for (word, box), (other, other_box) in combinations(by_height[start : start + 60], 2):
                assert not box.overlap(other_box), (word, other)
    assert printed == Counter(f"w{number}x" for number in range(author.count))

    text = " ".join(page.get_textpage().get_text_range() for page in document)
    references = re.findall(r"to(\d+)y\s+\(page\s*(\d+)\s*\)", text)
    assert len(references) >= markdown.count("y](#") // 2
    for heading, number in references:
        assert pages_of_words[f"w{heading}x"] == int(number)
    if target == "press":
        assert len(document) % 4 == 0 and list(placed_words(document[len(document) - 1]))
