import pytest

from pnp.text.typography import typeset
from tests.support import Built, deck, edit


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [
        ("en", """She said "it's 'fine'" -- twice...""", "She said “it’s ‘fine’”~– twice…"),
        ("en", "Wait--now. Deal 2--4 --- or not", "Wait—now. Deal 2–4~— or not"),
        ("en", """Move 6" or 2' at once""", """Move 6" or 2' at once"""),
        ("en", '"Move 6" now", or "roll 6" and "stop"', '“Move 6" now”, or “roll 6” and “stop”'),
        ("en", "The players' '90s", "The players’ ’90s"),
        ("en", "Give --draft, see https://a.org/b--c...d ----", "Give --draft, see https://a.org/b--c...d ----"),
        ("ru", 'Карта "Дело "Икс"" -- улика', "Карта «Дело „Икс“»~— улика"),
        ("de", """ "Zieh 'eine' Karte" """, " „Zieh ‚eine‘ Karte“ "),
        ("fr", """"L'eau" monte""", "«~L’eau~» monte"),
        ("pt-BR", '"Sim"', "“Sim”"),
        ("ja", 'これは"カード"です', "これは「カード」です"),
        ("he", 'צה"ל "כן"', 'צה"ל "כן"'),
    ],
)
def test_signs_become_the_languages_own(language, typed, printed):
    assert typeset([typed], language) == [printed.replace("~", "\u00a0")]


def test_a_quotation_runs_over_parts():
    assert typeset(['Say "', "Stop", '" -', "- now"], "en") == ["Say “", "Stop", "”\u00a0–", " now"]


def test_a_layer_prints_them_if_it_asks_and_so_does_a_stock_design(tmp_path):
    items = """- {title: Imp, text: 'Say "**stop** :star:"'}"""
    face = '- {text: "{{ text }}", box: [6, 6, 51, 70], markup: true, quotes: QUOTES}'
    for quotes, printed in (("true", "«stop»"), ("false", '"stop"')):
        game = deck(tmp_path, items, face.replace("QUOTES", quotes), more="languages: [ru]")
        assert printed in "".join(Built(game).lines()).replace(" ", "")
    edit(game, "face: face", "face: trading-card")
    assert "«stop" in "".join(Built(game).lines())
