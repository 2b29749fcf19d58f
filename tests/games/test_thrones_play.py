import pytest

import pnp
from tests.games.scripted import Scripted, rules_of

rules = rules_of("thrones")
DIG_IN, HOLD_BACK = rules.DIG_IN, rules.HOLD_BACK
JOBS = {"a": "assassin", "c": "commander", "h": "healer"}
FIRE, BALANCE = ["fire-and-blood"], ["balance-of-power"]
# The rulebook's four families, of strengths 2, 2, 3 and 1.
EXAMPLE = {"stark": "achh", "tully": "ca", "lannister": "cch", "greyjoy": "aah"}


def position(families, dead=(), **script):
    """A table and a realm after the council. Each letter is one player's profession."""
    table = Scripted("thrones", players=12, **script)
    realm = rules.Realm([badge for badge in table.items("characters") if badge["house"] in families])
    for house, letters in families.items():
        realm.professions[house] = dict(zip(realm.families[house], (JOBS[one] for one in letters), strict=True))
    realm.bury(dead)
    return table, realm


def decisions(table):
    return [decision for _, decision, _, _ in table.asked]


@pytest.mark.parametrize(("coin", "dead"), [("tree", []), ("skull", ["stark-2"])])
def test_the_examples_day_goes_to_the_coin_and_has_no_second_march(coin, dead):
    table, realm = position(EXAMPLE, choices=[DIG_IN, "lannister-1", "stark-2", "stark-2"], draws=[coin])
    assert [rules.strength(realm, house) for house in EXAMPLE] == [2, 2, 3, 1]
    assert rules.day(table, realm) == dead
    assert decisions(table) == ["march"] * 4


def test_had_the_greyjoys_gone_for_stark_3_lannister_1_would_have_died():
    table, realm = position(EXAMPLE, choices=[DIG_IN, "lannister-1", "stark-2", "stark-3"])
    assert rules.day(table, realm) == ["lannister-1"]


def test_the_examples_night_kills_only_lannister_3():
    starks, greyjoys = ["lannister-3", "tully-1", "stark-4"], ["tully-1", HOLD_BACK, "greyjoy-3"]
    table, realm = position(EXAMPLE, choices=[*starks, "lannister-3", "lannister-3", *greyjoys])
    assert rules.night(table, realm) == ["lannister-3"]


def test_attacks_that_tie_each_get_a_toss_and_a_weaker_one_does_nothing():
    table, realm = position(EXAMPLE, choices=["greyjoy-1", "greyjoy-2", DIG_IN, "tully-1"], draws=["tree", "skull"])
    assert rules.day(table, realm) == ["greyjoy-2"]


@pytest.mark.parametrize(("second", "dead"), [("tully-1", ["tully-1"]), ("stark-2", [])])
def test_there_is_one_second_march_and_the_dug_in_stay_put(second, dead):
    table, realm = position(EXAMPLE, choices=[DIG_IN, "stark-1", "stark-2", DIG_IN, "stark-1", second])
    assert rules.day(table, realm) == dead
    assert [seen["house"] for *_, seen in table.asked] == [*EXAMPLE, "tully", "lannister"]


def test_there_is_no_second_march_if_nobody_attacked():
    table, realm = position(EXAMPLE, choices=[DIG_IN] * 4)
    assert rules.day(table, realm) == []


def test_the_dead_lose_their_skill_and_cannot_be_targets_but_may_lead():
    dead = ["stark-1", "stark-2", "tully-1", "tully-2", "greyjoy-1", "greyjoy-2", "greyjoy-3"]
    table, realm = position(EXAMPLE, dead, choices=[DIG_IN, DIG_IN, "stark-3", "stark-3", "stark-3"])
    assert rules.strength(realm, "stark") == 1
    assert rules.day(table, realm) == rules.night(table, realm) == []
    assert decisions(table) == ["march"] * 2 + ["heal"] * 3
    seat, _, options, _ = table.asked[0]
    assert (seat, list(options)) == (0, [DIG_IN, "lannister-1", "lannister-2", "lannister-3"])


def test_the_last_families_share_the_throne_if_they_die_at_once():
    dead = ["stark-2", "stark-3", "stark-4", "tully-1"]
    table, realm = position({"stark": "accc", "tully": "ca"}, dead, choices=[DIG_IN, DIG_IN, "tully-2", "stark-1"])
    assert rules.war(table, realm) == ["stark", "tully"]


def test_a_battle_can_end_the_game_before_night():
    table, realm = position({"stark": "cccc", "tully": "ca"}, ["tully-1"], choices=["tully-2", DIG_IN])
    assert rules.war(table, realm) == ["stark"]


def test_after_two_quiet_days_and_nights_the_largest_families_share_the_win_with_their_dead():
    # The Starks kill one of their own on the first night, which leaves them level with the two families of three.
    council = ["assassin"] + ["commander"] * 9
    quiet_day = [DIG_IN] * 3
    table = Scripted("thrones", players=10, choices=[*council, *quiet_day, "stark-1", *quiet_day * 2])
    assert rules.play(table) == list(range(10))
    assert table.notes["days"] == 3


