"""Whole numbers that notice being compared, converted or computed with, wherever that is done."""
from __future__ import annotations

from typing import Any, Callable

COMPARISONS = "eq ne lt le gt ge".split()
ARITHMETIC = [side + name for side in ("", "r")
              for name in "add sub mul truediv floordiv mod divmod pow xor and or".split()]
CONVERSIONS = "int float abs neg pos round hash".split()


class Item(int):
    def __str__(self) -> str:
        return ItemText(int.__repr__(self))

    def __deepcopy__(self, _: object) -> Item:
        return self


class ItemText(str):
    """Printing a list is no look at it, so str(item) counts only once it is compared."""


class Spy:
    """Makes the list, and tells `on_look` the index of each item that is looked at."""

    def __init__(self) -> None:
        self.on_look: Callable[[int], object] = lambda index: None
        self._indexes: dict[int, int] = {}
        for name in COMPARISONS + ARITHMETIC + CONVERSIONS:
            self._watch(Item, int, f"__{name}__")
        for name in COMPARISONS:
            self._watch(ItemText, str, f"__{name}__")
        # As error messages show them.
        Item.__name__, ItemText.__name__ = "int", "str"

    def items(self, values: list[int]) -> list[int]:
        self._indexes = {value: index for index, value in enumerate(values)}
        return list(map(Item, values))

    def _watch(self, watched: type, base: Any, name: str) -> None:
        method = getattr(base, name)
        exact: Any = int.__int__ if base is int else int

        def watching(*operands: Any) -> Any:
            for operand in operands:
                if type(operand) is watched:
                    self.on_look(self._indexes.get(exact(operand), 0))
            return method(*operands)
        setattr(watched, name, watching)


def plain(value: Any) -> Any:
    return int.__int__(value) if type(value) is Item else value
