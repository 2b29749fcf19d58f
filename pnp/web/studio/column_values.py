"""What each column of a table holds, for the panel's rules to choose from."""

from collections.abc import Callable, Collection
from typing import Any

from pnp.assets.assets import Assets
from pnp.core.findings import Problem
from pnp.model.game import Component
from pnp.model.languages import names_a_file
from pnp.source.values import unstruck

# A column with more values than this is no list of kinds, and the others are not offered.
_MOST_VALUES = 60


def column_values(assets: Assets, icons: Collection[str]) -> dict[str, dict[str, Any]]:
    """Describes each component's columns as the first language has them, since that is what rules compare."""
    game = assets.game

    def is_color(cell: Any) -> bool:
        try:
            assets.palette.color(str(cell))
        except Problem:
            return False
        return True

    tests: dict[str, Callable[[Any], bool]] = {
        "color": is_color,
        "icon": lambda cell: cell in icons or names_a_file(cell),
        "picture": names_a_file,
        "number": lambda cell: isinstance(cell, int | float),
    }
    components = game.edition(game.languages[0]).components
    return {key: _columns(component, tests) for key, component in components.items()}


def _columns(component: Component, tests: dict[str, Callable[[Any], bool]]) -> dict[str, Any]:
    rows = component.written_items
    names = rows[0].fields if rows else ()
    return {name: _column([row.fields[name] for row in rows], tests) for name in names}


def _column(cells: list[Any], tests: dict[str, Callable[[Any], bool]]) -> dict[str, Any]:
    distinct: dict[str, Any] = {}
    for cell in cells:
        members = cell if isinstance(cell, list) else [cell]
        distinct |= {unstruck(member): member for member in members if not isinstance(member, dict | list)}
        if len(distinct) > _MOST_VALUES:
            break
    filled = [cell for words, cell in distinct.items() if words]
    return {
        "values": list(distinct)[:_MOST_VALUES],
        "holds": [kind for kind, test in tests.items() if filled and all(map(test, filled))],
        "has_lists": any(isinstance(cell, list) for cell in cells),
    }
