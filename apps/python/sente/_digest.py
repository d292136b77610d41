"""The version of a ruleset that is written in Python, under which a store keeps its answers.

It is a digest of all that the hooks can reach: their bytecode, the ruleset's attributes, and the
globals, closures, defaults and modules that the code names, in turn. It is taken from the objects
in memory, as a source file may have been edited since it was imported, and a notebook has none.
A needless difference only costs a search, so whatever is in doubt goes in.
"""

from __future__ import annotations

import contextlib
import copyreg
import dis
import functools
import hashlib
import importlib
import importlib.util
import os
import sys
import sysconfig
import types
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from ._errors import InputError

_PLAIN = (type(None), bool, float, complex, str, bytes, type(...), type(NotImplemented))
# Through these, code can depend on what no digest sees.
_UNSEEN = {"open", "input", "eval", "exec", "globals", "__import__"}
_WRAPPERS = (staticmethod, classmethod, type(functools.cache(abs)))
_HEAP_TYPE = 1 << 9  # The flag of each class that was made at run time.


def _instructions(code: types.CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _instructions(constant)


def _package(module: str | None) -> str:
    return (module or "").partition(".")[0]


def _members(namespace: Any) -> list[tuple[str, object]]:
    """Python keeps its own notes, and caches, under names with two underscores at each end."""
    return [
        (name, member)
        for name, member in sorted(vars(namespace).items())
        if callable(member) or isinstance(member, (classmethod, property))
        or not (name.startswith("__") and name.endswith("__"))
        if name != "_abc_impl"
    ]


class _Digester:
    def __init__(self, rules: object) -> None:
        self._name = type(rules).__name__
        self._vouched_for = hasattr(rules, "version")
        # A ruleset's own package is read in full, even if it is installed.
        self._own = {_package(base.__module__) for base in type(rules).__mro__}
        # Each object is held, so that no other takes its id.
        self._seen: dict[int, tuple[int, object]] = {}

    def digest(self, thing: Any) -> str:
        kind = type(thing)
        if kind in _PLAIN or kind is int:
            return hex(thing) if kind is int else ascii(thing)
        if kind is tuple or kind is frozenset:
            return self._join(kind.__name__, thing)
        if id(thing) in self._seen:
            return f"again {self._seen[id(thing)][0]}"
        number = len(self._seen)
        self._seen[id(thing)] = number, thing
        return self._join(f"{kind.__qualname__} {number}", self._parts(thing))

    def _join(self, label: str, parts: Iterable[object]) -> str:
        digests = [self.digest(part) for part in parts]
        if isinstance(parts, (set, frozenset)):
            digests.sort()
        return hashlib.sha256(ascii([label, digests]).encode()).hexdigest()

    def _unseen(self, what: str) -> list[object]:
        if self._vouched_for:
            return [what]
        raise InputError(
            f"a store cannot tell when {self._name} has changed, as it uses {what}; give it an "
            "attribute `version`, and change that whenever what it gets from there changes"
        )

    def _library(self, module: str | None) -> str | None:
        """What stands for all the code of a module that is not the user's own."""
        package = _package(module)
        file = getattr(sys.modules.get(package), "__file__", None)
        if package == __package__ or (file is None and package in sys.stdlib_module_names):
            return package
        # The main module has the file of whatever runs the script, such as a profiler.
        if file is None or package in ("__main__", "__mp_main__"):
            return None
        is_installed = not {"site-packages", "dist-packages"}.isdisjoint(Path(file).parts)
        if not is_installed and Path(file).is_relative_to(sysconfig.get_path("stdlib")):
            return package
        if file.endswith(".py") and (not is_installed or package in self._own):
            return None
        status = os.stat(file)
        version = getattr(sys.modules[package], "__version__", "")
        return f"{package} {version} {status.st_size} {status.st_mtime_ns}"

    def _library_of_class(self, kind: type) -> str | None:
        """A class that `exec` or a factory made names a module that it is not in."""
        found: object = sys.modules.get(kind.__module__)
        for name in kind.__qualname__.split("."):
            found = getattr(found, name, None)
        is_there = found is kind or not kind.__flags__ & _HEAP_TYPE
        return self._library(kind.__module__) if is_there else None

    def _library_of_scope(self, scope: dict[str, Any]) -> str | None:
        name = scope.get("__name__", "")
        is_there = getattr(sys.modules.get(name), "__dict__", None) is scope
        return self._library(name) if is_there else None

    def _parts(self, thing: Any) -> Iterable[object]:
        if type(thing) in (list, set):
            items: Iterable[object] = thing.copy()
            return items
        if type(thing) in (dict, types.MappingProxyType):
            return list(thing.items())
        if isinstance(thing, types.ModuleType):
            return [thing.__name__, self._library_of_scope(vars(thing)) or _members(thing)]
        if isinstance(thing, type):
            library = self._library_of_class(thing)
            return [thing.__qualname__, library or (type(thing), thing.__bases__, _members(thing))]
        if isinstance(thing, types.FunctionType):
            return self._function_parts(thing)
        if isinstance(thing, types.CodeType):
            return [
                thing.co_code, thing.co_consts, thing.co_names, thing.co_varnames,
                thing.co_freevars, thing.co_cellvars, thing.co_flags, thing.co_argcount,
                thing.co_kwonlyargcount, getattr(thing, "co_exceptiontable", b""),
            ]
        if isinstance(thing, types.CellType):
            with contextlib.suppress(ValueError):  # The variable has no value yet.
                return [thing.cell_contents]
            return []
        if isinstance(thing, types.MethodType):
            return [thing.__func__, thing.__self__]
        if isinstance(thing, _WRAPPERS):
            return [getattr(thing, "__wrapped__")]
        if isinstance(thing, property):
            return [thing.fget, thing.fset]
        if isinstance(thing, functools.cached_property):
            return [thing.func]
        return self._pickled_parts(thing)

    def _function_parts(self, function: types.FunctionType) -> list[object]:
        parts: list[object] = [
            function.__code__, function.__defaults__, function.__kwdefaults__,
            function.__closure__, vars(function),
        ]
        scope = function.__globals__
        if library := self._library_of_scope(scope):
            return [*parts, library]
        numbers = [0]  # The last of them before an import is its count of dots.
        for instruction in _instructions(function.__code__):
            name = instruction.argval
            if instruction.opname in ("LOAD_CONST", "LOAD_SMALL_INT") and type(name) is int:
                numbers.append(name)
            elif instruction.opname == "IMPORT_NAME":
                parts.append(self._imported("." * numbers[-1] + name, scope.get("__package__")))
            elif instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME") and name in scope:
                parts.append((name, scope[name]))
            elif instruction.opname in ("LOAD_GLOBAL", "LOAD_NAME") and name in _UNSEEN:
                parts.append(self._unseen(f"{name}()"))
        return parts

    def _imported(self, name: str, package: str | None) -> object:
        """A function that imports for itself may take any part of the package that is loaded."""
        try:
            module = importlib.import_module(name, package)
        except ImportError:
            return None
        if hasattr(module, "__path__") and not self._library(module.__name__):
            return self._unseen(f"an import of the package {module.__name__} inside a function")
        return module, sys.modules[_package(module.__name__)]

    def _pickled_parts(self, thing: Any) -> list[object]:
        """Any other object is what a pickle of it would hold, with its class read in full."""
        reduce: Any = copyreg.dispatch_table.get(type(thing))
        try:
            reduced = reduce(thing) if reduce else thing.__reduce_ex__(4)
        except Exception:  # Each class refuses in its own way.
            return [type(thing), self._unseen(f"a {type(thing).__name__} that cannot be pickled")]
        if isinstance(reduced, str):
            library = self._library(getattr(thing, "__module__", None) or type(thing).__module__)
            wrapped = getattr(thing, "__wrapped__", None)
            return [reduced, wrapped, library or self._unseen(f"the compiled {reduced}")]
        # A class of the user's may leave out of its pickles something that the rules use.
        own = None if self._library_of_class(type(thing)) else getattr(thing, "__dict__", None)
        return [type(thing), own, *reduced[:3], *(list(items or ()) for items in reduced[3:5])]


def version_of(rules: object) -> str:
    """Raises InputError if the ruleset visibly depends on something that has no digest."""
    try:
        declared = getattr(rules, "version", None)
        return _Digester(rules).digest((importlib.util.MAGIC_NUMBER, declared, rules))
    except RecursionError:
        raise InputError(
            f"a store cannot tell when {type(rules).__name__} has changed, as its data is nested "
            "too deeply"
        ) from None
