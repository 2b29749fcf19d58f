import pytest

import pnp
from tests.support import LIGHTHOUSE, deck, found, only_finding


def items_of(game, language=None):
    return pnp.load(game).items("cards", language)


def test_groups_pass_their_fields_and_each_down(tmp_path):
    items = """
        suit: hearts
        each: {time: [day, night]}
        items:
          - {id: a, count: 2}
          - suit: spades
            items:
              - {id: b, each: {rank: 1..2}}
              - {id: c, time: noon}
              - {id: d, count: 0}
    """
    assert [(item.id, item.count, item["suit"], item["rank"]) for item in items_of(deck(tmp_path, items))] == [
        ("a-day", 2, "hearts", ""),
        ("a-night", 2, "hearts", ""),
        ("b-day-1", 1, "spades", 1),
        ("b-day-2", 1, "spades", 2),
        ("b-night-1", 1, "spades", 1),
        ("b-night-2", 1, "spades", 2),
        ("c", 1, "spades", ""),
    ]


def test_a_made_id_comes_from_the_content_and_is_the_same_in_each_language(tmp_path):
    one, two = "- title: {en: One, ru: Один}\n", "- title: {en: Two, ru: Два}\n"
    before = [item.id for item in items_of(deck(tmp_path, one + two, more="languages: [en, ru]"))]
    after = [
        item.id
        for item in items_of(deck(tmp_path, "- title: New\n" + two + one + one, more="languages: [en, ru]"), "ru")
    ]
    assert after[1:] == [before[1], before[0], before[0] + "-2"]


def test_two_items_with_one_id(tmp_path):
    finding = only_finding(deck(tmp_path, "- {id: a, title: x}\n- {id: a, title: y}"))
    assert (finding.code, finding.line) == ("duplicate-id", 2)
    assert "cards.yaml:1" in finding.message


def test_translations():
    game = pnp.load(LIGHTHOUSE)
    assert [game.items(name, "ru")[0]["title"] for name in ("weather", "ships")] == ["Штиль", "Шлюп"]
    assert game.items("ships")[0]["title"] == "Sloop"


def test_a_missing_translation_is_an_error(tmp_path):
    game = deck(tmp_path, "- id: a\n  title: {en: One}", more="languages: [en, ru]")
    assert found(game) == [("missing-translation", "cards.yaml", 2)]
    with pytest.raises(pnp.GameError, match="into ru"):
        pnp.load(game)


def test_a_translation_into_a_language_that_the_game_lacks_is_explained(tmp_path):
    finding = only_finding(deck(tmp_path, "- id: a\n  title: {en: One, de: Eins}"))
    assert (finding.file, finding.line) == ("cards.yaml", 2)
    assert "languages" in finding.hint


def test_a_glob_and_a_file_for_each_language(tmp_path):
    files = {"en/10.yaml": "- id: ten", "en/2.csv": "id\ntwo", "ru.yaml": "- id: один"}
    game = deck(tmp_path, "{en: en/*, ru: ru.yaml}", more="languages: [en, ru]", files=files)
    assert [[item.id for item in items_of(game, code)] for code in ("en", "ru")] == [["two", "ten"], ["один"]]


def test_a_shuffle_is_stable_and_can_keep_groups(tmp_path):
    def order(last, how):
        return [
            item.id
            for item in items_of(deck(tmp_path, f"- each: {{set: [b, a], n: 1..{last}}}", component=f"order: {how}"))
        ]

    kept = order(9, "{keep: set}")
    assert [name[0] for name in kept] == ["b"] * 9 + ["a"] * 9
    assert sorted(kept) == sorted(order(9, "written")) and kept != order(9, "written")
    assert [name for name in order(10, "shuffle") if "10" not in name] == order(9, "shuffle") != order(9, "{seed: 2}")


@pytest.mark.parametrize(
    ("items", "code"),
    [
        ("- {title: a, claims: 1}", "reserved-field"),
        ("- just words", "bad-value"),
        ("- {title: a, each: {n: 3}}", "bad-value"),
        ("- {title: a, count: 900000}", "limit"),
        ("- each: {a: 1..999, b: 1..999}", "limit"),
        ("- cards.yaml", "limit"),
        ("- ../other.yaml", "outside-folder"),
    ],
)
def test_bad_items(tmp_path, items, code):
    assert found(deck(tmp_path, items)) == [(code, "cards.yaml", 1)]
