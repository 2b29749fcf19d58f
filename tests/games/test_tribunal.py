import re
from collections import Counter
from itertools import combinations

import pypdfium2
import pytest
from PIL import ImageStat

import pnp
from pnp.core.shipped import shipped_games
from tests.support import Built, page_texts, unlike
from tests.targets.test_table import VttRoom


@pytest.fixture(scope="module")
def case_three(tmp_path_factory):
    return Built("tribunal", tmp_path_factory.mktemp("out"), language="ru", where={"case": 3})


def test_the_stated_numbers():
    game = pnp.load("tribunal")
    assert {key: one.count for key, one in game.edition().components.items()} == {
        "plot": 420,
        "status": 40,
        "roles": 6,
        "clues": 4,
        "docket": 1,
        "timer": 1,
    }
    assert set(Counter((card["case"], card["leaning"]) for card in game.items("plot")).values()) == {7}


@pytest.mark.parametrize("language", ["en", "ru"])
def test_no_two_plot_cards_share_most_of_their_words(language):
    words = {card.id: set(card["text"].lower().split()) for card in pnp.load("tribunal").items("plot", language)}
    assert [
        (a, b) for a, b in combinations(words, 2) if len(words[a] & words[b]) > 0.4 * len(words[a] | words[b])
    ] == []


def test_one_case_prints_alone_with_its_whole_text(case_three):
    assert Counter(row["component"] for row in case_three.pieces if row["side"] == "face") == {
        "plot": 21,
        "status": 2,
        "roles": 6,
        "clues": 4,
        "docket": 1,
    }
    for card in pnp.load("tribunal").items("plot", "ru"):
        if card["case"] == 3:
            assert "".join(filter(str.isalpha, card["text"])) in "".join(
                filter(str.isalpha, "".join(case_three.lines(case_three.row(card.id))))
            )


def test_the_two_statuses_carry_about_the_same_ink(case_three):
    guilty, innocent = (
        255 - ImageStat.Stat(case_three.picture(case_three.row(f"3-{verdict}")).convert("L")).mean[0]
        for verdict in ("guilty", "innocent")
    )
    assert guilty == pytest.approx(innocent, rel=0.1)


@pytest.mark.parametrize("component", ["plot", "status"])
def test_a_hidden_decks_back_is_the_same_upside_down(case_three, component):
    back = case_three.picture(case_three.row(side="back", component=component), dots=10)
    assert unlike(back, back.rotate(180)) < 0.005


@pytest.mark.parametrize(("paper", "language"), [("a4", "ru"), ("letter", "en")])
def test_the_index_names_the_sheets_and_pages_of_each_case(tmp_path, paper, language):
    built = Built("tribunal", tmp_path, language=language, paper=paper)
    (page,) = pypdfium2.PdfDocument(built.file("-index.pdf"))
    text = " ".join(page.get_textpage().get_text_range().split())

    def sheets_and_pages(pieces):
        first, last = min(row["page"] for row in pieces), max(row["page"] for row in pieces)
        return "–".join(map(str, sorted({(first + 1) // 2, last // 2}))), f"{first}–{last}"

    for case in range(1, 21):
        cells = [
            cell
            for component in ("plot", "status")
            for cell in sheets_and_pages(
                [
                    row
                    for row in built.pieces
                    if row["component"] == component and int(row["item"].split("-")[0]) == case
                ]
            )
        ]
        assert re.search(rf"\b{case}\. \D+ {' '.join(cells)}\b", text), (case, cells)
    sheets, pages = sheets_and_pages([row for row in built.pieces if row["component"] in ("roles", "clues")])
    assert re.search(rf"{sheets} \(\w+ {pages}\)", text)

    # The tabs are drawn by the page's number, so each section must stay on its page.
    rules = shipped_games()["tribunal"] / f"rules.{language}.md"
    sections = re.split(r"page_break\(\)|last_page\(\)", rules.read_text("utf-8"))
    pages = page_texts(built.file("-rules.pdf"))
    assert len(pages) == 8
    for section, page in zip(sections, pages[1:], strict=True):
        assert re.search(r"^## ([^{\n]+)", section, re.MULTILINE)[1].strip() in page


def test_no_kind_of_evidence_hints_at_a_leaning():
    cards = pnp.load("tribunal").items("plot")
    kinds = Counter(card["source"] for card in cards)
    pairs = Counter((card["source"], card["leaning"]) for card in cards)
    assert len(pairs) == 6 * 3
    assert all(0.28 < count / kinds[source] < 0.39 for (source, _), count in pairs.items())


def test_a_case_lies_online_as_two_face_down_piles(tmp_path):
    room = VttRoom("tribunal", tmp_path, where={"case": 3}, only=["plot", "status"], dpi=10)
    assert sorted(Counter(card["parent"] for card in room.of("card")).values()) == [2, 21]
    assert {card["activeFace"] for card in room.of("card")} == {0}
    assert all("gameStartRoutine" in deck for deck in room.of("deck"))
