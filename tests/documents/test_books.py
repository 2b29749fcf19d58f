"""Columns, floats, boxes, covers and page numbers, read back from the PDF."""

import re
from itertools import groupby

import pikepdf
import pypdfium2
import pytest

from pnp.core.units import PT
from pnp.documents import pages as pages_module
from pnp.graphics.geometry import Box, Size
from tests.support import Built, deck, found, only_finding, page_texts, render, svg
from tests.text.fonts import real_font
from tests.text.questions import answer

FILES = {
    "red.svg": svg('<rect width="10" height="10" fill="#f00"/>'),
    "layouts/blue.yaml": 'layers:\n- background: "#00f"\n',
    "layouts/named.yaml": 'layers:\n- {text: "[{{ page.number }} {{ page.section }}]", box: [9, 4, 90, 6]}\n',
}
LINE = "Some words that fill the line. "
MIDDLE = 105


def book(tmp_path, markdown, style="", more=""):
    return deck(tmp_path, more=f"rules: rules.md\nstyle: {{{style}}}\n{more}", files={"rules.md": markdown, **FILES})


def rules(tmp_path, markdown, style="", **options):
    return Built(book(tmp_path, markdown, style), **options).file("rules.pdf")


def where(file, words):
    """The number of the first page that has the words, and their box there in mm."""
    for number, page in enumerate(pypdfium2.PdfDocument(file), 1):
        text = page.get_textpage()
        if hit := text.search(words, match_case=True).get_next():
            text.count_rects(*hit)
            left, bottom, right, top = text.get_rect(0)
            height = page.get_height()
            return number, Box.between(left * PT, (height - top) * PT, right * PT, (height - bottom) * PT)
    raise AssertionError(f"{words} is not printed")


def box_of(file, words):
    return where(file, words)[1]


def red_box(file, page=1):
    red, green, _ = render(file, page).convert("RGB").split()
    is_red = [255 * (high > 250 and low < 5) for high, low in zip(red.tobytes(), green.tobytes(), strict=True)]
    red.putdata(is_red)
    edges = red.getbbox()
    return Box.between(*(edge / 4 for edge in edges)) if edges else None


def flat(file):
    return [" ".join(text.split()) for text in page_texts(file)]


def filler(lines):
    """One paragraph for each line. 36 fill a page."""
    return "".join(f"filler{number}\n\n" for number in range(lines))


def test_columns_are_balanced_before_a_wide_block_and_at_the_end(tmp_path):
    markdown = f"a1\n\na2\n\na3\n\na4\n\n::: wide\nstart {LINE * 2} end\n:::\n\nb1\n\nb2"
    file = rules(tmp_path, markdown, "columns: 2")
    a1, a3, start, end, b1, b2 = (box_of(file, word) for word in ("a1", "a3", "start", "end", "b1", "b2"))
    assert a1.x < MIDDLE < a3.x and a1.y == pytest.approx(a3.y, abs=0.5)
    assert start.x < MIDDLE < end.x and start.bottom == pytest.approx(end.bottom, abs=0.5)
    assert b1.x < MIDDLE < b2.x and b1.y == pytest.approx(b2.y, abs=0.5) and a3.y < start.y < b1.y


def test_a_column_break_starts_a_column_or_with_one_a_page(tmp_path):
    markdown = "one\n{{ column_break() }}\ntwo\n\nthree\n\nfour"
    assert box_of(rules(tmp_path / "a", markdown, "columns: 2"), "two").x > MIDDLE
    assert where(rules(tmp_path / "b", markdown), "two")[0] == 2


@pytest.mark.parametrize("picture", ['{{ art("red.svg", 40, float="left") }}\n\n', '![](red.svg "40mm"){float=left} '])
def test_text_runs_beside_a_float_and_then_beneath(tmp_path, picture):
    file = rules(tmp_path, f"{picture}first {LINE * 8}\n\n- step\n\n{LINE * 30}\n\nlast")
    red = red_box(file)
    assert red.width == pytest.approx(40, abs=0.5) and red.x < 20
    assert red.right < box_of(file, "first").x < box_of(file, "step").x and box_of(file, "step").y < red.bottom
    assert box_of(file, "last").x < 20 and box_of(file, "last").y > red.bottom


