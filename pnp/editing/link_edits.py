"""Changes to the links of a map, in the table or the list that holds them. A link is known by its number."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Any

from pnp.core.findings import UsageError
from pnp.editing import yaml_edits
from pnp.editing.delimited_edits import DelimitedEdit
from pnp.editing.names import is_delimited, is_yaml
from pnp.editing.saving import NewFiles
from pnp.editing.text_file import TextFile
from pnp.editing.yaml_spans import YamlDocument
from pnp.model.board import Link
from pnp.source.tables import TableOptions

Row = Mapping[str, str]


class _LinkTable:
    """Edits links that are the rows of a CSV or TSV file."""

    def __init__(self, file: TextFile, links: Sequence[Link], languages: tuple[str, ...]) -> None:
        self._file = file
        self._links = links
        self._edit = DelimitedEdit(file.text, file.name, languages, TableOptions())

    def set(self, number: int, field: str, value: str) -> NewFiles:
        self._edit.set(self._links[number].place.line, self._column(field), value)
        return self._changes()

    def add(self, row: Row) -> NewFiles:
        self._edit.add_row(self._edit.old.last_item_line, {self._column(field): value for field, value in row.items()})
        return self._changes()

    def delete(self, numbers: Collection[int]) -> NewFiles:
        for number in numbers:
            self._edit.delete_row(self._links[number].place.line)
        return self._changes()

    def _column(self, field: str) -> int:
        known = next((column for column in self._edit.columns if column.field == field), None)
        return (known or self._edit.add_column(field, "")).at

    def _changes(self) -> NewFiles:
        return {self._file.name: self._file.encoded(self._edit.text(len(self._links)))}


class _LinkList:
    """Edits links that are a list in a YAML file."""

    def __init__(self, file: TextFile, path: list[str], links: Sequence[Link]) -> None:
        self._file = file
        self._path = path
        self._count = len(links)
        written = YamlDocument(file.text).read(path) or []
        ends = [(str(row.get("from")), str(row.get("to"))) for row in written if isinstance(row, dict)]
        if ends != [(link.start, link.end) for link in links]:
            raise UsageError(f"The links in {file.name} are not one plain list, so change them there.")

    def set(self, number: int, field: str, value: str) -> NewFiles:
        return self._changes(yaml_edits.with_value(self._file.text, [*self._path, number, field], value))

    def add(self, row: Row) -> NewFiles:
        return self._changes(yaml_edits.with_inserted(self._file.text, [*self._path, self._count], row))

    def delete(self, numbers: Collection[int]) -> NewFiles:
        text = self._file.text
        for number in sorted(numbers, reverse=True):
            text = yaml_edits.without(text, [*self._path, number])
        return self._changes(text)

    def _changes(self, text: str) -> NewFiles:
        return {self._file.name: self._file.encoded(text)}


LinkEditor = _LinkTable | _LinkList


def link_editor(
    read: Callable[[str], TextFile], component: str, links: Sequence[Link], languages: tuple[str, ...]
) -> LinkEditor:
    """Opens a map's written `links`, which may name a table or a file. `read` gives one of the game's files."""
    game_file = read("game.yaml")
    game = YamlDocument(game_file.text)
    path = ["components", component, "map", "links"]
    source: Any = game.read(path)
    if isinstance(source, str) and game.read(["tables", source]) is not None:
        path = ["tables", source]
        source = game.read(path)
    if not source or isinstance(source, list):
        return _LinkList(game_file, path, links)
    if isinstance(source, str) and is_yaml(source):
        return _LinkList(read(source), [], links)
    if isinstance(source, str) and is_delimited(source):
        return _LinkTable(read(source), links, languages)
    raise UsageError("These links are in a workbook or in several files, so change them there.")
