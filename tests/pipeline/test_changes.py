"""What --since says has changed, and that a new version alone changes nothing."""

import json

from tests.support import Built, deck, edit, page_texts, write

ITEMS = """
- {title: Imp, cost: 1, text: "Bite | *twice*", notes: PRIVATE}
- {title: Orc, cost: 2, text: Hit, notes: PRIVATE}
- {title: Elf, cost: 3, text: Shoot, notes: PRIVATE}
- {title: Ghost, cost: 4, text: Haunt, notes: PRIVATE}
"""
FACE = '- {text: "{{ title }} {{ cost }} {{ text }} v{{ game.version }}", box: [6, 6, 51, 70], size: 10}'
RULES = {"rules.md": "# Rules\n\nVersion {{ game.version }}. Play."}


def stamped(tmp_path, **parts):
    return deck(tmp_path, ITEMS, FACE, more='version: "1.0"\nrules: rules.md', files=RULES, **parts)


def since(game, old, **options):
    built = Built(game, since=old.folder, **options)
    changes = [" ".join(filter(None, change.values())) for change in built.manifest["changes"]]
    return built, [row["item"] for row in built.pieces if row["side"] == "face"], changes


def test_a_new_version_alone_reprints_nothing(tmp_path):
    game = stamped(tmp_path, back='- {text: "v{{ game.version }}", box: [6, 6, 51, 70]}')
    old = Built(game)
    assert "Test, version 1.0 · cards" in page_texts(old.file("cards.pdf"))[0]
    edit(game, '"1.0"', '"1.1"')
    built, printed, changes = since(game, old)
    assert (printed, changes, built.manifest["take_out"]) == ([], [], [])
    assert [file["role"] for file in built.manifest["files"]] == ["assembly", "changes"]


def test_changes_are_told_by_title_on_screen_and_on_a_page(run, tmp_path):
    game = stamped(tmp_path)
    old = Built(game)
    edit(game, '"1.0"', '"1.1"')
    edit(game, "Imp, cost: 1", "Imp, cost: 2", "cards.yaml")
    edit(game, "*twice*", "*once*", "cards.yaml")
    edit(game, "Orc,", "Orc, count: 3,", "cards.yaml")
    edit(game, "Elf", "Fairy", "cards.yaml")
    edit(game, "Ghost, cost: 4", "Troll, cost: 9", "cards.yaml")
    edit(game, "PRIVATE", "SECRET", "cards.yaml")
    edit(game, "Play.", "Play well.", "rules.md")
    said = run("build", game, "--target", "home", "--since", old.folder)[2]
    for line in ("Imp: cost 1 → 2", "Orc: copies 1 → 3", "Elf: title Elf → Fairy", "Troll: new", "Ghost: no longer"):
        assert line in said
    built, printed, _ = since(game, old)
    assert sorted(printed) == ["fairy", "imp", "orc", "orc", "troll"]
    assert built.lines(built.row("imp"))[0].startswith("Imp 2") and "v1.1" in " ".join(built.lines(built.row("imp")))
    (page,) = page_texts(built.file("changes.pdf"))
    for line in ("From version 1.0 to version 1.1", "Imp cost 1 2", "Bite | *twice* Bite | *once*", "Rules Looks"):
        assert line in page
    everything = said + page + json.dumps(built.manifest) + json.dumps(old.manifest)
    assert "PRIVATE" not in everything and "SECRET" not in everything


def test_versions_and_changes_carry_through_reprints_and_selections(tmp_path):
    game = stamped(tmp_path)
    old = Built(game)
    edit(game, '"1.0"', '"2"')
    edit(game, "Imp, cost: 1", "Imp, cost: 5", "cards.yaml")
    edit(game, "Orc, cost: 2", "Orc, cost: 6", "cards.yaml")
    first, printed, changes = since(game, old, where={"title": "Imp"})
    assert (printed, changes) == (["imp"], ["cards Imp field cost 1 5"])
    edit(game, '"2"', '"3"')
    assert since(game, first)[1:] == (["orc"], ["cards Orc field cost 2 6"])


def test_a_new_design_is_one_line(tmp_path):
    game = deck(tmp_path, "- {title: Card, each: {number: 1..20}}", '- {text: "{{ number }}", box: [6, 6, 51, 70]}')
    old = Built(game)
    edit(game, "[6, 6,", "[7, 6,", "layouts/face.yaml")
    _, printed, changes = since(game, old)
    assert (len(printed), changes) == (20, ["cards look"])


def test_a_board_tells_of_its_places(tmp_path):
    files = {
        "game.yaml": """
            format: 2
            title: Test
            components:
              track:
                size: 100x40mm
                face: face
                items: [{id: a, title: Dock, toll: 1}, {id: b, title: Gate, toll: 2}]
                map: {along: M 20 20 H 80, size: 20mm, face: place}
        """,
        "layouts/face.yaml": "layers: [{rect: [0, 0, 9, 9], fill: red}]",
        "layouts/place.yaml": 'layers: [{text: "{{ title }} {{ toll }}", box: [0, 0, 20, 20], size: 8}]',
    }
    game = write(tmp_path / "game", files)
    old = Built(game)
    edit(game, "toll: 2", "toll: 3")
    second, printed, changes = since(game, old)
    assert (printed, changes) == (["track"], ["track Gate field toll 2 3"])
    edit(game, "red", "black", "layouts/face.yaml")
    assert since(game, second)[2] == ["track look"]
