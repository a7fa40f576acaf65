"""A request for a call: about what, on which event and to which number."""

from typing import Any

from agent.dialogue.question import Question
from agent.dialogue.turn import Move, Rule, run_rules
from agent.discourse.acts import Act
from agent.discourse.state import Message
from domains.callback import finding
from domains.callback.frame import CallbackFrame, Memory
from domains.callback.questions.listing import with_days
from domains.callback.sources import events_for, news
from domains.callback.terms import REMINDERS

_LONGEST_LEAD_MIN = 24 * 60
_CHOICES = {"flight": ("delay", "landed", "before")}


def cannot_call(frame: CallbackFrame) -> bool:
    reach = frame.desk.reach
    return reach == "none" or (reach in ("unknown", "barred") and not frame.settings.other_numbers)


def interpret(frame: CallbackFrame) -> Move:
    memory, kind = frame.memory, frame.heard("kind")
    if kind and memory.kind not in (None, kind):
        frame.memory = memory = Memory(came_from=memory.came_from, phone=memory.phone, lead_min=memory.lead_min)
    memory.kind = kind or memory.kind
    if events := frame.heard("event"):
        memory.events = events.split("+")
    if lead := frame.heard("lead"):
        memory.lead_min = int(lead)
        if REMINDERS.isdisjoint(memory.events):
            memory.events = ["before", *(memory.events if events else ())]
    if phone := frame.heard("phone"):
        memory.phone = phone
    elif frame.asks("other_phone") or (frame.declines("call") and memory.phone):
        memory.phone, memory.wants_other_phone = None, True
    if finding.described(frame):
        memory.subject = None
    return Move.CONTINUE


def gives_up(frame: CallbackFrame) -> bool:
    """A no to a number that was read back is taken to be about the number."""
    turn, memory = frame.turn, frame.memory
    if turn.was_offered("call"):
        return frame.declines("call") and not (memory.wants_other_phone and memory.phone is None)
    return turn.said("negate") and not (frame.has_news or frame.asks("call")) and memory.finding is None


def read(frame: CallbackFrame) -> Move:
    assert frame.memory.subject
    frame.memory.events = events_for(frame.memory.kind, frame.memory.events)
    frame.reading = frame.source.read(frame.memory.subject, frame.turn.now)
    if frame.reading is None:
        return frame.leave("gone")
    terms, reading = frame.terms()
    if reading.is_cancelled or reading.is_over or reading.now > reading.stale_at:
        return say_it_is_too_late(frame)
    if not set(terms.events) <= set(frame.source.events):
        frame.turn.say("flights_only")
        frame.memory.events = [event for event in terms.events if event in frame.source.events]
    can_see_delays = frame.desk.reach == "trial" or frame.source.can_see_delays(terms.subject)
    if {"delay", "cancel"} & set(frame.memory.events) and not can_see_delays:
        frame.turn.say("no_live")
        frame.memory.events = ["before"]
    return Move.CONTINUE


def ask_the_event(frame: CallbackFrame) -> Move:
    if not (choices := _CHOICES.get(frame.memory.kind or "")):
        frame.memory.events = ["before"]
        return Move.CONTINUE
    acts = [Act("choose", "event", event) for event in choices]
    frame.turn.ask("ask_event", acts, level=frame.turn.failed_tries("event"))
    return Move.STOP


def lacks_a_lead(frame: CallbackFrame) -> bool:
    return bool(REMINDERS & set(frame.memory.events)) and not 0 < (frame.memory.lead_min or 0) <= _LONGEST_LEAD_MIN


def ask_the_lead(frame: CallbackFrame) -> Move:
    if frame.memory.lead_min is not None:
        frame.turn.say("bad_lead")
    frame.memory.lead_min = None
    frame.turn.request("lead", is_landing="before" not in frame.memory.events)
    return Move.STOP


def is_too_late(frame: CallbackFrame) -> bool:
    terms, reading = frame.terms()
    return bool(terms.reason(reading)) or terms.is_moot(reading)


def try_a_later_bus(frame: CallbackFrame) -> Move:
    """Someone who wants ten minutes' warning cannot make the bus that leaves in five."""
    terms, reading = frame.terms()
    if terms.kind == "bus" and terms.lead_min and finding.step_on_until(frame, lambda: not is_too_late(frame)):
        frame.turn.messages.append(news(terms, reading))
        return Move.CONTINUE
    return say_it_is_too_late(frame)


