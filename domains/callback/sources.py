"""The things that can be watched, each through the domain that knows it."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, Protocol, cast
from zoneinfo import ZoneInfo

from agent.dialogue.domain import Domain, Domains
from agent.dialogue.meta import opening
from agent.dialogue.turn import Turn
from agent.discourse.acts import Act
from agent.discourse.state import Message, OpenQuestion, Topic, Trip
from domains.callback.terms import EVENTS, REMINDERS, Reading, Terms
from domains.status.report import LATE_MIN
from domains.status.watching import flight_in, topic_about

if TYPE_CHECKING:
    from domains.bus.domain import BusDomain
    from domains.status.domain import StatusDomain

Subject = dict[str, Any]
_FLIGHT_IS_NEWS_FOR = timedelta(hours=1)
# With no word of its landing, the word may yet come.
_FLIGHT_IS_AWAITED_FOR = timedelta(hours=4)
_BUS_IS_NEWS_FOR = timedelta(minutes=10)
_BUS_IS_AWAITED_FOR = timedelta(minutes=30)


class Source(Protocol):
    events: tuple[str, ...]
    late_min: int
    """The least delay that is worth a call."""
    asking: tuple[Act, ...]
    """What makes its domain answer with the flight or ride that is described."""

    @property
    def domain(self) -> Domain: ...

    def local(self, now: datetime) -> datetime: ...

    def in_view(self, topic: Topic, now: datetime) -> Subject | None:
        """What the topic is plainly about, if that can be told without asking its domain."""

    def answered(self, turn: Turn) -> Subject | None:
        """What a turn of its domain has found."""

    def read(self, subject: Subject, now: datetime) -> Reading | None:
        """None if the data no longer has it."""

    def resume(self, subject: Subject, context: Topic, now: datetime) -> tuple[Topic, Trip | None]:
        """Where its domain takes the talk up."""

    def can_see_delays(self, subject: Subject) -> bool: ...


@dataclass
class Flights:
    domain: "StatusDomain"
    events: tuple[str, ...] = EVENTS
    late_min: int = LATE_MIN
    asking: tuple[Act, ...] = (Act("query", value="status"),)

    def local(self, now: datetime) -> datetime:
        return self.domain.local(now)

    def in_view(self, topic: Topic, now: datetime) -> Subject | None:
        return None

    def answered(self, turn: Turn) -> Subject | None:
        return flight_in(turn.answer[0]) if turn.answer else None

    def read(self, subject: Subject, now: datetime) -> Reading | None:
        if not (report := self.domain.report_on(subject, now)):
            return None
        row, state = report.row(), report.state
        delay = (report.arrival_delay_min if report.has_left else row["departure_delay_min"]) or 0
        if state == "delayed":
            late_min = delay or row["arrival_delay_min"] or 0
        else:
            late_min = delay if delay >= LATE_MIN else None
        is_settled = state in ("landed", "cancelled")
        return Reading(
            now=report.now,
            departs=report.departs.astimezone(UTC),
            may_leave_at=report.leg.departs.astimezone(UTC),
            arrives=report.arrives.astimezone(UTC),
            stale_at=report.arrives + (_FLIGHT_IS_NEWS_FOR if is_settled else _FLIGHT_IS_AWAITED_FOR),
            spoken=self.domain.spoken(report),
            has_left=report.has_left,
            is_over=state == "landed",
            is_cancelled=state in ("cancelled", "diverted"),
            late_min=late_min,
            departure_gate=row["departure_gate"],
            arrival_gate=row["arrival_gate"],
        )

    def resume(self, subject: Subject, context: Topic, now: datetime) -> tuple[Topic, Trip | None]:
        report = self.domain.report_on(subject, now)
        return (topic_about(report.leg), self.domain.trip_of(report)) if report else (opening("status"), None)

    def can_see_delays(self, subject: Subject) -> bool:
        return True


@dataclass
class Buses:
    domain: "BusDomain"
    zone: ZoneInfo
    events: tuple[str, ...] = ("before", "delay", "cancel")
    late_min: int = 5
    asking: tuple[Act, ...] = ()

    def local(self, now: datetime) -> datetime:
        return now.astimezone(self.zone) if now.tzinfo else now.replace(tzinfo=self.zone)

    def in_view(self, topic: Topic, now: datetime) -> Subject | None:
        return self.domain.ride_offered(topic, now)

    def answered(self, turn: Turn) -> Subject | None:
        return self.in_view(turn.topic(), turn.now) if turn.answer and "departs" in turn.answer[0] else None

    def read(self, subject: Subject, now: datetime) -> Reading | None:
        departure = self.domain.departure_of(subject, now)
        told, planned, expected = datetime.fromisoformat(subject["departs"]), departure.scheduled, departure.expected
        now = now.astimezone(expected.tzinfo) if now.tzinfo else now.replace(tzinfo=expected.tzinfo)
        late_min, later_than_told_min = (
            round((expected.timestamp() - each.timestamp()) / 60) for each in (planned, told)
        )
        spoken = {key: subject[key] for key in ("route", "from_stop", "to_stop")} | {
            "scheduled_departs": _moment(planned),
            "departs": _moment(expected),
            "in_min": int((expected.timestamp() - now.timestamp()) // 60),
            "late_min": late_min,
            "is_live": departure.is_live,
            "is_cancelled": departure.is_cancelled,
            "is_moved": planned.timestamp() != told.timestamp(),
        }
        departs = expected.astimezone(UTC)
        is_guess = self.can_see_delays(subject) and not departure.is_live
        return Reading(
            now=now,
            departs=departs,
            stale_at=departs + (_BUS_IS_AWAITED_FOR if is_guess else _BUS_IS_NEWS_FOR),
            spoken=spoken,
            has_left=now > departs,
            is_over=now > departs,
            is_cancelled=departure.is_cancelled,
            late_min=later_than_told_min if later_than_told_min >= self.late_min else None,
            is_guess=is_guess,
        )

    def resume(self, subject: Subject, context: Topic, now: datetime) -> tuple[Topic, Trip | None]:
        topic = replace(context, question=OpenQuestion(Message("bus.follow_up")), attempts={})
        return topic if self.domain.can_resume(context) else opening("bus"), None

    def can_see_delays(self, subject: Subject) -> bool:
        return bool(self.domain.prompt_values.get("has_live") or subject.get("uses_sample_live"))


def _moment(moment: datetime) -> dict[str, str]:
    return {"clock": f"{moment:%H:%M}", "date": moment.date().isoformat()}


def sources_among(domains: Domains, bus_zone: str | None) -> dict[str, Source]:
    """By the kind of thing that each watches."""
    sources: dict[str, Source] = {}
    if "bus" in domains and bus_zone:
        sources["bus"] = Buses(cast("BusDomain", domains["bus"]), ZoneInfo(bus_zone))
    if "status" in domains:
        sources["flight"] = Flights(cast("StatusDomain", domains["status"]))
    return sources


def events_for(kind: str | None, events: list[str]) -> list[str]:
    """A bus "arrives" at the caller's stop, which is when it leaves."""
    return list(dict.fromkeys("before" if kind == "bus" and each in REMINDERS else each for each in events))


def named(kind: str, spoken: dict[str, Any]) -> dict[str, Any]:
    """The part of a reading that names the flight or ride."""
    keys = ("name", "destination") if kind == "flight" else ("route", "from_stop")
    leaves = spoken["departs"] or spoken["scheduled_departs"]
    return {key: spoken[key] for key in keys} | {"clock": leaves["clock"], "date": leaves["date"]}


def news(terms: Terms, reading: Reading, reason: str | None = None) -> Message:
    return Message(f"callback.{terms.kind}_news", {"it": reading.spoken, "reason": reason})
