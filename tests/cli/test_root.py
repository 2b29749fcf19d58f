"""--root opens one more folder to a game."""

import json
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest

import pnp
from tests.support import TITLE_LAYER, color_at, deck, edit, render, svg, write

ICON = svg('<rect width="10" height="10" fill="#f00"/>')


@pytest.fixture
def game(tmp_path):
    """In games/game, with its items and an icon in games/common."""
    common = {"icons/gem.svg": ICON, "1.csv": "id,title,count\na,Alpha,150\n", "2.csv": "id,title\nb,Beta\n"}
    write(tmp_path / "games/common", common)
    game = deck(
        tmp_path / "games", face=TITLE_LAYER + "\n- {icon: gem, box: [20, 40, 20, 20]}", more="icons: ../common/icons"
    )
    edit(game, "cards.yaml", '"../common/*.csv"')
    return game


@pytest.mark.parametrize(
    "command",
    ["build --target home", "check", "report", "items cards", "odds cards --draw 1 --where id=a", "deal cards"],
)
def test_each_command_reads_there_only_with_the_flag(run, game, command):
    name, *rest = command.split()
    status, _, err = run(name, game, *rest)
    assert status == 1 and "outside the game's folder" in err and "--root" in err
    assert run(name, game, *rest, "--root", "games")[0] == 0


@pytest.mark.parametrize("root", ["games", "games/common"])
def test_workers_get_it(tmp_path, game, root):
    (built,) = pnp.build_all([game], tmp_path / "out", pnp.Options(), workers=2, root=tmp_path / root)
    svg_folder = built.outputs[1].folder
    assert color_at(render(svg_folder / "pieces/cards/b-face.svg"), 30, 50) == (255, 0, 0)


def test_a_loaded_game_keeps_it(game):
    assert pnp.check(pnp.load(game, root=game.parent)).findings == ()


@pytest.mark.parametrize("name", ["../../secret.csv", "../common/link.csv", "../common/l*.csv", "ABSOLUTE"])
def test_nothing_beyond_it_is_read(tmp_path, game, name):
    write(tmp_path, {"secret.csv": "id,title\ns,Secret\n"})
    (tmp_path / "games/common/link.csv").symlink_to(tmp_path / "secret.csv")
    edit(game, "../common/*.csv", name.replace("ABSOLUTE", str(tmp_path / "secret.csv")))
    assert [finding.code for finding in pnp.check(game, root=game.parent).findings] == ["outside-folder"]


def test_a_game_can_not_grant_it(game):
    edit(game, "title: Test", "title: Test\nroot: ..")
    assert {finding.code for finding in pnp.check(game).errors} >= {"unknown-key", "outside-folder"}


def test_a_slip_is_told(run, game):
    assert run("check", game, "--root", "nowhere")[0] == 2
    edit(game, "*.csv", "11.csv")
    assert pnp.check(game, root=game.parent).errors[0].hint == "Did you mean '../common/1.csv'?"


def test_the_preview_watches_it(game):
    with pnp.preview(game, 0, root=game.parent) as server:

        def get(path, **query):
            with urlopen(f"{server.url}{path}?{urlencode(query)}") as answer:
                return json.load(answer)

        ((component,), state) = get("deck")["components"], get("state")
        ask, first = json.dumps([[component["key"], component["pieces"][0][0], "face"]]), state["version"]
        looks = [get("pieces", ask=ask)[0]["look"]]
        write(game.parent, {"common/icons/gem.svg": ICON.replace("#f00", "#00f")})
        while state["version"] == first:
            state = get("state", after=state["news"])
        looks.append(get("pieces", ask=ask)[0]["look"])
    assert looks[0] != looks[1]
