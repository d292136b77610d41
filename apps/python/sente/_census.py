"""Censuses: the values of every position of a board or a family."""

from __future__ import annotations

import dataclasses
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any

from . import _native
from ._errors import InputError
from ._means import File, count, means
from ._native import Game
from ._positions import Position
from ._rulesets import Ruleset, RulesetLike, for_files
from ._solving import Stats
from ._texts import is_graph, text_for


@dataclasses.dataclass(frozen=True)
class CensusRow:
    """A value, how many positions have it, and the first of them."""

    temperature: Fraction
    mean: Fraction
    outcome: str
    count: int
    position: Any
    value: Game


@dataclasses.dataclass(frozen=True)
class Census:
    """The counts are up to symmetry, but for `all_positions`.

    `values` are those that match, hottest first, as pandas.DataFrame takes them.
    """

    symmetries: int | None
    positions: int
    all_positions: int
    outcomes: dict[str, int]
    distinct_values: int
    hottest: CensusRow
    matching_positions: int
    matching_values: int
    stopped: bool
    values: list[CensusRow]
    stats: Stats

    @property
    def max_temperature(self) -> Fraction:
        return self.hottest.temperature


class _Given:
    """Positions on their way to the census. Those of a Python ruleset go by their numbers."""

    def __init__(self, ruleset: Ruleset, positions: Iterable[Any]) -> None:
        self._ruleset = ruleset
        self._numbered = enumerate(positions)
        self._held: list[tuple[Any, list[_native.Summand]]] = []

    def next(self) -> tuple[str, str] | None:
        for number, position in self._numbered:
            place = "" if isinstance(position, str) else f"at position {number}, counting from 0"
            if not self._ruleset.python:
                return text_for(self._ruleset.native, position), place
            self._held.append((position, self._ruleset.summands(position)))
            return str(number), place or f"at {position!r}"
        return None

    def summands(self, text: str) -> list[_native.Summand]:
        return self._held[int(text)][1]

    def position(self, text: str) -> Any:
        if self._ruleset.python:
            return self._held[int(text)][0]
        return Position(self._ruleset, text).text if text.startswith("<graphml") else text


def census(
    ruleset: RulesetLike,
    over: str | Iterable[Any],
    *,
    where: str | Sequence[str] = (),
    limit: int | None = None,
    stop_at_first: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    store: File = None,
) -> Census:
    """The outcomes and the distinct values of many positions.

    `over` is a board such as "4x4", a family such as "trees:1..10", or any iterable of positions.
    `where` has tests such as "temperature >= 2", which must all hold. With `stop_at_first` the
    census ends at the first position that passes, so the iterable may be endless.
    """
    held = Ruleset(ruleset)
    is_named = isinstance(over, str)
    if is_graph(over) or (is_named and held.python):
        raise InputError(f"this census of {held.name} needs a list or a generator of positions")
    if store is not None:
        (held,) = for_files([held], True).values()
    given = _Given(held, () if is_named else over)
    fields = _native.census(
        held.native, over if isinstance(over, str) else "",
        None if is_named else given.next, given.summands if held.python else None,
        [where] if isinstance(where, str) else list(where),
        2**64 - 1 if limit is None else count("limit", limit), stop_at_first,
        means([held], threads, time_limit, store),
    )

    def row(value: Game, positions: int, text: str) -> CensusRow:
        position = given.position(text)
        return CensusRow(value.temperature, value.mean, value.outcome, positions, position, value)

    fields.update(
        hottest=row(*fields["hottest"]),
        values=[row(*each) for each in fields["values"]],
        stats=Stats(*fields["stats"]),
    )
    return Census(**fields)
