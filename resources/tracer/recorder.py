"""Writes down one run line by line."""
from __future__ import annotations

import ast
from types import FrameType
from typing import Any

from .run import shorten
from .source import Source

MOST_STEPS = 400
MOST_VALUES = 12
SIGNS = {ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="}
HARMLESS = (ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Subscript, ast.Attribute,
            ast.operator, ast.unaryop, ast.expr_context)


def _text(value: Any) -> str | None:
    """None for what is not simple."""
    if isinstance(value, int) and value.bit_length() > 200:
        return None
    if value is None or isinstance(value, (int, float, str)):
        return shorten(repr(value), 24)
    if type(value) in (list, tuple) and all(isinstance(one, int) for one in value[:40]):
        shown = value if len(value) <= 3 else [value[0], ..., value[-1]]
        return "[" + ", ".join(_text(one) or "…" for one in shown) + "]"
    return None


def _values(frame: FrameType) -> list[list[str]]:
    pairs = [[name, text] for name, value in list(frame.f_locals.items())
             if not name.startswith(("__", ".", "TYPE_CHECKING")) and (text := _text(value))]
    return pairs[:MOST_VALUES]


def _is_harmless(node: ast.AST) -> bool:
    if isinstance(node, ast.Call):
        return getattr(node.func, "id", "") == "len" and all(map(_is_harmless, node.args))
    return ((isinstance(node, HARMLESS) or type(node).__name__ == "Index")  # Python 3.8
            and all(map(_is_harmless, ast.iter_child_nodes(node))))


def _filled_in(test: ast.Compare, frame: FrameType) -> str:
    """As in "5 <= 6"."""
    try:
        left, *rest = (_text(eval(compile(ast.Expression(side), "<test>", "eval"),
                                  frame.f_globals, dict(frame.f_locals))) or "…"
                       for side in [test.left, *test.comparators])
        return left + "".join(f" {SIGNS[type(op)]} {side}" for op, side in zip(test.ops, rest))
    except Exception:
        return ""


class Recorder:
    """A step is [line, depth, values after it, looks, its test filled in, names it sets]."""

    def __init__(self, source: Source) -> None:
        self.steps: list[list[Any]] = []
        self._open: dict[FrameType, list[Any]] = {}
        self._current: list[Any] | None = None
        self._full = False
        self._tests: dict[int, ast.Compare] = {}
        self._sets: dict[int, list[str]] = {}
        for node in source.nodes():
            if isinstance(node, ast.Compare):
                if all(map(_is_harmless, [node.left, *node.comparators])):
                    self._tests.setdefault(node.lineno, node)
            elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._sets.setdefault(node.lineno, []).append(node.id)

    def look(self, at: int) -> None:
        if self._current and at not in self._current[3]:
            self._current[3].append(at)

    def observe(self, frame: FrameType, event: str) -> None:
        if self._full or event not in ("line", "return"):
            return
        self._current = None  # reading values is no look
        values = _values(frame)
        if frame in self._open:
            self._open.pop(frame)[2] = values
        if event == "return":
            self._current = next(reversed(list(self._open.values())), None)
        elif len(self.steps) == MOST_STEPS:
            self._full = True
        else:
            line = frame.f_lineno
            test = _filled_in(self._tests[line], frame) if line in self._tests else ""
            step: list[Any] = [line, len(self._open), values, [], test, self._sets.get(line, [])]
            self.steps.append(step)
            self._current = self._open[frame] = step
