"""Who takes over from the line, and when: the `[domains.answers]` table of the config."""

import re
from collections.abc import Iterator, Mapping
from datetime import date, datetime, time, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationError, model_validator

from agent.errors import WaylineError, explain
from agent.turnlog.logged_settings import Logged
from db.answers import InvalidError

Matter = Literal[
    "complaint", "compliment", "injury", "lost_property", "paratransit", "payment", "jobs", "rules", "office"
]
"""What riders ring about besides trips. Their examples are in understanding/examples/agency_matters.yaml."""
_DAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
_DAY = rf"({'|'.join(_DAYS)})[a-z]*"
_CLOCK = r"([01]?\d|2[0-4]):([0-5]\d)"
_PERIOD = re.compile(rf"{_DAY}(?: *[-–] *{_DAY})? +{_CLOCK} *[-–] *{_CLOCK}")
_DAYS_AHEAD = 31


def _periods(hours: str) -> Iterator[tuple[int, timedelta, timedelta]]:
    """Each weekday's opening and closing, from its midnight."""
    for part in re.split(r"[,;]", hours.lower()):
        if not (found := _PERIOD.fullmatch(part.strip())):
            raise ValueError('write hours on the 24-hour clock, like "Mon-Fri 8:00-17:30, Sat 9:00-13:00"')
        opens, closes = (timedelta(hours=int(found[at]), minutes=int(found[at + 1])) for at in (3, 5))
        if closes <= opens:
            raise ValueError(f'"{part.strip()}" closes before it opens. Use the 24-hour clock, and split at 24:00')
        first, last = _DAYS.index(found[1]), _DAYS.index(found[2] or found[1])
        yield from (((first + step) % 7, opens, closes) for step in range((last - first) % 7 + 1))


def _readable(hours: str) -> str:
    list(_periods(hours))
    return hours


class Staffed(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    hours: Annotated[str, AfterValidator(_readable), Logged()] = "Mon-Sun 0:00-24:00"
    """Local to the data."""
    closed: Annotated[tuple[date, ...], Logged()] = ()
    """Holidays."""

    def next_open(self, now: datetime) -> datetime | None:
        """`now` itself, during opening hours."""
        days = (now.date() + timedelta(ahead) for ahead in range(_DAYS_AHEAD))
        midnights = (datetime.combine(day, time(), now.tzinfo) for day in days if day not in self.closed)
        periods = sorted(_periods(self.hours))
        spans = ((at + opens, at + closes) for at in midnights for day, opens, closes in periods if day == at.weekday())
        return next((max(opens, now) for opens, closes in spans if now < closes), None)


class Desk(Staffed):
    number: Annotated[str, StringConstraints(pattern=r"^(\+?\(?\d[\d ().-]*|sips?:[!-~]+)$"), Logged()]
    """A phone number or a SIP address."""
    topics: Annotated[tuple[Matter, ...], Logged()] = ()

    @property
    def is_sip(self) -> bool:
        return self.number.startswith("sip")

    @property
    def dialled(self) -> str:
        return self.number if self.is_sip else _bare(self.number)


class DeskSettings(Staffed):
    """Its own hours are those of the person at `calls.transfer_to`."""

    desks: dict[str, Desk] = {}
    """By the name that callers hear."""
    take_messages: bool = True

    @model_validator(mode="after")
    def _one_desk_for_a_topic(self) -> Self:
        topics = [topic for desk in self.desks.values() for topic in set(desk.topics)]
        if twice := [topic for topic in topics if topics.count(topic) > 1]:
            raise ValueError(f"two desks have the topic {twice[0]}")
        return self

    @classmethod
    def among(cls, tables: Mapping[str, Mapping[str, Any]]) -> Self:
        """From the config's `domains`."""
        try:
            return cls.model_validate(
                {key: each for key, each in tables.get("answers", {}).items() if key != "enabled"}
            )
        except ValidationError as error:
            raise WaylineError(f"domains.answers: {explain(error)}") from None

    def desk_of(self, written: str) -> str:
        """The desk with this name or number. Nothing else is ever dialled."""
        for name, desk in self.desks.items():
            if written.casefold() == name.casefold() or desk.dialled in (written, _bare(written)):
                return name
        if written:
            known = f"The desks are {', '.join(self.desks)}" if self.desks else "There are none"
            raise InvalidError(f"{written[:60]!r} is not a desk or a number under domains.answers.desks. {known}")
        return ""


def _bare(number: str) -> str:
    return re.sub(r"[ ().-]", "", number)
