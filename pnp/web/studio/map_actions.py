"""What is asked for on a map. A change that would put a place or a link where it can't be is refused."""

from collections.abc import Mapping
from itertools import count

from pnp.core.findings import UsageError
from pnp.core.units import parse_length
from pnp.editing.link_edits import LinkEditor, link_editor
from pnp.graphics.geometry import Box, Point, outline_box
from pnp.model.board import Board, Link
from pnp.model.place_shapes import PlaceShape, bent_link
from pnp.source.values import plain
from pnp.web.map_view import own_fields, written_links
from pnp.web.messages import BadRequest, member_at
from pnp.web.studio.actions import Actions, Edit
from pnp.web.studio.file_actions import text_file

_EDGE_TOLERANCE_MM = 0.01


class MapActions(Actions):
    def move_place(self) -> Edit:
        item = member_at(self._deck.rows, self._asked["row"])
        center = self._free_center(item.id)
        centers = self._centers | {item.id: center}
        for link in written_links(self._board):
            self._require_on_board(link, centers, _bend_of(link))
        edits = [(item, "x", center.x), (item, "y", center.y)]
        return Edit("Move a place", self._table.set_fields(edits))

    def add_place(self) -> Edit:
        """Adds a place that is like the last one, with an id and a name of its own."""
        center = self._free_center("")
        rows = self._deck.rows
        number = next(number for number in count(len(rows) + 1) if f"place-{number}" not in self._board.boxes)
        row = {field: plain(value) for field, value in rows[-1].fields.items() if field != "count"} if rows else {}
        row |= {field: f"Place {number}" for field in ("name", "title") if field in row}
        row |= {"id": f"place-{number}", "x": center.x, "y": center.y}
        return Edit("Add a place", self._table.add_items([row]))

    def delete_place(self) -> Edit:
        """Deletes a place. The page first deletes its links, which may be in the same file."""
        item = member_at(self._deck.rows, self._asked["row"])
        return Edit("Delete a place", self._table.delete_items([item]))

    def add_link(self) -> Edit:
        """Joins two places by one step. Any other field, such as a colour, is that of the last link."""
        start = member_at(self._deck.rows, self._asked["rows"][0]).id
        end = member_at(self._deck.rows, self._asked["rows"][-1]).id
        if start == end or any({link.start, link.end} == {start, end} for link in self._board.links):
            raise UsageError("These places are linked already.")
        links = written_links(self._board)
        others = own_fields(links[-1]) if links else {}
        row = {"from": start, "to": end} | {field: value for field, value in others.items() if value}
        if row.get("length") == "1":
            del row["length"]
        return Edit("Add a link", self._links.add(row))

    def bend_link(self) -> Edit:
        """Bends a link so that its middle comes as near as it can to the `point`."""
        link = self._link
        centers = self._centers
        start = centers[link.start]
        end = centers[link.end]
        point = Point(*map(float, self._asked["point"]))
        # The bend is the point's distance from the straight link, with a sign for its side.
        cross_product = (point.x - start.x) * (end.y - start.y) - (point.y - start.y) * (end.x - start.x)
        bend = round(cross_product / start.distance_to(end))
        self._require_on_board(link, centers, bend)
        return Edit("Bend a link", self._links.set(self._asked["index"], "bend", str(bend)))

    def set_link(self) -> Edit:
        field = str(self._asked["field"])
        value = str(self._asked["text"]).strip()
        if field not in own_fields(self._link):
            raise BadRequest(f"a link has no '{field}'")
        if field == "length" and not (value.isascii() and value.isdecimal() and int(value)):
            raise UsageError("A link's length is a whole number of steps, 1 or more.")
        return Edit(f"Set a link's {field}", self._links.set(self._asked["index"], field, value))

    def delete_links(self) -> Edit:
        for number in self._asked["rows"]:
            member_at(written_links(self._board), number)
        return Edit("Delete a link", self._links.delete(set(self._asked["rows"])))

    @property
    def _board(self) -> Board:
        board = self._deck.component.board
        if board is None or board.grid:
            raise BadRequest("this component is no map")
        return board

    @property
    def _link(self) -> Link:
        return member_at(written_links(self._board), self._asked["index"])

    @property
    def _links(self) -> LinkEditor:
        links = written_links(self._board)
        key = self._deck.component.key
        return link_editor(lambda name: text_file(self._live, name), key, links, self._live.all_languages)

    @property
    def _centers(self) -> dict[str, Point]:
        return {place: box.center for place, box in self._board.boxes.items()}

    @property
    def _shape(self) -> PlaceShape:
        return PlaceShape("", self._board.place_size, self._board.place_outline)

    def _is_on_board(self, box: Box) -> bool:
        size = self._board.size
        return size is not None and box.within(size.box.grown(_EDGE_TOLERANCE_MM))

    def _free_center(self, own_id: str) -> Point:
        """Returns the `point` in whole mm, if a place may lie there."""
        if len(written_links(self._board)) < len(self._board.links):
            raise UsageError("A track spreads its places along its path. Add or reorder them in the table.")
        center = Point(*map(round, self._asked["point"]))
        if not self._is_on_board(Box.around(center, self._board.place_size)):
            raise UsageError("A place must lie wholly on the board.")
        shape = self._shape
        if any(place != own_id and shape.overlap(other, center) for place, other in self._centers.items()):
            raise UsageError("Places can't overlap. Leave a little more room.")
        return center

    def _require_on_board(self, link: Link, centers: Mapping[str, Point], bend: float) -> None:
        if not bend:
            return
        path = bent_link(centers[link.start], centers[link.end], bend, self._shape)
        if not self._is_on_board(outline_box(path)):
            raise UsageError(f"The link from {link.start} to {link.end} would bend off the board.")


def _bend_of(link: Link) -> float:
    bend = link.fields.get("bend", "")
    return float(bend) if isinstance(bend, int | float) else parse_length(str(bend) or "0")
