"""The pnp command. Exit status: 0 fine, 1 the game has errors, 2 the call is wrong."""

import atexit
import errno
import gc
import io
import os
import sys
from contextlib import suppress
from typing import Annotated

import typer

import pnp
from pnp.cli import building, console, designing, listing, playing, printing, testing
from pnp.core.findings import GameError, UsageError
from pnp.core.memory import is_lack_of_memory, is_memory_short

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
for command in (
    designing.new,
    designing.upgrade,
    designing.pull,
    designing.studio,
    designing.preview,
    designing.schema,
):
    app.command()(command)
for for_testers in (testing.odds, testing.deal, testing.report):
    app.command()(for_testers)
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
    except Exception as error:
        if not (message := _told_plainly(error)):
            raise
    else:
        return
    # Outside the handler, which would keep alive all that filled the memory.
    console.say(f"pnp: {message}", "red")
    sys.exit(2)


def _told_plainly(error: Exception) -> str:
    """What the machine lacks. It is empty for a fault of pnp's own."""
    # Libraries have many more ways to fail for want of it than can be listed.
    if is_lack_of_memory(error) or is_memory_short():
        return _NO_MEMORY
    if not isinstance(error, OSError):
        return ""
    is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    cure = "The last build is as it was. Make room" if is_full else "Free it"
    return f"can't write {error.filename or 'the output'}: {error.strerror or error}. {cure}, or choose another --out."


def run() -> None:
    """The command as a process of its own."""
    # A build makes millions of objects and frees almost none, so looking for cycles is nearly all waste.
    gc.set_threshold(10_000_000, 10, 10)
    # A thread that has decoded a picture would otherwise wait 5 ms for its turn to begin the next.
    sys.setswitchinterval(0.0003)
    statuses: list[int] = []
    # Registered first, it is called last.
    atexit.register(_leave_at_once, statuses)
    try:
        main()
    except SystemExit as stop:
        statuses += [stop.code] if isinstance(stop.code, int) else []
        raise


def _leave_at_once(statuses: list[int]) -> None:
    """Skips the freeing of every object, which takes a twentieth of a small build's time."""
    for status in statuses:
        with suppress(OSError, ValueError):
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(status)
