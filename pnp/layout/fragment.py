"""A fragment is an element that has been given its place. These are the terms that every layout function uses."""

from collections.abc import Callable
from typing import Any, Protocol

from pnp.assets.assets import Assets
from pnp.core.findings import Findings, Place, Problem
from pnp.core.records import Entity, Record
from pnp.elements.element import Element
from pnp.elements.layer import Layer
from pnp.graphics.drawing import Drawing
from pnp.graphics.geometry import IDENTITY, Box, Matrix, Outline, Size
from pnp.graphics.nodes import Node
from pnp.layout.frame import Frame
from pnp.layout.rich_text import RichText
from pnp.model.expressions import Scope
from pnp.model.game import Component, Edition, Item


class Pieces(Protocol):
    """The edition that is being drawn, for the layers and documents that show its pieces."""

    # How a `markdown` layer is set. It is handed in, since documents are built on top of layout.
    markdown: "Kind"
    assets: Assets
    edition: Edition
    findings: Findings
    rich_text: RichText
    scope: Scope
    page: Size

    def side(self, component: Component, item: Item, side: str) -> Drawing: ...
    def in_words(self, value: Any) -> Any: ...
    def note_markdown_file(self, file: str, layer: Layer) -> None: ...
    def has_back(self, component: Component, item: Item) -> bool: ...
    def side_names(self, component: Component, item: Item) -> tuple[str, ...]: ...
    def find(self, key: str, item: Any, side: str) -> tuple[Component, Item]: ...
    def diagram(self, layout: str, size: Size, fields: Scope, is_cut: bool = False) -> Drawing: ...


class Kind(Record):
    """The functions of one kind of element. `measure` gets None for a side that is not settled."""

    measure: Callable[[Any, float | None, float | None, "Context"], "Extent"]
    lay_out: Callable[[Any, Box, "Context"], "Content"]


class Extent(Record):
    """The room that an element's content asks for, in mm, and the least that it can do with."""

    width: float = 0.0
    height: float = 0.0
    least_width: float = 0.0
    least_height: float = 0.0
    # Of its first line, from its top.
    baseline: float | None = None


class Context(Record):
    """What a layout function works with. Groups and stacks call `measure` and `lay_out` on their children."""

    pieces: Pieces
    frame: Frame
    measure: Callable[[Element, float | None, float | None, "Context"], Extent]
    lay_out: Callable[[Element, Box | None, "Context"], "Fragment"]
    # What has been measured on this side, so that deep stacks measure nothing twice.
    measured: dict[Any, Any]
    # The factor by which the enclosing stack shrinks its texts.
    shrink: float = 1.0
    # Whether a stack has placed the element at hand, and so has chosen that factor for it.
    is_in_flow: bool = False


class Loss(Record):
    """The element that an error has cost, and where it lies, if that is known."""

    element: Element
    box: Box | None
    context: Context


class Fault(Record):
    """An error or a warning. An error's problem is None if it has been reported already."""

    problem: Problem | None
    is_warning: bool = False
    # The id of the board's cell that it is in, if any.
    item: str = ""
    # Only an error has this.
    lost: Loss | None = None
    # The element that a warning is about.
    subject: Element | None = None


class Content(Record):
    """What a layout function makes of an element. `ink` lies in the box's frame, beneath the children."""

    ink: Node | None = None
    children: tuple["Fragment", ...] = ()
    # The children's frame, and their clip in it.
    shift: Matrix = IDENTITY
    clip: Outline | None = None
    baseline: float | None = None
    warnings: tuple[Problem, ...] = ()
    # An error that still leaves something for a draft to show.
    overflow: Problem | None = None


class Fragment(Entity):
    """An element with its box and its content."""

    element: Element
    box: Box
    content: Content
    # Its own and its descendants'.
    faults: tuple[Fault, ...] = ()
    # A clip, or the greys of a file's alpha.
    mask: Outline | Node | None = None
    # Whether it or a descendant has a blend mode.
    blends: bool = False
    # Its node is kept once it is painted, and is None if it draws nothing.
    is_painted: bool = False
    node: Node | None = None

    @property
    def place(self) -> Place:
        return self.element.place
