"""The set-up, read back from the rooms of vtt, tts and pcio."""

import io
import json
import random
import zipfile
import zlib
from itertools import combinations
from pathlib import Path

import pytest
from PIL import Image

import pnp
from pnp.graphics.geometry import Box
from tests.support import Built, deck, edit, layout, write
from tests.targets.test_online import BLUE, GREYS, REDS, THREE, Room, middle, opened

FERRY = Path(__file__).parents[1] / "data" / "ferry"
TWENTY = "- each: {id: 1..20}"
PILE = "- {piece: cards, side: back, box: [10, 10, 63, 88]}"


class VttRoom:
    def __init__(self, game, out=None, **options):
        self.file = Built(game, out, "vtt", **{"dpi": 30, **options}).file(".vtt")
        with zipfile.ZipFile(self.file) as archive:
            self.files = {name: archive.read(name) for name in archive.namelist()}
        self.by_id = json.loads(self.files["0.json"])
        self.info = self.by_id.pop("_meta")["info"]

    def of(self, kind):
        return [widget for widget in self.by_id.values() if widget.get("type") == kind]

    def picture(self, address):
        return opened(io.BytesIO(self.files[address.removeprefix("/")]))

    def level(self, card):
        """The grey of a card's face, which is its id."""
        return middle(self.picture(self.by_id[card["deck"]]["cardTypes"][card["cardType"]]["face"]))[0]

    def top_down(self):
        return [self.level(card) for card in sorted(self.of("card"), key=lambda card: -card["z"])]


def with_table(folder, layers, items=TWENTY, **parts):
    files = {"layouts/table.yaml": layout(layers)}
    return deck(folder, items, GREYS, BLUE, more="table: {size: 400x200mm, face: table}", files=files, **parts)


def saved(game, out=None):
    return json.loads(Built(game, out, "tts", dpi=30).file("-en.json").read_text("utf-8"))["ObjectStates"]


def fetched(address):
    return opened(Path("/", address.removeprefix("file:///")))


@pytest.fixture(scope="module")
def ferry(tmp_path_factory):
    return VttRoom(FERRY, tmp_path_factory.mktemp("ferry"))


def test_ferry_lies_as_its_layout_says(ferry):
    chart = ferry.by_id["heap-1"]
    scale = chart["width"] / 380

    def on_table(widget, rim=0):
        return [20 + (widget[axis] + rim - chart[axis]) / scale for axis in "xy"]

    assert not chart["movable"] and not chart["clickable"]
    assert on_table(ferry.by_id["heap-2"]) == pytest.approx([430, 20], abs=0.1)
    assert on_table(ferry.by_id["heap-3"], rim=4) == pytest.approx([430, 110], abs=0.1)
    assert [card["activeFace"] for card in ferry.of("card") if card["parent"] == "heap-3-pile"] == [0] * 20
    first_die, second_die = ferry.of("dice")
    assert on_table(first_die) + on_table(second_die) == pytest.approx([500, 130, 524, 130], abs=0.1)
    faces = [face["image"] for face in first_die["faces"]]
    assert sorted(map(faces.count, set(faces))) == [1, 2, 3]
    assert len(ferry.of("card")) == 20 + 4 + 48

    points = ferry.of("deck")[-1]["cardDefaults"]["grid"]
    light = {"x": points[0]["offsetX"], "y": points[0]["offsetY"]}
    assert len(points) == 7 + 12 and on_table(light) == pytest.approx([210, 150], abs=0.1)


@pytest.mark.parametrize("players", [8, 15, 27, 47])
def test_a_crowd_and_its_host_get_seats_that_show_a_name_and_cover_nothing(tmp_path, players):
    room = VttRoom(deck(tmp_path, TWENTY, GREYS, BLUE, more=f"players: 2-{players}\nhost: true"))
    seats = [Box(seat["x"], seat["y"], seat["width"], seat["height"]) for seat in room.of("seat")]
    assert len(seats) == players + 1
    assert all(seat.width >= 90 and seat.within(Box(0, 0, 1600, 1000)) for seat in seats)
    assert not any(one.overlap(other) for one, other in combinations(seats, 2))
    assert max(seat.bottom for seat in seats) < min(holder["y"] for holder in room.of("holder"))


