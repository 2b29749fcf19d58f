from xml.etree import ElementTree

from tests.support import LIGHTHOUSE, Built, deck, render, unlike


def test_pieces_and_sheets_look_like_the_pdf_without_our_fonts(tmp_path):
    home, vector = (Built(LIGHTHOUSE, tmp_path, target, "ru") for target in ("home", "svg"))
    for page, name in ((3, "cards-002.svg"), (6, "cards-003-back.svg")):
        assert unlike(render(home.file("cards.pdf"), page), render(vector.file(name))) < 0.001
    for item, side in (("gale-night", "face"), ("brig", "face"), ("brig", "back")):
        assert home.row(item, side)["look"] == vector.row(item, side)["look"]
        assert unlike(home.picture(home.row(item, side)), vector.picture(vector.row(item, side))) < 0.001
    assert unlike(home.picture(home.row("gale-day")), vector.picture(vector.row("gale-night"))) > 0.01


def test_each_distinct_side_has_one_file_at_true_size(tmp_path):
    built = Built(LIGHTHOUSE, tmp_path, "svg")
    files = {row["file"] for row in built.pieces}
    assert (len(built.pieces), len(files)) == (44, 10)
    for file in files:
        root = ElementTree.parse(built.folder / file).getroot()
        assert (root.get("width"), root.get("height")) == ("63mm", "88mm")


def test_file_names_are_distinct_and_valid_everywhere(tmp_path):
    names = ["Imp", "imp", 'Él: "Boss"', "Él: 'Boss'", "../../up", "CON", "x" * 300]
    rows = "id,title\n" + "".join('"{}",{}\n'.format(name.replace('"', '""'), n) for n, name in enumerate(names))
    files = [row["file"] for row in Built(deck(tmp_path, files={"cards.csv": rows}), target="svg").pieces]
    assert len({file.lower() for file in files}) == len(names)
    assert all(file.count("/") == 2 and len(file) < 100 and not set(file) & set('<>:"\\|?* ') for file in files)
