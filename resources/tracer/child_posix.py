"""A command's process on POSIX."""
from __future__ import annotations

import os
import select
import subprocess
import tty
from contextlib import suppress

from .channel import Channel
from .limits import COMMAND_MEGABYTES, TICK, Printed, Usage
from .system_posix import adopt_orphans, end_all, limit, signal_text, usage


class Child:
    """Prints to a terminal, since into a pipe C holds its lines back."""

    def __init__(self, channel: Channel, words: list[str]) -> None:
        adopt_orphans()
        self._channel = channel
        self._output, terminal = os.openpty()
        tty.setraw(terminal)
        reader, self._input = os.pipe()
        os.set_blocking(self._input, False)
        self._errors, writer = os.pipe()
        self._open = [self._output, self._errors]
        self._process = subprocess.Popen(
            words, stdin=reader, stdout=terminal, stderr=writer, start_new_session=True,
            preexec_fn=lambda: limit(COMMAND_MEGABYTES))
        for descriptor in (reader, terminal, writer):
            os.close(descriptor)

    def close(self) -> None:
        """Ends it and all that it started."""
        end_all(self._process.pid)
        self._process.poll()
        for descriptor in (self._input, self._output, self._errors):
            os.close(descriptor)

    def write(self, data: bytes) -> None:
        with suppress(OSError):  # it has ended, or does not read
            os.write(self._input, data)

    def read(self) -> list[Printed]:
        """Waits a tick at most. Exits if Guesswork has hung up."""
        ready = select.select([self._channel.fileno(), *self._open], [], [],
                              TICK if self._open else TICK / 50)[0]
        if self._channel.fileno() in ready:
            raise SystemExit
        return [Printed(stream == self._errors, self._take(stream)) for stream in ready]

    def _take(self, stream: int) -> bytes:
        data = b""
        with suppress(OSError):  # how a terminal ends
            data = os.read(stream, 65536)
        if not data:
            self._open.remove(stream)
        return data

    def usage(self) -> Usage:
        return usage()

    def wants_input(self) -> bool:
        """True if it wakes at the end of its input."""
        null = os.open(os.devnull, os.O_WRONLY)
        os.dup2(null, self._input)
        os.close(null)
        woke = select.select([self._output, self._errors], [], [], 1)[0]
        return bool(woke) or not usage().asleep

    def ending(self) -> str | None:
        """None while it runs, and empty if it ended well."""
        code = self._process.poll()
        if not code:
            return None if code is None else ""
        return signal_text(-code) if code < 0 else f"exit {code}"