def test_ferry_has_seats_a_private_hand_and_its_rules(ferry):
    assert ferry.info["name"] == "Ferry"
    assert [seat["hand"] for seat in ferry.of("seat")] == ["hand"] * 4
    assert ferry.by_id["hand"]["childrenPerOwner"]
    pages = [ferry.picture(face["image"]) for face in ferry.by_id["book-1"]["faces"]]
    assert len({page.tobytes() for page in pages}) == 4
    assert ferry.by_id["book-1-open"]["clickRoutine"][0]["source"] == ["book-1"]


def test_each_asset_is_named_as_the_program_finds_it(ferry):
    for name, data in ferry.files.items():
        if name != "0.json":
            checksum = (zlib.crc32(data) + 2**31) % 2**32 - 2**31
            assert name == f"assets/{checksum}_{len(data)}"
    assert all(widget["parent"] in ferry.by_id for widget in ferry.by_id.values() if "parent" in widget)


def test_a_piles_order_and_names_say_nothing_of_the_rows(tmp_path):
    forwards = VttRoom(with_table(tmp_path / "1", PILE))
    backwards = VttRoom(with_table(tmp_path / "2", PILE, "\n".join(f"- id: {n}" for n in range(20, 0, -1))))
    assert forwards.file.read_bytes() == backwards.file.read_bytes()
    assert forwards.top_down() != sorted(forwards.top_down()) == list(range(1, 21))


def test_a_deck_that_keeps_its_groups_is_not_mixed(tmp_path):
    items = "- {case: a, each: {id: 1..8}}\n- {case: b, each: {id: 9..16}}"
    room = VttRoom(deck(tmp_path, items, GREYS, BLUE, "order: {keep: case}"))
    first_case = room.top_down()[:8]
    assert first_case != sorted(first_case) == list(range(1, 9))
    assert "gameStartRoutine" not in room.of("deck")[0]


def two_cases(folder):
    items = "- {case: a, each: {id: 1..5}}\n- {case: b, each: {id: 6..16}}"
    piles = f"{PILE}\n- {{piece: cards, side: back, box: [90, 10, 63, 88]}}"
    order = "order: {keep: case}"
    files = {"layouts/table.yaml": layout(piles)}
    return deck(folder, items, GREYS, BLUE, order, more="table: {size: 400x200mm, face: table}", files=files)


def test_each_group_with_a_pile_of_its_own_is_shuffled_alone(tmp_path):
    game = two_cases(tmp_path)
    room = VttRoom(game)
    for one, ids in zip(room.of("deck"), (range(1, 6), range(6, 17)), strict=True):
        assert sorted(room.level(card) for card in room.of("card") if card["deck"] == one["id"]) == list(ids)
        steps = [(step["func"], step["holder"]) for step in one["gameStartRoutine"]]
        assert steps == [(func, one["parent"]) for func in ("RECALL", "FLIP", "SHUFFLE")]
    decks = Room(Built(game, target="pcio", dpi=30).file(".pcio")).of("cardDeck")
    assert [len(one["cardTypes"]) for one in decks] == [5, 11]


def test_a_group_built_alone_stays_whole_on_its_own_spot(tmp_path):
    room = VttRoom(two_cases(tmp_path), where={"case": "b"})
    assert [card["parent"] for card in room.of("card")] == ["heap-1-pile"] * 11


