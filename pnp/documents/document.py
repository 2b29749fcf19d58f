"""A document that is laid out."""

from typing import NamedTuple

from pnp.graphics.drawing import Bookmark, Drawing


class Document(NamedTuple):
    title: str
    pages: list[Drawing]
    bookmarks: list[Bookmark]
