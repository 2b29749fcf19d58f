"""The data in templates/ that all games share."""

from functools import cache
from typing import Any

from pnp.core.findings import Findings
from pnp.core.shipped import TEMPLATES
from pnp.source.folder import Folder
from pnp.source.yaml_file import parse_yaml

STOCK = Folder(TEMPLATES, "<templates>/")


@cache
def stock_data(name: str) -> Any:
    return parse_yaml(STOCK.read_text(f"{name}.yaml"), f"{STOCK.label}{name}.yaml", Findings())


def stock_words(language: str) -> dict[str, Any]:
    """Returns what pnp itself prints, in the language if it is known and else in English."""
    base = language.split("-")[0]
    return {key: versions.get(base, versions["en"]) for key, versions in stock_data("words").items()}
