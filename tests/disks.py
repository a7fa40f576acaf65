"""Disks that fill."""

import resource
from contextlib import contextmanager


@contextmanager
def full_disk(most_bytes=0):
    """The kernel refuses to write any file past this size."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
