"""Writes the layout that prints a table's columns in a stock design."""

from typing import Any

from pnp.importing.designs import Columns, DesignChoice, has_markup, is_named_as
from pnp.importing.table_pictures import Pictures
from pnp.importing.table_reading import TableDeck
from pnp.model.shapes import read_size
from pnp.source.stock import stock_data

_KEYWORDS = ("not", "if", "in", "is", "or", "and", "else", "true", "false", "none", "self")
# As from-table/game.yaml has it.
_STYLE = {"ink": "ink", "accent": "accent", "tint": "paper"}
# By column and then by row, the versions of a cell in each language. Empty ones are left out.
CellVersions = dict[str, list[list[Any]]]


def design_fields(
    choice: DesignChoice, columns: Columns, pictures: dict[str, Pictures], cells: CellVersions
) -> dict[str, Any]:
    """Returns what the design is given. That is every field, so that no column reaches it by chance."""
    names = stock_data("designs")["designs"][choice.design]["fields"]
    fields: dict[str, Any] = {str(name): _field_template(choice.fields.get(name, "")) for name in names}
    if "art" in choice.fields:
        fields["art"] = pictures[choice.fields["art"]].template
    elif "art" in fields and "art" not in cells:
        fields["art"] = _field_template("art")
    if not columns:
        fields["title"] = _field_template("id")
    # A playing card's colour is its suit's.
    if fields.get("color") == "" and "suit" not in fields:
        fields["color"] = _color_by_group(columns, cells)
    texts = columns.get(choice.fields.get("text", ""), [])
    fields["markup"] = has_markup(texts, with_blocks=choice.design == "spell-card")
    fields["facts"] = [[_literal(key.capitalize()), _field_template(key)] for key in choice.facts]
    return fields


def _color_by_group(columns: Columns, cells: CellVersions) -> dict[str, Any] | str:
    """Returns a colour for each value of a column such as `faction`, if there is one."""
    palette = stock_data("designs")["colors"]
    keys = [key for key in columns if is_named_as(key, "group")]
    for key in sorted(keys, key=lambda key: is_named_as(key, "type")):
        groups = dict.fromkeys(str(cell[0]) for cell in cells[key] if cell)
        if 1 < len(groups) <= len(palette) and max(map(len, columns[key])) < 100:
            return {"by": key, "values": dict(zip(groups, palette, strict=False)), "else": ""}
    return ""


def face_layout(design: str, fields: dict[str, Any], size: str, deck: TableDeck, languages: list[str]) -> str:
    """Returns the design as a plain layout for that deck."""
    from pnp.editing.plain_layouts import LayoutSubject, plain_layout

    columns = dict.fromkeys(["id", *(key for row in deck.rows for key in row)], "")
    items = []
    for row in deck.rows:
        cells = columns | {key: _first_version(value, languages) for key, value in row.items()}
        items.append({"fields": cells, **cells})
    piece_size = read_size(size)
    assert piece_size
    subject = LayoutSubject(piece_size, _STYLE, columns, items or [{"fields": columns, **columns}])
    return plain_layout([{"use": design, "with": fields}], subject)


def _first_version(value: Any, languages: list[str]) -> Any:
    return value.get(languages[0], "") if isinstance(value, dict) else value


def _literal(text: str) -> str:
    """Returns a text in a form that no template will be read in."""
    return f"{{{{ {text!r} }}}}" if "{" in text else text


def column_expression(key: str) -> str:
    """Returns the expression that reads a column in a template."""
    return key if key.isidentifier() and key.lower() not in _KEYWORDS else f"fields[{key!r}]"


def _field_template(key: str) -> str:
    return f"{{{{ {column_expression(key)} }}}}" if key else ""
