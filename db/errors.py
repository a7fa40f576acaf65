"""Errors whose message is meant for the user."""


class DataError(Exception):
    """A database or a data source cannot be used; the message says why."""


class StaleNetworkError(DataError):
    """A feed was replaced or removed after its network was loaded: load the network again."""
