"""A command's process on Windows, where only threads can wait for pipes."""
from __future__ import annotations

import _winapi
import msvcrt
import os
from contextlib import suppress
from queue import Empty, Queue
from threading import Thread

from .channel import Channel
from .job_windows import Job
from .limits import COMMAND_MEGABYTES, TICK, Printed, Usage


class Child:
    """Has the methods of its POSIX twin."""

    def __init__(self, channel: Channel, words: list[str]) -> None:
        self._channel = msvcrt.get_osfhandle(channel.fileno())
        reader, keyboard = os.pipe()
        output, output_writer = os.pipe()
        errors, errors_writer = os.pipe()
        streams = [reader, output_writer, errors_writer]
        self._job = Job(words, streams, COMMAND_MEGABYTES)
        for descriptor in streams:
            os.close(descriptor)
        self._open = 2
        self._typed: Queue[bytes] = Queue()
        self._printed: Queue[Printed] = Queue(16)
        Thread(target=self._feed, args=(keyboard,), daemon=True).start()
        Thread(target=self._listen, args=(output, False), daemon=True).start()
        Thread(target=self._listen, args=(errors, True), daemon=True).start()

    def _feed(self, keyboard: int) -> None:
        with suppress(OSError):  # it has ended
            while data := self._typed.get():
                os.write(keyboard, data)
        os.close(keyboard)

    def _listen(self, stream: int, is_error: bool) -> None:
        while data := os.read(stream, 65536):
            self._printed.put(Printed(is_error, data))
        os.close(stream)
        self._printed.put(Printed(is_error, b""))

    def close(self) -> None:
        self._job.close()
        self._typed.put(b"")
        while self._open and self._take(1):
            pass

    def write(self, data: bytes) -> None:
        self._typed.put(data)

    def read(self) -> list[Printed]:
        try:
            _winapi.PeekNamedPipe(self._channel)
        except OSError:
            raise SystemExit from None
        return self._take(TICK if self._open or self.ending() is None else 0)

    def _take(self, seconds: float) -> list[Printed]:
        try:
            printed = self._printed.get(timeout=seconds)
        except Empty:
            return []
        self._open -= not printed.data
        return [printed]

    def usage(self) -> Usage:
        return self._job.usage()

    def wants_input(self) -> bool:
        self._typed.put(b"")
        return bool(self._take(1)) or not self.usage().asleep

    def ending(self) -> str | None:
        return self._job.ending()
