"""The files of a new component or rulebook, made from the samples in templates/studio."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import count

from pnp.core.findings import UsageError, suggest
from pnp.editing.yaml_edits import with_value
from pnp.model.shapes import read_size
from pnp.source.folder import Folder
from pnp.source.stock import STOCK, stock_data


def free_names(wanted: str, fallback: str) -> Iterator[str]:
    """The words as a name for a file or key, and then the same with 2, 3 and so on."""
    stem = "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", wanted).lower()))[:60] or fallback
    return (stem if number == 1 else f"{stem}-{number}" for number in count(1))


def with_component(
    game_text: str, folder: Folder, taken: Collection[str], name: str, design: str, size: str
) -> tuple[str, str, dict[str, bytes]]:
    """The new component's key, game.yaml with it, and its table and layout. The layout is a copy, to be changed."""
    designs = stock_data("studio/designs")
    if design not in designs:
        raise UsageError(f"There is no design '{design}'. {suggest(design, designs)}")
    sample = designs[design]
    size = size.strip() or str(designs[design]["size"])
    read_size(size)

    def is_free(key: str) -> bool:
        own = (f"{key}.csv", f"layouts/{key}.yaml", f"layouts/{key}.yml")
        return key not in taken and not any(map(folder.has, own)) and not STOCK.has(own[1])

    key = next(filter(is_free, free_names(name, "cards")))
    entry = {"name": name.strip() or "Cards", "size": size, "shape": sample.get("shape"), "items": f"{key}.csv"}
    entry |= {"face": key, "back": sample.get("back", key)}
    files = {
        f"{key}.csv": STOCK.read_bytes(f"studio/samples/{design}.csv"),
        f"layouts/{key}.yaml": STOCK.read_bytes(str(sample.get("layout", f"layouts/{design}.yaml"))),
    }
    stated = {key: value for key, value in entry.items() if value}
    return key, with_value(game_text, ["components", key], stated, block=True), files


def files_of_new_game(folder: Folder, title: str, design: str) -> dict[str, bytes]:
    text = with_value(STOCK.read_text("studio/game.yaml"), ["title"], title)
    _, text, files = with_component(text, folder, (), "Counters" if design == "counter" else "Cards", design, "")
    return files | {"game.yaml": text.encode()}
