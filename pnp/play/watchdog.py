"""Stops a game that runs on without ever calling the table, which no count of turns can catch."""

import _thread
import signal
import sys
import threading
import time
from collections.abc import Callable
from types import FrameType

from pnp.play.table import CutOff
from pnp.play.tasks import FILE

# Seconds of the processor's time. Once one game has stuck, the next are given less.
_PATIENCE = 3.0
_LATER_PATIENCE = 0.3
# Seconds by the clock, for a game that sleeps or waits.
_LONGEST_WAIT = 60.0
_TICK = 0.1
_TRIES = 3


class Watchdog:
    def __init__(self, progress: Callable[[], object], give_up: Callable[[int], None]) -> None:
        """Starts watching from another thread.

        `progress` returns a value that changes as play goes on, and None between games. `give_up` is called with the
        line of a game that can't be stopped.
        """
        self._progress = progress
        self._give_up = give_up
        self._stuck_at: object = None
        self._patience = _PATIENCE
        # The lines at which it has stopped a game.
        self.stops: list[int] = []
        signal.signal(signal.SIGINT, self._stop)
        threading.Thread(target=self._watch, daemon=True).start()

    def _watch(self) -> None:
        last_progress = None
        busy_since = waiting_since = 0.0
        tries = 0
        while True:
            time.sleep(_TICK)
            progress = self._progress()
            if progress is None or progress != last_progress:
                last_progress = progress
                tries = 0
            elif time.monotonic() - waiting_since > _LONGEST_WAIT or tries == _TRIES:
                main_frame = sys._current_frames()[threading.main_thread().ident or 0]
                self._give_up(line_in(main_frame))
            elif time.process_time() - busy_since > self._patience:
                self._stuck_at = progress
                self._patience = _LATER_PATIENCE
                tries += 1
                _thread.interrupt_main()
            else:
                continue
            busy_since = time.process_time()
            waiting_since = time.monotonic()

    def _stop(self, _: int, frame: FrameType | None) -> None:
        if self._stuck_at is not None and self._progress() == self._stuck_at:
            self.stops.append(line_in(frame))
            raise CutOff


def line_in(frame: FrameType | None) -> int:
    """Returns the line of play.py that the frame, or its nearest caller there, is at."""
    while frame and frame.f_code.co_filename != FILE:
        frame = frame.f_back
    if frame is None:
        return 1
    return frame.f_lineno or frame.f_code.co_firstlineno
