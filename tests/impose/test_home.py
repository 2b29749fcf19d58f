import pikepdf
import pytest

from tests.support import LIGHTHOUSE, Built, color_at, deck, ink_box, layout, page_texts, render, unlike, write

NAVY, WHITE = (0, 0, 128), (255, 255, 255)
BACK = '- {background: "#000080"}\n- {rect: [5, 5, 10, 10], fill: white}'


def cards(tmp_path, count, **parts):
    return deck(tmp_path, f"- {{title: x, each: {{id: 1..{count}}}}}", **parts)


@pytest.mark.parametrize(("count", "sheets"), [(9, 1), (10, 2), (18, 2)])
@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_nine_poker_cards_to_a_sheet(tmp_path, count, sheets, paper):
    built = Built(cards(tmp_path, count, size="poker"), paper=paper)
    assert [text.count("x") for text in page_texts(built.file("cards.pdf"))] == [9, count - 9][:sheets]


@pytest.mark.parametrize(
    ("paper", "points"),
    [("a4", (595.28, 841.89)), ("letter", (612, 792)), ("legal", (612, 1008)), ("a3", (841.89, 1190.55))],
)
def test_a_card_is_its_true_size_on_any_paper(tmp_path, paper, points):
    built = Built(deck(tmp_path, face="- {rect: [0, 0, 63, 88], fill: black}"), paper=paper)
    assert ink_box(built.picture(dots=10, margin=2), 10) == pytest.approx(
        [2, 2, 65, 90], abs=1.3 if paper == "letter" else 0.15
    )
    with pikepdf.open(built.file("cards.pdf")) as pdf:
        assert [float(side) for side in pdf.pages[0].MediaBox[2:]] == pytest.approx(points, abs=0.01)
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None" and pdf.check_pdf_syntax() == []


@pytest.mark.parametrize(
    ("duplex", "box", "mark"), [("long", [136.5, 16.5, 63, 88], (10, 10)), ("short", [10.5, 192.5, 63, 88], (53, 78))]
)
def test_the_lone_last_back_is_behind_its_face(tmp_path, duplex, box, mark):
    built = Built(cards(tmp_path, 10, back=BACK), duplex=duplex)
    face, back = built.row("10"), built.row("10", "back")
    assert (face["page"], face["box"], back["page"], back["box"]) == (3, [10.5, 16.5, 63, 88], 4, box)
    picture = built.picture(back)
    assert (color_at(picture, *mark), color_at(picture, 31, 44)) == (WHITE, NAVY)


def test_a_back_after_cards_that_have_none(tmp_path):
    game = "format: 2\ntitle: T\ncomponents:\n  plain: {size: poker, items: [{count: %d}], face: f}\n  backed: {size: poker, face: f, back: b}"
    for count, page in ((4, 2), (9, 4)):
        built = Built(
            write(
                tmp_path / "game",
                {"game.yaml": game % count, "layouts/f.yaml": "layers: []", "layouts/b.yaml": layout(BACK)},
            )
        )
        face, back = built.row(component="backed"), built.row(side="back")
        assert (face["page"], back["page"], back["box"][:2]) == (
            page - 1,
            page,
            pytest.approx([210 - face["box"][2] - face["box"][0], face["box"][1]]),
        )
    assert page_texts(built.file("cards.pdf"))[1] == ""


def test_fold_and_none_are_one_sided(tmp_path):
    game = cards(tmp_path, 4, back=BACK)
    folded = Built(game, duplex="fold")
    face, back = folded.row("1"), folded.row("1", "back")
    assert face["page"] == back["page"] == 1 and face["box"][0] + back["box"][0] + back["box"][2] == pytest.approx(210)
    assert "Fold each sheet" in page_texts(folded.file("assembly.pdf"))[0]
    faces = Built(game, duplex="none")
    assert {row["side"] for row in faces.pieces} == {"face"} and "Backs are left out" in page_texts(
        faces.file("assembly.pdf")
    )[0]


def test_back_offset_moves_backs_alone(tmp_path):
    game = cards(tmp_path, 1, back=BACK)
    plain, shifted = Built(game, tmp_path / "a"), Built(game, tmp_path / "b", back_offset=(1.5, -2))
    assert shifted.row()["box"] == plain.row()["box"]
    x, y, *size = plain.row(side="back")["box"]
    assert shifted.row(side="back")["box"] == [x + 1.5, y - 2, *size]
    assert (
        unlike(plain.picture(plain.row(side="back"), margin=2), shifted.picture(shifted.row(side="back"), margin=2))
        == 0
    )


def test_crop_marks_start_outside_the_bleed(tmp_path):
    built = Built(cards(tmp_path, 2, face='- {background: "#ffff00"}'), bleed=3)
    first, second = (row["box"] for row in built.pieces)
    assert second[0] - first[0] - first[2] == pytest.approx(6)
    page = render(built.file("cards.pdf"), dots=20)
    above = [color_at(page, first[0], first[1] - distance, 20) for distance in (0.5, 2.8, 3.2, 4)]
    assert above[:3] == [(255, 255, 0), (255, 255, 0), WHITE] and max(above[3]) < 100


def test_where_marks_do_not_fit_there_are_crosses(tmp_path):
    built = Built(cards(tmp_path, 9, size="poker"), paper="letter")
    x, y, *_ = built.row("5")["box"]
    page = render(built.file("cards.pdf"), dots=20)
    assert max(color_at(page, x + 0.8, y, 20)) < 100 and color_at(page, x + 3, y, 20) == WHITE


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_margin_names_the_sheet_and_no_ink_is_near_the_edge(tmp_path, paper):
    built = Built(LIGHTHOUSE, tmp_path, language="ru", paper=paper)
    texts = page_texts(built.file("cards.pdf"))
    assert "Маяк · Карты погоды, Карты кораблей · лист 2 из 3" in texts[2] and "оборот" in texts[3]
    for number in (1, 2, 6):
        page = render(built.file("cards.pdf"), number)
        left, top, right, bottom = ink_box(page)
        assert min(left, top, page.width / 4 - right, page.height / 4 - bottom) >= 4.7
