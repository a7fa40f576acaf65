"""Predictions laid over the planner's stop times, so that every search runs on the times expected."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from db.timetable import Runs
from domains.bus.journey import Trouble
from domains.bus.live.predictions import Prediction
from domains.bus.runs import Run


class Forecast(NamedTuple):
    predict: Callable[[Runs, date], Mapping[int, Prediction]]
    extras_at: Callable[[frozenset[int], date], Sequence[tuple[Run, Prediction]]]
    """The runs that the timetable lacks, each with a pattern of its own."""
    keeps_troubled: bool = False
    """Cancelled rides, and those at a skipped stop, are marked rather than left out."""
    extras: Sequence[tuple[Run, Prediction]] = ()
    """Those of the search under way."""


class Overlay:
    """Arrays that run parallel to the stop times. `predictions` and `offsets` go by run."""

    def __init__(
        self, predictions: Mapping[int, Prediction], offsets: NDArray[np.int64], size: int, keeps_troubled: bool
    ) -> None:
        self.predictions = predictions
        self._arrival_s, self._departure_s = np.full(size, np.nan), np.full(size, np.nan)
        self.bars_boarding, self.bars_alighting = np.zeros(size, bool), np.zeros(size, bool)
        ends = np.append(offsets[1:], size)
        for run, prediction in predictions.items():
            calls = slice(offsets[run], ends[run])
            delays = np.array(prediction.delays(calls.stop - calls.start), float)
            self._arrival_s[calls], self._departure_s[calls] = delays
            if prediction.fate == "deleted" or (prediction.fate != "runs" and not keeps_troubled):
                self.bars_boarding[calls] = True
            elif not keeps_troubled:
                self.bars_boarding[calls][prediction.closed_to_boarding] = True
                self.bars_alighting[calls][prediction.closed_to_alighting] = True

    def delays_s(self, board: NDArray[np.int64], alight: NDArray[np.int64]) -> NDArray[np.int64]:
        """Of departure and of arrival. With no word of its arrival, a late bus is not counted on to catch up."""
        leaving, arriving = np.nan_to_num(self._departure_s[board]), self._arrival_s[alight]
        return np.array([leaving, np.where(np.isnan(arriving), np.maximum(leaving, 0), arriving)], np.int64)

    def known_delay_s(self, board: int) -> int | None:
        return None if np.isnan(self._departure_s[board]) else int(self._departure_s[board])

    def trouble(self, run: int, board: int, alight: int) -> Trouble | None:
        """`board` and `alight` are positions in the run."""
        prediction = self.predictions.get(run, Prediction())
        if prediction.is_called_off:
            return "cancelled"
        if board in prediction.closed_to_boarding:
            return "skips_from"
        return "skips_to" if alight in prediction.closed_to_alighting else None
