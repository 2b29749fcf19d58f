"""A field that is printed as words needs a translation, or a setting that says that it has none."""

import pytest

import pnp
from tests.support import Built, deck, edit, found, only_finding

TEXT = '- {text: "{{ text }}", box: [6, 6, 51, 70], markup: true}'
TABLE = "title,text,notes\nImp,Go on,Ask the artist\nElf,Draw a card,Draw a card soon\nOrc,Lose two coins,\n"


def bilingual(tmp_path, face=TEXT, table=TABLE, more="", files=None, **parts):
    more = f"languages: [en, de, fr]\n{more}"
    return deck(tmp_path, face=face, more=more, files={"cards.csv": table, **(files or {})}, **parts)


def test_it_asks_once_and_the_choice_prints_it_as_it_is(tmp_path):
    game = bilingual(tmp_path, component="untranslated: [title]")
    finding = only_finding(game)
    assert (finding.severity, finding.code, finding.file, finding.line) == (
        "error",
        "missing-translation",
        "cards.csv",
        3,
    )
    (choice,) = finding.choices
    assert (choice.setting, choice.value, choice.path) == ("untranslated", ("title", "text"), ("components", "cards"))
    assert "text.de" in finding.hint and pnp.check(game, pnp.Options(languages=["en"])).findings == ()
    assert Built(game, language="de", draft=True).pieces
    edit(game, "[title]", "[title, text]")
    built = Built(game, language="de")
    assert found(game) == [] and built.lines(built.row("elf")) == ["Draw a card"]


@pytest.mark.parametrize(
    "face",
    [
        '- {text: "{{ text | upper }}", box: [6, 6, 20, 70], hyphenate: true}',
        "- {text: \"{{ text | replace('coins', 'gold') }}\", box: [6, 6, 51, 70], outline: {color: red}}",
        '- let: {words: "{{ fields.text }}"}\n- {markdown: "{{ words }}", box: [6, 6, 51, 70]}',
        '- {text: "{{ text }}", along: M 6 40 A 25 25 0 0 1 56 40}',
        "- {text: \"{{ row('cards', title='Elf').text }}\", box: [6, 6, 51, 70]}",
    ],
)
def test_however_a_layout_prints_it(tmp_path, face):
    assert found(bilingual(tmp_path, face)) == [("missing-translation", "cards.csv", 3)]


@pytest.mark.parametrize(
    ("face", "table"),
    [
        ('- {rect: [6, 6, 9, 9], fill: red, if: text == "Draw a card"}', TABLE),
        ('- {text: "{{ text | length }}", box: [6, 6, 51, 70]}', TABLE),
        (TEXT, "text\n1 + 2 = 3\nN E S W\n:star: :star: :star: Win\n"),
        (TEXT, "text.en,text.de,text.fr\nDraw a card,Draw a card,Piochez une carte\n"),
    ],
)
def test_what_is_translated_or_not_printed_as_words_needs_nothing(tmp_path, face, table):
    assert found(bilingual(tmp_path, face, table)) == []


def test_a_file_for_each_language_is_a_translation(tmp_path):
    game = bilingual(
        tmp_path,
        files={"de.csv": "title,text\nElfe,Ziehe eine Karte\n", "fr.csv": "title,text\nElfe,Piochez une carte\n"},
    )
    edit(game, "items: cards.csv", "items: {en: cards.csv, de: de.csv, fr: fr.csv}")
    assert found(game) == []


def test_a_table_that_the_rules_print(tmp_path):
    rules = {
        f"{code}.md": f"# {code}\n" + "{% for tip in rows('tips') %}{{ tip.text }}{% endfor %}"
        for code in ("en", "de", "fr")
    }
    more = "rules: {en: en.md, de: de.md, fr: fr.md}\ntables: {tips: tips.csv}"
    game = bilingual(
        tmp_path, "- {background: red}", more=more, files={"tips.csv": "text\nKeep your best card\n", **rules}
    )
    finding = only_finding(game)
    assert (finding.file, finding.line, finding.choices[0].value) == ("tips.csv", 2, ("tips.text",))
    edit(game, "face: face", "face: face, untranslated: [tips.text]")
    assert found(game) == []


def test_a_card_that_another_core_drew_counts(tmp_path):
    table = "text\n" + "".join(f"{number}\n" for number in range(300)) + "Draw a card\n"
    assert found(bilingual(tmp_path, table=table)) == [("missing-translation", "cards.csv", 302)]


AID = {"aid.md": "Draw a card, then pass.\n", "aid.de.md": "Zieh eine Karte.\n", "cards.csv": "id,aid\naid,aid.md\n"}


@pytest.mark.parametrize("named", ["aid.md", '"aid.md"', '"{{ id }}.md"', '"{{ aid }}"'])
def test_one_markdown_file_for_every_language_is_asked_about_and_upgraded(tmp_path, named):
    game = bilingual(tmp_path, f"- {{markdown: {named}, box: [6, 6, 51, 70]}}", files=AID)
    assert only_finding(game).code == "missing-translation"
    assert pnp.upgrade(game).findings == ()
    built = Built(game, language="de")
    assert built.lines(built.row("aid")) == ["Draw a card, then pass."]


@pytest.mark.parametrize(
    ("face", "aid"),
    [
        ("- {markdown: {en: aid.md, de: aid.de.md, fr: aid.md}, box: [6, 6, 51, 70]}", AID["aid.md"]),
        ('- {markdown: aid.de.md, box: [6, 6, 51, 70], if: game.language == "de"}', AID["aid.md"]),
        ("- {markdown: aid.md, box: [6, 6, 51, 70]}", "# {{ game.title }}\n"),
        ("- {markdown: aid.md, box: [6, 6, 51, 70]}", '{% if game.language == "de" %}Zieh{% else %}Draw{% endif %}'),
    ],
)
def test_a_markdown_file_that_follows_the_language_needs_nothing(tmp_path, face, aid):
    assert found(bilingual(tmp_path, face, files=AID | {"aid.md": aid})) == []
