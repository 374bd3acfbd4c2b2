"""Turns the text of a call into a function of the list and the target."""
from __future__ import annotations

import ast
from contextlib import suppress
from types import CodeType
from typing import Any, Callable

from .roles import role_of
from .source import Namespace, Source, compiled, name_of

Caller = Callable[[Any, Any], Any]
LENGTH = "__length__"
SIMPLE = (ast.Assign, ast.Name, ast.Constant, ast.BinOp, ast.UnaryOp, ast.Tuple, ast.operator,
          ast.unaryop, ast.expr_context)


def names_in(node: ast.AST, context: type = ast.expr_context) -> set[str]:
    return {one.id for one in ast.walk(node)
            if isinstance(one, ast.Name) and isinstance(one.ctx, context)}


def assignments(node: ast.AST) -> list[tuple[str, ast.expr]]:
    """The names that a statement sets, each with its value."""
    if isinstance(node, ast.AnnAssign) and node.value:
        return [(name_of(node.target), node.value)]
    if not isinstance(node, ast.Assign):
        return []
    first = node.targets[0]
    if isinstance(first, ast.Tuple) and isinstance(node.value, ast.Tuple):
        return list(zip(map(name_of, first.elts), node.value.elts))
    return [(name_of(first), node.value)]


def replace_node(root: ast.AST, old: ast.AST, new: ast.AST) -> None:
    class Replacer(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> ast.AST:
            return ast.copy_location(new, old) if node is old else self.generic_visit(node)
    ast.fix_missing_locations(Replacer().visit(root))


def free_the_length(source: Source) -> int:
    """Rewrites `high = 9`, written for the file's one list of ten. Returns that list's length."""
    sets = [(node, *one) for node in source.nodes() for one in assignments(node)]
    lengths = {len(value.elts) for _, _, value in sets if isinstance(value, ast.List)} - {0}
    length = lengths.pop() if len(lengths) == 1 else 0
    for node, name, value in sets:
        if (length > 2 and role_of(name) in ("high", "size") and isinstance(value, ast.Constant)
                and value.value in (length, length - 1)):
            less = ast.Constant(int(value.value != length))
            replace_node(node, value, ast.BinOp(ast.Name(LENGTH, ast.Load()), ast.Sub(), less))
    return length


def _is_simple(statement: ast.stmt) -> bool:
    return all(isinstance(node, SIMPLE) or (isinstance(node, ast.Call) and
                                            name_of(node.func) == "len")
               for node in ast.walk(statement))


def _resets(source: Source, given: set[str]) -> list[CodeType]:
    """The file's own assignments that depend on what is given, or whose variables a call moves."""
    moved = {name for node in source.nodes() if isinstance(node, ast.Global) for name in node.names}
    changed, resets = given | {LENGTH}, []
    for statement in filter(_is_simple, source.statements()):
        sets = names_in(statement, ast.Store)
        if not sets & given and (sets & moved or names_in(statement, ast.Load) & changed):
            changed |= sets
            resets.append(compiled([statement]))
    return resets


def caller(call: str, namespace: Namespace, source: Source, begin: Callable[[], None]) -> Caller:
    """Statements before the last expression hand the list over. `begin` follows them."""
    *first, last = ast.parse(call.strip()).body or [ast.Pass()]
    if not isinstance(last, ast.Expr):
        raise SyntaxError(call)
    given = {name for statement in first for name in names_in(statement, ast.Store)}
    # What an object does with its list when it is made is no part of the search.
    method = getattr(last.value, "func", None)
    if isinstance(method, ast.Attribute) and isinstance(method.value, ast.Call) and (
            "target" not in names_in(method.value)):
        first.append(ast.Assign([ast.Name("__it__", ast.Store())], method.value))
        method.value = ast.Name("__it__", ast.Load())
    prepare = compile(ast.fix_missing_locations(ast.Module(first, [])), "<call>", "exec")
    result = compile(ast.fix_missing_locations(ast.Expression(last.value)), "<call>", "eval")
    resets = _resets(source, given)
    own_length = namespace[LENGTH]

    def call_it(items: Any, target: Any) -> Any:
        arguments = {"items": items, "target": target}
        scope = dict(arguments)
        exec(prepare, namespace, scope)
        namespace.update({name: scope[name] for name in given})
        namespace[LENGTH] = len(items) if given else own_length
        for reset in resets:
            with suppress(Exception):
                exec(reset, namespace)
        begin()
        return eval(result, namespace, {**scope, **arguments})
    return call_it
