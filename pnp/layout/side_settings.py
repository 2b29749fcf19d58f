"""What each side of a component is drawn in: its frame, and the names that its layout sees."""

from collections.abc import Mapping
from typing import Any

from pnp.core.records import Record, replace
from pnp.elements.board_views import board_scope
from pnp.elements.scopes import PieceFacts
from pnp.graphics.geometry import Size, transformed
from pnp.layout.frame import Cut, Frame
from pnp.model.expressions import Scope, edition_scope
from pnp.model.field_reads import FieldReads
from pnp.model.game import Component, Edition, Item


class _SideOfComponent(Record):
    """What all the items of a component share on one side."""

    frame: Frame
    scope: Scope
    # What expressions see as `piece`, but for its number.
    facts: dict[str, Any]
    # Each item's number, by its id.
    numbers: Mapping[str, int]


class SideSettings:
    """Works out each side's frame and scope once for all its items."""

    def __init__(self, edition: Edition, scope: Scope, page: Size) -> None:
        """`scope` is what every layout sees, and `page` the size of a component that states none."""
        self._edition = edition
        self._scope = scope
        self._page = page
        self._components: dict[tuple[Component, str], _SideOfComponent] = {}
        # The fields that a piece's own layouts look up in `fields` or on its board.
        self.own_fields = FieldReads()
        # Where a vendor wants text further from the cut than the game does.
        self.safe_zones: Mapping[Component, float] = {}

    def frame(self, component: Component, side: str) -> Frame:
        return self._side_of(component, side).frame

    def scope(self, component: Component, item: Item, side: str) -> Scope:
        """Returns the names that the side's layout sees."""
        shared = self._side_of(component, side)
        scope = shared.scope
        if item.original is not None:
            scope = {**scope, **edition_scope(self._edition, item)}
        real_item = item.original or item
        piece = PieceFacts(shared.facts, shared.numbers.get(real_item.id, 1))
        fields = self.own_fields.watched(component.key, item.fields)
        return {**scope, "piece": piece, "_piece": piece, "fields": fields, **item.variables}

    def _board_scope(self, component: Component) -> Scope:
        if not component.board:
            return {}
        cells = (replace(item, fields=self.own_fields.watched(component.key, item.fields)) for item in component.items)
        board = replace(component, items=tuple(cells))
        return {**board_scope(board), "_board": board}

    def _side_of(self, component: Component, side: str) -> _SideOfComponent:
        if (component, side) not in self._components:
            size = component.size or self._page
            frame = Frame.of_piece(size, self._cut(component, side))
            scope = {**self._scope, **self._board_scope(component)}
            facts = {**size._asdict(), "side": side, "name": component.name, "total": len(component.designs)}
            numbers = {item.id: number for number, item in enumerate(component.designs, 1)}
            self._components[component, side] = _SideOfComponent(frame, scope, facts, numbers)
        return self._components[component, side]

    def _cut(self, component: Component, side: str) -> Cut | None:
        """Returns the side's edge, or None for a component that is a whole page."""
        if not component.size:
            return None
        outline = component.outline
        if outline and side == "back" and component.shape not in ("circle", "hex", "hex-flat"):
            mirror = (-1, 0, 0, 1, component.size.width, 0)
            outline = transformed(outline, mirror)
        safe = max(component.safe, self.safe_zones.get(component, 0))
        return Cut(component.size.box, outline, safe, component.corner)
