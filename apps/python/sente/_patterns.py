"""Periods in a family of values."""

from __future__ import annotations

import dataclasses
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from . import _native
from ._errors import InputError
from ._means import count, means, names_in
from ._native import Game
from ._rulesets import Ruleset, RulesetLike
from ._theory import GameLike


@dataclasses.dataclass(frozen=True)
class Pattern:
    """What was found of one quantity. `status` is "proved", "conjecture", "none" or "undefined".

    From member `preperiod` on, each `period` adds `saltus`, and `terms` are the first period's.
    """

    quantity: str
    status: str
    period: int | None = None
    preperiod: int | None = None
    saltus: Game | None = None
    terms: list[Any] | None = None  # Letters for outcomes, whole numbers for nimbers, else Games.
    theorem: str | None = None
    proved_at: int | None = None
    confirmations: int | None = None
    tested_to: int | None = None
    undefined_at: int | None = None
    cooled_by: Fraction | None = None


def _pattern(fields: dict[str, Any]) -> Pattern:
    if "terms" in fields:
        term: Any = {"outcome": str, "nimber": int}.get(fields["quantity"], Game)
        fields.update(terms=list(map(term, fields["terms"])), saltus=Game(fields["saltus"]))
    if "cooled_by" in fields:
        fields["cooled_by"] = Fraction(fields["cooled_by"])
    return Pattern(**fields)


def _family(
    held: Ruleset, members: str | range, member: Callable[[int], Any] | None
) -> tuple[int, int, Callable[[int], Any] | None]:
    if isinstance(members, range):
        if not members or members.step != 1:
            raise InputError(f"a pattern needs a range of consecutive numbers, not {members}")
        return count("a range", members[0]), count("a range", members[-1]), member
    line = _native.Range(members).line()
    if line is None:
        raise InputError("a pattern needs a range with one '..', such as 0..200 or 2x1..40")
    before, first, last, after = line
    if not before and not after:
        return first, last, member
    if member is not None:
        raise InputError("with member=, the range is of plain numbers, such as 1..40")
    return first, last, lambda n: held.from_range(f"{before}{n}{after}")


def pattern(
    ruleset: RulesetLike,
    members: str | range,
    *,
    member: Callable[[int], Any] | None = None,
    of: str | Sequence[str] = (),
    cool: GameLike = 1,
    misere: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
) -> dict[str, Pattern]:
    """Periods in a family of positions, by quantity, each proved or marked as a conjecture.

    The family is a range such as "2x1..40" or `range(200)`. With `member`, position n is
    `member(n)`. `of` lists the quantities, and `cool` is the temperature of the cooled values.
    """
    held = Ruleset(ruleset)
    first, last, given = _family(held, members, member)
    position: Callable[[int], Any] = given or int
    for end in first, last:  # A bad range is refused before any work is done.
        held.summands(position(end))
    found = _native.patterns(
        held.native, first, last,
        (lambda n: held.summands(position(n))) if given or held.python else None,
        names_in(of), Game(cool), misere, means([held], threads, time_limit),
    )
    return {fields["quantity"]: _pattern(fields) for fields in found}
