"""The files of a new component or rulebook, made from the samples in templates/studio."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import count
from typing import NamedTuple

from pnp.core.findings import UsageError, suggest
from pnp.editing.yaml_edits import with_value
from pnp.model.shapes import read_size
from pnp.source.folder import Folder
from pnp.source.stock import STOCK, stock_data


def free_names(wanted: str, fallback: str) -> Iterator[str]:
    """Yields the words as a name for a file or key, and then the same with 2, 3 and so on."""
    stem = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", wanted).lower()))[:60] or fallback
    return (stem if number == 1 else f"{stem}-{number}" for number in count(1))


class NewComponent(NamedTuple):
    key: str
    # The text of game.yaml with the component in it.
    game_text: str
    # Its table, and its layout unless that is a stock one.
    files: dict[str, bytes]


def new_component(
    game_text: str, folder: Folder, taken: Collection[str], name: str, design: str, size: str
) -> NewComponent:
    """Makes a component in a stock design, under a key that is not `taken`. Nothing is written."""
    designs = stock_data("studio/designs")
    if design not in designs:
        raise UsageError(f"There is no design '{design}'. {suggest(design, designs)}")
    sample = designs[design]
    size = size.strip() or str(sample["size"])
    # This raises if it is no size.
    read_size(size)

    def is_free(key: str) -> bool:
        files = (f"{key}.csv", *folder.in_each_game(f"layouts/{key}.yaml", f"layouts/{key}.yml"))
        return key not in taken and not any(map(folder.has, files)) and not STOCK.has(f"layouts/{key}.yaml")

    key = next(filter(is_free, free_names(name, "cards")))
    files = {f"{key}.csv": STOCK.read_bytes(f"studio/samples/{design}.csv")}
    face = design
    if "layout" in sample:
        face = key
        files[f"layouts/{key}.yaml"] = STOCK.read_bytes(str(sample["layout"]))
    settings = {
        "name": name.strip() or "Cards",
        "size": size,
        "shape": sample.get("shape"),
        "items": f"{key}.csv",
        "face": face,
        "back": sample.get("back", face),
    }
    stated = {setting: value for setting, value in settings.items() if value}
    return NewComponent(key, with_value(game_text, ["components", key], stated, block=True), files)


def files_of_new_game(folder: Folder, title: str, design: str) -> dict[str, bytes]:
    """Returns the files of a game that has one component, in a stock design."""
    text = with_value(STOCK.read_text("studio/game.yaml"), ["title"], title)
    name = "Counters" if design == "counter" else "Cards"
    component = new_component(text, folder, (), name, design, "")
    return component.files | {"game.yaml": component.game_text.encode()}
