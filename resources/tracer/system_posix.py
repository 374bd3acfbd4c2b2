"""Limits, and keeping track of processes, on POSIX."""
from __future__ import annotations

import os
import resource
import select
import signal
import sys
import time
from contextlib import contextmanager, suppress
from functools import lru_cache
from typing import Callable, Iterator

from .channel import Channel, Message
from .limits import (GRACE_SECONDS, MEGABYTE, MOST_IDLE_TICKS, PYTHON_MEGABYTES, TICK, Usage,
                     refuse_spawning)


def _stat(path: str) -> list[str]:
    try:
        with open(f"/proc/{path}/stat", errors="replace") as file:
            return file.read().rpartition(")")[2].split()
    except OSError:
        return []


def _numbers_in(folder: str) -> list[int]:
    try:
        return [int(name) for name in os.listdir(folder) if name.isdigit()]
    except OSError:
        return []


def usage() -> Usage:
    """Of all that this process has started, at any depth. Empty where there is no /proc."""
    stats = {pid: stat for pid in _numbers_in("/proc") if (stat := _stat(str(pid)))}
    family = [os.getpid()]
    for parent in family:
        family += [pid for pid, stat in stats.items() if int(stat[1]) == parent]
    del family[0]
    ticks = sum(int(field) for pid in family for field in stats[pid][11:15])
    states = [_stat(f"{pid}/task/{thread}")[:1]
              for pid in family for thread in _numbers_in(f"/proc/{pid}/task")]
    return Usage(family, ticks / os.sysconf("SC_CLK_TCK"),
                 bool(states) and ["R"] not in states and ["D"] not in states)


def _lower(kind: int, value: int) -> None:
    with suppress(ValueError, OSError):  # it is lower already
        resource.setrlimit(kind, (value, value))


def limit(megabytes: int) -> None:
    # Data rather than address space, of which a JVM reserves gigabytes.
    _lower(resource.RLIMIT_DATA, megabytes * MEGABYTE)
    _lower(resource.RLIMIT_FSIZE, 64 * MEGABYTE)
    _lower(resource.RLIMIT_CORE, 0)
    with suppress(OSError), open("/proc/loadavg") as file:
        # This limit counts the threads that the user already has.
        _lower(resource.RLIMIT_NPROC, int(file.read().split()[3].split("/")[1]) + 256)


def on_overtime(handler: Callable[[], None]) -> None:
    signal.signal(signal.SIGPROF, lambda *_: handler())


def allow_seconds(seconds: float) -> None:
    """Of processor time from now on; 0 for no alarm. Code that ignores the alarm is killed."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    if seconds:
        last = int(time.process_time() + seconds) + GRACE_SECONDS
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_CPU,
                               (last, resource.getrlimit(resource.RLIMIT_CPU)[1]))


@lru_cache
def adopt_orphans() -> None:
    """Keeps processes that detach themselves within reach of end_all()."""
    with suppress(ImportError, AttributeError):
        import ctypes
        set_child_subreaper = 36
        ctypes.CDLL(None).prctl(set_child_subreaper, 1, 0, 0, 0)


def end_all(leader: int) -> None:
    with suppress(OSError):
        os.killpg(leader, signal.SIGKILL)
    with suppress(ChildProcessError):
        while True:
            if os.waitpid(-1, os.WNOHANG)[0] == 0:
                for pid in usage().processes:
                    with suppress(OSError):
                        os.kill(pid, signal.SIGKILL)
                os.wait()


def signal_text(number: int) -> str:
    return signal.strsignal(number) or str(number)


@contextmanager
def empty_folder(job: Message) -> Iterator[None]:
    with suppress(OSError):
        os.setsid()  # Ctrl+C must leave this process time to clean up
    if job["confined"]:
        yield
        return
    import tempfile
    with tempfile.TemporaryDirectory(prefix="guesswork-") as folder:
        os.chdir(folder)
        os.environ.update(HOME=folder, TMPDIR=folder)
        tempfile.tempdir = None
        yield


def run_apart(channel: Channel, job: Message, work: Callable[[], None]) -> None:
    """Runs Python code in a process of its own, and outlives it to tell how it ended."""
    ended, alive = os.pipe()
    leave = os._exit
    worker = os.fork()
    if worker == 0:
        try:
            os.setpgid(0, 0)
            limit(PYTHON_MEGABYTES)
            allow_seconds(10 * job["seconds"])
            sys.addaudithook(refuse_spawning)
            work()
        finally:
            leave(0)
    os.close(alive)
    hang_ups = select.poll()
    hang_ups.register(ended, select.POLLHUP)
    hang_ups.register(channel, select.POLLHUP)
    idle, before = 0, ["", ""]
    while idle < MOST_IDLE_TICKS and not hang_ups.poll(TICK * 1000):
        stat = _stat(str(worker))
        stuck = stat[:1] == ["S"] and stat[11:13] == before and not channel.is_waiting()
        idle, before = idle + 1 if stuck else 0, stat[11:13]
    os.kill(worker, signal.SIGKILL)
    status = os.waitpid(worker, 0)[1]
    end_all(worker)
    cause = os.WTERMSIG(status) if os.WIFSIGNALED(status) else 0
    if idle >= MOST_IDLE_TICKS or cause in (signal.SIGXCPU, signal.SIGPROF):
        channel.send(died="time")
    else:
        channel.send(died="abnormal", detail=signal_text(cause) if cause else "exit")
