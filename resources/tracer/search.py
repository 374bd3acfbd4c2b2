"""Lists the searches of a program, and runs them on the cases that Guesswork sends."""
from __future__ import annotations

import re
from contextlib import suppress
from math import isfinite
from numbers import Integral, Real
from typing import Any

from .caller import LENGTH, Caller, caller, free_the_length
from .calls import Search, searches
from .channel import Channel, Message
from .items import Spy, plain
from .loading import load
from .recorder import Recorder
from .run import Run, shorten
from .script import Script
from .source import Source, fresh_namespace


def _plain_result(result: Any, nested: bool = False) -> Any:
    """Raises TypeError for what a report cannot hold."""
    if type(result).__module__ == "numpy" and getattr(result, "ndim", 1) == 0:
        result = result.item()
    if result is None or isinstance(result, bool):
        return result
    if isinstance(result, str):
        return shorten(result, 2000)
    if isinstance(result, Real) and isfinite(result):
        return int(plain(result)) if isinstance(result, Integral) else float(result)
    if isinstance(result, dict) and not nested:
        result = list(result.values())
    if isinstance(result, (tuple, list)) and len(result) < 5 and not nested:
        return [_plain_result(part, True) for part in result]
    if nested:
        return "…"
    raise TypeError


class Searcher:
    def __init__(self, channel: Channel, job: Message, source: Source) -> None:
        self._source, self._spy, self._run = source, Spy(), Run()
        self._looks: dict[int, None] = {}
        self._callers: dict[str, Caller] = {}
        self._namespace = fresh_namespace()
        self._namespace[LENGTH] = free_the_length(source)
        self._missing_module = load(channel, job, source, self._namespace)
        self.found = searches(self._namespace, source)
        self._script = Script(source, {search.name for search in self.found})
        if self._script.call:
            self.found.append(Search("", [self._script.call], set(), False))
        if job["call"]:
            self._caller(job["call"])
            self.found = [Search("", [job["call"]], set(), True)]
        self._calls = [call for search in self.found for call in search.calls]

    def _caller(self, call: str) -> Caller:
        if call not in self._callers:
            self._callers[call] = (self._script.caller(self._begin) if call == self._script.call
                                   else caller(call, self._namespace, self._source, self._begin))
        return self._callers[call]

    def _look(self, index: int) -> None:
        self._looks[index] = None

    def _begin(self) -> None:
        self._looks.clear()
        self._run.take_printed()

    def search(self, call: int, seed: int, most_steps: int, watch: int, target: int, _length: int,
               *values: int) -> Message:
        recorder = Recorder(self._source) if watch else None
        search, items = self._caller(self._calls[call]), self._spy.items(list(values))
        self._looks.clear()
        self._spy.on_look = recorder.look if recorder else self._look
        run = self._run = Run(most_steps, recorder.observe if recorder else None)
        run.start(lambda: search(items, target), seed)
        report = {"looks": list(self._looks), "used": run.steps, "printed": run.take_printed()}
        if recorder:
            report["steps"] = recorder.steps
        if run.finding:
            return {**report, **run.ending(), **self._excuse(run)}
        try:
            return {**report, "line": run.line, "result": _plain_result(run.result)}
        except (TypeError, OverflowError):
            report["other"] = type(run.result).__name__
            with suppress(Exception):
                report["other"] = shorten(repr(run.result), 60)
            return report

    def _excuse(self, run: Run) -> Message:
        """For an error that is meant, or that comes of how the program was called."""
        line = "".join(self._source.lines[run.line - 1:run.line])
        if run.finding != "error":
            return {}
        if type(run.error).__module__ == "__main__":
            return {"finding": "own-error", "detail": type(run.error).__name__}
        if isinstance(run.error, NameError) and self._missing_module:
            return {"finding": "missing-module", "detail": self._missing_module}
        if isinstance(run.error, NameError) and not run.line:
            return {"finding": "nothing-to-call"}
        if re.search(r"\binput\s*\(", line):
            return {"finding": "asks-for-input"}
        if ("'int' object has no attribute" in run.detail
                or "'int' object is not subscriptable" in run.detail and "][" in line):
            return {"finding": "other-items"}
        return {}


def serve_requests(channel: Channel, job: Message, source: Source) -> None:
    try:
        searcher = Searcher(channel, job, source)
    except SyntaxError:
        channel.report(refused=True)
        return
    if job["announces"]:
        channel.report(searches=[[one.name, one.calls, one.named, sorted(one.uses)]
                                 for one in searcher.found])
    else:
        channel.report(ready=True)
    while request := channel.request():
        channel.report(**searcher.search(*map(int, request.split()[1:])))
