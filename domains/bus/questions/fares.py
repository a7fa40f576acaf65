"""What a ride costs: the rider's own journey, or else any ride on a route or on the network."""

from collections.abc import Callable
from functools import partial

from agent.dialogue.question import Question
from agent.dialogue.turn import Row
from db.transit import Route
from domains.bus import subjects
from domains.bus.fares import quotes
from domains.bus.fares.legs import Money
from domains.bus.fares.quotes import Quote
from domains.bus.fares.riders import ADULT, REDUCED
from domains.bus.frame import BusFrame
from domains.bus.questions.ride import offer_a_ride
from domains.bus.ridden import ridden
from domains.bus.slots import ENDS

_MOST_QUOTES = 3


def give_the_fare(frame: BusFrame) -> None:
    turn = frame.turn
    if _has_no_fares(frame):
        return offer_a_ride(frame) if frame.named >= set(ENDS) else None
    if subjects.is_about_the_journey(frame):
        return _for_the_journey(frame)
    route = turn.value("route")
    routes = _routes(frame, route)
    if _say_quotes(frame, partial(quotes.for_any_ride, frame.timetable, routes), {"route": route}):
        subjects.close(frame, "fare", "route")
    elif prices := quotes.price_range(frame.timetable, routes):
        turn.say("fare_depends", route=route, prices=[_money(each) for each in prices])
        turn.pending = ("fare", *turn.pending)
        frame.ask_for(next((end for end in ENDS if not turn.value(end)), "origin"))
    else:
        turn.say("fare_unknown", route=route)
        subjects.close(frame, "fare", "route")
    return None


def _for_the_journey(frame: BusFrame) -> None:
    turn, row = frame.turn, subjects.journey(frame, "fare")
    if row is None:
        return
    rides = ridden(frame.timetable, frame.live, row)
    changes = sum(not ride.leg["stays_aboard"] for ride in rides[1:])
    about = {"route": None, "ride": row, "changes": changes, "is_new": not frame.memory.offered}
    if not _say_quotes(frame, partial(quotes.for_journey, frame.timetable, rides), about, row):
        turn.say("fare_unknown", route=None)
    subjects.close(frame, "fare", *ENDS)


def _say_quotes(
    frame: BusFrame, quote: Callable[[str | None], list[Quote]], about: Row, ride: Row | None = None
) -> bool:
    """For each kind of rider that was named. One with no lower fare is told the regular one."""
    turn, regular = frame.turn, quote(None)
    named = frame.memory.qualifiers.get("rider") or [ADULT]
    riders = [rider for rider in dict.fromkeys(named) if rider != REDUCED] or [REDUCED]
    own = {
        rider: [each for each in quote(rider) if not regular or each.prices != regular[0].prices] for rider in riders
    }
    found = [each for rider in riders if rider != ADULT for each in own[rider]]
    lacking = [rider for rider in riders if rider != ADULT and not own[rider]]
    found = ((regular if lacking or ADULT in riders else []) + found)[:_MOST_QUOTES]
    if not found:
        return False
    if lacking:
        turn.say("no_special_fare", riders=lacking)
    rows: list[Row] = [
        {"category": each.category, "prices": [_money(price) | {"medium": medium} for medium, price in each.prices]}
        for each in found
    ]
    turn.say("fare", quotes=rows, is_regular=riders != [ADULT], **{"ride": None, "changes": 0, "is_new": False} | about)
    turn.answer = [
        (ride or {"route": about["route"]})
        | {"fare": price["amount"], "currency": price["currency"], "rider": row["category"], "medium": price["medium"]}
        for row in rows
        for price in row["prices"]
    ]
    return True


def give_the_transfer_fare(frame: BusFrame) -> None:
    if _has_no_fares(frame):
        return
    offered = frame.memory.offered
    terms = quotes.for_a_transfer(frame.timetable, _routes(frame, None))
    if frame.named >= set(ENDS) or (offered and offered["second_route"]):
        _for_the_journey(frame)
    elif terms:
        extra, limit_s = terms
        frame.turn.answer = [{"transfer_fare": str(extra.amount), "currency": extra.currency}]
        frame.turn.say("transfer_fare", price=_money(extra), minutes=limit_s and limit_s // 60)
        subjects.close(frame, "transfer_fare")
    else:
        frame.turn.say("transfer_fare_depends")


def _has_no_fares(frame: BusFrame) -> bool:
    tables = [frame.timetable.facts.fares(feed) for feed in frame.timetable.feeds()]
    if any(table and not table.is_empty for table in tables):
        return False
    frame.turn.say("no_fares", needs_an_import=None in tables)
    return True


def _routes(frame: BusFrame, route: str | None) -> list[Route]:
    keys = dict.fromkeys(pattern.route for pattern in frame.timetable.patterns(route))
    return [frame.timetable.network.routes[key] for key in keys]


def _money(price: Money) -> Row:
    return {"amount": f"{price.amount:.2f}", "currency": price.currency}


FARE = Question("fare", answer=give_the_fare)
TRANSFER_FARE = Question("transfer_fare", answer=give_the_transfer_fare)
PAYMENT = Question[BusFrame]("payment", aside="no_payment")
