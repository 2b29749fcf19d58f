"""Markdown as people write it for other tools."""

import pypdfium2
import pytest

from tests.support import Built, deck, found, ink_box, only_finding, page_texts, render, svg
from tests.text.questions import answer

SQUARE = svg('<rect width="10" height="10"/>')


def book(tmp_path, markdown, files=None, name="rules.md"):
    return deck(tmp_path, more=f"rules: {name}", files={name: markdown.encode()} | (files or {}))


def page(game):
    """The first, without its foot."""
    return render(Built(game).file("rules.pdf")).crop((0, 0, 840, 900))


def lines(game):
    """Of all pages, without their feet."""
    return [line for text in page_texts(Built(game).file("rules.pdf")) for line in text.splitlines()[:-1]]


@pytest.mark.parametrize(
    ("markdown", "printed"),
    [
        ("A\n\n<!-- cut this -->\n\nB", ["A", "B"]),
        ("A <!-- x --> B<!-- y -->\nC <!-- z -->\n# D", ["A B C", "D"]),
        ("A\n\n<!--\n# {{ nope }}\n\n{% if %} #}\n-->\n\nB", ["A", "B"]),
        ("<!-- x --># A\n\n<!-- y --> B", ["A", "B"]),
        ("| H | I |\n| - | - |\n<!-- | x | y | -->  \n| a | b |", ["H I", "a b"]),
        ("1. a\n   <!-- x -->\n2. b", ["1. a", "2. b"]),
        ("`<!-- x -->` \\<!-- y -->\n\n```\n<!-- z -->\n```\n<!-- cut -->", ["<!-- x --> <!-- y -->", "<!-- z -->"]),
        ("{{ '<!--' }} A {# <!-- #}B --> {% raw %}<!-- c -->{% endraw %}", ["<!-- A B --> <!-- c -->"]),
        ("---\ntitle: '{{ nope }}'\ntags:\n  - a\n- b\n\n# c\n---\nA", ["A"]),
        ("---\ntitle: x\n...\n\nA", ["A"]),
        ("---\n\nNote: A\n\n---\n\nB", ["Note: A", "B"]),
        (
            "## Set-up {#setup}\n\nA {# cut #}B\n\nTurn {#turn .wide}\n---\n\n### End {#cut#}",
            ["Set-up", "A B", "Turn", "End"],
        ),
        ("##\u00a0Set-up {#setup}\nA", ["Set-up", "A"]),
        ("in the order a:b:c, 1:x:3 or **red:green:blue**", ["in the order a:b:c, 1:x:3 or red:green:blue"]),
        ("~~old~~ new, ~5 or ~6", ["old new, ~5 or ~6"]),
        ("| H |\n| - |\n| a \\| b | |", ["H", "a | b"]),
        ("\\[^1] and `[^a-z]`", ["[^1] and [^a-z]"]),
        ("[Cost]: two\n\n[a][b]\n\n[b]: http://c.org\n[//]: # (cut)", ["[Cost]: two", "a (http://c.org)"]),
        ("\x1b[1mA\x1b[0m\x1a", ["A"]),
        ("#1 wins\n\n#c0ffee is a colour, and\n#tags are text", ["#1 wins", "#c0ffee is a colour, and #tags are text"]),
        ("Write <your name>, if a < b. `<span>`", ["Write <your name>, if a < b. <span>"]),
        ("{% raw %}{{ site.url }}{% endraw %}", ["{{ site.url }}"]),
    ],
)
def test_what_is_printed(tmp_path, markdown, printed):
    game = book(tmp_path, markdown)
    assert found(game) == [] and lines(game) == printed


@pytest.mark.parametrize(("mistake", "code"), [("{{ nope }}", "unknown-name"), ("龍", "missing-glyph")])
def test_lines_keep_their_numbers(tmp_path, mistake, code):
    markdown = "---\na: b\n---\n<!--\n\n-->\n## A {#a}\nB <!-- x\ny --> C\n\n<!-- z -->\n" + mistake
    assert found(book(tmp_path, markdown)) == [(code, "rules.md", 12)]


