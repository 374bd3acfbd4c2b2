"""Limits on Python code on Windows, which has no fork and no timer of processor time."""
from __future__ import annotations

import _thread
import ctypes
import json
import mmap
import os
import shutil
import signal
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import Callable, Iterator

from . import calls_windows as win32
from .channel import Channel, Message
from .job_windows import Job
from .limits import GRACE_SECONDS, MOST_IDLE_TICKS, PYTHON_MEGABYTES, TICK, refuse_spawning

NO_ERROR_DIALOGS = 0x8003
_alarm = ctypes.c_double()  # the processor time at which it rings; 0 for never


def _is_overtime() -> bool:
    return 0 < _alarm.value < time.process_time()


def on_overtime(handler: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, lambda *_: handler() if _is_overtime() else None)


def allow_seconds(seconds: float) -> None:
    """Of processor time from now on; 0 for no alarm. Code that ignores the alarm is killed."""
    _alarm.value = time.process_time() + seconds if seconds else 0


def _ring_when_due() -> None:
    never = Event()
    rung = 0.0
    while not never.wait(TICK):
        if rung != _alarm.value and _is_overtime():
            rung = _alarm.value
            _thread.interrupt_main()


@contextmanager
def empty_folder(job: Message) -> Iterator[None]:
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C must leave time to clean up
    if "apart" in job:
        yield
        return
    win32.set_error_mode(NO_ERROR_DIALOGS)
    before, folder = os.getcwd(), tempfile.mkdtemp(prefix="guesswork-")
    try:
        os.chdir(folder)
        os.environ.update(USERPROFILE=folder, TEMP=folder, TMP=folder)
        yield
    finally:
        os.chdir(before)
        shutil.rmtree(folder, ignore_errors=True)


def _relay(channel: Channel, job: Message, worker: int, hung_up: Event) -> None:
    """Passes the job and the replies on, and so is the one to see Guesswork hang up."""
    with suppress(OSError):
        os.write(worker, json.dumps({**job, "apart": True}).encode() + b"\n")
        while data := os.read(channel.fileno(), 65536):
            os.write(worker, data)
        hung_up.set()


def _watch(channel: Channel, worker: Job, hung_up: Event) -> Message:
    idle = 0
    while worker.ending(TICK) is None and not hung_up.is_set():
        usage = worker.usage()
        idle = idle + 1 if usage.asleep and not channel.is_waiting() else 0
        if usage.too_big:
            return {"died": "memory"}
        if idle >= MOST_IDLE_TICKS or 0 < _alarm.value < usage.seconds - GRACE_SECONDS:
            return {"died": "time"}
    return {"died": "abnormal", "detail": worker.ending() or "exit"}


def run_apart(channel: Channel, job: Message, work: Callable[[], None]) -> None:
    """Runs Python code in a process of its own, and outlives it to tell how it ended.

    That process is a second tracer, which is given the same job and so comes here too.
    """
    global _alarm
    _alarm = ctypes.c_double.from_buffer(mmap.mmap(-1, 8, job["token"] + "-alarm"))
    if "apart" in job:
        leave = os._exit
        try:
            Thread(target=_ring_when_due, daemon=True).start()
            allow_seconds(10 * job["seconds"])
            sys.addaudithook(refuse_spawning)
            work()
        finally:
            leave(0)
    reader, writer = os.pipe()
    words = [sys.executable, "-s", "-B", "-X", "utf8", "-c", job["modules"]["tracer.boot"]]
    worker = Job(words, [reader, channel.output(), sys.stderr.fileno()], PYTHON_MEGABYTES)
    os.close(reader)
    hung_up = Event()
    Thread(target=_relay, args=(channel, job, writer, hung_up), daemon=True).start()
    try:
        end = _watch(channel, worker, hung_up)
    finally:
        worker.close()
    channel.send(**end)
