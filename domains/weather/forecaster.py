"""Asking the providers in turn, within the time that one turn may wait."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Self

from agent.runtime.outside import WAIT_S, Outside
from domains.shared.cities import Place
from domains.weather.met import MetNorway
from domains.weather.nws import Nws
from domains.weather.outlook import Outlook, Provider
from domains.weather.settings import WeatherSettings

_SHARE_BEFORE_FALLING_BACK = 0.6


@dataclass(frozen=True)
class Forecaster:
    providers: Sequence[Provider]
    """Best first."""

    @classmethod
    def of(cls, settings: WeatherSettings, timer: Callable[[], float] = time.monotonic) -> Self:
        headers = {"User-Agent": f"Wayline ({settings.contact})"}
        nws = Nws(Outside(headers | {"Accept": "application/geo+json"}, timer), str(settings.nws_url))
        met = MetNorway(Outside(headers, timer), str(settings.met_url))
        chosen: list[tuple[Provider, bool]] = [(nws, settings.nws), (met, settings.met)]
        return cls([provider for provider, is_on in chosen if is_on])

    def prepare(self, place: Place) -> None:
        for provider in self._covering(place)[:1]:
            provider.prepare(place)

    def outlook(self, place: Place, now: datetime, started: float) -> Outlook | None:
        """None if no provider covers the place. The wait is counted from `started`, on the monotonic clock."""
        providers, deadline = self._covering(place), started + WAIT_S
        if len(providers) < 2:
            return providers[0].outlook(place, now, deadline) if providers else None
        best, other = providers
        outlook = best.outlook(place, now, started + _SHARE_BEFORE_FALLING_BACK * WAIT_S)
        is_good = outlook.reaches(now) and not outlook.trouble
        spare = None if is_good else other.outlook(place, now, deadline)
        # The rest of the time goes to what the first still owes, which may be a warning.
        outlook = best.outlook(place, now, deadline)
        if spare is None or not _is_better(spare, outlook, now):
            return outlook
        return replace(spare, alerts=outlook.alerts, alerts_age_s=outlook.alerts_age_s, has_alerts=outlook.has_alerts)

    def _covering(self, place: Place) -> list[Provider]:
        return [provider for provider in self.providers if provider.covers(place)]


def _is_better(spare: Outlook, first: Outlook, now: datetime) -> bool:
    is_newer = bool(first.trouble) and (not spare.trouble or spare.age_s < first.age_s)
    return spare.reaches(now) and (is_newer or not first.reaches(now))
