"""What sente raises. The messages are those of the command line."""

from __future__ import annotations

from typing import Any


class Error(Exception):
    """Something failed, such as a plugin."""


class InputError(Error, ValueError):
    """Text that cannot be read, or a question that has no answer."""


class LimitError(Error):
    """A time, memory or size limit was reached.

    `known` is what had been proved by then: a Known from `solve` or `outcome`, a Quotient from
    `quotient`, and otherwise None.
    """

    known: Any = None
