import pikepdf
import pytest

from tests.support import LIGHTHOUSE, Built, deck, found, page_texts, render, unlike


def book(tmp_path, markdown, **parts):
    return deck(tmp_path, more="players: 2-4\nrules: rules.md", files={"rules.md": markdown}, **parts)


def pages(game, **options):
    return page_texts(Built(game, **options).file("rules.pdf"))


def test_a_rulebook_quotes_claims_and_shows_the_box(tmp_path):
    (text,) = pages(LIGHTHOUSE, out=tmp_path, language="ru")
    for words in [
        "Маяк",
        "2–4 игрока",
        "Карты погоды: 12",
        "12 карт погоды",
        "10 кораблей",
        "всего 4",
        "1. Возьмите карту",
        "Шторм",
    ]:
        assert words in text


def test_headings_stay_with_their_text_and_become_bookmarks(tmp_path):
    sections = "".join(
        f"## Part {n}\n\n### Rule {n}\n\n" + "Words of the rule. " * (11 * n % 47 + 3) + "\n\n" for n in range(30)
    )
    built = Built(book(tmp_path, "# Title\n\n" + sections))
    texts = page_texts(built.file("rules.pdf"))
    assert len(texts) > 4
    for number, text in enumerate(texts, 1):
        *_, last, foot = text.splitlines()
        assert foot == f"Test · Rules {number}" and not last.startswith(("Part", "Rule"))
    with pikepdf.open(built.file("rules.pdf")) as pdf, pdf.open_outline() as outline:
        (title,) = outline.root
        assert [(part.title, part.children[0].title) for part in title.children] == [
            (f"Part {n}", f"Rule {n}") for n in range(30)
        ]
        for part in title.children:
            assert part.title + "\n" in texts[pdf.pages.index(pikepdf.Page(part.destination[0]))]


def test_a_long_table_repeats_its_head_and_loses_no_row(tmp_path):
    table = "| Number | Square |\n| - | -: |\n{% for n in range(120) %}\n| n{{ n }} | s{{ n * n }} |\n{% endfor %}"
    texts = pages(book(tmp_path, table))
    assert len(texts) > 2 and all(text.startswith("Number Square") for text in texts)
    assert [line for text in texts for line in text.splitlines() if line.startswith("n")] == [
        f"n{n} s{n * n}" for n in range(120)
    ]


def test_lists_quotes_links_and_page_breaks(tmp_path):
    first, second = pages(
        book(tmp_path, "3. three\n4. four\n   - inner\n\n> aside\n\n[site](http://a.example)\n{{ page_break() }}\nend")
    )
    assert first.splitlines()[:5] == ["3. three", "4. four", "inner", "aside", "site (http://a.example)"]
    assert second.startswith("end")


def test_a_value_is_never_markdown(tmp_path):
    typed = "# *a* | <b> &amp; :heart: [x](y)"
    markdown = "{{ rows('cards')[0].title }}\n\n| h |\n| - |\n| {{ rows('cards')[0].title }} |"
    (text,) = pages(book(tmp_path, markdown, items=f'- title: "{typed}"', face="- background: white"))
    assert text.splitlines()[:3] == [typed, "h", typed]


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("{{ claims.nope }}", "unknown-name"),
        ("{{ picture('cards', 'b') }}", "unknown-name"),
        ("{% if %}", "template"),
        ("snow 龍", "missing-glyph"),
        ("{{ 2 | plural('one') }}", "template"),
        ("\n![](gone.png)", "missing-file"),
    ],
)
def test_a_mistake_points_at_its_line_whatever_loops_come_before(tmp_path, line, code):
    markdown = "# T\n{% for n in range(9) %}\n- {{ n }}\n{% endfor %}\n\nWords\n" + line
    assert found(book(tmp_path, markdown)) == [(code, "rules.md", 7 + line.count("\n"))]


def test_a_booklet_and_a_sheet_from_data(tmp_path):
    text = "{% for card in rows('cards') %}\n- {{ card.title }}\n{% endfor %}"
    game = deck(
        tmp_path,
        "- title: One\n- title: Two",
        "- {markdown: list.md, box: [9, 9, 100, 50]}",
        size="page",
        more="booklets: {host: {name: Host, text: list.md}}",
        files={"list.md": text},
    )
    built = Built(game)
    assert " ".join(built.lines()).split()[:2] == page_texts(built.file("host.pdf"))[0].split()[:2] == ["One", "Two"]
    assert built.row()["box"] == [5, 5, 200, 287]


def test_svg_pages_look_like_the_pdf(tmp_path):
    home, vector = (Built(LIGHTHOUSE, tmp_path, target) for target in ("home", "svg"))
    assert unlike(render(home.file("rules.pdf")), render(vector.file("rules-01.svg"))) < 0.001


def test_every_line_with_a_mistake_is_reported(tmp_path):
    assert found(book(tmp_path, "{{ nope }}\n\nfine\n\n{{ nada }}")) == [
        ("unknown-name", "rules.md", line) for line in (1, 5)
    ]
