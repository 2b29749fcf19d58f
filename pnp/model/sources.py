"""`sources` in game.yaml: where on the web a file comes from."""

from collections.abc import Iterable

from pnp.core.findings import Findings, Problem
from pnp.model.game import Edition
from pnp.model.keys import as_mapping, as_text
from pnp.source.folder import PULL_IT, Folder
from pnp.source.values import Map, Text, text


def read_sources(top: Map, findings: Findings) -> dict[str, Text]:
    """Returns each file's address, with the line of its name."""
    sources = {}
    if top.get("sources", "") != "":
        with findings.catching(top.places["sources"]):
            section = as_mapping(top["sources"], "`sources`")
            for name, address in section.items():
                with findings.catching(section.places[name]):
                    sources[name] = text(as_text(address, f"the source of '{name}'"), section.places[name])
    return sources


def report_unpulled(sources: dict[str, Text], folder: Folder, editions: Iterable[Edition], findings: Findings) -> None:
    """Reports each source that was never downloaded, since a pattern such as *.csv would skip it silently."""
    if any(finding.hint == PULL_IT for edition in editions for finding in edition.findings):
        return
    for name, address in sources.items():
        with findings.catching(address.place):
            if not folder.has(name):
                findings.add(Problem("missing-file", f"'{name}' has not been pulled yet", PULL_IT, address.place))
