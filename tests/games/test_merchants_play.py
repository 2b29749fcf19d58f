import pytest

import pnp
from tests.games.scripted import Scripted, rules_of

rules = rules_of("merchants")
GULLWICK, NORHAVEN, ESTERMARK, SOLMARA, CALVENTO = "B1", "H1", "J5", "I10", "C10"


def script(players=2, **lists):
    return Scripted("merchants", players=players, **lists)


def position(players=2):
    """Every ship 1 is in Gullwick, and Sheaf & Sons is on top of every pile."""
    return rules.set_up(script(players, draws=["sheaf"] * (players + 2), rolls=[1] * players))


def loaded(game, cell, deal="salt-herring"):
    """The first player's ship, on `cell` by default with salt herring for Norhaven."""
    ship = game.fleets[0][0]
    rules.take_deal(script(draws=[deal, "stag"]), game, 0, ship)
    ship.cell = cell
    return ship


def offered(table, decision):
    return [list(options) for _, name, options, _ in table.asked if name == decision]


def test_the_rulebooks_example():
    game = position()
    ship = game.fleets[0][0]
    choices = [("take a deal", 1), "on course", "E2"]
    rules.take_turn(script(rolls=[3], draws=["salt-herring", "stag", "convoy"], choices=choices), game, 0)
    assert (ship.flag, game.events) == (NORHAVEN, {"E2": "convoy"})

    table = script(rolls=[1, 4], choices=["Norhaven", "end"])
    rules.take_turn(table, game, 0)
    assert game.tracks[0] == {"sheaf": 3, "anchor": 1, "cockerel": 0, "stag": 1}
    assert offered(table, "action")[-1] == [("take a deal", 1), "end"]


def test_a_covered_port_is_rolled_again_and_not_counted():
    game = rules.set_up(script(draws=["sheaf"] * 4, rolls=[3, 6, 2, 2]))
    assert game.piles == {(port, 0): 15 for port in [GULLWICK, NORHAVEN, SOLMARA, CALVENTO]}
    assert [fleet[0].cell for fleet in game.fleets] == [NORHAVEN, NORHAVEN]
    assert loaded(game, NORHAVEN).flag == SOLMARA


def test_a_delayed_ship_still_sails_one_cell_but_not_onto_another_ship():
    game = position()
    ship = loaded(game, "A5")
    game.events["A5"] = "delay"
    game.fleets[1][0].cell = "B6"
    ship.flag = "A1"
    table = script(rolls=[1], draws=["calm"], choices=["elsewhere at sea"])
    rules.sail(table, game, 0, ship)
    assert (ship.cell, offered(table, "sea cell")) == ("A6", [])  # B6 is taken, so there was no choice.
    assert game.events["A6"] == "calm"  # Velmouth is covered, so it is sea.


def test_survivors_ride_with_the_cargo_and_pay_in_any_port():
    game = position()
    ship = loaded(game, "C2")
    rules.meet_event(script(draws=["rescue", "stag-crew"]), game, 0, ship)
    rules.meet_event(script(), game, 0, ship)
    assert len(game.rescues) == 3
    rules.sail(script(rolls=[1, 1], choices=["Gullwick"]), game, 0, ship)
    assert game.tracks[0] == {"sheaf": 0, "anchor": 1, "cockerel": 1, "stag": 3}
    assert (len(game.rescues), ship.deal.id) == (4, "salt-herring")


@pytest.mark.parametrize(("event", "lost", "paid"), [("convoy", False, 3), ("calm", False, 0), ("convoy", True, 0)])
def test_a_meeting_pays_on_its_own_event_if_the_cargo_is_aboard(event, lost, paid):
    game = position()
    ship = loaded(game, "C2", deal="red-wine")
    ship.lost = lost
    rules.meet_event(script(draws=[event], rolls=[1]), game, 0, ship)
    assert (ship.flag, game.tracks[0]["sheaf"]) == (None, paid)


def test_two_piles_give_a_choice_of_firm():
    game = rules.set_up(script(draws=["sheaf"] * 4 + ["stag"] * 4, rolls=[1, 1], variants=["two-piles"]))
    table = script(choices=["stag"], draws=["honey", "anchor"])
    rules.take_deal(table, game, 0, game.fleets[0][0])
    assert offered(table, "firm") == [["sheaf", "stag"]]
    assert (game.piles[GULLWICK, 0], game.piles[GULLWICK, 1]) == (8, 6)


