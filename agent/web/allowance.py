"""Limits on how often a client may do things."""

import asyncio


class Allowance:
    """A token bucket: `burst` at once, and `each_s` a second in the long run."""

    def __init__(self, burst: float, each_s: float) -> None:
        self._now = asyncio.get_running_loop().time
        self._burst, self._each_s = burst, each_s
        self._left, self._at = burst, self._now()

    @property
    def left(self) -> float:
        return min(self._burst, self._left + (self._now() - self._at) * self._each_s)

    @property
    def is_whole(self) -> bool:
        return self.left >= self._burst

    def take(self, amount: float = 1) -> bool:
        if (left := self.left) < amount:
            return False
        self._left, self._at = left - amount, self._now()
        return True
