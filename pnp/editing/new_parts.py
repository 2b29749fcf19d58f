"""The files and settings of something new, such as a component or a box, made from those in templates/studio."""

from collections.abc import Collection
from string import Template
from typing import Any

from pnp.core.findings import UsageError, suggest
from pnp.core.records import Record
from pnp.editing.names import free_names
from pnp.editing.yaml_edits import with_value
from pnp.editing.yaml_spans import YamlDocument
from pnp.model.shapes import read_size
from pnp.source.folder import Folder
from pnp.source.stock import STOCK, stock_data
from pnp.source.values import plain


class NewPart(Record):
    key: str
    # The text of game.yaml with the part in it.
    game_text: str
    # Its tables, layouts and documents, which are copies for the designer to change.
    files: dict[str, bytes]


def component_starters() -> dict[str, dict[str, Any]]:
    """Returns all that a component can start as, each as components.yaml would have it."""
    designs = {key: _starter_of(key, plain(design)) for key, design in stock_data("studio/designs").items()}
    return designs | dict(plain(stock_data("studio/components")))


def _starter_of(key: str, design: dict[str, Any]) -> dict[str, Any]:
    """Returns a stock design as a starter, with its sample table and its layout."""
    face = key
    files = {"$key.csv": f"studio/samples/{key}.csv"}
    if "layout" in design:
        face = "$key"
        files["layouts/$key.yaml"] = design["layout"]
    settings = {
        "size": design["size"],
        "shape": design.get("shape"),
        "items": "$key.csv",
        "face": face,
        "back": design.get("back", face),
    }
    return {
        "group": "Tokens and figures" if "shape" in design else "Cards",
        "name": design["name"],
        "about": design["about"],
        "settings": {setting: value for setting, value in settings.items() if value},
        "files": files,
    }


def new_component(game_text: str, folder: Folder, taken: Collection[str], name: str, design: str, size: str) -> NewPart:
    """Makes a component from a starter, under a key that is not `taken`. Nothing is written."""
    starters = component_starters()
    if design not in starters:
        raise UsageError(f"There is no design '{design}'. {suggest(design, starters)}")
    starter = starters[design]
    usual_name = "Cards" if starter["group"] == "Cards" else starter["name"]
    name = name.strip() or usual_name
    key = _free_key(name, starter, folder, taken)
    settings = {"name": name, **_filled(starter["settings"], key, name)}
    if size.strip():
        # This raises if it is no size.
        read_size(size.strip())
        settings["size"] = size.strip()
    return NewPart(key, with_value(game_text, ["components", key], settings, block=True), _files_of(starter, key))


def new_addition(game_text: str, folder: Folder, kind: str, name: str) -> NewPart:
    """Makes one of the things in additions.yaml. Only those that a game has several of take a name."""
    additions = plain(stock_data("studio/additions"))
    if kind not in additions:
        raise UsageError(f"There is no '{kind}' to add. {suggest(kind, additions)}")
    addition = additions[kind]
    key = ""
    if "$" in str(addition["settings"]):
        taken = YamlDocument(game_text).read([kind]) or {}
        if not name:
            raise UsageError("Give it a name.")
        if name in taken:
            raise UsageError(f"There is a '{name}' already. Choose another name.")
        key = _free_key(name, addition, folder, taken)
    for section, value in _filled(addition["settings"], key, name).items():
        game_text = _with_missing(game_text, section, value)
    files = _files_of(addition, key)
    lacking = {file: data for file, data in files.items() if not any(map(folder.has, folder.in_each_game(file)))}
    return NewPart(key, game_text, lacking)


def _with_missing(text: str, section: str, value: Any) -> str:
    """Adds a key of game.yaml, or those of its members that it lacks."""
    written = YamlDocument(text).read([section]) or {}
    if not isinstance(value, dict):
        return text if written else with_value(text, [section], value)
    for key, member in value.items():
        if not isinstance(written, dict) or not written.get(key):
            text = with_value(text, [section, key], member, block=not written and isinstance(member, dict))
    return text


def _free_key(name: str, starter: dict[str, Any], folder: Folder, taken: Collection[str]) -> str:
    """Returns a key with which none of the starter's files takes the place of another."""

    def is_free(key: str) -> bool:
        files = list(_filled(starter.get("files", {}), key, name))
        layouts = [file for file in files if file.startswith("layouts/")]
        other_spellings = [file.removesuffix(".yaml") + ".yml" for file in layouts]
        rivals = [*files, *folder.in_each_game(*layouts, *other_spellings)]
        return key not in taken and not any(map(folder.has, rivals)) and not any(map(STOCK.has, layouts))

    return next(filter(is_free, free_names(name, "part")))


def _files_of(starter: dict[str, Any], key: str) -> dict[str, bytes]:
    return {file: STOCK.read_bytes(source) for file, source in _filled(starter.get("files", {}), key, "").items()}


def _filled(value: Any, key: str, name: str) -> Any:
    """Returns a starter's value with the key and the name in their places."""
    if isinstance(value, dict):
        return {_filled(inner, key, name): _filled(member, key, name) for inner, member in value.items()}
    return Template(value).substitute(key=key, name=name) if isinstance(value, str) else value


def files_of_new_game(folder: Folder, title: str, design: str) -> dict[str, bytes]:
    """Returns the files of a game that has one component, made from a starter."""
    text = with_value(STOCK.read_text("studio/game.yaml"), ["title"], title)
    name = "Counters" if design == "counter" else ""
    component = new_component(text, folder, (), name, design, "")
    return component.files | {"game.yaml": component.game_text.encode()}
