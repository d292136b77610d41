"""The keyword arguments that the questions share."""

from __future__ import annotations

import operator
import os
from collections.abc import Sequence
from typing import Any, Union

from . import _native
from ._errors import InputError
from ._rulesets import Ruleset, library, thread_count

File = Union[str, os.PathLike[str], None]


def check_seconds(name: str, seconds: float | None) -> None:
    if seconds is not None and not seconds > 0:
        raise InputError(f"{name} takes a positive number of seconds, not {seconds}")


def count(name: str, number: Any) -> int:
    """As on the command line, 1e6 is a whole number."""
    whole = int(number) if isinstance(number, float) and number.is_integer() else number
    if not 0 <= operator.index(whole) < 2**64:
        raise InputError(f"{name} takes a whole number from 0 to 2^64 - 1, not {number}")
    return operator.index(whole)


def names_in(names: str | Sequence[str]) -> list[str]:
    """Takes a list, or one text with commas, and gives each name once."""
    listed = names.replace(",", " ").split() if isinstance(names, str) else names
    return list(dict.fromkeys(name.lower() for name in listed))


def means(
    rulesets: Sequence[Ruleset],
    threads: int | None,
    time_limit: float | None,
    store: File = None,
    certificate: File = None,
) -> _native.Means:
    """With a store, the rulesets must have come from `for_files`."""
    check_seconds("time_limit", time_limit)
    if store == "":
        raise InputError("store needs the name of a file")
    return _native.Means(
        thread_count(rulesets, threads),
        time_limit,
        None if store is None else os.fspath(store),
        None if certificate is None else os.fspath(certificate),
        library(),
        {ruleset.native.name: ruleset.version for ruleset in rulesets if ruleset.version},
    )
