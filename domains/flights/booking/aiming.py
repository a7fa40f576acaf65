"""Which leg of a draft the caller's words are about, and which day they mean for it."""

from dataclasses import replace
from datetime import date, timedelta

from agent.dialogue.tracking.rules import RuleTracker
from agent.dialogue.turn import Move
from agent.discourse.acts import Act, of_type
from agent.understanding.when.dates import WEEKDAYS, date_pieces
from domains.flights.booking.frame import OF_THE_WHOLE_TRIP, BookingFrame
from domains.flights.booking.wording import place_name
from domains.flights.follow_ups import constraints_named
from domains.flights.frame import RETURN_SLOTS
from domains.flights.slots import ENDS

_HALF_A_WEEK = timedelta(3)


def aim(frame: BookingFrame) -> Move:
    """Bring the leg that is meant into the belief, with what was said of it."""
    turn, draft = frame.turn, frame.draft
    at = _leg_meant(frame)
    if frame.was_asked("leg") and at is not None:
        frame.rehear([*draft.waiting, *(a for a in turn.heard if a.slot not in ("pick", "subject", *ENDS))])
    draft.waiting = draft.waiting if frame.was_asked("leg") and at is None else []
    is_open = at is None and len(draft.plans) > 1 and draft.unsettled is None and not _answers_for_this_leg(frame)
    if is_open and (draft.waiting or _is_of_one_leg(frame)):
        draft.waiting = draft.waiting or list(turn.heard)
        turn.request("leg", places=[place_name(frame, leg.destination) for leg in draft.flights])
        return Move.STOP
    at = draft.at if at is None else at
    as_said = turn.heard
    frame.rehear(act for each in as_said for act in _for_leg(frame, at, each))
    if at != draft.at or (draft.plan.flight and not _answers_for_this_leg(frame)):
        frame.turn_to(at)
        turn.belief = RuleTracker().update(turn.belief, (), turn.heard)
    elif turn.heard != as_said:
        turn.belief = RuleTracker().update(turn.before.belief, turn.before.asked, turn.heard)
    turn.forget(*RETURN_SLOTS, *({"subject"} - frame.named))
    if (said := frame.heard("day")) and (day := day_meant(frame, at, said)):
        turn.settle("date", day)
    return Move.CONTINUE


def _answers_for_this_leg(frame: BookingFrame) -> bool:
    """Our question was about one of its constraints, whose doubt is still in the belief."""
    asked = frame.turn.before.asked
    return bool(of_type(asked, "confirm", "choose")) or any(map(frame.was_asked, (*ENDS, "date")))


def _leg_meant(frame: BookingFrame) -> int | None:
    draft, named = frame.draft, frame.heard("leg")
    if frame.wants("add_leg") and not any(act.slot.startswith("1.") for act in frame.turn.heard):
        return draft.add_leg()
    if frame.was_asked("leg") and not named:
        named = frame.heard("pick")
    if named == "back" or frame.asks("back"):
        return draft.way_back()
    if named:
        return len(draft.plans) - 1 if named == "last" else min(int(named), len(draft.plans)) - 1
    if draft.unsettled is not None or _answers_for_this_leg(frame):
        return None
    for end in ENDS:
        if said := frame.airports(_said(frame, end)):
            # Asked which leg, a caller names where it goes, whatever role the parser saw in that.
            role = "destination" if frame.was_asked("leg") else end
            return next((at for at, leg in enumerate(draft.flights) if getattr(leg, role) in said), 0)
    return None


def _said(frame: BookingFrame, slot: str) -> str | None:
    values = (act.value for act in of_type(frame.turn.heard, "inform") if act.slot == slot)
    return next(values, None) if slot in frame.named else None


def _is_of_one_leg(frame: BookingFrame) -> bool:
    if _said(frame, "subject") not in (None, "flights"):
        return False
    changes = constraints_named(frame) - {*OF_THE_WHOLE_TRIP, *RETURN_SLOTS}
    return bool(changes or frame.heard("part") in ("day", "flight") or frame.asks("later", "earlier", "more"))


def _for_leg(frame: BookingFrame, at: int, act: Act) -> list[Act]:
    """The act without the way back, which is a leg of its own here, or a place that only points at this leg."""
    if act.slot in RETURN_SLOTS:
        slot = act.slot.removeprefix("return_")
        if frame.draft.plans[at].is_return:
            return [replace(act, slot=slot)]
        return [Act("query", f"back.{'unknown ' if act.type == 'unknown' else ''}{slot}", act.value, act.p)]
    flight = frame.draft.plans[at].flight
    is_pointer = (
        flight and act.type == "inform" and act.slot in ENDS and getattr(flight, act.slot) in frame.airports(act.value)
    )
    return [] if is_pointer or (act.type == "query" and not act.slot and act.value in ("back", "out")) else [act]


def day_meant(frame: BookingFrame, at: int, said: str) -> str | None:
    """A weekday is the nearest to the day that it replaces, and no loose day comes before the leg ahead of it."""
    own = frame.draft.plans[at].day
    previous = frame.draft.plans[at - 1].day if at else None
    if said.lstrip("-").isdigit():
        base = (own if said != "0" else None) or previous
        return str(base + timedelta(int(said))) if base else None
    near = (own - _HALF_A_WEEK if said in WEEKDAYS else own.replace(day=1)) if own else date.min
    words = (said,) if said in WEEKDAYS else ("on", "the", said)
    days = date_pieces(words, max(frame.today, previous or date.min, near))
    return next((str(piece.value) for piece in days if piece.label == "date"), None)


def wants_another_flight(frame: BookingFrame) -> bool:
    is_unnamed_change = frame.wants("change") and frame.heard("leg") and not (frame.named or frame.heard("part"))
    is_asked = (frame.heard("part") == "flight" or frame.asks("more", "all")) and "date" not in frame.named
    return bool(is_asked or is_unnamed_change or frame.picked())
