"""What sente raises. The messages are those of the command line."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._solving import Known


class Error(Exception):
    """Something failed, such as a plugin."""


class InputError(Error, ValueError):
    """Text that cannot be read, or a question that has no answer."""


class LimitError(Error):
    """A time, memory or size limit was reached."""

    known: Known | None = None  # What `solve` or `outcome` had proved by then.
