"""One self-contained HTML page about a game, for a tester."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from jinja2 import Environment, StrictUndefined

from pnp.core.findings import Finding, UsageError, suggest
from pnp.layout.piece_set import PieceSet
from pnp.layout.public_names import PublicNames
from pnp.output.screen_svg import ScreenWriter, Thumbnails
from pnp.pipeline.options import Options
from pnp.pipeline.proving import Report
from pnp.pipeline.workspace import Workspace
from pnp.source.stock import STOCK
from pnp.web.charts import charts_of

# From twice what the page shows, for dense screens, down to just that. The first whose pictures fit is taken.
_DPIS = (110, 78, 55)
_MOST_PICTURE_BYTES = 4_000_000
_QUOTED_OR_LISTED = re.compile(r"(?<=[ (]')[^']+(?=')|(?<=[:,] )[^\s,.']+(?=[,.])")


def report_page(workspace: Workspace, language: str | None, fields: Sequence[str] = ()) -> tuple[str, Report]:
    """It charts `fields`, and those that a layout, a claim or the rules read. The others may be private."""
    components = workspace.game.edition(language).components.values()
    known = dict.fromkeys(name for component in components for item in component.items[:1] for name in item.fields)
    for field in fields:
        if field not in known and not workspace.game.edition(language).broken:
            raise UsageError(f"--field: no item has the field '{field}'. {suggest(field, known)}")
    options = Options(languages=[language] if language else ())
    report, (drawn,) = workspace.prove(options, drawn_languages=[workspace.game.edition(language).language])
    names = PublicNames(drawn.piece_set)
    for dpi in _DPIS:
        thumbnails: Thumbnails = {}
        parts = _parts(drawn.piece_set, ScreenWriter(dpi, thumbnails), names, fields)
        if sum(map(len, thumbnails.values())) <= _MOST_PICTURE_BYTES:
            break
    return _page(drawn.piece_set.edition.title, _without_ids(report, drawn.piece_set, names), **parts), report


def _without_ids(report: Report, piece_set: PieceSet, names: PublicNames) -> Report:
    """The report with each item called by its public name, where a message quotes or lists its id."""
    components = piece_set.edition.components.items()
    public = {item.id: names.name(key, item.id) for key, component in components for item in component.designs}

    def renamed(message: str) -> str:
        return _QUOTED_OR_LISTED.sub(lambda found: public.get(found[0], found[0]), message)

    return Report(
        tuple(replace(finding, message=renamed(finding.message)) for finding in report.findings),
        tuple(replace(claim, found=renamed(claim.found)) for claim in report.claims),
    )


def _parts(piece_set: PieceSet, writer: ScreenWriter, names: PublicNames, fields: Sequence[str]) -> dict[str, Any]:
    components = []
    definitions = dict[str, str]()
    for component in piece_set.edition.components.values():
        sides: dict[str, dict[str, Any]] = {}
        for item in component.designs:
            for side in piece_set.side_names(component, item):
                drawing = piece_set.side(component, item, side)
                if drawing.look not in sides:
                    body, needed = writer.fragment(drawing)
                    definitions |= needed
                    name = names.name(component.key, item.id)
                    sides[drawing.look] = {"svg": body, "drawing": drawing, "name": name, "side": side, "count": 0}
                sides[drawing.look]["count"] += item.count * component.copies
        pictures = sorted(sides.values(), key=lambda shown: shown["side"] == "back")
        read = piece_set.quoted_fields[component.key] | piece_set.claimed_fields[component.key]
        charts = list(charts_of(component, {*fields, *read, *piece_set.fields_drawn(component)}))
        components.append({"component": component, "pictures": pictures, "charts": charts})
    return {"edition": piece_set.edition, "components": components, "definitions": "".join(definitions.values())}


def error_page(title: str, findings: Sequence[Finding]) -> str:
    return _page(title, Report(tuple(findings)), edition=None, components=[], definitions="")


def _page(title: str, report: Report, **parts: Any) -> str:
    # Everything is escaped but the SVG, which we wrote.
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(STOCK.read_text("web/report.html"))
    return template.render(title=title, report=report, **parts)
