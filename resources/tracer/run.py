"""One run of a student's code, with its own streams and within limits."""
from __future__ import annotations

import io
import os
import random
import sys
import time
from contextlib import suppress
from types import FrameType
from typing import Any, Callable, Optional

from .channel import Message
from .source import FILE, Stop

MOST_OUTPUT = 1 << 20
LAST_PRINTED = 20_000  # characters that are passed on
Observer = Optional[Callable[[FrameType, str], None]]


def shorten(text: str, most: int = 200) -> str:
    text = text.encode(errors="replace").decode()
    return text if len(text) <= most else text[:most] + "…"


def tame_library() -> None:
    """Dramatic pauses and clearing the screen are part of many right programs."""
    vars(time)["sleep"] = lambda seconds: None
    vars(os)["system"] = lambda command: 0
    # With a higher limit, endless recursion can overflow the C stack and pass for a crash.
    vars(sys).update(setrecursionlimit=lambda limit: None, argv=["program.py"])


class _Stream(io.RawIOBase):
    def __init__(self, put: Callable[[bytes], None], get: Callable[[], bytes]) -> None:
        self._put, self._get = put, get

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def close(self) -> None:
        """Stays open for a program that wraps it anew."""

    def write(self, data: Any) -> int:
        self._put(bytes(data))
        return len(data)

    def readinto(self, buffer: Any) -> int:
        data = self._get()[:len(buffer)]
        buffer[:len(data)] = data
        return len(data)


class Run:
    """After start(), `finding` is empty if the code ended by itself, with `result`."""

    def __init__(self, most_steps: int = 0, observer: Observer = None) -> None:
        self.most_steps, self.observer = most_steps, observer
        self.steps = self.line = self._written = 0
        self.finding = self.detail = ""
        self.result: Any = None
        self.error: BaseException | None = None
        self._printed = bytearray()
        self._running = False

    def start(self, code: Callable[[], Any], seed: int,
              read: Callable[[], bytes] = bytes) -> Run:
        random.seed(seed)
        sys.stdin = io.TextIOWrapper(io.BufferedReader(_Stream(self._count, read)), "utf-8")
        sys.stdout, sys.stderr = (
            io.TextIOWrapper(io.BufferedWriter(_Stream(put, bytes)), "utf-8", "replace")
            for put in (self._keep, self._count))
        try:
            try:
                self._running = True
                sys.settrace(self._enter if self.most_steps or self.observer else None)
                self.result = code()
            finally:
                sys.settrace(None)
                self._running = False
        except BaseException as error:
            self.blame(error)
        return self

    def stop(self, finding: str) -> None:
        if self._running:
            self.finding = self.finding or finding
            raise Stop(finding)

    def take_printed(self) -> str:
        with suppress(Exception):
            sys.stdout.flush()
        text = self._printed.decode(errors="replace")
        self._printed.clear()
        self._written = 0
        return text[-LAST_PRINTED:]

    def blame(self, error: BaseException) -> None:
        trace = error.__traceback__
        while trace:
            if trace.tb_frame.f_code.co_filename == FILE:
                self.line = trace.tb_lineno or self.line
            trace = trace.tb_next
        self.error = error.with_traceback(None)  # frees what the program's frames hold
        if self.finding:
            return
        if isinstance(error, RecursionError):
            self.finding = "recursion"
        elif isinstance(error, MemoryError):
            self.finding = "memory"
        elif isinstance(error, ModuleNotFoundError):
            self.finding, self.detail = "missing-module", shorten(error.name or "")
        elif not isinstance(error, SystemExit):
            self.finding, self.detail = "error", type(error).__name__
            with suppress(Exception):
                self.detail = shorten(f"{self.detail}: {error}".rstrip(": "))
        elif isinstance(error.code, int) and error.code != 0:
            self.finding, self.detail = "abnormal", f"exit {error.code}"

    def ending(self) -> Message:
        """The keys of a report that tell how it ended."""
        python2 = isinstance(self.error, NameError) and any(
            f"'{name}'" in self.detail for name in ("raw_input", "xrange", "unicode", "cmp"))
        keys = {"finding": self.finding, "detail": self.detail, "line": self.line,
                "python2": python2}
        return {key: value for key, value in keys.items() if value}

    def _count(self, data: bytes) -> None:
        self._written += len(data)
        if self._written > MOST_OUTPUT:
            self.stop("output")

    def _keep(self, data: bytes) -> None:
        self._count(data)
        self._printed += data

    def _enter(self, frame: FrameType, _event: str, _argument: object) -> Any:
        return self._step if frame.f_code.co_filename == FILE else None

    def _step(self, frame: FrameType, event: str, _argument: object) -> Any:
        self.steps += 1
        self.line = frame.f_lineno or self.line
        if self.observer:
            self.observer(frame, event)
        if 0 < self.most_steps < self.steps:
            self.stop("steps")
        return self._step
