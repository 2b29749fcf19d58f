"""Parts of a workbook's cell print as the cell shows them."""

import io

import openpyxl
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont

from tests.support import Built, deck, edit, found, ink_box, render, write

STRUCK, BOLD, ITALIC = {"strike": True}, {"b": True}, {"i": True}
RAISED, LOWERED, UNDERLINED = {"vertAlign": "superscript"}, {"vertAlign": "subscript"}, {"u": "single"}
DEAL = ["Deal ", ("3", STRUCK), "2"]
BOX = "box: [6, 6, 51, 70], size: 20"


def workbook(*cells):
    """Each cell is a list of parts, and a part is plain or has a font."""
    book = openpyxl.Workbook()
    book.active.append(["id", "title", "text"])
    for number, parts in enumerate(cells):
        blocks = [part if isinstance(part, str) else TextBlock(InlineFont(**part[1]), part[0]) for part in parts]
        book.active.append([f"c{number}", "Imp", CellRichText(blocks)])
    book.save(data := io.BytesIO())
    return {"cards.xlsx": data.getvalue()}


def pictures(folder, face, *cells):
    built = Built(deck(folder, face=face, files=workbook(*cells)))
    return [built.picture(built.row(f"c{number}"), dots=8) for number in range(len(cells))]


def same(first, second):
    return first.tobytes() == second.tobytes()


@pytest.mark.parametrize(
    ("template", "parts"),
    [
        ("{{ title }}: {{ text }}!", ["Imp: Deal ", ("3", STRUCK), "2!"]),
        ("{% if text %}{{ text }}{% endif %}", DEAL),
        ("{{ text | default('') | string | trim }}", DEAL),
        ("{{ text | upper }}", ["DEAL ", ("3", STRUCK), "2"]),
        ("{{ text.lower() }}", ["deal ", ("3", STRUCK), "2"]),
        ("{{ text | replace('Deal', 'Heal 32 or') }}", ["Heal 32 or ", ("3", STRUCK), "2"]),
        ("{{ '32 ' ~ text }}", ["32 Deal ", ("3", STRUCK), "2"]),
        ("{{ text + '.' }}", ["Deal ", ("3", STRUCK), "2."]),
        ("{{ ['Deal 32', text] | join('/') }}", ["Deal 32/Deal ", ("3", STRUCK), "2"]),
        ("{{ [title, text] }}", ["Imp, Deal ", ("3", STRUCK), "2"]),
        ("{{ '%s!' % text }} {{ '{}?'.format(text) }}", ["Deal ", ("3", STRUCK), "2! Deal ", ("3", STRUCK), "2?"]),
        ("{{ text[5:] }} {{ text.split()[1] }}", [("3", STRUCK), "2 ", ("3", STRUCK), "2"]),
        ("{{ text }} {{ text | length }}", ["Deal ", ("3", STRUCK), "2 7"]),
        ("{{ row('cards', id=id).text }}", DEAL),
    ],
)
def test_looks_last_through_expressions(tmp_path, template, parts):
    (made,) = pictures(tmp_path / "made", f'- {{text: "{template}", {BOX}}}', DEAL)
    (typed,) = pictures(tmp_path / "typed", f'- {{text: "{{{{ text }}}}", {BOX}}}', parts)
    assert same(made, typed)


@pytest.mark.parametrize(
    "keys",
    [
        'text: "{{ text }}"',
        'text: "{{ text }}", markup: true',
        'text: "{{ text }}", case: upper',
        'markdown: "{{ text }}"',
        'text: "{{ text }}", along: M 2 30 Q 25 5 49 30',
    ],
)
def test_each_look_shows_beside_a_plain_cell_of_the_same_letters(tmp_path, keys):
    looks = [STRUCK, BOLD, ITALIC, RAISED, LOWERED, UNDERLINED]
    built = Built(
        deck(
            tmp_path,
            face=f"- {{{keys}, {BOX}}}",
            files=workbook(["Hit 102"], *(["Hit 10", ("2", look)] for look in looks)),
        ),
        target="svg",
    )
    drawn = [built.picture(built.row(f"c{number}"), dots=8).tobytes() for number in range(7)]
    assert len(set(drawn)) == 7


def test_raised_lowered_and_struck_parts_stand_where_they_should(tmp_path):
    cells = [["x", ("H", look)] for look in (RAISED, LOWERED)] + [["x", ("__", STRUCK), "x"], ["xH"]]
    raised, lowered, struck, plain = pictures(tmp_path, f'- {{text: "{{{{ text }}}}", {BOX}}}', *cells)
    em = 20 * 25.4 / 72

    def second_letter(picture):
        return ink_box(picture.crop((80, 0, 90, 200)), 8)

    baseline = second_letter(plain)[3]
    assert second_letter(raised)[3] == pytest.approx(baseline - 0.36 * em, abs=0.3)
    assert second_letter(lowered)[3] == pytest.approx(baseline + 0.16 * em, abs=0.3)
    assert ink_box(struck.crop((82, 0, 86, 200)), 8)[1] == pytest.approx(baseline - 0.29 * em, abs=0.3)


def test_a_cell_keeps_its_markdown_blocks_and_markup(tmp_path):
    face = '- {markdown: "{{ text }}", box: [6, 6, 51, 70]}'
    cell = [("- One **a**\n- Two", STRUCK), "\n\n", ("| A | B |\n| - | - |\n| c | d |", ITALIC)]
    typed = ["- ~~One **a**~~\n- ~~Two~~\n\n| *A* | *B* |\n| - | - |\n| *c* | *d* |"]
    assert same(pictures(tmp_path / "cell", face, cell)[0], pictures(tmp_path / "typed", face, typed)[0])


def test_a_rulebook_shows_the_looks_and_reads_no_markup_in_the_cell(tmp_path):
    def page(name, markdown):
        files = workbook(["*Deal* ", ("3", STRUCK), "2 <b>", ("x", RAISED)]) | {"rules.md": markdown}
        return render(Built(deck(tmp_path / name, more="rules: rules.md", files=files)).file("rules.pdf"))

    typed = page("typed", "So \\*Deal\\* ~~3~~2 \\<b><sup>x</sup>.")
    assert same(page("cell", "So {{ rows('cards')[0].text }}."), typed)


@pytest.mark.parametrize("design", ["card", "spell-card", "trading-card", "party-card", "tarot-card"])
def test_the_stock_designs_show_the_looks(tmp_path, design):
    def picture(name, cell):
        game = deck(tmp_path / name, files=workbook(cell))
        edit(game, "face: face", f"face: {design}")
        return Built(game).picture()

    assert not same(picture("struck", DEAL), picture("plain", ["Deal 32"]))


def test_a_struck_digit_is_never_counted(tmp_path):
    game = deck(tmp_path, face=f'- {{text: "{{{{ text | int + 1 }}}}", {BOX}}}')
    write(game, workbook([("3", STRUCK), "2"]))
    edit(game, "cards.yaml", "cards.xlsx")
    assert found(game) == [("template", "cards.xlsx", 2)]
