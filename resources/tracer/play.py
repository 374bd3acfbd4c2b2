"""Lets a script play, each game in a process of its own. Guesswork reads and answers it."""
from __future__ import annotations

import ast
import os
from contextlib import suppress
from functools import partial
from importlib import import_module
from typing import Any, NoReturn

from . import system
from .channel import Channel, Message
from .loading import load
from .recorder import Recorder
from .run import Run
from .source import Source, compiled, fresh_namespace, name_of, syntax_fault


class Game:
    def __init__(self, channel: Channel, seconds: float, recorder: Recorder | None) -> None:
        self._channel, self._seconds, self._recorder = channel, seconds, recorder
        self._run = Run(observer=recorder.observe if recorder else None)
        self.questions = 0

    def play(self, program: Any, seed: int) -> NoReturn:
        self._allow_time()
        self._run.start(partial(program, self), seed, self._read)
        self._end()

    def _allow_time(self) -> None:
        system.set_alarm(self._seconds, lambda: self._run.stop("time"))

    def _read(self) -> bytes:
        if self._run.finding:
            self._run.stop("")
        if self._recorder:
            self._recorder.look(self.questions)
        self.questions += 1
        self._channel.report(self._run.take_printed(), asks=True)
        verb, _, line = self._channel.request().partition(" ")
        if verb != "type":
            self._end()
        self._allow_time()
        return f"{line}\n".encode()

    def _end(self) -> NoReturn:
        steps = self._recorder.steps if self._recorder else []
        self._channel.report(self._run.take_printed(), ended=True, last=not system.CAN_FORK,
                             steps=steps, **self._run.ending())
        os._exit(system.REPORTED)


def _play_cells(cells: list[Any], game: Game) -> None:
    """A notebook's cell may fail, unless it has begun to play."""
    namespace = fresh_namespace()
    failure = None
    for cell in cells:
        questions = game.questions
        try:
            exec(cell, namespace)
        except Exception as error:
            if game.questions > questions or len(cells) == 1:
                raise
            failure = error
    if failure and not game.questions:
        raise failure


def _play_leetcode(namespace: dict[str, Any], highest: int, _: Game) -> None:
    namespace["guess"] = lambda number: 1 if input(f"{number}\n") == "higher" else -1
    print(namespace["Solution"]().guessNumber(highest))


def _solves_leetcode(source: Source) -> bool:
    return any(isinstance(node, ast.ClassDef) and node.name == "Solution"
               and any(getattr(member, "name", "") == "guessNumber" for member in node.body)
               for node in source.statements())


def _import_libraries(source: Source) -> None:
    """Once for all games. The student's own modules are loaded anew in each."""
    for statement in source.statements():
        names = ([alias.name for alias in statement.names] if isinstance(statement, ast.Import)
                 else [getattr(statement, "module", None) or ""])
        for name in filter(None, names):
            stem = name.partition(".")[0]
            if not any(map(os.path.exists, (stem, f"{stem}.py", f"../{stem}"))):
                with suppress(Exception):
                    import_module(name)


def serve_requests(channel: Channel, job: Message, source: Source) -> None:
    if source.left_out and not any(name_of(node) == "input" for node in source.nodes()):
        channel.report(**syntax_fault(source.left_out))
        return
    _import_libraries(source)
    program: Any = partial(_play_cells, [compiled(cell) for cell in source.cells])
    if _solves_leetcode(source):
        namespace = fresh_namespace()
        load(channel, job, source, namespace)
        program = partial(_play_leetcode, namespace, job["highest"])
    channel.report(ready=True)
    while request := channel.request():
        seed, watch = map(int, request.split()[1:])
        game = Game(channel, job["seconds"], Recorder(source) if watch else None)
        ending = system.run_apart(partial(game.play, program, seed))
        if ending is not None:
            channel.report(ended=True, finding="abnormal" if ending else "right", detail=ending)