def test_night_10_ends_a_war_that_is_never_quiet_for_long():
    victims = [HOLD_BACK, "tully-1", HOLD_BACK, "stark-2", HOLD_BACK, "stark-3", HOLD_BACK, "stark-4", HOLD_BACK]
    nights = ["arryn-1", *victims]
    choices = [choice for victim in nights for choice in (DIG_IN, DIG_IN, DIG_IN, victim)]
    table, realm = position({"stark": "accc", "tully": "cc", "arryn": "ccc"}, choices=choices)
    assert rules.war(table, realm) == ["arryn"]
    assert realm.day == 10


@pytest.mark.parametrize("players", range(8, 25))
def test_balanced_families_have_three_characters_and_two_or_three_players(players):
    realm = rules.set_up(Scripted("thrones", players=players, variants=BALANCE))
    assert len(realm.families) >= 4 and set(realm.seat.values()) == set(range(players))
    for family in realm.families.values():
        assert len(family) == 3 and len({realm.seat[player] for player in family}) in (2, 3)
    assert "stark-4" not in realm.house and "tully" not in realm.families


@pytest.mark.parametrize("players", [25, 26, 27])
def test_over_24_players_keep_the_standard_families_and_dagna_stays_a_stark(players):
    realm = rules.set_up(Scripted("thrones", players=players, variants=BALANCE))
    assert realm.families == rules.set_up(Scripted("thrones", players=players)).families
    assert realm.house["stark-4"] == "stark"


def test_a_balanced_family_has_one_victim_and_its_healer_moves_on():
    table, realm = position({"tully": "cc", "arryn": "aah"}, choices=["tully-1"] * 5 + ["tully-2"], variants=BALANCE)
    assert rules.night(table, realm) == rules.night(table, realm) == ["tully-1"]
    offered = [options for _, _, options, _ in table.asked]
    assert offered[1] == [HOLD_BACK, "tully-1"]
    assert "tully-1" in offered[2] and "tully-1" not in offered[5]


def test_drogos_sacrifice_gives_the_rulebooks_strengths_and_cannot_be_healed():
    quiet = [DIG_IN, DIG_IN]
    choices = [*quiet, "drogo", "drogo", True, False, *quiet, "drogo", "drogo", True, True, *quiet * 3]
    table, realm = position({"tully": "cc", "targaryen": "hch"}, choices=choices, variants=FIRE)
    for dead in ([], ["drogo"]):  # he refuses on night 1
        rules.day(table, realm)
        assert rules.night(table, realm) == dead
        realm.bury(dead)
    for _ in range(3):
        rules.day(table, realm)
    marches = [seen for _, decision, _, seen in table.asked if decision == "march"]
    assert [seen["strength"] for seen in marches if seen["house"] == "targaryen"] == [2, 2, 2, 3, 4]


def test_drogos_death_adds_nothing_in_the_standard_game():
    table, realm = position({"tully": "cc", "targaryen": "hch"}, ["drogo"], choices=[DIG_IN] * 2)
    rules.day(table, realm)
    assert rules.strength(realm, "targaryen") == 1


def test_a_player_sees_only_their_own_familys_professions_and_orders():
    table, realm = position(EXAMPLE, choices=["stark-1"] * 8)
    rules.night(table, realm)
    assert all(list(seen["professions"]) == realm.families[seen["house"]] for *_, seen in table.asked)
    assert [len(seen["slip"]) for *_, seen in table.asked] == [0, 1, 2, 0, 0, 0, 1, 2]


@pytest.mark.parametrize(
    ("players", "variants", "sizes"),
    [
        (8, [], [2, 3, 3]),
        (9, [], [3, 3, 3]),
        (9, ["starks-and-tullys"], [4, 2, 3]),
        (10, ["starks-and-tullys"], [4, 3, 3]),
        (21, [], [3] * 7),
        (24, [], [4, 2] + [3] * 6),
        (26, [], [4] + [3] * 7),
        (27, [], [4, 2] + [3] * 7),
    ],
)
def test_families_follow_the_set_up_table(players, variants, sizes):
    realm = rules.set_up(Scripted("thrones", players=players, variants=variants))
    assert [len(family) for family in realm.families.values()] == sizes


def test_the_claims_about_play_hold():
    result = pnp.playtest("thrones", players=[9, 27], games=100, seed=1, compare=False, jobs=1)
    assert result.ok, result.findings
    assert [run.unfinished for run in result.runs] == [0] * 4


def test_a_family_of_raiders_beats_three_that_play_at_random():
    bots = ["raider"] * 3 + ["random"] * 9
    runs = pnp.playtest("thrones", players=12, bots=bots, games=200, seed=1, compare=False, jobs=1).runs
    assert sum(runs[0].wins[:3]) > 0.4
