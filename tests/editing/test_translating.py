"""`pnp translate`, and builds that read its file."""

import subprocess
import sys

import pytest
from babel.messages.pofile import read_po, write_po

import pnp
from pnp.graphics.measuring import leaves
from pnp.graphics.nodes import GlyphRun
from tests.support import edit, found, layout, page_texts, program, svg, write

PO = "translations/de.po"
GAME = """\
format: 2
title: Duel
colors: {Spell: "#ccccff", Trap: "#ffcccc"}
styles: {loud: {bold: true}}
keywords: {Flying: loud}
components:
  deck: {name: Cards, counted: [card, cards], size: poker, items: cards.csv, face: face}
claims:
  spells: {of: deck, where: {type: Spell}, count: 1}
"""
CARDS = """\
id,title,type,sign,text,note
imp,Imp,Spell,bolt,Deal 50% damage to 2 foes :bolt:,too strong
pit,Pit,Trap,flag,"Say ""boo"" and wait",weak
"""
FACE = """
- let: {heading: "{{ title }} the {{ type | lower }}"}
- background: "{{ type }}"
- {image: "art/{{ type }}.svg", box: [5, 5, 5, 5]}
- {text: "{{ heading }}", box: [5, 10, 53, 8]}
- {text: "{{ type | upper }} :{{ sign }}:", markup: true, box: [5, 20, 53, 8]}
- {text: "{{ text }}", markup: true, box: [5, 30, 53, 20]}
- {text: Instant, if: type == "Spell", box: [5, 60, 53, 8]}
"""
GERMAN = {
    "Duel": "Duell",
    "Cards": "Karten",
    "card": ("Karte", "Karten"),
    "Flying": "Fliegend|Fliegende",
    "Imp": "Kobold",
    "Pit": "Grube",
    "Spell": "Zauber",
    "Trap": "Falle",
    "Deal 50% damage to 2 foes :bolt:": "2 Feinde erleiden 50 % Schaden :bolt:",
    'Say "boo" and wait': "Sag Buh",
    "{{ title }} the {{ type | lower }}": "{{ type }} namens {{ title }}",
    "Instant": "Sofort",
}


def catalog_of(game, file=PO):
    with (game / file).open("rb") as source:
        return read_po(source)


def entries(game):
    return {
        message.id[0] if message.pluralizable else message.id: message for message in catalog_of(game) if message.id
    }


def fill(game, translations, file=PO):
    catalog = catalog_of(game, file)
    for message in catalog:
        if message.id:
            message.string = translations.get(message.id[0] if message.pluralizable else message.id, message.string)
    with (game / file).open("wb") as target:
        write_po(target, catalog)


def words_on(game, item, language="de", root=None):
    workspace = pnp.Workspace(game, root)
    deck = workspace.game.edition(language).components["deck"]
    design = next(design for design in deck.items if design.id == item)
    drawing = workspace.piece_set(language, pnp.Options()).side(deck, design, "face")
    return "".join(leaf.text for leaf, _ in leaves(drawing.root) if isinstance(leaf, GlyphRun)).replace(" ", "")


def line_of(game, text):
    return next(number for number, line in enumerate((game / PO).read_text("utf-8").split("\n"), 1) if text in line)


@pytest.fixture
def game(tmp_path):
    art = svg('<rect width="10" height="10"/>')
    files = {"game.yaml": GAME, "cards.csv": CARDS, "layouts/face.yaml": layout(FACE)}
    return write(tmp_path / "duel", files | {"art/Spell.svg": art, "art/Trap.svg": art})


@pytest.fixture
def german(game):
    pnp.translate(game, "de")
    fill(game, GERMAN)
    edit(game, "title: Duel", "title: Duel\nlanguages: [en, de]")
    return game


