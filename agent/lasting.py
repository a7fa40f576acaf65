"""Building what will last as long as the process."""

import contextlib
import gc
from collections.abc import Iterator


@contextlib.contextmanager
def out_of_the_collectors_sight() -> Iterator[None]:
    """A full collection over a city's stops would stop every call's audio for a fifth of a second."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()
