"""The questions of the command line, with the names that --json gives the answers."""

from __future__ import annotations

import dataclasses
import time
from collections.abc import Hashable
from fractions import Fraction
from typing import NamedTuple

from . import _native
from ._errors import InputError
from ._native import Game
from ._positions import Position, Ruleset, RulesetLike, library
from ._rules import Player


class Move(NamedTuple):
    move: str
    component: int
    leaves: Game | None
    wins: bool


class Stats(NamedTuple):
    nodes: int
    seconds: float


@dataclasses.dataclass(frozen=True)
class Solution:
    value: Game
    moves: dict[str, list[Move]]
    all_best_moves: bool
    stats: Stats
    position: Position

    @property
    def outcome(self) -> str:
        return self.value.outcome

    @property
    def left_stop(self) -> Fraction:
        return self.value.left_stop

    @property
    def right_stop(self) -> Fraction:
        return self.value.right_stop

    @property
    def mean(self) -> Fraction:
        return self.value.mean

    @property
    def temperature(self) -> Fraction:
        return self.value.temperature

    def _repr_svg_(self) -> str:
        return self.position.draw(solved=True).svg()


class Outcome(str):
    """ "L", "R", "N", "P" or "D"; for one starting player, "left", "right" or "draw"."""

    winners: dict[str, str]  # By who starts.
    moves: dict[str, list[Move]]
    stats: Stats


def _position(ruleset: RulesetLike | Position | Game, position: Hashable) -> Position:
    if not isinstance(ruleset, (Position, Game)):
        return Position(ruleset, position)
    if position is not None:
        raise TypeError("give a Position, or a ruleset and a position, but not both")
    return ruleset if isinstance(ruleset, Position) else Position._of([ruleset])


def checked_limit(time_limit: float | None) -> float | None:
    if time_limit is not None and not time_limit > 0:
        raise InputError(f"time_limit takes a positive number of seconds, not {time_limit}")
    return time_limit


def best_moves(solver: _native.Solver, whole: Position, time_limit: float | None) -> Solution:
    began = time.perf_counter()
    value, left, right, complete = solver.solve(whole._summands, time_limit)
    moves = {"left": [Move(*move) for move in left], "right": [Move(*move) for move in right]}
    return Solution(value, moves, complete, Stats(solver.nodes, time.perf_counter() - began), whole)


def winners(
    solver: _native.Solver,
    whole: Position,
    starters: list[Player],
    misere: bool,
    time_limit: float | None,
) -> Outcome:
    began = time.perf_counter()
    found: dict[str, str] = {}
    moves: dict[str, list[Move]] = {"left": [], "right": []}
    for first in starters:
        left = first == Player.LEFT
        rest = time_limit and max(time_limit - (time.perf_counter() - began), 1e-9)
        wins, draws, move = solver.start(whole._summands, left, misere, rest)
        found[first.value] = "draw" if draws else "left" if wins == left else "right"
        moves[first.value] = [Move(*move)] if move else []
    letters = {"leftleft": "L", "rightright": "R", "leftright": "N", "rightleft": "P"}
    both = "".join(found.values())
    result = Outcome(both if len(starters) == 1 else letters.get(both, "D"))
    result.winners = found
    result.moves = moves
    result.stats = Stats(solver.nodes, time.perf_counter() - began)
    return result


def solve(
    ruleset: RulesetLike | Position | Game,
    position: Hashable = None,
    *,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Solution:
    """The canonical value, and each player's best moves."""
    whole = _position(ruleset, position)
    return best_moves(whole._solver(threads), whole, checked_limit(time_limit))


def outcome(
    ruleset: RulesetLike | Position | Game,
    position: Hashable = None,
    *,
    first: str | None = None,
    misere: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Outcome:
    """Only who wins, and a winning move. It reaches far larger positions than `solve`."""
    if first is not None and first not in list(Player):
        raise InputError(f"unknown player '{first}'; the choices are left, right")
    whole = _position(ruleset, position)
    starters = list(Player) if first is None else [Player(first)]
    return winners(whole._solver(threads), whole, starters, misere, checked_limit(time_limit))


def genus(
    ruleset: RulesetLike | Position, position: Hashable = None, *, time_limit: float | None = None
) -> str:
    """The misère genus of an impartial position, as in "3^1431"."""
    whole = _position(ruleset, position)
    return whole._solver(1).genus(whole._summands, checked_limit(time_limit))


class CounterExample(NamedTuple):
    claim: str
    position: str
    fault: str


@dataclasses.dataclass(frozen=True)
class CheckReport:
    """It is true if the ruleset passed."""

    positions: int
    tested: list[str]
    counter_example: CounterExample | None

    @property
    def passed(self) -> bool:
        return self.counter_example is None

    def __bool__(self) -> bool:
        return self.passed


def check(
    ruleset: RulesetLike, example: Hashable = None, *, seed: int = 1, games: int = 200
) -> CheckReport:
    """Tests what a ruleset declares against the naive engine, on seeded random games."""
    text = ""
    if isinstance(ruleset, str):
        named, text = library().example(ruleset)
        ruleset = ruleset if ":" in ruleset else named
        text = text if example is None else str(example)
    held = Ruleset(ruleset, example)
    positions, tested, failure = held.native.check(text, seed, games, held.reads)
    return CheckReport(positions, tested, CounterExample(*failure) if failure else None)