def test_a_right_to_left_book_mirrors_columns_and_floats(tmp_path):
    markdown = '{{ art("red.svg", 20, float="left") }}\n\n111 אבג אבג\n{{ column_break() }}\n222 אבג אבג'
    game = deck(
        tmp_path,
        more="rules: rules.md\nstyle: {columns: 2, font: own}\nfonts: {own: own.ttf}",
        files={"rules.md": markdown, "own.ttf": real_font("he"), **FILES},
    )
    built = Built(game, booklet=True)
    file = built.file("rules.pdf")
    assert box_of(file, "222").x < MIDDLE < box_of(file, "111").x < red_box(file).x
    # Folded, its first page is the left half of the outside.
    assert box_of(built.file("rules-folded.pdf"), "111").x < 297 / 2


@pytest.mark.parametrize("lines", range(29, 37))
@pytest.mark.parametrize(
    ("block", "groups"),
    [
        ("## Head\n\nfirst\n\nmiddle\n\nlast", [("Head", "last")]),
        ("::: keep\nfirst\n\nb\n\nc\n\nd\n\nlast\n:::", [("first", "last")]),
        ("1. one\n2. two\n3. c\n4. d\n5. five\n6. six", [("one", "two"), ("five", "six")]),
        ("Term\n: meaning", [("Term", "meaning")]),
    ],
)
def test_what_belongs_together_shares_a_page(tmp_path, lines, block, groups):
    file = rules(tmp_path, filler(lines) + block)
    for first, last in groups:
        assert where(file, first)[0] == where(file, last)[0]


@pytest.mark.parametrize(("style", "lines", "fence"), [("", 18, ""), ("columns: 2", 36, "wide")])
def test_text_fills_the_page_while_a_figure_waits(tmp_path, style, lines, fence):
    figure = '{{ art("red.svg", 160) }}'
    if fence:
        figure = f"::: {fence}\n{figure}\n:::"
    file = rules(tmp_path, f"{filler(lines)}{figure}\n\nafter\n\n{filler(60)}", style)
    assert where(file, "after")[0] == 1 and red_box(file, 1) is None
    assert red_box(file, 2).y < 20 and red_box(file, 2).width == pytest.approx(160, abs=0.5)


def test_figures_that_alternate_with_their_texts_keep_that_order(tmp_path):
    figure = '{{ art("red.svg", 100) }}'
    file = rules(tmp_path, f"{filler(24)}## Example\n\n{figure}\n\nfirst\n\n{figure}\n\nsecond")
    assert red_box(file, 1) is None and where(file, "Example")[0] == where(file, "first")[0] == 2


def test_a_diagram_as_wide_as_the_text_keeps_its_width(tmp_path):
    assert red_box(rules(tmp_path, '{{ art("red.svg", 172) }}')).width == pytest.approx(172, abs=0.3)


def test_contents_fill_their_rows_evenly(tmp_path):
    parts = "".join(f"  p{number}: {{name: Part{number}, printed: false}}\n" for number in range(5))
    game = book(tmp_path, "{{ contents() }}")
    settings = game / "game.yaml"
    settings.write_text(settings.read_text().replace("components:\n", f"components:\n{parts}"))
    file = Built(game).file("rules.pdf")
    tops = [round(box_of(file, f"Part{number}").y) for number in range(5)]
    assert [len(list(row)) for _, row in groupby(tops)] == [3, 2]
    assert round(box_of(file, "Part3").x) == round(box_of(file, "Part0").x)


def test_a_sheet_may_list_the_box_that_it_is_in(tmp_path):
    game = deck(tmp_path, face="- {markdown: a.md}", size="page", files={"a.md": "{{ contents() }}"})
    assert found(game) == []


