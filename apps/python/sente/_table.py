"""Tables, as rows for pandas."""

from __future__ import annotations

import time
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from . import _native
from ._errors import InputError
from ._positions import Position, Ruleset, RulesetLike
from ._rules import Player
from ._solving import best_moves, checked_limit, winners

_OF_THE_VALUE = ("left_stop", "right_stop", "mean", "temperature", "birthday")
_NORMAL_PLAY = ("value", "nimber", *_OF_THE_VALUE, "moves")
_COLUMNS = ("ruleset", "position", "size", "outcome", *_NORMAL_PLAY, "genus", "nodes", "seconds")


def _expanded(patterns: Iterable[Hashable]) -> Iterator[str]:
    for pattern in patterns:
        texts = _native.Range(str(pattern))
        yield texts.current()
        while texts.advance():
            yield texts.current()


def _column_names(columns: str | Sequence[str], misere: bool) -> list[str]:
    names = columns.replace(",", " ").split() if isinstance(columns, str) else list(columns)
    for name in names:
        if name not in _COLUMNS:
            raise InputError(f"unknown column '{name}'; the choices are {', '.join(_COLUMNS)}")
        if misere and name in _NORMAL_PLAY:
            raise InputError(f"the column '{name}' is about normal play, not misère play")
    return names


def _answers(
    solver: _native.Solver, whole: Position, names: list[str], misere: bool, limit: float | None
) -> dict[str, Any]:
    """It asks the cheapest question that fills the columns."""
    known: dict[str, Any] = {}
    if "moves" in names:
        solution = best_moves(solver, whole, limit)
        known.update(value=solution.value, moves=solution.moves)
    elif any(name in _NORMAL_PLAY for name in names):
        known["value"] = solver.value(whole._summands, limit)
    if "value" in known:
        value = known["value"]
        known.update(outcome=value.outcome, nimber=value.as_nimber())
        known.update({name: getattr(value, name) for name in _OF_THE_VALUE if name in names})
    elif "outcome" in names:
        known["outcome"] = str(winners(solver, whole, list(Player), misere, limit))
    if "genus" in names:
        known["genus"] = solver.genus(whole._summands, limit)
    return known


def table(
    ruleset: RulesetLike,
    positions: str | Iterable[Hashable],
    *,
    columns: str | Sequence[str] | None = None,
    misere: bool = False,
    threads: int | None = None,
    row_time_limit: float | None = None,
) -> list[dict[str, Any]]:
    """One dict for each position, as pandas.DataFrame takes them. The rows share one solver.

    For a ruleset of the catalogue, a position may be a range, such as "1..4x1..4".
    """
    held = Ruleset(ruleset)
    if columns is None:
        has_values = not misere and not held.native.is_loopy
        columns = "position,outcome,value" if has_values else "position,outcome"
    names = _column_names(columns, misere)
    given = [positions] if isinstance(positions, str) else positions
    solver = None
    rows = []
    for position in given if held.python else _expanded(given):
        whole = Position(held, position)
        solver = solver or whole._solver(threads)
        nodes, began = solver.nodes, time.perf_counter()
        known = _answers(solver, whole, names, misere, checked_limit(row_time_limit))
        sizes = [part.size for part in whole._summands if isinstance(part, _native.Summand)]
        known.update(
            ruleset=held.name,
            position=position,
            size=None if None in sizes else sum(filter(None, sizes)),
            nodes=solver.nodes - nodes,
            seconds=time.perf_counter() - began,
        )
        rows.append({name: known[name] for name in names})
    return rows
