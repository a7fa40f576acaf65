"""Troubles that calls go on through, and that the operator must hear of."""

import logging
import threading
from typing import Literal, get_args

log = logging.getLogger(__name__)

Part = Literal["logs", "database", "retention", "disk", "timetable", "feed_update"]
PARTS: tuple[Part, ...] = get_args(Part)


class Alarms:
    """Each is logged once as it begins and once as it ends, however many calls meet it."""

    def __init__(self) -> None:
        self._raised: set[Part] = set()
        self._lock = threading.Lock()

    def sound(self, part: Part, cause: str) -> None:
        with self._lock:
            if part not in self._raised:
                self._raised.add(part)
                log.error("Alarm (%s): %s", part, cause)

    def clear(self, part: Part) -> None:
        with self._lock:
            if part in self._raised:
                self._raised.remove(part)
                log.warning("The alarm (%s) is over.", part)

    @property
    def raised(self) -> list[Part]:
        return [part for part in PARTS if part in self._raised]
