"""Several papers, the kinds of cut marks, and sheets that are turned by hand."""

import pypdfium2
import pytest

import pnp
from tests.support import Built, deck, page_texts, render

ITEMS = "- {title: Card, each: {number: 1..11}}"
FACE = '- {text: "Face {{ number }}", box: [6, 6, 51, 20]}'
BACK = '- {text: "Back", box: [6, 6, 51, 20]}'


def test_each_paper_gets_a_folder_and_other_targets_only_one(run, tmp_path):
    game = deck(tmp_path, ITEMS, FACE, BACK)
    assert run("build", game, "--paper", "a4", "--paper", "letter", "--target", "home,press")[0] == 0
    folder = tmp_path / "build/game/en"
    assert sorted(path.name for path in folder.iterdir()) == ["home-a4", "home-letter", "press"]
    for paper, size in {"a4": (595, 842), "letter": (612, 792)}.items():
        with pypdfium2.PdfDocument(folder / f"home-{paper}/game-en-cards.pdf") as document:
            assert tuple(map(round, document[0].get_size())) == size
        assert f"Use {paper.capitalize()} paper" in page_texts(folder / f"home-{paper}/game-en-assembly.pdf")[0]


def test_a_check_covers_every_paper(tmp_path):
    words = " ".join(["word"] * 1200)
    game = deck(tmp_path, face=f"- {{text: {words}, box: [6, 6, 90%, 90%], size: 9}}", size="page")
    assert pnp.check(game, pnp.Options(paper="a4")).ok
    assert [error.code for error in pnp.check(game, pnp.Options(paper=["a4", "a5"])).errors] == ["overflow"]


def ink_near(built, row, x, y):
    """Whether anything is printed within 1 mm of a point, which is given from the piece's corner."""
    left, top = row["box"][0] + x, row["box"][1] + y
    page = render(built.folder / row["file"], row["page"], 8).convert("L")
    return page.crop([round(8 * edge) for edge in (left - 1, top - 1, left + 1, top + 1)]).getextrema()[0] < 200


@pytest.mark.parametrize(
    ("marks", "expected"),
    [
        ("crop", (True, False, False)),
        ("lines", (True, True, False)),
        ("both-sides", (True, False, True)),
        ("none", (False, False, False)),
    ],
)
def test_cut_marks(tmp_path, marks, expected):
    built = Built(deck(tmp_path, ITEMS, FACE, BACK), marks=marks)
    face, back = built.row(side="face"), built.row(side="back")
    assert (ink_near(built, face, 0, -5), ink_near(built, face, 63, 44), ink_near(built, back, 0, -5)) == expected


def test_sheets_to_turn_by_hand_are_two_files_that_line_up(tmp_path):
    game = deck(tmp_path, ITEMS, FACE, BACK, more="rules: rules.md", files={"rules.md": "# Rules\n\nPlay."})
    automatic = Built(game, tmp_path / "automatic")
    built = Built(game, duplex="manual", booklet=True)
    fronts, backs = page_texts(built.file("cards-fronts.pdf")), page_texts(built.file("cards-backs.pdf"))
    assert [(text.count("Face"), text.count("Back")) for text in fronts + backs] == [(9, 0), (2, 0), (0, 9), (0, 2)]
    fronts_first = sorted(automatic.pieces, key=lambda row: row["side"] == "back")
    expected = [(row["box"], (row["page"] + 1) // 2) for row in fronts_first]
    assert [(row["box"], row["page"]) for row in built.pieces] == expected
    assert [printout.sides for printout in built.output.printouts] == ["fronts", "backs", "one", "fronts", "backs"]
    assert "put the same sheets back" in " ".join(page_texts(built.file("assembly.pdf"))[0].split())


@pytest.mark.parametrize("options", [{"marks": "dots"}, {"paper": []}, {"paper": ["a4", "a44"]}])
def test_a_wrong_choice_is_refused(options):
    with pytest.raises(pnp.UsageError):
        pnp.Options(**options)
