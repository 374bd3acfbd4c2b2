"""The line to Guesswork, apart from what a program prints or reads."""
from __future__ import annotations

import json
import os
from typing import Any, Dict

Message = Dict[str, Any]


class Channel:
    """Takes over standard input and output, and leaves the null device in their place."""

    def __init__(self) -> None:
        self._encode = json.JSONEncoder(separators=(",", ":")).encode
        self._reader = os.fdopen(os.dup(0), "rb")
        self._writer = os.fdopen(os.dup(1), "wb")
        null = os.open(os.devnull, os.O_RDWR)
        os.dup2(null, 0)
        os.dup2(null, 1)
        os.close(null)

    def report(self, printed: str = "", **report: Any) -> None:
        printed = printed.replace("\x1e", "")
        self._writer.write(f"{printed}\x1e{self._encode(report)}\n".encode())
        self._writer.flush()

    def request(self) -> str:
        """Empty when Guesswork has hung up."""
        return self._reader.readline().decode().rstrip("\r\n")
