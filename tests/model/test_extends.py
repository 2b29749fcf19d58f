"""An expansion that `extends` a base game."""

import io
from pathlib import Path

import fontpkg_pt_serif
import pytest
from PIL import Image

import pnp
from tests.support import edit, layout, page_texts, snapshot, svg, write


def square(color):
    return svg(f'<rect width="10" height="10" fill="{color}"/>')


BASE = """\
format: 2
title: Base
languages: [en, ru]
colors: {sea: "#0000ff", sky: sea, rust: "#ff0000"}
style: {accent: rust, size: 9}
words: {rules: {en: Laws, ru: Законы}}
styles: {loud: {bold: true}}
keywords: {en: {Flying: loud}, ru: {Полёт: loud}}
symbols: {"@": gem}
tables: {old: cards.csv}
rules: {en: rules.md, ru: rules.md}
components: {deck: {size: poker, items: cards.csv, face: face}}
"""
EXPANSION = """\
format: 2
title: More
extends: ../base
colors: {lime: "#00ff00", sea: lime}
style: {size: 11}
keywords: {Diving: loud}
components: {deck: {size: poker, items: cards.csv, face: face}}
"""
FACE = """
- background: sky
- {image: art/frame.svg, box: [10, 10, 10, 10]}
- {image: "art/{{ kind }}.svg", box: [30, 10, 10, 10]}
- {text: {en: "{{ title }} and {{ rows('old')[0].title }} @", ru: x}, markup: true, box: [5, 50, 50, 20]}
"""


@pytest.fixture
def more(tmp_path):
    base = {
        "game.yaml": BASE,
        "cards.csv": "title.en,title.ru,kind\nElder,Старец,imp\n",
        "layouts/face.yaml": layout(FACE),
        "art/frame.svg": square("#ff0000"),
        "art/imp.svg": square("#000000"),
        "icons/gem.svg": square("#000000"),
        "rules.md": "# Base rules\n",
    }
    own = {
        "game.yaml": EXPANSION,
        "cards.csv": "id,title,kind\nnew,Newcomer,elf\nold,Veteran,imp\n",
        "art/elf.svg": square("#ffff00"),
        "art/frame.svg": square("#ffffff"),
    }
    write(tmp_path / "base", base)
    write(tmp_path / "more", own)
    return tmp_path / "more"


def findings(game):
    return [(finding.code, finding.file, finding.line) for finding in pnp.check(game, root=game.parent).findings]


def colors_of(workspace, item):
    picture = Image.open(io.BytesIO(workspace.picture("deck", item, dpi=25.4))).convert("RGB")
    return [picture.getpixel(point) for point in ((25, 35), (15, 15), (35, 15))]


def test_an_expansion_gets_the_bases_settings_and_its_own_win(more, tmp_path):
    game = pnp.load(more, root=tmp_path)
    assert (game.style["accent"], game.style["size"]) == ("rust", 11)
    assert game.edition().words["rules"] == "Laws"
    assert list(game.edition().keywords) == ["Flying", "Diving"]
    assert game.edition().rules is None
    assert findings(more) == []
    pnp.build(more, out=tmp_path / "out", root=tmp_path)
    printed = "".join(text for file in (tmp_path / "out").rglob("*.pdf") for text in page_texts(file))
    assert "Newcomer and Elder" in printed


def test_a_picture_is_sought_first_in_the_game_that_names_it(more, tmp_path):
    workspace = pnp.Workspace(more, tmp_path)
    assert colors_of(workspace, "new") == [(0, 255, 0), (255, 0, 0), (255, 255, 0)]
    assert colors_of(workspace, "old")[2] == (0, 0, 0)


def test_an_open_expansion_follows_the_bases_files(more, tmp_path):
    workspace = pnp.Workspace(more, tmp_path)
    colors_of(workspace, "new")
    edit(tmp_path / "base", "sky: sea", "sky: rust")
    workspace.refresh()
    assert colors_of(workspace, "new")[0] == (255, 0, 0)


def test_the_error_names_the_root_to_type(more, run):
    status, _, errors = run("check", "more")
    assert status == 1
    assert "game.yaml:3" in errors
    assert "`--root .`" in errors
    assert run("check", "more", "--root", ".")[0] == 0


def test_a_base_may_extend_another_but_not_in_a_circle(more, tmp_path):
    write(tmp_path / "most", {"game.yaml": EXPANSION.replace("../base", "../more"), "cards.csv": "title,kind\nX,elf\n"})
    assert findings(tmp_path / "most") == []
    edit(tmp_path / "base", "title: Base", "title: Base\nextends: ../most")
    assert findings(tmp_path / "most") == [("bad-value", "../base/game.yaml", 3)]


def test_findings_name_the_bases_files(more, tmp_path):
    edit(tmp_path / "base", "background: sky", "background: skye", "layouts/face.yaml")
    assert [place for _, *place in findings(more)] == [["../base/layouts/face.yaml", 2]]


def test_a_missing_table_or_rulebook_is_not_taken_from_the_base(more):
    edit(more, "title: More", "title: More\nrules: rules.md")
    (more / "cards.csv").unlink()
    assert findings(more) == [("missing-file", "game.yaml", 3), ("missing-file", "game.yaml", 8)]


def test_nothing_is_written_into_the_base_nor_answered_for_it(more, tmp_path):
    (tmp_path / "base/cards.csv").write_bytes("title.en,title.ru,kind\nElder,Старец,imp\n".encode("cp1251"))
    before = snapshot(tmp_path)
    assert not pnp.upgrade(more, root=tmp_path).ok
    with pnp.Workspace(more, tmp_path) as workspace, pytest.raises(pnp.UsageError, match="base game"):
        workspace.edit("../base/layouts/face.yaml", ["layers", 0, "background"], "rust")
    assert snapshot(tmp_path) == before


def test_the_bases_fonts_icon_sets_and_documents_are_read_from_its_folder(more, tmp_path):
    font = next(Path(fontpkg_pt_serif.__file__).parent.rglob("*.ttf"))
    face = """
    - {text: A, font: own, box: [5, 5, 20, 10]}
    - {icon: ruby, box: [30, 5, 10, 10]}
    - {markdown: aid.md, box: [5, 20, 50, 60]}
    """
    files = {"fonts/own.ttf": font.read_bytes(), "gems/ruby.svg": square("#000000"), "layouts/face.yaml": layout(face)}
    write(tmp_path / "base", files | {"aid.md": '![](art/imp.svg "10mm")\n'})
    edit(tmp_path / "base", "title: Base", "title: Base\nfonts: {own: fonts/own.ttf}\nicons: gems")
    assert findings(more) == []
