"""A search that is no function of a list and a target: its script is given other values."""
from __future__ import annotations

import ast
from copy import deepcopy
from typing import Any, Callable, Iterator

from .caller import LENGTH, Caller, assignments, names_in, replace_node
from .roles import role_of
from .source import Source, compiled, fresh_namespace, name_of

LOOPS = (ast.For, ast.While)
FILLING = ("append", "extend", "insert", "sort", "reverse", "shuffle")


def _expression(text: str) -> ast.expr:
    node = ast.parse(text, mode="eval").body
    for part in ast.walk(node):
        for place in part._attributes:
            delattr(part, place)
    return node


def _bare(node: ast.AST) -> ast.AST:
    if isinstance(node, ast.Call) and name_of(node.func) in ("int", "float") and node.args:
        return node.args[0]
    return node


def _inputs(node: ast.AST) -> list[ast.Call]:
    return [one for one in ast.walk(node)
            if isinstance(one, ast.Call) and name_of(one.func) == "input"]


def _writes(node: ast.AST, name: str) -> bool:
    if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
        return getattr(node.value.func, "attr", "") in FILLING and name in names_in(node)
    return isinstance(node, (ast.Assign, ast.AnnAssign, ast.AugAssign)) and any(
        isinstance(getattr(one, "ctx", None), ast.Store)
        and name_of(getattr(one, "value", one)) == name for one in ast.walk(node))


class Script:
    """`call` is empty if the file has no list and target of its own that it compares."""

    def __init__(self, source: Source, taken: set[str]) -> None:
        """`taken` names the functions that can be called with a list and a target."""
        self._tree = ast.Module(deepcopy(source.statements()), [])
        self._nodes = sorted(ast.walk(self._tree), key=lambda node: getattr(node, "lineno", 0))
        self._parents = {child: node for node in self._nodes
                         for child in ast.iter_child_nodes(node)}
        self._sets = [(node, *one) for node in self._nodes for one in assignments(node)]
        self.call = ""
        for test, items, target in self._comparisons():
            functions = [one for one in self._around(test) if isinstance(one, ast.FunctionDef)]
            if any(function.name in taken for function in functions):
                continue
            self._items, self._target = (self._origin(name, functions) for name in (items, target))
            if {self._items, self._target} <= {name for _, name, _ in self._sets} - {""}:
                self.call = f"{self._items} = items; {self._target} = target; ..."
                self._test, self._functions = test, functions
                return

    def _around(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self._parents:
            node = self._parents[node]
            yield node

    def _comparisons(self) -> Iterator[tuple[ast.AST, str, str]]:
        """Each with the names of the list and of what its items are compared with."""
        taken_from = {name: name_of(item.value) for _, name, value in self._sets
                      if isinstance(item := _bare(value), ast.Subscript)
                      and not isinstance(item.slice, ast.Slice)}
        for loop in self._nodes:
            if isinstance(loop, ast.For) and name_of(loop.iter):
                taken_from[name_of(loop.target)] = name_of(loop.iter)
            elif isinstance(loop, ast.For) and isinstance(loop.target, ast.Tuple):
                for argument in getattr(loop.iter, "args", [])[:1]:
                    taken_from[name_of(loop.target.elts[-1])] = name_of(argument)
        for test in self._nodes:
            if not isinstance(test, ast.Compare) or not any(
                    isinstance(one, (*LOOPS, ast.FunctionDef)) for one in self._around(test)):
                continue
            sides = [_bare(test.left), _bare(test.comparators[0])]
            for item, other in (sides, sides[::-1]):
                items = (name_of(item.value) if isinstance(item, ast.Subscript)
                         else taken_from.get(name_of(item)))
                if items and name_of(other) and name_of(other) not in taken_from:
                    yield test, items, name_of(other)

    def _origin(self, name: str, functions: list[ast.FunctionDef]) -> str:
        """The variable that is passed for a parameter."""
        for function in functions:
            parameters = [one.arg for one in function.args.args]
            for call in self._nodes:
                if (name in parameters and isinstance(call, ast.Call)
                        and name_of(call.func) == function.name
                        and function not in self._around(call)):
                    return "".join(map(name_of, call.args[parameters.index(name):][:1]))
        return name

    def _hand_over_list(self) -> bool:
        """Leaves out what fills or sorts it. True if the script's own list is one of numbers."""
        holders = list(self._around(self._test))
        search = next(one for one in holders if isinstance(one, (*LOOPS, ast.FunctionDef)))
        first, value = next((node, value) for node, name, value in self._sets
                            if name == self._items)
        replace_node(first, value, _expression("__items__"))
        for node in self._nodes:
            if node is not first and _writes(node, self._items) and (
                    search not in self._around(node)):
                loops = [one for one in self._around(node) if isinstance(one, LOOPS)
                         and one not in holders and self._target not in names_in(one, ast.Store)]
                replace_node(self._tree, loops[-1] if loops else node, ast.Pass())
        return "range" in names_in(value) and not _inputs(value) or any(
            isinstance(one, ast.Constant) and isinstance(one.value, int)
            for one in getattr(value, "elts", []))

    def _hand_over_target(self, among_numbers: bool) -> None:
        sets = [(node, value) for node, name, value in self._sets if name == self._target]
        node, value = next((one for one in sets if _inputs(one[1])), sets[0])
        # One that forgets to convert what is typed must fail here as it does for its author.
        if among_numbers and _inputs(value):
            replace_node(node, _inputs(value)[0], _expression("str(__target__())"))
        else:
            replace_node(node, value, _expression("__target__()"))

    def _hand_over_length(self) -> None:
        counted = {name for node in self._nodes if isinstance(node, ast.Call)
                   and name_of(node.func) == "range" for name in names_in(node)}
        for node, name, value in self._sets:
            if name not in (self._items, self._target) and _inputs(value) and (
                    role_of(name) == "size" or name in counted):
                replace_node(node, _inputs(value)[0], _expression(f"str({LENGTH})"))

    def caller(self, begin: Callable[[], None]) -> Caller:
        self._hand_over_length()
        self._hand_over_target(self._hand_over_list())
        for function in self._functions[-1:]:
            if function.name not in names_in(self._tree) and not function.args.args:
                self._tree.body.append(ast.Expr(_expression(
                    f"(lambda result: result is None or print(result))({function.name}())")))
        code = compiled(ast.fix_missing_locations(self._tree).body)

        def run(items: Any, target: Any) -> None:
            asked: list[bool] = []

            def other_input(_prompt: object = "") -> str:
                if asked:
                    raise SystemExit  # it offers another round
                return ""

            def give_target() -> Any:
                other_input()
                asked.append(True)
                begin()
                return target

            namespace = fresh_namespace()
            namespace.update({"__items__": items, "__target__": give_target, LENGTH: len(items),
                              "input": other_input})
            exec(code, namespace)
        return run
