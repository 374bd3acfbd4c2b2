"""The line to Guesswork, out of reach of what a program prints or reads."""
from __future__ import annotations

import json
import mmap
import os
import sys
from typing import Any, Dict

Message = Dict[str, Any]


class Channel:
    """Takes over standard input and output, and leaves the null device in their place."""

    def __init__(self, token: str) -> None:
        self._token = token
        self._encode = json.JSONEncoder(separators=(",", ":")).encode
        self._decode = json.JSONDecoder().decode
        self._reader = os.fdopen(os.dup(0), "rb")
        self._writer = os.fdopen(os.dup(1), "wb")
        # Shared with the process that runs the program, which Windows cannot fork.
        if sys.platform == "win32":
            self._waiting = mmap.mmap(-1, 1, token)
        else:
            self._waiting = mmap.mmap(-1, 1)
        null = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(null, descriptor)
        os.close(null)

    def fileno(self) -> int:
        """Hangs up when Guesswork cancels, quits or crashes."""
        return self._reader.fileno()

    def output(self) -> int:
        return self._writer.fileno()

    def is_waiting(self) -> bool:
        """True while any delay is Guesswork's and not the program's."""
        return self._waiting[0] == 1

    def send(self, **message: Any) -> None:
        """Guesswork drops any line that lacks the token."""
        self._waiting[0] = 1
        self._writer.write(f"\n{self._token}{self._encode(message)}\n".encode())
        self._writer.flush()
        self._waiting[0] = 0

    def ask(self, **message: Any) -> Message:
        self.send(**message)
        self._waiting[0] = 1
        line = self._reader.readline()
        self._waiting[0] = 0
        if not line:
            raise SystemExit
        reply: Message = self._decode(line.decode())
        return reply
