"""A table whose chance and choices are given beforehand, for playing a rulebook's example through a play.py."""

import sys
from copy import deepcopy
from functools import cache
from types import ModuleType

import pnp
from pnp.core.shipped import shipped_games
from pnp.play.contents import contents_of, pieces_of


@cache
def rules_of(game):
    module = sys.modules[f"play_{game}"] = ModuleType(f"play_{game}")
    file = shipped_games()[game] / "play.py"
    exec(compile(file.read_bytes(), file, "exec"), vars(module))
    return module


@cache
def _contents(game):
    box = contents_of(pnp.load(game).edition("en"))
    return box, pieces_of(box)


class Scripted:
    """A draw or a choice is given as the value itself, as an item's id, or as a function of what is on offer."""

    class Over(Exception):
        """The script has run out."""

    def __init__(self, game, players, rolls=(), draws=(), choices=(), variants=()):
        self._box, self._pieces = _contents(game)
        self.players, self.claims, self.variants = range(players), deepcopy(self._box.claims), variants
        self.rolls, self.draws, self.choices = list(rolls), list(draws), list(choices)
        self.asked, self.turns, self.notes = [], [], {}

    def _next(self, script, offered):
        if not script:
            raise self.Over
        wanted = script.pop(0)
        wanted = wanted(offered) if callable(wanted) and wanted not in offered else wanted
        found = [index for index, one in enumerate(offered) if one == wanted or getattr(one, "id", ...) == wanted]
        assert found, f"{wanted!r} is not among {offered!r}"
        return found[0]

    def items(self, name):
        return list(self._pieces[name])

    def roll(self, sides):
        return self._next(self.rolls, range(1, sides + 1)) + 1

    def draw(self, pile):
        return pile.pop(self._next(self.draws, pile))

    def choose(self, seat, options, decision="choose", **seen):
        options = list(options)
        assert seat in self.players and options
        if len(options) == 1:
            return options[0]
        self.asked.append((seat, decision, options, seen))
        return options[self._next(self.choices, options)]

    def turn(self, seat):
        self.turns.append(seat)

    def note(self, name, number):
        self.notes[name] = number

    def variant(self, name):
        assert name in self._box.variants
        return name in self.variants
