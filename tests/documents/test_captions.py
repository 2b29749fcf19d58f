import pytest

from tests.support import Built, deck, found, page_texts

COUNTED = "counted: {en: [plot card, plot cards], ru: [карта сюжета, карты сюжета, карт сюжета]}"


def rulebook(tmp_path, language, more, count=34, component=""):
    more, files = (
        f"languages: [en, ru]\nrules: {{en: rules.md, ru: rules.md}}\n{more}",
        {"rules.md": "# T\n\n{{ contents() }}"},
    )
    game = deck(tmp_path, f"- {{title: A, count: {count}}}", component=component, more=more, files=files)
    return " ".join(page_texts(Built(game, language=language).file("rules.pdf"))[0].split())


@pytest.mark.parametrize(
    ("language", "more", "said"),
    [
        ("en", "players: [2, 4]\nminutes: 1", ["2 or 4 players", "1 minute "]),
        ("ru", "players: 2-4\nminutes: 20-30", ["2–4 игрока", "20–30 минут "]),
        ("ru", "players: 8-21\nminutes: 2", ["8–21 игрок ", "2 минуты"]),
        ("en", "players: 4\nhost: true", ["4 players and a host"]),
        ("ru", "players: 4\nhost: true", ["4 игрока и ведущий"]),
        ("en", "players: 3+\nwords: {players_counted: {en: sailor|sailors}}", ["3+ sailors"]),
        ("en", "players: 2\nwords: {players: {en: Sailors}}", ["Sailors: 2", "cards: 34"]),
    ],
)
def test_the_cover_is_grammatical(tmp_path, language, more, said):
    text = rulebook(tmp_path, language, more)
    assert [words for words in said if words not in text] == []


@pytest.mark.parametrize(
    ("language", "count", "said"),
    [
        ("en", 1, "1 plot card "),
        ("en", 34, "34 plot cards"),
        ("ru", 34, "34 карты сюжета"),
        ("ru", 11, "11 карт сюжета"),
    ],
)
def test_the_contents_are_counted_in_the_right_form(tmp_path, language, count, said):
    assert said in rulebook(tmp_path, language, "", count, COUNTED)


def test_too_few_forms_are_told_at_their_line(tmp_path):
    assert found(deck(tmp_path, component="counted: [карта, карты]", more="languages: [ru]")) == [
        ("bad-value", "game.yaml", 4)
    ]
