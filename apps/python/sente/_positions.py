"""Positions, and their moves."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from fractions import Fraction
from typing import Any, NamedTuple, Union

from . import _native
from ._errors import InputError
from ._native import Game, LoopyGame, Picture
from ._rules import Player
from ._rulesets import Ruleset as Ruleset  # Pickles of the first release look for it here.
from ._rulesets import RulesetLike, for_files, thread_count

_Summand = Union[_native.Summand, Game, LoopyGame]
_Part = tuple[Union[Ruleset, None], _Summand]
# A summand as it is pickled.
_Term = Union[tuple[Ruleset, Any], Game, LoopyGame]


def _value_part(value: LoopyGame | Game | int | Fraction) -> _Part:
    return None, value if isinstance(value, LoopyGame) else Game(value)


def _term(ruleset: Ruleset | None, summand: _Summand) -> _Term:
    if not isinstance(summand, _native.Summand):
        return summand
    # With no ruleset, it is an option of a loopy value.
    return (ruleset, ruleset.position_of(summand)) if ruleset else LoopyGame(str(summand))


def is_left(player: str) -> bool:
    if player not in list(Player):
        raise InputError(f"unknown player '{player}'; the choices are left, right")
    return player == Player.LEFT


class Option(NamedTuple):
    """A move, the index of the summand that it is played in, and the whole sum afterwards."""

    move: str
    component: int
    position: Position


class Geometry(NamedTuple):
    """Where a move falls: `sites` as (role, name), `edges` as (role, name, name), and `cuts`.

    A role is "placed", "picked", "from", "to", "arrow", "removed" or "changed". A cut is a line
    (x, y, x, y), with the centre of the bottom left cell at (0, 0).
    """

    sites: list[tuple[str, str]]
    edges: list[tuple[str, str, str]]
    cuts: list[tuple[float, float, float, float]]


class Position:
    """A position of a ruleset. `+` makes sums, with other positions and with games.

    For a ruleset of the catalogue it is given as text, a number or a tuple of them, a graph of
    networkx, or a board as a list of rows. Two are equal if their summands are written alike.
    """

    def __init__(self, ruleset: RulesetLike | Ruleset, position: Any) -> None:
        held = ruleset if isinstance(ruleset, Ruleset) else Ruleset(ruleset)
        self.__setstate__([(held, position)])

    @classmethod
    def _of(cls, parts: Iterable[_Part]) -> Position:
        total = object.__new__(cls)
        total._parts = list(parts)
        return total

    def __getstate__(self) -> list[_Term]:
        return [_term(*part) for part in self._parts]

    def __reduce__(self) -> tuple[Any, ...]:
        return _from_terms, (self.__getstate__(),)

    def __setstate__(self, terms: list[_Term]) -> None:
        self._parts: list[_Part] = []
        for term in terms:
            if isinstance(term, (Game, LoopyGame)):
                self._parts.append((None, term))
            else:
                self._parts += [(term[0], summand) for summand in term[0].summands(term[1])]

    @property
    def _summands(self) -> list[_Summand]:
        return [summand for _, summand in self._parts]

    @property
    def _rulesets(self) -> list[Ruleset]:
        return [ruleset for ruleset, _ in self._parts if ruleset]

    def _held_by(self, rulesets: Mapping[Hashable, Ruleset]) -> Position:
        """The same position, in other holdings of its Python rulesets, given by their identity."""
        parts: list[_Part] = []
        for ruleset, summand in self._parts:
            if ruleset and ruleset.python and isinstance(summand, _native.Summand):
                position, ruleset = ruleset.position_of(summand), rulesets[ruleset.identity]
                (summand,) = ruleset.summands(position)
            parts.append((ruleset, summand))
        return Position._of(parts)

    def _for_files(self, stored: bool) -> Position:
        return self._held_by(for_files(self._rulesets, stored))

    def _part(self, index: int, summands: Iterable[_Summand]) -> Position:
        """The sum of summands that have come of the one at `index`."""
        ruleset = self._parts[index][0]
        parts: list[_Part] = []
        for summand in summands:
            if ruleset and isinstance(summand, _native.Summand):
                parts += [(ruleset, term) for term in ruleset.terms(summand)]
            else:
                parts.append((None, summand))
        return Position._of(parts)

    def _after(self, index: int, summands: Iterable[_Summand]) -> Position:
        parts = self._parts.copy()
        parts[index:index + 1] = self._part(index, summands)._parts
        return Position._of(parts)

    def _key(self) -> tuple[Hashable, ...]:
        terms = self.__getstate__()
        return tuple((t[0].identity, t[1]) if isinstance(t, tuple) else t for t in terms)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __add__(self, other: Position | LoopyGame | Game | int | Fraction) -> Position:
        more = other._parts if isinstance(other, Position) else [_value_part(other)]
        return Position._of(self._parts + more)

    def __radd__(self, other: LoopyGame | Game | int | Fraction) -> Position:
        return Position._of([_value_part(other), *self._parts])

    def __str__(self) -> str:
        return " + ".join(
            f"{ruleset.name if ruleset else 'value'} {summand}" for ruleset, summand in self._parts
        )

    def __repr__(self) -> str:
        return f"<Position {self}>"

    @property
    def text(self) -> str:
        """As its ruleset reads it. In a sum of several rulesets, each summand has its name too."""
        owners = {ruleset.identity if ruleset else None for ruleset, _ in self._parts}
        if len(owners) > 1 or None in owners:
            return str(self)
        return "+".join(map(str, self._summands))

    def options(self, player: str) -> list[Option]:
        """Each move of "left" or "right", in the order of the rules. It searches nothing."""
        listed = _native.options(self._summands, is_left(player))
        return [Option(move, i, self._after(i, becomes)) for move, i, becomes in listed]

    def geometry(self, player: str, move: str, component: int = 0) -> Geometry:
        """What the player's move of that name touches. It is empty if the game is not drawn."""
        summand = self._summands[component]
        if not isinstance(summand, _native.Summand):
            return Geometry([], [], [])
        return Geometry(*summand.geometry(move, is_left(player)))

    def regions(self) -> list[Position]:
        """The independent parts whose sum it is. Those with no moves may be left out."""
        regions: list[_Part] = []
        for i, summand in enumerate(self._summands):
            if isinstance(summand, _native.Summand):
                regions += self._part(i, summand.components())._parts
            else:
                regions.append((None, summand))
        return [Position._of([region]) for region in regions]

    def draw(self, solved: bool = False) -> Picture:
        """With `solved`, it shows the components' values and the best moves too."""
        return _native.draw_position(self._summands, solved, thread_count(self._rulesets, None))

    def _repr_svg_(self) -> str:
        return self.draw().svg()


def _from_terms(terms: list[_Term]) -> Position:
    """Pickle would skip `__setstate__` for the empty sum, which a last move may leave."""
    total = Position._of([])
    total.__setstate__(terms)
    return total


def position_from(ruleset: RulesetLike | Position | Game | LoopyGame, position: Any) -> Position:
    if not isinstance(ruleset, (Position, Game, LoopyGame)):
        return Position(ruleset, position)
    if position is not None:
        raise TypeError("give a Position, or a ruleset and a position, but not both")
    return ruleset if isinstance(ruleset, Position) else Position._of([(None, ruleset)])