def test_flat_art_gets_a_palette_and_a_photograph_keeps_its_colours(tmp_path):
    game = deck(tmp_path, "- id: 1", "- {image: noise.png, box: bleed, fit: cover}", BLUE)
    noise = random.Random(1).randbytes(3 * 30 * 40)
    Image.frombytes("RGB", (30, 40), noise).resize((900, 1200)).save(game / "noise.png")
    built = Built(game, target="pcio", dpi=30)
    files = Room(built.file(".pcio")).files
    modes = {row["side"]: Image.open(io.BytesIO(files[f"userassets/{row['look']}.png"])).mode for row in built.pieces}
    assert modes["back"] == "P" != modes["face"]


def test_a_named_piece_leaves_the_pile_and_the_rest_of_the_layout_is_the_table(tmp_path):
    turned = "- {group: [{piece: cards, item: 7, box: [0, 0, 63, 88]}], box: [200, 50, 63, 88], rotate: 90}"
    game = with_table(tmp_path, f'- background: "#00ff00"\n{PILE}\n{turned}')
    room = VttRoom(game)
    table = room.by_id["table"]
    assert [color for _, color in room.picture(table["faces"][0]["image"]).getcolors()] == [(0, 255, 0, 255)]
    (alone,) = [card for card in room.of("card") if "parent" not in card]
    assert (room.level(alone), alone["activeFace"], alone["rotation"], len(room.of("card"))) == (7, 1, 90, 20)
    assert (alone["x"] - table["x"]) * 400 / table["width"] == pytest.approx(200, abs=0.1)
    assert room.of("deck")[0]["gameStartRoutine"][0]["excludeCollection"] == [alone["id"]]

    mat, pile, card = saved(game)
    assert mat["Locked"] and len(pile["DeckIDs"]) == 19
    assert (pile["Transform"]["rotZ"], card["Transform"]["rotZ"], card["Transform"]["rotY"]) == (180, 0, 270)
    apart = [(card["Transform"][axis] - pile["Transform"][axis]) * 29 for axis in ("posX", "posZ")]
    assert apart == pytest.approx([190, -40], abs=0.1)

    pcio = Room(Built(game, target="pcio", dpi=30).file(".pcio"))
    (board,) = pcio.of("board")
    (loose,) = [card for card in pcio.of("card") if not card["parent"]]
    assert (middle(pcio.picture(loose, "face")), loose["faceup"], loose["r"]) == ((7, 7, 7), True, 90)
    assert (loose["x"] - board["x"]) * 400 / board["width"] == pytest.approx(200, abs=1)
    assert middle(opened(Built(game, target="screentop", dpi=10).file("table.png"))) == (0, 255, 0)


@pytest.mark.parametrize(("count", "piles", "step"), [(3, [], "MOVEXY"), (8, [3, 3, 2], "MOVE")])
def test_several_layers_share_a_deck_and_each_game_deals_it_anew(tmp_path, count, piles, step):
    layers = '- {piece: cards, side: back, for: n in range(3), box: ["{{ n * 70 }}", 0, 63, 88]}'
    room = VttRoom(with_table(tmp_path, layers, f"- each: {{id: 1..{count}}}"))
    parents = [card.get("parent") for card in room.of("card")]
    assert [parents.count(pile["id"]) for pile in room.of("pile")] == piles and len(parents) == count
    steps = [operation["func"] for operation in room.of("deck")[0]["gameStartRoutine"]]
    assert steps[:3] == ["RECALL", "FLIP", "SHUFFLE"] and set(steps[3:]) == {step}