def test_the_file_has_what_is_printed_and_nothing_else(game, run):
    status, out, err = run("translate", game, "--to", "de")
    assert status == 0 and "12 to do" in out + err
    written = entries(game)
    assert set(written) == set(GERMAN)
    assert (written["Imp"].context, written["Imp"].auto_comments) == ("title", ["deck: imp"])
    assert (str(catalog_of(game).locale), catalog_of(game).num_plurals) == ("de", 2)
    edit(game, 'foes :bolt:"\nmsgstr ""', 'foes :bolt:"\nmsgstr "50 % auf 2"', PO)
    subprocess.run([program("msgfmt"), "--check", "-o", game / "de.mo", game / PO], check=True)


def test_words_are_translated_and_logic_is_not(german):
    assert found(german) == []
    assert words_on(german, "imp") == "ZaubernamensKoboldZAUBER2Feindeerleiden50%SchadenSofort"
    assert words_on(german, "pit", "en").startswith("PitthetrapTRAP")
    edition = pnp.load(german).edition("de")
    assert (edition.title, edition.components["deck"].counted) == ("Duell", ("Karte", "Karten"))
    assert list(edition.keywords) == ["Fliegend", "Fliegende"]
    assert edition.components["deck"].items[0]["type"] == "Spell"


@pytest.mark.parametrize(
    ("template", "expected"),
    [
        ("{{ title }}: {{ type }}", "Kobold:Zauber"),
        ("{{ title ~ '/' ~ type }}", "Kobold/Zauber"),
        ("{{ title ~ ' :' ~ sign ~ ':' }}", "Kobold:bolt:"),
        ("{{ title + type }}", "KoboldZauber"),
        ("{{ [title, type] }}", "Kobold,Zauber"),
        ("{{ rows('deck') | join('/', attribute='title') }}", "Kobold/Grube"),
        ("{{ rows('deck') | map(attribute='title') | map('upper') | join('/') }}", "KOBOLD/GRUBE"),
        ("{{ type[0] }}{{ title[:2] }}", "ZKo"),
        ("{{ '%s!' % title }}{{ '{0}?'.format(type) }}", "Kobold!Zauber?"),
        ("{{ title.upper() if type.lower() == 'spell' }}", "KOBOLD"),
        ("{{ title | default(note) }}", "Kobold"),
        ("{% set name %}{{ title }}{% endset %}{{ name }}", "Kobold"),
    ],
)
def test_a_translation_goes_through_filters(german, template, expected):
    write(german, {"layouts/face.yaml": layout(f'- {{text: "{template}", box: [5, 5, 53, 20]}}')})
    assert found(german) == []
    assert words_on(german, "imp") == expected


def test_a_rulebook_quotes_translations(german, tmp_path):
    rules = "# {{ game.title }}\n\n{% for c in rows('deck', type='Trap') %}{{ c.title }} :{{ c.sign }}:{% endfor %}\n\n"
    rules += "{{ picture('deck', 'pit', caption=row('deck', id='imp').title) }}\n"
    write(german, {"rules.md": rules})
    edit(german, "title: Duel", "title: Duel\nrules: rules.md")
    pnp.build(german, out=tmp_path / "out")
    file = min((tmp_path / "out").glob("**/de/**/*rules*.pdf"))
    printed = "".join(page_texts(file))
    assert "Kobold" in printed and "Grube" in printed and "Pit" not in printed and "Imp" not in printed


def test_a_column_wins_and_its_gaps_come_from_the_file(german):
    write(german, {"cards.csv": CARDS.replace("title,", "title.en,title.de,").replace("Imp,", "Imp,Wicht,")})
    edit(german, "Pit,", "Pit,,", "cards.csv")
    assert found(german) == []
    assert "Wicht" in words_on(german, "imp") and "Grube" in words_on(german, "pit")


