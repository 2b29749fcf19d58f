"""Where the pnp command starts."""

import sys

from pnp.core.collector import tune_collector


def run() -> None:
    """Runs the command as a process of its own."""
    # This comes first, since loading modules makes many objects.
    tune_collector()
    # A thread that has decoded a picture would otherwise wait 5 ms for its turn to begin the next.
    sys.setswitchinterval(0.0003)
    from pnp.cli.main import main

    main()


# Worker processes import this module too.
if __name__ == "__main__":
    run()