@pytest.mark.parametrize(
    ("layer", "component", "expected"),
    [
        ("{piece: crads, box: [0, 0, 63, 88]}", "", ("error", "unknown-name", "no component 'crads'")),
        ("{piece: cards, item: 9, box: [0, 0, 63, 88]}", "", ("error", "unknown-name", "no item '9'")),
        ("{piece: cards, item: 10, box: [350, 0, 63, 88]}", "", ("error", "overflow", "runs off the table")),
        ("{piece: cards, item: 20, box: [0, 0, 63, 88]}", "", ("error", "bad-value", "than the 1 in the box")),
        ("{piece: cards, for: n in range(6), box: [0, 0, 63, 88]}", "", ("error", "bad-value", "than the 6 in")),
        ("{piece: cards, box: [0, 0, 31.5, 44]}", "", ("warning", "bad-value", "drawn at 50%")),
        ("{piece: cards, box: [0, 0, 63, 88]}", "in_box: false", ("error", "bad-value", "not in the box")),
    ],
)
def test_a_mistake_in_the_set_up_is_found_at_its_line(tmp_path, layer, component, expected):
    first = "{rect: [0, 0, 9, 9], fill: red}" if component else "{piece: cards, item: 20, box: [0, 0, 63, 88]}"
    game = with_table(tmp_path, f"- {first}\n- {layer}", THREE, component=component)
    (finding,) = pnp.check(game).findings
    severity, code, words = expected
    assert (finding.file, finding.line, finding.severity, finding.code) == ("layouts/table.yaml", 3, severity, code)
    assert words in finding.message


def test_a_set_up_with_no_layout_is_an_error_in_game_yaml(tmp_path):
    (finding,) = pnp.check(deck(tmp_path, more="table: {size: 400x200mm, face: nowhere}")).findings
    assert (finding.file, finding.line, finding.severity) == ("game.yaml", 5, "error")


def test_a_selection_leaves_the_other_spots_empty(tmp_path):
    game = with_table(tmp_path, f"{PILE}\n- {{piece: cards, item: 7, box: [99, 0, 63, 88]}}")
    assert VttRoom(game, where={"id": 3}).top_down() == [3]


def test_each_player_has_a_sheet_to_write_on(tmp_path):
    room = VttRoom(deck(tmp_path, "- {id: 9, count: 5}", GREYS, component="pad: true", more="players: 2-3"))
    sheets = [room.by_id[canvas["parent"]] for canvas in room.of("canvas")]
    assert len(sheets) == 5 and len({(sheet["x"], sheet["y"]) for sheet in sheets}) == len(room.of("seat")) == 3
    assert middle(room.picture(sheets[0]["image"])) == (9, 9, 9)
    assert {canvas["colorMap"][0] for canvas in room.of("canvas")} == {"transparent"}


def test_a_sheet_too_large_for_a_hand_can_be_hidden_and_enlarged(tmp_path):
    room = VttRoom(deck(tmp_path, "- {id: 9}", GREYS, component="pad: true", size="a5"))
    (canvas,) = room.of("canvas")
    sheet = room.by_id[canvas["parent"]]

    def set_by(button, branch):
        (choice,) = room.by_id[f"{sheet['id']}-{button}"]["clickRoutine"]
        return {step["property"]: step["value"] for step in choice[branch] if step["collection"] == [sheet["id"]]}

    assert set_by("hide", "elseRoutine") == {"owner": "${playerName}"}
    assert set_by("hide", "thenRoutine") == {"owner": None}
    assert sheet["height"] < sheet["height"] * set_by("zoom", "thenRoutine")["scale"] < 1000
    assert set_by("zoom", "elseRoutine") == {"scale": 1, "rotation": 0} | {
        key: sheet[key] for key in ("x", "y", "layer")
    }


def test_named_pieces_on_one_spot_are_one_pile_with_the_last_on_top(tmp_path):
    layers = "- {piece: cards, for: n in range(3), item: '{{ n + 1 }}', box: ['{{ 99 * (n // 2) }}', 0, 63, 88]}"
    room = VttRoom(with_table(tmp_path, layers, items="- each: {id: 1..3}"))
    (pile,) = room.of("pile")
    piled = sorted((card for card in room.of("card") if card.get("parent") == pile["id"]), key=lambda card: card["z"])
    assert [room.level(card) for card in piled] == [1, 2]


