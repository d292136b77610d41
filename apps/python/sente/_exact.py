"""Texts that identify the positions of a Python ruleset in a file: a store or a certificate."""

from __future__ import annotations

import ast
from collections.abc import Hashable

from ._errors import InputError
from ._rules import Adapter, Sum


def _literal(position: object) -> str:
    """The same for equal positions, whatever order a set is in."""
    if position is None or type(position) in (bool, int, str, bytes):
        return ascii(position)
    if isinstance(position, Sum):
        return f"Sum({','.join(map(_literal, position.parts))})"
    if type(position) is tuple:
        return f"({','.join(map(_literal, position))}{',' * (len(position) == 1)})"
    if type(position) is frozenset:
        return f"frozenset({{{','.join(sorted(map(_literal, position)))}}})"
    raise InputError(
        f"a position with a {type(position).__name__} in it has no text that reads back, which a "
        "store or a certificate needs; give the ruleset `print` and `read`"
    )


def _value(node: ast.expr) -> Hashable:
    match node:
        case ast.Tuple(elts=items):
            return tuple(map(_value, items))
        case ast.Call(func=ast.Name(id="Sum"), args=items):
            return Sum(*map(_value, items))
        case ast.Call(func=ast.Name(id="frozenset"), args=[ast.Set(elts=items)]):
            return frozenset(map(_value, items))
        case ast.Call(func=ast.Name(id="frozenset"), args=[ast.Dict(keys=[])]):
            return frozenset()
        case ast.Constant() | ast.UnaryOp():
            value: Hashable = ast.literal_eval(node)
            return value
    raise ValueError


def read_literal(text: str) -> Hashable:
    """It runs nothing, as a certificate may come from anyone."""
    try:
        return _value(ast.parse(text, mode="eval").body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise InputError(
            f"{text[:80]!r} is not a position as Python writes it, and the ruleset has no `read`"
        ) from None


class ExactAdapter(Adapter):
    """A text for people may be the same for two positions, but no two share one of these."""

    def print(self, position: Hashable) -> str:
        if not self.has("read"):
            return _literal(position)
        texts = [self.show(part) for part in Sum(position).parts]
        text = _literal(Sum(*texts)) if isinstance(position, Sum) else texts[0]
        if self.read(text) != position:
            raise InputError(
                f"`read` gives another position for {text!r} than the one that was printed, so a "
                "store or a certificate could not tell the two apart"
            )
        return text

    def read(self, text: str) -> Hashable:
        if not self.has("read"):
            return read_literal(text)
        if text.startswith("Sum("):
            return Sum(*map(self.rules.read, Sum(read_literal(text)).parts))
        position: Hashable = self.rules.read(text)
        return position
