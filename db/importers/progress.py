"""How an importer reports its progress."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with a label, the amount done and the total, which is 0 when unknown."""


def no_progress(label: str, done: int, total: int) -> None:
    """Report to nobody."""
