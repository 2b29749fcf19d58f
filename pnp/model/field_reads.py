"""Notes which fields of each component and table are read, so that the others can stay private."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any

from pnp.model.expressions import Scope


class WatchedFields(dict[str, Any]):
    """An item's fields. Each one that a template looks up is added to `read`."""

    __slots__ = ("_read",)

    def __init__(self, fields: Mapping[str, Any], read: set[str]) -> None:
        super().__init__(fields)
        self._read = read

    def __getitem__(self, name: str) -> Any:
        self._read.add(name)
        return super().__getitem__(name)

    def get(self, name: str, default: Any = None) -> Any:
        self._read.add(name)
        return super().get(name, default)

    def items(self) -> Any:
        self._read.update(self)
        return super().items()


class FieldReads:
    """The fields that were read, by the name of their component or table."""

    def __init__(self) -> None:
        self._read: defaultdict[str, set[str]] = defaultdict(set)

    def __getitem__(self, source: str) -> frozenset[str]:
        return frozenset(self._read.get(source, ()))

    def add(self, source: str, names: Iterable[str]) -> None:
        self._read[source].update(names)

    def watched(self, source: str, fields: Mapping[str, Any]) -> WatchedFields:
        return WatchedFields(fields, self._read[source])

    def watching(self, scope: Scope) -> dict[str, Any]:
        """Returns an edition's scope, in which `rows` and `row` give watched rows."""
        # A layer is worked out again for each new object that it reads, so a row keeps one watched copy.
        copies: dict[int, WatchedFields] = {}
        whole_tables: dict[str, list[WatchedFields]] = {}

        def copy_of(source: str, fields: Scope) -> WatchedFields:
            if id(fields) not in copies:
                copies[id(fields)] = self.watched(source, fields)
            return copies[id(fields)]

        def rows(name: Any, /, **wanted: Any) -> list[WatchedFields]:
            found = scope["rows"](name, **wanted)
            self.add(name, wanted)
            if wanted:
                return [copy_of(name, fields) for fields in found]
            if name not in whole_tables:
                whole_tables[name] = [copy_of(name, fields) for fields in found]
            return whole_tables[name]

        def row(name: Any, /, **wanted: Any) -> WatchedFields:
            found = scope["row"](name, **wanted)
            self.add(name, wanted)
            return copy_of(name, found)

        return {**scope, "rows": rows, "row": row}
