"""pnp build --draft."""

import json

import pytest

import pnp
from tests.support import TITLE_LAYER, Built, color_at, deck, edit, page_texts, snapshot

LONG = "Words and more words. " * 8 + "The end."


class Draft(Built):
    def __init__(self, game, **options):
        super().__init__(game, language="en", draft=True, **options)

    def text(self, item, side="face"):
        return " ".join(self.lines(self.row(item, side)))

    def is_red(self, item, x, y):
        red, green, blue = color_at(self.picture(self.row(item), 10), x, y, 10)
        return red > 200 and max(green, blue) < 60


def test_it_reports_everything_exits_0_and_leaves_the_real_build_alone(run, tmp_path):
    game = deck(tmp_path, more="claims: {deck: {of: cards, count: 1}}")
    assert run("build", game)[0] == 0
    real = snapshot(tmp_path / "build")
    edit(game, "Alpha}", "Alpha}\n- {id: b, title: 龍}", "cards.yaml")
    status, _, err = run("build", game, "--draft")
    assert status == 0 and "cards.yaml:2" in err and "deck: cards has 2" in err and "a draft with 2 errors" in err
    now = snapshot(tmp_path / "build")
    assert {name.split("/")[2] for name in now.keys() - real.keys()} == {"home-draft", "svg-draft"}
    assert real.items() <= now.items()
    assert "This is a draft" in page_texts(tmp_path / "build/game/en/home-draft/game-en-assembly.pdf")[0]
    assert run("build", game)[0] == 1


@pytest.mark.parametrize("flags", [["--target", "press"], ["--vendor", "tgc"], ["--target", "png", "--vendor", "mpc"]])
def test_it_makes_nothing_for_a_press_or_a_vendor(run, tmp_path, flags):
    assert run("build", deck(tmp_path), "--draft", *flags)[0] == 2
    assert not (tmp_path / "build").exists()


def test_overflowing_text_shows_whole_in_a_red_frame(tmp_path):
    face = '- {text: "{{ title }}", box: [6, 6, 51, 10], size: 12, min_size: 8, hyphenate: false}'
    draft = Draft(deck(tmp_path, f"- {{id: a, title: Alpha}}\n- {{id: b, title: {LONG}}}", face))
    assert draft.text("b") == LONG + " cards.yaml:2 the text doesn't fit its box at 8 pt"
    assert draft.is_red("b", 57, 12) and draft.is_red("b", 6, 15.5)
    sound = Built(deck(tmp_path / "sound", face=face))
    assert draft.row("a")["look"] == sound.row("a")["look"]


def test_a_missing_picture_is_a_crossed_box_where_the_layer_lies(tmp_path):
    draft = Draft(deck(tmp_path, face="- {group: [{image: imp.png, box: [5, 5, 30, 20]}], box: [10, 20, 40, 40]}"))
    assert draft.is_red("a", 30, 35) and draft.is_red("a", 15, 35) and not draft.is_red("a", 20, 35)
    assert draft.text("a") == "layouts/face.yaml:2 there is no file 'imp.png'"


@pytest.mark.parametrize(
    ("layer", "shown"),
    [
        ("{txet: Hello}", "layouts/face.yaml:3 'txet' is not a kind of layer"),
        ("{text: 'a 龍 :gme: b', markup: true, box: [6, 60, 40, 9]}", "a ? :gme: b"),
        ("{rect: [1, 2], fill: black}", "a box must be four lengths"),
        ("{text: x, if: nope}", "there is no 'nope'"),
        ("{markdown: long.md, box: [6, 20, 51, 5]}", "The end."),
        ("{markdown: odd.md, box: [6, 20, 51, 20]}", "odd.md:3 no font has"),
        ("{text: \"{{ rows('gone') }}\"}", "this needs something that has an error"),
    ],
)
def test_every_piece_with_a_fault_says_so(tmp_path, layer, shown):
    files = {"long.md": LONG, "odd.md": "Fine\n\n龍"}
    items = "- {id: a, title: Alpha}\n- {id: b, title: Beta}"
    draft = Draft(deck(tmp_path, items, f"{TITLE_LAYER}\n- {layer}", more="tables: {gone: gone.csv}", files=files))
    assert draft.text("b").startswith("Beta") and shown in draft.text("a") and shown in draft.text("b")


def test_the_sound_rows_of_a_table_are_printed(tmp_path):
    table = "id,title.en,title.de,count\na,Alpha,Anton,6\nb,Beta,Berta,x\nc,,Cäsar,1\n"
    game = deck(tmp_path, back="- background: black", more="languages: [en, de]", files={"cards.csv": table})
    draft = Draft(game)
    assert [row["item"] for row in draft.pieces if row["side"] == "face"] == list("aaaaaac")
    assert draft.text("c") == "Cäsar cards.csv:4 'title' has no translation into en"
    assert draft.manifest["left_out"] == ["some rows of cards"]
    for target in ("svg", "png", "tts", "vtt", "pcio", "screentop", "fan", "cut", "box"):
        assert Draft(game, target=target, dpi=30).pieces


@pytest.mark.parametrize(
    "bad", ["{title: B, count: x, cost: 2}", "{cost: 2, game: x}", "{cost: 2, each: 5}", "{each: {cost: 2}}", "oops"]
)
def test_the_sound_items_of_a_list_are_printed(tmp_path, bad):
    face = TITLE_LAYER + "\n- {text: '{{ cost }}', box: [6, 76, 20, 6]}" * ("cost" in bad)
    game = deck(tmp_path, f"- {{id: a, title: Alpha}}\n- {bad}\n- {{id: c, title: Gamma}}", face)
    draft = Draft(game)
    assert [draft.text(row["item"]).strip() for row in draft.pieces] == ["Alpha", "Gamma"]
    assert draft.manifest["left_out"] == ["some rows of cards"]
    assert [(error.file, error.line) for error in pnp.check(game).errors] == [("cards.yaml", 2)]


def test_a_broken_rulebook_or_component_doesnt_stop_the_cards(tmp_path):
    more = "  odd: {size: huge, face: face}\nrules: rules.md\nbooklets: {host: {name: Host, text: host.md}}"
    game = deck(tmp_path, files={"rules.md": "{% if %}", "host.md": "Fine\n\n龍"})
    edit(game, "face: face}", "face: face}\n" + more)
    draft = Draft(game)
    assert draft.text("a") == "Alpha" and draft.manifest["left_out"] == ["odd", "rules.md"]
    assert "host.md:3 no font has" in page_texts(draft.file("host.pdf"))[0]


@pytest.mark.parametrize(
    "parts", [{"items": "- {title: A, count: 200000}"}, {"face": "- use: face"}, {"more": "]"}, {"size": "huge"}]
)
def test_a_limit_or_an_unreadable_game_still_stops_it(run, tmp_path, parts):
    assert run("build", deck(tmp_path, **parts), "--draft")[0] == 1
    assert not list(tmp_path.glob("build/**/*.json"))


def test_workers_make_the_same_draft(tmp_path):
    game = deck(tmp_path, "- {title: 龍, count: 250}")
    alone, shared = (pnp.build_all([game], tmp_path / str(n), pnp.Options(draft=True), workers=n)[0] for n in (1, 2))
    assert [error.code for error in shared.errors] == ["missing-glyph"] and alone.errors == shared.errors
    assert snapshot(tmp_path / "1") == snapshot(tmp_path / "2")
    assert json.loads((shared.outputs[0].folder / "manifest.json").read_text("utf-8"))["draft"] is True
