"""Proofs of answers, and their checking."""

from __future__ import annotations

import dataclasses
import os
from typing import NamedTuple

from . import _native
from ._means import check_seconds
from ._native import Game
from ._rulesets import Ruleset, RulesetLike, for_files, library


class Certificate(NamedTuple):
    """A proof that has been written; whether it is checked already, and what that check trusted."""

    file: str
    bytes: int
    checked: bool
    trusted: list[str]


@dataclasses.dataclass(frozen=True)
class Claim:
    """What a certificate proves. `trusted` is empty if the referee used only its own rules."""

    ruleset: str
    trusted: list[str]
    position: str | None = None
    misere: bool = False
    value: Game | None = None
    outcome: str | None = None
    first: str | None = None
    winner: str | None = None
    period: int | None = None
    preperiod: int | None = None


def referee(
    file: str | os.PathLike[str], *rulesets: RulesetLike, time_limit: float | None = None
) -> Claim:
    """Checks a certificate, and raises Error at the first step that fails.

    Any rulesets of it that are written in Python follow the file, in the order of the sum.
    """
    check_seconds("time_limit", time_limit)
    own = [held.native for held in for_files(map(Ruleset, rulesets), False).values()]
    listed, trusted = _native.referee(library(), os.fspath(file), own, time_limit)
    facts = dict(listed)
    return Claim(
        facts["ruleset"], trusted, facts.get("position"), "play" in facts,
        Game(facts["value"]) if "value" in facts else None,
        facts.get("outcome"), facts.get("first"), facts.get("winner"),
        *(int(facts[name]) if name in facts else None for name in ("period", "preperiod")),
    )
