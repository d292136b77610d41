"""The questions of the command line, with the names that --json gives the answers."""

from __future__ import annotations

import dataclasses
from collections.abc import Hashable
from fractions import Fraction
from typing import Any, NamedTuple

from . import _native
from ._certificates import Certificate
from ._errors import InputError, LimitError
from ._means import File, means
from ._native import Game, LoopyGame
from ._positions import Position, is_left, position_from
from ._rules import Player
from ._rulesets import Ruleset, RulesetLike, library


class Move(NamedTuple):
    """A move, the index of the summand that it is played in, and the value that it leaves."""

    move: str
    component: int
    leaves: Any  # A Game, or in a loopy sum a LoopyGame; None where only the winner was sought.
    wins: bool


class Continuation(NamedTuple):
    """One of all the moves: as a Move, then whether it draws, and the whole sum afterwards."""

    move: str
    component: int
    leaves: Any
    wins: bool
    draws: bool
    position: Position


class Region(NamedTuple):
    """An independent part of a sum, and the index of the summand that it is in."""

    position: Position
    component: int
    value: Game
    mean: Fraction
    temperature: Fraction


class Stats(NamedTuple):
    """The cost of an answer, without that of its checks."""

    nodes: int
    seconds: float


class Check(NamedTuple):
    """How an answer was verified: in a word, and in a sentence."""

    route: str
    method: str


@dataclasses.dataclass(frozen=True)
class Known:
    """What had been proved when a limit was reached."""

    value: Game | None
    winners: dict[str, str]  # By who starts, for the starts that were decided.
    moves: dict[str, list[Move]]  # Those that win.
    refuted: dict[str, list[Move]]  # First moves that lose, of the other starts.
    value_at_least: Fraction | None
    value_at_most: Fraction | None
    nimber_at_least: int | None
    nimber_at_most: int | None


@dataclasses.dataclass(frozen=True)
class Solution:
    """A value, and by "left" and "right" the moves that no other move beats.

    `regions` are hottest first; a loopy sum has None. `all_moves` is None unless it was asked for.
    """

    value: Any  # A Game, or for a loopy sum a LoopyGame.
    moves: dict[str, list[Move]]
    all_best_moves: bool
    stats: Stats
    position: Position
    checks: tuple[Check, ...] = ()
    generalised_nimber: str | None = None  # Of an impartial loopy sum, as in "∞(0,1)".
    certificate: Certificate | None = None
    regions: list[Region] | None = None
    all_moves: dict[str, list[Continuation]] | None = None

    @property
    def outcome(self) -> str:
        return str(self.value.outcome)

    @property
    def onside(self) -> LoopyGame:
        return LoopyGame(self.value).onside

    @property
    def offside(self) -> LoopyGame:
        return LoopyGame(self.value).offside

    @property
    def left_stop(self) -> Any:
        return self.value.left_stop

    @property
    def right_stop(self) -> Any:
        return self.value.right_stop

    @property
    def mean(self) -> Fraction:
        return self._short_value().mean

    @property
    def temperature(self) -> Fraction:
        return self._short_value().temperature

    def _short_value(self) -> Game:
        short = LoopyGame(self.value).as_short()
        if short is None:
            raise InputError("this value is loopy, so it has no mean and no temperature")
        return short

    def _repr_svg_(self) -> str:
        return self.position.draw(solved=True).svg()


class Outcome(str):
    """ "L", "R", "N", "P" or "D"; for one starting player, "left", "right" or "draw"."""

    winners: dict[str, str]  # By who starts.
    moves: dict[str, list[Move]]
    stats: Stats
    checks: tuple[Check, ...] = ()
    certificate: Certificate | None = None
    all_moves: dict[str, list[Continuation]] | None = None


def moves_of(lists: dict[str, list[Any]]) -> dict[str, list[Move]]:
    return {player: [Move(*move) for move in moves] for player, moves in lists.items()}


