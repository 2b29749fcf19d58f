"""Every target. A new one is a module with `write(job, stage)`, and a row here."""

from pnp.core.records import Record


class Target(Record):
    """A kind of output."""

    # Imported only when the target is built, since each brings heavy libraries.
    module: str
    # Whether it is built when no target is named.
    is_default: bool = False
    is_allowed_in_draft: bool = True
    # Whether its files go to a press, where a coarse picture shows.
    is_for_print: bool = False
    # Whether it lays pieces out on the paper, and so is built once for each --paper.
    makes_sheets: bool = False


TARGETS = {
    "home": Target("pnp.targets.home", is_default=True, makes_sheets=True),
    "svg": Target("pnp.targets.svg", is_default=True, makes_sheets=True),
    "press": Target("pnp.targets.press", is_default=True, is_allowed_in_draft=False, is_for_print=True),
    "png": Target("pnp.targets.png", is_for_print=True),
    "tts": Target("pnp.targets.tts"),
    "vtt": Target("pnp.targets.vtt"),
    "pcio": Target("pnp.targets.pcio"),
    "screentop": Target("pnp.targets.screentop"),
    "fan": Target("pnp.targets.fan"),
    "cut": Target("pnp.targets.cut", makes_sheets=True),
    "box": Target("pnp.targets.box", makes_sheets=True),
}
