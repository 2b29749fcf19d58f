"""A compiler for print-and-play tabletop games. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pnp.api import (
        build,
        build_all,
        calibration_page,
        check,
        deal,
        error_page,
        load,
        new,
        odds,
        playtest,
        preflight,
        preview,
        pull,
        release,
        report_page,
        schema,
        studio,
        translate,
        upgrade,
    )
    from pnp.claims.draws import Need
    from pnp.core.findings import Choice, Finding, GameError, Place, UsageError
    from pnp.editing.translation_files import Translation
    from pnp.editing.upgrading import Upgrade
    from pnp.editing.workspace import EditingWorkspace as Workspace
    from pnp.importing.from_table import NewDeck, NewGame
    from pnp.importing.web.pulling import Pull, PulledFile
    from pnp.importing.web.row_changes import RowChanges
    from pnp.model.game import Component, Edition, Game, Item
    from pnp.pipeline.building import Build, Output
    from pnp.pipeline.job import Printout
    from pnp.pipeline.options import Options
    from pnp.pipeline.proving import ClaimResult, Report
    from pnp.pipeline.release.releasing import Release
    from pnp.play.results import Decision, Matchup, OptionResult, PlayClaimResult, Playtest, Run, Spread
    from pnp.web.server import Preview
    from pnp.web.studio.server import Studio

__version__ = "0.2.0"
__all__ = [
    "Build",
    "Choice",
    "ClaimResult",
    "Component",
    "Decision",
    "Edition",
    "Finding",
    "Game",
    "GameError",
    "Item",
    "Matchup",
    "Need",
    "NewDeck",
    "NewGame",
    "OptionResult",
    "Options",
    "Output",
    "Place",
    "PlayClaimResult",
    "Playtest",
    "Preview",
    "Printout",
    "Pull",
    "PulledFile",
    "Release",
    "Report",
    "RowChanges",
    "Run",
    "Spread",
    "Studio",
    "Translation",
    "Upgrade",
    "UsageError",
    "Workspace",
    "build",
    "build_all",
    "calibration_page",
    "check",
    "deal",
    "error_page",
    "load",
    "new",
    "odds",
    "playtest",
    "preflight",
    "preview",
    "pull",
    "release",
    "report_page",
    "schema",
    "studio",
    "translate",
    "upgrade",
]  # fmt: skip
_HOMES = (
    "core.findings",
    "model.game",
    "pipeline.options",
    "api",
    "pipeline.proving",
    "pipeline.building",
    "claims.draws",
    "importing.web.pulling",
    "importing.from_table",
    "editing.upgrading",
    "play.results",
    "pipeline.job",
    "pipeline.release.releasing",
    "web.server",
    "web.studio.server",
    "editing.translation_files",
)

# `schema` names a function of the API and a folder. Python binds a folder's name here when it first imports it, which
# would hide the function. So the folder, which loads nothing by itself, is imported now, and its name is unbound.
import_module("pnp.schema")
del globals()["schema"]


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `pnp --help` loads no renderer."""
    if name == "Workspace":
        return import_module("pnp.editing.workspace").EditingWorkspace
    if name in __all__:
        for home in _HOMES:
            module = import_module(f"pnp.{home}")
            if hasattr(module, name):
                return getattr(module, name)
    raise AttributeError(f"module 'pnp' has no attribute '{name}'")
