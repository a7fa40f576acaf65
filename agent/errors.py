"""The one kind of error that is shown to a user as a plain message."""


class WaylineError(Exception):
    """Something that the user can mend. The message names the cause and, where there is one, the remedy."""
