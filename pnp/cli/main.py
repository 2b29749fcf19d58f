"""The pnp command. Exit status: 0 fine, 1 the game has errors, 2 the call is wrong."""

import errno
import io
import sys
from typing import Annotated

import typer

import pnp
from pnp.cli import building, console, designing, listing, playing, printing, testing
from pnp.core.collector import tune_collector
from pnp.core.findings import GameError, UsageError
from pnp.core.memory import is_lack_of_memory, is_memory_short
from pnp.core.writing import WriteError

_NO_MEMORY = (
    "ran out of memory. The last build is as it was. "
    "Close other programs, use --jobs 1, or make the largest pictures or --dpi smaller."
)

app = typer.Typer(
    help="A compiler for print-and-play tabletop games.",
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(building.build)
app.command()(building.check)
app.command()(listing.items)
app.command("list")(listing.list_games)
app.command()(designing.new)
app.command()(designing.upgrade)
app.command()(designing.pull)
app.command()(designing.studio)
app.command()(designing.preview)
app.command()(designing.schema)
app.command()(testing.odds)
app.command()(testing.deal)
app.command()(testing.report)
app.command()(playing.playtest)
app.command()(printing.preflight)
app.command()(printing.calibrate)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        typer.echo(f"pnp {pnp.__version__}")
        raise typer.Exit


@app.callback()
def _own_flags(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Print the version.")
    ] = False,
) -> None:
    pass


def main(arguments: list[str] | None = None) -> None:
    """Runs the command. A fault of pnp's own is left to show its traceback."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # Data is always UTF-8; a console shows what it can.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    try:
        app(arguments, prog_name="pnp")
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


def run() -> None:
    """Runs the command as a process of its own."""
    tune_collector()
    # A thread that has decoded a picture would otherwise wait 5 ms for its turn to begin the next.
    sys.setswitchinterval(0.0003)
    main()
