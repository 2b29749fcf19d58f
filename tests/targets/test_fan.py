"""Which pieces get a place in the fan."""

from collections import Counter

import pytest

from tests.support import Built, deck, edit


def faces_shown(tmp_path, other, **options):
    """Counts the faces of each component in the fan of a deck of 40 and one other component."""
    game = deck(tmp_path, "- each: {title: 1..40}")
    edit(game, "components:\n", f"components:\n  other: {{{other}, face: face}}\n")
    return Counter(row["component"] for row in Built(game, target="fan", dpi=20, **options).pieces)


@pytest.mark.parametrize(
    ("size", "designs", "places"), [("tarot", 6, 0), ("63x88mm", 6, 1), ("mini", 6, 1), ("tarot", 20, 3)]
)
def test_helpers_leave_the_fan_to_the_main_decks(tmp_path, size, designs, places):
    other = f"size: {size}, items: [{{each: {{title: 101..{100 + designs}}}}}]"
    assert faces_shown(tmp_path, other) == Counter(cards=6 - places, other=places)


def test_a_large_helper_is_shown_when_it_is_asked_for(tmp_path):
    shown = faces_shown(tmp_path, "size: tarot, items: [{title: Help}]", where={"title": ["Help", *range(1, 9)]})
    assert shown == {"cards": 5, "other": 1}


@pytest.mark.parametrize("dice", [1, 2])
def test_each_die_shows_one_face(tmp_path, dice):
    other = f"size: 38mm, die: fold, copies: {dice}, items: [{{each: {{title: 1..6}}}}]"
    game = deck(tmp_path, "- {title: a}", '- {text: "{{ title }}", box: [5, 5, 20, 20]}', size="35mm")
    edit(game, "components:\n", f"components:\n  other: {{{other}, face: face}}\n")
    shown = Counter(row["component"] for row in Built(game, target="fan", dpi=20).pieces)
    assert shown == {"cards": 1, "other": dice}
