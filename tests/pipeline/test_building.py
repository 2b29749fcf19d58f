import shutil

import pytest

import pnp
from tests.support import LIGHTHOUSE, Built, deck, page_texts, snapshot, write


def test_the_manifest_of_the_example(tmp_path):
    built = Built(LIGHTHOUSE, tmp_path)
    assert built.folder == tmp_path / "lighthouse" / "en" / "home"
    assert {key: built.manifest[key] for key in ("format", "game", "lang", "target")} == {
        "format": 1,
        "game": "lighthouse",
        "lang": "en",
        "target": "home",
    }
    assert built.manifest["files"][:2] == [
        {"path": "lighthouse-en-cards.pdf", "role": "sheets", "pages": 6},
        {"path": "lighthouse-en-rules.pdf", "role": "rules", "pages": 1},
    ]
    assert built.pieces[0] | {"look": ""} == {
        "component": "weather",
        "item": "calm-day",
        "copy": 1,
        "side": "face",
        "look": "",
        "file": "lighthouse-en-cards.pdf",
        "page": 1,
        "box": [10.5, 16.5, 63, 88],
        "rotation": 0,
    }
    assert (
        len({(row["component"], row["item"], row["copy"], row["side"]) for row in built.pieces})
        == len(built.pieces)
        == 44
    )
    assert set(snapshot(built.folder)) == {"manifest.json", *(file["path"] for file in built.manifest["files"])}
    assert "lighthouse-en-cards.pdf 3 Both sides" in page_texts(built.file("assembly.pdf"))[0]


def test_a_selection_never_replaces_a_full_build(lighthouse):
    whole = Built(lighthouse)
    before = snapshot(whole.folder)
    gales = Built(lighthouse, where={"kind": "gale"})
    assert gales.folder.name == "home-part" and snapshot(whole.folder) == before
    assert {row["item"] for row in gales.pieces} == {"gale-day", "gale-night", "sloop", "brig", "barque"}
    assert {row["item"] for row in Built(lighthouse, only=["ships"], where={"cargo": [1, "3"]}).pieces} == {
        "sloop",
        "barque",
    }


def test_a_game_with_errors_leaves_the_last_good_build(lighthouse):
    out = Built(lighthouse).folder.parents[2]
    before = snapshot(out)
    write(lighthouse, {"rules.ru.md": "{{ nope }}"})
    with pytest.raises(pnp.GameError):
        pnp.build(lighthouse, out)
    assert snapshot(out) == before and [path.name for path in out.rglob(".*")] == []


def test_a_rebuild_removes_its_own_stale_files_and_keeps_the_users(tmp_path):
    first = Built(deck(tmp_path, "- {title: old}"), target="svg")
    write(first.folder, {"pieces/cards/notes.txt": "mine"})
    second = Built(deck(tmp_path, "- {title: new}"), target="svg")
    assert sorted(path.name for path in (second.folder / "pieces" / "cards").iterdir()) == ["new-face.svg", "notes.txt"]


def test_a_users_file_is_never_overwritten(tmp_path):
    mine = write(tmp_path / "out/game/en/home", {"game-en-cards.pdf": "mine"})
    with pytest.raises(pnp.UsageError, match="in the way"):
        Built(deck(tmp_path))
    assert snapshot(mine.parent) == {"home/game-en-cards.pdf": b"mine"}


def test_a_folder_with_spaces_and_cyrillic(tmp_path):
    built = Built(shutil.copytree(LIGHTHOUSE, tmp_path / "Мой маяк 2"))
    assert (
        built.folder.parts[-3] == built.manifest["game"] == "Мой маяк 2"
        and len(page_texts(built.file("cards.pdf"))) == 6
    )


def test_a_condition_in_one_language_picks_the_same_items_in_all(lighthouse):
    assert {
        row["item"] for row in Built(lighthouse, language="ru", only=["ships"], where={"title": "Brig"}).pieces
    } == {"brig"}
