import io
import os
import re
import signal
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

import pnp
from tests.support import Built, color_at, deck, edit, picture_bytes, snapshot, svg, unlike, write
from tests.text.fonts import real_font

FACE = """
- {rect: [5, 5, 20, 20], fill: own}   # the swatch
- {image: art/a.svg, box: [30, 5, 20, 20]}
- {text: "{{ title }}", box: [6, 30, 51, 40], size: 20, font: own}
"""
MORE = 'colors: {own: "#ff0000"}\nfonts: {own: own.ttf}'


def linking(file):
    return svg(f'<image href="{file}" width="10" height="10"/>')


def square(color):
    return picture_bytes(Image.new("RGB", (300, 300), color))


@pytest.fixture
def game(tmp_path):
    files = {
        "cards.csv": b"id,title\r\na,Alpha\r\nb,Beta\r\n",
        "art/a.svg": linking("a.png"),
        "art/a.png": square("blue"),
    }
    return deck(tmp_path, face=FACE, more=MORE, files=files | {"own.ttf": real_font("he")})


def picture(work, item="a", **options):
    return Image.open(io.BytesIO(work.picture("cards", item, dpi=101.6, **options))).convert("RGB")


def test_a_picture_is_the_piece_as_it_prints(lighthouse):
    with pnp.Workspace(lighthouse) as work:
        for side in ("face", "back"):
            built = Built(lighthouse, language="ru")
            drawn = Image.open(io.BytesIO(work.picture("weather", "gale-day", side=side, language="ru", dpi=101.6)))
            assert unlike(drawn.convert("RGB"), built.picture(built.row("gale-day", side))) < 0.01


SAVES = {
    "table": lambda game: edit(game, "Alpha", "Omega", "cards.csv"),
    "layout": lambda game: edit(game, "size: 20", "size: 30", "layouts/face.yaml"),
    "game.yaml": lambda game: edit(game, "#ff0000", "#00ff00"),
    "art": lambda game: write(game, {"art/a.svg": svg('<circle r="9"/>')}),
    "linked art": lambda game: write(game, {"art/a.png": square("lime")}),
    "font": lambda game: write(game, {"own.ttf": real_font("th")}),
    "missing art": lambda game: (game / "art/a.svg").unlink(),
}


@pytest.mark.parametrize("kind", SAVES)
def test_a_refresh_shows_a_save_as_a_new_workspace_would(game, kind):
    with pnp.Workspace(game) as work:
        before = picture(work)
        SAVES[kind](game)
        work.refresh()
        assert before != picture(work) == picture(pnp.Workspace(game))


CELLS = st.sampled_from(["", "a", "b", "2", "0", "no", "1,5", "x y"])
TABLES = st.tuples(
    st.sampled_from(["id;title;count", "id;title;qty", "name;title;cost", "title;id;cost"]),
    st.lists(st.lists(CELLS, min_size=3, max_size=3), min_size=2, max_size=2),
    st.sampled_from([1, 2]),
)


@settings(max_examples=40)
@given(st.lists(TABLES, min_size=2, max_size=4))
def test_rows_that_are_kept_between_saves_read_as_new_ones_would(tmp_path_factory, tables):
    def read(work):
        edition = work.refresh().edition()
        items = [item for one in edition.components.values() for item in one.items]
        return edition.findings, [
            (one.id, one.count, one.place, [(v, type(v)) for v in one.fields.values()]) for one in items
        ]

    game = deck(tmp_path_factory.mktemp("rows"), files={"cards.csv": ""})
    work = pnp.Workspace(game)
    for header, (first, last), version in tables:
        rows = [header, ";".join(first), "a;a;2", "no;;3", ";".join(last)]
        text = re.sub("format: .", f"format: {version}", (game / "game.yaml").read_text())
        write(game, {"cards.csv": "\n".join(rows), "game.yaml": text})
        assert read(work) == read(pnp.Workspace(game))


def test_a_new_file_takes_a_stock_layouts_place(tmp_path):
    game = deck(tmp_path, face="- use: card-back")
    with pnp.Workspace(game) as work:
        picture(work)
        write(game, {"layouts/card-back.yaml": "layers: [{background: lime}]"})
        work.refresh()
        assert color_at(picture(work), 30, 30) == (0, 255, 0)


def test_edits_keep_every_other_byte_and_show_in_the_next_picture(game):
    before = snapshot(game)
    with pnp.Workspace(game) as work:
        first = picture(work, "b")
        work.edit("layouts/face.yaml", ["layers", 0, "fill"], "#00f")
        assert color_at(second := picture(work, "b"), 10, 10) == (0, 0, 255) != color_at(first, 10, 10)
        assert work.edit_item("cards", "b", "title", "New, words") == ["b"]
        assert picture(work, "b") != second
    assert snapshot(game) == before | {
        "layouts/face.yaml": before["layouts/face.yaml"].replace(b"fill: own", b'fill: "#00f"'),
        "cards.csv": before["cards.csv"].replace(b"Beta", b'"New, words"'),
    }


