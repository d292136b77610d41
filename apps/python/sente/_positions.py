"""Rulesets by name, and positions."""

from __future__ import annotations

import functools
import itertools
import os
from collections.abc import Hashable, Iterable
from fractions import Fraction
from typing import Union

from . import _native
from ._native import Game, LoopyGame, Picture
from ._rules import Adapter, Rules

RulesetLike = Union[str, Rules, type[Rules]]

_serial = itertools.count(1)


@functools.cache
def library() -> _native.Library:
    return _native.Library()


def rulesets() -> list[str]:
    """The names in the catalogue, with those of any plugins."""
    return library().names()


def load_plugin(path: str | os.PathLike[str]) -> list[str]:
    """Loads a C++ plugin's source or shared library, and gives the names that it adds."""
    before = rulesets()
    library().load(os.fspath(path))
    return [name for name in rulesets() if name not in before]


class Ruleset:
    """A ruleset of the catalogue or of Python's, as the engines hold it."""

    def __init__(self, given: RulesetLike, example: Hashable = None) -> None:
        self.given = given
        self.python: _native.PythonRuleset | None = None
        self.reads = True
        if isinstance(given, str):
            self.native = library().find(given)
            self.name = self.native.name
            return
        rules = given() if isinstance(given, type) else given
        self._adapter = adapter = Adapter(rules, example, given)
        self.name = type(rules).__name__
        self.reads = adapter.has("read")
        # A solver takes rulesets of one name to be the same, which two instances need not be.
        self.python = _native.PythonRuleset(f"{self.name}#{next(_serial)}", adapter)
        self.native = self.python.ruleset

    def __reduce__(self) -> tuple[type[Ruleset], tuple[RulesetLike]]:
        return Ruleset, (self.given,)

    def summands(self, position: Hashable) -> list[_native.Summand]:
        if self.python is not None:
            if isinstance(position, str) and self.reads:
                position = self._adapter.rules.read(position)
            return [self.python.summand(position)]
        if position is None:
            raise TypeError(f"{self.name} needs a position")
        is_pair = isinstance(position, tuple)
        return self.native.read(str(position).replace(" ", "") if is_pair else str(position))


def thread_count(held: Iterable[Ruleset | None], asked: int | None) -> int:
    """Python runs one hook at a time, so for its rulesets more threads would only wait."""
    return 1 if any(ruleset and ruleset.python for ruleset in held) else asked or 0


_Term = Union[tuple[Ruleset, Hashable], Game, LoopyGame]


def _value_term(value: LoopyGame | Game | int | Fraction) -> _Term:
    return value if isinstance(value, LoopyGame) else Game(value)


class Position:
    """A position of a ruleset. `+` makes sums, with other positions and with games."""

    def __init__(self, ruleset: RulesetLike | Ruleset, position: Hashable) -> None:
        held = ruleset if isinstance(ruleset, Ruleset) else Ruleset(ruleset)
        self.__setstate__([(held, position)])

    @classmethod
    def _of(cls, terms: list[_Term]) -> Position:
        total = object.__new__(cls)
        total.__setstate__(terms)
        return total

    def __getstate__(self) -> list[_Term]:
        return self._terms

    def __setstate__(self, terms: list[_Term]) -> None:
        self._terms = terms
        self._summands: list[_native.Summand | Game | LoopyGame] = []
        self._rulesets: list[Ruleset | None] = []
        for term in terms:
            if isinstance(term, (Game, LoopyGame)):
                self._summands.append(term)
                self._rulesets.append(None)
                continue
            ruleset, position = term
            parts = ruleset.summands(position)
            self._summands += parts
            self._rulesets += [ruleset] * len(parts)

    def __add__(self, other: Position | LoopyGame | Game | int | Fraction) -> Position:
        more = other if isinstance(other, Position) else Position._of([_value_term(other)])
        total = Position._of([])
        total._terms = self._terms + more._terms
        total._summands = self._summands + more._summands
        total._rulesets = self._rulesets + more._rulesets
        return total

    def __radd__(self, other: LoopyGame | Game | int | Fraction) -> Position:
        return Position._of([_value_term(other)]) + self

    def __str__(self) -> str:
        return " + ".join(
            f"{ruleset.name if ruleset else 'value'} {summand}"
            for ruleset, summand in zip(self._rulesets, self._summands)
        )

    def __repr__(self) -> str:
        return f"<Position {self}>"

    def draw(self, solved: bool = False) -> Picture:
        """With `solved`, it shows the components' values and the best moves too."""
        return _native.draw_position(self._summands, solved, thread_count(self._rulesets, None))

    def _repr_svg_(self) -> str:
        return self.draw().svg()
