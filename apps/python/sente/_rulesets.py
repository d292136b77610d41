"""Rulesets, by name or from Python, as the engines hold them."""

from __future__ import annotations

import functools
import itertools
import os
import threading
from collections.abc import Hashable, Iterable
from typing import Any, NamedTuple, Union

from . import _native
from ._digest import version_of
from ._exact import ExactAdapter, read_literal
from ._rules import Adapter, Rules, Sum
from ._texts import text_for

RulesetLike = Union[str, Rules, type[Rules]]

_serial = itertools.count(1)
_plugins: dict[str, str] = {}  # The file of each ruleset that `load_plugin` has added.
_loading = threading.RLock()


@functools.cache
def _library() -> _native.Library:
    return _native.Library()


def library() -> _native.Library:
    with _loading:
        return _library()


def rulesets() -> list[str]:
    """The names in the catalogue, with those of any plugins."""
    return library().names()


def load_plugin(path: str | os.PathLike[str]) -> list[str]:
    """Loads a C++ plugin's source or shared library, and gives the names that it adds."""
    with _loading:
        before = rulesets()
        library().load(os.fspath(path))
        added = [name for name in rulesets() if name not in before]
        _plugins.update(dict.fromkeys(added, os.path.abspath(path)))
    return added


class Ruleset:
    """A ruleset of the catalogue or of Python's, as the engines hold it."""

    def __init__(self, given: RulesetLike, example: Hashable = None, filed_as: str = "") -> None:
        """`filed_as` is the name in a store or a certificate, if it is to be used with those."""
        self.given = given
        self.python: _native.PythonRuleset | None = None
        self.reads = True
        self.version = ""
        if isinstance(given, str):
            self.native = library().find(given)
            self.name = self.native.name
            return
        rules = given() if isinstance(given, type) else given
        self.adapter = (ExactAdapter if filed_as else Adapter)(rules, example, given)
        self.name = type(rules).__name__
        self.reads = self.adapter.has("read")
        # A solver takes rulesets of one name to be the same, which two instances need not be.
        self.python = _native.PythonRuleset(
            filed_as or f"{self.name}#{next(_serial)}", self.adapter
        )
        self.native = self.python.ruleset

    def __reduce__(self) -> tuple[Any, ...]:
        return Ruleset, (self.given,)

    @property
    def identity(self) -> Hashable:
        return id(self.given) if self.python else self.name

    def summands(self, position: Any) -> list[_native.Summand]:
        if self.python is None:
            return self.native.read(text_for(self.native, position))
        if isinstance(position, Parsed):
            position = position.position
        elif isinstance(position, str) and self.reads:
            position = self.adapter.rules.read(position)
        self.adapter.check_once(position)
        if isinstance(self.adapter, ExactAdapter):
            # A batch would file all the positions that have no text under one key.
            self.adapter.print(position)
        return [self.python.summand(position)]

    def from_range(self, text: str) -> Any:
        """The position that one text of a range stands for."""
        return text if self.reads else read_literal(text)

    def position_of(self, summand: _native.Summand) -> Any:
        """What `summands` takes to give it again, in any process."""
        return Parsed(self.python.position_of(summand)) if self.python else str(summand)

    def terms(self, summand: _native.Summand) -> list[_native.Summand]:
        """The engines hold a Sum as one position, but a person moves in one of its parts."""
        if self.python is None:
            return [summand]
        return [self.python.summand(part) for part in Sum(self.python.position_of(summand)).parts]


class Parsed(NamedTuple):
    """A position of a Python ruleset that is not text to be read, even if it is a str."""

    position: Hashable


class Portable:
    """Becomes the Ruleset in the process that opens it, where it loads any plugin that it needs."""

    def __init__(self, ruleset: Ruleset) -> None:
        self._given = ruleset.given
        names = [] if ruleset.python else ruleset.name.split(":")
        self._plugins = {name: _plugins[name] for name in names if name in _plugins}

    def open(self) -> Ruleset:
        with _loading:
            for name, path in self._plugins.items():
                if name not in rulesets():
                    load_plugin(path)
        return Ruleset(self._given)


def for_files(held: Iterable[Ruleset], stored: bool) -> dict[Hashable, Ruleset]:
    """Each once, by its identity, under a name and with texts that last beyond this process.

    Those of Python are made anew, so that no option is remembered from before an edit.
    """
    filed: dict[Hashable, Ruleset] = {}
    for ruleset in held:
        if ruleset.identity in filed:
            continue
        if ruleset.python:
            namesakes = sum(other.name == ruleset.name for other in filed.values() if other.python)
            name = f"python:{ruleset.name}" + (f"#{namesakes + 1}" if namesakes else "")
            ruleset = Ruleset(ruleset.given, filed_as=name)
            ruleset.version = version_of(ruleset.adapter.rules) if stored else ""
        filed[ruleset.identity] = ruleset
    return filed


def thread_count(held: Iterable[Ruleset | None], asked: int | None) -> int:
    """Python runs one hook at a time, so for its rulesets more threads would only wait."""
    return 1 if any(ruleset and ruleset.python for ruleset in held) else asked or 0
