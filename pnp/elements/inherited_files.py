"""Finds the files that an expansion's layers name, which may be those of a game that it extends."""

from typing import Any

from pnp.core.patterns import pattern
from pnp.elements.element import origin
from pnp.elements.kinds import KEYS
from pnp.elements.layer import Layer
from pnp.model.expressions import Scope
from pnp.source.folder import Folder

_FILE_KEYS = ("image", "icon", "mask", "path", "markdown")
_FILE_NAME = pattern(r"[^\n]{1,200}\.[A-Za-z]{2,8}(#.+)?")


def with_real_paths(fields: dict[str, Any], layer: Layer, scope: Scope, folder: Folder) -> dict[str, Any]:
    """Returns an element's fields, with each file named from the expansion's folder."""
    located = dict(fields)
    for key in _FILE_KEYS:
        if key not in layer.values:
            continue
        attribute = KEYS[layer.kind][key].attribute
        name = fields.get(attribute)
        if not isinstance(name, str) or not _FILE_NAME.fullmatch(name):
            continue
        place = origin(layer, key, scope)
        if key != "markdown":
            located[attribute] = folder.find_art(name, place)
        elif name.lower().endswith(".md"):
            # A document that is missing must not be replaced by another game's.
            located[attribute] = folder.named_at(name, place)
    return located
