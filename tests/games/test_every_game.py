import re
from collections import Counter

import pytest

import pnp
from pnp.core.shipped import ROOT, shipped_games
from tests.support import page_texts

GAMES_PAGE = (ROOT / "docs" / "games.md").read_text("utf-8")


def printed_pieces(component):
    """A die of stickers is printed as a piece for each face."""
    if component.die == "stickers":
        return component.count * sum(item.count for item in component.items)
    return component.count


@pytest.mark.parametrize("name", shipped_games())
def test_it_builds_whole_in_both_languages_with_no_finding(name, tmp_path):
    game = pnp.load(name)
    built = pnp.build(game, tmp_path, pnp.Options(targets=["home", "press", "box"]))
    assert built.warnings == () and sorted(game.languages) == ["en", "ru"]
    # No warning means that each press file passed preflight.
    for output in (output for output in built.outputs if output.target != "box"):
        edition = game.edition(output.language)
        faces = {(row["component"], row["item"], row["copy"]) for row in output.manifest["pieces"]}
        counts = {
            key: printed_pieces(component) for key, component in edition.components.items() if component.is_printed
        }
        if edition.box and output.target == "press":
            counts["box"] = 2  # the lid and the tray
        assert Counter(face[0] for face in faces) == counts
        assert edition.title in page_texts(output.folder / f"{name}-{output.language}-rules.pdf")[0]
    first, sheets = game.edition(), sum(one.sheets for one in built.outputs[0].printouts if one.kind != "rules")
    row = f"| {first.players} | {first.minutes} | {sheets} |".replace("-", "–")
    assert re.search(rf"`{name}` {re.escape(row)}", GAMES_PAGE), f"docs/games.md should have {row}"


@pytest.mark.parametrize("name", shipped_games())
def test_it_fits_letter_paper_too(name):
    assert pnp.check(name, pnp.Options(paper="letter")).findings == ()


@pytest.mark.parametrize("name", shipped_games())
def test_it_is_in_format_2_with_its_notes_and_counted_components(name):
    game = pnp.load(name)
    assert "\nformat: 2\n" in "\n" + (game.folder / "game.yaml").read_text("utf-8")
    for edition in game.editions.values():
        assert "notes" in [booklet.key for booklet in edition.booklets]
        assert [key for key, component in edition.components.items() if not component.counted] == []
    if (game.folder / "play.py").is_file():
        assert {claim.key for claim in game.playtest.claims} >= {"ends", "turns", "fair"}
