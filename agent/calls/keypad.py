"""Gathers key presses into runs."""

MOST_KEYS = 32
_SECOND_STAR_S = 0.7


class Keypad:
    def __init__(self, timeout_s: float) -> None:
        self._timeout_s = timeout_s
        self._keys = ""
        self.run_ends_at = 0.0

    @property
    def has_keys(self) -> bool:
        return bool(self._keys)

    def press(self, key: str, now: float) -> None:
        self._keys = (self._keys + key)[:MOST_KEYS]
        self.run_ends_at = now + (_SECOND_STAR_S if self._keys == "*" else self._timeout_s)

    def finished_run(self, now: float, one_key: bool) -> str | None:
        """The keys up to # or a pause, or a lone #, * or **. What was typed ahead is kept for the next question."""
        if not self._keys:
            return None
        if self._keys == "*" and not one_key and now < self.run_ends_at:
            return None
        if one_key or self._keys[0] == "*":
            run = "**" if self._keys.startswith("**") else self._keys[0]
            self._keys = self._keys.removeprefix(run).removeprefix("#" if run.isdigit() else "")
        elif "#" in self._keys or now >= self.run_ends_at or len(self._keys) == MOST_KEYS:
            run, _, self._keys = self._keys.partition("#")
        else:
            return None
        return run or "#"
