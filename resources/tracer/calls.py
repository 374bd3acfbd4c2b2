"""Finds the functions that may be a search, and the ways to call each."""
from __future__ import annotations

import ast
import inspect
from itertools import permutations
from types import CodeType
from typing import Any, Iterator, List, NamedTuple, Tuple

from .roles import role_of
from .source import FILE, Namespace, Source, compiled, name_of

ARGUMENTS = {"items": "items", "target": "target", "low": "0", "high": "len(items) - 1",
             "size": "len(items)"}
# The usual orders come first. A counter of steps starts at 0, as `low` does.
Shapes = List[Tuple[str, ...]]
SHAPES: Shapes = [
    ("items", "target"), ("items", "size", "target"), ("items", "target", "low"),
    ("items", "target", "low", "high"), ("items", "low", "high", "target"),
    ("items", "target", "low", "high", "low"), ("items", "low", "high", "target", "low"),
    ("items", "size", "target", "low", "high")]
LISTLESS_SHAPES: Shapes = [shape[1:] for shape in SHAPES]


class Search(NamedTuple):
    name: str
    calls: list[str]  # the likeliest first
    uses: set[str]
    named: bool  # its parameters are named like a list and a target


def _parameters(function: Any, skip: int) -> list[inspect.Parameter]:
    """Those that must be given. A default bound, as fits the file's own list, is replaced."""
    try:
        every = list(inspect.signature(function).parameters.values())[skip:]
    except (TypeError, ValueError):
        return []
    every = [one for one in every if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)]
    needed = [index for index, one in enumerate(every)
              if one.default is one.empty
              or (index < 2 and role_of(one.name) in ("items", "target"))
              or (role_of(one.name) == "high" and type(one.default) is int and one.default > 0)]
    return every[:needed[-1] + 1] if needed else []


def _orders(named: list[str], shapes: Shapes) -> Shapes:
    """The roles that the parameters may have, those that agree best with their names first."""
    shapes = [shape for shape in shapes if len(shape) == len(named)
              and ("high" in shape or not {"low", "high"} <= set(named))]
    orders = dict.fromkeys(shapes + [order for shape in shapes for order in permutations(shape)])
    return sorted(orders, key=lambda order: -sum(map(str.__eq__, order, named)))[:4]


def _arguments(parameters: list[inspect.Parameter], order: tuple[str, ...]) -> str:
    return ", ".join((f"{one.name}=" if one.kind == one.KEYWORD_ONLY else "") + ARGUMENTS[role]
                     for one, role in zip(parameters, order))


def _calls(callee: str, parameters: list[inspect.Parameter], indexed: list[str],
           shapes: Shapes = SHAPES) -> list[str]:
    named = ["items" if one.name in indexed else role_of(one.name) for one in parameters]
    if any(one.name in indexed for one in parameters):
        named = ["target" if role == "items" and one.name not in indexed else role
                 for one, role in zip(parameters, named)]
    calls = [f"{callee}({_arguments(parameters, order)})" for order in _orders(named, shapes)]
    half_open = [call.replace(ARGUMENTS["high"], ARGUMENTS["size"]) for call in calls]
    return list(dict.fromkeys(calls + half_open))


def _own_code(function: Any) -> CodeType | None:
    code = getattr(inspect.unwrap(function), "__code__", None) if callable(function) else None
    return code if isinstance(code, CodeType) and code.co_filename == FILE else None


def _names_in(code: CodeType) -> set[str]:
    inner = [_names_in(one) for one in code.co_consts if isinstance(one, CodeType)]
    return set(code.co_names).union(*inner)


def _lists_in(code: CodeType, source: Source) -> list[str]:
    """What a function indexes, measures or loops over: "items", or ".items" for an attribute."""
    lists = []
    for function in source.nodes():
        if not (isinstance(function, ast.FunctionDef) and function.name == code.co_name and
                code.co_firstlineno <= function.lineno <= code.co_firstlineno + 3):
            continue
        for node in ast.walk(function):
            if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Load):
                lists.append(node.value)
            elif isinstance(node, ast.For):
                lists.append(node.iter)
            elif isinstance(node, ast.Call) and name_of(node.func) in ("len", "enumerate"):
                lists += node.args[:1]
    return [f".{one.attr}" if isinstance(one, ast.Attribute) else name_of(one) for one in lists]


