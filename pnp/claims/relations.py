"""Claims that relate pieces to a board's places, or to another component's supply."""

from collections import Counter
from collections.abc import Iterator

from pnp.claims.numbers import admits, counted_as
from pnp.claims.selection import CountedItem, FieldReader, Selection, items_named, located, picked
from pnp.core.findings import Findings, Place, Problem
from pnp.core.units import STANDEE_FOOT, short
from pnp.graphics.geometry import Outline, Size, apply, chain, depth_inside, flattened, rectangle, rotation, translation
from pnp.model.board import Board
from pnp.model.expressions import Scope
from pnp.model.game import Component, Edition
from pnp.model.keys import as_flag, as_text, as_whole, with_keys
from pnp.model.where import Picker, members
from pnp.source.values import Map

STEPS_KEYS = ("to", "number", "diagonals", "through")
_NEEDED_SUPPLY_KEYS = ("from", "field", "needs")
SUPPLY_KEYS = (*_NEEDED_SUPPLY_KEYS, "times")
# A piece may lie turned by any of these degrees.
_TURNS = range(0, 180, 15)
_TOLERANCE_MM = 0.01


class Relations:
    """The tests that look at other components than those which the claim picks."""

    def __init__(self, edition: Edition, scope: Scope, findings: Findings, picker: Picker) -> None:
        self._edition = edition
        self._scope = scope
        self._findings = findings
        self._picker = picker

    def _items_of(self, name: str, place: Place) -> list[CountedItem]:
        return items_named([name], self._edition, self._scope, place)

    def fits(self, selection: Selection) -> Iterator[str]:
        """Tests that each piece fits inside a place of the named board."""
        board_name = as_text(selection.stated["fits"], "`fits`")
        places = self._items_of(board_name, selection.stated.places["fits"])
        board = _board_of(places[0].component if places else None, board_name)
        for name, component in selection.components.items():
            if component is None or component.size is None:
                raise Problem("bad-value", f"'{name}' has no size of its own", "Name pieces in `of`.")
            footprint = component.size
            if component.is_standee:
                # A standee stands on its folded feet.
                footprint = Size(footprint.width, footprint.height * STANDEE_FOOT)
            if not _lies_in_a_place(component.outline or rectangle(footprint.box), footprint, board):
                room = f"a {_noun(board)} of {board_name} ({_in_mm(board.place_size)})"
                yield f"a piece of {name} ({_in_mm(footprint)}) doesn't fit {room}"

    def steps(self, selection: Selection) -> Iterator[str]:
        """Tests how many steps each picked place is from the nearest goal."""
        stated = with_keys(selection.stated["steps"], "`steps`", STEPS_KEYS, self._findings, required=("to",))
        name, board = only_board(selection, "steps")
        places = self._items_of(name, stated.place)
        goals = self._ids_picked(places, stated, "to")
        if not goals:
            yield f"`to` picks no {_noun(board)}"
            return
        diagonals = as_flag(stated.get("diagonals", "no"), "`diagonals`")
        steps = board.steps_to(goals, self._ids_picked(places, stated, "through"), diagonals)
        starts = [counted.item.id for counted in selection.items]
        # With no `number`, all must be as far as the first.
        first_distance = next((steps[start] for start in starts if start in steps), 0)
        wanted = stated.get("number", first_distance)
        for start in starts:
            if start not in steps:
                yield f"no way leads from {board.describe(start)} to a {_noun(board)} that `to` picks"
            elif not admits(wanted, steps[start], "`number`"):
                yield f"{board.describe(start)} is {counted_as(steps[start], 'step')} away, not {wanted}"

    def _ids_picked(self, places: list[CountedItem], stated: Map, key: str) -> set[str]:
        """Returns the ids of the places that the key picks, or of all places if the key isn't stated."""
        if key in stated:
            places = picked(places, stated[key], stated.places[key], self._picker)
        return {counted.item.id for counted in places}

    def supplied(self, selection: Selection) -> Iterator[str]:
        """Tests that another component has enough pieces for what each item needs."""
        stated = with_keys(selection.stated["supplied"], "`supplied`", SUPPLY_KEYS, self._findings, _NEEDED_SUPPLY_KEYS)
        source = as_text(stated["from"], "`from`")
        times = as_whole(stated.get("times", 1), "`times`", 1)
        stock = self._items_of(source, stated.places["from"])
        kind_of = FieldReader(stated["field"], "`field`", stock, stated.place)
        needs_of = FieldReader(stated["needs"], "`needs`", selection.items, stated.place)
        supply: Counter[str] = Counter()
        for counted in stock:
            for kind in members(kind_of(counted)):
                supply[kind] += counted.copies
        for counted in selection.items:
            needs = needs_of(counted)
            # A word needs each of its letters.
            kinds = members(needs) if isinstance(needs, list) else "".join(str(needs).split())
            for kind, number in Counter(kinds).items():
                if number * times > supply[kind]:
                    yield f"{located(counted)} needs {number * times} of '{kind}', and {source} has {supply[kind]}"


def only_board(selection: Selection, test: str) -> tuple[str, Board]:
    """Returns the name and the board of the one component whose places the items are."""
    if len(selection.components) > 1:
        raise Problem("bad-value", f"`{test}` counts on one board", "Name only that board in `of`.")
    ((name, component),) = selection.components.items()
    return name, _board_of(component, name)


def _board_of(component: Component | None, name: str) -> Board:
    if component is None or component.board is None:
        raise Problem("bad-value", f"'{name}' is not a board", "Name a component that has a `grid` or a `map`.")
    return component.board


def _noun(board: Board) -> str:
    return "cell" if board.grid else "place"


def _in_mm(size: Size) -> str:
    return f"{short(size.width, 1)} × {short(size.height, 1)} mm"


def _lies_in_a_place(outline: Outline, size: Size, board: Board) -> bool:
    """Says whether the outline, centred on a place and turned some way, stays inside it."""
    place = flattened(board.place_outline)
    points = [point for ring in flattened(outline) for point in ring]
    to_origin = translation(-size.width / 2, -size.height / 2)
    onto_place = translation(*board.place_size.box.center)
    for degrees in _TURNS:
        placing = chain(to_origin, rotation(degrees), onto_place)
        if all(depth_inside(place, apply(placing, point)) > -_TOLERANCE_MM for point in points):
            return True
    return False
