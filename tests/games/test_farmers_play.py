import re

import pytest

import pnp
from pnp.core.shipped import ROOT
from tests.games.scripted import Scripted, rules_of

farmers = rules_of("farmers")
BARE = "...... ...... ...... ...... ...... ......"


def field(picture=BARE):
    """A field from six words, written as the rulebook's diagrams are."""
    return {
        (row, column): int(sign) if sign.isdigit() else sign.strip(".*")
        for row, signs in enumerate(picture.split(), 1)
        for column, sign in enumerate(signs, 1)
    }


def diagrams(language):
    rules = (ROOT / "boards" / "farmers" / f"rules.{language}.md").read_text("utf-8")
    return [field(marks) for marks in re.findall(r'marks="([^"]+)"', rules)]


def turn(fields, rolls, choices=(), variants=()):
    """Plays seat 0's turn, which must use up exactly these rolls."""
    table = Scripted("farmers", players=len(fields), rolls=rolls, choices=list(choices), variants=variants)
    marks = {effect["die"]: effect["mark"] for effect in table.items("effects")}
    farmers.take_turn(table, 0, fields, marks)
    with pytest.raises(Scripted.Over):
        table.roll(6)
    return table


def after(before, rolls, choices=()):
    turn([before, field()], rolls, choices)
    return before


def test_anna_spares_her_wheat_and_sows_over_a_turnip():
    anna = field("...... ....6. ...... ...... .2.... ......")
    ((_, decision, options, seen),) = turn([dict(anna), field()], [4, 1, 2, 5], [(2, 5)]).asked
    assert list(options) == [(2, 5), (5, 2)]
    assert farmers.careful(decision, options, {**seen, "field": anna}, None) == (5, 2)
    assert after(anna, [4, 1, 2, 5], [(5, 2)]) == field("...... ....6. ...... ...... .4.... ......")


@pytest.mark.parametrize("language", ["en", "ru"])
def test_the_examples_come_out_as_drawn(language):
    anna, mines, wheat, boris, _, ruined = diagrams(language)
    assert after(field() | {(2, 5): 6, (5, 2): 2}, [4, 1, 2, 5], [(5, 2)]) == anna
    assert after(field(), [5, 5, 3, 3]) == mines
    assert after(field(), [6, 6, 4, 6], [(4, 6)]) == wheat
    assert farmers.harvest(boris) == 44
    assert after(boris, [6, 3, 2, 2, 5, 2]) == ruined
    assert farmers.harvest(boris) == 24


def test_two_ones_roll_for_no_cell():
    assert after(field(), [1, 1]) == field()


def test_a_shell_erases_a_crop():
    assert after(field() | {(1, 1): 6}, [3, 2, 1, 1]) == field()


@pytest.mark.parametrize("die", [2, 3, 4, 5, 6])
@pytest.mark.parametrize(("blast", "spared"), [(3, (1, 6)), (4, (6, 1))])
def test_any_effect_sets_off_a_mine_and_is_not_written(die, blast, spared):
    before = field("M....4 ...... ...... ...... ...... 4.....")
    assert after(before, [die, 1 if die == 2 else 2, 1, 1, blast]) == field() | {spared: 4}


def test_a_cross_is_sown_before_its_mine_explodes():
    assert after(field() | {(2, 3): "M"}, [4, 4, 3, 3, 1]) == field() | {(3, 2): 4, (3, 4): 4}


def test_mines_just_laid_explode_only_when_a_blast_reaches_them():
    assert after(field() | {(1, 2): "M"}, [5, 5, 1, 1, 1]) == field() | {(1, 1): "M", (2, 1): "M"}
    assert after(field() | {(1, 2): "M"}, [5, 5, 1, 1, 4, 4]) == field() | {(2, 1): "M"}


def test_a_waiting_mine_gets_one_roll_however_many_blasts_reach_it():
    before = field("MMM..2 ...... ...... ...... ...... 666...")
    assert after(before, [4, 2, 1, 1, 6, 6, 1]) == field() | {(6, 1): 6, (6, 2): 6}


def test_one_and_six_may_be_sown_and_is_nothing_special_for_the_cell():
    assert after(field(), [6, 1, 1, 6], ["sow", (6, 1)]) == field() | {(6, 1): 6}


@pytest.mark.parametrize(("rolls", "written"), [([1], {}), ([4, 3, 3], {(3, 3): 4})])
def test_a_visit_rolls_one_die_for_one_cell_of_the_rival(rolls, written):
    fields = [field(), field(), field()]
    turn(fields, [1, 6, *rolls], ["visit", 2])
    assert fields == [field(), field(), field() | written]


def test_the_visitor_chooses_the_cell():
    table = turn([field(), field()], [1, 6, 3, 2, 5], ["visit", (5, 2)])
    assert [(seat, decision) for seat, decision, _, _ in table.asked] == [(0, "one and six"), (0, "cell")]


@pytest.mark.parametrize(("variants", "rounds"), [([], 18), (["long"], 36), (["two-harvests"], 36)])
def test_missed_turns_count_and_a_tie_shares_the_win(variants, rounds):
    table = Scripted("farmers", players=2, rolls=[1, 1] * 2 * rounds, variants=variants)
    assert farmers.play(table) == [0, 1]
    assert table.notes["rounds"] == rounds


@pytest.mark.parametrize(
    ("choices", "own", "rivals"), [(["sow", (2, 5)], {(2, 5): 6}, {(5, 3): 4}), (["shell", (5, 2)], {}, {})]
)
def test_a_spotter_sees_the_cell_before_choosing_wheat_or_a_cross_of_shells(choices, own, rivals):
    fields = [field(), field() | {(5, 3): 4}]
    table = turn(fields, [1, 6, 2, 5], choices, ["spotter"])
    assert table.asked[0][3]["cells"] == [(2, 5), (5, 2)]
    assert fields == [field() | own, field() | rivals]


@pytest.mark.parametrize(("variant", "winners"), [("long", [1]), ("two-harvests", [0])])
def test_a_crop_lost_after_the_first_harvest_counts_only_with_two_harvests(variant, winners):
    wheat, turnip, shell, miss = [6, 2, 1, 1], [2, 1, 1, 1], [3, 2, 1, 1], [1, 1]
    rolls = wheat + turnip + miss * 34 + shell + miss * 35
    assert farmers.play(Scripted("farmers", players=2, rolls=rolls, variants=[variant])) == winners


def test_the_highest_harvest_wins():
    table = Scripted("farmers", players=2, rolls=[5, 5, 3, 3, 2, 1, 4, 4] + [1, 1] * 34)
    assert farmers.play(table) == [1]


def test_the_claims_hold():
    assert pnp.playtest("farmers", players=[2, 6], games=30, seed=1, compare=False, jobs=1).ok


def test_care_beats_chance():
    result = pnp.playtest("farmers", players=[2], games=200, seed=1, bots=["careful", "random"], compare=False, jobs=1)
    assert result.runs[0].wins[0] > 0.6
