"""Shares and durations as a page shows them."""


def share(value: float) -> str:
    """Nothing is rounded to none or to all."""
    return "<1%" if 0 < value < 0.01 else ">99%" if 0.99 < value < 1 else f"{value:.0%}"


def duration(ms: float) -> str:
    return f"{ms / 1000:.1f}\xa0s" if ms >= 1000 else f"{ms:.0f}\xa0ms" if ms >= 10 else f"{ms:.1f}\xa0ms"
