"""Tables, as rows for pandas."""

from __future__ import annotations

import dataclasses
import functools
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from concurrent.futures import Executor
from typing import Any

from . import _native
from ._means import File, check_seconds, means, names_in
from ._positions import Position
from ._rulesets import Portable, Ruleset, RulesetLike, for_files
from ._solving import moves_of
from ._texts import expanded, is_graph, text_for

# Enough to keep a large cluster busy, and few enough for small rows not to drown in their cost.
_MOST_TASKS = 512


def _loopy_cell(name: str, value: _native.LoopyGame, nimber: str | None) -> Any:
    if name == "nimber":
        return nimber
    return getattr(value, name) if name.endswith("_stop") and value.is_stopper else None


def _cell(name: str, ruleset: Ruleset, position: Any, answer: dict[str, Any]) -> Any:
    failure = answer["failure"]
    if name in ("ruleset", "position"):
        return ruleset.name if name == "ruleset" else position
    if name in ("nodes", "seconds"):
        return answer[name]
    if name == "error":
        errors = [str(failure or ""), *(error for _, error in answer["computed"])]
        return next((error.partition("\n")[0] for error in errors if error), None)
    if failure or name == "line":
        return None
    if name == "size":
        summands = Position(ruleset, position)._summands
        sizes = [part.size for part in summands if isinstance(part, _native.Summand)]
        return None if None in sizes else sum(filter(None, sizes))
    if name == "moves":
        return moves_of(answer["moves"])
    if name in ("value", "outcome", "genus"):
        return answer[name]
    value = answer["value"]
    if isinstance(value, _native.LoopyGame):
        if value.as_short() is None:
            return _loopy_cell(name, value, answer["generalised_nimber"])
        value = value.as_short()
    return value.as_nimber() if name == "nimber" else getattr(value, name)


def _rows(ruleset: Ruleset, positions: Any) -> Iterator[tuple[Any, Any]]:
    """Each as the column "position" shows it, and as it is asked."""
    if ruleset.python:
        # Any other text may be a position, whatever it holds.
        if isinstance(positions, str) and not _native.Range(positions).is_plain():
            positions = map(ruleset.from_range, expanded(positions))
        yield from ((p, p) for p in ([positions] if isinstance(positions, str) else positions))
        return
    for given in [positions] if isinstance(positions, str) or is_graph(positions) else positions:
        text = text_for(ruleset.native, given)
        if isinstance(given, str):
            yield from ((each, each) for each in expanded(text))
        elif is_graph(given):
            yield given, text
        else:
            yield str(given) if text == str(given).replace(" ", "") else text, text


@dataclasses.dataclass(frozen=True)
class _Batch:
    """All that a process needs to answer some rows."""

    ruleset: Portable
    names: list[str]
    compute: list[str]
    misere: bool
    threads: int | None
    row_time_limit: float | None
    store: File
    verify: bool

    def question(self) -> _native.Question:
        names = ",".join(self.names) or "position"
        return _native.Question.for_columns(names, self.misere, self.verify)

    def answer(self, rows: list[Any]) -> list[dict[str, Any]]:
        """The caller has given the ruleset its first check, which each task would repeat."""
        return _native.without_first_check(lambda: self._answer(rows))

    def _answer(self, rows: list[Any]) -> list[dict[str, Any]]:
        held = self.ruleset.open()
        if self.store is not None:
            (held,) = for_files([held], True).values()
        if held.python:
            rows = [held.summands(position) for position in rows]
        how = means([held], self.threads, self.row_time_limit, self.store)
        stops = "error" not in self.names
        return _native.ask_each(self.question(), held.native, rows, self.compute, how, stops)


def _spread(batch: _Batch, rows: list[Any], executor: Executor) -> list[dict[str, Any]]:
    size = len(rows) // _MOST_TASKS + 1
    futures = []
    try:
        for start in range(0, len(rows), size):
            # Dask would look for tasks of its own inside a plain argument.
            task = functools.partial(batch.answer, rows[start:start + size])
            futures.append(executor.submit(task))
        return [answer for future in futures for answer in future.result()]
    finally:
        for future in futures:
            future.cancel()


def table(
    ruleset: RulesetLike,
    positions: str | Iterable[Any],
    *,
    columns: str | Sequence[str] | None = None,
    compute: Mapping[str, str] | None = None,
    misere: bool = False,
    threads: int | None = None,
    row_time_limit: float | None = None,
    store: File = None,
    verify: bool = False,
    executor: Executor | None = None,
) -> list[dict[str, Any]]:
    """One dict for each position, as pandas.DataFrame takes them.

    The positions are a list, or a range such as "1..4x1..4". A row that is bad or reaches a limit
    raises its error, unless there is a column "error" to hold that. The rows share one solver,
    unless they are spread over an `executor`, where each task has `threads` threads, or else one.

    `compute` adds columns from expressions, as `{"weight": "atomic_weight(value)"}` does.
    """
    held = Ruleset(ruleset)
    if columns is None:
        has_values = not misere and not held.native.is_loopy
        columns = "position,outcome,value" if has_values else "position,outcome"
    if executor is not None:
        threads = threads or 1
        # A worker may be in another folder.
        store = store and os.path.abspath(store)
    compute = compute or {}
    names = [name for name in names_in(columns) if name not in map(str.lower, compute)]
    formulas = [f"{name}={expression}" for name, expression in compute.items()]
    batch = _Batch(Portable(held), names, formulas, misere, threads, row_time_limit, store, verify)
    batch.question()  # These two refuse bad arguments before any task is sent.
    check_seconds("row_time_limit", row_time_limit)
    listed = list(_rows(held, positions))
    rows = [asked for _, asked in listed]
    for position in rows if held.python else ():
        held.summands(position)
    answers = batch.answer(rows) if executor is None else _spread(batch, rows, executor)
    return [
        {name: _cell(name, held, position, answer) for name in names}
        | {name: cell for name, (cell, _) in zip(compute, answer["computed"])}
        for (position, _), answer in zip(listed, answers)
    ]
