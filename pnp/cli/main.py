"""The pnp command. Exit status: 0 fine, 1 the game has errors, 2 the call is wrong."""

import errno
import io
import sys
from importlib import import_module

import click

import pnp
from pnp.cli import console
from pnp.core.findings import GameError, UsageError
from pnp.core.memory import is_lack_of_memory, is_memory_short
from pnp.core.writing import WriteError

_NO_MEMORY = (
    "ran out of memory. The last build is as it was. "
    "Close other programs, use --jobs 1, or make the largest pictures or --dpi smaller."
)

# The exit status that shells give to Ctrl+C.
_INTERRUPTED = 130

# Each command's module in this folder, and its function there.
COMMANDS = {
    "build": ("building", "build"),
    "check": ("building", "check"),
    "release": ("building", "release"),
    "items": ("listing", "items"),
    "list": ("listing", "list_games"),
    "new": ("designing", "new"),
    "upgrade": ("designing", "upgrade"),
    "pull": ("designing", "pull"),
    "translate": ("translating", "translate"),
    "studio": ("designing", "studio"),
    "preview": ("designing", "preview"),
    "schema": ("designing", "schema"),
    "odds": ("testing", "odds"),
    "deal": ("testing", "deal"),
    "report": ("testing", "report"),
    "playtest": ("playing", "playtest"),
    "preflight": ("printing", "preflight"),
    "calibrate": ("printing", "calibrate"),
}


class _Commands(click.Group):
    """The command line. It loads only the command that is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command:
        if cmd_name not in COMMANDS:
            raise click.NoSuchCommand(cmd_name, possibilities=COMMANDS, ctx=ctx)
        module, function = COMMANDS[cmd_name]
        command: click.Command = getattr(import_module(f"pnp.cli.{module}"), function)
        return command

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except KeyboardInterrupt:
            # Click would exit with 1, which says that the game has errors.
            sys.exit(_INTERRUPTED)


@click.group(cls=_Commands, context_settings={"show_default": True})
@click.version_option(pnp.__version__, message="pnp %(version)s", help="Print the version.")
def application() -> None:
    """A compiler for print-and-play tabletop games."""


def main(arguments: list[str] | None = None) -> None:
    """Runs the command. A fault of pnp's own is left to show its traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Data is always UTF-8; a console shows what it can.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        application(arguments, prog_name="pnp")
    except GameError as error:
        console.show_findings(error.findings)
        sys.exit(1)
    except UsageError as error:
        message = str(error)
    except WriteError as error:
        message = _write_failure(error)
    except Exception as error:
        # Libraries have many more ways to fail for want of memory than can be listed.
        if not (is_lack_of_memory(error) or is_memory_short()):
            raise
        message = _NO_MEMORY
    else:
        return
    # Outside the handler, which would keep alive all that filled the memory.
    console.say(f"pnp: {message}", "red")
    sys.exit(2)


def _write_failure(error: WriteError) -> str:
    is_disk_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    cure = "The last build is as it was. Make room" if is_disk_full else "Free it"
    return f"can't write {error.filename}: {error.strerror}. {cure}, or choose another --out."