def test_boxes_have_their_titles_in_the_books_language(tmp_path):
    markdown = (
        "::: example\na\n:::\n\n::: wide\n::: warning Mind *this*\nb\n:::\n:::\n\n> [!NOTE]\n> c\n\nd\n~ 5 minutes"
    )
    game = book(tmp_path, markdown, more="languages: [ru]")
    assert flat(Built(game).file("rules.pdf"))[0].startswith("ПРИМЕР a MIND THIS b ПРИМЕЧАНИЕ c d ~ 5 minutes")


def test_looks_and_kinds_of_box_all_differ_without_colour(tmp_path):
    pictures = []
    for look in ("plain", "classic", "modern", "playful"):
        for kind in ("example", "note", "warning"):
            file = rules(tmp_path / look / kind, f"::: {kind} Title\nwords\n:::", f"look: {look}")
            pictures.append(render(file).convert("L").crop((60, 50, 780, 150)).tobytes())
    assert len(set(pictures)) == 12


def test_quotes_and_dashes_are_the_languages_own_but_in_code(tmp_path):
    markdown = '"a *b*" -- {{ \'"c"\' }}... `"d" --` \\"e\\" 6" [f](http://a.org/b--c)'
    game = book(tmp_path, markdown, more="languages: [ru]")
    assert flat(Built(game).file("rules.pdf"))[0].startswith('«a b» — «c»… "d" -- "e" 6" f (http://a.org/b--c)')


REFERRING = """# Game
[TOC]

See [the end](#end), [again](#Summary) and page {{ page_of("set-up-1") }}. [Site](https://example.com)

## Set-up
{{ page_break() }}
## Set-up

## The end {#end}
words
{{ last_page() }}
## Summary
all
"""


@pytest.mark.parametrize(("target", "last"), [("home", 4), ("press", 7)])
def test_page_numbers_count_the_covers_and_the_padding(tmp_path, target, last):
    file = rules(tmp_path, REFERRING, "cover: blue, back_cover: blue, page: named", target=target)
    texts = flat(file)
    assert len(texts) == last + 1 and texts[0] == texts[-1] == ""
    assert (
        f"Set-up 2 Set-up 3 The end 3 Summary {last} See the end (page 3), again (page {last}) and page 3." in texts[1]
    )
    assert texts[last - 1].startswith(f"[{last} Summary] Summary all")
    # A cover reaches every edge, whatever the gutter.
    for number in (1, last + 1):
        cover = render(file, number).convert("L")
        bleed = 3 if target == "press" else 0
        shown = Box.around(Size(*cover.size).box.center, Size(210 + 2 * bleed, 297 + 2 * bleed).scaled(4)).grown(-2)
        assert cover.crop((shown.x, shown.y, shown.right, shown.bottom)).getextrema()[1] < 150


def test_a_folded_booklet_has_its_last_page_beside_its_first(tmp_path):
    built = Built(book(tmp_path, REFERRING), booklet=True)
    outside = flat(built.file("rules-folded.pdf"))[0]
    assert "Summary all" in outside and "again (page 4)" in outside
    assert "again (page 3)" in flat(built.file("rules.pdf"))[0]


def test_links_can_be_clicked_but_not_for_a_press(tmp_path):
    file = rules(tmp_path / "home", REFERRING, "columns: 2")
    with pikepdf.open(file) as pdf:
        links = list(pdf.pages[0].Annots)
        targets = [pdf.pages.index(pikepdf.Page(link.Dest[0])) + 1 if "/Dest" in link else link.A.URI for link in links]
        assert [target for target, _ in groupby(targets)] == [1, 2, 3, 2, 3, 2, "https://example.com"]
        left, bottom, right, top = (float(number) * PT for number in links[4].Rect)
    assert box_of(file, "the end").within(Box.between(left, 297 - top, right, 297 - bottom).grown(0.2))
    assert right - left < 30
    with pikepdf.open(rules(tmp_path / "press", REFERRING, target="press")) as pdf:
        assert not any("/Annots" in page for page in pdf.pages)


