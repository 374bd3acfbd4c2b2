"""Given to `python -c`. The other modules and the job come as one line of standard input."""
from __future__ import annotations

import json
import sys
from importlib.machinery import ModuleSpec
from types import ModuleType


class Sources:
    """Imports modules from text, so that the tracer needs no files."""

    def __init__(self, texts: dict[str, str]) -> None:
        self.texts = texts

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if name not in self.texts:
            return None
        return ModuleSpec(name, self, is_package="." not in name)  # type: ignore[arg-type]

    def create_module(self, _: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        exec(compile(self.texts[module.__name__], module.__name__, "exec"), vars(module))


if __name__ == "__main__":
    job = json.loads(sys.stdin.buffer.readline())
    sys.meta_path.insert(0, Sources(job["modules"]))
    __import__("tracer.main").main.serve(job)