def _search(name: str, calls: list[str], code: CodeType, source: Source) -> Search:
    parameters = code.co_varnames[:code.co_argcount + code.co_kwonlyargcount]
    roles = set(map(role_of, parameters))
    if "search" in name.lower() and set(parameters) & set(_lists_in(code, source)):
        roles = {"items", "target"}
    return Search(name, calls, _names_in(code), {"items", "target"} <= roles)


def _function_calls(callee: str, parameters: list[inspect.Parameter], code: CodeType,
                    source: Source, namespace: Namespace) -> list[str]:
    indexed = _lists_in(code, source)
    calls = _calls(callee, parameters, indexed)
    if any(one.name in indexed for one in parameters):
        return calls
    # A list that the file's demonstration failed to read has no value.
    shared = [name for name in indexed if name in code.co_names
              and isinstance(namespace.get(name, []), (list, tuple, range))
              and name not in ("list", "List")]
    return [f"{name} = items; {call}" for name in shared[:1]
            for call in _calls(callee, parameters, [], LISTLESS_SHAPES)] + calls


def _methods(name: str, owner: type, source: Source, namespace: Namespace) -> Iterator[Search]:
    built_from = _parameters(owner, 0)
    for method, raw in vars(owner).items():
        function = getattr(owner, method, None)
        code = _own_code(function)
        if not code or method.startswith("__"):
            continue
        takes_self = inspect.isfunction(raw)
        parameters = _parameters(function, int(takes_self))
        if not takes_self or not built_from:
            calls = _function_calls(f"{name}{'()' * takes_self}.{method}", parameters, code,
                                    source, namespace)
        else:
            calls = _calls(f"{name}(items).{method}", parameters, _lists_in(code, source))
        indexed = _lists_in(code, source)
        if takes_self and not any(one.name in indexed for one in parameters):
            calls = _object_calls(name, owner, method, parameters, indexed) + calls
        yield _search(method, calls, code, source)


def _object_calls(name: str, owner: type, method: str, parameters: list[inspect.Parameter],
                  indexed: list[str]) -> list[str]:
    """For a method that searches its object's list."""
    built_from = _parameters(owner, 0)
    attributes = [one for one in indexed if one.startswith(".")]
    initializer = _own_code(vars(owner).get("__init__"))
    if len(built_from) == 2 and not parameters:
        return [f"{call}.{method}()" for call in _calls(name, built_from, [])]
    if built_from or issubclass(owner, list) or (initializer and initializer.co_argcount > 1):
        objects = [f"{name}(items)"]
    else:
        objects = [f"it = {name}(); it{attribute} = items; it" for attribute in attributes[:1]]
    return [call for made in objects
            for call in _calls(f"{made}.{method}", parameters, [], LISTLESS_SHAPES)]


def searches(namespace: Namespace, source: Source) -> list[Search]:
    # A decorator without functools.wraps hides the parameters, but the definition has them.
    defined = {node.name: node for node in source.statements()
               if isinstance(node, ast.FunctionDef) and node.decorator_list}
    found: list[Search] = []
    for name, value in list(namespace.items()):
        if isinstance(value, type) and value.__module__ == "__main__":
            found += _methods(name, value, source, namespace)
            continue
        if name in defined and not hasattr(value, "__wrapped__"):
            value = _undecorated(defined[name]) or value
        if code := _own_code(value):
            calls = _function_calls(name, _parameters(value, 0), code, source, namespace)
            found.append(_search(name, calls, code, source))
    return [search for search in found if search.calls]


def _undecorated(node: ast.FunctionDef) -> Any:
    bare = ast.copy_location(ast.FunctionDef(**{**dict(ast.iter_fields(node)),
                                                "decorator_list": []}), node)
    scope: Namespace = {}
    try:
        exec(compiled([bare]), scope)
    except Exception:
        return None
    return scope[node.name]
