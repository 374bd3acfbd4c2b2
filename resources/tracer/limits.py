"""What keeping a program within limits needs on every system."""
from __future__ import annotations

from typing import NamedTuple

MEGABYTE = 1 << 20
TICK = 0.05  # seconds between looks at a silent program
MOST_IDLE_TICKS = 60
MOST_PROCESSES = 32
PYTHON_MEGABYTES = 512
COMMAND_MEGABYTES = 1024
GRACE_SECONDS = 2  # for code that ignores the alarm, before it is killed
SPAWNING = {"os.fork", "os.forkpty", "os.posix_spawn", "os.spawn", "os.exec", "os.system",
            "os.startfile", "subprocess.Popen", "_winapi.CreateProcess"}


class Usage(NamedTuple):
    processes: list[int]
    seconds: float
    asleep: bool  # unlike slowness, sleep is never the fault of a busy machine
    too_big: bool = False


class Printed(NamedTuple):
    is_error: bool
    data: bytes  # empty at the end of its stream


def refuse_spawning(event: str, _: object) -> None:
    if event in SPAWNING:
        raise PermissionError("a program may not start other programs here")
