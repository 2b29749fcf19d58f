"""The lines of a game's files as they were typed, for questions that offer to retype one."""

from contextlib import suppress

from pnp.assets.assets import Assets
from pnp.core.findings import Place, Problem


def yaml_line(place: Place, assets: Assets) -> str:
    """Returns the line at that place, or an empty one unless it is in the game's own YAML or JSON."""
    if place.file.lower().endswith((".yaml", ".yml", ".json")):
        with suppress(Problem, IndexError):
            return assets.folder.read_text(place.file).split("\n")[place.line - 1]
    return ""
