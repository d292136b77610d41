"""Tables, as rows for pandas."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from . import _native
from ._positions import Position, Ruleset, RulesetLike
from ._solving import StorePath, means, moves_of


def _expanded(patterns: Iterable[Hashable]) -> Iterator[str]:
    for pattern in patterns:
        texts = _native.Range(str(pattern))
        yield texts.current()
        while texts.advance():
            yield texts.current()


def _loopy_cell(name: str, value: _native.LoopyGame, nimber: str | None) -> Any:
    if name == "nimber":
        return nimber
    return getattr(value, name) if name.endswith("_stop") and value.is_stopper else None


def _cell(name: str, ruleset: Ruleset, position: Hashable, answer: dict[str, Any]) -> Any:
    failure = answer["failure"]
    if name in ("ruleset", "position"):
        return ruleset.name if name == "ruleset" else position
    if name in ("nodes", "seconds"):
        return answer[name]
    if name == "error":
        return str(failure).partition("\n")[0] if failure else None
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


def table(
    ruleset: RulesetLike,
    positions: str | Iterable[Hashable],
    *,
    columns: str | Sequence[str] | None = None,
    misere: bool = False,
    threads: int | None = None,
    row_time_limit: float | None = None,
    store: StorePath = None,
    verify: bool = False,
) -> list[dict[str, Any]]:
    """One dict for each position, as pandas.DataFrame takes them. The rows share one solver.

    For a ruleset of the catalogue, a position may be a range, such as "1..4x1..4". A row that is
    bad or reaches a limit raises its error, unless there is a column "error" to hold that.
    """
    held = Ruleset(ruleset)
    if columns is None:
        has_values = not misere and not held.native.is_loopy
        columns = "position,outcome,value" if has_values else "position,outcome"
    listed = columns.replace(",", " ").split() if isinstance(columns, str) else columns
    names = list(dict.fromkeys(name.lower() for name in listed))
    question = _native.Question.for_columns(",".join(names) or "position", misere, verify)
    patterns = [positions] if isinstance(positions, str) else positions
    given: list[Any] = list(patterns if held.python else _expanded(patterns))
    rows = [held.summands(position) for position in given] if held.python else given
    how = means([held], threads, row_time_limit, store)
    answers = _native.ask_each(question, held.native, rows, how, "error" not in names)
    return [
        {name: _cell(name, held, position, answer) for name in names}
        for position, answer in zip(given, answers)
    ]
