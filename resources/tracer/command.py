"""Builds a program in any language and lets it play, once for each game. No shell is used."""
from __future__ import annotations

import os
import re
from typing import Iterator

from . import system
from .channel import Channel, Message
from .limits import MOST_IDLE_TICKS, MOST_PROCESSES

MOST_OUTPUT = 1 << 20
BUILD_SECONDS = 60


class Process:
    """One run of a command, within limits."""

    def __init__(self, channel: Channel, words: list[str], seconds: float) -> None:
        self.seconds = seconds
        self.finding = self.detail = self.errors = ""
        self._spent = self._allowed_from = 0.0
        self._written = self._idle = 0
        self._child = system.Child(channel, words)

    def __enter__(self) -> Process:
        return self

    def __exit__(self, *_: object) -> None:
        self._child.close()

    def type(self, line: str) -> None:
        self._child.write(f"{line}\n".encode())
        self._allowed_from, self._written, self._idle = self._spent, 0, 0

    def lines(self) -> Iterator[str]:
        """All that it prints, until it ends or passes a limit. A prompt comes with no newline."""
        pending = b""
        while not self.finding:
            # Asked first, so that nothing is lost of what it prints just before it ends.
            ending = self._child.ending()
            printed = self._child.read()
            for is_error, data in printed:
                self._written += len(data)
                if self._written > MOST_OUTPUT:
                    self.finding = "output"
                if is_error:
                    self.errors = (self.errors + data.decode(errors="replace"))[:4000]
                else:
                    *whole, pending = (pending + data).split(b"\n")
                    yield from (line.rstrip(b"\r").decode(errors="replace") + "\n"
                                for line in whole)
            if printed:
                continue
            if (ending is not None or self._is_asleep()) and pending:
                yield pending.decode(errors="replace")
                pending = b""
            if ending:
                self.finding, self.detail = "abnormal", ending
            if ending is not None:
                return

    def _is_asleep(self) -> bool:
        usage = self._child.usage()
        self._spent = usage.seconds
        self._idle += usage.asleep
        if len(usage.processes) > MOST_PROCESSES:
            self.finding = "processes"
        elif usage.too_big:
            self.finding = "memory"
        elif usage.seconds - self._allowed_from > self.seconds:
            self.finding = "time"
        elif self._idle > MOST_IDLE_TICKS:
            self.finding = "no-guess" if self._child.wants_input() else "time"
        return usage.asleep

    def complaint(self, name: str, printed: str = "") -> Message:
        """The most telling line of its errors, and the line of the file that they name."""
        text = self.errors + printed
        lines = [line.strip() for line in text.splitlines()
                 if line.strip() and not line.startswith("Picked up ")]
        telling = [line for line in lines if re.search("(?i)error|exception", line)] or lines
        place = re.search(re.escape(name) + r":(\d{1,6})", "\n".join(telling + lines))
        return {"detail": telling[0][:200] if telling else self.detail,
                "line": int(place[1]) if place else 0}


def _build(channel: Channel, job: Message) -> bool:
    with Process(channel, job["build"], BUILD_SECONDS) as build:
        printed = "".join(build.lines())
        if build.finding:
            channel.send(fault="build", **build.complaint(job["file"], printed))
        return not build.finding


def _play(channel: Channel, job: Message, inputs: list[str]) -> None:
    with Process(channel, job["command"], job["seconds"]) as process:
        for line in inputs:
            process.type(line)
        for line in process.lines():
            reply = channel.ask(said=line[-4000:], asks=False)
            if "type" in reply:
                process.type(reply["type"])
            elif "more" not in reply:
                process.finding = "over"
                break
    channel.send(ended=process.finding,
                 **(process.complaint(job["file"]) if process.finding == "abnormal" else {}))


def serve_command(channel: Channel, job: Message, content: bytes) -> None:
    with open(job["file"], "wb") as file:
        file.write(content)
    os.chmod(job["file"], 0o700)
    option = "build"
    try:
        if job["build"] and not _build(channel, job):
            return
        option = "command"
        while True:
            _play(channel, job, channel.ask(ready=True)["inputs"])
    except OSError as error:
        if job[option][0].startswith("."):
            channel.send(fault="build", detail=f"{job[option][0]}: {error.strerror}")
        else:
            channel.send(refused=option, detail=job[option][0])
