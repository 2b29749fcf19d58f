"""A deck in which only some items have a back."""

import json
from urllib.request import urlopen

import pytest
from PIL import Image

import pnp
from tests.support import Built, color_at, deck, found, layout, page_texts, render, write

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
BACKS = {"a": None, "b": RED, "c": None, "d": BLUE, "e": RED}
CARDS = "id,title,back,count\na,Alpha,,2\nb,Beta,red,4\nc,Gamma,none,3\nd,Delta,blue,1\ne,Echo,red,2\n"


def mixed(tmp_path, size="poker", component="", files=None, **parts):
    layouts = {"layouts/red.yaml": layout('- background: "#f00"'), "layouts/blue.yaml": layout('- background: "#00f"')}
    return deck(
        tmp_path,
        face='- {text: "{{ title }}", box: [4, 8, 100%-8, 10], size: 7}',
        size=size,
        component='back: "{{ back }}"' + component,
        files={"cards.csv": CARDS, **layouts, **(files or {})},
        **parts,
    )


def middle(picture):
    return picture.convert("RGB").getpixel((picture.width // 2, picture.height // 2))


@pytest.mark.parametrize("size", ["poker", "25mm", "page"])
@pytest.mark.parametrize("duplex", ["long", "short"])
def test_each_face_has_its_own_back_behind_it_or_bare_paper(tmp_path, duplex, size):
    built = Built(mixed(tmp_path, size), duplex=duplex)
    faces = [row for row in built.pieces if row["side"] == "face"]
    assert len(faces) == 12
    for row in faces:
        x, y = row["box"][0] + row["box"][2] / 2, row["box"][1] + row["box"][3] / 2
        behind = (210 - x, y) if duplex == "long" else (x, 297 - y)
        assert row["page"] % 2 == 1
        page = render(built.folder / row["file"], row["page"] + 1, 1)
        assert color_at(page, *behind, 1) == (BACKS[row["item"]] or WHITE)


def test_only_cards_with_backs_are_folded(tmp_path):
    built = Built(mixed(tmp_path), duplex="fold")
    with_backs = {row["page"] for row in built.pieces if row["side"] == "back"}
    for row in (row for row in built.pieces if row["side"] == "face"):
        assert (row["page"] in with_backs) == bool(BACKS[row["item"]])
        if BACKS[row["item"]]:
            x, y, width, height = row["box"]
            page = render(built.folder / row["file"], row["page"], 1)
            assert color_at(page, 210 - x - width / 2, y + height / 2, 1) == BACKS[row["item"]]


@pytest.mark.parametrize("target", ["home", "svg", "press", "png", "tts", "vtt", "pcio", "screentop"])
@pytest.mark.parametrize(("size", "more"), [("poker", ""), ("30mm", ", shape: circle"), ("25x40mm", ", standee: true")])
def test_every_target_lists_only_the_backs_that_there_are(tmp_path, target, size, more):
    rows = Built(mixed(tmp_path, size, more), target=target, dpi=30).pieces
    assert sorted(row["item"] for row in rows if row["side"] == "back") == list("bbbbdee")
    assert sum(row["side"] == "face" for row in rows) == 12


@pytest.mark.parametrize(
    ("target", "options"), [("cut", {}), ("cut", {"duplex": "fold"}), ("home", {"duplex": "none"})]
)
def test_every_face_is_cut_once(tmp_path, target, options):
    assert [row["side"] for row in Built(mixed(tmp_path), target=target, **options).pieces] == ["face"] * 12


def test_a_box_shows_the_face_of_a_card_with_no_back(tmp_path):
    assert page_texts(Built(mixed(tmp_path), target="box").file("boxes.pdf"))[0].count("Alpha") == 2


@pytest.mark.parametrize(("vendor", "first"), [(None, 1), ("drivethru", 2)])
def test_a_press_gets_a_blank_page_for_a_missing_back(tmp_path, vendor, first):
    built = Built(mixed(tmp_path), target="press", vendor=vendor)
    faces = [row for row in built.pieces if row["side"] == "face"]
    assert [row["page"] for row in faces] == list(range(first, 25, 2))
    for row in faces:
        back = render(built.file("cards.pdf"), row["page"] + (1 if first == 1 else -1), 1)
        assert (min(middle(back)) > 240) == (BACKS[row["item"]] is None)


def test_a_vendor_gets_a_blank_picture_not_the_others_back(tmp_path):
    game = mixed(tmp_path, files={"cards.csv": "id,title,back\na,Alpha,\nb,Beta,red\n"})
    folder = Built(game, target="png", vendor="tgc").folder / "cards"
    backs = {file.name: middle(Image.open(file)) for file in folder.iterdir() if "back" in file.name}
    assert backs == {"a[back].png": WHITE, "b[back].png": RED}


def test_the_simulator_gets_a_blank_cell(tmp_path):
    built = Built(mixed(tmp_path), target="tts", dpi=25.4)
    with Image.open(built.file("backs.png")) as sheet:
        cells = [sheet.getpixel((index % 3 * 63 + 30, index // 3 * 88 + 40)) for index in range(5)]
    assert cells == [color or WHITE for color in BACKS.values()]


@pytest.mark.parametrize("name", ["none", "None", '""', ""])
def test_a_whole_component_may_say_that_it_has_none(tmp_path, name):
    built = Built(deck(tmp_path, component=f"back: {name}"))
    assert [row["side"] for row in built.pieces] == ["face"]
    assert "Backs are left out" not in page_texts(built.file("assembly.pdf"))[0]


def test_a_layout_named_none_is_still_a_layout(tmp_path):
    built = Built(write(mixed(tmp_path), {"layouts/none.yaml": layout('- background: "#00f"')}))
    assert middle(built.picture(built.row("c", "back"))) == BLUE


@pytest.mark.parametrize(
    ("claim", "holds"),
    [
        ("backs: same, where: {id: [a, c]}", True),
        ("backs: same, where: {id: [a, b]}", False),
        ("backs: differ, by: id, where: {id: [a, b, d]}", True),
        ("backs: differ, by: id, where: {id: [a, c]}", False),
        ("hidden: back", False),
    ],
)
def test_claims_tell_no_back_from_a_back(tmp_path, claim, holds):
    report = pnp.check(mixed(tmp_path, more=f"claims: {{it: {{of: cards, {claim}}}}}"))
    assert [finding.code for finding in report.errors] == ([] if holds else ["claim"])


def test_a_rulebook_shows_the_first_back_that_there_is(tmp_path):
    for text in ("{{ contents() }}", "{{ picture('cards', side='back') }}"):
        game = mixed(tmp_path, more="rules: rules.md", files={"rules.md": text})
        assert RED in dict(map(reversed, render(Built(game).file("rules.pdf")).getcolors(10**6)))
    assert found(write(game, {"rules.md": "A\n{{ picture('cards', 'c', 'back') }}"})) == [("bad-value", "rules.md", 2)]


def test_the_preview_and_the_report_show_no_blank_back(tmp_path):
    game = mixed(tmp_path)
    with pnp.preview(game, 0) as server, urlopen(server.url + "deck") as answer:
        assert [name for _, name, _, has_back in json.load(answer)["components"][0]["pieces"] if has_back] == list(
            "bde"
        )
    assert pnp.report_page(game)[0].count("<figcaption>back") == 2
