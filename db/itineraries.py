"""Holding, finding, changing and cancelling itineraries. Doing any of these twice is the same as doing it once."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, fields, replace
from datetime import UTC, datetime, timedelta

from pydantic import TypeAdapter
from sqlalchemy import Column, ColumnElement, Connection, Engine, delete, insert, select, update

from db.rehearsal import note_found, stand_ins
from db.schema.itineraries import CANCELLED, HELD, itineraries, legs
from db.transactions import writing


@dataclass(frozen=True)
class Leg:
    """One flight on one day. Times are local to each airport, and the fare is for one passenger."""

    flight_source_id: str
    designator: str
    airline: str | None
    number: int | None
    origin: str
    destination: str
    departs: datetime
    arrives: datetime
    cabin: str | None = None
    fare_basis: str | None = None
    fare_cents: int | None = None


@dataclass(frozen=True)
class Itinerary:
    reference: str
    status: str
    passengers: int
    legs: tuple[Leg, ...]
    created_at: datetime

    @property
    def is_cancelled(self) -> bool:
        return self.status == CANCELLED


_AS_JSON: TypeAdapter[Itinerary | None] = TypeAdapter(Itinerary | None)


def total_cents(trip: Sequence[Leg], passengers: int) -> int | None:
    """None unless every leg has a fare."""
    fares = [leg.fare_cents for leg in trip if leg.fare_cents is not None]
    return sum(fares) * passengers if len(fares) == len(trip) else None


def find(connection: Connection, reference: str) -> Itinerary | None:
    return _find(connection, itineraries.c.reference, reference)


def hold(
    engine: Engine, key: str, references: Iterable[str], trip: Sequence[Leg], passengers: int, now: datetime
) -> Itinerary:
    """Store a trip under the first of `references` that is free, unless `key` has stored one already."""
    with writing(engine) as connection:
        if earlier := _find(connection, itineraries.c.idempotency_key, key):
            return earlier
        reference = next(each for each in references if find(connection, each) is None)
        held = Itinerary(reference, HELD, passengers, tuple(trip), now)
        if not _rehearsed(held):
            row = {"reference": reference, "idempotency_key": key, "status": HELD, "passengers": passengers}
            connection.execute(insert(itineraries).values(**row, created_at=now))
            _store(connection, reference, trip, passengers)
    return held


def change(engine: Engine, seen: Itinerary, trip: Sequence[Leg], passengers: int) -> bool:
    """False, with nothing changed, if it has been cancelled or otherwise changed since it was `seen`."""
    with writing(engine) as connection:
        current = find(connection, seen.reference)
        if current is None or current.is_cancelled:
            return False
        if current == seen:
            if not _rehearsed(replace(seen, legs=tuple(trip), passengers=passengers)):
                _store(connection, seen.reference, trip, passengers)
            return True
        return (current.legs, current.passengers) == (tuple(trip), passengers)


def cancel(engine: Engine, reference: str) -> None:
    """The legs stay, so that the reference still tells what was cancelled."""
    with writing(engine) as connection:
        current = find(connection, reference)
        if current and not _rehearsed(replace(current, status=CANCELLED)):
            is_this = itineraries.c.reference == reference
            connection.execute(update(itineraries).where(is_this).values(status=CANCELLED))


def forget_the_finished(engine: Engine, before: datetime) -> int:
    """Delete those made before then that are cancelled, or had landed by then. Returns how many."""
    moment = before.astimezone(UTC).replace(tzinfo=None)
    # A leg's times are local to its airports, and no zone is a day from UTC.
    flies_later = select(legs.c.itinerary_id).where(legs.c.arrives > moment - timedelta(days=1))
    is_over = (itineraries.c.status == CANCELLED) | itineraries.c.id.not_in(flies_later)
    finished = select(itineraries.c.id).where(itineraries.c.created_at < moment, is_over)
    with writing(engine) as connection:
        connection.execute(delete(legs).where(legs.c.itinerary_id.in_(finished)))
        return connection.execute(delete(itineraries).where(itineraries.c.id.in_(finished))).rowcount


def _rehearsed(itinerary: Itinerary) -> bool:
    """In a rehearsal, keep it among the stand-ins instead of storing it."""
    if (kept := stand_ins()) is not None:
        kept[f"{itineraries.c.reference} {itinerary.reference}"] = _AS_JSON.dump_python(itinerary, mode="json")
    return kept is not None


def _store(connection: Connection, reference: str, trip: Sequence[Leg], passengers: int) -> None:
    is_this = itineraries.c.reference == reference
    owner = connection.scalar(select(itineraries.c.id).where(is_this))
    totals = {"passengers": passengers, "total_cents": total_cents(trip, passengers)}
    connection.execute(update(itineraries).where(is_this).values(totals))
    connection.execute(delete(legs).where(legs.c.itinerary_id == owner))
    rows = [asdict(leg) | {"itinerary_id": owner, "position": position} for position, leg in enumerate(trip, 1)]
    connection.execute(insert(legs), rows)


def _find(connection: Connection, column: Column[str], value: str) -> Itinerary | None:
    name, kept = f"{column} {value}", stand_ins() or {}
    stored = _read(connection, column == value)
    found = _AS_JSON.validate_python(kept[name]) if name in kept else stored
    note_found(name, _AS_JSON.dump_python(found, mode="json"))
    return found


def _read(connection: Connection, condition: ColumnElement[bool]) -> Itinerary | None:
    row = connection.execute(select(itineraries).where(condition)).first()
    if row is None:
        return None
    query = select(*(legs.c[field.name] for field in fields(Leg))).where(legs.c.itinerary_id == row.id)
    trip = tuple(Leg(*each) for each in connection.execute(query.order_by(legs.c.position)))
    return Itinerary(row.reference, row.status, row.passengers, trip, row.created_at)