@pytest.mark.parametrize("free_layouts", [1, 5])
def test_numbers_are_right_where_they_move_their_own_page(tmp_path, monkeypatch, free_layouts):
    monkeypatch.setattr(pages_module, "_FREE_LAYOUTS", free_layouts)
    breaks = "a{{ page_break() }}" * 8
    for count in range(1960, 2000, 13):
        numbers = f"{{% for _ in range({count}) %}}{{{{ page_of('end') }}}} {{% endfor %}}"
        file = rules(tmp_path / str(count), f"{breaks}{numbers}\n\n{filler(16)}## End\nwords")
        printed = re.findall(r"\b\d+\b", " ".join(text.rpartition("Test")[0] for text in flat(file)))
        assert printed == [str(where(file, "End")[0])] * count


@pytest.mark.parametrize(
    ("markdown", "line", "printed"),
    [
        ("## Turn\n\nSee\n[the **turn**](#trun).", 4, "Turn See the turn."),
        ("See [the\nturn](#gone).", 2, "See the turn."),
        ("See [it][a].\n\n[a]: #gone", 3, "See it."),
        ("{% set id = 'x' %}\n[it](#{{ id }})", 2, "it"),
        ("## A {#a}\n## B {#a}\n[it](#a)", 3, "A B it"),
        ("a\n\n::: note\nb", 3, "a ::: note b"),
        ("a\n:::", 2, "a :::"),
    ],
)
def test_a_lost_link_or_fence_asks_and_its_first_choice_prints_the_words(tmp_path, markdown, line, printed):
    game = book(tmp_path, markdown)
    finding = only_finding(game)
    assert (finding.code, finding.file, finding.line) == ("markdown", "rules.md", line)
    answer(game, finding, 0)
    assert flat(Built(game).file("rules.pdf"))[0] == f"{printed} Test · Rules 1"


@pytest.mark.parametrize(
    ("markdown", "style", "finding"),
    [
        ('a\n{{ page_of("gone") }}', "", ("unknown-name", "rules.md", 2)),
        ('a\n{{ art("red.svg", float="up") }}', "", ("bad-value", "rules.md", 2)),
        ("a\n{{ toc(0) }}", "", ("bad-value", "rules.md", 2)),
        ("a", "columns: 4", ("bad-value", "game.yaml", 6)),
        ("a", "look: clasic", ("bad-value", "game.yaml", 6)),
        ("a", "cover: gone", ("missing-file", "game.yaml", 6)),
    ],
)
def test_a_mistake_is_an_error_at_its_line(tmp_path, markdown, style, finding):
    assert found(book(tmp_path, markdown, style)) == [finding]


def test_a_headings_id_comes_from_its_typed_words_and_its_footer_has_no_icon(tmp_path):
    file = rules(tmp_path, "## :anchor: Don't -- stop\n\n[it](#anchor-dont----stop)", "look: modern")
    assert "it (page 1)" in flat(file)[0] and "anchor" not in flat(file)[0]


def test_a_column_break_and_quotes_in_a_markdown_layer(tmp_path):
    face = "- {markdown: a.md, box: [5, 5, 53, 30], columns: 2}\n- {markdown: '{{ title }}', box: [5, 40, 53, 9]}"
    files = {"a.md": '"a"\n{{ column_break() }}\nb\n\nc\n\nd'}
    file = Built(deck(tmp_path, '- title: say "e"', face, files=files)).file("cards.pdf")
    assert box_of(file, "“a”").y == pytest.approx(box_of(file, "b").y, abs=0.6)
    assert 'say "e"' in flat(file)[0]


def test_a_banner_above_the_title_runs_across_the_columns(tmp_path):
    file = rules(tmp_path, '{{ art("red.svg", 120) }}\n\n# Game\n\nwords', "columns: 2")
    assert red_box(file).width == pytest.approx(120, abs=0.5)
