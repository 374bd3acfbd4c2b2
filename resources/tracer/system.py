"""What Windows lacks: an alarm for processor time, and fork()."""
from __future__ import annotations

import os
import signal
import sys
from typing import Callable

CAN_FORK = sys.platform != "win32"
REPORTED = 97  # the exit status of a game that has told how it ended


def set_alarm(seconds: float, ring: Callable[[], None]) -> None:
    """Without one, Guesswork ends the process a little later, and no line is known."""
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, lambda *_: ring())
        signal.setitimer(signal.ITIMER_PROF, seconds)


def run_apart(work: Callable[[], None]) -> str | None:
    """`work` ends its process. Returns None if it reported, else how it ended: empty if well."""
    if sys.platform == "win32":
        work()
        return None
    else:
        worker = os.fork()
        if worker == 0:
            try:
                work()
            finally:
                os._exit(1)
        status = os.waitpid(worker, 0)[1]
        if os.WIFSIGNALED(status):
            return signal.strsignal(os.WTERMSIG(status)) or "signal"
        code = os.WEXITSTATUS(status)
        return None if code == REPORTED else f"exit {code}" if code else ""