@pytest.mark.parametrize(
    ("markdown", "line", "readings"),
    [
        ("| A | B |\n| - | - |\n| 1 | 2 |\n| roll 1|2 | lost |", 4, ["A B/1 2/roll 1 2", "A B/1 2/roll 1|2 lost"]),
        ("> A | B\n> -|-\n> {{ 1 | abs }} | 2 | lost", 3, ["A B/1 2", "A B/1 2 | lost"]),
        ("| A | B | C |\n| - | - |\n| 1 | 2 |", 2, ["| A | B | C | | - | - | | 1 | 2 |", "A B C/1 2"]),
        ("A\nB[^gone] C[^gone]", 2, ["A B[^gone] C[^gone]"]),
        ("A\n\n[^idle]: B", 3, ["A", "A/B"]),
        ("A\n\n[^idle]: B\n    C", 3, ["A/B C"]),
        ("A\n\n<!-- B\n\nC", 3, ["A/<!-- B/C", "A/C"]),
        ('A\nB <span id="c">C</span> <span>D', 2, ['A B <span id="c">C</span> <span>D', "A B C D"]),
        ("One card<s>", 1, ["One card<s>", "One card"]),
    ],
)
def test_what_would_be_lost_or_printed_raw_asks(tmp_path, markdown, line, readings):
    finding = only_finding(book(tmp_path, markdown))
    assert (finding.severity, finding.code, finding.line) == ("error", "markdown", line)
    assert len(finding.choices) == len(readings)
    assert page_texts(Built(book(tmp_path, markdown), draft=True).file("rules.pdf"))
    for number, reading in enumerate(readings):
        answer(game := book(tmp_path, markdown), finding, number)
        assert found(game) == [] and "/".join(lines(game)) == reading


@pytest.mark.parametrize(
    ("markdown", "words"),
    [("A\n\n[b]({{ site.url }})", "{% raw %}"), ("A\n\n{% include b.html %}", "{% raw %}")],
)
def test_the_error_says_what_to_do(tmp_path, markdown, words):
    finding = only_finding(book(tmp_path, markdown))
    assert finding.severity == "error" and finding.line == 3 and words in finding.message + finding.hint


def test_an_empty_file_still_builds(run, tmp_path):
    status, _, err = run("build", book(tmp_path, "\n"), "--target", "home")
    assert status == 0 and err.startswith("rules.md:1: warning: ") and "is empty" in err


@pytest.mark.parametrize(
    ("loose", "strict"),
    [
        ("#Marsh\n##Setup\nDeal.\n\n###1. Go###", "# Marsh\n## Setup\nDeal.\n\n### 1. Go"),
        ('![Map](a map (2).svg "30mm")', '![Map](a%20map%20%282%29.svg "30mm")'),
        ("![[a map (2).svg]]", "![](<a map (2).svg>)"),
        ("A <b>b <I>c</I></b> <del>d</del><BR/>e", "A **b *c*** ~~d~~\\\ne"),
        ('<p align="center">\n<img src="a map (2).svg" width="96">\n</p>', '![](<a map (2).svg> "1in")'),
    ],
)
def test_markdown_from_other_tools_prints_as_it_is_meant(tmp_path, loose, strict):
    pages = [page(book(tmp_path, text, {"a map (2).svg": SQUARE})).tobytes() for text in (loose, strict)]
    assert pages[0] == pages[1]


def test_sub_and_sup_leave_the_baseline(tmp_path):
    lowered, plain, raised = (ink_box(page(book(tmp_path, text)))[3] for text in ("<sub>H</sub>", "H", "<sup>H</sup>"))
    assert raised + 1 < plain < lowered - 0.4


@pytest.mark.parametrize("markdown", ['![](img/a.svg "40mm")', '![](docs/img/a.svg "40mm")', '{{ art("img/a.svg") }}'])
def test_a_picture_is_found_from_the_file_or_from_the_game(tmp_path, markdown):
    left, _, right, _ = ink_box(page(book(tmp_path, markdown, {"docs/img/a.svg": SQUARE}, "docs/rules.md")))
    assert right - left == pytest.approx(40, abs=0.5)


@pytest.mark.parametrize(("choice", "wide"), [(0, 40), (1, 20)])
def test_a_picture_in_both_places_asks(tmp_path, choice, wide):
    files = {"a.svg": SQUARE, "docs/a.svg": svg('<rect width="5" height="10"/>')}
    game = book(tmp_path, 'A\n\n![](a.svg "40mm")', files, "docs/rules.md")
    answer(game, only_finding(game), choice)
    left, _, right, _ = ink_box(page(game).crop((0, 150, 840, 200)))
    assert right - left == pytest.approx(wide, abs=0.5)


@pytest.mark.parametrize("filler", range(5, 16, 2))
def test_an_address_gets_no_hyphen(tmp_path, filler):
    address = "https://example.com/internationalchampionshiprules"
    assert address in "".join(lines(book(tmp_path, "word " * filler + f"{address} and so on today")))