EDITS = {
    "layouts/face.yaml": (
        "size: 20",
        "size: 21",
        lambda work: work.edit("layouts/face.yaml", ["layers", 2, "size"], 9),
    ),
    "game.yaml": ("Test", "Tost", lambda work: work.edit("game.yaml", ["players"], 2)),
    "cards.csv": ("Beta", "Zeta", lambda work: work.edit_item("cards", "a", "title", "Mine")),
}


@pytest.mark.parametrize("file", EDITS)
@pytest.mark.parametrize("has_edited", [False, True])
def test_a_file_that_changed_since_it_was_read_is_not_overwritten(game, file, has_edited):
    old, new, change = EDITS[file]
    with pnp.Workspace(game) as work:
        if has_edited:
            work.edit("layouts/face.yaml", ["layers", 0, "radius"], 1)
            work.edit_item("cards", "a", "title", "First")
        stamp = (game / file).stat()
        (game / file).write_bytes((game / file).read_bytes().replace(old.encode(), new.encode()))
        os.utime(game / file, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
        theirs = snapshot(game)
        with pytest.raises(pnp.UsageError, match="changed on disk"):
            change(work)
        assert snapshot(game) == theirs
        work.refresh()
        change(work)
        assert snapshot(game)[file] != theirs[file]


def test_a_broken_game_can_be_mended_by_an_edit(game):
    edit(game, "format: 2", "format: 99")
    with pnp.Workspace(game) as work:
        with pytest.raises(pnp.GameError):
            picture(work)
        work.edit("game.yaml", ["format"], 1)
        assert color_at(picture(work), 10, 10) == (255, 0, 0)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda work: work.picture("card", "a"), "Did you mean 'cards'"),
        (lambda work: work.picture("cards", "z"), "has no item 'z'"),
        (lambda work: work.picture("cards", "a", side="back"), "has no side 'back'"),
        (lambda work: work.picture("cards", "a", language="de"), "is not in 'de'"),
        (lambda work: work.edit("cards.csv", ["a"], 1), "not a YAML file"),
        (lambda work: work.edit("../other.yaml", ["a"], 1), "outside"),
        (lambda work: work.edit("layouts/none.yaml", ["a"], 1), "no file"),
        (lambda work: work.edit("layouts/face.yaml", ["layers", 9, "size"], 1), "layers"),
        (lambda work: work.edit_item("cards", "z", "title", "x"), "has no item 'z'"),
        (lambda work: pnp.Workspace("tribunal").edit("game.yaml", ["players"], 1), "shipped game"),
    ],
)
def test_a_wrong_call_changes_nothing(game, call, message):
    before = snapshot(game.parent)
    with pnp.Workspace(game) as work, pytest.raises(pnp.UsageError, match=message):
        call(work)
    assert snapshot(game.parent) == before


def test_a_fault_is_marked_on_the_picture(game):
    with pnp.Workspace(game) as work:
        work.edit_item("cards", "a", "title", "Far too long " * 40)
        assert color_at(picture(work), 6, 50) == (224, 0, 0)


KILLED = """
import os, signal, sys, pnp
real = getattr(os, sys.argv[2])
def dying(*arguments, **options):
    if sys.argv[3] == "after":
        real(*arguments, **options)
    os.kill(os.getpid(), signal.SIGKILL)
setattr(os, sys.argv[2], dying)
pnp.Workspace(sys.argv[1]).edit_item("cards", "a", "title", "New")
"""


@pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL")
@pytest.mark.parametrize(
    ("step", "when", "title"),
    [("fsync", "before", "Alpha"), ("replace", "before", "Alpha"), ("replace", "after", "New")],
)
def test_a_kill_in_the_middle_of_a_save_leaves_the_old_file_or_the_new(game, step, when, title):
    assert subprocess.run([sys.executable, "-c", KILLED, game, step, when]).returncode == -signal.SIGKILL
    assert (game / "cards.csv").read_bytes() == f"id,title\r\na,{title}\r\nb,Beta\r\n".encode()


def test_the_classes_that_the_api_returns_are_exported(game, tmp_path):
    (output,) = pnp.build(game, tmp_path, pnp.Options(targets=["home"])).outputs
    edition = pnp.load(game).edition()
    returned = [edition, edition.components["cards"].items[0].place, output.printouts[0]]
    assert list(map(type, returned)) == [pnp.Edition, pnp.Place, pnp.Printout]
    assert all(getattr(pnp, name).__name__.endswith(name) for name in pnp.__all__)
