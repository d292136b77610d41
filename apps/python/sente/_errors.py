"""What sente raises. The messages are those of the command line."""


class Error(Exception):
    """Something failed, such as a plugin."""


class InputError(Error, ValueError):
    """Text that cannot be read, or a question that has no answer."""


class LimitError(Error):
    """A time, memory or size limit was reached."""
