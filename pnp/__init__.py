"""A compiler for print-and-play tabletop games. docs/api.md describes these names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pnp.analysis.draws import Need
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
        report_page,
        schema,
        studio,
        upgrade,
    )
    from pnp.authoring.from_table import NewDeck, NewGame
    from pnp.authoring.pulling import Pull, PulledFile
    from pnp.authoring.row_changes import RowChanges
    from pnp.core.findings import Choice, Finding, GameError, Place, UsageError
    from pnp.model.game import Component, Edition, Game, Item
    from pnp.pipeline.building import Build, Output
    from pnp.pipeline.proving import ClaimResult, Report
    from pnp.pipeline.upgrading import Upgrade
    from pnp.pipeline.workspace import Workspace
    from pnp.play.results import Decision, Matchup, OptionResult, PlayClaimResult, Playtest, Run, Spread
    from pnp.targets.job import Printout
    from pnp.targets.options import Options
    from pnp.web.server import Preview
    from pnp.web.studio.server import Studio

__version__ = "0.2.0"
__all__ = [
    "Build", "Choice", "ClaimResult", "Component", "Decision", "Edition", "Finding", "Game", "GameError", "Item",
    "Matchup", "Need", "NewDeck", "NewGame", "OptionResult", "Options", "Output", "Place", "PlayClaimResult",
    "Playtest", "Preview", "Printout", "Pull", "PulledFile", "Report", "RowChanges", "Run", "Spread", "Studio",
    "Upgrade", "UsageError", "Workspace", "build", "build_all", "calibration_page", "check", "deal", "error_page",
    "load", "new", "odds", "playtest", "preflight", "preview", "pull", "report_page", "schema", "studio", "upgrade",
]  # fmt: skip
_HOMES = (
    "core.findings",
    "model.game",
    "targets.options",
    "api",
    "pipeline.proving",
    "pipeline.building",
    "analysis.draws",
    "authoring.pulling",
    "authoring.from_table",
    "pipeline.upgrading",
    "play.results",
    "targets.job",
    "web.server",
    "web.studio.server",
)


def __getattr__(name: str) -> Any:
    """Imports on first use, so that `pnp --help` loads no renderer."""
    for home in _HOMES if name in __all__ else ():
        if hasattr(module := import_module(f"pnp.{home}"), name):
            return getattr(module, name)
    raise AttributeError(f"module 'pnp' has no attribute '{name}'")
