"""Both weather services on loopback, with small replies in their formats, and a line that uses them."""

import json
import threading
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from agent.runtime.conversation import Conversation
from domains.weather.forecaster import Forecaster
from domains.weather.settings import WeatherSettings
from tests.outside_service import Reply

NOW = datetime(2026, 3, 2, 8, 10, tzinfo=ZoneInfo("America/New_York"))
HOME = (40.440625, -80.0)
CONTACT = "ops@transit.example"
POINT, GRID, ALERTS = "/points/40.4406,-80", "/gridpoints/PBZ/77,65", "/alerts/active"
LATEST, MET = "/stations/KAGC/observations/latest", "/weatherapi/locationforecast/2.0/complete"


def at(hours):
    return (NOW.replace(hour=0, minute=0) + timedelta(hours=hours)).isoformat()


def reply(body, **options):
    return Reply(json.dumps(body).encode(), **options)


def period(start, hours, degrees, text="Sunny", chance=0):
    return {
        "startTime": at(start),
        "endTime": at(start + hours),
        "temperature": degrees,
        "temperatureUnit": "F",
        "probabilityOfPrecipitation": {"value": chance},
        "windSpeed": "5 to 10 mph",
        "windDirection": "SSW",
        "shortForecast": text,
    }


def forecast(*periods, issued=4):
    return reply({"properties": {"updateTime": at(issued), "periods": periods}})


def alerts(*bulletins):
    usual = {"status": "Actual", "messageType": "Alert", "severity": "Minor", "effective": at(5), "expires": at(12)}
    return reply({"features": [{"properties": usual | each} for each in bulletins]})


def observation(celsius, hours=7.9, quality="V"):
    seen = {
        "timestamp": at(hours),
        "textDescription": "Cloudy",
        "temperature": {"value": celsius, "qualityControl": quality},
    }
    return reply({"properties": seen})


def point(office="PBZ", **links):
    return reply({"properties": {"gridId": office, "gridX": 77, "gridY": 65, **links}})


def nws_replies():
    """A day that is 41 at dawn and 52 at best, with rain from 2 until 5."""
    hours = [period(hour, 1, 41, *(("Rain Showers", 80) if 14 <= hour < 17 else ())) for hour in range(8, 54)]
    halves = [period(6, 12, 52, "Sunny then Rain Showers", 80), period(18, 12, 30, "Clear"), period(30, 12, 48)]
    return {
        POINT: point(),
        f"{GRID}/forecast": forecast(*halves),
        f"{GRID}/forecast/hourly": forecast(*hours),
        f"{GRID}/stations": reply({"features": [{"properties": {"stationIdentifier": s}} for s in ("KAGC", "KPIT")]}),
        LATEST: observation(4),
        ALERTS: alerts(),
    }


def met_reply(**options):
    """Two days at 20 degrees Celsius."""
    data = {
        "instant": {"details": {"air_temperature": 20, "wind_speed": 5, "wind_from_direction": 359}},
        "next_1_hours": {"summary": {"symbol_code": "fair_day"}, "details": {"precipitation_amount": 0}},
    }
    steps = [{"time": at(hour), "data": data} for hour in range(7, 55)]
    return reply({"properties": {"meta": {"updated_at": at(6)}, "timeseries": steps}}, **options)


class Line:
    """A call on a system whose providers have empty caches, and a clock that the test moves."""

    def __init__(self, system, service, now=NOW, **settings):
        self.service, self.seconds = service, 0
        urls = {"nws_url": service.url, "met_url": service.url}
        chosen = WeatherSettings(contact=CONTACT, **urls, **settings or {"nws": True})
        system.domains["weather"].forecaster = Forecaster.of(chosen, lambda: self.seconds)
        self._conversation = Conversation(system, "weather", now)
        self._conversation.greet()

    def say(self, text):
        record = self._conversation.turn(text=text)
        assert not record.error
        return record

    def ask(self, text):
        """What is said once every request is over, however busy the machine is."""
        self.say(text)
        settle()
        return self.say(text)

    def wait(self, seconds):
        settle()
        self.seconds += seconds
        self._conversation.fixed_time += timedelta(seconds=seconds)

    def requests(self, path):
        return [headers for asked, headers in self.service.requests if asked.partition("?")[0] == path]


def settle():
    while fetches := [thread for thread in threading.enumerate() if thread.name.endswith("(_fetch)")]:
        fetches[0].join()
