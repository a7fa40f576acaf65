"""Gathers key presses into runs."""

MOST_KEYS = 32


class Keypad:
    def __init__(self, timeout_s: float) -> None:
        self._timeout_s = timeout_s
        self._keys = ""
        self.run_ends_at = 0.0

    @property
    def has_keys(self) -> bool:
        return bool(self._keys)

    def press(self, key: str, now: float) -> None:
        self._keys, self.run_ends_at = (self._keys + key)[:MOST_KEYS], now + self._timeout_s

    def finished_run(self, now: float, one_key: bool) -> str | None:
        """The keys up to # or a pause, or a lone # or *."""
        if not self._keys:
            return None
        if one_key or self._keys[0] == "*":
            run, self._keys = self._keys[0], ""
        elif "#" in self._keys or now >= self.run_ends_at or len(self._keys) == MOST_KEYS:
            run, _, self._keys = self._keys.partition("#")
        else:
            return None
        return run or "#"
