"""A cache for one object's method."""

import functools
import weakref
from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


def cached(method: Callable[..., T], size: int) -> Callable[..., T]:
    """It holds the object weakly, so that a replaced timetable is freed without the cycle collector."""
    weak: Any = weakref.WeakMethod(method)
    return functools.lru_cache(size)(lambda *values, **named: weak()(*values, **named))
