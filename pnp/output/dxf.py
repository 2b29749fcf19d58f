"""Cut lines as DXF (release 2010), which Silhouette Studio's free edition opens."""

from collections.abc import Sequence
from itertools import count

from pnp.core.units import short
from pnp.graphics.drawing import Die
from pnp.graphics.geometry import transformed
from pnp.output.arcs import ArcVertex, arc_rings

# A DXF file is a list of tags, each a group code and a value.
_Tag = tuple[int, str | int]

_TYPE = 0
_NAME = 2
_HANDLE = 5
_LAYER = 8
_VARIABLE = 9
_X = 10
_Y = 20
_BULGE = 42
_FLAGS = 70
_VERTEX_COUNT = 90
_SUBCLASS = 100
_DIMSTYLE_HANDLE = 105
_OWNER = 330

_MILLIMETRES = 4
_CLOSED = 1
_MODEL_SPACE = "*Model_Space"
_SPACES = (_MODEL_SPACE, "*Paper_Space")
# The tables that every file must have, each with its records' class and the records that it must hold.
_TABLES = {
    "VPORT": ("AcDbViewportTableRecord", ()),
    "LTYPE": ("AcDbLinetypeTableRecord", ("ByBlock", "ByLayer", "Continuous")),
    "LAYER": ("AcDbLayerTableRecord", ("0",)),
    "STYLE": ("AcDbTextStyleTableRecord", ("Standard",)),
    "VIEW": ("AcDbViewTableRecord", ()),
    "UCS": ("AcDbUCSTableRecord", ()),
    "APPID": ("AcDbRegAppTableRecord", ("ACAD",)),
    "DIMSTYLE": ("AcDbDimStyleTableRecord", ("Standard",)),
    "BLOCK_RECORD": ("AcDbBlockTableRecord", _SPACES),
}


def dxf_file(die: Die) -> bytes:
    """Writes a closed polyline for each cut, in mm from the bottom left. Creases would be cut through, so none is."""
    y_up = (1, 0, 0, -1, 0, die.height)
    writer = _DxfWriter()
    sections = {
        "CLASSES": [],
        "TABLES": writer.tables(),
        "BLOCKS": writer.blocks(),
        "ENTITIES": [tag for ring in arc_rings(transformed(die.cuts, y_up)) for tag in writer.polyline(ring)],
        "OBJECTS": writer.dictionaries(),
    }
    # The header is made last, since it states the first handle that is free.
    sections = {"HEADER": writer.header(die), **sections}
    tags: list[_Tag] = []
    for name, content in sections.items():
        tags += [(_TYPE, "SECTION"), (_NAME, name), *content, (_TYPE, "ENDSEC")]
    tags.append((_TYPE, "EOF"))
    return "".join(f"{code:>3}\n{value}\n" for code, value in tags).encode()


class _DxfWriter:
    """Makes the sections' tags. Every object gets a handle, by which others name it as their owner."""

    def __init__(self) -> None:
        self._numbers = count(1)
        # The handle of each table's record, by its name.
        self._records: dict[str, str] = {}

    def _new_handle(self) -> str:
        return f"{next(self._numbers):X}"

    def header(self, die: Die) -> list[_Tag]:
        variables: dict[str, list[_Tag]] = {
            "$ACADVER": [(1, "AC1024")],
            "$HANDSEED": [(_HANDLE, self._new_handle())],
            "$INSUNITS": [(_FLAGS, _MILLIMETRES)],
            "$MEASUREMENT": [(_FLAGS, 1)],
            "$LIMMIN": [(_X, 0), (_Y, 0)],
            "$LIMMAX": [(_X, short(die.width)), (_Y, short(die.height))],
        }
        tags: list[_Tag] = []
        for name, value in variables.items():
            tags += [(_VARIABLE, name), *value]
        return tags

    def tables(self) -> list[_Tag]:
        tags: list[_Tag] = []
        for table, (record_class, names) in _TABLES.items():
            handle = self._new_handle()
            tags += [(_TYPE, "TABLE"), (_NAME, table), (_HANDLE, handle), (_OWNER, 0)]
            tags += [(_SUBCLASS, "AcDbSymbolTable"), (_FLAGS, len(names))]
            handle_code = _HANDLE
            if table == "DIMSTYLE":
                tags.append((_SUBCLASS, "AcDbDimStyleTable"))
                handle_code = _DIMSTYLE_HANDLE
            for name in names:
                self._records[name] = self._new_handle()
                tags += [(_TYPE, table), (handle_code, self._records[name]), (_OWNER, handle)]
                tags += [(_SUBCLASS, "AcDbSymbolTableRecord"), (_SUBCLASS, record_class), (_NAME, name), (_FLAGS, 0)]
            tags.append((_TYPE, "ENDTAB"))
        return tags

    def blocks(self) -> list[_Tag]:
        tags: list[_Tag] = []
        for space in _SPACES:
            tags += self._entity("BLOCK", "AcDbBlockBegin", space)
            tags += [(_NAME, space), (_FLAGS, 0), (_X, 0), (_Y, 0)]
            tags += self._entity("ENDBLK", "AcDbBlockEnd", space)
        return tags

    def polyline(self, ring: Sequence[ArcVertex]) -> list[_Tag]:
        tags = self._entity("LWPOLYLINE", "AcDbPolyline", _MODEL_SPACE)
        tags += [(_VERTEX_COUNT, len(ring)), (_FLAGS, _CLOSED)]
        for point, bulge in ring:
            tags += [(_X, short(point.x, 4)), (_Y, short(point.y, 4))]
            if bulge:
                tags.append((_BULGE, short(bulge, 6)))
        return tags

    def _entity(self, kind: str, subclass: str, space: str) -> list[_Tag]:
        start: list[_Tag] = [(_TYPE, kind), (_HANDLE, self._new_handle()), (_OWNER, self._records[space])]
        return [*start, (_SUBCLASS, "AcDbEntity"), (_LAYER, "0"), (_SUBCLASS, subclass)]

    def dictionaries(self) -> list[_Tag]:
        """Makes the root dictionary, and the empty one of groups that it must name."""
        root = self._new_handle()
        groups = self._new_handle()
        tags: list[_Tag] = [(_TYPE, "DICTIONARY"), (_HANDLE, root), (_OWNER, 0), (_SUBCLASS, "AcDbDictionary")]
        tags += [(3, "ACAD_GROUP"), (350, groups)]
        tags += [(_TYPE, "DICTIONARY"), (_HANDLE, groups), (_OWNER, root), (_SUBCLASS, "AcDbDictionary")]
        return tags
