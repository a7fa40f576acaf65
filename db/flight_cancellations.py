"""Which flights of the schedule will not be flown."""

from datetime import date, datetime, timedelta

from sqlalchemy import ColumnElement, Connection, func, select

from db.flight_legs import legs_of_flights
from db.flight_status import statuses_of
from db.sample.flight_status import INVENTED_AHEAD
from db.schema import flights
from db.schema.flight_status import statuses

# A through flight's last leg may leave two days after its first, or the day before across the date line.
_DAY_BEFORE, _DAYS_AFTER = timedelta(1), timedelta(2)


def cancelled_flights(
    connection: Connection, day: date, now: datetime, *conditions: ColumnElement[bool]
) -> frozenset[int]:
    """The keys of the flights that meet the conditions, leave on that day, and have a cancelled leg."""
    leg = flights.flights.c
    is_suspect: ColumnElement[bool] = (
        select(statuses.c.id)
        .where(
            statuses.c.number == func.coalesce(leg.operator_number, leg.number),
            statuses.c.day.between(day - _DAY_BEFORE, day + _DAYS_AFTER),
            statuses.c.state == "cancelled",
        )
        .exists()
    )
    if day <= (now + INVENTED_AHEAD).date() + _DAY_BEFORE:
        is_suspect |= leg.dataset_id.in_(select(flights.datasets.c.id).where(flights.datasets.c.is_sample))
    wanted = select(flights.flights.c.id).where(*conditions)
    suspects = select(flights.legs.c.flight_id).join(flights.flights, leg.id == flights.legs.c.leg_id)
    legs = legs_of_flights(connection, suspects.where(flights.legs.c.flight_id.in_(wanted), is_suspect), day)
    status = statuses_of(connection, [leg for _, leg in legs], now)
    return frozenset(key for key, leg in legs if status[leg].state == "cancelled")
