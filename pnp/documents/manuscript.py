"""A Markdown file with its Jinja worked out: the text to set, its pictures, and the source line of each line."""

from functools import cached_property
from typing import Any

from pnp.core.findings import AlreadyReported, Place, Problem
from pnp.core.patterns import pattern
from pnp.core.records import Record, field, replace
from pnp.documents.blocks import Block
from pnp.documents.gallery import DocumentPictures, Illustration
from pnp.documents.hiding import revealed, shown
from pnp.documents.strips import Start
from pnp.documents.unprinted import ID_MARK, without_unprinted
from pnp.layout.fragment import Pieces
from pnp.model.expressions import Markup, Scope, printed
from pnp.model.phrases import LINE_MARK
from pnp.source.stock import STOCK

PAGE_MARK = pattern("\ufdd5([0-9]+)\ufdd5")
# These two are paragraphs of their own. The digit is the table's depth.
TABLE_OF_CONTENTS = pattern("\ufdd6([1-6])")
BREAKS = {f"\ufdd3{start.value}": start for start in (Start.COLUMN, Start.PAGE, Start.LAST_PAGE)}
USUAL_DEPTH = 3
_VALUES = pattern(r"\{\{.*\}\}")
_MOST_MISTAKES = 12
_BRACES_HINT = "To print braces as they are, put {% raw %} before them and {% endraw %} after."


class Manuscript(Record, dict=True):
    """Markdown that is ready to be parsed. A mark in it stands for each of its pictures."""

    markdown: str
    pictures: list[Illustration]
    # Where each line of `markdown` came from.
    places: list[Place]
    # The lines of its file as they were typed. A field's text has none.
    file_lines: list[str] | None = None
    # One of pnp's own pages, where the game's keywords and symbols mean nothing.
    is_stock: bool = False
    # The stated ids of headings, by the indexes of their lines.
    ids: dict[int, str] = field(default_factory=dict)
    # The id that each mark of a page's number names.
    quoted_ids: list[str] = field(default_factory=list)
    # The blocks of a page that pnp has built, and that needs no parser.
    built: list[Block] | None = None

    @property
    def is_file(self) -> bool:
        return self.file_lines is not None

    @property
    def keeps_line_breaks(self) -> bool:
        """Whether each new line is printed as one, as it is in a field but not in a file."""
        return not self.is_file

    @cached_property
    def lines(self) -> list[str]:
        return self.markdown.split("\n")

    def typed_line(self, index: int) -> str:
        """Returns what was typed to make that line of `markdown`."""
        if self.file_lines is None:
            return revealed(self.lines[index])
        return self.file_lines[min(self.places[index].line, len(self.file_lines)) - 1]


def built_manuscript(body: list[Block], pictures: list[Illustration], file: str) -> Manuscript:
    """Returns the manuscript of one of pnp's own pages. `file` has its words."""
    text = " ".join(inner.content for block in body for inner in block.walk()).replace("\n", " ")
    return Manuscript(text, pictures, [Place(file, 1)], [text], is_stock=True, built=Block("root", body).children)


def read_manuscript(source: str, file: str, piece_set: Pieces, scope: Scope, is_draft: bool = False) -> Manuscript:
    """Works out a file's Jinja. After a mistake in a line's values it tries again without them, to report every line.

    A draft goes on with what is left.
    """
    typed_lines = source.split("\n")
    lines = without_unprinted(source, file, piece_set.findings.add).split("\n")
    for mistakes in range(_MOST_MISTAKES):
        try:
            manuscript = _rendered("\n".join(lines), file, piece_set, scope)
        except Problem as problem:
            if problem.place is None or problem.place.file != file or problem.code == "limit":
                raise
            if problem.code in ("template", "unknown-name"):
                problem.hint = f"{problem.hint} {_BRACES_HINT}"
            index = problem.place.line - 1
            if index >= len(lines) or not _has_only_values(lines[index]):
                raise
            piece_set.findings.add(problem)
            lines[index] = _VALUES.sub("", lines[index])
            continue
        if mistakes and not is_draft:
            break
        return replace(manuscript, file_lines=typed_lines)
    raise AlreadyReported


def _has_only_values(line: str) -> bool:
    """Says whether the line has expressions, and no statement that other lines may depend on."""
    return "{%" not in line and _VALUES.search(line) is not None


def _rendered(source: str, file: str, piece_set: Pieces, scope: Scope) -> Manuscript:
    gallery = DocumentPictures(piece_set, file, scope.get("_piece", {}).get("name"))
    quoted_ids: list[str] = []

    def page_of(heading_id: Any) -> str:
        quoted_ids.append(printed(heading_id).removeprefix("#"))
        return f"\ufdd5{len(quoted_ids) - 1}\ufdd5"

    helpers = {
        "picture": gallery.picture,
        "diagram": gallery.diagram,
        "contents": gallery.contents,
        "board": gallery.board,
        "art": gallery.art,
        "toc": _table_of_contents,
        "page_of": page_of,
        "column_break": lambda: _break(Start.COLUMN),
        "page_break": lambda: _break(Start.PAGE),
        "last_page": lambda: _break(Start.LAST_PAGE),
    }
    with_marks = _with_line_marks(source, file, {**helpers, **scope, "_show": shown})
    places = []
    ids = {}
    number = 1
    for index, line in enumerate(with_marks.split("\n")):
        if marks := LINE_MARK.findall(line):
            number = int(marks[-1])
        if heading_id := ID_MARK.search(line):
            ids[index] = heading_id[1]
        places.append(Place(file, number))
    markdown = ID_MARK.sub("", LINE_MARK.sub("", with_marks))
    is_stock = file.startswith(STOCK.label)
    return Manuscript(markdown, gallery.pictures, places, is_stock=is_stock, ids=ids, quoted_ids=quoted_ids)


def _with_line_marks(source: str, file: str, scope: Scope) -> str:
    """Returns the source worked out, with a mark on each line. Only one that has Jinja in it loads Jinja."""
    if not any(opening in source for opening in ("{{", "{%", "{#")):
        return "\n".join(f"\ufdd1{number}\ufdd2{line}" for number, line in enumerate(source.split("\n"), 1))
    from pnp.model.compiling import compile_template

    render, _ = compile_template(source, Place(file, 1), is_document=True)
    return render(scope)


def _break(start: Start) -> Markup:
    return Markup(f"\n\n\ufdd3{start.value}\n\n")


def _table_of_contents(depth: Any = USUAL_DEPTH) -> Markup:
    if not TABLE_OF_CONTENTS.fullmatch(f"\ufdd6{depth}"):
        raise Problem("bad-value", f"a table of contents can't be {depth} levels deep", "Give 1 to 6.")
    return Markup(f"\n\n\ufdd6{depth}\n\n")
