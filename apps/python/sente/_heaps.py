"""Sequences of nimbers, and misère quotients."""

from __future__ import annotations

import array
import collections.abc
import dataclasses
from typing import Any, NamedTuple, overload

from . import _native
from ._certificates import Certificate
from ._errors import Error, InputError
from ._means import File, count, means
from ._positions import Position, position_from
from ._rulesets import Ruleset, RulesetLike, for_files
from ._solving import Check, Stats


def _heap_game(given: RulesetLike, store: File) -> tuple[Ruleset, _native.Ruleset]:
    held = Ruleset(given)
    if store is not None:
        (held,) = for_files([held], True).values()
    if held.python is None:
        return held, held.native
    if not held.adapter.has("impartial") or held.native.is_loopy:
        raise InputError(
            f"{held.name} is not an impartial game on single heaps: it needs `impartial = True`, "
            "and positions that are whole numbers"
        )
    heap_for_the_first_check = 24
    held.adapter.check_once(heap_for_the_first_check)
    return held, held.python.heaps()


@dataclasses.dataclass(frozen=True, eq=False, repr=False)
class Nimbers(collections.abc.Sequence[int]):
    """The nimbers of heaps 0, 1, ..., as a list would have them. The period gives the far ones."""

    _computed: array.array[int]
    _last: int
    _period: int
    _saltus: int

    def __len__(self) -> int:
        return self._last + 1

    @overload
    def __getitem__(self, heap: int) -> int: ...

    @overload
    def __getitem__(self, heap: slice) -> list[int]: ...

    def __getitem__(self, heap: int | slice) -> int | list[int]:
        chosen = range(self._last + 1)[heap]
        if isinstance(chosen, range):
            return [self[each] for each in chosen]
        if chosen < len(self._computed):
            return self._computed[chosen]
        turns = (chosen - len(self._computed)) // self._period + 1
        return self._computed[chosen - turns * self._period] + turns * self._saltus

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, (Nimbers, list)):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other))

    def __repr__(self) -> str:
        shown = 34
        return str(self[:shown])[:-1] + (", ...]" if self._last >= shown else "]")


@dataclasses.dataclass(frozen=True)
class HeapSequence:
    """A heap game's nimbers up to heap `computed`. It has a period only if they prove one."""

    ruleset: str
    computed: int
    nimbers: Nimbers
    max_nimber: int
    period: int | None
    preperiod: int | None
    saltus: int | None
    proved_at: int | None
    stats: Stats
    checks: tuple[Check, ...] = ()
    certificate: Certificate | None = None


def sequence(
    ruleset: RulesetLike,
    to: int,
    *,
    threads: int | None = None,
    time_limit: float | None = None,
    store: File = None,
    verify: bool = False,
    certificate: File = None,
) -> HeapSequence:
    """The nimbers of an impartial game's heaps from 0 to `to`, and any period that they prove.

    A certificate is of the period, so asking for one raises Error if none is proved.
    """
    last = count("to", to)
    held, heaps = _heap_game(ruleset, store)
    how = means([held], threads, time_limit, store, certificate)
    fields, checks, computed = _native.sequence(heaps, last, how, verify)
    if certificate is not None and "certificate" not in fields:
        raise Error("no certificate is written, as these heaps prove no period")
    fields.update(
        ruleset=held.name,
        nimbers=Nimbers(array.array("I", computed), last, fields["period"], fields["saltus"]),
        stats=Stats(**fields["stats"]),
        checks=tuple(Check(*check) for check in checks),
        certificate=None if certificate is None else Certificate(**fields["certificate"]),
    )
    return HeapSequence(**fields)


class Trial(NamedTuple):
    """The work on an unfinished heap: candidates refuted, by which sum, and the next order."""

    refuted: int
    failure: str
    order: int


@dataclasses.dataclass(frozen=True)
class Quotient:
    """A misère quotient. `heaps` is the largest that it covers, or "all".

    `elements` has the word of each heap, up to the end of the first period. For a position it has
    those of the `subpositions`, and `element` and `outcome` are of the position itself.
    """

    heaps: int | str | None
    order: int
    p_portion: int
    period: int | None
    preperiod: int | None
    proved_at: int | None
    presentation: str
    generators: list[str]
    p_elements: list[str]
    elements: list[str]
    subpositions: list[str] | None = None
    element: str | None = None
    outcome: str | None = None
    trial: Trial | None = None


def quotient(
    ruleset: RulesetLike | Position,
    position: Any = None,
    *,
    to: int | None = None,
    time_limit: float | None = None,
    store: File = None,
) -> Quotient:
    """The misère quotient of a heap game, or of all that an impartial position can lead to.

    It goes on to heap `to`, or until a period is proved. A quotient may be infinite, so a
    LimitError has the quotient of the heaps so far as `known`.
    """
    last = None if to is None else count("to", to)
    if position is None and not isinstance(ruleset, Position):
        held, heaps = _heap_game(ruleset, store)
        fields, limit = _native.quotient(heaps, [], "", last, means([held], 1, time_limit, store))
    else:
        if to is not None:
            raise InputError("to counts heaps, so it cannot go with a position")
        whole = position_from(ruleset, position)
        whole = whole if store is None else whole._for_files(True)
        if len(whole._rulesets) < len(whole._summands):
            raise InputError("a value is a notion of normal play, so it has no misère quotient")
        how = means(whole._rulesets, 1, time_limit, store)
        fields, limit = _native.quotient(None, whole._summands, whole.text, None, how)
    if "trial" in fields:
        fields["trial"] = Trial(**fields["trial"])
    if limit:
        limit.known = Quotient(**fields)
        raise limit
    return Quotient(**fields)
