"""Gets a file's definitions, whatever its own demonstration does."""
from __future__ import annotations

import ast
from functools import partial

from .channel import Channel, Message
from .run import Run
from .source import Namespace, Source, compiled

MOST_STEPS = 20_000
DEFINITIONS = (ast.FunctionDef, ast.ClassDef)


def load(channel: Channel, job: Message, source: Source, namespace: Namespace) -> str:
    """Runs each statement by itself, with no input. Returns the name of any missing module."""
    missing = ""
    defined: Namespace = {}
    for index, statement in enumerate(source.statements()):
        if index in job["skip"]:
            continue
        if job["announces"]:
            # If the process is lost here, Guesswork starts it again without this statement.
            channel.report(loading=index,
                           imports=isinstance(statement, (ast.Import, ast.ImportFrom)))
        run = Run(MOST_STEPS).start(partial(exec, compiled([statement]), namespace), 0)
        if run.finding == "missing-module":
            missing = missing or run.detail
        if isinstance(statement, DEFINITIONS) and statement.name in namespace:
            defined[statement.name] = namespace[statement.name]
    # As after `search = search(numbers, 7)`.
    namespace.update({name: value for name, value in defined.items()
                      if not callable(namespace.get(name))})
    return missing