@pytest.mark.parametrize("word", ["https://example.com/d/" + "0a1B2c3D4e" * 14, "0a1B2c3D4e" * 30])
@pytest.mark.parametrize("markdown", ["{}", "| What | Where |\n|---|---|\n| Sheet | {} |", "```\n{}\n```"])
def test_a_word_wider_than_its_column_is_broken(tmp_path, markdown, word):
    game = book(tmp_path, markdown.format(word))
    assert word in "".join(lines(game)) and ink_box(page(game))[2] < 192


def test_a_row_taller_than_a_page_goes_on_beneath_its_head(tmp_path):
    story = " ".join(f"w{number}" for number in range(1500))
    printed = lines(book(tmp_path, f"| Who | Story |\n|---|---|\n| Heron | {story} |\n| Crab | End |"))
    assert printed.count("Who Story") > 1
    assert " ".join(line for line in printed if line != "Who Story") == f"Heron {story} Crab End"


def test_a_line_runs_through_struck_words_alone(tmp_path):
    def solid_stretches(markdown):
        """The longest unbroken run of ink in each row of pixels that has one over 10 mm."""
        page = render(Built(book(tmp_path, markdown)).file("rules.pdf"), dots=8).convert("L").point(lambda v: v < 140)
        rows = (page.crop((0, y, page.width, y + 1)).tobytes() for y in range(400))
        return {(row.find(b"\1" * 80) // 8, (row.rfind(b"\1" * 80) + 80) // 8) for row in rows if b"\1" * 80 in row}

    def right_edge(markdown):
        return ink_box(render(Built(book(tmp_path, markdown)).file("rules.pdf")).crop((0, 0, 840, 200)))[2]

    assert solid_stretches("Keep this, old words here, and this") == set()
    (start, end), *_ = solid_stretches("Keep this, ~~old **words** here~~, and this")
    assert start == pytest.approx(right_edge("Keep this,") + 1, abs=1.2)
    assert end == pytest.approx(right_edge("Keep this, old **words** here"), abs=1.2)
    ends = [end for _, end in solid_stretches("~~" + "gone " * 30 + "for good~~")]
    assert max(ends) > 175 and min(ends) < 150


def test_a_note_is_at_the_foot_of_the_page_that_refers_to_it(tmp_path):
    parts = "".join(f"Rule{n}x[^n{n}] " + "and so on " * 40 + f"\n\n[^n{n}]: Note{n}x **here**.\n\n" for n in range(25))
    file = Built(book(tmp_path, parts)).file("rules.pdf")
    texts = page_texts(file)
    assert len(texts) > 2 and "[^" not in "".join(texts)
    for n in range(25):
        (text,) = [text for text in texts if f"Rule{n}x" in text]
        assert f"{n + 1}. Note{n}x here." in text[text.rindex("on") :]
    with pypdfium2.PdfDocument(file) as document:
        page = document[0].get_textpage()
        last_rule, first_note = page.get_text_range().rindex("and"), page.get_text_range().index("Note0x")
        assert page.get_charbox(last_rule)[1] > page.get_charbox(first_note)[3]


def test_notes_come_last_in_a_box_or_if_they_are_long(tmp_path):
    files = {"card.md": "A[^b][^a]\n\n[^a]: Second\n[^b]: First\n\nB"}
    built = Built(deck(tmp_path, face="- {markdown: card.md, box: [6, 6, 51, 70]}", files=files))
    assert "".join(built.lines()).replace(" ", "") == "A1,2B1.First2.Second"
    printed = lines(book(tmp_path, "A[^1]\n\n[^1]: " + "Long note. " * 1200 + "\n\nB"))
    assert " ".join(printed).count("Long") == 1200 and printed.index("B") < 3


@pytest.mark.parametrize("markup", [True, False], ids=["text layer", "rulebook"])
def test_a_real_icon_is_drawn_wherever_it_stands_and_a_slip_is_still_told(tmp_path, markup):
    def game(text):
        layer = f"- {{text: '{text}', markup: true, box: [6, 6, 51, 20]}}"
        return deck(tmp_path, face=layer) if markup else book(tmp_path, text)

    made = game("a:b:c x:coin:y 2:coin: :coin::coin: z")
    assert "".join(Built(made).lines() if markup else lines(made)).replace(" ", "") == "a:b:cxy2z"
    assert [code for code, _, _ in found(game("gain 2:cion: now"))] == ["unknown-icon"]
