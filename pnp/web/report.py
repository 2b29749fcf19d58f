"""One self-contained HTML page about a game, for a tester."""

import re
from collections.abc import Sequence
from typing import Any

from jinja2 import Environment, StrictUndefined

from pnp.core.findings import Finding, UsageError, suggest
from pnp.core.records import replace
from pnp.graphics.folds import with_crease_marks
from pnp.layout.piece_set import PieceSet
from pnp.layout.public_names import PublicNames
from pnp.model.game import Component, Edition
from pnp.output.screen_svg import ScreenWriter, Thumbnails
from pnp.pipeline.options import Options
from pnp.pipeline.proving import Report
from pnp.pipeline.selection import creased
from pnp.pipeline.workspace import Workspace
from pnp.source.stock import STOCK
from pnp.web.charts import charts_of, splits_of

# These run from twice the page's own resolution down to that. The first at which the pictures fit is taken.
_DPIS = (110, 78, 55)
_MOST_PICTURE_BYTES = 4_000_000
_QUOTED_OR_LISTED = re.compile(r"(?<=[ (]')[^']+(?=')|(?<=[:,] )[^\s,.']+(?=[,.])")


def report_page(workspace: Workspace, language: str | None, fields: Sequence[str] = ()) -> tuple[str, Report]:
    """Returns the page and the check's report.

    It charts `fields`, and those that a layout, a claim or the rules read. The others may be private.
    """
    edition = workspace.game.edition(language)
    if not edition.broken:
        _require_fields(edition, fields)
    options = Options(languages=[language] if language else ())
    report, (drawn,) = workspace.prove(options, drawn_languages=[edition.language])
    names = PublicNames(drawn.piece_set)
    for dpi in _DPIS:
        thumbnails: Thumbnails = {}
        parts = _parts(drawn.piece_set, ScreenWriter(dpi, thumbnails), names, fields)
        if sum(map(len, thumbnails.values())) <= _MOST_PICTURE_BYTES:
            break
    public_report = _without_ids(report, drawn.piece_set, names)
    return _page(drawn.piece_set.edition.title, public_report, **parts), report


def _require_fields(edition: Edition, fields: Sequence[str]) -> None:
    known: dict[str, Any] = {}
    for component in edition.components.values():
        if component.items:
            known.update(component.items[0].fields)
    for field in fields:
        if field not in known:
            raise UsageError(f"--field: no item has the field '{field}'. {suggest(field, known)}")


def _without_ids(report: Report, piece_set: PieceSet, names: PublicNames) -> Report:
    """Returns the report with each item called by its public name, where a message quotes or lists its id."""
    components = piece_set.edition.components.items()
    public = {item.id: names.name(key, item.id) for key, component in components for item in component.designs}

    def renamed(message: str) -> str:
        return _QUOTED_OR_LISTED.sub(lambda match: public.get(match[0], match[0]), message)

    return Report(
        tuple(replace(finding, message=renamed(finding.message)) for finding in report.findings),
        tuple(replace(claim, found=renamed(claim.found)) for claim in report.claims),
    )


def _parts(piece_set: PieceSet, writer: ScreenWriter, names: PublicNames, fields: Sequence[str]) -> dict[str, Any]:
    """Returns what the template shows of each component: its pictures and its charts."""
    components = []
    definitions: dict[str, str] = {}
    for component in piece_set.edition.components.values():
        pictures = _distinct_sides(piece_set, component, names)
        for picture in pictures:
            picture["svg"], needed_definitions = writer.fragment(picture["drawing"])
            definitions |= needed_definitions
        pictures.sort(key=lambda picture: picture["side"] == "back")
        read_fields = piece_set.quoted_fields[component.key] | piece_set.claimed_fields[component.key]
        charts = list(charts_of(component, {*fields, *read_fields, *piece_set.fields_drawn(component)}))
        components.append({"component": component, "pictures": pictures, "charts": charts, "splits": splits_of(charts)})
    return {"edition": piece_set.edition, "components": components, "definitions": "".join(definitions.values())}


def _distinct_sides(piece_set: PieceSet, component: Component, names: PublicNames) -> list[dict[str, Any]]:
    """Returns each look of the component once, with the number of pieces that have it."""
    sides: dict[str, dict[str, Any]] = {}
    for item in component.designs:
        for side in piece_set.side_names(component, item):
            drawing = with_crease_marks(creased(piece_set.side(component, item, side), component, side))
            if drawing.look not in sides:
                name = names.name(component.key, item.id)
                sides[drawing.look] = {"drawing": drawing, "name": name, "side": side, "count": 0}
            sides[drawing.look]["count"] += item.count * component.copies
    return list(sides.values())


def error_page(title: str, findings: Sequence[Finding]) -> str:
    """Returns the page for a game that can't be read at all."""
    return _page(title, Report(tuple(findings)), edition=None, components=[], definitions="")


def _page(title: str, report: Report, **parts: Any) -> str:
    # Everything is escaped but the SVG, which we wrote.
    template = Environment(autoescape=True, undefined=StrictUndefined).from_string(STOCK.read_text("web/report.html"))
    return template.render(title=title, report=report, **parts)
