import json

import pytest

import pnp
from tests.support import Built, deck, edit, page_texts


def reprint(game, old, **options):
    built = Built(game, since=old.folder / "manifest.json", **options)
    printed = [(row["item"], row["copy"]) for row in built.pieces if row["side"] == "face"]
    return built, printed, [(row["item"], row["copy"]) for row in built.manifest["take_out"]]


def test_only_changed_and_new_copies_are_printed(lighthouse):
    old = Built(lighthouse)
    edit(lighthouse, "sloop,4,", "sloop,3,", "ships.csv")
    edit(lighthouse, "brig,3,", "brigantine,4,", "ships.csv")
    edit(lighthouse, "sum: {cargo: 19}", "sum: {cargo: 20}")
    edit(lighthouse, "No ship moves.", "No ship sails.", "weather.yaml")
    built, printed, gone = reprint(lighthouse, old)
    assert printed == [("fog-day", 1), ("fog-night", 1), ("brigantine", 4)]
    assert gone == [("fog-day", 1), ("fog-night", 1), ("sloop", 4)]
    assert built.folder.name == "home-part" and "Ship cards Sloop 1" in page_texts(built.file("assembly.pdf"))[0]
    assert reprint(lighthouse, old, only=["ships"])[2] == [("sloop", 4)]


def test_nothing_changed(lighthouse):
    built, printed, gone = reprint(lighthouse, Built(lighthouse, language="ru", paper="a4"), language="ru")
    assert (printed, gone, [file["role"] for file in built.manifest["files"]]) == ([], [], ["assembly", "changes"])


def test_a_new_back_reprints_the_deck_and_new_rules_the_rulebook(lighthouse):
    old = Built(lighthouse)
    edit(lighthouse, "radius: 2", "radius: 3", "layouts/back.yaml")
    built, printed, gone = reprint(lighthouse, old)
    assert len(printed) == len(gone) == 22 and built.file("rules.pdf").exists()


def test_a_card_with_no_id_is_named_by_its_words(tmp_path):
    old = Built(deck(tmp_path, "- title: Imp\n- title: Ogre"))
    assert [
        row["label"] for row in reprint(deck(tmp_path, "- title: Ogre\n- title: Elf"), old)[0].manifest["take_out"]
    ] == ["Imp"]


def test_a_reprint_can_follow_a_reprint(lighthouse):
    old = Built(lighthouse)
    edit(lighthouse, "No ship moves.", "No ship sails.", "weather.yaml")
    first, printed, _ = reprint(lighthouse, old)
    assert printed == [("fog-day", 1), ("fog-night", 1)]
    second, printed, gone = reprint(lighthouse, first)
    assert (printed, gone, [file["role"] for file in second.manifest["files"]]) == ([], [], ["assembly", "changes"])
    edit(lighthouse, "sloop,4,", "sloop,3,", "ships.csv")
    edit(lighthouse, "brig,3,", "brig,4,", "ships.csv")
    edit(lighthouse, "sum: {cargo: 19}", "sum: {cargo: 20}")
    assert reprint(lighthouse, second)[1:] == ([("brig", 4)], [("sloop", 4)])


def test_what_a_selection_skips_waits_for_the_next_reprint(lighthouse):
    old = Built(lighthouse)
    edit(lighthouse, "No ship moves.", "No ship sails.", "weather.yaml")
    part, printed, _ = reprint(lighthouse, old, only=["ships"])
    assert printed == []
    rest, printed, gone = reprint(lighthouse, part)
    assert printed == gone == [("fog-day", 1), ("fog-night", 1)]
    assert "rules" not in [file["role"] for file in rest.manifest["files"]]


def test_a_skipped_card_with_no_id_keeps_its_name(tmp_path):
    old = Built(game := deck(tmp_path, "- title: Imp\n- title: Ogre"))
    part = reprint(game, old, where={"title": "Ogre"})[0]
    (gone,) = reprint(deck(tmp_path, "- title: Ogre"), part)[0].manifest["take_out"]
    assert gone["label"] == "Imp"


def test_a_wrong_manifest(lighthouse):
    for other in (Built(deck(lighthouse.parent)), Built(lighthouse, target="box")):
        with pytest.raises(pnp.UsageError, match="--since"):
            Built(lighthouse, since=other.folder)
    for since, language in (
        (lighthouse / "game.yaml", "en"),
        (lighthouse / "none.json", "en"),
        (Built(lighthouse).folder, "ru"),
    ):
        with pytest.raises(pnp.UsageError, match="--since"):
            Built(lighthouse, since=since, language=language)


@pytest.mark.parametrize("stated", [{}, {"look_version": 1}])
def test_with_looks_of_another_version_everything_is_printed(run, tmp_path, stated):
    old = Built(game := deck(tmp_path, "- title: Imp\n- title: Ogre"))
    del old.manifest["look_version"]
    (tmp_path / "old.json").write_text(json.dumps(old.manifest | stated))
    status, _, err = run("build", game, "--target", "home", "--since", tmp_path / "old.json")
    assert status == 0 and "everything is printed" in err and "to take out" not in err
    cards, assembly = (
        page_texts(tmp_path / f"build/game/en/home-part/game-en-{name}.pdf")[0] for name in ("cards", "assembly")
    )
    assert "Imp" in cards and "Ogre" in cards and "selection" not in assembly