def _add_positions(answer: dict[str, Any], asked: Position, whole: Position) -> None:
    """`asked` is `whole` as the engines held it."""
    def own(position: Position) -> Position:
        return position if asked is whole else position._held_by(rulesets)

    rulesets = {ruleset.identity: ruleset for ruleset in whole._rulesets}
    if answer["regions"] is not None:
        answer["regions"] = [
            Region(own(asked._part(i, [part or value])), i, value, value.mean, value.temperature)
            for i, part, value in answer["regions"]
        ]
    answer["all_moves"] = {
        player: [
            Continuation(move, i, leaves, wins, draws, own(asked._after(i, becomes)))
            for move, i, leaves, wins, draws, becomes in moves
        ]
        for player, moves in answer["all_moves"].items()
    } or None


def _ask(
    question: _native.Question,
    whole: Position,
    threads: int | None,
    time_limit: float | None,
    store: File = None,
    certificate: File = None,
) -> dict[str, Any]:
    is_filed = store is not None or certificate is not None
    asked = whole._for_files(store is not None) if is_filed else whole
    how = means(asked._rulesets, threads, time_limit, store, certificate)
    answer = _native.ask(question, asked._summands, how)
    _add_positions(answer, asked, whole)
    answer.update(
        moves=moves_of(answer["moves"]),
        checks=tuple(Check(*check) for check in answer["checks"]),
        stats=Stats(answer["nodes"], answer["seconds"]),
        certificate=answer["certificate"] and Certificate(**answer["certificate"]),
    )
    failure = answer["failure"]
    if isinstance(failure, LimitError):
        proved = answer["value"], answer["winners"], answer["moves"], moves_of(answer["refuted"])
        failure.known = Known(*proved, *answer["bounds"])
    if failure:
        raise failure
    return answer


def solve(
    ruleset: RulesetLike | Position | Game | LoopyGame,
    position: Any = None,
    *,
    threads: int | None = None,
    time_limit: float | None = None,
    store: File = None,
    verify: bool = False,
    certificate: File = None,
    all_moves: bool = False,
) -> Solution:
    """The canonical value, the regions, and each player's best moves, or all their moves."""
    whole = position_from(ruleset, position)
    question = _native.Question.for_columns("moves", False, verify)
    question.regions, question.all_moves = True, all_moves
    found = _ask(question, whole, threads, time_limit, store, certificate)
    return Solution(
        found["value"], found["moves"], found["all_best_moves"], found["stats"], whole,
        found["checks"], found["generalised_nimber"], found["certificate"], found["regions"],
        found["all_moves"],
    )


def outcome(
    ruleset: RulesetLike | Position | Game | LoopyGame,
    position: Any = None,
    *,
    first: str | None = None,
    misere: bool = False,
    threads: int | None = None,
    time_limit: float | None = None,
    store: File = None,
    verify: bool = False,
    certificate: File = None,
    all_moves: bool = False,
) -> Outcome:
    """Only who wins, and a winning move. It reaches far larger positions than `solve`."""
    whole = position_from(ruleset, position)
    left = None if first is None else is_left(first)
    question = _native.Question.for_starts(left, misere, verify)
    question.all_moves = all_moves
    found = _ask(question, whole, threads, time_limit, store, certificate)
    result = Outcome(found["outcome"] if first is None else found["winners"][Player(first).value])
    if first is not None:  # The store may know the other start too.
        found["winners"] = {Player(first).value: str(result)}
        found["moves"]["right" if left else "left"] = []
    vars(result).update({name: found[name] for name in Outcome.__annotations__})
    return result


def genus(
    ruleset: RulesetLike | Position, position: Any = None, *, time_limit: float | None = None
) -> str:
    """The misère genus of an impartial position, as in "3^1431"."""
    whole = position_from(ruleset, position)
    question = _native.Question.for_columns("genus", True, False)
    return str(_ask(question, whole, 1, time_limit)["genus"])


class CounterExample(NamedTuple):
    """A claim of a ruleset, a position where it fails, and how."""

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
    held = _native.without_first_check(lambda: Ruleset(ruleset, example))
    positions, tested, failure = held.native.check(text, seed, games, held.reads)
    return CheckReport(positions, tested, CounterExample(*failure) if failure else None)
