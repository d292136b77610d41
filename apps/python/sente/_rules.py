"""Rulesets that are written in Python."""

import collections
import dataclasses
import difflib
import enum
import operator
import random
import time
import warnings
import weakref
from collections.abc import Hashable, Iterable, Iterator
from typing import Any, Protocol

from . import _native
from ._errors import Error, InputError


class Player(str, enum.Enum):
    """`LEFT` or `RIGHT`. Each is also equal to its text, "left" or "right"."""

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


CLAIMS = ("impartial", "split", "normalise", "bounds", "relax")
HOOKS = (*CLAIMS, "loopy", "complexity", "promise", "print", "read", "name_move", "generate")


@dataclasses.dataclass
class Checked:
    """What the first check of one ruleset has found so far."""

    owner: object  # A weak reference to the ruleset, or the ruleset if it allows none.
    failure: str = ""
    is_done: bool = False
    seconds: float = 0
    positions: int = 0
    examples: set[Hashable] = dataclasses.field(default_factory=set)


# By the identity of a ruleset, as it need not be hashable, and by the claims that it makes.
_checked: dict[tuple[int, tuple[str, ...]], Checked] = {}


def checked(given: object, claims: tuple[str, ...]) -> Checked:
    key = (id(given), claims)
    if key not in _checked:
        known = _checked  # The name may be gone when Python exits.
        try:
            _checked[key] = Checked(weakref.ref(given, lambda _: known.pop(key, None)))
        except TypeError:
            _checked[key] = Checked(given)
    return _checked[key]


def warn_of_near_misses(rules: object) -> None:
    absent = [hook for hook in HOOKS if not hasattr(rules, hook)]
    for name in dir(type(rules)):
        if name.startswith("_") or name in HOOKS:
            continue
        for hook in difflib.get_close_matches(name.lower(), absent, n=1, cutoff=0.85):
            warnings.warn(
                f"ruleset {type(rules).__name__}: '{name}' is no hook (did you mean '{hook}'?)"
            )


class Adapter:
    """A ruleset's hooks as the engines call them: with defaults, and also on a Sum."""

    players = (Player.LEFT, Player.RIGHT)
    sum_type = Sum

    def __init__(self, rules: Any, example: Hashable = None, given: object = None) -> None:
        """`given` is the class from which `rules` was just made, or else `rules` itself."""
        if not callable(getattr(rules, "options", None)):
            raise TypeError(
                f"a ruleset is a name, or an object with options(position, player), not {rules!r}"
            )
        self.rules = rules
        self.example = getattr(rules, "example", None) if example is None else example
        self.orders = self.has("promise")
        self._last_printed = [""]
        self._given = rules if given is None else given
        self._asked: list[Hashable] = []  # In a first check, the position that prompted it.
        warn_of_near_misses(rules)

    def check_once(self, position: Hashable) -> None:
        """Raises Error if a claim is false. The first position may be too small to show that, so
        a ruleset with no positions of its own is checked on each, until that has been enough."""
        claims = tuple(claim for claim in CLAIMS if self.has(claim))
        if not claims or self.has("no_check") or not _native.first_check_is_wanted():
            return
        record = checked(self._given, claims)
        if not record.is_done and position not in record.examples:
            self._check_from(position, record)
        if record.failure:
            raise Error(f"{record.failure}\nTo go on regardless, give the ruleset no_check = True")

    def _check_from(self, position: Hashable, record: Checked) -> None:
        enough_positions = 200
        name = type(self.rules).__name__
        trial = Adapter(self.rules, self.example)
        trial._asked = [position]
        began = time.process_time()
        record.failure, faults, positions = _native.PythonRuleset(name, trial).first_check(
            name, self.has("read"), _native.FIRST_CHECK_SECONDS - record.seconds
        )
        record.seconds += time.process_time() - began
        record.positions = max(record.positions, positions)
        record.examples.add(position)
        record.is_done = (
            bool(record.failure)
            or self.has("generate")
            or record.seconds >= _native.FIRST_CHECK_SECONDS
            or record.positions >= enough_positions
        )
        for fault in faults:
            warnings.warn(fault)

    def locate(self, raised: BaseException, position: Hashable) -> None:
        """Adds the position to the traceback of what a hook raised, where Python has notes."""
        try:
            getattr(raised, "add_note")(f"at position {self.show(position)}")
        except Exception:  # What the hook raised matters more than a print that fails too.
            pass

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

    def heap_options(self, heap: int) -> list[list[int]]:
        options: list[Any] = [Sum(option).parts for option in self.options(heap, Player.LEFT)]
        for parts in options:
            if not all(hasattr(part, "__index__") and 0 <= part < 2**64 for part in parts):
                raise InputError(
                    f"a move from heap {heap} leaves {' + '.join(map(repr, parts))}, but a heap is "
                    "a whole number from 0, and several heaps are a sente.Sum"
                )
        return [list(map(operator.index, parts)) for parts in options]

    def show(self, position: Hashable) -> str:
        return "+".join(map(getattr(self.rules, "print", str), Sum(position).parts))

    def print(self, position: Hashable) -> str:
        self._last_printed = [self.show(part) for part in Sum(position).parts]
        return "+".join(self._last_printed)

    def read(self, text: str) -> Hashable:
        # Only a sum that was printed here is split, as a ruleset's own text may have a "+".
        texts = self._last_printed if text == "+".join(self._last_printed) else [text]
        parts: list[Hashable] = [self.rules.read(part) for part in texts]
        return parts[0] if len(parts) == 1 else Sum(*parts)

    def name_move(self, position: Hashable, option: Hashable) -> str:
        if self.has("name_move") and not isinstance(position, Sum):
            return str(self.rules.name_move(position, option))
        return f"{self.show(position)}->{self.show(option)}"

    def generate(self, seed: int, size: int) -> Hashable:
        """Without the hook, a position `size` moves before the end of a random game."""
        chance = random.Random(seed)
        starts = self._asked + ([] if self.example is None else [self.example])
        if self.has("generate") and not (self._asked and chance.random() < 1 / 8):
            made: Hashable = self.rules.generate(chance, size)
            return made
        if not starts:
            raise InputError("to be checked, a ruleset needs an example position or generate()")
        start = chance.choice(starts) if len(starts) > 1 else starts[0]
        game = collections.deque([start], maxlen=size + 1)
        # Only the end of a long game is small enough to check. A loopy game may have no end.
        options_left = 100_000
        for _ in range(200 if self.has("loopy") else options_left):
            options = [o for player in self.players for o in self.options(game[-1], player)]
            options_left -= len(options)
            if not options or options_left < 0:
                break
            game.append(chance.choice(options))
        return game[0]