def test_an_empty_stack_leaves_an_empty_cell_calm():
    game = position()
    game.stack.clear()
    rules.meet_event(script(), game, 0, loaded(game, "E5"))
    assert game.events == {}


def test_lost_cargo_is_reloaded_in_any_port_but_the_destination():
    game = position()
    ship = loaded(game, "G2")
    rules.meet_event(script(draws=["lost"]), game, 0, ship)
    paid = []
    for port in ["Norhaven", "Gullwick", "Norhaven"]:
        rules.sail(script(rolls=[6, 1], choices=[port]), game, 0, ship)
        paid.append(game.tracks[0]["sheaf"])
    assert paid == [0, 0, 3]


def test_a_bought_ship_acts_at_once_and_the_third_is_the_last():
    game = position()
    game.tracks[0].update(anchor=8, stag=27)
    table = script(choices=[("buy beside", 1), ("buy beside", 2)])
    with pytest.raises(Scripted.Over):
        rules.take_turn(table, game, 0)
    assert game.tracks[0] == {"sheaf": 0, "anchor": 8, "cockerel": 0, "stag": 9}
    assert offered(table, "action")[-1] == [(act, n) for act in ("take a deal", "sail") for n in (1, 2, 3)]


def test_discards_are_dealt_from_gullwick_when_the_last_pile_empties():
    game = position()
    game.discards = game.face_down["stag"][:6]
    game.piles, game.tops = {(GULLWICK, 0): 1}, {(GULLWICK, 0): "sheaf"}
    rules.take_deal(script(draws=["apples"] + ["stag"] * 4), game, 0, game.fleets[0][0])
    assert (list(game.piles.values()), game.discards) == ([2, 2, 1, 1], [])


def test_the_first_player_returns_a_nearest_event_with_no_ship_on_it():
    game = position()
    game.stack = []
    game.events = {ESTERMARK: "lost", "H3": "convoy", "H5": "delay", "G5": "calm"}
    game.fleets[1][0].cell = ESTERMARK
    table = script(rolls=[3], choices=["H5"])
    rules.return_event(table, game)
    assert (table.asked[0][0], offered(table, "event to return")) == (0, [["H3", "H5"]])
    assert (game.stack, "H5" in game.events) == (["delay"], False)


@pytest.mark.parametrize(("stag", "anchor", "winners"), [(36, 0, [1]), (35, 4, [0]), (35, 5, [0, 1])])
def test_the_highest_track_wins_and_then_the_total(stag, anchor, winners):
    game = position()
    game.tracks[0].update(sheaf=35, anchor=5)
    game.tracks[1].update(stag=stag, anchor=anchor)
    assert rules.winners(game) == winners


def test_the_claims_about_play_hold():
    result = pnp.playtest(pnp.load("merchants"), games=20, seed=1, compare=False, jobs=1)
    # Twenty games can't judge the seats; `pnp playtest` does that.
    assert [finding for finding in result.findings if not finding.message.startswith("fair")] == []
    assert {run.unfinished for run in result.runs} == {0}


def test_the_best_possible_last_turn_ends_on_a_tracks_last_place():
    game = position()
    game.tracks[0]["sheaf"] = game.goal - 1
    game.fleets[0] += [rules.Ship(2, GULLWICK), rules.Ship(3, GULLWICK)]
    # One rescue is Sheaf's own, and a roll of 6 makes each of the others pay it too.
    for ship, rescue in zip(game.fleets[0], game.rescues, strict=False):
        ship.deal, ship.flag, ship.survivors = game.face_down["sheaf"].pop(), NORHAVEN, rescue
        rules.sail(script(rolls=[6, 6, 6], choices=["Norhaven"]), game, 0, ship)
    track = [place["points"] for place in script().items("mats") if place["firm"] == "sheaf"]
    assert game.tracks[0]["sheaf"] == game.pay["top"] == 48
    assert sorted(set(track)) == list(range(49))


def test_the_rulebooks_apples_pass_a_covered_port():
    game = position()
    ship = game.fleets[0][0]
    ship.cell = NORHAVEN
    rules.take_deal(script(draws=["apples", "stag"]), game, 0, ship)
    assert ship.flag == CALVENTO
