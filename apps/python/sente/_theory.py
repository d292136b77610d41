"""The calculator's functions that need more than the extension module gives."""

from __future__ import annotations

import dataclasses
from fractions import Fraction
from typing import Any, Union

from . import _native
from ._native import Game, LoopyGame
from ._rulesets import library

GameLike = Union[Game, str, int, Fraction]


@dataclasses.dataclass(frozen=True)
class Thermograph:
    """A wall is its corners, each (value, temperature), from temperature 0 up to the mast."""

    game: Game = dataclasses.field(compare=False)
    left_wall: list[tuple[Fraction, Fraction]]
    right_wall: list[tuple[Fraction, Fraction]]

    @property
    def mean(self) -> Fraction:
        return self.game.mean

    @property
    def temperature(self) -> Fraction:
        return self.game.temperature

    def __hash__(self) -> int:
        return hash((*self.left_wall, *self.right_wall))

    def _repr_svg_(self) -> str:
        return _native.draw_thermographs([self.game]).svg()


def thermograph(game: GameLike) -> Thermograph:
    """The walls between which the game's stops move as it is cooled."""
    value = Game(game)
    return Thermograph(value, _native.wall(value, True), _native.wall(value, False))


def evaluate(expression: str, /, **variables: GameLike | LoopyGame) -> Any:
    """Any line of `sente eval`: a Game, a LoopyGame, a bool, a list, or else its text."""
    games = {name: LoopyGame(value) for name, value in variables.items()}
    return library().evaluate(expression, games)


def compare(g: GameLike | LoopyGame, h: GameLike | LoopyGame) -> str:
    """ "<", ">", "=" or "||"."""
    first, second = LoopyGame(g), LoopyGame(h)
    return "=" if first == second else "<" if first < second else ">" if first > second else "||"


def birthday(game: GameLike) -> int:
    """The day on which the value is born."""
    return Game(game).birthday


def left_stop(game: GameLike) -> Fraction:
    """The number that best play reaches if Left starts."""
    return Game(game).left_stop


def right_stop(game: GameLike) -> Fraction:
    """The number that best play reaches if Right starts."""
    return Game(game).right_stop


def mean(game: GameLike | Thermograph) -> Fraction:
    """What each of many copies of the game is worth."""
    return game.mean if isinstance(game, Thermograph) else Game(game).mean


def temperature(game: GameLike | Thermograph) -> Fraction:
    """An integer has -1, and m/2^k has -1/2^k."""
    return game.temperature if isinstance(game, Thermograph) else Game(game).temperature


def signs(number: GameLike) -> str:
    """The sign expansion. Text may be any surreal number of the calculator's."""
    return str(evaluate(f"signs({number})"))


def explain(form: str) -> str:
    """The steps from a form, as it is written, to its canonical form."""
    return str(evaluate(f"explain({form})"))