def test_a_second_run_keeps_work_and_marks_changes_fuzzy(german):
    edit(german, "#. deck: imp\n", "# Ask Ann\n#. deck: imp\n", PO)
    pnp.translate(german, "de")
    before = (german / PO).read_bytes()
    pnp.translate(german, "de")
    assert (german / PO).read_bytes() == before

    write(german, {"cards.csv": CARDS.replace("Imp", "Hobgoblin").partition("pit,")[0]})
    assert found(german) == [("missing-translation", "cards.csv", 2)]
    assert pnp.translate(german, "de").fuzzy == 1
    changed = entries(german)["Hobgoblin"]
    assert (changed.string, changed.fuzzy, changed.user_comments[0]) == ("Kobold", True, "Ask Ann")
    assert found(german) == [("missing-translation", PO, line_of(german, 'msgid "Hobgoblin"'))]
    assert pnp.check(german, pnp.Options(languages=("en",))).ok
    subprocess.run([program("msgfmt"), "-o", german / "de.mo", german / PO], check=True)

    write(german, {"cards.csv": CARDS})
    assert pnp.translate(german, "de").translated == len(GERMAN)
    assert found(german) == []


def test_other_numbers_are_a_warning_and_a_broken_template_an_error(german):
    fill(german, {"Deal 50% damage to 2 foes :bolt:": "3 Feinde, 50 %"})
    (warning,) = pnp.check(german).findings
    assert (warning.severity, warning.file) == ("warning", PO)
    assert warning.message.endswith("it lacks 2, :bolt: and adds 3")
    for broken in ("{{ Titel }} {{ type }}", "{{ title } {{ type }}", "{{ title }} {{ type }} {{ note }}"):
        fill(german, {"{{ title }} the {{ type | lower }}": broken})
        errors = [(error.code, error.file, error.line) for error in pnp.check(german).errors]
        assert errors == [("template", PO, line_of(german, "{{ title }} the"))]


@pytest.mark.parametrize("broken", ['msgstr "Kobold', 'msgstr "Ko"bold"', "msgstr Kobold", 'mgstr "Kobold"', "<<<<<<<"])
def test_a_broken_file_is_an_error_at_its_line_and_stays(german, broken):
    line = line_of(german, "Kobold")
    edit(german, 'msgstr "Kobold"', broken, PO)
    before = (german / PO).read_bytes()
    assert found(german) == [("bad-value", PO, line)]
    with pytest.raises(pnp.GameError, match=f"{PO}:{line}"):
        pnp.translate(german, "de")
    assert (german / PO).read_bytes() == before


def test_a_table_that_the_new_language_would_break_stops_the_command(game):
    write(game, {"cards.csv": CARDS.replace("note", "text.de")})
    with pytest.raises(pnp.GameError, match=r"cards\.csv:1"):
        pnp.translate(game, "de")
    assert not (game / PO).exists()


def test_a_language_may_have_more_plural_forms(game):
    counting = "{{ 5 | plural('card', 'cards') }}"
    write(game, {"layouts/face.yaml": layout(f'- {{text: "{counting}", box: [5, 5, 53, 20]}}')})
    pnp.translate(game, "ru")
    russian = {"card": ("карта", "карты", "карт"), counting: "{{ 5 | plural('карта', 'карты', 'карт') }}"}
    fill(game, GERMAN | russian, "translations/ru.po")
    edit(game, "title: Duel", "title: Duel\nlanguages: [en, ru]")
    assert found(game) == []
    assert words_on(game, "imp", "ru") == "5карт"


def test_an_expansion_reads_its_bases_translations(german, tmp_path):
    settings = "format: 2\ntitle: More\nlanguages: [en, de]\nextends: ../duel\n"
    settings += "components: {deck: {size: poker, items: cards.csv, face: face}}\n"
    more = write(tmp_path / "more", {"game.yaml": settings, "cards.csv": CARDS.replace("Imp", "Elf")})
    pnp.translate(more, "de", root=tmp_path)
    assert set(entries(more)) == {"More", "Elf"}
    fill(more, {"More": "Mehr", "Elf": "Elfe"})
    assert words_on(more, "imp", root=tmp_path).startswith("ZaubernamensElfe")


def test_a_game_with_no_po_file_loads_no_reader_for_one(game):
    edit(game, "counted: [card, cards], ", "")
    script = f"import pnp, sys; assert pnp.check({str(game)!r}).ok; assert 'babel' not in sys.modules"
    subprocess.run([sys.executable, "-c", script], check=True)
