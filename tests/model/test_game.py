import pytest

import pnp
from pnp.model.plurals import plural
from tests.support import Built, deck, edit, found, only_finding, page_texts, write


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "hint"),
    [
        ("players:", "playrs:", "unknown-key", 4, "players"),
        ("title:", "titel:", "unknown-key", 2, "title"),
        ("format: 2", "format: 3", "format", 1, "upgrade"),
        ("players: 2-4", "players: many", "bad-value", 4, "2-4"),
        ('"#1d4e6b"', '"#1d4e6"', "unknown-color", 10, "#rrggbb"),
        ("size: 63x88mm", "size: pokr", "bad-value", 18, "poker"),
        ("size: 63x88mm", "sise: 63x88mm", "unknown-key", 18, "size"),
        ("weather.yaml", "wether.yaml", "missing-file", 19, "weather.yaml"),
        ("face: weather", "face: wether", "missing-file", 20, "weather"),
        ("of: ships, count", "of: ship, count", "unknown-name", 33, "ships"),
        ("rules.ru.md", "rule.ru.md", "missing-file", 37, "rules.ru.md"),
    ],
)
def test_one_mistake_gets_one_finding(lighthouse, old, new, code, line, hint):
    edit(lighthouse, old, new)
    finding = only_finding(lighthouse)
    assert (finding.code, finding.file, finding.line) == (code, "game.yaml", line)
    assert hint in finding.hint


def test_one_run_reports_every_stage(lighthouse):
    edit(lighthouse, "minutes:", "minuts:")
    edit(lighthouse, "count: 12", "count: 13")
    edit(lighthouse, "Sloop", "Sloop 龍", "ships.csv")
    edit(lighthouse, "{{ title }}", "{{ titel }}", "layouts/weather.yaml")
    edit(lighthouse, "claims.fleet", "claims.flet", "rules.ru.md")
    assert found(lighthouse) == [
        ("unknown-key", "game.yaml", 5),
        ("claim", "game.yaml", 30),
        ("unknown-name", "layouts/weather.yaml", 7),
        ("unknown-name", "rules.ru.md", 12),
        ("missing-glyph", "ships.csv", 2),
    ]


@pytest.mark.parametrize("content", ["", "- a", "format: 1", b"\xff\xfe\x00"])
def test_a_file_that_is_no_game(tmp_path, content):
    report = pnp.check(write(tmp_path, {"game.yaml": content}))
    assert not report.ok and {finding.file for finding in report.findings} == {"game.yaml"}


@pytest.mark.parametrize(
    ("size", "component", "millimetres"),
    [
        ("poker", "", (63.5, 88.9)),
        ("2.5x3.5in", "", (63.5, 88.9)),
        ("40mm", "shape: circle", (40, 40)),
        ("26mm", "shape: hex", (26, 30.02)),
    ],
)
def test_sizes(tmp_path, size, component, millimetres):
    assert pnp.load(deck(tmp_path, size=size, component=component)).edition().components["cards"].size == pytest.approx(
        millimetres, abs=0.01
    )


def test_plurals():
    assert [plural(n, ["карта", "карты", "карт"], "ru") for n in (1, 3, 11, 21, 1.5, "2-5")] == [
        "1 карта",
        "3 карты",
        "11 карт",
        "21 карта",
        "1.5 карты",
        "2-5 карт",
    ]
    assert [plural(n, ["card", "cards"], "en") for n in (0, 1, 21)] == ["0 cards", "1 card", "21 cards"]


def test_a_game_may_word_what_pnp_prints(tmp_path):
    more = 'languages: [en, de]\nwords: {sheet: {de: "Bogen {number}/{total} {number.real}"}}'
    texts = [page_texts(Built(deck(tmp_path, more=more), language=code).file("cards.pdf"))[0] for code in ("en", "de")]
    assert "sheet 1 of 1" in texts[0] and "Bogen 1/1 {number.real}" in texts[1]


@pytest.mark.parametrize(
    ("pasted", "key", "section"),
    [
        ("  claims:\n  deck: {of: cards, count: 1}", "claims", "components"),
        ("  rules: rules.md", "rules", "components"),
        ("colors:\n  ink: black\n  players: 2", "players", "colors"),
        ("claims:\n  deck: {of: cards, count: 1}\n  rules: rules.md", "rules", "claims"),
    ],
)
def test_a_key_of_the_game_pasted_after_spaces(tmp_path, pasted, key, section):
    edit(game := deck(tmp_path, more="PASTED"), "PASTED", pasted)
    hint = pnp.check(game).errors[0].hint
    assert hint.startswith(f"If `{key}` is no part of `{section}`, take away the spaces before it.")


@pytest.mark.parametrize(
    ("header", "hint"),
    [
        ("title,title.de", "rename `title` to `title.en`"),
        ("title.en,title", "rename `title` to `title.de`"),
        ("title,title", "Rename or remove"),
        ("title.de,title.de", "Rename or remove"),
    ],
)
def test_a_column_beside_its_translation(tmp_path, header, hint):
    game = deck(tmp_path, more="languages: [en, de]", files={"cards.csv": f"{header}\nImp,Wicht\n"})
    assert hint in only_finding(game).hint
