"""The one kind of error that is shown to a user as a plain message."""

from pydantic import ValidationError, ValidatorFunctionWrapHandler, WrapValidator
from pydantic_core import PydanticCustomError


class WaylineError(Exception):
    """Something that the user can mend. The message names the cause and, where there is one, the remedy."""


def mismatch_means(message: str) -> WrapValidator:
    """For a field with a `pattern`, which pydantic would otherwise quote as its reason."""

    def validate(value: object, handler: ValidatorFunctionWrapHandler) -> object:
        try:
            return handler(value)
        except ValidationError as error:
            if error.errors()[0]["type"] != "string_pattern_mismatch":
                raise
            raise PydanticCustomError("mismatch", "{message}", {"message": message}) from None

    return WrapValidator(validate)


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
