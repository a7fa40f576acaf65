"""Building what will last as long as the process."""

import contextlib
import ctypes
import gc
import os
import platform
from collections.abc import Iterator

# Python's own is 700, at which loading a library collects a hundred times.
_ALLOCATIONS_BETWEEN_COLLECTIONS = 20_000


def spare_the_processor() -> None:
    """Due before NumPy is loaded. BLAS's threads spin while they wait, on cores that the calls need."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)


@contextlib.contextmanager
def freeze_gc() -> Iterator[None]:
    """A full collection over a city's stops would stop every call's audio for a fifth of a second."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def return_freed_memory() -> None:
    """glibc keeps what each thread has freed, which for a city's data is tens of megabytes."""
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