def say_it_is_too_late(frame: CallbackFrame) -> Move:
    terms, reading = frame.terms()
    is_close = terms.events and terms.reason(reading) in REMINDERS
    frame.turn.messages.append(news(terms, reading))
    return frame.leave("too_close" if is_close else "nothing_to_watch", minutes=terms.lead_min)


def settle_the_number(frame: CallbackFrame) -> Move:
    turn, memory, settings, reach = frame.turn, frame.memory, frame.settings, frame.desk.reach
    if memory.phone and frame.desk.is_own(memory.phone):
        memory.phone, memory.wants_other_phone = None, False
    if reach != "trial" and not settings.other_numbers and (memory.phone or memory.wants_other_phone):
        turn.say("own_number_only")
        memory.phone, memory.wants_other_phone = None, False
    if memory.phone and reach != "trial":
        number = settings.e164(memory.phone)
        if not (number and settings.allows(number)):
            turn.say("barred_number" if number else "bad_number")
            memory.phone, memory.wants_other_phone = None, True
    if memory.phone is None and (memory.wants_other_phone or reach in ("unknown", "barred")):
        turn.request("phone")
        return Move.STOP
    return Move.CONTINUE


def store(frame: CallbackFrame) -> Move:
    """Only if nothing had to be said first: a yes is to what was offered, and that may have changed since."""
    turn, (terms, reading) = frame.turn, frame.terms()
    added = frame.desk.add(terms, reading, frame.memory.phone)
    if isinstance(added, str):
        return frame.leave(added)
    is_trial = frame.desk.reach == "trial"
    turn.done = Message("callback.was_set", {"id": added, "is_trial": is_trial})
    return frame.leave("set", is_trial=is_trial)


def offer(frame: CallbackFrame) -> Move:
    turn, memory, (terms, reading) = frame.turn, frame.memory, frame.terms()
    if refusal := frame.desk.refusal(terms, reading, memory.phone):
        return frame.leave(refusal)
    is_late = "delay" in terms.events and terms.known_late_min is not None
    if is_late and (not turn.was_offered("call") or finding.described(frame)):
        turn.say("already_late", minutes=terms.known_late_min)
    for slot, value in {"kind": terms.kind, "event": "+".join(terms.events), "lead": terms.lead_min}.items():
        turn.settle(slot, str(value)) if value else turn.forget(slot)
    acts = [Act("offer", value="call")]
    turn.ask("offer", acts, watch=_spoken(frame), phone=memory.phone, is_late=is_late, reach=frame.desk.reach)
    return Move.STOP


def _spoken(frame: CallbackFrame) -> dict[str, Any]:
    terms, reading = frame.terms()
    name = with_days(terms.name, reading.now.date())
    shown = terms.model_dump(include={"kind", "events", "lead_min"})
    return shown | {"name": name}


RULES: list[Rule[CallbackFrame]] = [
    Rule(when=cannot_call, do=lambda frame: frame.leave("cannot_call", reach=frame.desk.reach)),
    Rule(do=interpret),
    Rule(when=gives_up, do=lambda frame: frame.leave("dropped")),
    Rule(when=lambda frame: frame.memory.kind is None, do=finding.guess_the_kind),
    Rule(when=lambda frame: frame.memory.kind is None, do=finding.ask_the_kind),
    Rule(when=lambda frame: frame.memory.kind not in frame.sources, do=lambda frame: frame.leave("other_kind")),
    Rule(when=lambda frame: frame.memory.subject is None, do=finding.find),
    Rule(do=read),
    Rule(when=lambda frame: not frame.memory.events, do=ask_the_event),
    Rule(when=lacks_a_lead, do=ask_the_lead),
    Rule(when=is_too_late, do=try_a_later_bus),
    Rule(do=settle_the_number),
    Rule(when=lambda frame: frame.agrees_to("call") and not frame.turn.messages, do=store),
    Rule(do=offer),
]

CALL = Question[CallbackFrame]("call", answer=lambda frame: run_rules(RULES, frame))
AT_TIME = Question[CallbackFrame]("at_time", aside="no_set_times")
OTHER_PHONE = Question[CallbackFrame]("other_phone")
