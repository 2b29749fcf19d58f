"""pcio, screentop, fan, and landscape cards in tts."""

import io
import json
import random
import re
import shutil
import zipfile
from collections import Counter
from itertools import combinations

import pytest
from PIL import Image

from pnp.core.shipped import shipped_games
from pnp.graphics.geometry import Box
from tests.support import Built, deck, edit, picture_bytes

GREYS = "- background: \"#{{ '%02x' % id * 3 }}\""
REDS = "- background: \"#{{ '%02x' % id }}0000\""
BLUE = '- background: "#00f"'
THREE = "- {id: 10, count: 2}\n- {id: 20}\n- {id: 30, count: 3}"


def opened(file):
    with Image.open(file) as picture:
        return picture.convert("RGBA")


def middle(picture):
    return picture.getpixel((picture.width // 2, picture.height // 2))[:3]


class Room:
    def __init__(self, file):
        with zipfile.ZipFile(file) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.widgets = json.loads(self.files["widgets.json"])
        self.by_id = {widget["id"]: widget for widget in self.widgets}

    def of(self, *kinds):
        return [widget for widget in self.widgets if widget["type"] in kinds]

    def picture(self, card, side):
        """What the deck's template shows for that card."""
        its_deck = self.by_id[card["deck"]]
        (shown,) = its_deck[f"{side}Template"]["objects"]
        address = its_deck["cardTypes"][card["cardType"]][shown["value"]]
        return opened(io.BytesIO(self.files[address.removeprefix("package://")]))

    def boxes(self):
        """All that lies on the table. A holder has its label above and its button below."""
        found = [Box(one["x"], one["y"], one["width"], one["height"]) for one in self.of("hand", "board")]
        found += [
            Box(one["x"] - one["width"] * 0.1, one["y"] - 40, one["width"] * 1.2, one["height"] * 1.02 + 72)
            for one in self.of("cardPile")
        ]
        stacks = {(one["x"], one["y"], one["deck"]) for one in self.of("card", "piece") if not one["parent"]}
        return found + [Box(x, y, self.by_id[key]["cardWidth"], self.by_id[key]["cardHeight"]) for x, y, key in stacks]


def test_a_room_has_every_copy_with_its_own_face_and_back_in_a_holder(tmp_path):
    room = Room(Built(deck(tmp_path, THREE, GREYS, REDS, size="poker"), target="pcio").file(".pcio"))
    (holder,), (cards,), (hand,) = room.of("cardPile"), room.of("cardDeck"), room.of("hand")
    assert holder["hasShuffleButton"] and cards["parent"] == holder["id"]
    assert (cards["cardWidth"], cards["cardHeight"]) == (114, 160) and hand["height"] > 160
    top_down = sorted(room.of("card"), key=lambda card: -card["z"])
    sides = [(middle(room.picture(card, "face")), middle(room.picture(card, "back"))) for card in top_down]
    assert sorted(sides) == [((level,) * 3, (level, 0, 0)) for level in (10, 10, 20, 30, 30, 30)]
    assert holder["allowedDecks"] == [cards["id"]] and cards["onRemoveFromHand"] is None
    assert [label["labelContent"] for label in room.of("labelText")] == ["Test"]
    assert {(card["parent"], card["faceup"]) for card in top_down} == {(holder["id"], False)}


@pytest.mark.parametrize(("back", "holders"), [(None, 0), (REDS, 0), (BLUE, 1)])
def test_tokens_keep_their_shape_and_are_shuffled_only_if_their_backs_hide_them(tmp_path, back, holders):
    game = deck(tmp_path, THREE, GREYS, back, "shape: circle", size="30mm")
    room = Room(Built(game, target="pcio").file(".pcio"))
    tokens = room.of("piece")
    assert len(tokens) == 6 and len(room.of("cardPile")) == holders
    assert {token["faceup"] for token in tokens} == {not holders}
    assert len({(token["x"], token["y"]) for token in tokens}) == (1 if holders else 3)
    assert room.picture(tokens[0], "face").getpixel((0, 0))[3] == 0


@pytest.mark.parametrize(("game", "boards"), [("signalman", 1), ("merchants", 5), ("password", 1)])
def test_nothing_in_a_room_is_lost_overlaps_or_lies_off_the_table(tmp_path, game, boards):
    # A set table stands pieces on the board. Without one, pnp finds each a place of its own.
    folder = shutil.copytree(shipped_games()[game], tmp_path / game)
    written = (folder / "game.yaml").read_text("utf-8")
    (folder / "game.yaml").write_text(re.sub(r"^table:.*\n(?: .*\n)*", "", written, flags=re.MULTILINE), "utf-8")
    built = Built(folder, tmp_path / "out", "pcio", dpi=10)
    room = Room(built.file(".pcio"))
    assert len(room.by_id) == len(room.widgets) and len(room.of("board")) == boards
    assert len(room.of("card", "piece", "board")) == sum(row["side"] == "face" for row in built.pieces)
    assert all(f"userassets/{row['look']}.png" in room.files for row in built.pieces)
    assert all(box.within(Box(0, 0, 1600, 1000)) for box in room.boxes())
    assert not any(first.overlap(second) for first, second in combinations(room.boxes(), 2))


def test_a_room_has_no_date_and_the_same_bytes_each_time(tmp_path):
    game = deck(tmp_path, THREE, GREYS, BLUE)
    first, second = (Built(game, tmp_path / out, "pcio").file(".pcio") for out in "ab")
    assert first.read_bytes() == second.read_bytes()
    with zipfile.ZipFile(first) as archive:
        assert {member.date_time for member in archive.infolist()} == {(1980, 1, 1, 0, 0, 0)}


def test_a_heavy_picture_is_reduced_until_the_importer_takes_it(tmp_path):
    noise = picture_bytes(Image.frombytes("RGB", (1100, 1100), random.Random(1).randbytes(3 * 1100**2)))
    game = deck(tmp_path, face="- image: noise.png", files={"noise.png": noise}, size="200mm")
    assert 1 << 20 < max(map(len, Room(Built(game, target="pcio").file(".pcio")).files.values())) < 2 << 20


@pytest.mark.parametrize(("count", "back", "files"), [(5, BLUE, 2), (5, None, 1), (72, REDS, 4)])
def test_screentop_grids_have_the_right_picture_in_each_cell(tmp_path, count, back, files):
    game = deck(tmp_path, f"- each: {{id: 1..{count}}}\n  count: 2", GREYS, back, size="poker")
    built = Built(game, target="screentop", dpi=30)
    assert len(built.manifest["grids"]) == len(built.manifest["files"]) == files
    cells = {"face": [], "back": []}
    for grid in built.manifest["grids"]:
        assert grid["file"].endswith("-rows{rows}-columns{columns}-count{count}.png".format(**grid))
        picture = opened(built.folder / grid["file"])
        assert picture.size == (75 * grid["columns"], 105 * grid["rows"])
        for index, copies in enumerate(grid["copies"]):
            y, x = divmod(index, grid["columns"])
            ((_, color),) = picture.crop((x * 75, y * 105, x * 75 + 75, y * 105 + 105)).getcolors()
            cells[grid["side"]].append((color[:3], copies))
    levels = range(1, count + 1)
    assert cells["face"] == [((level,) * 3, 2) for level in levels]
    assert cells["back"] == {None: [], BLUE: [((0, 0, 255), 10)], REDS: [((n, 0, 0), 2) for n in levels]}[back]


def test_a_screentop_grid_is_at_most_4096_pixels(tmp_path):
    assert opened(Built(deck(tmp_path, size="900x100mm"), target="screentop").file(".png")).width == 4096


@pytest.mark.parametrize("count", [1, 3])
def test_a_landscape_card_is_turned_clockwise_and_lies_sideways_in_the_simulator(tmp_path, count):
    left_half = '- {rect: [0, 0, 44, 63], fill: "#f00"}'
    game = deck(tmp_path, f"- {{id: a, count: {count}}}", left_half, left_half, size="88.9x63.5mm")
    built = Built(game, target="tts", dpi=30)
    (made,) = json.loads(built.file("en.json").read_text("utf-8"))["ObjectStates"]
    for one in (made, *made.get("ContainedObjects", ())):
        assert (one["SidewaysCard"], one["Transform"]["rotY"], one["Transform"]["scaleX"]) == (True, 90, 1)
    assert opened(built.file("back.png")).size == (75, 105) and built.row()["rotation"] == 90
    for name in ("faces.png", "back.png"):
        assert [opened(built.file(name)).getpixel((37, y))[:3] for y in (20, 85)] == [(255, 0, 0), (255, 255, 255)]


def fan_colors(built):
    """The colour a little left of the middle of each piece that the manifest lists."""
    picture, dots = opened(built.file("fan.png")), built.manifest["dpi"] / 25.4
    centers = [Box(*row["box"]).center for row in built.pieces]
    return [picture.getpixel((int((x - 8) * dots), int(y * dots)))[:3] for x, y in centers]


def test_a_fan_shows_a_back_and_distinct_faces_from_every_deck(tmp_path):
    game = deck(tmp_path, "- each: {id: 1..40}\n  count: 2", GREYS, BLUE, files={"more.yaml": "- {id: 99, count: 9}"})
    edit(game, "components:\n", "components:\n  more: {size: mini, items: more.yaml, face: face}\n")
    built = Built(game, target="fan", dpi=50)
    assert fan_colors(built) == [(0, 0, 255), *((level,) * 3 for level in (5, 13, 21, 29, 37, 99))]
    alphas = Counter(opened(built.file("fan.png")).getchannel("A").tobytes())
    assert alphas[0] and alphas[255] and all(alphas[level] for level in range(1, 60))


def test_where_picks_the_cards_of_a_fan_and_their_corners_are_round(tmp_path):
    built = Built(deck(tmp_path, THREE, GREYS), target="fan", dpi=101.6, where={"id": 20})
    assert fan_colors(built) == [(20, 20, 20)]
    x, y = (round(side * 4) for side in built.row()["box"][:2])
    picture = opened(built.file("fan.png"))
    assert picture.getpixel((x + 1, y + 1))[3] < 128 < picture.getpixel((x + 20, y + 1))[3]


@pytest.mark.parametrize(
    ("game", "shown"), [("scouts", {"board", "events", "pawns", "die"}), ("farmers", {"field", "dice"})]
)
def test_a_game_with_no_cards_shows_what_it_has(tmp_path, game, shown):
    built = Built(game, tmp_path, "fan", dpi=20)
    assert {row["component"] for row in built.pieces} == shown
    assert opened(built.file("fan.png")).getcolors(50) is None
