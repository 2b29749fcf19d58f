"""What others are given holds only what the pieces show."""

import re
import zipfile

import pikepdf
import pytest

import pnp
from tests.support import Built, deck, edit, layout, page_texts, write

ITEMS = "- {title: Imp, kind: fiend, cost: 2, power: 3, story: old, Odd name: x, notes: PRIVATE}"


def charted(game, **options):
    page, _ = pnp.report_page(game, **options)
    return re.findall(r'"chart"><h3>(.*?)</h3>', page), page


def test_the_report_charts_what_a_layout_a_claim_or_the_rules_read(tmp_path):
    face = """
        - {text: "{{ title }} {{ fields['Odd name'] }}", box: [6, 6, 51, 70]}
        - {rect: [9, 9, 5, 5], fill: red, if: kind == "angel"}
    """
    rules = {"rules.md": "# Rules\n{% for card in rows('cards') %}{{ card.story }}{% endfor %}"}
    game = deck(tmp_path, ITEMS, face, more="rules: rules.md\nclaims: {c: {of: cards, every: cost > 1}}", files=rules)
    fields, page = charted(game)
    assert fields == ["kind", "cost", "story", "Odd name"] and "PRIVATE" not in page
    assert "power" in charted(game, fields=["power"])[0]
    with pytest.raises(pnp.UsageError, match="Did you mean 'power'"):
        charted(game, fields=["powr"])


def test_a_name_that_a_layout_gives_or_another_component_prints_is_not_the_field(tmp_path):
    face = """
        - let: {story: new}
        - {use: line, with: {notes: "{{ title }} {{ story }}"}}
        - {text: "{{ power }}", for: power in range(1), box: [6, 40, 51, 20]}
    """
    line = {"layouts/line.yaml": layout('- {text: "{{ notes }}", box: [6, 6, 51, 20]}')}
    game = deck(tmp_path, ITEMS, face, more="", files=line)
    edit(game, "components:", "components:\n  aid: {size: poker, face: line, items: [{notes: Shown}]}")
    fields, page = charted(game)
    assert fields == ["notes"] and "PRIVATE" not in page and "Shown" in page


def test_a_chosen_layout_and_a_markdown_file_count_as_reading(tmp_path):
    files = {"layouts/fiend.yaml": layout("- {markdown: text.md, box: [6, 6, 51, 70]}"), "text.md": "Pay {{ cost }}."}
    assert charted(deck(tmp_path, ITEMS, '- use: "{{ kind }}"', files=files))[0] == ["kind", "cost"]


def test_an_id_made_from_an_unprinted_title_stays_out_of_the_report(tmp_path):
    items = f"- {{title: Secret plan, text: Go}}\n- {{title: Secret trap, text: {'word ' * 900}}}"
    page = charted(deck(tmp_path, items, '- {text: "{{ text }}", box: [6, 6, 51, 70]}'))[1]
    assert "secret" not in page.lower() and "cards &#39;2&#39;" in page


def all_that_players_get(folder):
    for path in folder.rglob("*"):
        yield path.relative_to(folder).as_posix()
        if path.suffix in (".pcio", ".vtt"):
            with zipfile.ZipFile(path) as room:
                yield from room.namelist()
                yield from (room.read(name).decode() for name in room.namelist() if name.endswith(".json"))
        elif path.suffix == ".pdf":
            with pikepdf.open(path) as pdf:
                yield from [*page_texts(path), *map(repr, pdf.objects)]
        elif path.suffix in (".svg", ".json") and path.name != "manifest.json":
            yield path.read_text("utf-8")


@pytest.mark.parametrize(
    "target", ["home", "press", "svg", "png", "tts", "vtt", "pcio", "screentop", "fan", "cut", "box"]
)
def test_no_target_names_an_id_a_hidden_field_or_a_note(tmp_path, target):
    items = "- {title: Agent, id: mole, notes: PRIVATE, each: {side: [traitor, loyal], rank: 1..2}}"
    face = '- {text: "{{ title }} {{ rank }}", box: [6, 6, 51, 70]}'
    game = deck(tmp_path, items, face, component="order: shuffle", more="claims: {s: {of: cards, hidden: side}}")
    edit(game, "of: cards", "of: [cards, discs], any_order: yes")
    edit(game, "components:", "components:\n  discs: {size: 40mm, shape: circle, face: disc, items: cards.yaml}")
    write(game, {"layouts/disc.yaml": layout('- {text: "{{ rank }}", box: [15, 15, 10, 10]}')})
    built = Built(game, target=target, dpi=40)
    assert not re.search("traitor|loyal|mole|PRIVATE", "\n".join(all_that_players_get(built.folder)))
    assert "PRIVATE" not in str(built.manifest)


def test_a_file_keeps_its_id_unless_the_deck_has_a_secret_that_the_id_may_tell(tmp_path):
    items = (
        "- {title: Red Imp, side: a}\n- {id: imp, title: Big Imp}\n- {id: mole, title: Agent}\n- {id: spy, title: ''}"
    )
    secret = "claims: {s: {of: cards, hidden: side, any_order: yes}}"
    for more, names in (("", ("red-imp", "imp", "mole", "spy")), (secret, ("red-imp", "imp", "agent", "4"))):
        built = Built(deck(tmp_path, items, more=more), target="svg")
        assert [row["file"] for row in built.pieces] == [f"pieces/cards/{name}-face.svg" for name in names]


def test_the_pieces_to_take_out_are_named_by_what_they_show(tmp_path):
    game = deck(tmp_path, "- {title: Secret plan, text: Go north}", '- {text: "{{ text }}", box: [6, 6, 51, 70]}')
    old = Built(game)
    edit(game, "north", "south", "cards.yaml")
    (page,) = page_texts(Built(game, since=old.folder).file("assembly.pdf"))
    assert "Go north" in page and "secret" not in page.lower()
