"""The kinds of text that an operator types."""

from typing import Annotated

from pydantic import StringConstraints

from agent.errors import mismatch_means

_ONE_LINE, _NOT_ONE_LINE = r"^[^\x00-\x1f]*$", mismatch_means("write it on one line, with no tabs or control codes")
Name = Annotated[str, StringConstraints(strip_whitespace=True, max_length=100, pattern=_ONE_LINE), _NOT_ONE_LINE]
Words = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=500, pattern=_ONE_LINE), _NOT_ONE_LINE
]
