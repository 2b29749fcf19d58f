import json
import re

import pytest

import pnp
from tests.support import deck, found, only_finding, write

ITEMS = """
    - {id: a, title: Ace, kind: red, value: 1, count: 3, tags: [x, y]}
    - {id: b, title: Bee, kind: red, value: 0.1, tags: [x]}
    - {id: c, title: Cat, kind: blue, value: 5, count: 4, tags: []}
"""
PLAIN, MARKED = (
    '- {background: "#123456"}',
    '- {background: "#123456"}\n- {ellipse: [9, 9, 1, 1], fill: white, if: kind == "blue"}',
)


def claimed(tmp_path, claim, **parts):
    return deck(tmp_path, **{"items": ITEMS, **parts}, more=f"claims:\n  rule: {{of: cards, {claim}}}")


@pytest.mark.parametrize(
    ("true", "false", "message"),
    [
        ("count: 8", "count: 3", "cards has 8 cards, not 3"),
        ("count: 1-8", "count: 1-7", "not 1-7"),
        ("count: 8+", "count: 9+", "not 9+"),
        ("where: value > 0.5, count: 7", "where: value > 9, count: 7", "has 0 cards, not 7"),
        ("where: {kind: blue}, count: 4", "where: {kind: [red, blue]}, count: 4", "has 8 cards"),
        (
            "by: kind, count: {red: 4, blue: 4}",
            "by: kind, count: {red: 4}",
            "4 blue cards, a kind that the claim doesn't list",
        ),
        (
            "by: kind, count: {red: 4, blue: 4, green: 0}",
            "by: kind, count: {red: 4, blue: 4, green: 1}",
            "0 green cards, not 1",
        ),
        ("by: tags, count: {x: 4, y: 3}", "by: tags, count: {x: 4, y: 4}", "3 y cards, not 4"),
        ("by: value > 2, count: {yes: 4, no: 4}", "by: value > 2, count: {true: 5, false: 4}", "not 5"),
        (
            "by: [kind, value], count: {red: {1: 3, 0.1: 1}, blue-5: 4}",
            "by: [kind, value], count: 3-4",
            "'kind red, value 0.1'",
        ),
        ("by: kind, share: {red: 50%, blue: 1/2}", "by: kind, share: {red: 49%, blue: 50%}", "of 8 (1/2), not 49%"),
        ("per: kind, count: 4", "per: id, count: 3+", "id b has 1 card, not 3+"),
        ("sum: {value: 23.1}", "sum: {value: 6.1}", "adds up to 23.1, not 6.1"),
        ("per: kind, sum: {value: 3+}", "sum: {title: 3}", "not a number"),
        ("distinct: {kind: 2, tags: 2}", "distinct: {kind: 3}", "takes 2 values, not 3"),
        ("unique: title", "unique: kind", "'a' (cards.yaml:1) and 'b' (cards.yaml:2) have the same kind"),
        ("every: value < 6", "every: value < 3", "not true of 'c' (cards.yaml:3)"),
        ("where: value > 2, every: value == 5", "where: value > 9, every: value == 5", "proves nothing"),
    ],
)
def test_a_claim_holds_or_says_why_not(tmp_path, true, false, message):
    assert pnp.check(claimed(tmp_path, true)) == pnp.Report((), (pnp.ClaimResult("game", "rule", True),))
    report = pnp.check(claimed(tmp_path, false))
    (finding,) = report.findings
    assert str(finding).startswith("game.yaml:6: rule: ") and message in finding.message
    assert not report.claims[0].holds


def test_the_words_of_a_failed_split(tmp_path):
    items = "- {case: 7, leaning: neutral, count: 6, title: x}\n- {case: 8, leaning: neutral, count: 7, title: x}"
    finding = only_finding(claimed(tmp_path, "per: case, by: leaning, count: {neutral: 7}", items=items))
    assert str(finding) == "game.yaml:6: rule: case 7 has 6 neutral cards, not 7"


@pytest.mark.parametrize(
    ("claim", "code"),
    [
        ("cont: 8", "unknown-key"),
        ("by: kind", "missing-key"),
        ("by: knd, count: 4", "unknown-name"),
        ("count: lots", "bad-value"),
        ("count: {red: 4}", "missing-key"),
        ("every: value <", "template"),
        ("hidden: knd", "unknown-name"),
        ("backs: alike", "bad-value"),
    ],
)
def test_a_claim_that_is_written_wrong(tmp_path, claim, code):
    assert found(claimed(tmp_path, claim)) == [(code, "game.yaml", 6)]


def test_a_claim_must_hold_in_every_language_even_when_one_is_built(tmp_path):
    items = "- title: {en: Ship, ru: Судно}\n- title: {en: Vessel, ru: Судно}"
    game = deck(tmp_path, items, more="languages: [en, ru]\nclaims: {names: {of: cards, unique: title}}")
    with pytest.raises(pnp.GameError, match=r"same title \(in ru\)"):
        pnp.build(game, tmp_path / "out", pnp.Options(languages=["en"]))


