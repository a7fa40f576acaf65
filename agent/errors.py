"""The one kind of error that is shown to a user as a plain message."""

from pydantic import ValidationError


class WaylineError(Exception):
    """Something that the user can mend. The message names the cause and, where there is one, the remedy."""


def explain(error: Exception) -> str:
    """One line on why a file or value could not be read."""
    if isinstance(error, ValidationError):
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        what = "no such key" if first["type"] == "extra_forbidden" else first["msg"].removeprefix("Value error, ")
        return f"{where}: {what}" if where else what
    if isinstance(error, UnicodeDecodeError):
        return "it is not UTF-8 text; save it as UTF-8"
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error)
