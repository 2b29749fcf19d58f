"""A map's places and links, as the canvas needs them to be dragged."""

from typing import Any

from pnp.model.board import Board, Link
from pnp.output.svg import path_data
from pnp.web.deck import Deck, as_text

# The canvas sets these by dragging, or they aren't the designer's.
_UNLISTED_FIELDS = ("id", "count", "from", "to", "bend")


def written_links(board: Board) -> list[Link]:
    """Returns the links that are rows of their own. Those along a track aren't, and have no id."""
    return [link for link in board.links if "id" in link.fields]


def own_fields(link: Link) -> dict[str, str]:
    return {name: as_text(value) for name, value in link.fields.items() if name not in _UNLISTED_FIELDS}


def map_view(deck: Deck, side: str) -> dict[str, Any] | None:
    """Returns a map's places and links for the canvas, or None unless the side is the face of a map."""
    board = deck.component.board
    if board is None or board.grid or side != "face":
        return None
    rows = {item.id: number for number, item in enumerate(deck.rows)}
    links = written_links(board)
    return {
        "is_track": len(links) < len(board.links),
        "places": [{"row": rows[place], "id": place, "box": box} for place, box in board.boxes.items()],
        "outline": path_data(board.place_outline, 2),
        "links": [
            {"start": link.start, "end": link.end, "path": path_data(link.path, 2), "fields": own_fields(link)}
            for link in links
        ],
    }
