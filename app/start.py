"""What the packed app runs. With no arguments it opens the start page; with any, it is the pnp command."""

import multiprocessing
import os
import signal
import sys
import webbrowser
from contextlib import suppress

from pnp.core import child


def open_in_browser(url: str) -> None:
    """Opens the page. The browser must load the system's libraries, and not those that are packed here."""
    ours = dict(os.environ)
    os.environ["LD_LIBRARY_PATH"] = ours.get("LD_LIBRARY_PATH_ORIG", "")
    webbrowser.open(url)
    os.environ.update(ours)


def show_start_page() -> None:
    from pnp.core.collector import tune_collector
    from pnp.pipeline.options import Options
    from pnp.web.studio.server import Studio
    from pnp.web.studio.shelf import usual_shelf

    tune_collector()
    with Studio(usual_shelf(), None, None, Options(), is_shelf=True) as studio, suppress(KeyboardInterrupt):
        print(studio.url, flush=True)
        open_in_browser(studio.url)
        studio.wait()


def main() -> None:
    # A worker of the pool never returns from this.
    multiprocessing.freeze_support()
    if sys.argv[1:] == [child.CHILD_FLAG]:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        child.serve()
    elif sys.argv[1:]:
        from pnp.__main__ import run

        run()
    else:
        show_start_page()


if __name__ == "__main__":
    main()
