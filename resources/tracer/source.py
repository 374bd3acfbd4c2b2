"""A program's text, parsed and compiled."""
from __future__ import annotations

import __future__
import ast
import re
import sys
import typing
from types import CodeType, ModuleType
from typing import Any, Dict

from .channel import Message
from .items import plain

FILE = "<program>"
CELL_MARK = "# %%"
Namespace = Dict[str, Any]


class Stop(BaseException):
    """Ends a run from outside. Its argument is the finding."""


def syntax_fault(error: BaseException) -> Message:
    message = str(getattr(error, "msg", error))
    old = "Missing parentheses in call to" in message
    return {"finding": "syntax", "line": getattr(error, "lineno", 0) or 0, "detail": message,
            "python2": old}


def name_of(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else ""


def _parse(text: str) -> list[ast.stmt]:
    compile(text, FILE, "exec", dont_inherit=True)  # finds more than parsing does
    tree = ast.parse(text, FILE)
    # A bare `except:` in a loop would swallow Stop for ever.
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.Try) and node.handlers:
            passing = ast.ExceptHandler(ast.Name("__stop__", ast.Load()), None, [ast.Raise()])
            node.handlers.insert(0, ast.copy_location(passing, node.handlers[0]))
        # The items of a list are of a subclass of int, which must not show.
        if isinstance(node, ast.Call) and name_of(node.func) == "type" and len(node.args) == 1:
            node.args = [ast.Call(ast.Name("__plain__", ast.Load()), node.args, [])]
    return ast.fix_missing_locations(tree).body


def compiled(statements: list[ast.stmt]) -> CodeType:
    # Annotations are never evaluated, so those of a later Python do no harm.
    code: CodeType = compile(ast.Module(statements, []), FILE, "exec",
                             __future__.annotations.compiler_flag, dont_inherit=True)
    return code


def fresh_namespace() -> Namespace:
    """That of a main module, with the names that LeetCode takes as known."""
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update({name: getattr(typing, name) for name in typing.__all__},
                        __stop__=Stop, __plain__=plain, __file__="program.py")
    return vars(module)


class Source:
    """A script is one cell. A notebook's cells that do not compile are left out."""

    def __init__(self, text: str, notebook: bool) -> None:
        self.cells: list[list[ast.stmt]] = []
        self.lines = text.split("\n")
        self.left_out: SyntaxError | None = None
        if not notebook:
            self.cells.append(_parse(text))
            return
        lines_above = 0
        for cell in re.split(f"(?m)^(?={CELL_MARK}$)", text):
            self._add_cell("\n" * lines_above + cell)
            lines_above += cell.count("\n")

    def _add_cell(self, text: str) -> None:
        try:
            try:
                self.cells.append(_parse(text))
            except SyntaxError:
                self.cells.append(_parse(re.sub(r"(?m)^([ \t]*)[%!].*", r"\1pass", text)))
        except SyntaxError as error:
            self.left_out = self.left_out or error

    def statements(self) -> list[ast.stmt]:
        return [statement for cell in self.cells for statement in cell]

    def nodes(self) -> list[ast.AST]:
        return [node for statement in self.statements() for node in ast.walk(statement)]