def test_copies_of_a_component_count(tmp_path):
    assert found(claimed(tmp_path, "count: 16", component="copies: 2")) == []


@pytest.mark.parametrize(
    ("claim", "back", "holds"),
    [
        ("backs: same", PLAIN, True),
        ("backs: same", MARKED, False),
        ("per: kind, backs: same", MARKED, True),
        ("per: tags, backs: same", '- {text: "{{ id }}", box: [9, 9, 9, 9]}', False),
        ("by: kind, backs: differ", MARKED, True),
        ("by: kind, backs: differ", PLAIN, False),
        ("backs: differ", MARKED, False),
        ("hidden: kind", PLAIN, True),
        ("hidden: kind", MARKED, False),
        ("hidden: title", PLAIN, False),
        ("hidden: kind", "- {background: \"{{ 'black' if kind else 'white' }}\"}", True),
    ],
)
def test_backs_and_hidden_are_judged_on_what_is_drawn(tmp_path, claim, back, holds):
    assert found(claimed(tmp_path, claim, back=back)) == ([] if holds else [("claim", "game.yaml", 6)])


def test_two_layouts_that_draw_alike_are_one_back(lighthouse):
    write(lighthouse, {"layouts/other.yaml": "layers: [{use: back}]"})
    game = (lighthouse / "game.yaml").read_text("utf-8").replace("back: back", "back: other", 1)
    assert found(write(lighthouse, {"game.yaml": game})) == []
    assert found(write(lighthouse, {"game.yaml": game.replace("backs: same", "backs: differ")})) == [
        ("claim", "game.yaml", 35)
    ]


def test_a_hidden_field_that_shows_through_the_id(tmp_path):
    game = claimed(
        tmp_path,
        "hidden: role",
        items="- {id: a, each: {role: [spy, cook]}}",
        face='- {text: "{{ id }}", box: [9, 9, 30, 9]}',
    )
    assert found(game) == [("claim", "game.yaml", 6)]


@pytest.mark.parametrize(
    ("each", "order", "asks"),
    [
        ("{role: [a, b, c], n: 1..7}", "written", True),
        ("{n: 1..7, role: [a, b, c]}", "written", True),
        ("{set: 1..5, role: [a, b, c], n: 1..7}", "written", True),
        ("{set: 1..5, role: [a, b, c], n: 1..7}", "{keep: set}", False),
    ],
)
def test_an_order_that_gives_a_hidden_field_away(tmp_path, each, order, asks):
    def findings(claim, order):
        return pnp.check(
            claimed(tmp_path, claim, items=f"- {{title: x, each: {each}}}", component=f"order: {order}")
        ).findings

    asked = findings("hidden: role", order)
    assert [(finding.severity, finding.code) for finding in asked] == [("error", "telling-order")] * asks
    for keep, mix in (finding.choices for finding in asked):
        assert (keep.path, mix.path) == (("claims", "rule"), ("components", "cards"))
        assert findings(f"hidden: role, {keep.setting}: {keep.value}", order) == ()
        assert findings("hidden: role", mix.value) == ()


def test_an_expression_that_fails_names_the_item(tmp_path):
    game = claimed(tmp_path, "where: cost > 2, count: 1", items="- {id: a, title: x, cost: 3}\n- {id: b, title: y}")
    assert "'b' (cards.yaml:2)" in only_finding(game).message


@pytest.mark.parametrize(("text", "where"), [("kind", "where: kind == 'red', "), ("row('cards', id=id).kind", "")])
def test_a_hidden_field_cannot_slip_past_by_where_or_by_rows(tmp_path, text, where):
    game = claimed(tmp_path, where + "hidden: kind", face=f'- {{text: "{{{{ {text} }}}}", box: [9, 9, 30, 9]}}')
    assert found(game) == [("claim", "game.yaml", 6)]


def test_a_white_back_looks_like_none(tmp_path):
    back = "- {background: white, if: kind == 'red'}"
    assert found(claimed(tmp_path, "by: kind, backs: differ", back=back)) == [("claim", "game.yaml", 6)]


@pytest.mark.parametrize("test", ["every: cost == 1", "sum: {cost: 3}", "unique: title", "backs: same"])
def test_a_long_list_of_faults_is_counted_and_is_whole_in_json(run, tmp_path, test):
    items = "- {id: fine, title: A, cost: 1}\n- {id: bad, title: A, cost: x, each: {n: 1..8}}"
    back = '- {text: "{{ id }}", box: [6, 6, 40, 9]}'
    status, out, _ = run(
        "check", deck(tmp_path, items, back=back, more=f"claims: {{it: {{of: cards, {test}}}}}"), "--json"
    )
    (finding,), (claim,) = json.loads(out).values()
    assert status == 1 and finding["message"].endswith("8 in all") and "--json" in finding["hint"]
    assert [re.search(r"bad-\d", fault)[0] for fault in claim["faults"]] == [f"bad-{n}" for n in range(1, 9)]
