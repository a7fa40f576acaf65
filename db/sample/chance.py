"""Invented values that are the same on every machine and in every version of Python."""

import hashlib


def draw(count: int, *seed: object) -> int:
    """A number from 0 up to `count`, decided by the seed."""
    return int.from_bytes(hashlib.sha256("/".join(map(str, seed)).encode()).digest()[:8]) % count
