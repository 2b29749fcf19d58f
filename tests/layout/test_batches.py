"""Faces are prepared in batches, and each card still gets its own text and its own findings."""

import pytest

from tests.support import Built, deck, found, page_texts, write

TEXT = '- {text: "{{ text }}", box: [6, 6, 50, 10], size: 10, markup: true}'


def table(texts):
    return {"cards.csv": "id,text\n" + "".join(f"c{number},{text}\n" for number, text in enumerate(texts))}


@pytest.fixture(autouse=True)
def small_batches(monkeypatch):
    monkeypatch.setattr("pnp.layout.piece_set._BATCH", 4)


def test_every_card_has_its_own_text(tmp_path):
    texts = [f"Word{number % 7}" for number in range(9)]
    built = Built(deck(tmp_path, face=TEXT, files=table(texts)))
    printed = page_texts(built.file("cards.pdf"))[0].split()
    assert [word for word in printed if word.startswith("Word")] == texts


@pytest.mark.parametrize(("faulty", "code"), [("long " * 200, "overflow"), (":nothing:", "unknown-icon")])
def test_cards_with_the_same_mistake_each_name_their_own_line(tmp_path, faulty, code):
    texts = ["Fine", faulty, "Fine too", faulty, faulty, "Fine"]
    assert found(deck(tmp_path, face=TEXT, files=table(texts))) == [(code, "cards.csv", line) for line in (3, 5, 6)]


def test_a_card_may_show_the_same_row_of_another_component(tmp_path):
    files = {
        "game.yaml": "format: 2\ntitle: Test\ncomponents:\n"
        "  cards: {size: poker, items: cards.csv, face: card}\n"
        "  tokens: {size: 30mm, items: cards.csv, face: token}\n",
        "layouts/card.yaml": 'layers:\n  - {piece: tokens, item: c2, box: [10, 30, 30, 30]}\n  - {text: "Card{{ text }}", box: [6, 6, 50, 10]}\n',
        "layouts/token.yaml": 'layers:\n  - {text: "Token{{ text }}", box: [4, 4, 22, 10]}\n',
    }
    built = Built(write(tmp_path / "game", files | table("ABC")), only=["cards"])
    printed = page_texts(built.file("cards.pdf"))[0].split()
    assert sorted(word for word in printed if word.startswith(("Card", "Token")) and word != "Cards") == [
        "CardA",
        "CardB",
        "CardC",
        *["TokenC"] * 3,
    ]