def test_a_die_with_no_face_is_each_formats_own(tmp_path):
    game = deck(tmp_path)
    edit(game, "components:", "components:\n  die: {printed: false, die: stickers, items: [{each: {n: 1..6}}]}")
    assert [die["faces"] for die in VttRoom(game).of("dice")] == [[1, 2, 3, 4, 5, 6]]
    assert "Die_6" in [state["Name"] for state in saved(game)]
    assert len(Room(Built(game, target="pcio", dpi=30).file(".pcio")).of("dice")) == 1


def test_the_simulators_die_has_its_faces_in_the_lower_rows(tmp_path):
    game = deck(tmp_path, "- each: {id: 1..6}", GREYS, component="die: fold", size="20mm")
    (die,) = saved(game)
    picture = fetched(die["CustomImage"]["ImageURL"]).resize((3, 3), 0)
    assert [picture.getpixel((cell % 3, cell // 3))[0] for cell in range(3, 9)] == [1, 2, 3, 4, 5, 6]


def test_the_simulators_board_is_locked_with_a_point_on_each_place(tmp_path):
    grid = "grid: {size: 20mm, origin: [10, 10], face: face}"
    (board,) = saved(deck(tmp_path, "- {id: a, row: 1, column: 1}", BLUE, size="400x200mm", component=grid))
    assert board["Locked"] and board["AttachedSnapPoints"] == [{"Position": {"x": 1.8, "y": 0.1, "z": -0.8}}]


def test_a_changed_picture_has_a_new_plain_address_in_the_simulator(tmp_path):
    game = deck(tmp_path, THREE, GREYS, BLUE)
    before = saved(game, tmp_path / "my out")[0]["CustomDeck"]["1"]
    write(game, {"layouts/face.yaml": layout(REDS)})
    after = saved(game, tmp_path / "my out")[0]["CustomDeck"]["1"]
    assert before["FaceURL"] != after["FaceURL"] and before["BackURL"] == after["BackURL"]
    assert "/my out/" in after["FaceURL"]


@pytest.mark.parametrize(("shape", "card_type"), [("circle", 4), ("hex", 3), ("hex-flat", 3)])
def test_round_and_hex_cards_are_a_deck_in_the_simulator(tmp_path, shape, card_type):
    (pile,) = saved(deck(tmp_path, THREE, GREYS, BLUE, f"shape: {shape}", size="70mm"))
    assert (len(pile["DeckIDs"]), pile["CustomDeck"]["1"]["Type"], pile["Transform"]["rotZ"]) == (6, card_type, 180)


def test_a_shaped_token_keeps_its_back_in_the_simulator(tmp_path):
    (token,) = saved(deck(tmp_path, "- id: 10", GREYS, BLUE, "shape: M 0 30 L 15 0 L 30 30 Z", size="30mm"))
    addresses = [state["CustomImage"]["ImageURL"] for state in (token, token["States"]["2"])]
    assert [middle(fetched(address)) for address in addresses] == [(10, 10, 10), (0, 0, 255)]


def test_a_deck_with_no_backs_never_shows_a_blank(tmp_path):
    game = deck(tmp_path, THREE, GREYS)
    (pile,) = saved(game)
    assert pile["Transform"]["rotZ"] == 0 and pile["DeckIDs"][-1] == 100
    room = Room(Built(game, target="pcio", dpi=30).file(".pcio"))
    assert {middle(room.picture(card, "back"))[0] for card in room.of("card")} == {10, 20, 30}


@pytest.mark.parametrize(("back", "angles"), [(None, [90]), (BLUE, [])])
def test_a_click_turns_a_standee_that_has_no_back_to_show(tmp_path, back, angles):
    game = deck(tmp_path, "- {id: 1}", GREYS, back, component="standee: true", size="24x40mm")
    (pawns,) = VttRoom(game).of("deck")
    steps = pawns["cardDefaults"].get("clickRoutine", [])
    assert [step["angle"] for step in steps if step["func"] == "ROTATE"] == angles
