"""The zip for players, and the list of parts for a factory."""

import csv
import io
import shutil
import zipfile
from pathlib import Path

import pytest
from PIL import Image

import pnp
from tests.support import Built, deck, edit, page_texts, snapshot

FERRY = Path(__file__).parents[1] / "data" / "ferry"


def all_files(data, folder=""):
    """Each file in a zip, and in the zips within it."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for name in archive.namelist():
            content = archive.read(name)
            yield folder + name, content
            if content.startswith(b"PK\x03\x04"):
                yield from all_files(content, f"{name}/")


def test_a_stranger_who_unpacks_it_knows_what_to_print(tmp_path):
    game = shutil.copytree(FERRY, tmp_path / "ferry")
    edit(game, "players:", "credits: Shared under CC BY 4.0.\nplayers:")
    release = pnp.release(game, tmp_path / "out")
    assert release.files == {"en": tmp_path / "out/ferry/release/ferry-1.0-en.zip"} and not release.warnings
    assert list(snapshot(tmp_path / "out")) == ["ferry/release/ferry-1.0-en.zip"]
    unpacked = tmp_path / "unpacked"
    shutil.unpack_archive(release.files["en"], unpacked)
    folders = ["a4", "a4-low-ink", "letter", "letter-low-ink"]
    assert sorted(path.name for path in unpacked.iterdir()) == ["START-HERE.pdf", *folders, "online", "pictures"]
    page = " ".join(" ".join(page_texts(unpacked / "START-HERE.pdf")).split())
    for words in ("version 1.0", "ferry-en-assembly.pdf", "Wooden boats (48)", "Shared under CC BY 4.0.", *folders):
        assert words in page
    for folder in folders:
        names = sorted(path.stem.removeprefix("ferry-en-") for path in (unpacked / folder).iterdir())
        assert names == ["assembly", "boards", "box", "cards", "rules"]
    assert "Letter paper" in page_texts(unpacked / "letter/ferry-en-assembly.pdf")[0]
    assert (unpacked / "a4/ferry-en-cards.pdf").read_bytes() != (
        unpacked / "a4-low-ink/ferry-en-cards.pdf"
    ).read_bytes()
    assert sorted(path.suffix for path in (unpacked / "online").iterdir()) == [".pcio", ".vtt"]
    with Image.open(unpacked / "pictures/ferry-en-table.png") as table:
        assert table.size == (1600, 750)


def test_it_is_the_same_bytes_anywhere_and_gives_nothing_away(tmp_path):
    items = "- {id: SECRET, title: Alpha, notes: PRIVATE}"
    zips = [pnp.release(deck(tmp_path / place, items), tmp_path / place).files["en"] for place in ("here", "there")]
    assert zips[0].name == "game-en.zip" and zips[0].read_bytes() == zips[1].read_bytes()
    for name, content in all_files(zips[0].read_bytes()):
        assert "manifest" not in name and not name.endswith((".yaml", ".md"))
        assert not any(word.encode() in content + name.encode() for word in ("SECRET", "PRIVATE", str(tmp_path)))


def test_each_language_has_a_zip_and_an_error_writes_none(run, lighthouse, tmp_path):
    assert run("release", lighthouse)[0] == 0
    before = snapshot(tmp_path / "build")
    assert sorted(before) == [f"lighthouse/release/lighthouse-{language}.zip" for language in ("en", "ru")]
    shutil.unpack_archive(tmp_path / "build/lighthouse/release/lighthouse-ru.zip", tmp_path / "ru")
    assert "Что печатать" in page_texts(tmp_path / "ru/START-HERE.pdf")[0]
    edit(lighthouse, "gale: 4", "gale: 5")
    with pytest.raises(pnp.GameError):
        pnp.release(lighthouse, tmp_path / "build")
    assert run("release", lighthouse)[0] == 1 and snapshot(tmp_path / "build") == before


def unpacked_release(game, tmp_path):
    shutil.unpack_archive(pnp.release(game, tmp_path / "out").files["en"], tmp_path / "unpacked")
    return tmp_path / "unpacked"


@pytest.mark.parametrize(("sentences", "pages"), [(130, 1), (230, 2)])
def test_the_first_page_is_reduced_a_little_to_stay_on_one_sheet(tmp_path, sentences, pages):
    game = deck(tmp_path, more=f"credits: {'Thanks to a friend. ' * sentences}The end.")
    texts = page_texts(unpacked_release(game, tmp_path) / "START-HERE.pdf")
    assert len(texts) == pages and "Laid out with pnp" in texts[-1]


def test_the_page_for_the_box_tells_only_the_designer_to_build_again(tmp_path):
    game = deck(
        tmp_path,
        "- each: {title: 1..8}",
        more="box: {face: lid}",
        files={"layouts/lid.yaml": "layers: [{background: red}]"},
    )
    (for_designer,) = page_texts(Built(game, target="box").file("assembly.pdf"))
    (for_players,) = page_texts(unpacked_release(game, tmp_path) / "a4/box/game-en-assembly.pdf")
    assert "--thickness" in for_designer
    assert "0.32 mm thick" in " ".join(for_players.split()) and "--thickness" not in for_players


def test_the_picture_of_the_table_shows_each_groups_own_back(tmp_path):
    table = 'layers:\n- {piece: cards, side: back, for: n in range(3), box: ["{{ 100 * n + 18 }}", 6, 63, 88]}'
    game = deck(
        tmp_path,
        "- each: {level: [red, lime, blue], title: [a, b]}",
        back='- {background: "{{ level }}"}',
        component="order: {keep: level, seed: 1}",
        more="table: {size: 300x100mm, face: table}",
        files={"layouts/table.yaml": table},
    )
    with Image.open(unpacked_release(game, tmp_path) / "pictures/game-en-table.png") as picture:
        colors = [picture.getpixel((x, 266))[:3] for x in (266, 800, 1333)]
    assert colors == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]


def test_a_factory_gets_a_row_for_each_part(tmp_path):
    built = Built(FERRY, tmp_path, "press")
    rows = {row["part"]: row for row in csv.DictReader(built.file("parts.csv").read_text("utf-8-sig").splitlines())}
    quantities = {"chart": 1, "tide": 1, "cargo": 20, "wind": 2, "screens": 4, "boats": 48, "pencil": 1}
    assert {part: int(row["quantity"]) for part, row in rows.items()} == quantities | {
        "rules": 1,
        "box-lid": 1,
        "box-tray": 1,
    }
    assert [rows["chart"][column] for column in ("width_mm", "height_mm", "printed_sides")] == ["380", "260", "1"]
    assert (rows["cargo"]["printed_sides"], rows["boats"]["kind"]) == ("2", "not printed")
    assert int(rows["rules"]["pages"]) == len(page_texts(built.folder / rows["rules"]["file"]))
    assert all((built.folder / row[column]).exists() for row in rows.values() for column in ("file", "die"))
