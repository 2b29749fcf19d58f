"""Claims that relate pieces to a board's geometry, or to another component's supply."""

from collections import Counter
from collections.abc import Iterator

from pnp.claims.numbers import admits, located
from pnp.claims.selection import Part, Reader, entries_of, picked
from pnp.core.findings import Findings, Problem
from pnp.core.units import STANDEE_FOOT, short
from pnp.graphics.geometry import Box, apply, chain, depth_inside, flattened, rectangle, rotation, translation
from pnp.model.boards import cell_of
from pnp.model.expressions import Scope
from pnp.model.game import Component, Edition
from pnp.model.grid import Grid
from pnp.model.keys import as_flag, as_text, as_whole, with_keys
from pnp.model.where import Picker, members

STEPS_KEYS = ("to", "number", "diagonals", "through")
SUPPLY_KEYS = ("from", "field", "needs", "times")


class Relations:
    def __init__(self, edition: Edition, scope: Scope, findings: Findings, picker: Picker) -> None:
        self.edition = edition
        self.scope = scope
        self.findings = findings
        self.picker = picker

    def fits(self, part: Part) -> Iterator[str]:
        board = as_text(part.stated["fits"], "`fits`")
        cells = entries_of([board], self.edition, self.scope, part.stated.places["fits"])
        grid = _grid(cells[0].component if cells else None, board)
        cell = flattened(grid.outline(Box(-grid.width / 2, -grid.height / 2, grid.width, grid.height)))
        for name, component in {entry.source: entry.component for entry in part.entries}.items():
            if component is None or component.size is None:
                raise Problem("bad-value", f"'{name}' has no size of its own", "Name pieces in `of`.")
            width, height = component.size
            # A standee stands on its folded feet.
            box = Box(0, 0, width, height * STANDEE_FOOT if component.is_standee else height)
            points = [point for ring in flattened(component.outline or rectangle(box)) for point in ring]
            ways = (chain(translation(-box.width / 2, -box.height / 2), rotation(angle)) for angle in range(0, 180, 15))
            if not any(all(depth_inside(cell, apply(way, point)) > -0.01 for point in points) for way in ways):
                sizes = [
                    f"{short(across, 1)} × {short(down, 1)} mm" for across, down in (box[2:], (grid.width, grid.height))
                ]
                yield f"a piece of {name} ({sizes[0]}) doesn't fit a cell of {board} ({sizes[1]})"

    def steps(self, part: Part) -> Iterator[str]:
        stated = with_keys(part.stated["steps"], "`steps`", STEPS_KEYS, self.findings, required=("to",))
        boards = {entry.source: entry.component for entry in part.entries}
        if len(boards) > 1:
            raise Problem("bad-value", "`steps` counts on one board", "Name only that board in `of`.")
        ((name, component),) = boards.items()
        grid = _grid(component, name)
        cells = entries_of([name], self.edition, self.scope, stated.place)
        goals, passable = (
            [
                cell_of(entry.item)
                for entry in (picked(cells, stated[key], stated.places[key], self.picker) if key in stated else cells)
            ]
            for key in ("to", "through")
        )
        if not goals:
            yield "`to` picks no cell"
            return
        steps = grid.steps_to(goals, set(passable), as_flag(stated.get("diagonals", "no"), "`diagonals`"))
        found = {
            "row {}, column {}".format(*cell_of(entry.item)): steps.get(cell_of(entry.item)) for entry in part.entries
        }
        wanted = stated.get("number", next((number for number in found.values() if number is not None), 0))
        for cell, number in found.items():
            if number is None:
                yield f"no way leads from {cell} to a cell that `to` picks"
            elif not admits(wanted, number, "`number`"):
                yield f"{cell} is {number} step{'' if number == 1 else 's'} away, not {wanted}"

    def supplied(self, part: Part) -> Iterator[str]:
        stated = with_keys(part.stated["supplied"], "`supplied`", SUPPLY_KEYS, self.findings, required=SUPPLY_KEYS[:3])
        source = as_text(stated["from"], "`from`")
        times = as_whole(stated.get("times", 1), "`times`", 1)
        stock = entries_of([source], self.edition, self.scope, stated.places["from"])
        kind = Reader(stated["field"], "`field`", stock, stated.place)
        needs = Reader(stated["needs"], "`needs`", part.entries, stated.place)
        supply = Counter(value for entry in stock for value in [*members(kind(entry))] * entry.copies)
        for entry in part.entries:
            needed = needs(entry)
            for value, number in Counter(
                members(needed) if isinstance(needed, list) else "".join(str(needed).split())
            ).items():
                if number * times > supply[value]:
                    yield f"{located(entry)} needs {number * times} of '{value}', and {source} has {supply[value]}"


def _grid(component: Component | None, name: str) -> Grid:
    if component is None or component.grid is None:
        raise Problem("bad-value", f"'{name}' is not a board", "Name a component that has a `grid`.")
    return component.grid
