"""Rulesets that are written in Python."""

import dataclasses
import enum
import random
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Protocol

from ._errors import InputError


class Player(str, enum.Enum):
    """Each is also equal to its text, "left" or "right"."""

    LEFT = "left"
    RIGHT = "right"

    def __str__(self) -> str:
        return str(self.value)


class Rules(Protocol):
    """All that a ruleset must have. docs/python.md lists the optional hooks."""

    def options(self, position: Any, player: Player, /) -> Iterable[Hashable]:
        """The positions that the player can leave."""


@dataclasses.dataclass(frozen=True, init=False)
class Sum:
    """An option that is several independent positions."""

    parts: tuple[Hashable, ...]

    def __init__(self, *parts: Hashable) -> None:
        flat = [p for part in parts for p in (part.parts if isinstance(part, Sum) else [part])]
        object.__setattr__(self, "parts", tuple(flat))


@dataclasses.dataclass(frozen=True)
class Negative:
    """What `normalise` returns for a position that is the negative of this one."""

    position: Hashable


class Adapter:
    """A ruleset's hooks as the engines call them: with defaults, and also on a Sum."""

    players = (Player.LEFT, Player.RIGHT)
    sum_type = Sum

    def __init__(self, rules: Any, example: Hashable = None) -> None:
        if not callable(getattr(rules, "options", None)):
            raise TypeError(
                f"a ruleset is a name, or an object with options(position, player), not {rules!r}"
            )
        self.rules = rules
        self.example = getattr(rules, "example", None) if example is None else example
        self.orders = self.has("promise")
        self._last_printed = [""]

    def has(self, hook: str) -> bool:
        return bool(getattr(self.rules, hook, False))

    def options(self, position: Hashable, player: Player) -> Iterable[Hashable]:
        if isinstance(position, Sum):
            return self._options_of_sum(position.parts, player)
        options: Iterable[Hashable] = self.rules.options(position, player)
        if self.orders:
            return sorted(options, key=lambda o: -float(self.rules.promise(o, player)))
        return options

    def _options_of_sum(self, parts: tuple[Hashable, ...], player: Player) -> Iterator[Sum]:
        for i, part in enumerate(parts):
            for option in self.options(part, player):
                yield Sum(*parts[:i], option, *parts[i + 1:])

    def split(self, position: Hashable) -> list[Hashable]:
        parts = Sum(position).parts
        if not self.has("split"):
            return list(parts)
        return [component for part in parts for component in self.rules.split(part)]

    def normalise(self, position: Hashable) -> tuple[Hashable, bool]:
        normal = self.rules.normalise(position)
        return (normal.position, True) if isinstance(normal, Negative) else (normal, False)

    def bounds(self, position: Hashable) -> tuple[int, int]:
        pairs = [self.rules.bounds(part) for part in Sum(position).parts]
        return sum(low for low, _ in pairs), sum(high for _, high in pairs)

    def complexity(self, position: Hashable) -> int:
        return sum(self.rules.complexity(part) for part in Sum(position).parts)

    def relax(self, position: Hashable, player: Player) -> list[Hashable]:
        return [p for part in Sum(position).parts for p in self.rules.relax(part, player)]

    def print(self, position: Hashable) -> str:
        show = getattr(self.rules, "print", str)
        texts = [show(part) for part in Sum(position).parts]
        self._last_printed = texts
        return "+".join(texts)

    def read(self, text: str) -> Hashable:
        # Only a sum that was printed here is split, as a ruleset's own text may have a "+".
        texts = self._last_printed if text == "+".join(self._last_printed) else [text]
        parts: list[Hashable] = [self.rules.read(part) for part in texts]
        return parts[0] if len(parts) == 1 else Sum(*parts)

    def name_move(self, position: Hashable, option: Hashable) -> str:
        if self.has("name_move") and not isinstance(position, Sum):
            return str(self.rules.name_move(position, option))
        return f"{self.print(position)}->{self.print(option)}"

    def generate(self, seed: int, size: int) -> Hashable:
        """Without the hook, a position `size` moves before the end of a random game."""
        chance = random.Random(seed)
        if self.has("generate"):
            made: Hashable = self.rules.generate(chance, size)
            return made
        if self.example is None:
            raise InputError("to be checked, a ruleset needs an example position or generate()")
        game: list[Hashable] = [self.example]
        while len(game) < 200:
            options = [o for player in self.players for o in self.options(game[-1], player)]
            if not options:
                break
            game.append(chance.choice(options))
        return game[max(0, len(game) - 1 - size)]
